// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentUdpTransportCreate
import uniffi.detent.detentUdpTransportDestroy
import uniffi.detent.detentUdpTransportGetLastSendError
import uniffi.detent.detentUdpTransportGetLocalAddress
import uniffi.detent.detentUdpTransportIsValid
import uniffi.detent.detentUdpTransportReceive
import uniffi.detent.detentUdpTransportSend
import uniffi.detent.detentUdpTransportSetConditions
import uniffi.detent.detentUdpTransportSetPeerAddress

/**
 * A UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse NATs.
 *
 * When it is closed: Closes the socket, and destroys the transport.
 */
class UdpTransport internal constructor(handle: ResourceHandle) : Resource(handle, ::detentUdpTransportDestroy) {
    /** Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one. */
    constructor(address: String) : this(create(address))

    /** Whether the transport exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentUdpTransportIsValid)
            return result.getBoolean()
        }

    /** The address that a transport listens at. */
    val localAddress: String
        get() {
            val result = Call.start().put(this).ask(::detentUdpTransportGetLocalAddress)
            return result.getString()
        }

    /**
     * Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone
     * denies the game its network.
     */
    val lastSendError: String
        get() {
            val result = Call.start().put(this).ask(::detentUdpTransportGetLastSendError)
            return result.getString()
        }

    /**
     * Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
     *
     * A peer without an address, such as a spectator, is answered wherever it connects from.
     */
    fun setPeerAddress(peer: Int, address: String) {
        Call.start()
            .put(this)
            .putCount(peer, "peer")
            .putText(address, "address")
            .send(::detentUdpTransportSetPeerAddress)
    }

    /** Makes what a transport sends suffer a bad link too, for testing. */
    fun setConditions(conditions: LinkConditions) {
        Call.start().put(this).put(conditions).send(::detentUdpTransportSetConditions)
    }

    /** Gives a session the packets that have come. It never blocks. */
    fun receive(session: Session) {
        Call.start().put(this).put(session).send(::detentUdpTransportReceive)
    }

    /** Sends a session's packets. One that cannot be sent is lost, as it could be on the way. */
    fun send(session: Session) {
        Call.start().put(this).put(session).send(::detentUdpTransportSend)
    }

    companion object {
        private fun create(address: String): ResourceHandle {
            val result = Call.start().putText(address, "address").ask(::detentUdpTransportCreate)
            return result.getResourceHandle()
        }
    }
}
