// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSessionCreate
import uniffi.detent.detentSessionDescribeDesync
import uniffi.detent.detentSessionDestroy
import uniffi.detent.detentSessionGetChecksumAt
import uniffi.detent.detentSessionGetConfirmedGameData
import uniffi.detent.detentSessionGetConfirmedTick
import uniffi.detent.detentSessionGetDownloadProgress
import uniffi.detent.detentSessionGetDrawPoses
import uniffi.detent.detentSessionGetEffects
import uniffi.detent.detentSessionGetEndMessage
import uniffi.detent.detentSessionGetEndReason
import uniffi.detent.detentSessionGetPlayer
import uniffi.detent.detentSessionGetPlayerCount
import uniffi.detent.detentSessionGetRecording
import uniffi.detent.detentSessionGetSettings
import uniffi.detent.detentSessionGetState
import uniffi.detent.detentSessionGetStatistics
import uniffi.detent.detentSessionGetTickFraction
import uniffi.detent.detentSessionIsDesynced
import uniffi.detent.detentSessionIsRecording
import uniffi.detent.detentSessionIsValid
import uniffi.detent.detentSessionIsWaiting
import uniffi.detent.detentSessionLeave
import uniffi.detent.detentSessionNextTick
import uniffi.detent.detentSessionPollPacket
import uniffi.detent.detentSessionPushPacket
import uniffi.detent.detentSessionSaveDesyncSnapshot
import uniffi.detent.detentSessionSaveRepeatedSnapshot
import uniffi.detent.detentSessionSetEffectEventTypes
import uniffi.detent.detentSessionSetInput
import uniffi.detent.detentSessionSetInputDelay
import uniffi.detent.detentSessionSetStandardInput
import uniffi.detent.detentSessionStartRecordingInMemory
import uniffi.detent.detentSessionStartRecordingToFile
import uniffi.detent.detentSessionStopRecording
import uniffi.detent.detentSessionUpdate

/**
 * Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it packets,
 * time and inputs, and takes packets and ticks from it.
 *
 * When it is closed: Destroys a session, and finishes its recording. Unless it has left, the others wait for their
 * timeout.
 */
class Session internal constructor(handle: ResourceHandle) : Resource(handle, ::detentSessionDestroy) {
    /**
     * Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first, a
     * late one too. From then on, change the world only while simulating a tick.
     *
     * A peer is a machine, and the game gives each a number below 64. `playerPeers` has, for each of up to 8 players,
     * the peer that they play on. Several may share one. If all are on this peer, the session is offline.
     */
    constructor(
        world: World,
        playerPeers: List<Int>,
        settings: SessionSettings = SessionSettings(),
    ) : this(create(world, playerPeers, settings))

