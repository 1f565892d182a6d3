// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentCharacterDefDefault

/** Describes a character: an upright capsule that is moved by sweeps, and not by forces. */
data class CharacterDef(
    /** What moves it. The fields from `speed` to `jumpBufferTime` are for `CharacterControl.INPUT`, the default. */
    val control: CharacterControl = DEFAULTS.control,
    /** Its group, as for a collider. 0 by default. */
    val group: Int = DEFAULTS.group,
    /** Where its feet are, in m: the lowest point of its capsule. */
    val position: Vec3 = DEFAULTS.position,
    /** How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis. */
    val rotation: Quat = DEFAULTS.rotation,
    /** In m/s, with that of what carries it. */
    val velocity: Vec3 = DEFAULTS.velocity,
    /** The radius of its capsule, in m. 0.3 by default. */
    val radius: Fix128 = DEFAULTS.radius,
    /** From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default. */
    val height: Fix128 = DEFAULTS.height,
    /** Its height while it crouches, in m. 1.2 by default. In use it is held between twice `radius` and `height`. */
    val crouchHeight: Fix128 = DEFAULTS.crouchHeight,
    /** The highest step that it walks up, in m. 0.35 by default. */
    val stepHeight: Fix128 = DEFAULTS.stepHeight,
    /** The deepest drop that it walks down without leaving the ground, in m. 0.5 by default. */
    val snapDistance: Fix128 = DEFAULTS.snapDistance,
    /** The steepest slope that it stands and walks on, in rad. pi/4 by default. */
    val maxSlope: Fix128 = DEFAULTS.maxSlope,
    /** In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default. */
    val mass: Fix128 = DEFAULTS.mass,
    /** The largest force with which it pushes dynamic bodies, in N. 500 by default. */
    val maxPushForce: Fix128 = DEFAULTS.maxPushForce,
    /** How fast it walks, in m/s at right angles to its way up. 5 by default. */
    val speed: Fix128 = DEFAULTS.speed,
    /** How fast it walks while it crouches, in m/s. 2.5 by default. */
    val crouchSpeed: Fix128 = DEFAULTS.crouchSpeed,
    /** How fast it starts, turns and stops on the ground, in m/s^2. 40 by default. */
    val acceleration: Fix128 = DEFAULTS.acceleration,
    /** How fast it steers in the air, in m/s^2. 10 by default. */
    val airAcceleration: Fix128 = DEFAULTS.airAcceleration,
    /** How fast it leaves the ground in a jump, in m/s. 5 by default. */
    val jumpSpeed: Fix128 = DEFAULTS.jumpSpeed,
    /**
     * If it is set: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own way up.
     */
    val gravity: Fix128? = DEFAULTS.gravity,
    /** The fastest that gravity makes it fall, in m/s. 55 by default. */
    val maxFallSpeed: Fix128 = DEFAULTS.maxFallSpeed,
    /** For how long it can still jump after it has walked off an edge, in s. 0.1 by default. */
    val coyoteTime: Fix128 = DEFAULTS.coyoteTime,
    /** For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default. */
    val jumpBufferTime: Fix128 = DEFAULTS.jumpBufferTime,
    /** A bit for each layer that it is on, as for a collider. Only the lowest by default. */
    val layers: Long = DEFAULTS.layers,
    /** A bit for each layer that it meets. All by default. */
    val mask: Long = DEFAULTS.mask,
    /** The game's own. It is the `userData` of the character's body. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: CharacterDef by lazy {
            val result = Call.start().ask(::detentCharacterDefDefault)
            result.getCharacterDef()
        }
    }
}

internal fun Call.put(value: CharacterDef): Call {
    put(472)
    put(value.control)
    put(value.group)
    put(value.gravity != null)
    putZeros(3)
    put(value.position)
    put(value.rotation)
    put(value.velocity)
    put(value.radius)
    put(value.height)
    put(value.crouchHeight)
    put(value.stepHeight)
    put(value.snapDistance)
    put(value.maxSlope)
    put(value.mass)
    put(value.maxPushForce)
    put(value.speed)
    put(value.crouchSpeed)
    put(value.acceleration)
    put(value.airAcceleration)
    put(value.jumpSpeed)
    if (value.gravity == null) putZeros(16) else put(value.gravity)
    put(value.maxFallSpeed)
    put(value.coyoteTime)
    put(value.jumpBufferTime)
    put(value.layers)
    put(value.mask)
    put(value.userData)
    return this
}

internal fun Results.getCharacterDef(): CharacterDef = getStruct(472) { start ->
    CharacterDef(
        control = at(start + 4).getCharacterControl(),
        group = at(start + 8).getInt(),
        position = at(start + 16).getVec3(),
        rotation = at(start + 64).getQuat(),
        velocity = at(start + 128).getVec3(),
        radius = at(start + 176).getFix128(),
        height = at(start + 192).getFix128(),
        crouchHeight = at(start + 208).getFix128(),
        stepHeight = at(start + 224).getFix128(),
        snapDistance = at(start + 240).getFix128(),
        maxSlope = at(start + 256).getFix128(),
        mass = at(start + 272).getFix128(),
        maxPushForce = at(start + 288).getFix128(),
        speed = at(start + 304).getFix128(),
        crouchSpeed = at(start + 320).getFix128(),
        acceleration = at(start + 336).getFix128(),
        airAcceleration = at(start + 352).getFix128(),
        jumpSpeed = at(start + 368).getFix128(),
        gravity = if (at(start + 12).getBoolean()) at(start + 384).getFix128() else null,
        maxFallSpeed = at(start + 400).getFix128(),
        coyoteTime = at(start + 416).getFix128(),
        jumpBufferTime = at(start + 432).getFix128(),
        layers = at(start + 448).getLong(),
        mask = at(start + 456).getLong(),
        userData = at(start + 464).getLong(),
    )
}
