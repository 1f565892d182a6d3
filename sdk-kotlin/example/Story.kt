// Builds a scene, steps, saves a checkpoint, adds a body, restores, and steps. Then each solver runs a playground of
// joints, a character, a car and a ragdoll. It prints what every SDK prints.

package detent.example

import detent.AxisLocks
import detent.Body
import detent.BodyDef
import detent.BodyType
import detent.Character
import detent.CharacterInput
import detent.ClipDef
import detent.ClipLayer
import detent.ColliderDef
import detent.EventType
import detent.Fix128
import detent.HumanoidBone
import detent.Joint
import detent.JointAxis
import detent.JointDef
import detent.JointLimits
import detent.JointType
import detent.Keyframe
import detent.Motor
import detent.PoseSpace
import detent.Quat
import detent.Ragdoll
import detent.RagdollDef
import detent.Settings
import detent.Shape
import detent.Skeleton
import detent.SolverType
import detent.Spring
import detent.Triangle
import detent.Vec3
import detent.Vehicle
import detent.VehicleInput
import detent.World
import detent.plus
import detent.toFix128

private const val CRATE_COUNT = 5

fun main() {
    playRollback()
    playPlayground("tgs", SolverType.TGS)
    playPlayground("xpbd", SolverType.XPBD)
}

private fun playRollback() {
    World(Settings(seed = 7)).use { world ->
        val ground = world.addGround()
        val topCrate = world.addCrates().last()
        world.addWreckingBall(ground)
        world.stepMany(30)

        world.createCheckpoint().use { checkpoint ->
            world.addIntruder()
            world.stepMany(30)
            println("detour ${world.checksum.toHex()}")
            world.restoreCheckpoint(checkpoint)
        }

        topCrate.applyImpulse(world.randomUnitVector() * 2000)
        world.stepMany(120)
        println("height ${topCrate.pose.position.y}")
        println("checksum ${world.checksum.toHex()}")
    }
}

/** A plane, and a ramp of two triangles. */
private fun World.addGround(): Body {
    val ground = createBody(BodyDef(BodyType.STATIC))
    Shape.createPlane(Vec3.UNIT_Y).use { ground.createCollider(it) }
    val vertices = listOf(Vec3(1, 0, -3), Vec3(1, 0, 3), Vec3(6, 1, 3), Vec3(6, 1, -3))
    Shape.createMesh(vertices, listOf(Triangle(0, 1, 2), Triangle(0, 2, 3))).use { ground.createCollider(it) }
    return ground
}

/** Stacks crates, each turned a little further. */
private fun World.addCrates(): List<Body> = Shape.createBox(Vec3.splat(Fix128.HALF)).use { box ->
    List(CRATE_COUNT) { level ->
        val rotation = Quat.fromAxisAngle(Vec3.UNIT_Y, Fix128.fromRatio(level, 10))
        val crate = createBody(BodyDef(position = Vec3.UNIT_Y * (level + Fix128.HALF), rotation = rotation))
        crate.createCollider(box, ColliderDef(friction = "0.4".toFix128()))
        crate
    }
}

/** The ball starts level with its pivot, 4 m away. */
private fun World.addWreckingBall(ground: Body) {
    val ball = createBody(BodyDef(position = Vec3(-5, 7, 0), mass = 3000.toFix128()))
    Shape.createSphere(Fix128.fromRatio(4, 5)).use { ball.createCollider(it) }
    createJoint(
        JointDef(bodyA = ground.handle, bodyB = ball.handle, anchorA = Vec3(-1, 7, 0), anchorB = Vec3(4, 0, 0)),
    )
}

/** An upright capsule that runs into the stack. */
private fun World.addIntruder() {
    val def = BodyDef(position = Vec3(0, 1, 3), velocity = Vec3(0, 0, -10), locks = AxisLocks.ANGULAR, userData = 42)
    Shape.createCapsule(halfHeight = Fix128.HALF, radius = Fix128.HALF).use { createBody(def).createCollider(it) }
}

