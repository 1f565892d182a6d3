// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentBodyApplyAngularImpulse
import uniffi.detent.detentBodyApplyForce
import uniffi.detent.detentBodyApplyForceAtPoint
import uniffi.detent.detentBodyApplyImpulse
import uniffi.detent.detentBodyApplyImpulseAtPoint
import uniffi.detent.detentBodyApplyTorque
import uniffi.detent.detentBodyCreateCollider
import uniffi.detent.detentBodyFindBone
import uniffi.detent.detentBodyGetAngularVelocity
import uniffi.detent.detentBodyGetCharacter
import uniffi.detent.detentBodyGetColliders
import uniffi.detent.detentBodyGetContactForce
import uniffi.detent.detentBodyGetContacts
import uniffi.detent.detentBodyGetDef
import uniffi.detent.detentBodyGetGameData
import uniffi.detent.detentBodyGetImuSample
import uniffi.detent.detentBodyGetJoints
import uniffi.detent.detentBodyGetMassProperties
import uniffi.detent.detentBodyGetPose
import uniffi.detent.detentBodyGetRagdoll
import uniffi.detent.detentBodyGetState
import uniffi.detent.detentBodyGetTimeOfImpact
import uniffi.detent.detentBodyGetUserData
import uniffi.detent.detentBodyGetVelocity
import uniffi.detent.detentBodyGetVelocityAtPoint
import uniffi.detent.detentBodyIsIgnoring
import uniffi.detent.detentBodyIsSleeping
import uniffi.detent.detentBodyIsValid
import uniffi.detent.detentBodyPutToSleep
import uniffi.detent.detentBodyReadContactSensor
import uniffi.detent.detentBodyReadImu
import uniffi.detent.detentBodyRemove
import uniffi.detent.detentBodyScanLidar
import uniffi.detent.detentBodySetAngularVelocity
import uniffi.detent.detentBodySetDef
import uniffi.detent.detentBodySetGameData
import uniffi.detent.detentBodySetIgnoring
import uniffi.detent.detentBodySetKinematicTarget
import uniffi.detent.detentBodySetPose
import uniffi.detent.detentBodySetVelocity
import uniffi.detent.detentBodyWake

