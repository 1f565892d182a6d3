// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentMotorFromForce
import uniffi.detent.detentMotorFromPosition
import uniffi.detent.detentMotorFromVelocity
import uniffi.detent.detentMotorOff

/** Drives the second body against the first along one axis, or about it. Forces are then torques. */
data class Motor(
    /** Which of the other fields count. */
    val mode: MotorMode,
    /** In N or N m. */
    val force: Fix128,
    /** In m/s or rad/s. */
    val velocity: Fix128,
    /** In m or radians. */
    val position: Fix128,
    /** How it pulls toward `position`. */
    val spring: Spring,
    /** The most that it gives in any mode, in N or N m. With 0 it does nothing. */
    val maxForce: Fix128,
) {
    companion object {
        /** No motor. */
        val OFF: Motor by lazy {
            val result = Call.start().ask(::detentMotorOff)
            result.getMotor()
        }

        /** A motor that gives a steady force or torque. */
        fun fromForce(force: Fix128): Motor {
            val result = Call.start().put(force).ask(::detentMotorFromForce)
            return result.getMotor()
        }

        /** A motor that keeps a velocity. */
        fun fromVelocity(velocity: Fix128, maxForce: Fix128): Motor {
            val result = Call.start().put(velocity).put(maxForce).ask(::detentMotorFromVelocity)
            return result.getMotor()
        }

        /** A motor that pulls toward a position. */
        fun fromPosition(position: Fix128, spring: Spring, maxForce: Fix128): Motor {
            val result = Call.start().put(position).put(spring).put(maxForce).ask(::detentMotorFromPosition)
            return result.getMotor()
        }
    }
}

internal fun Call.put(value: Motor): Call {
    put(value.mode)
    putZeros(4)
    put(value.force)
    put(value.velocity)
    put(value.position)
    put(value.spring)
    put(value.maxForce)
    return this
}

internal fun Results.getMotor(): Motor = getStruct(112) { start ->
    Motor(
        mode = at(start + 0).getMotorMode(),
        force = at(start + 8).getFix128(),
        velocity = at(start + 24).getFix128(),
        position = at(start + 40).getFix128(),
        spring = at(start + 56).getSpring(),
        maxForce = at(start + 96).getFix128(),
    )
}
