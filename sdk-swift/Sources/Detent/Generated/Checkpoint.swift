// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A world's whole state at one moment, in memory. It can be restored any number of times, into any world, and outlives
/// the world that it came from.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Checkpoint: Sendable {
    let raw: DetentCheckpoint

    /// Takes ownership of a handle.
    init(raw: DetentCheckpoint) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a checkpoint.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_checkpoint_destroy(raw)
    }

    /// Creates a copy of a checkpoint.
    public func copy() throws -> Checkpoint {
        var out = DetentCheckpoint()
        let result = detent_checkpoint_copy(self.raw, &out)
        try Native.check(result, keeping: self)
        return Checkpoint(raw: out)
    }

    /// Whether the checkpoint exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_checkpoint_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// The tick at which a checkpoint was saved.
    public var tick: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_checkpoint_get_tick(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// The checksum that the world had when a checkpoint was saved.
    public var checksum: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_checkpoint_get_checksum(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }
}

extension Checkpoint: Hashable {
    /// Whether both are the same object.
    public static func == (left: Checkpoint, right: Checkpoint) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