/**
 * A body within its world, until the body is removed.
 *
 * The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
 * world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and force
 * fields.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Body(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: BodyHandle,
) {
    /** Whether the body exists in its world: it was created, and has not been removed. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentBodyIsValid)
            return result.getBoolean()
        }

    /** Where a body is and how it moves. */
    val state: BodyState
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetState)
            return result.getBodyState()
        }

    /**
     * Where a body's origin is, and how it is turned.
     *
     * When it is set: Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they
     * are.
     */
    var pose: Pose
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetPose)
            return result.getPose()
        }
        set(pose) {
            Call.start().put(world).put(handle).put(pose).send(::detentBodySetPose)
        }

    /**
     * The velocity of a body's centre of mass, in m/s.
     *
     * When it is set: Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
     */
    var velocity: Vec3
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetVelocity)
            return result.getVec3()
        }
        set(velocity) {
            Call.start().put(world).put(handle).put(velocity).send(::detentBodySetVelocity)
        }

    /**
     * A body's angular velocity, in rad/s about the world's axes.
     *
     * When it is set: Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
     */
    var angularVelocity: Vec3
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetAngularVelocity)
            return result.getVec3()
        }
        set(angularVelocity) {
            Call.start().put(world).put(handle).put(angularVelocity).send(::detentBodySetAngularVelocity)
        }

    /** A body's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetUserData)
            return result.getLong()
        }

    /** A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2. */
    val massProperties: MassProperties
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetMassProperties)
            return result.getMassProperties()
        }

    /** Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can. */
    val isSleeping: Boolean
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyIsSleeping)
            return result.getBoolean()
        }

    /** The sum of the forces of a body's contacts on it, in N. */
    val contactForce: Vec3
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetContactForce)
            return result.getVec3()
        }

    /** The character that a body belongs to. If there is none, the handle is zero, and so not valid. */
    val character: Character
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetCharacter)
            return Character(world, result.getCharacterHandle())
        }

    /** The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid. */
    val ragdoll: Ragdoll
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetRagdoll)
            return Ragdoll(world, result.getRagdollHandle())
        }

    /** What `Body.readImu` will need to know of this tick. */
    val imuSample: ImuSample
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentBodyGetImuSample)
            return result.getImuSample()
        }

    /** Removes a body, with its colliders and its joints. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentBodyRemove)
    }

    /** All of a body as it is now. Change fields and pass it to `Body.setDef`. */
    fun getDef(): BodyDef {
        val result = Call.start().put(world).put(handle).ask(::detentBodyGetDef)
        return result.getBodyDef()
    }

    /** Changes anything about a body, even its type. A change of type drops its pending forces or target. */
    fun setDef(def: BodyDef) {
        Call.start().put(world).put(handle).put(def).send(::detentBodySetDef)
    }

    /** A body's colliders, in an order that is the same on every peer. */
    fun getColliders(): List<Collider> {
        val result = Call.start().put(world).put(handle).ask(::detentBodyGetColliders)
        return result.getAll { Collider(world, result.getColliderHandle()) }
    }

    /** A body's joints, in an order that is the same on every peer. */
    fun getJoints(): List<Joint> {
        val result = Call.start().put(world).put(handle).ask(::detentBodyGetJoints)
        return result.getAll { Joint(world, result.getJointHandle()) }
    }

    /**
     * Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add up.
     */
    fun applyForce(force: Vec3) {
        Call.start().put(world).put(handle).put(force).send(::detentBodyApplyForce)
    }

    /** Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame. */
    fun applyForceAtPoint(force: Vec3, point: Vec3) {
        Call.start().put(world).put(handle).put(force).put(point).send(::detentBodyApplyForceAtPoint)
    }

    /** Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up. */
    fun applyTorque(torque: Vec3) {
        Call.start().put(world).put(handle).put(torque).send(::detentBodyApplyTorque)
    }

    /** Changes a dynamic body's momentum at once, in N s along the world's axes. */
    fun applyImpulse(impulse: Vec3) {
        Call.start().put(world).put(handle).put(impulse).send(::detentBodyApplyImpulse)
    }

    /** Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame. */
    fun applyImpulseAtPoint(impulse: Vec3, point: Vec3) {
        Call.start().put(world).put(handle).put(impulse).put(point).send(::detentBodyApplyImpulseAtPoint)
    }

    /** Changes a dynamic body's angular momentum at once, in N m s about the world's axes. */
    fun applyAngularImpulse(impulse: Vec3) {
        Call.start().put(world).put(handle).put(impulse).send(::detentBodyApplyAngularImpulse)
    }

    /** How fast a point in the world's frame moves if it is fixed to a body, in m/s. */
    fun getVelocityAtPoint(point: Vec3): Vec3 {
        val result = Call.start().put(world).put(handle).put(point).ask(::detentBodyGetVelocityAtPoint)
        return result.getVec3()
    }

    /**
     * Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
     *
     * It arrives exactly, and stays there until it is given another target or a velocity.
     */
    fun setKinematicTarget(target: Pose) {
        Call.start().put(world).put(handle).put(target).send(::detentBodySetKinematicTarget)
    }

    /**
     * Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
     * are.
     */
    fun createCollider(shape: Shape, def: ColliderDef = ColliderDef()): Collider {
        val result = Call.start().put(world).put(handle).put(shape).put(def).ask(::detentBodyCreateCollider)
        return Collider(world, result.getColliderHandle())
    }

    /** Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed. */
    fun setIgnoring(other: Body, ignoring: Boolean) {
        Call.start().put(world).put(handle).put(other.handleIn(world)).put(ignoring).send(::detentBodySetIgnoring)
    }

    /** Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed. */
    @JvmName("setIgnoringByHandle")
    fun setIgnoring(other: BodyHandle, ignoring: Boolean) {
        Call.start().put(world).put(handle).put(other).put(ignoring).send(::detentBodySetIgnoring)
    }

    /** Whether two bodies have been set to ignore each other. */
    fun isIgnoring(other: Body): Boolean {
        val result = Call.start().put(world).put(handle).put(other.handleIn(world)).ask(::detentBodyIsIgnoring)
        return result.getBoolean()
    }

    /** Whether two bodies have been set to ignore each other. */
    @JvmName("isIgnoringByHandle")
    fun isIgnoring(other: BodyHandle): Boolean {
        val result = Call.start().put(world).put(handle).put(other).ask(::detentBodyIsIgnoring)
        return result.getBoolean()
    }

    /** Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body. */
    fun wake() {
        Call.start().put(world).put(handle).send(::detentBodyWake)
    }

    /**
     * Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep
     * with all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
     *
     * Changing the body wakes it, so call this last.
     */
    fun putToSleep() {
        Call.start().put(world).put(handle).send(::detentBodyPutToSleep)
    }

    /** Where a body touches others, awake or asleep, in the order of its colliders and then of theirs. */
    fun getContacts(): List<Contact> {
        val result = Call.start().put(world).put(handle).ask(::detentBodyGetContacts)
        return result.getAll { result.getContact() }
    }

    /** The index of a body's bone in its ragdoll. If it belongs to none, that is `Status.NOT_FOUND`. */
    fun findBone(): Int {
        val result = Call.start().put(world).put(handle).ask(::detentBodyFindBone)
        return result.getInt()
    }

    /** The earliest `Collider.getTimeOfImpact` between the colliders of two bodies, without their sensors. */
    fun getTimeOfImpact(second: Body, maxTime: Fix128): Impact? {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(second.handleIn(world))
            .put(maxTime)
            .ask(::detentBodyGetTimeOfImpact)
        return if (result.buffer.hasRemaining()) result.getImpact() else null
    }

    /** The earliest `Collider.getTimeOfImpact` between the colliders of two bodies, without their sensors. */
    @JvmName("getTimeOfImpactByHandle")
    fun getTimeOfImpact(second: BodyHandle, maxTime: Fix128): Impact? {
        val result = Call.start().put(world).put(handle).put(second).put(maxTime).ask(::detentBodyGetTimeOfImpact)
        return if (result.buffer.hasRemaining()) result.getImpact() else null
    }

    /**
     * The first hit of each beam of a lidar on a body, row by row. That of one which misses has `isHit` off. It does
     * not see that body.
     */
    fun scanLidar(
        lidar: Lidar,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): List<Hit> {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(lidar)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(world)) }
            .ask(::detentBodyScanLidar)
        return result.getAll { result.getHit() }
    }

    /**
     * The first hit of each beam of a lidar on a body, row by row. That of one which misses has `isHit` off. It does
     * not see that body.
     */
    @JvmName("scanLidarByHandle")
    fun scanLidar(lidar: Lidar, filter: QueryFilter = QueryFilter(), ignoredBodies: List<BodyHandle>): List<Hit> {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(lidar)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentBodyScanLidar)
        return result.getAll { result.getHit() }
    }

    /**
     * What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
     *
     * It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
     */
    fun readImu(mount: Pose, previous: ImuSample): ImuReading {
        val result = Call.start().put(world).put(handle).put(mount).put(previous).ask(::detentBodyReadImu)
        return result.getImuReading()
    }

    /** What touched a body in the last step, or when it fell asleep. */
    fun readContactSensor(): ContactReading {
        val result = Call.start().put(world).put(handle).ask(::detentBodyReadContactSensor)
        return result.getContactReading()
    }

    /** The game's own bytes on a body, such as its health. A new body has none. */
    fun getGameData(): ByteArray {
        val result = Call.start().put(world).put(handle).ask(::detentBodyGetGameData)
        return result.getBytes()
    }

    /** Replaces the game's own bytes on a body, by the rules of `World.setGameData`. They go when the body does. */
    fun setGameData(bytes: ByteArray) {
        Call.start().put(world).put(handle).put(bytes).send(::detentBodySetGameData)
    }

    /** The game's own bytes as a value. No bytes read as zeros, and any other size than the codec's is refused. */
    fun <T> getGameData(codec: PackedCodec<T>): T = codec.unpack(getGameData(), "gameData")

    /** Replaces the game's own bytes with those of a value. */
    fun <T> setGameData(codec: PackedCodec<T>, value: T): Unit = setGameData(codec.pack(value, "gameData"))
}

/** What names a [Body] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class BodyHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: BodyHandle = BodyHandle(0)
    }
}

internal fun Body.handleIn(expected: World): BodyHandle =
    if (world === expected) handle else throw ofAnotherWorld("body")

internal fun Call.put(value: BodyHandle): Call = put(value.bits)

internal fun Results.getBodyHandle(): BodyHandle = BodyHandle(getLong())
