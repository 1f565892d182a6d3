// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentVehicleInputDefault

/** What the driver does. It holds until it is set again. All is 0 by default. */
data class VehicleInput(
    /**
     * From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
     * changes between forward and reverse. With manual gears only its size counts.
     */
    val throttle: Fix128 = DEFAULTS.throttle,
    /** From 0 to 1. */
    val brake: Fix128 = DEFAULTS.brake,
    /** From -1, full left, to 1, full right. */
    val steering: Fix128 = DEFAULTS.steering,
    /** From 0 to 1. */
    val handbrake: Fix128 = DEFAULTS.handbrake,
) {
    companion object {
        private val DEFAULTS: VehicleInput by lazy {
            val result = Call.start().ask(::detentVehicleInputDefault)
            result.getVehicleInput()
        }
    }
}

internal fun Call.put(value: VehicleInput): Call {
    put(72)
    putZeros(4)
    put(value.throttle)
    put(value.brake)
    put(value.steering)
    put(value.handbrake)
    return this
}

internal fun Results.getVehicleInput(): VehicleInput = getStruct(72) { start ->
    VehicleInput(
        throttle = at(start + 8).getFix128(),
        brake = at(start + 24).getFix128(),
        steering = at(start + 40).getFix128(),
        handbrake = at(start + 56).getFix128(),
    )
}
