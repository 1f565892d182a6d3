// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentFieldAllowAllBodies
import uniffi.detent.detentFieldGetBodies
import uniffi.detent.detentFieldGetDef
import uniffi.detent.detentFieldGetUserData
import uniffi.detent.detentFieldIsLimitedToBodies
import uniffi.detent.detentFieldIsValid
import uniffi.detent.detentFieldLimitToBodies
import uniffi.detent.detentFieldRemove
import uniffi.detent.detentFieldSetDef

/**
 * A force field within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Field(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: FieldHandle,
) {
    /** Whether the force field exists in its world: it was created, and has neither been removed nor exploded. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentFieldIsValid)
            return result.getBoolean()
        }

    /** Whether a force field acts only on a list of bodies. */
    val isLimitedToBodies: Boolean
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentFieldIsLimitedToBodies)
            return result.getBoolean()
        }

    /** A force field's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentFieldGetUserData)
            return result.getLong()
        }

    /** Removes a force field, and wakes the bodies that it reached. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentFieldRemove)
    }

    /** All of a force field but its list of bodies. Change fields and pass it to `Field.setDef`. */
    fun getDef(): FieldDef {
        val result = Call.start().put(world).put(handle).ask(::detentFieldGetDef)
        return result.getFieldDef()
    }

    /**
     * Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
     * bodies that the field reached before or reaches now.
     */
    fun setDef(def: FieldDef) {
        Call.start().put(world).put(handle).put(def).send(::detentFieldSetDef)
    }

    /** The bodies that a force field is limited to. It is also empty for one without a list. */
    fun getBodies(): List<Body> {
        val result = Call.start().put(world).put(handle).ask(::detentFieldGetBodies)
        return result.getAll { Body(world, result.getBodyHandle()) }
    }

    /** Makes a force field act on no other bodies than these. Stale handles are ignored. */
    fun limitToBodies(bodies: List<Body>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(bodies) { call, element -> call.put(element.handleIn(world)) }
            .send(::detentFieldLimitToBodies)
    }

    /** Makes a force field act on no other bodies than these. Stale handles are ignored. */
    @JvmName("limitToBodiesByHandle")
    fun limitToBodies(bodies: List<BodyHandle>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(bodies) { call, element -> call.put(element) }
            .send(::detentFieldLimitToBodies)
    }

    /** Drops a force field's list of bodies, so that only its region and its mask limit it. */
    fun allowAllBodies() {
        Call.start().put(world).put(handle).send(::detentFieldAllowAllBodies)
    }
}

/** What names a [Field] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class FieldHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: FieldHandle = FieldHandle(0)
    }
}

internal fun Field.handleIn(expected: World): FieldHandle =
    if (world === expected) handle else throw ofAnotherWorld("field")

internal fun Call.put(value: FieldHandle): Call = put(value.bits)

internal fun Results.getFieldHandle(): FieldHandle = FieldHandle(getLong())
