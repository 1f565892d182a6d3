// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A ray, or the path of a shape that is cast.
public struct Ray: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentRay

    @inlinable
    init(raw: DetentRay) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(origin: Vec3, direction: Vec3, maxDistance: Fix128) {
        self.raw = DetentRay()
        self.origin = origin
        self.direction = direction
        self.maxDistance = maxDistance
    }

    /// Where it starts, in m.
    @inlinable public var origin: Vec3 {
        get { Vec3(raw: self.raw.origin) }
        set { self.raw.origin = newValue.raw }
    }

    /// Where it goes, of any length but 0.
    @inlinable public var direction: Vec3 {
        get { Vec3(raw: self.raw.direction) }
        set { self.raw.direction = newValue.raw }
    }

    /// How far it goes, in m.
    @inlinable public var maxDistance: Fix128 {
        get { Fix128(raw: self.raw.max_distance) }
        set { self.raw.max_distance = newValue.raw }
    }

    /// A ray without end.
    public init(origin: Vec3, direction: Vec3) {
        var origin = origin.raw
        var direction = direction.raw
        var out = DetentRay()
        let result = detent_ray_from_direction(&origin, &direction, &out)
        Native.require(result)
        self = Ray(raw: out)
    }

    /// The ray from one point to another. Between equal points it has no length, and points down the Y axis.
    public init(from: Vec3, to: Vec3) {
        var from = from.raw
        var to = to.raw
        var out = DetentRay()
        let result = detent_ray_between(&from, &to, &out)
        Native.require(result)
        self = Ray(raw: out)
    }
}

extension Ray: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Ray, right: Ray) -> Bool {
        left.origin == right.origin
            && left.direction == right.direction
            && left.maxDistance == right.maxDistance
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.origin)
        hasher.combine(self.direction)
        hasher.combine(self.maxDistance)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "origin": self.origin,
            "direction": self.direction,
            "maxDistance": self.maxDistance,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
