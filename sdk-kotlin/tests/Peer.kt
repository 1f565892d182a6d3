package detent.tests

import detent.BodyDef
import detent.Fix128
import detent.Session
import detent.SessionSettings
import detent.Shape
import detent.Tick
import detent.Vec3
import detent.World

/** In seconds. */
const val FRAME_TIME = 1.0 / 60

/** In seconds of a session's clock. That runs as fast as it can, while a datagram takes real time. */
const val PATIENCE = 600.0

/** One machine of a game for two, in which each player's input pushes a ball and adds to a total. */
class Peer(val number: Int, playerPeers: List<Int> = listOf(0, 1), settings: SessionSettings = SessionSettings()) {
    val world = World()
    val balls = List(2) { index ->
        val ball = world.createBody(BodyDef(position = Vec3(2 * index, 0, 0), userData = index.toLong()))
        ball.apply { Shape.createSphere(Fix128.HALF).use { createCollider(it) } }
    }
    val session = Session(
        world,
        playerPeers,
        settings.copy(localPeer = number, inputSize = 2, connectTimeout = PATIENCE, disconnectTimeout = PATIENCE),
    )
    val tick = Tick()

    /** The input keeps changing, so that the other peer guesses wrong. */
    fun frame(step: (World, Tick) -> Unit = ::simulate) {
        session.setInput(number, SHORTS, (world.tick % 7 + number).toShort())
        session.update(FRAME_TIME)
        while (session.nextTick(world, tick)) step(world, tick)
    }
}

fun simulate(world: World, tick: Tick) {
    for ((player, ball) in world.getBodies().withIndex().filter { tick.isPresent(it.index) }) {
        val push = tick.getInput(player, SHORTS).toInt()
        ball.applyImpulse(Vec3(0, 0, push))
        world.setGameData(LONGS, world.getGameData(LONGS) + push)
    }
    world.step()
}
