// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a session has done so far. */
data class SessionStatistics(
    /** Packets that it gave the game to send. */
    val packetsSent: Long,
    /** Their bytes. */
    val bytesSent: Long,
    /** Packets that it was given, sound or not. */
    val packetsReceived: Long,
    /** Of those, the ones that were damaged or made no sense. */
    val malformedPackets: Long,
    /** The ones larger than 1,200 bytes. */
    val oversizedPackets: Long,
    /**
     * The ones of another program, protocol version or match, for another peer, or not from the peer that they name.
     */
    val foreignPackets: Long,
    /** The ones from or for a session that is not in the match. A few are normal when a peer comes or goes. */
    val stalePackets: Long,
    /** The greetings that it refused, from peers that disagree with it. */
    val refusals: Long,
    /** How often a guess was wrong. */
    val rollbacks: Long,
    /** The ticks that those simulated again. */
    val repeatedTicks: Long,
    /** The updates in which it had to wait for inputs. */
    val waits: Long,
)

internal fun Call.put(value: SessionStatistics): Call {
    put(value.packetsSent)
    put(value.bytesSent)
    put(value.packetsReceived)
    put(value.malformedPackets)
    put(value.oversizedPackets)
    put(value.foreignPackets)
    put(value.stalePackets)
    put(value.refusals)
    put(value.rollbacks)
    put(value.repeatedTicks)
    put(value.waits)
    return this
}

internal fun Results.getSessionStatistics(): SessionStatistics = SessionStatistics(
    packetsSent = getLong(),
    bytesSent = getLong(),
    packetsReceived = getLong(),
    malformedPackets = getLong(),
    oversizedPackets = getLong(),
    foreignPackets = getLong(),
    stalePackets = getLong(),
    refusals = getLong(),
    rollbacks = getLong(),
    repeatedTicks = getLong(),
    waits = getLong(),
)
