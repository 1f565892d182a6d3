// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes a body.
public struct BodyDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentBodyDef

    @inlinable
    init(raw: DetentBodyDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        bodyType: BodyType = BodyDef.default.bodyType,
        position: Vec3 = BodyDef.default.position,
        rotation: Quat = BodyDef.default.rotation,
        velocity: Vec3 = BodyDef.default.velocity,
        angularVelocity: Vec3 = BodyDef.default.angularVelocity,
        gravityScale: Fix128 = BodyDef.default.gravityScale,
        linearDamping: Fix128 = BodyDef.default.linearDamping,
        angularDamping: Fix128 = BodyDef.default.angularDamping,
        mass: Fix128? = BodyDef.default.mass,
        centerOfMass: Vec3? = BodyDef.default.centerOfMass,
        inertia: Mat3? = BodyDef.default.inertia,
        userData: UInt64 = BodyDef.default.userData,
        locks: AxisLocks = BodyDef.default.locks,
        gyroscopic: Bool = BodyDef.default.gyroscopic,
        sleepSpeed: Fix128? = BodyDef.default.sleepSpeed,
        canSleep: Bool = BodyDef.default.canSleep,
        continuous: Bool = BodyDef.default.continuous
    ) {
        self.raw = BodyDef.default.raw
        self.bodyType = bodyType
        self.position = position
        self.rotation = rotation
        self.velocity = velocity
        self.angularVelocity = angularVelocity
        self.gravityScale = gravityScale
        self.linearDamping = linearDamping
        self.angularDamping = angularDamping
        self.mass = mass
        self.centerOfMass = centerOfMass
        self.inertia = inertia
        self.userData = userData
        self.locks = locks
        self.gyroscopic = gyroscopic
        self.sleepSpeed = sleepSpeed
        self.canSleep = canSleep
        self.continuous = continuous
    }

    /// Describes a dynamic body at rest at the origin.
    public static let `default` = BodyDef(
        raw: Native.defaults(from: detent_body_def_default, size: \.size)
    )

    /// What moves it. Dynamic by default.
    @inlinable public var bodyType: BodyType {
        get { BodyType(rawValue: self.raw.body_type) }
        set { self.raw.body_type = newValue.rawValue }
    }

    /// Where its origin is, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned. It is normalised, and kept to 2^-32.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// The velocity of its centre of mass, in m/s. A static body ignores it.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// In rad/s, about the world's axes. A static body ignores it.
    @inlinable public var angularVelocity: Vec3 {
        get { Vec3(raw: self.raw.angular_velocity) }
        set { self.raw.angular_velocity = newValue.raw }
    }

    /// How much of the world's gravity it feels. 1 by default.
    @inlinable public var gravityScale: Fix128 {
        get { Fix128(raw: self.raw.gravity_scale) }
        set { self.raw.gravity_scale = newValue.raw }
    }

    /// Its velocity decays as `exp(-linearDamping * time)`.
    @inlinable public var linearDamping: Fix128 {
        get { Fix128(raw: self.raw.linear_damping) }
        set { self.raw.linear_damping = newValue.raw }
    }

    /// Its angular velocity decays as `exp(-angularDamping * time)`.
    @inlinable public var angularDamping: Fix128 {
        get { Fix128(raw: self.raw.angular_damping) }
        set { self.raw.angular_damping = newValue.raw }
    }

    /// If it is set: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
    @inlinable public var mass: Fix128? {
        get { self.raw.has_mass == 0 ? nil : Fix128(raw: self.raw.mass) }
        set {
            self.raw.has_mass = newValue == nil ? 0 : 1
            if let newValue { self.raw.mass = newValue.raw }
        }
    }

    /// If it is set: its centre of mass in its own frame, in m, in place of the colliders'.
    @inlinable public var centerOfMass: Vec3? {
        get { self.raw.has_center_of_mass == 0 ? nil : Vec3(raw: self.raw.center_of_mass) }
        set {
            self.raw.has_center_of_mass = newValue == nil ? 0 : 1
            if let newValue { self.raw.center_of_mass = newValue.raw }
        }
    }

    /// If it is set: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'. It
    /// needs `mass` too.
    @inlinable public var inertia: Mat3? {
        get { self.raw.has_inertia == 0 ? nil : Mat3(raw: self.raw.inertia) }
        set {
            self.raw.has_inertia = newValue == nil ? 0 : 1
            if let newValue { self.raw.inertia = newValue.raw }
        }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }

    /// The axes along or about which it cannot move.
    @inlinable public var locks: AxisLocks {
        get { AxisLocks(rawValue: self.raw.locks) }
        set { self.raw.locks = newValue.rawValue }
    }

    /// Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
    @inlinable public var gyroscopic: Bool {
        get { self.raw.gyroscopic != 0 }
        set { self.raw.gyroscopic = newValue ? 1 : 0 }
    }

    /// If it is set: the speed under which it may sleep, in m/s, in place of the world's.
    @inlinable public var sleepSpeed: Fix128? {
        get { self.raw.has_sleep_speed == 0 ? nil : Fix128(raw: self.raw.sleep_speed) }
        set {
            self.raw.has_sleep_speed = newValue == nil ? 0 : 1
            if let newValue { self.raw.sleep_speed = newValue.raw }
        }
    }

    /// Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to.
    @inlinable public var canSleep: Bool {
        get { self.raw.can_sleep != 0 }
        set { self.raw.can_sleep = newValue ? 1 : 0 }
    }

    /// Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
    /// ones.
    @inlinable public var continuous: Bool {
        get { self.raw.continuous != 0 }
        set { self.raw.continuous = newValue ? 1 : 0 }
    }
}

extension BodyDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: BodyDef, right: BodyDef) -> Bool {
        left.bodyType == right.bodyType
            && left.position == right.position
            && left.rotation == right.rotation
            && left.velocity == right.velocity
            && left.angularVelocity == right.angularVelocity
            && left.gravityScale == right.gravityScale
            && left.linearDamping == right.linearDamping
            && left.angularDamping == right.angularDamping
            && left.mass == right.mass
            && left.centerOfMass == right.centerOfMass
            && left.inertia == right.inertia
            && left.userData == right.userData
            && left.locks == right.locks
            && left.gyroscopic == right.gyroscopic
            && left.sleepSpeed == right.sleepSpeed
            && left.canSleep == right.canSleep
            && left.continuous == right.continuous
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.bodyType)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.velocity)
        hasher.combine(self.angularVelocity)
        hasher.combine(self.gravityScale)
        hasher.combine(self.linearDamping)
        hasher.combine(self.angularDamping)
        hasher.combine(self.mass)
        hasher.combine(self.centerOfMass)
        hasher.combine(self.inertia)
        hasher.combine(self.userData)
        hasher.combine(self.locks)
        hasher.combine(self.gyroscopic)
        hasher.combine(self.sleepSpeed)
        hasher.combine(self.canSleep)
        hasher.combine(self.continuous)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "bodyType": self.bodyType,
            "position": self.position,
            "rotation": self.rotation,
            "velocity": self.velocity,
            "angularVelocity": self.angularVelocity,
            "gravityScale": self.gravityScale,
            "linearDamping": self.linearDamping,
            "angularDamping": self.angularDamping,
            "mass": self.mass as Any,
            "centerOfMass": self.centerOfMass as Any,
            "inertia": self.inertia as Any,
            "userData": self.userData,
            "locks": self.locks,
            "gyroscopic": self.gyroscopic,
            "sleepSpeed": self.sleepSpeed as Any,
            "canSleep": self.canSleep,
            "continuous": self.continuous,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
