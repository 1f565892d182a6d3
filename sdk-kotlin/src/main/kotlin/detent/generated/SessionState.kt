// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How far a session has come. */
@JvmInline
value class SessionState(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "SessionState($value)"

    companion object {
        /** It is looking for the other peers. */
        val CONNECTING: SessionState = SessionState(0)

        /** The match is under way, and this peer is downloading its state or catching up with it. */
        val JOINING: SessionState = SessionState(1)

        /** It is playing or spectating. */
        val RUNNING: SessionState = SessionState(2)

        /** It is over for this peer. To rejoin, create a new session. */
        val ENDED: SessionState = SessionState(3)

        private val NAMES = mapOf(
            CONNECTING.value to "CONNECTING",
            JOINING.value to "JOINING",
            RUNNING.value to "RUNNING",
            ENDED.value to "ENDED",
        )
    }
}

internal fun Call.put(value: SessionState): Call = put(value.value)

internal fun Results.getSessionState(): SessionState = SessionState(getInt())
