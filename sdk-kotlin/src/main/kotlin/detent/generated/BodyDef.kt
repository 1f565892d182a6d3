// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentBodyDefDefault

/** Describes a body. */
data class BodyDef(
    /** What moves it. Dynamic by default. */
    val bodyType: BodyType = DEFAULTS.bodyType,
    /** Where its origin is, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** How it is turned. It is normalised, and kept to 2^-32. */
    val rotation: Quat = DEFAULTS.rotation,
    /** The velocity of its centre of mass, in m/s. A static body ignores it. */
    val velocity: Vec3 = DEFAULTS.velocity,
    /** In rad/s, about the world's axes. A static body ignores it. */
    val angularVelocity: Vec3 = DEFAULTS.angularVelocity,
    /** How much of the world's gravity it feels. 1 by default. */
    val gravityScale: Fix128 = DEFAULTS.gravityScale,
    /** Its velocity decays as `exp(-linearDamping * time)`. */
    val linearDamping: Fix128 = DEFAULTS.linearDamping,
    /** Its angular velocity decays as `exp(-angularDamping * time)`. */
    val angularDamping: Fix128 = DEFAULTS.angularDamping,
    /** If it is set: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match. */
    val mass: Fix128? = DEFAULTS.mass,
    /** If it is set: its centre of mass in its own frame, in m, in place of the colliders'. */
    val centerOfMass: Vec3? = DEFAULTS.centerOfMass,
    /**
     * If it is set: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'. It
     * needs `mass` too.
     */
    val inertia: Mat3? = DEFAULTS.inertia,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
    /** The axes along or about which it cannot move. */
    val locks: AxisLocks = DEFAULTS.locks,
    /** Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock. */
    val gyroscopic: Boolean = DEFAULTS.gyroscopic,
    /** If it is set: the speed under which it may sleep, in m/s, in place of the world's. */
    val sleepSpeed: Fix128? = DEFAULTS.sleepSpeed,
    /** Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to. */
    val canSleep: Boolean = DEFAULTS.canSleep,
    /**
     * Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
     * ones.
     */
    val continuous: Boolean = DEFAULTS.continuous,
) {
    companion object {
        private val DEFAULTS: BodyDef by lazy {
            val result = Call.start().ask(::detentBodyDefDefault)
            result.getBodyDef()
        }
    }
}

internal fun Call.put(value: BodyDef): Call {
    put(512)
    put(value.bodyType)
    put(value.position)
    put(value.rotation)
    put(value.velocity)
    put(value.angularVelocity)
    put(value.gravityScale)
    put(value.linearDamping)
    put(value.angularDamping)
    if (value.mass == null) putZeros(16) else put(value.mass)
    if (value.centerOfMass == null) putZeros(48) else put(value.centerOfMass)
    if (value.inertia == null) putZeros(144) else put(value.inertia)
    put(value.userData)
    put(value.locks)
    put(value.gyroscopic)
    put(value.mass != null)
    put(value.centerOfMass != null)
    put(value.inertia != null)
    if (value.sleepSpeed == null) putZeros(16) else put(value.sleepSpeed)
    put(value.sleepSpeed != null)
    put(value.canSleep)
    put(value.continuous)
    putZeros(5)
    return this
}

internal fun Results.getBodyDef(): BodyDef = getStruct(512) { start ->
    BodyDef(
        bodyType = at(start + 4).getBodyType(),
        position = at(start + 8).getVec3(),
        rotation = at(start + 56).getQuat(),
        velocity = at(start + 120).getVec3(),
        angularVelocity = at(start + 168).getVec3(),
        gravityScale = at(start + 216).getFix128(),
        linearDamping = at(start + 232).getFix128(),
        angularDamping = at(start + 248).getFix128(),
        mass = if (at(start + 485).getBoolean()) at(start + 264).getFix128() else null,
        centerOfMass = if (at(start + 486).getBoolean()) at(start + 280).getVec3() else null,
        inertia = if (at(start + 487).getBoolean()) at(start + 328).getMat3() else null,
        userData = at(start + 472).getLong(),
        locks = at(start + 480).getAxisLocks(),
        gyroscopic = at(start + 484).getBoolean(),
        sleepSpeed = if (at(start + 504).getBoolean()) at(start + 488).getFix128() else null,
        canSleep = at(start + 505).getBoolean(),
        continuous = at(start + 506).getBoolean(),
    )
}
