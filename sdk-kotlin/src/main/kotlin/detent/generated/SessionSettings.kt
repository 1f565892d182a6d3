// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSessionSettingsDefault
import uniffi.detent.detentSessionSettingsOffline

/**
 * How a session is set up. All peers must agree on `inputSize`, `gameHash` and `matchId`; the rest is each one's own
 * choice.
 */
data class SessionSettings(
    /** The number of this peer. If no player is on it, it is a spectator. */
    val localPeer: Int = DEFAULTS.localPeer,
    /** The size of an input, in bytes. 8 by default, which is that of a `StandardInput`. */
    val inputSize: Int = DEFAULTS.inputSize,
    /** How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter. */
    val inputDelay: Int = DEFAULTS.inputDelay,
    /** How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep. */
    val maxPrediction: Int = DEFAULTS.maxPrediction,
    /** How many ticks a spectator keeps in hand against jitter. 12 by default. */
    val spectatorDelay: Int = DEFAULTS.spectatorDelay,
    /**
     * After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
     * offline. 0, the default, is off.
     */
    val syncTest: Int = DEFAULTS.syncTest,
    /** Ticks between the snapshots of a recording. 600 by default. */
    val snapshotInterval: Int = DEFAULTS.snapshotInterval,
    /** How fast a late joiner asks for its snapshot, in bytes a second. A million by default. */
    val downloadRate: Int = DEFAULTS.downloadRate,
    /** A bit for each peer that the match does not wait for, and which may join at any time. None by default. */
    val latePeers: Long = DEFAULTS.latePeers,
    /** A hash of the game's own, such as of its version and its assets. */
    val gameHash: Long = DEFAULTS.gameHash,
    /** Tells this match's packets from those of others. It is no secret and no password. */
    val matchId: Long = DEFAULTS.matchId,
    /** How long it looks for the others before it gives up, in s. 30 by default. */
    val connectTimeout: Double = DEFAULTS.connectTimeout,
    /** How long a peer may be silent before it shows as interrupted, in s. 0.5 by default. */
    val interruptTimeout: Double = DEFAULTS.interruptTimeout,
    /** How long a peer may be silent before the match goes on without it, in s. 5 by default. */
    val disconnectTimeout: Double = DEFAULTS.disconnectTimeout,
    /**
     * The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is off.
     */
    val correctionHalfLife: Double = DEFAULTS.correctionHalfLife,
    /** A correction or a teleport of more than this is drawn at once, in m. 3 by default. */
    val teleportDistance: Double = DEFAULTS.teleportDistance,
    /**
     * By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
     * cancellations.
     */
    val maxEffectShift: Int = DEFAULTS.maxEffectShift,
) {
    companion object {
        private val DEFAULTS: SessionSettings by lazy {
            val result = Call.start().ask(::detentSessionSettingsDefault)
            result.getSessionSettings()
        }

        /** The defaults without input delay, for players who are all on this machine. */
        val OFFLINE: SessionSettings by lazy {
            val result = Call.start().ask(::detentSessionSettingsOffline)
            result.getSessionSettings()
        }
    }
}

internal fun Call.put(value: SessionSettings): Call {
    put(112)
    put(value.localPeer)
    put(value.inputSize)
    put(value.inputDelay)
    put(value.maxPrediction)
    put(value.spectatorDelay)
    put(value.syncTest)
    put(value.snapshotInterval)
    put(value.downloadRate)
    putZeros(4)
    put(value.latePeers)
    put(value.gameHash)
    put(value.matchId)
    put(value.connectTimeout)
    put(value.interruptTimeout)
    put(value.disconnectTimeout)
    put(value.correctionHalfLife)
    put(value.teleportDistance)
    put(value.maxEffectShift)
    putZeros(4)
    return this
}

internal fun Results.getSessionSettings(): SessionSettings = getStruct(112) { start ->
    SessionSettings(
        localPeer = at(start + 4).getInt(),
        inputSize = at(start + 8).getInt(),
        inputDelay = at(start + 12).getInt(),
        maxPrediction = at(start + 16).getInt(),
        spectatorDelay = at(start + 20).getInt(),
        syncTest = at(start + 24).getInt(),
        snapshotInterval = at(start + 28).getInt(),
        downloadRate = at(start + 32).getInt(),
        latePeers = at(start + 40).getLong(),
        gameHash = at(start + 48).getLong(),
        matchId = at(start + 56).getLong(),
        connectTimeout = at(start + 64).getDouble(),
        interruptTimeout = at(start + 72).getDouble(),
        disconnectTimeout = at(start + 80).getDouble(),
        correctionHalfLife = at(start + 88).getDouble(),
        teleportDistance = at(start + 96).getDouble(),
        maxEffectShift = at(start + 104).getInt(),
    )
}
