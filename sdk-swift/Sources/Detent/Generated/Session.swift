// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it packets,
/// time and inputs, and takes packets and ticks from it.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Session: Sendable {
    let raw: DetentSession

    /// Takes ownership of a handle.
    init(raw: DetentSession) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a session, and finishes its recording. Unless it has left, the others wait for their timeout.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_session_destroy(raw)
    }

    /// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
    /// spread over a few frames. Nothing of it reaches the world.
    public func drawPoses(in world: World) throws -> [DrawPose] {
        var out: [DrawPose] = []
        try self.getDrawPoses(in: world, into: &out)
        return out
    }

    /// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
    /// spread over a few frames. Nothing of it reaches the world.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getDrawPoses(in world: World, into out: inout [DrawPose]) throws {
        let result = Native.fill(&out, as: DetentDrawPose.self) { out, outCapacity, outCount in
            detent_session_get_draw_poses(
                self.raw,
                world.raw,
                out,
                outCapacity,
                MemoryLayout<DetentDrawPose>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: (self, world))
    }

    /// Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first,
    /// a late one too. From then on, change the world only while simulating a tick.
    ///
    /// A peer is a machine, and the game gives each a number below 64. `playerPeers` has, for each of up to 8 players,
    /// the peer that they play on. Several may share one. If all are on this peer, the session is offline.
    public convenience init(
        world: World,
        playerPeers: some Collection<UInt32>,
        settings: SessionSettings = .default
    ) throws {
        try Library.checkABIVersion()
        var settings = settings.raw
        var out = DetentSession()
        let result = Native.lend(playerPeers, as: UInt32.self) { playerPeers in
            detent_session_create(world.raw, playerPeers.baseAddress, playerPeers.count, &settings, &out)
        }
        try Native.check(result, keeping: world)
        self.init(raw: out)
    }

    /// Whether the session exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_session_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// The settings that a session has now.
    public func settings() throws -> SessionSettings {
        var out = DetentSessionSettings()
        let result = detent_session_get_settings(self.raw, &out, MemoryLayout<DetentSessionSettings>.stride)
        try Native.check(result, keeping: self)
        return SessionSettings(raw: out)
    }

    /// Sets a local player's input, of `inputSize` bytes. It holds until the next is set, and starts as zeros.
    public func setInput(player: UInt32, bytes input: some Collection<UInt8>) throws {
        let result = Native.lend(input, as: UInt8.self) { input in
            detent_session_set_input(self.raw, player, input.baseAddress, input.count)
        }
        try Native.check(result, keeping: self)
    }

    /// Sets a local player's input, in a game that uses `StandardInput`.
    public func setStandardInput(player: UInt32, to input: StandardInput) throws {
        var input = input.raw
        let result = detent_session_set_standard_input(self.raw, player, &input)
        try Native.check(result, keeping: self)
    }

    /// Changes the input delay. A longer one repeats an input, and a shorter one skips some.
    public func setInputDelay(ticks: UInt32) throws {
        let result = detent_session_set_input_delay(self.raw, ticks)
        try Native.check(result, keeping: self)
    }

    /// Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that
    /// fall due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the
    /// next frame.
    @discardableResult
    public func update(seconds: Double) throws -> UInt32 {
        var out = UInt32()
        let result = detent_session_update(self.raw, seconds, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// Fills `tick` with the next to simulate, and tells whether there is one. Call it after each
    /// `Session.update(seconds:)` until there is none, and step the world once for each.
    ///
    /// It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
    public func nextTick(for world: World, into tick: Tick) throws -> Bool {
        var out = DetentBool()
        let result = detent_session_next_tick(self.raw, world.raw, tick.raw, &out)
        try Native.check(result, keeping: (self, world, tick))
        return out != 0
    }

    /// Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying
    /// it.
    public func leave() throws {
        let result = detent_session_leave(self.raw)
        try Native.check(result, keeping: self)
    }

    /// How far a session has come.
    public var state: SessionState {
        get throws {
            var out = DetentSessionState()
            let result = detent_session_get_state(self.raw, &out)
            try Native.check(result, keeping: self)
            return SessionState(rawValue: out)
        }
    }

    /// Why a session ended.
    public var endReason: EndReason {
        get throws {
            var out = DetentEndReason()
            let result = detent_session_get_end_reason(self.raw, &out)
            try Native.check(result, keeping: self)
            return EndReason(rawValue: out)
        }
    }

    /// Why a session ended, for people, with the peer and the values where it has them. It is empty until then.
    public var endMessage: String {
        get throws {
            var out = Native.textBuffer()
            let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
                detent_session_get_end_message(self.raw, out, outCapacity, outCount)
            }
            try Native.check(result, keeping: self)
            return Native.string(from: out)
        }
    }

    /// The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
    public var downloadProgress: Double {
        get throws {
            var out = Double()
            let result = detent_session_get_download_progress(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Whether the last update had to hold the game back for want of inputs.
    public var isWaiting: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_session_is_waiting(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// The world's tick at the latest state that no guess went into. No rollback goes behind it.
    public var confirmedTick: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_session_get_confirmed_tick(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
    public func confirmedGameData() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getConfirmedGameData(into: &out)
        return out
    }

    /// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getConfirmedGameData(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_session_get_confirmed_game_data(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The checksum of one of the last 16,384 confirmed ticks. For any other it fails with `Status.notFound`.
    public func checksum(at tick: UInt64) throws -> UInt64 {
        var out = UInt64()
        let result = detent_session_get_checksum_at(self.raw, tick, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
    public var tickFraction: Double {
        get throws {
            var out = Double()
            let result = detent_session_get_tick_fraction(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// How many players the match has room for.
    public var playerCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_session_get_player_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
    public func player(_ player: UInt32) throws -> PlayerInfo {
        var out = DetentPlayerInfo()
        let result = detent_session_get_player(self.raw, player, &out, MemoryLayout<DetentPlayerInfo>.stride)
        try Native.check(result, keeping: self)
        return PlayerInfo(raw: out)
    }

    /// What a session has done so far.
    public var statistics: SessionStatistics {
        get throws {
            var out = DetentSessionStatistics()
            let result = detent_session_get_statistics(self.raw, &out, MemoryLayout<DetentSessionStatistics>.stride)
            try Native.check(result, keeping: self)
            return SessionStatistics(raw: out)
        }
    }

    /// Whether a desync has been found. The session goes on after one, and leaves it to the game to stop.
    public var isDesynced: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_session_is_desynced(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// The earliest desync so far. Without one it fails with `Status.notFound`.
    public func describeDesync() throws -> Desync {
        var out = DetentDesync()
        let result = detent_session_describe_desync(self.raw, &out, MemoryLayout<DetentDesync>.stride)
        try Native.check(result, keeping: self)
        return Desync(raw: out)
    }

    /// This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other
    /// peer's.
    public func saveDesyncSnapshot() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.saveDesyncSnapshot(into: &out)
        return out
    }

    /// This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other
    /// peer's.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func saveDesyncSnapshot(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_session_save_desync_snapshot(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// After a sync test has found a desync, the state that the repeat gave.
    public func saveRepeatedSnapshot() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.saveRepeatedSnapshot(into: &out)
        return out
    }

    /// After a sync test has found a desync, the state that the repeat gave.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func saveRepeatedSnapshot(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_session_save_repeated_snapshot(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
    /// confirmed, so the file survives a crash.
    public func startRecordingToFile(path: String) throws {
        try Native.refuseNul(in: path, named: "path")
        let result = detent_session_start_recording_to_file(self.raw, path)
        try Native.check(result, keeping: self)
    }

    /// Records a replay into memory, for `Session.recording()`.
    public func startRecordingInMemory() throws {
        let result = detent_session_start_recording_in_memory(self.raw)
        try Native.check(result, keeping: self)
    }

    /// Whether it is recording. That ends by itself if writing fails, and `Session.stopRecording()` then says why.
    public var isRecording: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_session_is_recording(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// Marks the replay as complete, or fails with the error that ended it early.
    public func stopRecording() throws {
        let result = detent_session_stop_recording(self.raw)
        try Native.check(result, keeping: self)
    }

    /// What has been recorded into memory, until the next recording starts.
    public func recording() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getRecording(into: &out)
        return out
    }

    /// What has been recorded into memory, until the next recording starts.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getRecording(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_session_get_recording(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The news of events since the last `Session.update(seconds:)`, for sounds and scores. Read it once a frame, after
    /// `Session.nextTick(for:into:)` has given none.
    ///
    /// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
    /// confirmations are the same, and in the same order, on every peer.
    public func effects() throws -> [Effect] {
        var out: [Effect] = []
        try self.getEffects(into: &out)
        return out
    }

    /// The news of events since the last `Session.update(seconds:)`, for sounds and scores. Read it once a frame, after
    /// `Session.nextTick(for:into:)` has given none.
    ///
    /// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
    /// confirmations are the same, and in the same order, on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getEffects(into out: inout [Effect]) throws {
        let result = Native.fill(&out, as: DetentEffect.self) { out, outCapacity, outCount in
            detent_session_get_effects(self.raw, out, outCapacity, MemoryLayout<DetentEffect>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Chooses which of the engine's events become effects. By default all do but `EventType.contactPersist`.
    public func setEffectEventTypes(_ eventTypes: some Collection<EventType>) throws {
        let result = Native.lend(eventTypes, as: DetentEventType.self) { eventTypes in
            detent_session_set_effect_event_types(self.raw, eventTypes.baseAddress, eventTypes.count)
        }
        try Native.check(result, keeping: self)
    }

    /// Fills `packet` with the next to send, and tells whether there is one. Call it after each
    /// `Session.update(seconds:)` until there is none.
    public func pollPacket(into packet: Packet) throws -> Bool {
        var out = DetentBool()
        let result = detent_session_poll_packet(self.raw, packet.raw, &out)
        try Native.check(result, keeping: (self, packet))
        return out != 0
    }

    /// Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped
    /// and counted. The session trusts the transport on who sent it.
    public func pushPacket(from peer: UInt32, bytes: some Collection<UInt8>) throws {
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_session_push_packet(self.raw, peer, bytes.baseAddress, bytes.count)
        }
        try Native.check(result, keeping: self)
    }
}

extension Session: Hashable {
    /// Whether both are the same object.
    public static func == (left: Session, right: Session) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
