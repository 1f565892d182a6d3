// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What an inertial sensor feels, along its own axes.
public struct ImuReading: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentImuReading

    @inlinable
    init(raw: DetentImuReading) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(specificForce: Vec3, angularVelocity: Vec3) {
        self.raw = DetentImuReading()
        self.specificForce = specificForce
        self.angularVelocity = angularVelocity
    }

    /// Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall.
    @inlinable public var specificForce: Vec3 {
        get { Vec3(raw: self.raw.specific_force) }
        set { self.raw.specific_force = newValue.raw }
    }

    /// As it is now, in rad/s.
    @inlinable public var angularVelocity: Vec3 {
        get { Vec3(raw: self.raw.angular_velocity) }
        set { self.raw.angular_velocity = newValue.raw }
    }
}

extension ImuReading: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ImuReading, right: ImuReading) -> Bool {
        left.specificForce == right.specificForce
            && left.angularVelocity == right.angularVelocity
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.specificForce)
        hasher.combine(self.angularVelocity)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "specificForce": self.specificForce,
            "angularVelocity": self.angularVelocity,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
