// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentAxleDefDefault

/** Two wheels that share an anti-roll bar and a differential. */
data class AxleDef(
    /** The index of one of them. 0 by default. */
    val wheelA: Int = DEFAULTS.wheelA,
    /** That of the other. 1 by default. To drive a single wheel, name it twice. */
    val wheelB: Int = DEFAULTS.wheelB,
    /** The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default. */
    val antiRoll: Fix128 = DEFAULTS.antiRoll,
    /** Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1. */
    val drive: Fix128 = DEFAULTS.drive,
    /** The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1. */
    val limitedSlip: Fix128 = DEFAULTS.limitedSlip,
) {
    companion object {
        private val DEFAULTS: AxleDef by lazy {
            val result = Call.start().ask(::detentAxleDefDefault)
            result.getAxleDef()
        }
    }
}

internal fun Call.put(value: AxleDef): Call {
    put(64)
    put(value.wheelA)
    put(value.wheelB)
    putZeros(4)
    put(value.antiRoll)
    put(value.drive)
    put(value.limitedSlip)
    return this
}

internal fun Results.getAxleDef(): AxleDef = getStruct(64) { start ->
    AxleDef(
        wheelA = at(start + 4).getInt(),
        wheelB = at(start + 8).getInt(),
        antiRoll = at(start + 16).getFix128(),
        drive = at(start + 32).getFix128(),
        limitedSlip = at(start + 48).getFix128(),
    )
}
