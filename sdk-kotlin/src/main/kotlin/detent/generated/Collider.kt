// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentColliderCopyShape
import uniffi.detent.detentColliderGetBody
import uniffi.detent.detentColliderGetClosestPoints
import uniffi.detent.detentColliderGetClosestPointsToShape
import uniffi.detent.detentColliderGetDef
import uniffi.detent.detentColliderGetTimeOfImpact
import uniffi.detent.detentColliderGetTriggerOverlaps
import uniffi.detent.detentColliderGetUserData
import uniffi.detent.detentColliderIsIgnoring
import uniffi.detent.detentColliderIsValid
import uniffi.detent.detentColliderReadContactSensor
import uniffi.detent.detentColliderRemove
import uniffi.detent.detentColliderSetDef
import uniffi.detent.detentColliderSetIgnoring
import uniffi.detent.detentColliderSetShape

/**
 * A collider, which is a shape fixed to a body, within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Collider(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: ColliderHandle,
) {
    /** Whether the collider exists in its world: it was created, and has not been removed. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentColliderIsValid)
            return result.getBoolean()
        }

    /** The body that a collider is fixed to. */
    val body: Body
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentColliderGetBody)
            return Body(world, result.getBodyHandle())
        }

    /** A collider's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentColliderGetUserData)
            return result.getLong()
        }

    /** Removes a collider from its body. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentColliderRemove)
    }

    /** All of a collider but its shape. Change fields and pass it to `Collider.setDef`. */
    fun getDef(): ColliderDef {
        val result = Call.start().put(world).put(handle).ask(::detentColliderGetDef)
        return result.getColliderDef()
    }

    /** Changes anything about a collider but its shape. */
    fun setDef(def: ColliderDef) {
        Call.start().put(world).put(handle).put(def).send(::detentColliderSetDef)
    }

    /** Creates a copy of a collider's shape. */
    fun copyShape(): Shape {
        val result = Call.start().put(world).put(handle).ask(::detentColliderCopyShape)
        return Shape(result.getResourceHandle())
    }

    /** Gives a collider a copy of another shape. */
    fun setShape(shape: Shape) {
        Call.start().put(world).put(handle).put(shape).send(::detentColliderSetShape)
    }

    /** Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed. */
    fun setIgnoring(other: Collider, ignoring: Boolean) {
        Call.start()
            .put(world)
            .put(handle)
            .put(other.handleIn(world))
            .put(ignoring)
            .send(::detentColliderSetIgnoring)
    }

    /** Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed. */
    @JvmName("setIgnoringByHandle")
    fun setIgnoring(other: ColliderHandle, ignoring: Boolean) {
        Call.start().put(world).put(handle).put(other).put(ignoring).send(::detentColliderSetIgnoring)
    }

    /** Whether two colliders have been set to ignore each other. */
    fun isIgnoring(other: Collider): Boolean {
        val result = Call.start().put(world).put(handle).put(other.handleIn(world)).ask(::detentColliderIsIgnoring)
        return result.getBoolean()
    }

    /** Whether two colliders have been set to ignore each other. */
    @JvmName("isIgnoringByHandle")
    fun isIgnoring(other: ColliderHandle): Boolean {
        val result = Call.start().put(world).put(handle).put(other).ask(::detentColliderIsIgnoring)
        return result.getBoolean()
    }

    /** The colliders that were in a trigger after the last step and still exist, in order. */
    fun getTriggerOverlaps(): List<Collider> {
        val result = Call.start().put(world).put(handle).ask(::detentColliderGetTriggerOverlaps)
        return result.getAll { Collider(world, result.getColliderHandle()) }
    }

    /** Where two colliders are nearest to each other, whatever their layers. */
    fun getClosestPoints(second: Collider): ClosestPoints {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(second.handleIn(world))
            .ask(::detentColliderGetClosestPoints)
        return result.getClosestPoints()
    }

    /** Where two colliders are nearest to each other, whatever their layers. */
    @JvmName("getClosestPointsByHandle")
    fun getClosestPoints(second: ColliderHandle): ClosestPoints {
        val result = Call.start().put(world).put(handle).put(second).ask(::detentColliderGetClosestPoints)
        return result.getClosestPoints()
    }

    /** Where a collider and a shape are nearest to each other. The collider is the first of the two. */
    fun getClosestPointsToShape(shape: Shape, pose: Pose): ClosestPoints {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(shape)
            .put(pose)
            .ask(::detentColliderGetClosestPointsToShape)
        return result.getClosestPoints()
    }

    /** When two colliders first touch within `maxTime` seconds, if they do while their bodies keep their velocities. */
    fun getTimeOfImpact(second: Collider, maxTime: Fix128): Impact? {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(second.handleIn(world))
            .put(maxTime)
            .ask(::detentColliderGetTimeOfImpact)
        return if (result.buffer.hasRemaining()) result.getImpact() else null
    }

    /** When two colliders first touch within `maxTime` seconds, if they do while their bodies keep their velocities. */
    @JvmName("getTimeOfImpactByHandle")
    fun getTimeOfImpact(second: ColliderHandle, maxTime: Fix128): Impact? {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(second)
            .put(maxTime)
            .ask(::detentColliderGetTimeOfImpact)
        return if (result.buffer.hasRemaining()) result.getImpact() else null
    }

    /** What touched one collider, such as a foot, in the last step or when its body fell asleep. */
    fun readContactSensor(): ContactReading {
        val result = Call.start().put(world).put(handle).ask(::detentColliderReadContactSensor)
        return result.getContactReading()
    }
}

/** What names a [Collider] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class ColliderHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: ColliderHandle = ColliderHandle(0)
    }
}

internal fun Collider.handleIn(expected: World): ColliderHandle =
    if (world === expected) handle else throw ofAnotherWorld("collider")

internal fun Call.put(value: ColliderHandle): Call = put(value.bits)

internal fun Results.getColliderHandle(): ColliderHandle = ColliderHandle(getLong())
