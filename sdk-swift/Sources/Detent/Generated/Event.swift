// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
/// removed are stale, but still equal those that it had.
public struct Event: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentEvent

    @inlinable
    init(raw: DetentEvent) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        eventType: EventType,
        kindA: ObjectKind,
        kindB: ObjectKind,
        bodyA: BodyHandle,
        bodyB: BodyHandle,
        colliderA: ColliderHandle,
        colliderB: ColliderHandle,
        partA: UInt32,
        partB: UInt32,
        materialA: UInt32,
        materialB: UInt32,
        point: Vec3,
        normal: Vec3,
        impulse: Fix128,
        closingSpeed: Fix128,
        slidingSpeed: Fix128,
        joint: JointHandle,
        userDataA: UInt64,
        userDataB: UInt64
    ) {
        self.raw = DetentEvent()
        self.eventType = eventType
        self.kindA = kindA
        self.kindB = kindB
        self.bodyA = bodyA
        self.bodyB = bodyB
        self.colliderA = colliderA
        self.colliderB = colliderB
        self.partA = partA
        self.partB = partB
        self.materialA = materialA
        self.materialB = materialB
        self.point = point
        self.normal = normal
        self.impulse = impulse
        self.closingSpeed = closingSpeed
        self.slidingSpeed = slidingSpeed
        self.joint = joint
        self.userDataA = userDataA
        self.userDataB = userDataB
    }

    /// What happened.
    @inlinable public var eventType: EventType {
        get { EventType(rawValue: self.raw.event_type) }
        set { self.raw.event_type = newValue.rawValue }
    }

    /// What sort of thing the first is.
    @inlinable public var kindA: ObjectKind {
        get { ObjectKind(rawValue: self.raw.kind_a) }
        set { self.raw.kind_a = newValue.rawValue }
    }

    /// What sort of thing the second is.
    @inlinable public var kindB: ObjectKind {
        get { ObjectKind(rawValue: self.raw.kind_b) }
        set { self.raw.kind_b = newValue.rawValue }
    }

    /// The body that it happened to.
    @inlinable public var bodyA: BodyHandle {
        get { BodyHandle(raw: self.raw.body_a) }
        set { self.raw.body_a = newValue.raw }
    }

    /// The other body.
    @inlinable public var bodyB: BodyHandle {
        get { BodyHandle(raw: self.raw.body_b) }
        set { self.raw.body_b = newValue.raw }
    }

    /// The collider of `bodyA`.
    @inlinable public var colliderA: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider_a) }
        set { self.raw.collider_a = newValue.raw }
    }

    /// The collider of `bodyB`.
    @inlinable public var colliderB: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider_b) }
        set { self.raw.collider_b = newValue.raw }
    }

    /// The triangle of `colliderA`, if it has any.
    @inlinable public var partA: UInt32 {
        get { self.raw.part_a }
        set { self.raw.part_a = newValue }
    }

    /// The triangle of `colliderB`, if it has any.
    @inlinable public var partB: UInt32 {
        get { self.raw.part_b }
        set { self.raw.part_b = newValue }
    }

    /// The number of the material of `colliderA` there.
    @inlinable public var materialA: UInt32 {
        get { self.raw.material_a }
        set { self.raw.material_a = newValue }
    }

    /// The number of the material of `colliderB` there.
    @inlinable public var materialB: UInt32 {
        get { self.raw.material_b }
        set { self.raw.material_b = newValue }
    }

    /// Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
    @inlinable public var point: Vec3 {
        get { Vec3(raw: self.raw.point) }
        set { self.raw.point = newValue.raw }
    }

    /// From `colliderA` to `colliderB`.
    @inlinable public var normal: Vec3 {
        get { Vec3(raw: self.raw.normal) }
        set { self.raw.normal = newValue.raw }
    }

    /// How hard they pushed each other apart over the step, in N s.
    @inlinable public var impulse: Fix128 {
        get { Fix128(raw: self.raw.impulse) }
        set { self.raw.impulse = newValue.raw }
    }

    /// How fast they approached at the point before the step, in m/s; negative if they were parting.
    @inlinable public var closingSpeed: Fix128 {
        get { Fix128(raw: self.raw.closing_speed) }
        set { self.raw.closing_speed = newValue.raw }
    }

    /// How fast their surfaces slid past each other there, in m/s.
    @inlinable public var slidingSpeed: Fix128 {
        get { Fix128(raw: self.raw.sliding_speed) }
        set { self.raw.sliding_speed = newValue.raw }
    }

    /// The joint that broke.
    @inlinable public var joint: JointHandle {
        get { JointHandle(raw: self.raw.joint) }
        set { self.raw.joint = newValue.raw }
    }

    /// The `userData` of `bodyA` as of the step, or as of its removal.
    @inlinable public var userDataA: UInt64 {
        get { self.raw.user_data_a }
        set { self.raw.user_data_a = newValue }
    }

    /// The same of `bodyB`.
    @inlinable public var userDataB: UInt64 {
        get { self.raw.user_data_b }
        set { self.raw.user_data_b = newValue }
    }
}

extension Event: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Event, right: Event) -> Bool {
        left.eventType == right.eventType
            && left.kindA == right.kindA
            && left.kindB == right.kindB
            && left.bodyA == right.bodyA
            && left.bodyB == right.bodyB
            && left.colliderA == right.colliderA
            && left.colliderB == right.colliderB
            && left.partA == right.partA
            && left.partB == right.partB
            && left.materialA == right.materialA
            && left.materialB == right.materialB
            && left.point == right.point
            && left.normal == right.normal
            && left.impulse == right.impulse
            && left.closingSpeed == right.closingSpeed
            && left.slidingSpeed == right.slidingSpeed
            && left.joint == right.joint
            && left.userDataA == right.userDataA
            && left.userDataB == right.userDataB
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.eventType)
        hasher.combine(self.kindA)
        hasher.combine(self.kindB)
        hasher.combine(self.bodyA)
        hasher.combine(self.bodyB)
        hasher.combine(self.colliderA)
        hasher.combine(self.colliderB)
        hasher.combine(self.partA)
        hasher.combine(self.partB)
        hasher.combine(self.materialA)
        hasher.combine(self.materialB)
        hasher.combine(self.point)
        hasher.combine(self.normal)
        hasher.combine(self.impulse)
        hasher.combine(self.closingSpeed)
        hasher.combine(self.slidingSpeed)
        hasher.combine(self.joint)
        hasher.combine(self.userDataA)
        hasher.combine(self.userDataB)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "eventType": self.eventType,
            "kindA": self.kindA,
            "kindB": self.kindB,
            "bodyA": self.bodyA,
            "bodyB": self.bodyB,
            "colliderA": self.colliderA,
            "colliderB": self.colliderB,
            "partA": self.partA,
            "partB": self.partB,
            "materialA": self.materialA,
            "materialB": self.materialB,
            "point": self.point,
            "normal": self.normal,
            "impulse": self.impulse,
            "closingSpeed": self.closingSpeed,
            "slidingSpeed": self.slidingSpeed,
            "joint": self.joint,
            "userDataA": self.userDataA,
            "userDataB": self.userDataB,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
