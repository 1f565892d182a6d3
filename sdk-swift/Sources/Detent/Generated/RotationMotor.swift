// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's frame.
public struct RotationMotor: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentRotationMotor

    @inlinable
    init(raw: DetentRotationMotor) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(mode: MotorMode, torque: Vec3, velocity: Vec3, rotation: Quat, spring: Spring, maxTorque: Fix128) {
        self.raw = DetentRotationMotor()
        self.mode = mode
        self.torque = torque
        self.velocity = velocity
        self.rotation = rotation
        self.spring = spring
        self.maxTorque = maxTorque
    }

    /// Which of the other fields count.
    @inlinable public var mode: MotorMode {
        get { MotorMode(rawValue: self.raw.mode) }
        set { self.raw.mode = newValue.rawValue }
    }

    /// In N m.
    @inlinable public var torque: Vec3 {
        get { Vec3(raw: self.raw.torque) }
        set { self.raw.torque = newValue.raw }
    }

    /// In rad/s.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// The turn from the pose of rest. It is normalised.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// How it pulls toward `rotation`.
    @inlinable public var spring: Spring {
        get { Spring(raw: self.raw.spring) }
        set { self.raw.spring = newValue.raw }
    }

    /// The largest torque that it gives in any mode, in N m. With 0 it does nothing.
    @inlinable public var maxTorque: Fix128 {
        get { Fix128(raw: self.raw.max_torque) }
        set { self.raw.max_torque = newValue.raw }
    }

    /// No motor.
    public static let off: RotationMotor = {
        var out = DetentRotationMotor()
        let result = detent_rotation_motor_off(&out)
        Native.require(result)
        return RotationMotor(raw: out)
    }()

    /// A motor that gives a steady torque.
    public init(torque: Vec3) {
        var torque = torque.raw
        var out = DetentRotationMotor()
        let result = detent_rotation_motor_from_torque(&torque, &out)
        Native.require(result)
        self = RotationMotor(raw: out)
    }

    /// A motor that keeps an angular velocity.
    public init(velocity: Vec3, maxTorque: Fix128) {
        var velocity = velocity.raw
        var out = DetentRotationMotor()
        let result = detent_rotation_motor_from_velocity(&velocity, maxTorque.raw, &out)
        Native.require(result)
        self = RotationMotor(raw: out)
    }

    /// A motor that pulls toward a rotation, the shorter way.
    public init(rotation: Quat, spring: Spring, maxTorque: Fix128) {
        var rotation = rotation.raw
        var spring = spring.raw
        var out = DetentRotationMotor()
        let result = detent_rotation_motor_from_rotation(&rotation, &spring, maxTorque.raw, &out)
        Native.require(result)
        self = RotationMotor(raw: out)
    }
}

extension RotationMotor: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: RotationMotor, right: RotationMotor) -> Bool {
        left.mode == right.mode
            && left.torque == right.torque
            && left.velocity == right.velocity
            && left.rotation == right.rotation
            && left.spring == right.spring
            && left.maxTorque == right.maxTorque
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.mode)
        hasher.combine(self.torque)
        hasher.combine(self.velocity)
        hasher.combine(self.rotation)
        hasher.combine(self.spring)
        hasher.combine(self.maxTorque)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "mode": self.mode,
            "torque": self.torque,
            "velocity": self.velocity,
            "rotation": self.rotation,
            "spring": self.spring,
            "maxTorque": self.maxTorque,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
