// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentPacketCreate
import uniffi.detent.detentPacketDestroy
import uniffi.detent.detentPacketGetBytes
import uniffi.detent.detentPacketGetPeer
import uniffi.detent.detentPacketIsValid

/**
 * Names bytes for the game to send to a peer. Create one, and have `Session.pollPacket` fill it again and again. The
 * bytes may be lost, repeated or reordered on the way. Authentication and encryption are the transport's job.
 *
 * When it is closed: Destroys a packet.
 */
class Packet internal constructor(handle: ResourceHandle) : Resource(handle, ::detentPacketDestroy) {
    /** Creates an empty packet, to be filled. */
    constructor() : this(create())

    /** Whether the packet exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentPacketIsValid)
            return result.getBoolean()
        }

    /** The peer to send a packet to. */
    val peer: Int
        get() {
            val result = Call.start().put(this).ask(::detentPacketGetPeer)
            return result.getInt()
        }

    /** A packet's bytes: at most 1,200. */
    fun getBytes(): ByteArray {
        val result = Call.start().put(this).ask(::detentPacketGetBytes)
        return result.getBytes()
    }

    companion object {
        private fun create(): ResourceHandle {
            val result = Call.start().ask(::detentPacketCreate)
            return result.getResourceHandle()
        }
    }
}
