// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The first confirmed tick at which two runs differ.
public struct Desync: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentDesync

    @inlinable
    init(raw: DetentDesync) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(tick: UInt64, checksum: UInt64, otherChecksum: UInt64, peer: UInt32) {
        self.raw = DetentDesync()
        self.tick = tick
        self.checksum = checksum
        self.otherChecksum = otherChecksum
        self.peer = peer
    }

    /// The world's tick at the first state that differs. The cause is in the step that led to it.
    @inlinable public var tick: UInt64 {
        get { self.raw.tick }
        set { self.raw.tick = newValue }
    }

    /// The checksum here; in a sync test, that of the first simulation.
    @inlinable public var checksum: UInt64 {
        get { self.raw.checksum }
        set { self.raw.checksum = newValue }
    }

    /// The other peer's checksum; in a sync test, that of the repeat.
    @inlinable public var otherChecksum: UInt64 {
        get { self.raw.other_checksum }
        set { self.raw.other_checksum = newValue }
    }

    /// The peer that differs from this one. For a sync test it is this one.
    @inlinable public var peer: UInt32 {
        get { self.raw.peer }
        set { self.raw.peer = newValue }
    }
}

extension Desync: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Desync, right: Desync) -> Bool {
        left.tick == right.tick
            && left.checksum == right.checksum
            && left.otherChecksum == right.otherChecksum
            && left.peer == right.peer
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.tick)
        hasher.combine(self.checksum)
        hasher.combine(self.otherChecksum)
        hasher.combine(self.peer)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "tick": self.tick,
            "checksum": self.checksum,
            "otherChecksum": self.otherChecksum,
            "peer": self.peer,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
