// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class CheckpointRing: Sendable {
    let raw: DetentCheckpointRing

    /// Takes ownership of a handle.
    init(raw: DetentCheckpointRing) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a ring.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_checkpoint_ring_destroy(raw)
    }

    /// Creates an empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1.
    public convenience init(capacity: UInt32) throws {
        try Library.checkABIVersion()
        var out = DetentCheckpointRing()
        let result = detent_checkpoint_ring_create(capacity, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Whether the ring exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_checkpoint_ring_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so
    /// is the oldest if the ring is full.
    public func save(_ world: World) throws {
        let result = detent_checkpoint_ring_save(self.raw, world.raw)
        try Native.check(result, keeping: (self, world))
    }

    /// Returns a world to a kept tick, or fails with `Status.notFound`. Every tick stays kept until the next save.
    public func restore(_ world: World, to tick: UInt64) throws {
        let result = detent_checkpoint_ring_restore(self.raw, world.raw, tick)
        try Native.check(result, keeping: (self, world))
    }

    /// Whether a tick is kept.
    public func contains(tick: UInt64) throws -> Bool {
        var out = DetentBool()
        let result = detent_checkpoint_ring_contains(self.raw, tick, &out)
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// The kept ticks, oldest first.
    public func ticks() throws -> [UInt64] {
        var out: [UInt64] = []
        try self.getTicks(into: &out)
        return out
    }

    /// The kept ticks, oldest first.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getTicks(into out: inout [UInt64]) throws {
        let result = Native.fill(&out, as: UInt64.self) { out, outCapacity, outCount in
            detent_checkpoint_ring_get_ticks(self.raw, out, outCapacity, MemoryLayout<UInt64>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Forgets the ticks before this one, so that their memory is reused before the ring grows.
    public func forget(before tick: UInt64) throws {
        let result = detent_checkpoint_ring_forget_before(self.raw, tick)
        try Native.check(result, keeping: self)
    }

    /// The most ticks that a ring keeps.
    public var capacity: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_checkpoint_ring_get_capacity(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }
}

extension CheckpointRing: Hashable {
    /// Whether both are the same object.
    public static func == (left: CheckpointRing, right: CheckpointRing) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
