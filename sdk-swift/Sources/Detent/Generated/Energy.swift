// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The energy of all dynamic bodies, in J. A sum past the range of `Fix128`, 9.2e18, is its largest or smallest value.
public struct Energy: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentEnergy

    @inlinable
    init(raw: DetentEnergy) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(linear: Fix128, rotational: Fix128, potential: Fix128, total: Fix128) {
        self.raw = DetentEnergy()
        self.linear = linear
        self.rotational = rotational
        self.potential = potential
        self.total = total
    }

    /// The kinetic energy of the motion of their centres of mass.
    @inlinable public var linear: Fix128 {
        get { Fix128(raw: self.raw.linear) }
        set { self.raw.linear = newValue.raw }
    }

    /// The kinetic energy of their spin.
    @inlinable public var rotational: Fix128 {
        get { Fix128(raw: self.raw.rotational) }
        set { self.raw.rotational = newValue.raw }
    }

    /// What gravity would give them on the way to the world's origin, with each body's gravity scale.
    @inlinable public var potential: Fix128 {
        get { Fix128(raw: self.raw.potential) }
        set { self.raw.potential = newValue.raw }
    }

    /// The sum of the three.
    @inlinable public var total: Fix128 {
        get { Fix128(raw: self.raw.total) }
        set { self.raw.total = newValue.raw }
    }
}

extension Energy: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Energy, right: Energy) -> Bool {
        left.linear == right.linear
            && left.rotational == right.rotational
            && left.potential == right.potential
            && left.total == right.total
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.linear)
        hasher.combine(self.rotational)
        hasher.combine(self.potential)
        hasher.combine(self.total)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "linear": self.linear,
            "rotational": self.rotational,
            "potential": self.potential,
            "total": self.total,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
