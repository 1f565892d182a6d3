// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Which colliders a query sees. The default sees all but sensors.
///
/// Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty, and
/// a stale handle does no harm.
public struct QueryFilter: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentQueryFilter

    @inlinable
    init(raw: DetentQueryFilter) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        staticBodies: Bool = QueryFilter.default.staticBodies,
        kinematicBodies: Bool = QueryFilter.default.kinematicBodies,
        dynamicBodies: Bool = QueryFilter.default.dynamicBodies,
        sensors: Bool = QueryFilter.default.sensors,
        mask: UInt64 = QueryFilter.default.mask,
        backFaces: Bool = QueryFilter.default.backFaces
    ) {
        self.raw = QueryFilter.default.raw
        self.staticBodies = staticBodies
        self.kinematicBodies = kinematicBodies
        self.dynamicBodies = dynamicBodies
        self.sensors = sensors
        self.mask = mask
        self.backFaces = backFaces
    }

    /// A filter that sees all but sensors.
    public static let `default` = QueryFilter(
        raw: Native.defaults(from: detent_query_filter_default, size: \.size)
    )

    /// Whether it sees static bodies. On by default.
    @inlinable public var staticBodies: Bool {
        get { self.raw.static_bodies != 0 }
        set { self.raw.static_bodies = newValue ? 1 : 0 }
    }

    /// Whether it sees kinematic bodies. On by default.
    @inlinable public var kinematicBodies: Bool {
        get { self.raw.kinematic_bodies != 0 }
        set { self.raw.kinematic_bodies = newValue ? 1 : 0 }
    }

    /// Whether it sees dynamic bodies, asleep or awake. On by default.
    @inlinable public var dynamicBodies: Bool {
        get { self.raw.dynamic_bodies != 0 }
        set { self.raw.dynamic_bodies = newValue ? 1 : 0 }
    }

    /// Whether it sees sensors. Off by default.
    @inlinable public var sensors: Bool {
        get { self.raw.sensors != 0 }
        set { self.raw.sensors = newValue ? 1 : 0 }
    }

    /// A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part.
    @inlinable public var mask: UInt64 {
        get { self.raw.mask }
        set { self.raw.mask = newValue }
    }

    /// Whether rays and casts also hit triangles from behind. Off by default.
    @inlinable public var backFaces: Bool {
        get { self.raw.back_faces != 0 }
        set { self.raw.back_faces = newValue ? 1 : 0 }
    }
}

extension QueryFilter: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: QueryFilter, right: QueryFilter) -> Bool {
        left.staticBodies == right.staticBodies
            && left.kinematicBodies == right.kinematicBodies
            && left.dynamicBodies == right.dynamicBodies
            && left.sensors == right.sensors
            && left.mask == right.mask
            && left.backFaces == right.backFaces
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.staticBodies)
        hasher.combine(self.kinematicBodies)
        hasher.combine(self.dynamicBodies)
        hasher.combine(self.sensors)
        hasher.combine(self.mask)
        hasher.combine(self.backFaces)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "staticBodies": self.staticBodies,
            "kinematicBodies": self.kinematicBodies,
            "dynamicBodies": self.dynamicBodies,
            "sensors": self.sensors,
            "mask": self.mask,
            "backFaces": self.backFaces,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
