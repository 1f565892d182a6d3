// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentWheelDefDefault

/** A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg. */
data class WheelDef(
    /** Where its centre is when the suspension is fully compressed, in the chassis's frame, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** In m. 0.33 by default. */
    val radius: Fix128 = DEFAULTS.radius,
    /** How far below `position` its centre hangs when the spring is slack, in m. 0.25 by default. */
    val travel: Fix128 = DEFAULTS.travel,
    /** Of its spring, in N/m. 30,000 by default. */
    val stiffness: Fix128 = DEFAULTS.stiffness,
    /** Of its damper, in N s/m. 3,000 by default. */
    val damping: Fix128 = DEFAULTS.damping,
    /** About its axle, in kg m^2. 1.2 by default. */
    val inertia: Fix128 = DEFAULTS.inertia,
    /**
     * The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
     * other way, as a rear wheel does.
     */
    val maxSteerAngle: Fix128 = DEFAULTS.maxSteerAngle,
    /** At full brake, in N m. 1,500 by default. */
    val brakeTorque: Fix128 = DEFAULTS.brakeTorque,
    /** At full handbrake, in N m. 0 by default. */
    val handbrakeTorque: Fix128 = DEFAULTS.handbrakeTorque,
    /** Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider. */
    val grip: Fix128 = DEFAULTS.grip,
    /** The share of that which is left in a full skid, from 0 to 1. 0.92 by default. */
    val slidingGrip: Fix128 = DEFAULTS.slidingGrip,
    /** The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default. */
    val peakSlip: Fix128 = DEFAULTS.peakSlip,
    /** The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more. */
    val rollingResistance: Fix128 = DEFAULTS.rollingResistance,
) {
    companion object {
        private val DEFAULTS: WheelDef by lazy {
            val result = Call.start().ask(::detentWheelDefDefault)
            result.getWheelDef()
        }
    }
}

internal fun Call.put(value: WheelDef): Call {
    put(248)
    putZeros(4)
    put(value.position)
    put(value.radius)
    put(value.travel)
    put(value.stiffness)
    put(value.damping)
    put(value.inertia)
    put(value.maxSteerAngle)
    put(value.brakeTorque)
    put(value.handbrakeTorque)
    put(value.grip)
    put(value.slidingGrip)
    put(value.peakSlip)
    put(value.rollingResistance)
    return this
}

internal fun Results.getWheelDef(): WheelDef = getStruct(248) { start ->
    WheelDef(
        position = at(start + 8).getVec3(),
        radius = at(start + 56).getFix128(),
        travel = at(start + 72).getFix128(),
        stiffness = at(start + 88).getFix128(),
        damping = at(start + 104).getFix128(),
        inertia = at(start + 120).getFix128(),
        maxSteerAngle = at(start + 136).getFix128(),
        brakeTorque = at(start + 152).getFix128(),
        handbrakeTorque = at(start + 168).getFix128(),
        grip = at(start + 184).getFix128(),
        slidingGrip = at(start + 200).getFix128(),
        peakSlip = at(start + 216).getFix128(),
        rollingResistance = at(start + 232).getFix128(),
    )
}
