// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes a character: an upright capsule that is moved by sweeps, and not by forces.
public struct CharacterDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentCharacterDef

    @inlinable
    init(raw: DetentCharacterDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        control: CharacterControl = CharacterDef.default.control,
        group: Int32 = CharacterDef.default.group,
        position: Vec3 = CharacterDef.default.position,
        rotation: Quat = CharacterDef.default.rotation,
        velocity: Vec3 = CharacterDef.default.velocity,
        radius: Fix128 = CharacterDef.default.radius,
        height: Fix128 = CharacterDef.default.height,
        crouchHeight: Fix128 = CharacterDef.default.crouchHeight,
        stepHeight: Fix128 = CharacterDef.default.stepHeight,
        snapDistance: Fix128 = CharacterDef.default.snapDistance,
        maxSlope: Fix128 = CharacterDef.default.maxSlope,
        mass: Fix128 = CharacterDef.default.mass,
        maxPushForce: Fix128 = CharacterDef.default.maxPushForce,
        speed: Fix128 = CharacterDef.default.speed,
        crouchSpeed: Fix128 = CharacterDef.default.crouchSpeed,
        acceleration: Fix128 = CharacterDef.default.acceleration,
        airAcceleration: Fix128 = CharacterDef.default.airAcceleration,
        jumpSpeed: Fix128 = CharacterDef.default.jumpSpeed,
        gravity: Fix128? = CharacterDef.default.gravity,
        maxFallSpeed: Fix128 = CharacterDef.default.maxFallSpeed,
        coyoteTime: Fix128 = CharacterDef.default.coyoteTime,
        jumpBufferTime: Fix128 = CharacterDef.default.jumpBufferTime,
        layers: UInt64 = CharacterDef.default.layers,
        mask: UInt64 = CharacterDef.default.mask,
        userData: UInt64 = CharacterDef.default.userData
    ) {
        self.raw = CharacterDef.default.raw
        self.control = control
        self.group = group
        self.position = position
        self.rotation = rotation
        self.velocity = velocity
        self.radius = radius
        self.height = height
        self.crouchHeight = crouchHeight
        self.stepHeight = stepHeight
        self.snapDistance = snapDistance
        self.maxSlope = maxSlope
        self.mass = mass
        self.maxPushForce = maxPushForce
        self.speed = speed
        self.crouchSpeed = crouchSpeed
        self.acceleration = acceleration
        self.airAcceleration = airAcceleration
        self.jumpSpeed = jumpSpeed
        self.gravity = gravity
        self.maxFallSpeed = maxFallSpeed
        self.coyoteTime = coyoteTime
        self.jumpBufferTime = jumpBufferTime
        self.layers = layers
        self.mask = mask
        self.userData = userData
    }

    /// Describes a person at rest with their feet at the world's origin.
    public static let `default` = CharacterDef(
        raw: Native.defaults(from: detent_character_def_default, size: \.size)
    )

    /// What moves it. The fields from `speed` to `jumpBufferTime` are for `CharacterControl.input`, the default.
    @inlinable public var control: CharacterControl {
        get { CharacterControl(rawValue: self.raw.control) }
        set { self.raw.control = newValue.rawValue }
    }

    /// Its group, as for a collider. 0 by default.
    @inlinable public var group: Int32 {
        get { self.raw.group }
        set { self.raw.group = newValue }
    }

    /// Where its feet are, in m: the lowest point of its capsule.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// In m/s, with that of what carries it.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// The radius of its capsule, in m. 0.3 by default.
    @inlinable public var radius: Fix128 {
        get { Fix128(raw: self.raw.radius) }
        set { self.raw.radius = newValue.raw }
    }

    /// From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default.
    @inlinable public var height: Fix128 {
        get { Fix128(raw: self.raw.height) }
        set { self.raw.height = newValue.raw }
    }

    /// Its height while it crouches, in m. 1.2 by default. In use it is held between twice `radius` and `height`.
    @inlinable public var crouchHeight: Fix128 {
        get { Fix128(raw: self.raw.crouch_height) }
        set { self.raw.crouch_height = newValue.raw }
    }

    /// The highest step that it walks up, in m. 0.35 by default.
    @inlinable public var stepHeight: Fix128 {
        get { Fix128(raw: self.raw.step_height) }
        set { self.raw.step_height = newValue.raw }
    }

    /// The deepest drop that it walks down without leaving the ground, in m. 0.5 by default.
    @inlinable public var snapDistance: Fix128 {
        get { Fix128(raw: self.raw.snap_distance) }
        set { self.raw.snap_distance = newValue.raw }
    }

    /// The steepest slope that it stands and walks on, in rad. pi/4 by default.
    @inlinable public var maxSlope: Fix128 {
        get { Fix128(raw: self.raw.max_slope) }
        set { self.raw.max_slope = newValue.raw }
    }

    /// In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default.
    @inlinable public var mass: Fix128 {
        get { Fix128(raw: self.raw.mass) }
        set { self.raw.mass = newValue.raw }
    }

    /// The largest force with which it pushes dynamic bodies, in N. 500 by default.
    @inlinable public var maxPushForce: Fix128 {
        get { Fix128(raw: self.raw.max_push_force) }
        set { self.raw.max_push_force = newValue.raw }
    }

    /// How fast it walks, in m/s at right angles to its way up. 5 by default.
    @inlinable public var speed: Fix128 {
        get { Fix128(raw: self.raw.speed) }
        set { self.raw.speed = newValue.raw }
    }

    /// How fast it walks while it crouches, in m/s. 2.5 by default.
    @inlinable public var crouchSpeed: Fix128 {
        get { Fix128(raw: self.raw.crouch_speed) }
        set { self.raw.crouch_speed = newValue.raw }
    }

    /// How fast it starts, turns and stops on the ground, in m/s^2. 40 by default.
    @inlinable public var acceleration: Fix128 {
        get { Fix128(raw: self.raw.acceleration) }
        set { self.raw.acceleration = newValue.raw }
    }

    /// How fast it steers in the air, in m/s^2. 10 by default.
    @inlinable public var airAcceleration: Fix128 {
        get { Fix128(raw: self.raw.air_acceleration) }
        set { self.raw.air_acceleration = newValue.raw }
    }

    /// How fast it leaves the ground in a jump, in m/s. 5 by default.
    @inlinable public var jumpSpeed: Fix128 {
        get { Fix128(raw: self.raw.jump_speed) }
        set { self.raw.jump_speed = newValue.raw }
    }

    /// If it is set: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own way
    /// up.
    @inlinable public var gravity: Fix128? {
        get { self.raw.has_gravity == 0 ? nil : Fix128(raw: self.raw.gravity) }
        set {
            self.raw.has_gravity = newValue == nil ? 0 : 1
            if let newValue { self.raw.gravity = newValue.raw }
        }
    }

    /// The fastest that gravity makes it fall, in m/s. 55 by default.
    @inlinable public var maxFallSpeed: Fix128 {
        get { Fix128(raw: self.raw.max_fall_speed) }
        set { self.raw.max_fall_speed = newValue.raw }
    }

    /// For how long it can still jump after it has walked off an edge, in s. 0.1 by default.
    @inlinable public var coyoteTime: Fix128 {
        get { Fix128(raw: self.raw.coyote_time) }
        set { self.raw.coyote_time = newValue.raw }
    }

    /// For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default.
    @inlinable public var jumpBufferTime: Fix128 {
        get { Fix128(raw: self.raw.jump_buffer_time) }
        set { self.raw.jump_buffer_time = newValue.raw }
    }

    /// A bit for each layer that it is on, as for a collider. Only the lowest by default.
    @inlinable public var layers: UInt64 {
        get { self.raw.layers }
        set { self.raw.layers = newValue }
    }

    /// A bit for each layer that it meets. All by default.
    @inlinable public var mask: UInt64 {
        get { self.raw.mask }
        set { self.raw.mask = newValue }
    }

    /// The game's own. It is the `userData` of the character's body.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }
}

