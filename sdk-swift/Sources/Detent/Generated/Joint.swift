// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A joint within its world.
public struct Joint: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: JointHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: JointHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a joint.
    public func remove() throws {
        let result = detent_joint_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_joint_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// All of a joint as it is now. Change fields and pass it to `Joint.setDef(_:)`.
    public func def() throws -> JointDef {
        var out = DetentJointDef()
        let result = detent_joint_get_def(self.world.raw, self.handle.raw, &out, MemoryLayout<DetentJointDef>.stride)
        try Native.check(result, keeping: self.world)
        return JointDef(raw: out)
    }

    /// Changes anything about a joint, even its type or its bodies.
    public func setDef(_ def: JointDef) throws {
        var def = def.raw
        let result = detent_joint_set_def(self.world.raw, self.handle.raw, &def)
        try Native.check(result, keeping: self.world)
    }

    /// A joint's position, its speed, and the force that it carried in the last step.
    public var state: JointState {
        get throws {
            var out = DetentJointState()
            let result = detent_joint_get_state(
                self.world.raw,
                self.handle.raw,
                &out,
                MemoryLayout<DetentJointState>.stride
            )
            try Native.check(result, keeping: self.world)
            return JointState(raw: out)
        }
    }

    /// A joint's `motor`.
    public var motor: Motor {
        get throws {
            var out = DetentMotor()
            let result = detent_joint_get_motor(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Motor(raw: out)
        }
    }

    /// Changes a joint's `motor`.
    public func setMotor(_ motor: Motor) throws {
        var motor = motor.raw
        let result = detent_joint_set_motor(self.world.raw, self.handle.raw, &motor)
        try Native.check(result, keeping: self.world)
    }

    /// A joint's `rotationMotor`.
    public var rotationMotor: RotationMotor {
        get throws {
            var out = DetentRotationMotor()
            let result = detent_joint_get_rotation_motor(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return RotationMotor(raw: out)
        }
    }

    /// Changes a joint's `rotationMotor`.
    public func setRotationMotor(_ rotationMotor: RotationMotor) throws {
        var rotationMotor = rotationMotor.raw
        let result = detent_joint_set_rotation_motor(self.world.raw, self.handle.raw, &rotationMotor)
        try Native.check(result, keeping: self.world)
    }

    /// Gives a joint `limits`, or changes them.
    public func setLimits(_ limits: JointLimits) throws {
        var limits = limits.raw
        let result = detent_joint_set_limits(self.world.raw, self.handle.raw, &limits)
        try Native.check(result, keeping: self.world)
    }

    /// Takes a joint's `limits` away.
    public func clearLimits() throws {
        let result = detent_joint_clear_limits(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Moves a mouse joint's first anchor to a point of the world.
    public func setTarget(_ point: Vec3) throws {
        var point = point.raw
        let result = detent_joint_set_target(self.world.raw, self.handle.raw, &point)
        try Native.check(result, keeping: self.world)
    }

    /// A joint's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_joint_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }
}

/// Names a `Joint` without its world: for fields, bulk calls and the game's own state.
public struct JointHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentJoint) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentJoint { DetentJoint(bits: bits) }
}
