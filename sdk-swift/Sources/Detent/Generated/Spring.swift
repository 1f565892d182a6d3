// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A damped spring.
public struct Spring: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentSpring

    @inlinable
    init(raw: DetentSpring) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(stiffness: Fix128, damping: Fix128, perMass: Bool) {
        self.raw = DetentSpring()
        self.stiffness = stiffness
        self.damping = damping
        self.perMass = perMass
    }

    /// In N/m, or N m/rad.
    @inlinable public var stiffness: Fix128 {
        get { Fix128(raw: self.raw.stiffness) }
        set { self.raw.stiffness = newValue.raw }
    }

    /// In N s/m, or N m s/rad.
    @inlinable public var damping: Fix128 {
        get { Fix128(raw: self.raw.damping) }
        set { self.raw.damping = newValue.raw }
    }

    /// Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s^2
    /// and 1/s, and the spring feels the same on any bodies.
    @inlinable public var perMass: Bool {
        get { self.raw.per_mass != 0 }
        set { self.raw.per_mass = newValue ? 1 : 0 }
    }

    /// A spring whose force does not depend on the bodies.
    public init(stiffness: Fix128, damping: Fix128) {
        var out = DetentSpring()
        let result = detent_spring_from_stiffness(stiffness.raw, damping.raw, &out)
        Native.require(result)
        self = Spring(raw: out)
    }

    /// A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting. A
    /// joint refuses the spring if either is negative or too large.
    public init(hertz: Fix128, dampingRatio: Fix128) {
        var out = DetentSpring()
        let result = detent_spring_from_frequency(hertz.raw, dampingRatio.raw, &out)
        Native.require(result)
        self = Spring(raw: out)
    }
}

extension Spring: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Spring, right: Spring) -> Bool {
        left.stiffness == right.stiffness
            && left.damping == right.damping
            && left.perMass == right.perMass
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.stiffness)
        hasher.combine(self.damping)
        hasher.combine(self.perMass)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "stiffness": self.stiffness,
            "damping": self.damping,
            "perMass": self.perMass,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
