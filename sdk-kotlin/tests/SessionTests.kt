package detent.tests

import detent.EndReason
import detent.Fix128
import detent.LinkConditions
import detent.Packet
import detent.Replay
import detent.Session
import detent.SessionSettings
import detent.SessionState
import detent.SimulatedLink
import detent.StandardInput
import detent.Status
import detent.Tick
import detent.UdpTransport
import detent.World
import kotlin.math.abs

object SessionTests {
    private val alone = listOf(0)

    fun packetsCarriedByHand() {
        assertAgreement { carryByHand(it) }
    }

    fun aSimulatedLink() = SimulatedLink(LinkConditions(latency = 0.06, jitter = 0.01, loss = 0.1)).use { link ->
        val session = assertAgreement { peers ->
            link.update(FRAME_TIME)
            for (peer in peers) {
                link.send(peer.session)
                link.receive(peer.session)
            }
        }
        check(session.statistics.rollbacks > 0)
        check(session.getPlayer(1).ping in 0.05..0.25)
    }

    fun udpOnLoopback() {
        val transports = List(2) { UdpTransport("127.0.0.1:0") }
        transports[0].setPeerAddress(1, transports[1].localAddress)
        transports[1].setPeerAddress(0, transports[0].localAddress)
        assertAgreement { peers ->
            for ((peer, transport) in peers.zip(transports)) {
                transport.send(peer.session)
                transport.receive(peer.session)
            }
        }
        transports.forEach { it.close() }
    }

    fun aRefusalHasAReasonAndAMessage() {
        val peers = List(2) { Peer(it, settings = SessionSettings(gameHash = 0xabcL + it)) }
        play(peers, { carryByHand(it) }) { state == SessionState.ENDED }
        assertEquals(List(2) { EndReason.OTHER_GAME }, peers.map { it.session.endReason })
        val message = peers[0].session.endMessage
        check("0xabc" in message && "0xabd" in message) { message }
    }

    fun anInputMustHaveItsSizeAndItsPlayer() = with(Peer(0, alone)) {
        play(listOf(this)) { confirmedTick > 0 }
        assertRefused(Status.INVALID_VALUE, "2, but has 8") { session.setInput(0, LONGS, 1) }
        assertRefused(Status.INVALID_VALUE, "holds 2 bytes, but the codec reads 8") { tick.getInput(0, LONGS) }
        assertRefused(Status.NOT_FOUND, "player 1") { tick.getInput(1, SHORTS) }
        assertRefused(Status.INVALID_VALUE, "playerPeers: must not be negative") { Session(world, listOf(0, -1)) }
    }

    fun aStandardInputReachesItsTick() = World().use { world ->
        val (tick, input) = Tick() to StandardInput(moveY = -Fix128.ONE, buttons = 5)
        val session = Session(world, alone, SessionSettings(inputDelay = 0))
        session.setStandardInput(0, input)
        assertEquals(1, session.update(1.5 * FRAME_TIME))
        check(session.nextTick(world, tick))
        assertEquals(input, tick.getStandardInput(0))
    }

    fun theSyncTestCatchesStateOutsideTheWorld() {
        val (sound, leaky) = List(2) { Peer(0, alone, SessionSettings(syncTest = 2)) }
        var calls = 0L
        repeat(10) {
            sound.frame()
            leaky.frame { world, tick ->
                world.setGameData(LONGS, ++calls)
                simulate(world, tick)
            }
        }
        assertEquals(listOf(false, true), listOf(sound.session.isDesynced, leaky.session.isDesynced))
        val repeated = World().apply { loadSnapshot(leaky.session.saveRepeatedSnapshot()) }
        assertEquals(leaky.session.describeDesync().otherChecksum, repeated.checksum)
    }

    fun aRecordingVerifiesAndSeeks() = World().use { world ->
        val (peer, tick) = Peer(0, alone) to Tick()
        peer.session.startRecordingInMemory()
        play(listOf(peer)) { confirmedTick >= 30 }
        peer.session.stopRecording()
        val replay = Replay(peer.session.getRecording())
        val assertReaches = { number: Long ->
            while (replay.nextTick(world, tick)) simulate(world, tick)
            assertEquals(peer.session.getChecksumAt(number), world.checksum)
        }
        replay.seek(world, replay.info.firstTick)
        replay.playTo(replay.info.lastTick)
        assertReaches(peer.session.confirmedTick)
        replay.seek(world, 12)
        assertReaches(12)
        assertEquals(listOf(0L, 1L), replay.getDrawPoses(world).map { it.userData })

        replay.playTo(13)
        check(replay.nextTick(world, tick))
        world.step()
        assertRefused(Status.DESYNC, "13") { replay.nextTick(world, tick) }
        assertRefused(Status.IO_ERROR, "absent.replay") { Replay.open("absent.replay") }
    }

    fun drawPosesLieBetweenTheLastTwoTicks() = with(Peer(0, alone)) {
        play(listOf(this)) { confirmedTick >= 10 }
        session.update(FRAME_TIME / 2)
        val (poses, state) = session.getDrawPoses(world) to balls[1].state
        assertEquals(balls.map { it.handle }, poses.map { it.body })
        assertEquals(listOf(2.0, 1.0), listOf(poses[1].positionX, poses[1].rotationW))
        val halfway = state.position.y.toDouble() - state.velocity.y.toDouble() * FRAME_TIME / 2
        check(abs(poses[1].positionY - halfway) < 0.002) { "${poses[1]} is not at a height of $halfway" }
    }

    private fun assertAgreement(carry: (List<Peer>) -> Unit): Session {
        val peers = List(2) { Peer(it) }
        play(peers, carry) { confirmedTick >= 40 }
        assertEquals(peers[0].session.getChecksumAt(40), peers[1].session.getChecksumAt(40))
        check(peers[0].world.getGameData(LONGS) > 0)
        return peers[0].session
    }

    private fun play(peers: List<Peer>, carry: (List<Peer>) -> Unit = {}, isDone: Session.() -> Boolean) {
        repeat((PATIENCE / FRAME_TIME).toInt()) {
            peers.forEach { it.frame() }
            carry(peers)
            if (peers.all { it.session.isDone() }) return
        }
        error("the match never got there")
    }

    private fun carryByHand(peers: List<Peer>) = Packet().use { packet ->
        for (sender in peers) {
            while (sender.session.pollPacket(packet)) {
                peers[packet.peer].session.pushPacket(sender.number, packet.getBytes())
            }
        }
    }
}
