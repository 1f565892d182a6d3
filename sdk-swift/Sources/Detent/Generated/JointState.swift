// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a joint stands, and what it carried in the last step. All is of the second body against the first.
public struct JointState: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentJointState

    @inlinable
    init(raw: DetentJointState) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        position: Fix128,
        speed: Fix128,
        travel: Vec3,
        velocity: Vec3,
        angles: Vec3,
        angularVelocity: Vec3,
        rotation: Quat,
        force: Vec3,
        torque: Vec3,
        motorForce: Fix128
    ) {
        self.raw = DetentJointState()
        self.position = position
        self.speed = speed
        self.travel = travel
        self.velocity = velocity
        self.angles = angles
        self.angularVelocity = angularVelocity
        self.rotation = rotation
        self.force = force
        self.torque = torque
        self.motorForce = motorForce
    }

    /// In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
    /// fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley;
    /// and otherwise the distance between the anchors.
    @inlinable public var position: Fix128 {
        get { Fix128(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How fast that grows, in rad/s or m/s.
    @inlinable public var speed: Fix128 {
        get { Fix128(raw: self.raw.speed) }
        set { self.raw.speed = newValue.raw }
    }

    /// The second anchor's travel along the joint's X, Y and Z, in m.
    @inlinable public var travel: Vec3 {
        get { Vec3(raw: self.raw.travel) }
        set { self.raw.travel = newValue.raw }
    }

    /// How fast that grows, in m/s.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// The twist about the joint's X, and the swing about its Y and Z, in radians.
    @inlinable public var angles: Vec3 {
        get { Vec3(raw: self.raw.angles) }
        set { self.raw.angles = newValue.raw }
    }

    /// About the joint's X, Y and Z, in rad/s.
    @inlinable public var angularVelocity: Vec3 {
        get { Vec3(raw: self.raw.angular_velocity) }
        set { self.raw.angular_velocity = newValue.raw }
    }

    /// The turn from the pose of rest, in the first body's frame, as a `RotationMotor` takes it.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// The mean force on the second body, its limits' and motors' included, in N and the world's axes.
    @inlinable public var force: Vec3 {
        get { Vec3(raw: self.raw.force) }
        set { self.raw.force = newValue.raw }
    }

    /// The mean torque on the second body about its anchor, in N m and the world's axes.
    @inlinable public var torque: Vec3 {
        get { Vec3(raw: self.raw.torque) }
        set { self.raw.torque = newValue.raw }
    }

    /// What its `motor` gave, in N or N m; or the size of what its `rotationMotor` gave.
    @inlinable public var motorForce: Fix128 {
        get { Fix128(raw: self.raw.motor_force) }
        set { self.raw.motor_force = newValue.raw }
    }
}

extension JointState: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: JointState, right: JointState) -> Bool {
        left.position == right.position
            && left.speed == right.speed
            && left.travel == right.travel
            && left.velocity == right.velocity
            && left.angles == right.angles
            && left.angularVelocity == right.angularVelocity
            && left.rotation == right.rotation
            && left.force == right.force
            && left.torque == right.torque
            && left.motorForce == right.motorForce
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.position)
        hasher.combine(self.speed)
        hasher.combine(self.travel)
        hasher.combine(self.velocity)
        hasher.combine(self.angles)
        hasher.combine(self.angularVelocity)
        hasher.combine(self.rotation)
        hasher.combine(self.force)
        hasher.combine(self.torque)
        hasher.combine(self.motorForce)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "position": self.position,
            "speed": self.speed,
            "travel": self.travel,
            "velocity": self.velocity,
            "angles": self.angles,
            "angularVelocity": self.angularVelocity,
            "rotation": self.rotation,
            "force": self.force,
            "torque": self.torque,
            "motorForce": self.motorForce,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
