// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Where two shapes are nearest to each other.
public struct ClosestPoints: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentClosestPoints

    @inlinable
    init(raw: DetentClosestPoints) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(distance: Fix128, normal: Vec3, pointA: Vec3, pointB: Vec3, partA: UInt32, partB: UInt32) {
        self.raw = DetentClosestPoints()
        self.distance = distance
        self.normal = normal
        self.pointA = pointA
        self.pointB = pointB
        self.partA = partA
        self.partB = partB
    }

    /// In m. In an overlap it is negative, and tells how far they must move apart.
    @inlinable public var distance: Fix128 {
        get { Fix128(raw: self.raw.distance) }
        set { self.raw.distance = newValue.raw }
    }

    /// A unit vector. `pointB` is `distance` along it from `pointA`.
    @inlinable public var normal: Vec3 {
        get { Vec3(raw: self.raw.normal) }
        set { self.raw.normal = newValue.raw }
    }

    /// On the first one's surface, in the world.
    @inlinable public var pointA: Vec3 {
        get { Vec3(raw: self.raw.point_a) }
        set { self.raw.point_a = newValue.raw }
    }

    /// On the second one's surface, in the world.
    @inlinable public var pointB: Vec3 {
        get { Vec3(raw: self.raw.point_b) }
        set { self.raw.point_b = newValue.raw }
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

extension ClosestPoints: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ClosestPoints, right: ClosestPoints) -> Bool {
        left.distance == right.distance
            && left.normal == right.normal
            && left.pointA == right.pointA
            && left.pointB == right.pointB
            && left.partA == right.partA
            && left.partB == right.partB
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.distance)
        hasher.combine(self.normal)
        hasher.combine(self.pointA)
        hasher.combine(self.pointB)
        hasher.combine(self.partA)
        hasher.combine(self.partB)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "distance": self.distance,
            "normal": self.normal,
            "pointA": self.pointA,
            "pointB": self.pointB,
            "partA": self.partA,
            "partB": self.partB,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
