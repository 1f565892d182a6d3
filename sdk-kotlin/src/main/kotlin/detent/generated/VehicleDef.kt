// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentVehicleDefDefault

/**
 * Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must be
 * set. The defaults suit a car of 1,200 kg.
 */
data class VehicleDef(
    /** How the wheels find the ground. By rays, by default. */
    val cast: WheelCast = DEFAULTS.cast,
    /** Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does. */
    val antiLock: Boolean = DEFAULTS.antiLock,
    /** Whether the drive eases off to keep each tyre at its best grip. On by default. */
    val tractionControl: Boolean = DEFAULTS.tractionControl,
    /**
     * Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
     * is pulled.
     */
    val stabilityControl: Boolean = DEFAULTS.stabilityControl,
    /** Whether it picks its gears itself. On by default. */
    val automatic: Boolean = DEFAULTS.automatic,
    /** The dynamic body that the wheels carry. Its mass is the whole vehicle's. */
    val chassis: BodyHandle = DEFAULTS.chassis,
    /** Where it drives, in the chassis's frame, of any length. -Z by default. */
    val forward: Vec3 = DEFAULTS.forward,
    /**
     * Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
     * `forward` and `up`.
     */
    val up: Vec3 = DEFAULTS.up,
    /** A bit for each layer that the wheels stand on. All by default. */
    val mask: Long = DEFAULTS.mask,
    /** The wheels pass through a surface that leans further than this from `up`, in rad. 1.25 by default. */
    val maxSlope: Fix128 = DEFAULTS.maxSlope,
    /** The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default. */
    val minGroundMass: Fix128 = DEFAULTS.minGroundMass,
    /** From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point. */
    val ackermann: Fix128 = DEFAULTS.ackermann,
    /** How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once. */
    val steeringRate: Fix128 = DEFAULTS.steeringRate,
    /** The steering is divided by `1 + (speed / steeringFadeSpeed)^2`, in m/s. 16 by default. 0 turns that off. */
    val steeringFadeSpeed: Fix128 = DEFAULTS.steeringFadeSpeed,
    /**
     * From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and so
     * cannot tip the vehicle.
     */
    val weightTransfer: Fix128 = DEFAULTS.weightTransfer,
    /** The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default. */
    val drag: Fix128 = DEFAULTS.drag,
    /**
     * The air's force against `up` while a wheel is on the ground, over the square of its speed, in kg/m. 0 by default.
     */
    val downforce: Fix128 = DEFAULTS.downforce,
    /** The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default. */
    val idleSpeed: Fix128 = DEFAULTS.idleSpeed,
    /** The engine drives up to this speed, in rad/s. 680 by default. */
    val maxEngineSpeed: Fix128 = DEFAULTS.maxEngineSpeed,
    /** In kg m^2. 0.15 by default. */
    val engineInertia: Fix128 = DEFAULTS.engineInertia,
    /** The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default. */
    val engineBraking: Fix128 = DEFAULTS.engineBraking,
    /**
     * Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there is no
     * reverse.
     */
    val reverseRatio: Fix128 = DEFAULTS.reverseRatio,
    /** Turns of the gearbox for each of the wheels. 3.7 by default. */
    val finalDrive: Fix128 = DEFAULTS.finalDrive,
    /** The engine's speed at which automatic gears shift up, in rad/s. 640 by default. */
    val shiftUpSpeed: Fix128 = DEFAULTS.shiftUpSpeed,
    /** The engine's speed at which they shift down, in rad/s. 320 by default. */
    val shiftDownSpeed: Fix128 = DEFAULTS.shiftDownSpeed,
    /** For how long a shift cuts the drive, in s. 0.2 by default. */
    val shiftTime: Fix128 = DEFAULTS.shiftTime,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: VehicleDef by lazy {
            val result = Call.start().ask(::detentVehicleDefDefault)
            result.getVehicleDef()
        }
    }
}

internal fun Call.put(value: VehicleDef): Call {
    put(408)
    put(value.cast)
    put(value.antiLock)
    put(value.tractionControl)
    put(value.stabilityControl)
    put(value.automatic)
    putZeros(4)
    put(value.chassis)
    put(value.forward)
    put(value.up)
    put(value.mask)
    put(value.maxSlope)
    put(value.minGroundMass)
    put(value.ackermann)
    put(value.steeringRate)
    put(value.steeringFadeSpeed)
    put(value.weightTransfer)
    put(value.drag)
    put(value.downforce)
    put(value.idleSpeed)
    put(value.maxEngineSpeed)
    put(value.engineInertia)
    put(value.engineBraking)
    put(value.reverseRatio)
    put(value.finalDrive)
    put(value.shiftUpSpeed)
    put(value.shiftDownSpeed)
    put(value.shiftTime)
    put(value.userData)
    return this
}

internal fun Results.getVehicleDef(): VehicleDef = getStruct(408) { start ->
    VehicleDef(
        cast = at(start + 4).getWheelCast(),
        antiLock = at(start + 8).getBoolean(),
        tractionControl = at(start + 9).getBoolean(),
        stabilityControl = at(start + 10).getBoolean(),
        automatic = at(start + 11).getBoolean(),
        chassis = at(start + 16).getBodyHandle(),
        forward = at(start + 24).getVec3(),
        up = at(start + 72).getVec3(),
        mask = at(start + 120).getLong(),
        maxSlope = at(start + 128).getFix128(),
        minGroundMass = at(start + 144).getFix128(),
        ackermann = at(start + 160).getFix128(),
        steeringRate = at(start + 176).getFix128(),
        steeringFadeSpeed = at(start + 192).getFix128(),
        weightTransfer = at(start + 208).getFix128(),
        drag = at(start + 224).getFix128(),
        downforce = at(start + 240).getFix128(),
        idleSpeed = at(start + 256).getFix128(),
        maxEngineSpeed = at(start + 272).getFix128(),
        engineInertia = at(start + 288).getFix128(),
        engineBraking = at(start + 304).getFix128(),
        reverseRatio = at(start + 320).getFix128(),
        finalDrive = at(start + 336).getFix128(),
        shiftUpSpeed = at(start + 352).getFix128(),
        shiftDownSpeed = at(start + 368).getFix128(),
        shiftTime = at(start + 384).getFix128(),
        userData = at(start + 400).getLong(),
    )
}