    /** Whether the session exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSessionIsValid)
            return result.getBoolean()
        }

    /** How far a session has come. */
    val state: SessionState
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetState)
            return result.getSessionState()
        }

    /** Why a session ended. */
    val endReason: EndReason
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetEndReason)
            return result.getEndReason()
        }

    /** Why a session ended, for people, with the peer and the values where it has them. It is empty until then. */
    val endMessage: String
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetEndMessage)
            return result.getString()
        }

    /** The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar. */
    val downloadProgress: Double
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetDownloadProgress)
            return result.getDouble()
        }

    /** Whether the last update had to hold the game back for want of inputs. */
    val isWaiting: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSessionIsWaiting)
            return result.getBoolean()
        }

    /** The world's tick at the latest state that no guess went into. No rollback goes behind it. */
    val confirmedTick: Long
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetConfirmedTick)
            return result.getLong()
        }

    /** How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1. */
    val tickFraction: Double
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetTickFraction)
            return result.getDouble()
        }

    /** How many players the match has room for. */
    val playerCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetPlayerCount)
            return result.getInt()
        }

    /** What a session has done so far. */
    val statistics: SessionStatistics
        get() {
            val result = Call.start().put(this).ask(::detentSessionGetStatistics)
            return result.getSessionStatistics()
        }

    /** Whether a desync has been found. The session goes on after one, and leaves it to the game to stop. */
    val isDesynced: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSessionIsDesynced)
            return result.getBoolean()
        }

    /** Whether it is recording. That ends by itself if writing fails, and `Session.stopRecording` then says why. */
    val isRecording: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSessionIsRecording)
            return result.getBoolean()
        }

    /**
     * Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
     * spread over a few frames. Nothing of it reaches the world.
     */
    fun getDrawPoses(world: World): List<DrawPose> {
        val result = Call.start().put(this).put(world).ask(::detentSessionGetDrawPoses)
        return result.getAll { result.getDrawPose() }
    }

    /** The settings that a session has now. */
    fun getSettings(): SessionSettings {
        val result = Call.start().put(this).ask(::detentSessionGetSettings)
        return result.getSessionSettings()
    }

    /** Sets a local player's input, of `inputSize` bytes. It holds until the next is set, and starts as zeros. */
    fun setInput(player: Int, input: ByteArray) {
        Call.start().put(this).putCount(player, "player").put(input).send(::detentSessionSetInput)
    }

    /** Sets a local player's input, in a game that uses `StandardInput`. */
    fun setStandardInput(player: Int, input: StandardInput) {
        Call.start().put(this).putCount(player, "player").put(input).send(::detentSessionSetStandardInput)
    }

    /** Changes the input delay. A longer one repeats an input, and a shorter one skips some. */
    fun setInputDelay(ticks: Int) {
        Call.start().put(this).putCount(ticks, "ticks").send(::detentSessionSetInputDelay)
    }

    /**
     * Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that fall
     * due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the next
     * frame.
     */
    fun update(seconds: Double): Int {
        val result = Call.start().put(this).put(seconds).ask(::detentSessionUpdate)
        return result.getInt()
    }

    /**
     * Fills `tick` with the next to simulate, and tells whether there is one. Call it after each `Session.update` until
     * there is none, and step the world once for each.
     *
     * It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
     */
    fun nextTick(world: World, tick: Tick): Boolean {
        val result = Call.start().put(this).put(world).put(tick).ask(::detentSessionNextTick)
        return result.getBoolean()
    }

    /**
     * Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying
     * it.
     */
    fun leave() {
        Call.start().put(this).send(::detentSessionLeave)
    }

    /** The game's own bytes on the world at the confirmed tick: a score that no rollback takes back. */
    fun getConfirmedGameData(): ByteArray {
        val result = Call.start().put(this).ask(::detentSessionGetConfirmedGameData)
        return result.getBytes()
    }

    /** The checksum of one of the last 16,384 confirmed ticks. For any other it fails with `Status.NOT_FOUND`. */
    fun getChecksumAt(tick: Long): Long {
        val result = Call.start().put(this).put(tick).ask(::detentSessionGetChecksumAt)
        return result.getLong()
    }

    /** A player's state, ping and clock. A spectator has a ping only to the peer that it follows. */
    fun getPlayer(player: Int): PlayerInfo {
        val result = Call.start().put(this).putCount(player, "player").ask(::detentSessionGetPlayer)
        return result.getPlayerInfo()
    }

    /** The earliest desync so far. Without one it fails with `Status.NOT_FOUND`. */
    fun describeDesync(): Desync {
        val result = Call.start().put(this).ask(::detentSessionDescribeDesync)
        return result.getDesync()
    }

    /**
     * This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other
     * peer's.
     */
    fun saveDesyncSnapshot(): ByteArray {
        val result = Call.start().put(this).ask(::detentSessionSaveDesyncSnapshot)
        return result.getBytes()
    }

    /** After a sync test has found a desync, the state that the repeat gave. */
    fun saveRepeatedSnapshot(): ByteArray {
        val result = Call.start().put(this).ask(::detentSessionSaveRepeatedSnapshot)
        return result.getBytes()
    }

    /**
     * Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
     * confirmed, so the file survives a crash.
     */
    fun startRecordingToFile(path: String) {
        Call.start().put(this).putText(path, "path").send(::detentSessionStartRecordingToFile)
    }

    /** Records a replay into memory, for `Session.getRecording`. */
    fun startRecordingInMemory() {
        Call.start().put(this).send(::detentSessionStartRecordingInMemory)
    }

    /** Marks the replay as complete, or fails with the error that ended it early. */
    fun stopRecording() {
        Call.start().put(this).send(::detentSessionStopRecording)
    }

    /** What has been recorded into memory, until the next recording starts. */
    fun getRecording(): ByteArray {
        val result = Call.start().put(this).ask(::detentSessionGetRecording)
        return result.getBytes()
    }

    /**
     * The news of events since the last `Session.update`, for sounds and scores. Read it once a frame, after
     * `Session.nextTick` has given none.
     *
     * Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
     * confirmations are the same, and in the same order, on every peer.
     */
    fun getEffects(): List<Effect> {
        val result = Call.start().put(this).ask(::detentSessionGetEffects)
        return result.getAll { result.getEffect() }
    }

    /** Chooses which of the engine's events become effects. By default all do but `EventType.CONTACT_PERSIST`. */
    fun setEffectEventTypes(eventTypes: List<EventType>) {
        Call.start()
            .put(this)
            .putList(eventTypes) { call, element -> call.put(element) }
            .send(::detentSessionSetEffectEventTypes)
    }

    /**
     * Fills `packet` with the next to send, and tells whether there is one. Call it after each `Session.update` until
     * there is none.
     */
    fun pollPacket(packet: Packet): Boolean {
        val result = Call.start().put(this).put(packet).ask(::detentSessionPollPacket)
        return result.getBoolean()
    }

    /**
     * Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped
     * and counted. The session trusts the transport on who sent it.
     */
    fun pushPacket(peer: Int, bytes: ByteArray) {
        Call.start().put(this).putCount(peer, "peer").put(bytes).send(::detentSessionPushPacket)
    }

    /** Sets a local player's input to the bytes of a value, of which there must be `inputSize`. */
    fun <T> setInput(player: Int, codec: PackedCodec<T>, input: T): Unit = setInput(player, codec.pack(input, "input"))

    /** The world's game data at the confirmed tick as a value. No bytes read as zeros. */
    fun <T> getConfirmedGameData(codec: PackedCodec<T>): T = codec.unpack(getConfirmedGameData(), "gameData")

    companion object {
        private fun create(
            world: World,
            playerPeers: List<Int>,
            settings: SessionSettings = SessionSettings(),
        ): ResourceHandle {
            val result = Call.start()
                .put(world)
                .putList(playerPeers) { call, element -> call.putCount(element, "playerPeers") }
                .put(settings)
                .ask(::detentSessionCreate)
            return result.getResourceHandle()
        }
    }
}
