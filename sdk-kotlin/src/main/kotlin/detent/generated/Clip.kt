// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentClipGetDef
import uniffi.detent.detentClipGetKeyframes
import uniffi.detent.detentClipGetUserData
import uniffi.detent.detentClipIsValid
import uniffi.detent.detentClipRemove
import uniffi.detent.detentClipSample

/**
 * A clip of animation within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Clip(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: ClipHandle,
) {
    /** Whether the clip exists in its world: it was created, and has not been removed. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentClipIsValid)
            return result.getBoolean()
        }

    /** A clip's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentClipGetUserData)
            return result.getLong()
        }

    /** Removes a clip. The layers that play it become empty. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentClipRemove)
    }

    /** All of a clip but its keyframes. */
    fun getDef(): ClipDef {
        val result = Call.start().put(world).put(handle).ask(::detentClipGetDef)
        return result.getClipDef()
    }

    /** A clip's keyframes, in order of bone and then of time. */
    fun getKeyframes(): List<Keyframe> {
        val result = Call.start().put(world).put(handle).ask(::detentClipGetKeyframes)
        return result.getAll { result.getKeyframe() }
    }

    /** A pose in `PoseSpace.LOCAL`, with the bones that a clip moves as it has them at a time in s. */
    fun sample(time: Fix128, pose: List<Pose>): List<Pose> {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(time)
            .putList(pose) { call, element -> call.put(element) }
            .ask(::detentClipSample)
        return result.getAll { result.getPose() }
    }
}

/** What names a [Clip] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class ClipHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: ClipHandle = ClipHandle(0)
    }
}

internal fun Clip.handleIn(expected: World): ClipHandle =
    if (world === expected) handle else throw ofAnotherWorld("clip")

internal fun Call.put(value: ClipHandle): Call = put(value.bits)

internal fun Results.getClipHandle(): ClipHandle = ClipHandle(getLong())
