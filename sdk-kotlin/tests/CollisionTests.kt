package detent.tests

import detent.BodyDef
import detent.BodyType
import detent.ColliderDef
import detent.CombineRule
import detent.Effect
import detent.EffectStatus
import detent.Event
import detent.EventType
import detent.FieldDef
import detent.Fix128
import detent.GameEvent
import detent.Lidar
import detent.Material
import detent.Pose
import detent.Quat
import detent.QueryFilter
import detent.Ray
import detent.Session
import detent.Settings
import detent.Shape
import detent.StepPhase
import detent.Tick
import detent.Triangle
import detent.Vec3
import detent.World
import detent.toFix128
import kotlin.math.abs
import kotlin.math.sqrt

/** A ball of 2 kg and radius 0.5, whose centre is 2 m above a floor. */
private class BallScene(val world: World) {
    val ground = world.createBody(BodyDef(BodyType.STATIC))
    val ball = world.createBody(BodyDef(position = Vec3(0, 2, 0), mass = Fix128.TWO))
    val floor = ground.createCollider(Shape.createPlane(Vec3.UNIT_Y))
    val sphere = ball.createCollider(Shape.createSphere(Fix128.HALF), ColliderDef(layers = 2, material = 3))

    fun eventsOf(ticks: Int): List<Event> = (1..ticks).flatMap {
        world.step()
        world.getEvents()
    }
}

private fun withBall(test: BallScene.() -> Unit) {
    World(Settings(gravity = Vec3(0, -10, 0))).use { BallScene(it).test() }
}

private fun assertNear(expected: Double, actual: Fix128?, tolerance: Double = 0.01) {
    val isNear = actual != null && abs(actual.toDouble() - expected) <= tolerance
    check(isNear) { "expected <$expected>, but got <$actual>" }
}

private fun down(x: Int, z: Int = 0) = Ray.fromDirection(Vec3(x, 10, z), -Vec3.UNIT_Y)

private fun height(text: String) = Vec3.UNIT_Y * text.toFix128()

object CollisionTests {
    fun shapesAreBuiltFromLists() = World().use { world ->
        val corners = listOf(Vec3.ZERO, Vec3(0, 0, 3), Vec3(2, 0, 0), Vec3(0, 4, 0))
        val hull = Shape.createHull(corners + corners)
        assertNear(4.0, hull.volume)
        assertEquals(listOf(3, 3, 3, 3), hull.getFaceSizes())

        val mesh = Shape.createMeshWithMaterials(corners.take(3), listOf(Triangle(0, 1, 2)), listOf(7))
        val collider = world.createBody(BodyDef(BodyType.STATIC)).createCollider(mesh.createScaled(Vec3(-5, 1, 1)))
        assertEquals(7, world.castRay(down(-4, 1))?.material)

        val heights = List(6) { Fix128.ONE }
        val holes = byteArrayOf(1, 0)
        collider.setShape(Shape.createHeightFieldWithCells(3, 2, heights, Fix128.TWO, Fix128.TWO, holes, emptyList()))
        assertEquals(holes.toList(), collider.copyShape().getHoles().toList())
        assertEquals(null, world.castRay(down(-1)))
        assertNear(9.0, world.castRay(down(1))?.distance)
    }

    fun aBallPassesATriggerLandsAndSleeps() = withBall {
        val gate = ColliderDef(position = height("1.25"), sensor = true)
        val trigger = ground.createCollider(Shape.createSphere("0.1".toFix128()), gate)
        val events = eventsOf(120)
        assertEquals(
            listOf(EventType.TRIGGER_ENTER, EventType.TRIGGER_EXIT, EventType.CONTACT_BEGIN, EventType.SLEEP),
            events.map { it.eventType },
        )
        assertEquals(trigger.handle, events[0].colliderA)
        assertNear(sqrt(30.0), events[2].closingSpeed, 0.3)
        assertEquals(floor.handle, ball.getContacts().single().colliderB)
        assertNear(20.0, ball.contactForce.y, 0.2)
        assertNear(20.0, sphere.readContactSensor().force.y, 0.2)
        check(ball.isSleeping)
        ball.wake()
        assertEquals(EventType.WAKE, eventsOf(1).single().eventType)
    }

