// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ.
public struct SwingLimits: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentSwingLimits

    @inlinable
    init(raw: DetentSwingLimits) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(angleY: Fix128, angleZ: Fix128, spring: Spring, isSoft: Bool) {
        self.raw = DetentSwingLimits()
        self.angleY = angleY
        self.angleZ = angleZ
        self.spring = spring
        self.isSoft = isSoft
    }

    /// How far it may turn either way about the joint's Y, in radians from 0 to pi.
    @inlinable public var angleY: Fix128 {
        get { Fix128(raw: self.raw.angle_y) }
        set { self.raw.angle_y = newValue.raw }
    }

    /// The same about the joint's Z.
    @inlinable public var angleZ: Fix128 {
        get { Fix128(raw: self.raw.angle_z) }
        set { self.raw.angle_z = newValue.raw }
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

    /// A cone that does not give way.
    public static func hard(angleY: Fix128, angleZ: Fix128) -> SwingLimits {
        var out = DetentSwingLimits()
        let result = detent_swing_limits_hard(angleY.raw, angleZ.raw, &out)
        Native.require(result)
        return SwingLimits(raw: out)
    }

    /// A cone that gives way.
    public static func soft(angleY: Fix128, angleZ: Fix128, spring: Spring) -> SwingLimits {
        var spring = spring.raw
        var out = DetentSwingLimits()
        let result = detent_swing_limits_soft(angleY.raw, angleZ.raw, &spring, &out)
        Native.require(result)
        return SwingLimits(raw: out)
    }
}

extension SwingLimits: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: SwingLimits, right: SwingLimits) -> Bool {
        left.angleY == right.angleY
            && left.angleZ == right.angleZ
            && left.spring == right.spring
            && left.isSoft == right.isSoft
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.angleY)
        hasher.combine(self.angleZ)
        hasher.combine(self.spring)
        hasher.combine(self.isSoft)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "angleY": self.angleY,
            "angleZ": self.angleZ,
            "spring": self.spring,
            "isSoft": self.isSoft,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
