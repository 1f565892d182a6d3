// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What touched a body or a collider in the last step.
public struct ContactReading: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentContactReading

    @inlinable
    init(raw: DetentContactReading) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(touching: Bool, count: UInt32, force: Vec3) {
        self.raw = DetentContactReading()
        self.touching = touching
        self.count = count
        self.force = force
    }

    /// Whether anything did.
    @inlinable public var touching: Bool {
        get { self.raw.touching != 0 }
        set { self.raw.touching = newValue ? 1 : 0 }
    }

    /// How many other colliders did.
    @inlinable public var count: UInt32 {
        get { self.raw.count }
        set { self.raw.count = newValue }
    }

    /// The sum of their forces on it, with friction, in N along the world's axes.
    @inlinable public var force: Vec3 {
        get { Vec3(raw: self.raw.force) }
        set { self.raw.force = newValue.raw }
    }
}

extension ContactReading: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ContactReading, right: ContactReading) -> Bool {
        left.touching == right.touching
            && left.count == right.count
            && left.force == right.force
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.touching)
        hasher.combine(self.count)
        hasher.combine(self.force)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "touching": self.touching,
            "count": self.count,
            "force": self.force,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
