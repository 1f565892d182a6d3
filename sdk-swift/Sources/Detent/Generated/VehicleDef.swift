// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must be
/// set. The defaults suit a car of 1,200 kg.
public struct VehicleDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentVehicleDef

    @inlinable
    init(raw: DetentVehicleDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        cast: WheelCast = VehicleDef.default.cast,
        antiLock: Bool = VehicleDef.default.antiLock,
        tractionControl: Bool = VehicleDef.default.tractionControl,
        stabilityControl: Bool = VehicleDef.default.stabilityControl,
        automatic: Bool = VehicleDef.default.automatic,
        chassis: BodyHandle = VehicleDef.default.chassis,
        forward: Vec3 = VehicleDef.default.forward,
        up: Vec3 = VehicleDef.default.up,
        mask: UInt64 = VehicleDef.default.mask,
        maxSlope: Fix128 = VehicleDef.default.maxSlope,
        minGroundMass: Fix128 = VehicleDef.default.minGroundMass,
        ackermann: Fix128 = VehicleDef.default.ackermann,
        steeringRate: Fix128 = VehicleDef.default.steeringRate,
        steeringFadeSpeed: Fix128 = VehicleDef.default.steeringFadeSpeed,
        weightTransfer: Fix128 = VehicleDef.default.weightTransfer,
        drag: Fix128 = VehicleDef.default.drag,
        downforce: Fix128 = VehicleDef.default.downforce,
        idleSpeed: Fix128 = VehicleDef.default.idleSpeed,
        maxEngineSpeed: Fix128 = VehicleDef.default.maxEngineSpeed,
        engineInertia: Fix128 = VehicleDef.default.engineInertia,
        engineBraking: Fix128 = VehicleDef.default.engineBraking,
        reverseRatio: Fix128 = VehicleDef.default.reverseRatio,
        finalDrive: Fix128 = VehicleDef.default.finalDrive,
        shiftUpSpeed: Fix128 = VehicleDef.default.shiftUpSpeed,
        shiftDownSpeed: Fix128 = VehicleDef.default.shiftDownSpeed,
        shiftTime: Fix128 = VehicleDef.default.shiftTime,
        userData: UInt64 = VehicleDef.default.userData
    ) {
        self.raw = VehicleDef.default.raw
        self.cast = cast
        self.antiLock = antiLock
        self.tractionControl = tractionControl
        self.stabilityControl = stabilityControl
        self.automatic = automatic
        self.chassis = chassis
        self.forward = forward
        self.up = up
        self.mask = mask
        self.maxSlope = maxSlope
        self.minGroundMass = minGroundMass
        self.ackermann = ackermann
        self.steeringRate = steeringRate
        self.steeringFadeSpeed = steeringFadeSpeed
        self.weightTransfer = weightTransfer
        self.drag = drag
        self.downforce = downforce
        self.idleSpeed = idleSpeed
        self.maxEngineSpeed = maxEngineSpeed
        self.engineInertia = engineInertia
        self.engineBraking = engineBraking
        self.reverseRatio = reverseRatio
        self.finalDrive = finalDrive
        self.shiftUpSpeed = shiftUpSpeed
        self.shiftDownSpeed = shiftDownSpeed
        self.shiftTime = shiftTime
        self.userData = userData
    }

    /// Describes a car whose chassis is still to be set.
    public static let `default` = VehicleDef(
        raw: Native.defaults(from: detent_vehicle_def_default, size: \.size)
    )

    /// How the wheels find the ground. By rays, by default.
    @inlinable public var cast: WheelCast {
        get { WheelCast(rawValue: self.raw.cast) }
        set { self.raw.cast = newValue.rawValue }
    }

    /// Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does.
    @inlinable public var antiLock: Bool {
        get { self.raw.anti_lock != 0 }
        set { self.raw.anti_lock = newValue ? 1 : 0 }
    }

    /// Whether the drive eases off to keep each tyre at its best grip. On by default.
    @inlinable public var tractionControl: Bool {
        get { self.raw.traction_control != 0 }
        set { self.raw.traction_control = newValue ? 1 : 0 }
    }

    /// Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
    /// is pulled.
    @inlinable public var stabilityControl: Bool {
        get { self.raw.stability_control != 0 }
        set { self.raw.stability_control = newValue ? 1 : 0 }
    }

    /// Whether it picks its gears itself. On by default.
    @inlinable public var automatic: Bool {
        get { self.raw.automatic != 0 }
        set { self.raw.automatic = newValue ? 1 : 0 }
    }

    /// The dynamic body that the wheels carry. Its mass is the whole vehicle's.
    @inlinable public var chassis: BodyHandle {
        get { BodyHandle(raw: self.raw.chassis) }
        set { self.raw.chassis = newValue.raw }
    }

    /// Where it drives, in the chassis's frame, of any length. -Z by default.
    @inlinable public var forward: Vec3 {
        get { Vec3(raw: self.raw.forward) }
        set { self.raw.forward = newValue.raw }
    }

    /// Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
    /// `forward` and `up`.
    @inlinable public var up: Vec3 {
        get { Vec3(raw: self.raw.up) }
        set { self.raw.up = newValue.raw }
    }

    /// A bit for each layer that the wheels stand on. All by default.
    @inlinable public var mask: UInt64 {
        get { self.raw.mask }
        set { self.raw.mask = newValue }
    }

    /// The wheels pass through a surface that leans further than this from `up`, in rad. 1.25 by default.
    @inlinable public var maxSlope: Fix128 {
        get { Fix128(raw: self.raw.max_slope) }
        set { self.raw.max_slope = newValue.raw }
    }

    /// The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default.
    @inlinable public var minGroundMass: Fix128 {
        get { Fix128(raw: self.raw.min_ground_mass) }
        set { self.raw.min_ground_mass = newValue.raw }
    }

    /// From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point.
    @inlinable public var ackermann: Fix128 {
        get { Fix128(raw: self.raw.ackermann) }
        set { self.raw.ackermann = newValue.raw }
    }

    /// How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once.
    @inlinable public var steeringRate: Fix128 {
        get { Fix128(raw: self.raw.steering_rate) }
        set { self.raw.steering_rate = newValue.raw }
    }

    /// The steering is divided by `1 + (speed / steeringFadeSpeed)^2`, in m/s. 16 by default. 0 turns that off.
    @inlinable public var steeringFadeSpeed: Fix128 {
        get { Fix128(raw: self.raw.steering_fade_speed) }
        set { self.raw.steering_fade_speed = newValue.raw }
    }

    /// From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and so
    /// cannot tip the vehicle.
    @inlinable public var weightTransfer: Fix128 {
        get { Fix128(raw: self.raw.weight_transfer) }
        set { self.raw.weight_transfer = newValue.raw }
    }

    /// The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default.
    @inlinable public var drag: Fix128 {
        get { Fix128(raw: self.raw.drag) }
        set { self.raw.drag = newValue.raw }
    }

    /// The air's force against `up` while a wheel is on the ground, over the square of its speed, in kg/m. 0 by
    /// default.
    @inlinable public var downforce: Fix128 {
        get { Fix128(raw: self.raw.downforce) }
        set { self.raw.downforce = newValue.raw }
    }

    /// The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default.
    @inlinable public var idleSpeed: Fix128 {
        get { Fix128(raw: self.raw.idle_speed) }
        set { self.raw.idle_speed = newValue.raw }
    }

    /// The engine drives up to this speed, in rad/s. 680 by default.
    @inlinable public var maxEngineSpeed: Fix128 {
        get { Fix128(raw: self.raw.max_engine_speed) }
        set { self.raw.max_engine_speed = newValue.raw }
    }

    /// In kg m^2. 0.15 by default.
    @inlinable public var engineInertia: Fix128 {
        get { Fix128(raw: self.raw.engine_inertia) }
        set { self.raw.engine_inertia = newValue.raw }
    }

    /// The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default.
    @inlinable public var engineBraking: Fix128 {
        get { Fix128(raw: self.raw.engine_braking) }
        set { self.raw.engine_braking = newValue.raw }
    }

    /// Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there is no
    /// reverse.
    @inlinable public var reverseRatio: Fix128 {
        get { Fix128(raw: self.raw.reverse_ratio) }
        set { self.raw.reverse_ratio = newValue.raw }
    }

    /// Turns of the gearbox for each of the wheels. 3.7 by default.
    @inlinable public var finalDrive: Fix128 {
        get { Fix128(raw: self.raw.final_drive) }
        set { self.raw.final_drive = newValue.raw }
    }

    /// The engine's speed at which automatic gears shift up, in rad/s. 640 by default.
    @inlinable public var shiftUpSpeed: Fix128 {
        get { Fix128(raw: self.raw.shift_up_speed) }
        set { self.raw.shift_up_speed = newValue.raw }
    }

    /// The engine's speed at which they shift down, in rad/s. 320 by default.
    @inlinable public var shiftDownSpeed: Fix128 {
        get { Fix128(raw: self.raw.shift_down_speed) }
        set { self.raw.shift_down_speed = newValue.raw }
    }

    /// For how long a shift cuts the drive, in s. 0.2 by default.
    @inlinable public var shiftTime: Fix128 {
        get { Fix128(raw: self.raw.shift_time) }
        set { self.raw.shift_time = newValue.raw }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }
}

