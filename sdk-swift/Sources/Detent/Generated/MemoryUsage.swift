// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so they
/// differ between peers. What it shares with checkpoints or with other worlds counts in full.
public struct MemoryUsage: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentMemoryUsage

    @inlinable
    init(raw: DetentMemoryUsage) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(total: UInt64, state: UInt64, scratch: UInt64, geometry: UInt64) {
        self.raw = DetentMemoryUsage()
        self.total = total
        self.state = state
        self.scratch = scratch
        self.geometry = geometry
    }

    /// The sum of all the parts.
    @inlinable public var total: UInt64 {
        get { self.raw.total }
        set { self.raw.total = newValue }
    }

    /// All that a checkpoint saves, and the trees that search it.
    @inlinable public var state: UInt64 {
        get { self.raw.state }
        set { self.raw.state = newValue }
    }

    /// What steps work in. It is kept so that they need not allocate.
    @inlinable public var scratch: UInt64 {
        get { self.raw.scratch }
        set { self.raw.scratch = newValue }
    }

    /// The meshes, hulls and height fields of its colliders, each once.
    @inlinable public var geometry: UInt64 {
        get { self.raw.geometry }
        set { self.raw.geometry = newValue }
    }
}

extension MemoryUsage: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: MemoryUsage, right: MemoryUsage) -> Bool {
        left.total == right.total
            && left.state == right.state
            && left.scratch == right.scratch
            && left.geometry == right.geometry
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.total)
        hasher.combine(self.state)
        hasher.combine(self.scratch)
        hasher.combine(self.geometry)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "total": self.total,
            "state": self.state,
            "scratch": self.scratch,
            "geometry": self.geometry,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