private fun playPlayground(name: String, solver: SolverType) = World(Settings(solver = solver)).use { world ->
    val ground = world.addGround()
    val door = world.addDoor(ground)
    val lift = world.addLift(ground)
    val lamp = world.addLamp(ground)
    val walker = world.addWalker()
    val car = world.addCar()
    val dancer = world.addDancer()
    world.stepMany(59)
    lamp.applyImpulse(Vec3(0, -100, 0))
    world.step()

    println("solver $name")
    for (event in world.getEvents().filter { it.eventType == EventType.JOINT_BREAK }) {
        println("broken ${Joint(world, event.joint).userData}")
    }
    println("door ${door.state.position}")
    println("lift ${lift.state.travel.x}")
    println("walker ${walker.state.position.x}")
    println("car ${car.state.speed}")
    println("dancer ${dancer.getPose(PoseSpace.LOCAL)[HumanoidBone.HEAD.value].rotation.y}")
    println("checksum ${world.checksum.toHex()}")
}

private fun World.addBox(position: Vec3, halfExtents: Vec3, mass: Int): Body {
    val body = createBody(BodyDef(position = position, mass = mass.toFix128()))
    Shape.createBox(halfExtents).use { body.createCollider(it) }
    return body
}

/** A motor swings it open, as far as its limit of 1 radian. */
private fun World.addDoor(ground: Body): Joint {
    val door = addBox(Vec3(0, 3, 10), Vec3.splat(Fix128.HALF), mass = 10)
    val def = getJointDefAt(JointType.HINGE, ground, door, Vec3(-1, 3, 10), Vec3.UNIT_Y)
    val hinge = createJoint(def.copy(limits = JointLimits.hard(Fix128.ZERO, Fix128.ONE)))
    hinge.motor = Motor.fromVelocity(2.toFix128(), maxForce = 200.toFix128())
    return hinge
}

/** It rises 2 m along the joint's x, which points up, and is free to turn a little about that. */
private fun World.addLift(ground: Body): Joint {
    val lift = addBox(Vec3(5, 3, 10), Vec3.splat(Fix128.HALF), mass = 10)
    val spring = Spring.fromFrequency(3.toFix128(), dampingRatio = Fix128.ONE)
    val def = getJointDefAt(JointType.SIX_AXIS, ground, lift, Vec3(5, 3, 10), Vec3.UNIT_Y).copy(
        linearX = JointAxis.driven(Motor.fromPosition(2.toFix128(), spring, maxForce = 5000.toFix128())),
        linearY = JointAxis.LOCKED,
        linearZ = JointAxis.LOCKED,
        angularX = JointAxis.limited(-Fix128.HALF, Fix128.HALF),
        angularY = JointAxis.LOCKED,
        angularZ = JointAxis.LOCKED,
    )
    return createJoint(def)
}

/** Its joint bears its weight, but not a blow. */
private fun World.addLamp(ground: Body): Body {
    val lamp = addBox(Vec3(10, 3, 10), Vec3.splat(Fix128.HALF), mass = 10)
    val def = getJointDefAt(JointType.FIXED, ground, lamp, Vec3(10, 4, 10), Vec3.UNIT_Y)
    createJoint(def.copy(breakForce = 1000.toFix128(), userData = 9))
    return lamp
}

/** It walks up the ramp. */
private fun World.addWalker(): Character = createCharacter().apply { setInput(CharacterInput(movement = Vec3.UNIT_X)) }

/** It pulls away in a curve. */
private fun World.addCar(): Vehicle {
    val chassis = addBox(Vec3(-10, 1, 0), Vec3(Fix128.ONE, Fix128.HALF, 2.toFix128()), mass = 1200)
    val car = createCar(chassis, forward = Vec3.UNIT_Z, up = Vec3.UNIT_Y)
    car.setInput(VehicleInput(throttle = Fix128.ONE, steering = Fix128.HALF))
    return car
}

/** A humanoid whose clip turns its head by half a radian in a second, and back. */
private fun World.addDancer(): Ragdoll {
    val dancer = Skeleton.createHumanoid(height = "1.75".toFix128(), mass = 70.toFix128()).use { skeleton ->
        createRagdoll(skeleton, RagdollDef(position = Vec3(0, 0, -10)))
    }
    val keyframes = listOf(
        Keyframe(HumanoidBone.HEAD.value, Fix128.ZERO, Vec3.ZERO, Quat.IDENTITY),
        Keyframe(HumanoidBone.HEAD.value, Fix128.ONE, Vec3.ZERO, Quat.fromAxisAngle(Vec3.UNIT_Y, Fix128.HALF)),
    )
    val clip = createClip(keyframes, ClipDef(looping = true, duration = 2.toFix128()))
    dancer.setLayers(listOf(ClipLayer(clip = clip.handle)))
    dancer.blend = Fix128.ONE
    return dancer
}

private fun Long.toHex() = "%016x".format(this)
