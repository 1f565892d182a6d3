// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled. A confirmation has the
/// final tick and numbers, and a cancellation has the predicted ones. One of `EventType.game` has `gameEventType`,
/// `bodyA`, `data` and `dataSize`, and any other has the fields of a `Event`. The rest are zero.
public struct Effect: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentEffect

    @inlinable
    init(raw: DetentEffect) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        id: UInt64,
        tick: UInt64,
        status: EffectStatus,
        gameEventType: UInt32,
        dataSize: UInt32,
        data: [UInt8],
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
        self.raw = DetentEffect()
        self.id = id
        self.tick = tick
        self.status = status
        self.gameEventType = gameEventType
        self.dataSize = dataSize
        self.data = data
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

    /// Counts from 1 in each session or replay, so it differs between peers.
    @inlinable public var id: UInt64 {
        get { self.raw.id }
        set { self.raw.id = newValue }
    }

    /// The number of the tick in which it happens.
    @inlinable public var tick: UInt64 {
        get { self.raw.tick }
        set { self.raw.tick = newValue }
    }

    /// What is known of it now.
    @inlinable public var status: EffectStatus {
        get { EffectStatus(rawValue: self.raw.status) }
        set { self.raw.status = newValue.rawValue }
    }

    /// What happened, by a number of the game's choice, if the event is the game's.
    @inlinable public var gameEventType: UInt32 {
        get { self.raw.game_event_type }
        set { self.raw.game_event_type = newValue }
    }

    /// How many bytes of `data` came with the game's event.
    @inlinable public var dataSize: UInt32 {
        get { self.raw.data_size }
        set { self.raw.data_size = newValue }
    }

    /// Those bytes, and then zeros.
    ///
    /// It has 64 elements. Setting any other number traps.
    @inlinable public var data: [UInt8] {
        get { Native.elements(of: self.raw.data) }
        set { Native.store(newValue, in: &self.raw.data) }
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

    /// The body that it happened to. That of a game's event may name nothing.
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

extension Effect: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Effect, right: Effect) -> Bool {
        left.id == right.id
            && left.tick == right.tick
            && left.status == right.status
            && left.gameEventType == right.gameEventType
            && left.dataSize == right.dataSize
            && left.data == right.data
            && left.eventType == right.eventType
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
        hasher.combine(self.id)
        hasher.combine(self.tick)
        hasher.combine(self.status)
        hasher.combine(self.gameEventType)
        hasher.combine(self.dataSize)
        hasher.combine(self.data)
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
            "id": self.id,
            "tick": self.tick,
            "status": self.status,
            "gameEventType": self.gameEventType,
            "dataSize": self.dataSize,
            "data": self.data,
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
