// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentCheckpointCopy
import uniffi.detent.detentCheckpointDestroy
import uniffi.detent.detentCheckpointGetChecksum
import uniffi.detent.detentCheckpointGetTick
import uniffi.detent.detentCheckpointIsValid

/**
 * A world's whole state at one moment, in memory. It can be restored any number of times, into any world, and outlives
 * the world that it came from.
 *
 * When it is closed: Destroys a checkpoint.
 */
class Checkpoint internal constructor(handle: ResourceHandle) : Resource(handle, ::detentCheckpointDestroy) {
    /** Whether the checkpoint exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentCheckpointIsValid)
            return result.getBoolean()
        }

    /** The tick at which a checkpoint was saved. */
    val tick: Long
        get() {
            val result = Call.start().put(this).ask(::detentCheckpointGetTick)
            return result.getLong()
        }

    /** The checksum that the world had when a checkpoint was saved. */
    val checksum: Long
        get() {
            val result = Call.start().put(this).ask(::detentCheckpointGetChecksum)
            return result.getLong()
        }

    /** Creates a copy of a checkpoint. */
    fun copy(): Checkpoint {
        val result = Call.start().put(this).ask(::detentCheckpointCopy)
        return Checkpoint(result.getResourceHandle())
    }
}
