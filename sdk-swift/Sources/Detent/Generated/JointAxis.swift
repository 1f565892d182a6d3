// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// One axis of a six-axis joint.
public struct JointAxis: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentJointAxis

    @inlinable
    init(raw: DetentJointAxis) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(limits: JointLimits, motor: Motor, isLocked: Bool, isLimited: Bool) {
        self.raw = DetentJointAxis()
        self.limits = limits
        self.motor = motor
        self.isLocked = isLocked
        self.isLimited = isLimited
    }

    /// How far it may move, if it is limited.
    @inlinable public var limits: JointLimits {
        get { JointLimits(raw: self.raw.limits) }
        set { self.raw.limits = newValue.raw }
    }

    /// What drives it.
    @inlinable public var motor: Motor {
        get { Motor(raw: self.raw.motor) }
        set { self.raw.motor = newValue.raw }
    }

    /// Whether it is held. Its limits and its motor then do nothing.
    @inlinable public var isLocked: Bool {
        get { self.raw.is_locked != 0 }
        set { self.raw.is_locked = newValue ? 1 : 0 }
    }

    /// Whether `limits` count.
    @inlinable public var isLimited: Bool {
        get { self.raw.is_limited != 0 }
        set { self.raw.is_limited = newValue ? 1 : 0 }
    }

    /// An axis that moves without limit.
    public static let free: JointAxis = {
        var out = DetentJointAxis()
        let result = detent_joint_axis_free(&out)
        Native.require(result)
        return JointAxis(raw: out)
    }()

    /// An axis that does not move.
    public static let locked: JointAxis = {
        var out = DetentJointAxis()
        let result = detent_joint_axis_locked(&out)
        Native.require(result)
        return JointAxis(raw: out)
    }()

    /// An axis that moves between hard limits.
    public static func limited(low: Fix128, high: Fix128) -> JointAxis {
        var out = DetentJointAxis()
        let result = detent_joint_axis_limited(low.raw, high.raw, &out)
        Native.require(result)
        return JointAxis(raw: out)
    }

    /// An axis that is driven, without limit.
    public static func driven(by motor: Motor) -> JointAxis {
        var motor = motor.raw
        var out = DetentJointAxis()
        let result = detent_joint_axis_driven(&motor, &out)
        Native.require(result)
        return JointAxis(raw: out)
    }
}

extension JointAxis: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: JointAxis, right: JointAxis) -> Bool {
        left.limits == right.limits
            && left.motor == right.motor
            && left.isLocked == right.isLocked
            && left.isLimited == right.isLimited
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.limits)
        hasher.combine(self.motor)
        hasher.combine(self.isLocked)
        hasher.combine(self.isLimited)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "limits": self.limits,
            "motor": self.motor,
            "isLocked": self.isLocked,
            "isLimited": self.isLimited,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
