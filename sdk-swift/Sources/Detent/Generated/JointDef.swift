// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
/// fields that it does not use are kept. `JointDef.init(defaultsFor:)` and `World.jointDef(_:between:and:at:axis:)`
/// give the defaults of any type.
public struct JointDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentJointDef

    @inlinable
    init(raw: DetentJointDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        jointType: JointType = JointDef.default.jointType,
        enabled: Bool = JointDef.default.enabled,
        collideConnected: Bool = JointDef.default.collideConnected,
        bodyA: BodyHandle = JointDef.default.bodyA,
        bodyB: BodyHandle = JointDef.default.bodyB,
        anchorA: Vec3 = JointDef.default.anchorA,
        anchorB: Vec3 = JointDef.default.anchorB,
        axisA: Vec3 = JointDef.default.axisA,
        axisB: Vec3 = JointDef.default.axisB,
        secondaryAxis: Vec3 = JointDef.default.secondaryAxis,
        rest: Pose? = JointDef.default.rest,
        length: Fix128? = JointDef.default.length,
        ratio: Fix128 = JointDef.default.ratio,
        groundAnchorA: Vec3 = JointDef.default.groundAnchorA,
        groundAnchorB: Vec3 = JointDef.default.groundAnchorB,
        limits: JointLimits? = JointDef.default.limits,
        swingLimits: SwingLimits? = JointDef.default.swingLimits,
        motor: Motor = JointDef.default.motor,
        rotationMotor: RotationMotor = JointDef.default.rotationMotor,
        spring: Spring = JointDef.default.spring,
        maxForce: Fix128 = JointDef.default.maxForce,
        linearX: JointAxis = JointDef.default.linearX,
        linearY: JointAxis = JointDef.default.linearY,
        linearZ: JointAxis = JointDef.default.linearZ,
        angularX: JointAxis = JointDef.default.angularX,
        angularY: JointAxis = JointDef.default.angularY,
        angularZ: JointAxis = JointDef.default.angularZ,
        breakForce: Fix128? = JointDef.default.breakForce,
        breakTorque: Fix128? = JointDef.default.breakTorque,
        userData: UInt64 = JointDef.default.userData
    ) {
        self.raw = JointDef.default.raw
        self.jointType = jointType
        self.enabled = enabled
        self.collideConnected = collideConnected
        self.bodyA = bodyA
        self.bodyB = bodyB
        self.anchorA = anchorA
        self.anchorB = anchorB
        self.axisA = axisA
        self.axisB = axisB
        self.secondaryAxis = secondaryAxis
        self.rest = rest
        self.length = length
        self.ratio = ratio
        self.groundAnchorA = groundAnchorA
        self.groundAnchorB = groundAnchorB
        self.limits = limits
        self.swingLimits = swingLimits
        self.motor = motor
        self.rotationMotor = rotationMotor
        self.spring = spring
        self.maxForce = maxForce
        self.linearX = linearX
        self.linearY = linearY
        self.linearZ = linearZ
        self.angularX = angularX
        self.angularY = angularY
        self.angularZ = angularZ
        self.breakForce = breakForce
        self.breakTorque = breakTorque
        self.userData = userData
    }

    /// Describes a ball joint between the origins of two bodies that are still to be set.
    public static let `default` = JointDef(
        raw: Native.defaults(from: detent_joint_def_default, size: \.size)
    )

    /// What it allows. A ball joint by default.
    @inlinable public var jointType: JointType {
        get { JointType(rawValue: self.raw.joint_type) }
        set { self.raw.joint_type = newValue.rawValue }
    }

    /// Whether it acts at all. On by default; breaking turns it off.
    @inlinable public var enabled: Bool {
        get { self.raw.enabled != 0 }
        set { self.raw.enabled = newValue ? 1 : 0 }
    }

    /// Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint.
    @inlinable public var collideConnected: Bool {
        get { self.raw.collide_connected != 0 }
        set { self.raw.collide_connected = newValue ? 1 : 0 }
    }

    /// One of the bodies that it joins. It does nothing while neither is dynamic.
    @inlinable public var bodyA: BodyHandle {
        get { BodyHandle(raw: self.raw.body_a) }
        set { self.raw.body_a = newValue.raw }
    }

    /// The other body.
    @inlinable public var bodyB: BodyHandle {
        get { BodyHandle(raw: self.raw.body_b) }
        set { self.raw.body_b = newValue.raw }
    }

    /// A point in the frame of `bodyA`, in m.
    @inlinable public var anchorA: Vec3 {
        get { Vec3(raw: self.raw.anchor_a) }
        set { self.raw.anchor_a = newValue.raw }
    }

    /// A point in the frame of `bodyB`, in m.
    @inlinable public var anchorB: Vec3 {
        get { Vec3(raw: self.raw.anchor_b) }
        set { self.raw.anchor_b = newValue.raw }
    }

    /// The joint's X in the frame of `bodyA`, of any length but zero. X by default.
    @inlinable public var axisA: Vec3 {
        get { Vec3(raw: self.raw.axis_a) }
        set { self.raw.axis_a = newValue.raw }
    }

    /// The same in the frame of `bodyB`.
    @inlinable public var axisB: Vec3 {
        get { Vec3(raw: self.raw.axis_b) }
        set { self.raw.axis_b = newValue.raw }
    }

    /// The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
    /// is turned as its X would be onto the joint's.
    @inlinable public var secondaryAxis: Vec3 {
        get { Vec3(raw: self.raw.secondary_axis) }
        set { self.raw.secondary_axis = newValue.raw }
    }

    /// If it is set: the second body's pose in the first's frame, from which angles and travel count. Otherwise it is
    /// the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio
    /// changes.
    @inlinable public var rest: Pose? {
        get { self.raw.has_rest == 0 ? nil : Pose(raw: self.raw.rest) }
        set {
            self.raw.has_rest = newValue == nil ? 0 : 1
            if let newValue { self.raw.rest = newValue.raw }
        }
    }

    /// If it is set: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the joint
    /// is created or set.
    @inlinable public var length: Fix128? {
        get { self.raw.has_length == 0 ? nil : Fix128(raw: self.raw.length) }
        set {
            self.raw.has_length = newValue == nil ? 0 : 1
            if let newValue { self.raw.length = newValue.raw }
        }
    }

    /// That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
    /// ways.
    @inlinable public var ratio: Fix128 {
        get { Fix128(raw: self.raw.ratio) }
        set { self.raw.ratio = newValue.raw }
    }

    /// Where a pulley's rope to `anchorA` hangs from, in the world.
    @inlinable public var groundAnchorA: Vec3 {
        get { Vec3(raw: self.raw.ground_anchor_a) }
        set { self.raw.ground_anchor_a = newValue.raw }
    }

    /// The same for `anchorB`.
    @inlinable public var groundAnchorB: Vec3 {
        get { Vec3(raw: self.raw.ground_anchor_b) }
        set { self.raw.ground_anchor_b = newValue.raw }
    }

    /// If it is set: the range of its position.
    @inlinable public var limits: JointLimits? {
        get { self.raw.has_limits == 0 ? nil : JointLimits(raw: self.raw.limits) }
        set {
            self.raw.has_limits = newValue == nil ? 0 : 1
            if let newValue { self.raw.limits = newValue.raw }
        }
    }

    /// If it is set: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default.
    @inlinable public var swingLimits: SwingLimits? {
        get { self.raw.has_swing_limits == 0 ? nil : SwingLimits(raw: self.raw.swing_limits) }
        set {
            self.raw.has_swing_limits = newValue == nil ? 0 : 1
            if let newValue { self.raw.swing_limits = newValue.raw }
        }
    }

    /// What drives its position.
    @inlinable public var motor: Motor {
        get { Motor(raw: self.raw.motor) }
        set { self.raw.motor = newValue.raw }
    }

    /// What drives its whole rotation.
    @inlinable public var rotationMotor: RotationMotor {
        get { RotationMotor(raw: self.raw.rotation_motor) }
        set { self.raw.rotation_motor = newValue.raw }
    }

    /// That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default.
    @inlinable public var spring: Spring {
        get { Spring(raw: self.raw.spring) }
        set { self.raw.spring = newValue.raw }
    }

    /// The most that this spring gives, in N. `maxJointForce` by default.
    @inlinable public var maxForce: Fix128 {
        get { Fix128(raw: self.raw.max_force) }
        set { self.raw.max_force = newValue.raw }
    }

    /// A six-axis joint's travel along its X. Free by default.
    @inlinable public var linearX: JointAxis {
        get { JointAxis(raw: self.raw.linear_x) }
        set { self.raw.linear_x = newValue.raw }
    }

    /// A six-axis joint's travel along its Y. Free by default.
    @inlinable public var linearY: JointAxis {
        get { JointAxis(raw: self.raw.linear_y) }
        set { self.raw.linear_y = newValue.raw }
    }

    /// A six-axis joint's travel along its Z. Free by default.
    @inlinable public var linearZ: JointAxis {
        get { JointAxis(raw: self.raw.linear_z) }
        set { self.raw.linear_z = newValue.raw }
    }

    /// A six-axis joint's twist about its X. Free by default.
    @inlinable public var angularX: JointAxis {
        get { JointAxis(raw: self.raw.angular_x) }
        set { self.raw.angular_x = newValue.raw }
    }

    /// A six-axis joint's swing about its Y. Free by default.
    @inlinable public var angularY: JointAxis {
        get { JointAxis(raw: self.raw.angular_y) }
        set { self.raw.angular_y = newValue.raw }
    }

    /// A six-axis joint's swing about its Z. Free by default.
    @inlinable public var angularZ: JointAxis {
        get { JointAxis(raw: self.raw.angular_z) }
        set { self.raw.angular_z = newValue.raw }
    }

    /// If it is set: it breaks when its mean force over a tick is more than this, in N.
    @inlinable public var breakForce: Fix128? {
        get { self.raw.has_break_force == 0 ? nil : Fix128(raw: self.raw.break_force) }
        set {
            self.raw.has_break_force = newValue == nil ? 0 : 1
            if let newValue { self.raw.break_force = newValue.raw }
        }
    }

    /// If it is set: it breaks when its mean torque over a tick is more than this, in N m.
    @inlinable public var breakTorque: Fix128? {
        get { self.raw.has_break_torque == 0 ? nil : Fix128(raw: self.raw.break_torque) }
        set {
            self.raw.has_break_torque = newValue == nil ? 0 : 1
            if let newValue { self.raw.break_torque = newValue.raw }
        }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }

    /// Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to be
    /// set.
    public init(defaultsFor jointType: JointType) throws {
        var out = DetentJointDef()
        let result = detent_joint_def_from_type(jointType.rawValue, &out, MemoryLayout<DetentJointDef>.stride)
        try Native.check(result)
        self = JointDef(raw: out)
    }
}

