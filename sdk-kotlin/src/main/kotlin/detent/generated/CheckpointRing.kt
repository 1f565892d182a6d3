// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentCheckpointRingContains
import uniffi.detent.detentCheckpointRingCreate
import uniffi.detent.detentCheckpointRingDestroy
import uniffi.detent.detentCheckpointRingForgetBefore
import uniffi.detent.detentCheckpointRingGetCapacity
import uniffi.detent.detentCheckpointRingGetTicks
import uniffi.detent.detentCheckpointRingIsValid
import uniffi.detent.detentCheckpointRingRestore
import uniffi.detent.detentCheckpointRingSave

/**
 * Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
 *
 * When it is closed: Destroys a ring.
 */
class CheckpointRing internal constructor(handle: ResourceHandle) : Resource(handle, ::detentCheckpointRingDestroy) {
    /** Creates an empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1. */
    constructor(capacity: Int) : this(create(capacity))

    /** Whether the ring exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentCheckpointRingIsValid)
            return result.getBoolean()
        }

    /** The most ticks that a ring keeps. */
    val capacity: Int
        get() {
            val result = Call.start().put(this).ask(::detentCheckpointRingGetCapacity)
            return result.getInt()
        }

    /**
     * Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so
     * is the oldest if the ring is full.
     */
    fun save(world: World) {
        Call.start().put(this).put(world).send(::detentCheckpointRingSave)
    }

    /** Returns a world to a kept tick, or fails with `Status.NOT_FOUND`. Every tick stays kept until the next save. */
    fun restore(world: World, tick: Long) {
        Call.start().put(this).put(world).put(tick).send(::detentCheckpointRingRestore)
    }

    /** Whether a tick is kept. */
    operator fun contains(tick: Long): Boolean {
        val result = Call.start().put(this).put(tick).ask(::detentCheckpointRingContains)
        return result.getBoolean()
    }

    /** The kept ticks, oldest first. */
    fun getTicks(): List<Long> {
        val result = Call.start().put(this).ask(::detentCheckpointRingGetTicks)
        return result.getAll { result.getLong() }
    }

    /** Forgets the ticks before this one, so that their memory is reused before the ring grows. */
    fun forgetBefore(tick: Long) {
        Call.start().put(this).put(tick).send(::detentCheckpointRingForgetBefore)
    }

    companion object {
        private fun create(capacity: Int): ResourceHandle {
            val result = Call.start().putCount(capacity, "capacity").ask(::detentCheckpointRingCreate)
            return result.getResourceHandle()
        }
    }
}