extension VehicleDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: VehicleDef, right: VehicleDef) -> Bool {
        left.cast == right.cast
            && left.antiLock == right.antiLock
            && left.tractionControl == right.tractionControl
            && left.stabilityControl == right.stabilityControl
            && left.automatic == right.automatic
            && left.chassis == right.chassis
            && left.forward == right.forward
            && left.up == right.up
            && left.mask == right.mask
            && left.maxSlope == right.maxSlope
            && left.minGroundMass == right.minGroundMass
            && left.ackermann == right.ackermann
            && left.steeringRate == right.steeringRate
            && left.steeringFadeSpeed == right.steeringFadeSpeed
            && left.weightTransfer == right.weightTransfer
            && left.drag == right.drag
            && left.downforce == right.downforce
            && left.idleSpeed == right.idleSpeed
            && left.maxEngineSpeed == right.maxEngineSpeed
            && left.engineInertia == right.engineInertia
            && left.engineBraking == right.engineBraking
            && left.reverseRatio == right.reverseRatio
            && left.finalDrive == right.finalDrive
            && left.shiftUpSpeed == right.shiftUpSpeed
            && left.shiftDownSpeed == right.shiftDownSpeed
            && left.shiftTime == right.shiftTime
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.cast)
        hasher.combine(self.antiLock)
        hasher.combine(self.tractionControl)
        hasher.combine(self.stabilityControl)
        hasher.combine(self.automatic)
        hasher.combine(self.chassis)
        hasher.combine(self.forward)
        hasher.combine(self.up)
        hasher.combine(self.mask)
        hasher.combine(self.maxSlope)
        hasher.combine(self.minGroundMass)
        hasher.combine(self.ackermann)
        hasher.combine(self.steeringRate)
        hasher.combine(self.steeringFadeSpeed)
        hasher.combine(self.weightTransfer)
        hasher.combine(self.drag)
        hasher.combine(self.downforce)
        hasher.combine(self.idleSpeed)
        hasher.combine(self.maxEngineSpeed)
        hasher.combine(self.engineInertia)
        hasher.combine(self.engineBraking)
        hasher.combine(self.reverseRatio)
        hasher.combine(self.finalDrive)
        hasher.combine(self.shiftUpSpeed)
        hasher.combine(self.shiftDownSpeed)
        hasher.combine(self.shiftTime)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "cast": self.cast,
            "antiLock": self.antiLock,
            "tractionControl": self.tractionControl,
            "stabilityControl": self.stabilityControl,
            "automatic": self.automatic,
            "chassis": self.chassis,
            "forward": self.forward,
            "up": self.up,
            "mask": self.mask,
            "maxSlope": self.maxSlope,
            "minGroundMass": self.minGroundMass,
            "ackermann": self.ackermann,
            "steeringRate": self.steeringRate,
            "steeringFadeSpeed": self.steeringFadeSpeed,
            "weightTransfer": self.weightTransfer,
            "drag": self.drag,
            "downforce": self.downforce,
            "idleSpeed": self.idleSpeed,
            "maxEngineSpeed": self.maxEngineSpeed,
            "engineInertia": self.engineInertia,
            "engineBraking": self.engineBraking,
            "reverseRatio": self.reverseRatio,
            "finalDrive": self.finalDrive,
            "shiftUpSpeed": self.shiftUpSpeed,
            "shiftDownSpeed": self.shiftDownSpeed,
            "shiftTime": self.shiftTime,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
