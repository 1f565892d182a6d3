// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// When and where two moving shapes first touch.
public struct Impact: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentImpact

    @inlinable
    init(raw: DetentImpact) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        time: Fix128,
        point: Vec3,
        normal: Vec3,
        colliderA: ColliderHandle,
        colliderB: ColliderHandle,
        partA: UInt32,
        partB: UInt32
    ) {
        self.raw = DetentImpact()
        self.time = time
        self.point = point
        self.normal = normal
        self.colliderA = colliderA
        self.colliderB = colliderB
        self.partA = partA
        self.partB = partB
    }

    /// From now, in s. It is 0 if they touch already.
    @inlinable public var time: Fix128 {
        get { Fix128(raw: self.raw.time) }
        set { self.raw.time = newValue.raw }
    }

    /// On the first one's surface at that time, in the world.
    @inlinable public var point: Vec3 {
        get { Vec3(raw: self.raw.point) }
        set { self.raw.point = newValue.raw }
    }

    /// A unit vector from the first to the second.
    @inlinable public var normal: Vec3 {
        get { Vec3(raw: self.raw.normal) }
        set { self.raw.normal = newValue.raw }
    }

    /// The first collider. For a shape that is in no world it names nothing.
    @inlinable public var colliderA: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider_a) }
        set { self.raw.collider_a = newValue.raw }
    }

    /// The second collider, likewise.
    @inlinable public var colliderB: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider_b) }
        set { self.raw.collider_b = newValue.raw }
    }

    /// The triangle of the first, if it has any.
    @inlinable public var partA: UInt32 {
        get { self.raw.part_a }
        set { self.raw.part_a = newValue }
    }

    /// The triangle of the second, if it has any.
    @inlinable public var partB: UInt32 {
        get { self.raw.part_b }
        set { self.raw.part_b = newValue }
    }
}

extension Impact: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Impact, right: Impact) -> Bool {
        left.time == right.time
            && left.point == right.point
            && left.normal == right.normal
            && left.colliderA == right.colliderA
            && left.colliderB == right.colliderB
            && left.partA == right.partA
            && left.partB == right.partB
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.time)
        hasher.combine(self.point)
        hasher.combine(self.normal)
        hasher.combine(self.colliderA)
        hasher.combine(self.colliderB)
        hasher.combine(self.partA)
        hasher.combine(self.partB)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "time": self.time,
            "point": self.point,
            "normal": self.normal,
            "colliderA": self.colliderA,
            "colliderB": self.colliderB,
            "partA": self.partA,
            "partB": self.partB,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
