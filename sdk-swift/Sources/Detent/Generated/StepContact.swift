// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A contact that is about to be solved. The fields from `enabled` on can be changed, for this step only.
public struct StepContact: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentStepContact

    @inlinable
    init(raw: DetentStepContact) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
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
        separation: Fix128,
        relativeVelocity: Vec3,
        patch: UInt32,
        enabled: Bool,
        friction: Fix128,
        staticFriction: Fix128,
        restitution: Fix128,
        rollingResistance: Fix128,
        surfaceVelocity: Vec3
    ) {
        self.raw = DetentStepContact()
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
        self.separation = separation
        self.relativeVelocity = relativeVelocity
        self.patch = patch
        self.enabled = enabled
        self.friction = friction
        self.staticFriction = staticFriction
        self.restitution = restitution
        self.rollingResistance = rollingResistance
        self.surfaceVelocity = surfaceVelocity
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

    /// One of the bodies. Their shapes decide which.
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

    /// The middle of the patch, in the world.
    @inlinable public var point: Vec3 {
        get { Vec3(raw: self.raw.point) }
        set { self.raw.point = newValue.raw }
    }

    /// From `colliderA` to `colliderB`.
    @inlinable public var normal: Vec3 {
        get { Vec3(raw: self.raw.normal) }
        set { self.raw.normal = newValue.raw }
    }

    /// The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch.
    @inlinable public var separation: Fix128 {
        get { Fix128(raw: self.raw.separation) }
        set { self.raw.separation = newValue.raw }
    }

    /// The velocity of `bodyB` against `bodyA` at the point, in m/s.
    @inlinable public var relativeVelocity: Vec3 {
        get { Vec3(raw: self.raw.relative_velocity) }
        set { self.raw.relative_velocity = newValue.raw }
    }

    /// Which of the contacts between these colliders it is. With them, it names the contact.
    @inlinable public var patch: UInt32 {
        get { self.raw.patch }
        set { self.raw.patch = newValue }
    }

    /// Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off.
    @inlinable public var enabled: Bool {
        get { self.raw.enabled != 0 }
        set { self.raw.enabled = newValue ? 1 : 0 }
    }

    /// The coefficient of friction while they slide.
    @inlinable public var friction: Fix128 {
        get { Fix128(raw: self.raw.friction) }
        set { self.raw.friction = newValue.raw }
    }

    /// The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed `friction`.
    @inlinable public var staticFriction: Fix128 {
        get { Fix128(raw: self.raw.static_friction) }
        set { self.raw.static_friction = newValue.raw }
    }

    /// From 0 to 1.
    @inlinable public var restitution: Fix128 {
        get { Fix128(raw: self.raw.restitution) }
        set { self.raw.restitution = newValue.raw }
    }

    /// As that of a `Material`.
    @inlinable public var rollingResistance: Fix128 {
        get { Fix128(raw: self.raw.rolling_resistance) }
        set { self.raw.rolling_resistance = newValue.raw }
    }

    /// The velocity of `bodyB` against `bodyA` at which nothing slips, in m/s in the world's axes.
    @inlinable public var surfaceVelocity: Vec3 {
        get { Vec3(raw: self.raw.surface_velocity) }
        set { self.raw.surface_velocity = newValue.raw }
    }
}

extension StepContact: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: StepContact, right: StepContact) -> Bool {
        left.kindA == right.kindA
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
            && left.separation == right.separation
            && left.relativeVelocity == right.relativeVelocity
            && left.patch == right.patch
            && left.enabled == right.enabled
            && left.friction == right.friction
            && left.staticFriction == right.staticFriction
            && left.restitution == right.restitution
            && left.rollingResistance == right.rollingResistance
            && left.surfaceVelocity == right.surfaceVelocity
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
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
        hasher.combine(self.separation)
        hasher.combine(self.relativeVelocity)
        hasher.combine(self.patch)
        hasher.combine(self.enabled)
        hasher.combine(self.friction)
        hasher.combine(self.staticFriction)
        hasher.combine(self.restitution)
        hasher.combine(self.rollingResistance)
        hasher.combine(self.surfaceVelocity)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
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
            "separation": self.separation,
            "relativeVelocity": self.relativeVelocity,
            "patch": self.patch,
            "enabled": self.enabled,
            "friction": self.friction,
            "staticFriction": self.staticFriction,
            "restitution": self.restitution,
            "rollingResistance": self.rollingResistance,
            "surfaceVelocity": self.surfaceVelocity,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
