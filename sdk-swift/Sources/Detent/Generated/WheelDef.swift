// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg.
public struct WheelDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentWheelDef

    @inlinable
    init(raw: DetentWheelDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        position: Vec3 = WheelDef.default.position,
        radius: Fix128 = WheelDef.default.radius,
        travel: Fix128 = WheelDef.default.travel,
        stiffness: Fix128 = WheelDef.default.stiffness,
        damping: Fix128 = WheelDef.default.damping,
        inertia: Fix128 = WheelDef.default.inertia,
        maxSteerAngle: Fix128 = WheelDef.default.maxSteerAngle,
        brakeTorque: Fix128 = WheelDef.default.brakeTorque,
        handbrakeTorque: Fix128 = WheelDef.default.handbrakeTorque,
        grip: Fix128 = WheelDef.default.grip,
        slidingGrip: Fix128 = WheelDef.default.slidingGrip,
        peakSlip: Fix128 = WheelDef.default.peakSlip,
        rollingResistance: Fix128 = WheelDef.default.rollingResistance
    ) {
        self.raw = WheelDef.default.raw
        self.position = position
        self.radius = radius
        self.travel = travel
        self.stiffness = stiffness
        self.damping = damping
        self.inertia = inertia
        self.maxSteerAngle = maxSteerAngle
        self.brakeTorque = brakeTorque
        self.handbrakeTorque = handbrakeTorque
        self.grip = grip
        self.slidingGrip = slidingGrip
        self.peakSlip = peakSlip
        self.rollingResistance = rollingResistance
    }

    /// Describes a wheel at the chassis's origin that does not steer.
    public static let `default` = WheelDef(
        raw: Native.defaults(from: detent_wheel_def_default, size: \.size)
    )

    /// Where its centre is when the suspension is fully compressed, in the chassis's frame, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// In m. 0.33 by default.
    @inlinable public var radius: Fix128 {
        get { Fix128(raw: self.raw.radius) }
        set { self.raw.radius = newValue.raw }
    }

    /// How far below `position` its centre hangs when the spring is slack, in m. 0.25 by default.
    @inlinable public var travel: Fix128 {
        get { Fix128(raw: self.raw.travel) }
        set { self.raw.travel = newValue.raw }
    }

    /// Of its spring, in N/m. 30,000 by default.
    @inlinable public var stiffness: Fix128 {
        get { Fix128(raw: self.raw.stiffness) }
        set { self.raw.stiffness = newValue.raw }
    }

    /// Of its damper, in N s/m. 3,000 by default.
    @inlinable public var damping: Fix128 {
        get { Fix128(raw: self.raw.damping) }
        set { self.raw.damping = newValue.raw }
    }

    /// About its axle, in kg m^2. 1.2 by default.
    @inlinable public var inertia: Fix128 {
        get { Fix128(raw: self.raw.inertia) }
        set { self.raw.inertia = newValue.raw }
    }

    /// The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
    /// other way, as a rear wheel does.
    @inlinable public var maxSteerAngle: Fix128 {
        get { Fix128(raw: self.raw.max_steer_angle) }
        set { self.raw.max_steer_angle = newValue.raw }
    }

    /// At full brake, in N m. 1,500 by default.
    @inlinable public var brakeTorque: Fix128 {
        get { Fix128(raw: self.raw.brake_torque) }
        set { self.raw.brake_torque = newValue.raw }
    }

    /// At full handbrake, in N m. 0 by default.
    @inlinable public var handbrakeTorque: Fix128 {
        get { Fix128(raw: self.raw.handbrake_torque) }
        set { self.raw.handbrake_torque = newValue.raw }
    }

    /// Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider.
    @inlinable public var grip: Fix128 {
        get { Fix128(raw: self.raw.grip) }
        set { self.raw.grip = newValue.raw }
    }

    /// The share of that which is left in a full skid, from 0 to 1. 0.92 by default.
    @inlinable public var slidingGrip: Fix128 {
        get { Fix128(raw: self.raw.sliding_grip) }
        set { self.raw.sliding_grip = newValue.raw }
    }

    /// The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default.
    @inlinable public var peakSlip: Fix128 {
        get { Fix128(raw: self.raw.peak_slip) }
        set { self.raw.peak_slip = newValue.raw }
    }

    /// The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more.
    @inlinable public var rollingResistance: Fix128 {
        get { Fix128(raw: self.raw.rolling_resistance) }
        set { self.raw.rolling_resistance = newValue.raw }
    }
}

extension WheelDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: WheelDef, right: WheelDef) -> Bool {
        left.position == right.position
            && left.radius == right.radius
            && left.travel == right.travel
            && left.stiffness == right.stiffness
            && left.damping == right.damping
            && left.inertia == right.inertia
            && left.maxSteerAngle == right.maxSteerAngle
            && left.brakeTorque == right.brakeTorque
            && left.handbrakeTorque == right.handbrakeTorque
            && left.grip == right.grip
            && left.slidingGrip == right.slidingGrip
            && left.peakSlip == right.peakSlip
            && left.rollingResistance == right.rollingResistance
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.position)
        hasher.combine(self.radius)
        hasher.combine(self.travel)
        hasher.combine(self.stiffness)
        hasher.combine(self.damping)
        hasher.combine(self.inertia)
        hasher.combine(self.maxSteerAngle)
        hasher.combine(self.brakeTorque)
        hasher.combine(self.handbrakeTorque)
        hasher.combine(self.grip)
        hasher.combine(self.slidingGrip)
        hasher.combine(self.peakSlip)
        hasher.combine(self.rollingResistance)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "position": self.position,
            "radius": self.radius,
            "travel": self.travel,
            "stiffness": self.stiffness,
            "damping": self.damping,
            "inertia": self.inertia,
            "maxSteerAngle": self.maxSteerAngle,
            "brakeTorque": self.brakeTorque,
            "handbrakeTorque": self.handbrakeTorque,
            "grip": self.grip,
            "slidingGrip": self.slidingGrip,
            "peakSlip": self.peakSlip,
            "rollingResistance": self.rollingResistance,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
