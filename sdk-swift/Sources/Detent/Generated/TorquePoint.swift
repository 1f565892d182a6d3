// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A point of an engine's torque curve.
public struct TorquePoint: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentTorquePoint

    @inlinable
    init(raw: DetentTorquePoint) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(speed: Fix128, torque: Fix128) {
        self.raw = DetentTorquePoint()
        self.speed = speed
        self.torque = torque
    }

    /// The engine's speed, in rad/s.
    @inlinable public var speed: Fix128 {
        get { Fix128(raw: self.raw.speed) }
        set { self.raw.speed = newValue.raw }
    }

    /// Its torque there at full throttle, in N m.
    @inlinable public var torque: Fix128 {
        get { Fix128(raw: self.raw.torque) }
        set { self.raw.torque = newValue.raw }
    }
}

extension TorquePoint: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: TorquePoint, right: TorquePoint) -> Bool {
        left.speed == right.speed
            && left.torque == right.torque
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.speed)
        hasher.combine(self.torque)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "speed": self.speed,
            "torque": self.torque,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
