// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The range of an angle, a travel or a length.
public struct JointLimits: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentJointLimits

    @inlinable
    init(raw: DetentJointLimits) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(low: Fix128, high: Fix128, spring: Spring, isSoft: Bool) {
        self.raw = DetentJointLimits()
        self.low = low
        self.high = high
        self.spring = spring
        self.isSoft = isSoft
    }

    /// In radians or m.
    @inlinable public var low: Fix128 {
        get { Fix128(raw: self.raw.low) }
        set { self.raw.low = newValue.raw }
    }

    /// It is not under `low`.
    @inlinable public var high: Fix128 {
        get { Fix128(raw: self.raw.high) }
        set { self.raw.high = newValue.raw }
    }

    /// What pushes back beyond them, if they are soft.
    @inlinable public var spring: Spring {
        get { Spring(raw: self.raw.spring) }
        set { self.raw.spring = newValue.raw }
    }

    /// Whether they give way, as `spring` says. Otherwise they are hard.
    @inlinable public var isSoft: Bool {
        get { self.raw.is_soft != 0 }
        set { self.raw.is_soft = newValue ? 1 : 0 }
    }

    /// Limits that do not give way.
    public static func hard(low: Fix128, high: Fix128) -> JointLimits {
        var out = DetentJointLimits()
        let result = detent_joint_limits_hard(low.raw, high.raw, &out)
        Native.require(result)
        return JointLimits(raw: out)
    }

    /// Limits that give way.
    public static func soft(low: Fix128, high: Fix128, spring: Spring) -> JointLimits {
        var spring = spring.raw
        var out = DetentJointLimits()
        let result = detent_joint_limits_soft(low.raw, high.raw, &spring, &out)
        Native.require(result)
        return JointLimits(raw: out)
    }
}

extension JointLimits: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: JointLimits, right: JointLimits) -> Bool {
        left.low == right.low
            && left.high == right.high
            && left.spring == right.spring
            && left.isSoft == right.isSoft
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.low)
        hasher.combine(self.high)
        hasher.combine(self.spring)
        hasher.combine(self.isSoft)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "low": self.low,
            "high": self.high,
            "spring": self.spring,
            "isSoft": self.isSoft,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