extension JointDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: JointDef, right: JointDef) -> Bool {
        left.jointType == right.jointType
            && left.enabled == right.enabled
            && left.collideConnected == right.collideConnected
            && left.bodyA == right.bodyA
            && left.bodyB == right.bodyB
            && left.anchorA == right.anchorA
            && left.anchorB == right.anchorB
            && left.axisA == right.axisA
            && left.axisB == right.axisB
            && left.secondaryAxis == right.secondaryAxis
            && left.rest == right.rest
            && left.length == right.length
            && left.ratio == right.ratio
            && left.groundAnchorA == right.groundAnchorA
            && left.groundAnchorB == right.groundAnchorB
            && left.limits == right.limits
            && left.swingLimits == right.swingLimits
            && left.motor == right.motor
            && left.rotationMotor == right.rotationMotor
            && left.spring == right.spring
            && left.maxForce == right.maxForce
            && left.linearX == right.linearX
            && left.linearY == right.linearY
            && left.linearZ == right.linearZ
            && left.angularX == right.angularX
            && left.angularY == right.angularY
            && left.angularZ == right.angularZ
            && left.breakForce == right.breakForce
            && left.breakTorque == right.breakTorque
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.jointType)
        hasher.combine(self.enabled)
        hasher.combine(self.collideConnected)
        hasher.combine(self.bodyA)
        hasher.combine(self.bodyB)
        hasher.combine(self.anchorA)
        hasher.combine(self.anchorB)
        hasher.combine(self.axisA)
        hasher.combine(self.axisB)
        hasher.combine(self.secondaryAxis)
        hasher.combine(self.rest)
        hasher.combine(self.length)
        hasher.combine(self.ratio)
        hasher.combine(self.groundAnchorA)
        hasher.combine(self.groundAnchorB)
        hasher.combine(self.limits)
        hasher.combine(self.swingLimits)
        hasher.combine(self.motor)
        hasher.combine(self.rotationMotor)
        hasher.combine(self.spring)
        hasher.combine(self.maxForce)
        hasher.combine(self.linearX)
        hasher.combine(self.linearY)
        hasher.combine(self.linearZ)
        hasher.combine(self.angularX)
        hasher.combine(self.angularY)
        hasher.combine(self.angularZ)
        hasher.combine(self.breakForce)
        hasher.combine(self.breakTorque)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "jointType": self.jointType,
            "enabled": self.enabled,
            "collideConnected": self.collideConnected,
            "bodyA": self.bodyA,
            "bodyB": self.bodyB,
            "anchorA": self.anchorA,
            "anchorB": self.anchorB,
            "axisA": self.axisA,
            "axisB": self.axisB,
            "secondaryAxis": self.secondaryAxis,
            "rest": self.rest as Any,
            "length": self.length as Any,
            "ratio": self.ratio,
            "groundAnchorA": self.groundAnchorA,
            "groundAnchorB": self.groundAnchorB,
            "limits": self.limits as Any,
            "swingLimits": self.swingLimits as Any,
            "motor": self.motor,
            "rotationMotor": self.rotationMotor,
            "spring": self.spring,
            "maxForce": self.maxForce,
            "linearX": self.linearX,
            "linearY": self.linearY,
            "linearZ": self.linearZ,
            "angularX": self.angularX,
            "angularY": self.angularY,
            "angularZ": self.angularZ,
            "breakForce": self.breakForce as Any,
            "breakTorque": self.breakTorque as Any,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
