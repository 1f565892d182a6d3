// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Drives the second body against the first along one axis, or about it. Forces are then torques.
public struct Motor: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentMotor

    @inlinable
    init(raw: DetentMotor) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(mode: MotorMode, force: Fix128, velocity: Fix128, position: Fix128, spring: Spring, maxForce: Fix128) {
        self.raw = DetentMotor()
        self.mode = mode
        self.force = force
        self.velocity = velocity
        self.position = position
        self.spring = spring
        self.maxForce = maxForce
    }

    /// Which of the other fields count.
    @inlinable public var mode: MotorMode {
        get { MotorMode(rawValue: self.raw.mode) }
        set { self.raw.mode = newValue.rawValue }
    }

    /// In N or N m.
    @inlinable public var force: Fix128 {
        get { Fix128(raw: self.raw.force) }
        set { self.raw.force = newValue.raw }
    }

    /// In m/s or rad/s.
    @inlinable public var velocity: Fix128 {
        get { Fix128(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// In m or radians.
    @inlinable public var position: Fix128 {
        get { Fix128(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it pulls toward `position`.
    @inlinable public var spring: Spring {
        get { Spring(raw: self.raw.spring) }
        set { self.raw.spring = newValue.raw }
    }

    /// The most that it gives in any mode, in N or N m. With 0 it does nothing.
    @inlinable public var maxForce: Fix128 {
        get { Fix128(raw: self.raw.max_force) }
        set { self.raw.max_force = newValue.raw }
    }

    /// No motor.
    public static let off: Motor = {
        var out = DetentMotor()
        let result = detent_motor_off(&out)
        Native.require(result)
        return Motor(raw: out)
    }()

    /// A motor that gives a steady force or torque.
    public init(force: Fix128) {
        var out = DetentMotor()
        let result = detent_motor_from_force(force.raw, &out)
        Native.require(result)
        self = Motor(raw: out)
    }

    /// A motor that keeps a velocity.
    public init(velocity: Fix128, maxForce: Fix128) {
        var out = DetentMotor()
        let result = detent_motor_from_velocity(velocity.raw, maxForce.raw, &out)
        Native.require(result)
        self = Motor(raw: out)
    }

    /// A motor that pulls toward a position.
    public init(position: Fix128, spring: Spring, maxForce: Fix128) {
        var spring = spring.raw
        var out = DetentMotor()
        let result = detent_motor_from_position(position.raw, &spring, maxForce.raw, &out)
        Native.require(result)
        self = Motor(raw: out)
    }
}

extension Motor: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Motor, right: Motor) -> Bool {
        left.mode == right.mode
            && left.force == right.force
            && left.velocity == right.velocity
            && left.position == right.position
            && left.spring == right.spring
            && left.maxForce == right.maxForce
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.mode)
        hasher.combine(self.force)
        hasher.combine(self.velocity)
        hasher.combine(self.position)
        hasher.combine(self.spring)
        hasher.combine(self.maxForce)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "mode": self.mode,
            "force": self.force,
            "velocity": self.velocity,
            "position": self.position,
            "spring": self.spring,
            "maxForce": self.maxForce,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
