// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds.
public struct ImuSample: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentImuSample

    @inlinable
    init(raw: DetentImuSample) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(tick: UInt64, velocity: Vec3, angularVelocity: Vec3) {
        self.raw = DetentImuSample()
        self.tick = tick
        self.velocity = velocity
        self.angularVelocity = angularVelocity
    }

    /// The world's tick.
    @inlinable public var tick: UInt64 {
        get { self.raw.tick }
        set { self.raw.tick = newValue }
    }

    /// The velocity of the body's centre of mass, in m/s.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// In rad/s, about the world's axes.
    @inlinable public var angularVelocity: Vec3 {
        get { Vec3(raw: self.raw.angular_velocity) }
        set { self.raw.angular_velocity = newValue.raw }
    }
}

extension ImuSample: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ImuSample, right: ImuSample) -> Bool {
        left.tick == right.tick
            && left.velocity == right.velocity
            && left.angularVelocity == right.angularVelocity
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.tick)
        hasher.combine(self.velocity)
        hasher.combine(self.angularVelocity)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "tick": self.tick,
            "velocity": self.velocity,
            "angularVelocity": self.angularVelocity,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
