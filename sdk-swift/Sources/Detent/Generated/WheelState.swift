// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step.
public struct WheelState: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentWheelState

    @inlinable
    init(raw: DetentWheelState) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        material: UInt32,
        onGround: Bool,
        skidding: Bool,
        pose: Pose,
        compression: Fix128,
        steerAngle: Fix128,
        rollAngle: Fix128,
        spin: Fix128,
        collider: ColliderHandle,
        body: BodyHandle,
        point: Vec3,
        normal: Vec3,
        load: Fix128,
        slipRatio: Fix128,
        slipAngle: Fix128
    ) {
        self.raw = DetentWheelState()
        self.material = material
        self.onGround = onGround
        self.skidding = skidding
        self.pose = pose
        self.compression = compression
        self.steerAngle = steerAngle
        self.rollAngle = rollAngle
        self.spin = spin
        self.collider = collider
        self.body = body
        self.point = point
        self.normal = normal
        self.load = load
        self.slipRatio = slipRatio
        self.slipAngle = slipAngle
    }

    /// The number of the material that it stands on.
    @inlinable public var material: UInt32 {
        get { self.raw.material }
        set { self.raw.material = newValue }
    }

    /// Whether it reaches the ground. If not, `collider`, `body`, `material`, `point` and `normal` are zero.
    @inlinable public var onGround: Bool {
        get { self.raw.on_ground != 0 }
        set { self.raw.on_ground = newValue ? 1 : 0 }
    }

    /// Whether it slips by over one and a half times its `peakSlip`: the time for marks and squeals.
    @inlinable public var skidding: Bool {
        get { self.raw.skidding != 0 }
        set { self.raw.skidding = newValue ? 1 : 0 }
    }

    /// Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation.
    @inlinable public var pose: Pose {
        get { Pose(raw: self.raw.pose) }
        set { self.raw.pose = newValue.raw }
    }

    /// How far its suspension is compressed, from 0 to its `travel`, in m.
    @inlinable public var compression: Fix128 {
        get { Fix128(raw: self.raw.compression) }
        set { self.raw.compression = newValue.raw }
    }

    /// How far it is steered to the right, in rad.
    @inlinable public var steerAngle: Fix128 {
        get { Fix128(raw: self.raw.steer_angle) }
        set { self.raw.steer_angle = newValue.raw }
    }

    /// How far it has rolled forward, from 0 to 2 pi, in rad.
    @inlinable public var rollAngle: Fix128 {
        get { Fix128(raw: self.raw.roll_angle) }
        set { self.raw.roll_angle = newValue.raw }
    }

    /// How fast it rolls forward, in rad/s.
    @inlinable public var spin: Fix128 {
        get { Fix128(raw: self.raw.spin) }
        set { self.raw.spin = newValue.raw }
    }

    /// The collider that it stands on.
    @inlinable public var collider: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider) }
        set { self.raw.collider = newValue.raw }
    }

    /// That collider's body.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// Where it touches, in the world.
    @inlinable public var point: Vec3 {
        get { Vec3(raw: self.raw.point) }
        set { self.raw.point = newValue.raw }
    }

    /// A unit vector out of the ground there.
    @inlinable public var normal: Vec3 {
        get { Vec3(raw: self.raw.normal) }
        set { self.raw.normal = newValue.raw }
    }

    /// The ground's force on it along the normal, in N.
    @inlinable public var load: Fix128 {
        get { Fix128(raw: self.raw.load) }
        set { self.raw.load = newValue.raw }
    }

    /// How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
    /// the spot. Below 1 m/s it fades to 0, as `slipAngle` does.
    @inlinable public var slipRatio: Fix128 {
        get { Fix128(raw: self.raw.slip_ratio) }
        set { self.raw.slip_ratio = newValue.raw }
    }

    /// How far to the right of its heading it moves, in rad.
    @inlinable public var slipAngle: Fix128 {
        get { Fix128(raw: self.raw.slip_angle) }
        set { self.raw.slip_angle = newValue.raw }
    }
}

extension WheelState: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: WheelState, right: WheelState) -> Bool {
        left.material == right.material
            && left.onGround == right.onGround
            && left.skidding == right.skidding
            && left.pose == right.pose
            && left.compression == right.compression
            && left.steerAngle == right.steerAngle
            && left.rollAngle == right.rollAngle
            && left.spin == right.spin
            && left.collider == right.collider
            && left.body == right.body
            && left.point == right.point
            && left.normal == right.normal
            && left.load == right.load
            && left.slipRatio == right.slipRatio
            && left.slipAngle == right.slipAngle
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.material)
        hasher.combine(self.onGround)
        hasher.combine(self.skidding)
        hasher.combine(self.pose)
        hasher.combine(self.compression)
        hasher.combine(self.steerAngle)
        hasher.combine(self.rollAngle)
        hasher.combine(self.spin)
        hasher.combine(self.collider)
        hasher.combine(self.body)
        hasher.combine(self.point)
        hasher.combine(self.normal)
        hasher.combine(self.load)
        hasher.combine(self.slipRatio)
        hasher.combine(self.slipAngle)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "material": self.material,
            "onGround": self.onGround,
            "skidding": self.skidding,
            "pose": self.pose,
            "compression": self.compression,
            "steerAngle": self.steerAngle,
            "rollAngle": self.rollAngle,
            "spin": self.spin,
            "collider": self.collider,
            "body": self.body,
            "point": self.point,
            "normal": self.normal,
            "load": self.load,
            "slipRatio": self.slipRatio,
            "slipAngle": self.slipAngle,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
