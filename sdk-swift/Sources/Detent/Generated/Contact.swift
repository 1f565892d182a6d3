// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
/// several.
public struct Contact: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentContact

    @inlinable
    init(raw: DetentContact) {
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
        force: Vec3,
        pointCount: UInt32,
        point0: Vec3,
        point1: Vec3,
        point2: Vec3,
        point3: Vec3
    ) {
        self.raw = DetentContact()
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
        self.force = force
        self.pointCount = pointCount
        self.point0 = point0
        self.point1 = point1
        self.point2 = point2
        self.point3 = point3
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

    /// The body that was asked about.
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

    /// The smallest gap, in m; negative where they overlap.
    @inlinable public var separation: Fix128 {
        get { Fix128(raw: self.raw.separation) }
        set { self.raw.separation = newValue.raw }
    }

    /// The mean force on `bodyA` over the step, with friction, in N.
    @inlinable public var force: Vec3 {
        get { Vec3(raw: self.raw.force) }
        set { self.raw.force = newValue.raw }
    }

    /// How many corners the patch has, from 1 to 4.
    @inlinable public var pointCount: UInt32 {
        get { self.raw.point_count }
        set { self.raw.point_count = newValue }
    }

    /// The first corner, in the world.
    @inlinable public var point0: Vec3 {
        get { Vec3(raw: self.raw.point_0) }
        set { self.raw.point_0 = newValue.raw }
    }

    /// The second corner, if there is one.
    @inlinable public var point1: Vec3 {
        get { Vec3(raw: self.raw.point_1) }
        set { self.raw.point_1 = newValue.raw }
    }

    /// The third corner, if there is one.
    @inlinable public var point2: Vec3 {
        get { Vec3(raw: self.raw.point_2) }
        set { self.raw.point_2 = newValue.raw }
    }

    /// The fourth corner, if there is one.
    @inlinable public var point3: Vec3 {
        get { Vec3(raw: self.raw.point_3) }
        set { self.raw.point_3 = newValue.raw }
    }
}

extension Contact: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Contact, right: Contact) -> Bool {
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
            && left.force == right.force
            && left.pointCount == right.pointCount
            && left.point0 == right.point0
            && left.point1 == right.point1
            && left.point2 == right.point2
            && left.point3 == right.point3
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
        hasher.combine(self.force)
        hasher.combine(self.pointCount)
        hasher.combine(self.point0)
        hasher.combine(self.point1)
        hasher.combine(self.point2)
        hasher.combine(self.point3)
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
            "force": self.force,
            "pointCount": self.pointCount,
            "point0": self.point0,
            "point1": self.point1,
            "point2": self.point2,
            "point3": self.point3,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
