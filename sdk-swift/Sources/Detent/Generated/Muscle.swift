// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What turns a bone against its parent.
public struct Muscle: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentMuscle

    @inlinable
    init(raw: DetentMuscle) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(stiffness: Fix128, damping: Fix128, maxTorque: Fix128, friction: Fix128, weight: Fix128) {
        self.raw = DetentMuscle()
        self.stiffness = stiffness
        self.damping = damping
        self.maxTorque = maxTorque
        self.friction = friction
        self.weight = weight
    }

    /// In N m/rad, at a blend of 1. It scales with the square of the blend.
    @inlinable public var stiffness: Fix128 {
        get { Fix128(raw: self.raw.stiffness) }
        set { self.raw.stiffness = newValue.raw }
    }

    /// In N m s/rad, at a blend of 1. It scales with the blend.
    @inlinable public var damping: Fix128 {
        get { Fix128(raw: self.raw.damping) }
        set { self.raw.damping = newValue.raw }
    }

    /// The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to `friction`.
    @inlinable public var maxTorque: Fix128 {
        get { Fix128(raw: self.raw.max_torque) }
        set { self.raw.max_torque = newValue.raw }
    }

    /// The torque that resists turning while the bone is limp, in N m.
    @inlinable public var friction: Fix128 {
        get { Fix128(raw: self.raw.friction) }
        set { self.raw.friction = newValue.raw }
    }

    /// The bone's share of the ragdoll's blend, from 0 to 1.
    @inlinable public var weight: Fix128 {
        get { Fix128(raw: self.raw.weight) }
        set { self.raw.weight = newValue.raw }
    }

    /// A muscle that takes the whole of the ragdoll's blend.
    public init(stiffness: Fix128, damping: Fix128, maxTorque: Fix128, friction: Fix128) {
        var out = DetentMuscle()
        let result = detent_muscle_from_stiffness(stiffness.raw, damping.raw, maxTorque.raw, friction.raw, &out)
        Native.require(result)
        self = Muscle(raw: out)
    }
}

extension Muscle: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Muscle, right: Muscle) -> Bool {
        left.stiffness == right.stiffness
            && left.damping == right.damping
            && left.maxTorque == right.maxTorque
            && left.friction == right.friction
            && left.weight == right.weight
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.stiffness)
        hasher.combine(self.damping)
        hasher.combine(self.maxTorque)
        hasher.combine(self.friction)
        hasher.combine(self.weight)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "stiffness": self.stiffness,
            "damping": self.damping,
            "maxTorque": self.maxTorque,
            "friction": self.friction,
            "weight": self.weight,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
