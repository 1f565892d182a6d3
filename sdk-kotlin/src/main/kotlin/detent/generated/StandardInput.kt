// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentStandardInputAim

/**
 * Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
 * values, so it is safe to fill from floats.
 */
data class StandardInput(
    /** To the right, clamped to -1 to 1, in steps of 1/127. */
    val moveX: Fix128 = Fix128.ZERO,
    /** Forward, likewise. */
    val moveY: Fix128 = Fix128.ZERO,
    /** The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001. */
    val yaw: Fix128 = Fix128.ZERO,
    /** The aim's rise from level, in radians, clamped to -pi/2 to pi/2. */
    val pitch: Fix128 = Fix128.ZERO,
    /** A bit for each button that is down. Only the low 16 may be set. */
    val buttons: Long = 0,
) {
    /** The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up. */
    fun aim(): Vec3 {
        val result = Call.start().put(this).ask(::detentStandardInputAim)
        return result.getVec3()
    }
}

internal fun Call.put(value: StandardInput): Call {
    put(value.moveX)
    put(value.moveY)
    put(value.yaw)
    put(value.pitch)
    put(value.buttons)
    return this
}

internal fun Results.getStandardInput(): StandardInput = StandardInput(
    moveX = getFix128(),
    moveY = getFix128(),
    yaw = getFix128(),
    pitch = getFix128(),
    buttons = getLong(),
)
