// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentRotationMotorFromRotation
import uniffi.detent.detentRotationMotorFromTorque
import uniffi.detent.detentRotationMotorFromVelocity
import uniffi.detent.detentRotationMotorOff

/**
 * Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's frame.
 */
data class RotationMotor(
    /** Which of the other fields count. */
    val mode: MotorMode,
    /** In N m. */
    val torque: Vec3,
    /** In rad/s. */
    val velocity: Vec3,
    /** The turn from the pose of rest. It is normalised. */
    val rotation: Quat,
    /** How it pulls toward `rotation`. */
    val spring: Spring,
    /** The largest torque that it gives in any mode, in N m. With 0 it does nothing. */
    val maxTorque: Fix128,
) {
    companion object {
        /** No motor. */
        val OFF: RotationMotor by lazy {
            val result = Call.start().ask(::detentRotationMotorOff)
            result.getRotationMotor()
        }

        /** A motor that gives a steady torque. */
        fun fromTorque(torque: Vec3): RotationMotor {
            val result = Call.start().put(torque).ask(::detentRotationMotorFromTorque)
            return result.getRotationMotor()
        }

        /** A motor that keeps an angular velocity. */
        fun fromVelocity(velocity: Vec3, maxTorque: Fix128): RotationMotor {
            val result = Call.start().put(velocity).put(maxTorque).ask(::detentRotationMotorFromVelocity)
            return result.getRotationMotor()
        }

        /** A motor that pulls toward a rotation, the shorter way. */
        fun fromRotation(rotation: Quat, spring: Spring, maxTorque: Fix128): RotationMotor {
            val result = Call.start().put(rotation).put(spring).put(maxTorque).ask(::detentRotationMotorFromRotation)
            return result.getRotationMotor()
        }
    }
}

internal fun Call.put(value: RotationMotor): Call {
    put(value.mode)
    putZeros(4)
    put(value.torque)
    put(value.velocity)
    put(value.rotation)
    put(value.spring)
    put(value.maxTorque)
    return this
}

internal fun Results.getRotationMotor(): RotationMotor = getStruct(224) { start ->
    RotationMotor(
        mode = at(start + 0).getMotorMode(),
        torque = at(start + 8).getVec3(),
        velocity = at(start + 56).getVec3(),
        rotation = at(start + 104).getQuat(),
        spring = at(start + 168).getSpring(),
        maxTorque = at(start + 208).getFix128(),
    )
}
