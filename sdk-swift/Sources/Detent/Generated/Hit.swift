// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A place on an object that a ray or a cast reached, or that is the closest to something.
public struct Hit: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentHit

    @inlinable
    init(raw: DetentHit) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        isHit: Bool,
        kind: ObjectKind,
        collider: ColliderHandle,
        body: BodyHandle,
        part: UInt32,
        material: UInt32,
        point: Vec3,
        normal: Vec3,
        distance: Fix128,
        depth: Fix128
    ) {
        self.raw = DetentHit()
        self.isHit = isHit
        self.kind = kind
        self.collider = collider
        self.body = body
        self.part = part
        self.material = material
        self.point = point
        self.normal = normal
        self.distance = distance
        self.depth = depth
    }

    /// Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0.
    @inlinable public var isHit: Bool {
        get { self.raw.is_hit != 0 }
        set { self.raw.is_hit = newValue ? 1 : 0 }
    }

    /// What sort of thing it is.
    @inlinable public var kind: ObjectKind {
        get { ObjectKind(rawValue: self.raw.kind) }
        set { self.raw.kind = newValue.rawValue }
    }

    /// The collider.
    @inlinable public var collider: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider) }
        set { self.raw.collider = newValue.raw }
    }

    /// Its body.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// The triangle of a mesh or a height field. Otherwise it is 0.
    @inlinable public var part: UInt32 {
        get { self.raw.part }
        set { self.raw.part = newValue }
    }

    /// The number of the triangle's material, or else of the collider's.
    @inlinable public var material: UInt32 {
        get { self.raw.material }
        set { self.raw.material = newValue }
    }

    /// On the object's surface, in the world.
    @inlinable public var point: Vec3 {
        get { Vec3(raw: self.raw.point) }
        set { self.raw.point = newValue.raw }
    }

    /// A unit vector that points out of the object, towards what was asked about.
    @inlinable public var normal: Vec3 {
        get { Vec3(raw: self.raw.normal) }
        set { self.raw.normal = newValue.raw }
    }

    /// How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap.
    @inlinable public var distance: Fix128 {
        get { Fix128(raw: self.raw.distance) }
        set { self.raw.distance = newValue.raw }
    }

    /// In an overlap, how far the shape or the point must move along `normal` to get out, in m. Otherwise it is 0.
    @inlinable public var depth: Fix128 {
        get { Fix128(raw: self.raw.depth) }
        set { self.raw.depth = newValue.raw }
    }
}

extension Hit: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Hit, right: Hit) -> Bool {
        left.isHit == right.isHit
            && left.kind == right.kind
            && left.collider == right.collider
            && left.body == right.body
            && left.part == right.part
            && left.material == right.material
            && left.point == right.point
            && left.normal == right.normal
            && left.distance == right.distance
            && left.depth == right.depth
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.isHit)
        hasher.combine(self.kind)
        hasher.combine(self.collider)
        hasher.combine(self.body)
        hasher.combine(self.part)
        hasher.combine(self.material)
        hasher.combine(self.point)
        hasher.combine(self.normal)
        hasher.combine(self.distance)
        hasher.combine(self.depth)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "isHit": self.isHit,
            "kind": self.kind,
            "collider": self.collider,
            "body": self.body,
            "part": self.part,
            "material": self.material,
            "point": self.point,
            "normal": self.normal,
            "distance": self.distance,
            "depth": self.depth,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
