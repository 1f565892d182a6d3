// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentJointClearLimits
import uniffi.detent.detentJointGetDef
import uniffi.detent.detentJointGetMotor
import uniffi.detent.detentJointGetRotationMotor
import uniffi.detent.detentJointGetState
import uniffi.detent.detentJointGetUserData
import uniffi.detent.detentJointIsValid
import uniffi.detent.detentJointRemove
import uniffi.detent.detentJointSetDef
import uniffi.detent.detentJointSetLimits
import uniffi.detent.detentJointSetMotor
import uniffi.detent.detentJointSetRotationMotor
import uniffi.detent.detentJointSetTarget

/**
 * A joint within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Joint(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: JointHandle,
) {
    /** Whether the joint exists in its world: it was created, and has not been removed. A broken one counts. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentJointIsValid)
            return result.getBoolean()
        }

    /** A joint's position, its speed, and the force that it carried in the last step. */
    val state: JointState
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentJointGetState)
            return result.getJointState()
        }

    /**
     * A joint's `motor`.
     *
     * When it is set: Changes a joint's `motor`.
     */
    var motor: Motor
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentJointGetMotor)
            return result.getMotor()
        }
        set(motor) {
            Call.start().put(world).put(handle).put(motor).send(::detentJointSetMotor)
        }

    /**
     * A joint's `rotationMotor`.
     *
     * When it is set: Changes a joint's `rotationMotor`.
     */
    var rotationMotor: RotationMotor
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentJointGetRotationMotor)
            return result.getRotationMotor()
        }
        set(rotationMotor) {
            Call.start().put(world).put(handle).put(rotationMotor).send(::detentJointSetRotationMotor)
        }

    /** A joint's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentJointGetUserData)
            return result.getLong()
        }

    /** Removes a joint. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentJointRemove)
    }

    /** All of a joint as it is now. Change fields and pass it to `Joint.setDef`. */
    fun getDef(): JointDef {
        val result = Call.start().put(world).put(handle).ask(::detentJointGetDef)
        return result.getJointDef()
    }

    /** Changes anything about a joint, even its type or its bodies. */
    fun setDef(def: JointDef) {
        Call.start().put(world).put(handle).put(def).send(::detentJointSetDef)
    }

    /** Gives a joint `limits`, or changes them. */
    fun setLimits(limits: JointLimits) {
        Call.start().put(world).put(handle).put(limits).send(::detentJointSetLimits)
    }

    /** Takes a joint's `limits` away. */
    fun clearLimits() {
        Call.start().put(world).put(handle).send(::detentJointClearLimits)
    }

    /** Moves a mouse joint's first anchor to a point of the world. */
    fun setTarget(point: Vec3) {
        Call.start().put(world).put(handle).put(point).send(::detentJointSetTarget)
    }
}

/** What names a [Joint] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class JointHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: JointHandle = JointHandle(0)
    }
}

internal fun Joint.handleIn(expected: World): JointHandle =
    if (world === expected) handle else throw ofAnotherWorld("joint")

internal fun Call.put(value: JointHandle): Call = put(value.bits)

internal fun Results.getJointHandle(): JointHandle = JointHandle(getLong())