extension CharacterDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: CharacterDef, right: CharacterDef) -> Bool {
        left.control == right.control
            && left.group == right.group
            && left.position == right.position
            && left.rotation == right.rotation
            && left.velocity == right.velocity
            && left.radius == right.radius
            && left.height == right.height
            && left.crouchHeight == right.crouchHeight
            && left.stepHeight == right.stepHeight
            && left.snapDistance == right.snapDistance
            && left.maxSlope == right.maxSlope
            && left.mass == right.mass
            && left.maxPushForce == right.maxPushForce
            && left.speed == right.speed
            && left.crouchSpeed == right.crouchSpeed
            && left.acceleration == right.acceleration
            && left.airAcceleration == right.airAcceleration
            && left.jumpSpeed == right.jumpSpeed
            && left.gravity == right.gravity
            && left.maxFallSpeed == right.maxFallSpeed
            && left.coyoteTime == right.coyoteTime
            && left.jumpBufferTime == right.jumpBufferTime
            && left.layers == right.layers
            && left.mask == right.mask
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.control)
        hasher.combine(self.group)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.velocity)
        hasher.combine(self.radius)
        hasher.combine(self.height)
        hasher.combine(self.crouchHeight)
        hasher.combine(self.stepHeight)
        hasher.combine(self.snapDistance)
        hasher.combine(self.maxSlope)
        hasher.combine(self.mass)
        hasher.combine(self.maxPushForce)
        hasher.combine(self.speed)
        hasher.combine(self.crouchSpeed)
        hasher.combine(self.acceleration)
        hasher.combine(self.airAcceleration)
        hasher.combine(self.jumpSpeed)
        hasher.combine(self.gravity)
        hasher.combine(self.maxFallSpeed)
        hasher.combine(self.coyoteTime)
        hasher.combine(self.jumpBufferTime)
        hasher.combine(self.layers)
        hasher.combine(self.mask)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "control": self.control,
            "group": self.group,
            "position": self.position,
            "rotation": self.rotation,
            "velocity": self.velocity,
            "radius": self.radius,
            "height": self.height,
            "crouchHeight": self.crouchHeight,
            "stepHeight": self.stepHeight,
            "snapDistance": self.snapDistance,
            "maxSlope": self.maxSlope,
            "mass": self.mass,
            "maxPushForce": self.maxPushForce,
            "speed": self.speed,
            "crouchSpeed": self.crouchSpeed,
            "acceleration": self.acceleration,
            "airAcceleration": self.airAcceleration,
            "jumpSpeed": self.jumpSpeed,
            "gravity": self.gravity as Any,
            "maxFallSpeed": self.maxFallSpeed,
            "coyoteTime": self.coyoteTime,
            "jumpBufferTime": self.jumpBufferTime,
            "layers": self.layers,
            "mask": self.mask,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
