// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSimulatedLinkCreate
import uniffi.detent.detentSimulatedLinkDestroy
import uniffi.detent.detentSimulatedLinkIsValid
import uniffi.detent.detentSimulatedLinkReceive
import uniffi.detent.detentSimulatedLinkSend
import uniffi.detent.detentSimulatedLinkSetConditions
import uniffi.detent.detentSimulatedLinkStall
import uniffi.detent.detentSimulatedLinkUpdate

/**
 * A bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it can
 * compute, and the same way each time.
 *
 * When it is closed: Destroys a link.
 */
class SimulatedLink internal constructor(handle: ResourceHandle) : Resource(handle, ::detentSimulatedLinkDestroy) {
    /** Creates a link between any peers. */
    constructor(conditions: LinkConditions = LinkConditions()) : this(create(conditions))

    /** Whether the link exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSimulatedLinkIsValid)
            return result.getBoolean()
        }

    /** Changes how a link treats packets from now on. */
    fun setConditions(conditions: LinkConditions) {
        Call.start().put(this).put(conditions).send(::detentSimulatedLinkSetConditions)
    }

    /** Loses all that a peer sends or is sent, for some seconds from now. */
    fun stall(peer: Int, seconds: Double) {
        Call.start().put(this).putCount(peer, "peer").put(seconds).send(::detentSimulatedLinkStall)
    }

    /** Lets some seconds pass. Call it once a frame, however many sessions there are. */
    fun update(seconds: Double) {
        Call.start().put(this).put(seconds).send(::detentSimulatedLinkUpdate)
    }

    /** Gives a session the packets that have reached its peer. */
    fun receive(session: Session) {
        Call.start().put(this).put(session).send(::detentSimulatedLinkReceive)
    }

    /** Takes a session's packets, and puts them on their way. */
    fun send(session: Session) {
        Call.start().put(this).put(session).send(::detentSimulatedLinkSend)
    }

    companion object {
        private fun create(conditions: LinkConditions = LinkConditions()): ResourceHandle {
            val result = Call.start().put(conditions).ask(::detentSimulatedLinkCreate)
            return result.getResourceHandle()
        }
    }
}
