// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Replay: Sendable {
    let raw: DetentReplay

    /// Takes ownership of a handle.
    init(raw: DetentReplay) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a replay.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_replay_destroy(raw)
    }

    /// Where to draw every dynamic and kinematic body at the time that `Replay.update(seconds:)` has reached.
    public func drawPoses(in world: World) throws -> [DrawPose] {
        var out: [DrawPose] = []
        try self.getDrawPoses(in: world, into: &out)
        return out
    }

    /// Where to draw every dynamic and kinematic body at the time that `Replay.update(seconds:)` has reached.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getDrawPoses(in world: World, into out: inout [DrawPose]) throws {
        let result = Native.fill(&out, as: DetentDrawPose.self) { out, outCapacity, outCount in
            detent_replay_get_draw_poses(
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

    /// Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
    public convenience init(bytes: some Collection<UInt8>) throws {
        try Library.checkABIVersion()
        var out = DetentReplay()
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_replay_create(bytes.baseAddress, bytes.count, &out)
        }
        try Native.check(result)
        self.init(raw: out)
    }

    /// Reads a replay's file, and opens it.
    public convenience init(path: String) throws {
        try Library.checkABIVersion()
        try Native.refuseNul(in: path, named: "path")
        var out = DetentReplay()
        let result = detent_replay_open(path, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Whether the replay exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_replay_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// What a replay holds.
    public var info: ReplayInfo {
        get throws {
            var out = DetentReplayInfo()
            let result = detent_replay_get_info(self.raw, &out, MemoryLayout<DetentReplayInfo>.stride)
            try Native.check(result, keeping: self)
            return ReplayInfo(raw: out)
        }
    }

    /// Who played when, in the order in which they came.
    public func stints() throws -> [Stint] {
        var out: [Stint] = []
        try self.getStints(into: &out)
        return out
    }

    /// Who played when, in the order in which they came.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getStints(into out: inout [Stint]) throws {
        let result = Native.fill(&out, as: DetentStint.self) { out, outCapacity, outCount in
            detent_replay_get_stints(self.raw, out, outCapacity, MemoryLayout<DetentStint>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id.
    public func snapshotTicks() throws -> [UInt64] {
        var out: [UInt64] = []
        try self.getSnapshotTicks(into: &out)
        return out
    }

    /// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getSnapshotTicks(into out: inout [UInt64]) throws {
        let result = Native.fill(&out, as: UInt64.self) { out, outCapacity, outCount in
            detent_replay_get_snapshot_ticks(self.raw, out, outCapacity, MemoryLayout<UInt64>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The checksum that the world had at a tick, from the first to the last.
    public func checksum(at tick: UInt64) throws -> UInt64 {
        var out = UInt64()
        let result = detent_replay_get_checksum_at(self.raw, tick, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// Fills `tick` with the inputs of the step from the tick `number` to the next, without playing it.
    public func readTick(_ number: UInt64, into tick: Tick) throws {
        let result = detent_replay_read_tick(self.raw, number, tick.raw)
        try Native.check(result, keeping: (self, tick))
    }

    /// Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already,
    /// and `Replay.nextTick(for:into:)` then hands out the ticks between as repeats.
    public func seek(_ world: World, to tick: UInt64) throws {
        let result = detent_replay_seek(self.raw, world.raw, tick)
        try Native.check(result, keeping: (self, world))
    }

    /// Has `Replay.nextTick(for:into:)` hand out every tick up to this one. From the first to the last, that verifies
    /// it.
    public func play(to tick: UInt64) throws {
        let result = detent_replay_play_to(self.raw, tick)
        try Native.check(result, keeping: self)
    }

    /// Plays on by some seconds. Scale them for slow or fast motion.
    public func update(seconds: Double) throws {
        let result = detent_replay_update(self.raw, seconds)
        try Native.check(result, keeping: self)
    }

    /// Fills `tick` with the next to simulate, and tells whether there is one. It first checks the world against the
    /// recording, and fails with `Status.desync` if they differ. After that, seek to go on.
    public func nextTick(for world: World, into tick: Tick) throws -> Bool {
        var out = DetentBool()
        let result = detent_replay_next_tick(self.raw, world.raw, tick.raw, &out)
        try Native.check(result, keeping: (self, world, tick))
        return out != 0
    }

    /// The effects of the ticks played since the last `Replay.update(seconds:)` or `Replay.play(to:)`, each predicted
    /// and confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than
    /// `maxReplayEffectTicks` before any other goal.
    public func effects() throws -> [Effect] {
        var out: [Effect] = []
        try self.getEffects(into: &out)
        return out
    }

    /// The effects of the ticks played since the last `Replay.update(seconds:)` or `Replay.play(to:)`, each predicted
    /// and confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than
    /// `maxReplayEffectTicks` before any other goal.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getEffects(into out: inout [Effect]) throws {
        let result = Native.fill(&out, as: DetentEffect.self) { out, outCapacity, outCount in
            detent_replay_get_effects(self.raw, out, outCapacity, MemoryLayout<DetentEffect>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Chooses which of the engine's events become effects. By default all do but `EventType.contactPersist`.
    public func setEffectEventTypes(_ eventTypes: some Collection<EventType>) throws {
        let result = Native.lend(eventTypes, as: DetentEventType.self) { eventTypes in
            detent_replay_set_effect_event_types(self.raw, eventTypes.baseAddress, eventTypes.count)
        }
        try Native.check(result, keeping: self)
    }
}

extension Replay: Hashable {
    /// Whether both are the same object.
    public static func == (left: Replay, right: Replay) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