    fun aMaskEndsAContact() = withBall {
        world.stepMany(45)
        floor.setDef(ColliderDef(mask = 1))
        assertEquals(EventType.CONTACT_END, eventsOf(1).single().eventType)
    }

    fun anIgnoredPairParts() = withBall {
        world.stepMany(45)
        ball.setIgnoring(ground, true)
        check(ground.isIgnoring(ball.handle))
        assertEquals(EventType.CONTACT_END, eventsOf(1).single().eventType)
    }

    fun aSplitStepShowsAMaterialAndDropsAContact() = withBall {
        val ice = Material(CombineRule.MIN, friction = "0.125".toFix128(), staticFriction = Fix128.HALF)
        world.setMaterial(3, ice)
        assertEquals(ice, world.getMaterial(3))
        world.stepMany(45)
        assertEquals(StepPhase.CONTACTS, world.beginStep().phase)
        val contact = world.getStepContacts().single()
        assertNear(0.125, contact.friction)
        world.setStepContacts(listOf(contact.copy(enabled = false)))
        world.step()
        assertNear(-10.0 / 60, ball.velocity.y)
    }

    fun aFieldActsOnItsBodiesAlone() = World(Settings(gravity = Vec3.ZERO)).use { world ->
        val (lifted, other) = List(2) { world.createBody(BodyDef(mass = Fix128.ONE)) }
        val field = world.createFieldForBodies(listOf(lifted), FieldDef(vector = Vec3(0, 3, 0)))
        assertEquals(listOf(lifted), field.getBodies())
        world.stepMany(60)
        assertNear(3.0, lifted.velocity.y)
        assertEquals(Vec3.ZERO, other.velocity)
    }

    fun queriesFindTheBallAndTheFloor() = withBall {
        val short = Ray.between(Vec3(0, 10, 0), Vec3(0, 3, 0))
        assertEquals(ball.handle, world.castRay(down(0))?.body)
        assertEquals(null, world.castRay(short))
        assertNear(10.0, world.castRay(down(0), QueryFilter(mask = 1))?.distance)
        assertNear(10.0, world.castRay(down(0), ignoredBodies = listOf(ball.handle))?.distance)
        val hits = world.castRays(listOf(short, down(0)))
        assertEquals(listOf(false, true), hits.map { it.isHit })
        assertNear(7.5, hits[1].distance)

        val probe = Shape.createSphere(Fix128.ONE)
        val low = Pose(height("0.75"))
        assertNear(6.5, world.castShape(probe, Quat.IDENTITY, down(0))?.distance)
        assertEquals(2, world.overlapShape(probe, low).size)
        assertEquals(ground.handle, world.overlapShape(probe, low, ignoredBodies = listOf(ball)).single().body)
        assertNear(2.5, world.getClosestPoint(Vec3(0, 5, 0), 3.toFix128())?.distance)
        assertNear(1.5, sphere.getClosestPoints(floor).distance)

        // Its rows look 30 degrees down, and level.
        val scan = ball.scanLidar(Lidar(rows = 2, minElevation = -Fix128.PI / 6))
        assertEquals(listOf(true, false), scan.map { it.isHit })
        assertNear(4.0, scan[0].distance)
    }

    fun anEffectIsPredictedAndThenConfirmed() = withBall {
        val session = Session(world, listOf(0))
        val tick = Tick()
        val effects = mutableListOf<Effect>()
        session.setEffectEventTypes(emptyList())
        repeat(60) {
            session.update(1.0 / 60)
            while (session.nextTick(world, tick)) {
                if (tick.number == 5L) tick.emit(GameEvent(7, ball.handle), byteArrayOf(4, 2))
                world.step()
            }
            effects += session.getEffects()
        }
        assertEquals(listOf(EffectStatus.PREDICTED, EffectStatus.CONFIRMED), effects.map { it.status })
        val effect = effects.last()
        assertEquals(listOf(1L, 5L, 7L), listOf(effect.id, effect.tick, effect.gameEventType.toLong()))
        assertEquals(ball.handle, effect.bodyA)
        assertEquals(listOf<Byte>(4, 2), effect.data.take(effect.dataSize))
    }
}
