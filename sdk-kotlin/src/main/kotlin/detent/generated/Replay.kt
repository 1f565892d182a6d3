// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentReplayCreate
import uniffi.detent.detentReplayDestroy
import uniffi.detent.detentReplayGetChecksumAt
import uniffi.detent.detentReplayGetDrawPoses
import uniffi.detent.detentReplayGetEffects
import uniffi.detent.detentReplayGetInfo
import uniffi.detent.detentReplayGetSnapshotTicks
import uniffi.detent.detentReplayGetStints
import uniffi.detent.detentReplayIsValid
import uniffi.detent.detentReplayNextTick
import uniffi.detent.detentReplayOpen
import uniffi.detent.detentReplayPlayTo
import uniffi.detent.detentReplayReadTick
import uniffi.detent.detentReplaySeek
import uniffi.detent.detentReplaySetEffectEventTypes
import uniffi.detent.detentReplayUpdate

/**
 * A recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each.
 *
 * When it is closed: Destroys a replay.
 */
class Replay internal constructor(handle: ResourceHandle) : Resource(handle, ::detentReplayDestroy) {
    /** Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick. */
    constructor(bytes: ByteArray) : this(create(bytes))

    /** Whether the replay exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentReplayIsValid)
            return result.getBoolean()
        }

    /** What a replay holds. */
    val info: ReplayInfo
        get() {
            val result = Call.start().put(this).ask(::detentReplayGetInfo)
            return result.getReplayInfo()
        }

    /** Where to draw every dynamic and kinematic body at the time that `Replay.update` has reached. */
    fun getDrawPoses(world: World): List<DrawPose> {
        val result = Call.start().put(this).put(world).ask(::detentReplayGetDrawPoses)
        return result.getAll { result.getDrawPose() }
    }

    /** Who played when, in the order in which they came. */
    fun getStints(): List<Stint> {
        val result = Call.start().put(this).ask(::detentReplayGetStints)
        return result.getAll { result.getStint() }
    }

    /** The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id. */
    fun getSnapshotTicks(): List<Long> {
        val result = Call.start().put(this).ask(::detentReplayGetSnapshotTicks)
        return result.getAll { result.getLong() }
    }

    /** The checksum that the world had at a tick, from the first to the last. */
    fun getChecksumAt(tick: Long): Long {
        val result = Call.start().put(this).put(tick).ask(::detentReplayGetChecksumAt)
        return result.getLong()
    }

    /** Fills `tick` with the inputs of the step from the tick `number` to the next, without playing it. */
    fun readTick(number: Long, tick: Tick) {
        Call.start().put(this).put(number).put(tick).send(::detentReplayReadTick)
    }

    /**
     * Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already,
     * and `Replay.nextTick` then hands out the ticks between as repeats.
     */
    fun seek(world: World, tick: Long) {
        Call.start().put(this).put(world).put(tick).send(::detentReplaySeek)
    }

    /** Has `Replay.nextTick` hand out every tick up to this one. From the first to the last, that verifies it. */
    fun playTo(tick: Long) {
        Call.start().put(this).put(tick).send(::detentReplayPlayTo)
    }

    /** Plays on by some seconds. Scale them for slow or fast motion. */
    fun update(seconds: Double) {
        Call.start().put(this).put(seconds).send(::detentReplayUpdate)
    }

    /**
     * Fills `tick` with the next to simulate, and tells whether there is one. It first checks the world against the
     * recording, and fails with `Status.DESYNC` if they differ. After that, seek to go on.
     */
    fun nextTick(world: World, tick: Tick): Boolean {
        val result = Call.start().put(this).put(world).put(tick).ask(::detentReplayNextTick)
        return result.getBoolean()
    }

    /**
     * The effects of the ticks played since the last `Replay.update` or `Replay.playTo`, each predicted and confirmed.
     * The ticks that lead up to a seek's goal give none, and nor do those more than `maxReplayEffectTicks` before any
     * other goal.
     */
    fun getEffects(): List<Effect> {
        val result = Call.start().put(this).ask(::detentReplayGetEffects)
        return result.getAll { result.getEffect() }
    }

    /** Chooses which of the engine's events become effects. By default all do but `EventType.CONTACT_PERSIST`. */
    fun setEffectEventTypes(eventTypes: List<EventType>) {
        Call.start()
            .put(this)
            .putList(eventTypes) { call, element -> call.put(element) }
            .send(::detentReplaySetEffectEventTypes)
    }

    companion object {
        private fun create(bytes: ByteArray): ResourceHandle {
            val result = Call.start().put(bytes).ask(::detentReplayCreate)
            return result.getResourceHandle()
        }

        /** Reads a replay's file, and opens it. */
        fun open(path: String): Replay {
            val result = Call.start().putText(path, "path").ask(::detentReplayOpen)
            return Replay(result.getResourceHandle())
        }
    }
}
