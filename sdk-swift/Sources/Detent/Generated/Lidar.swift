// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
///
/// Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway between.
public struct Lidar: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentLidar

    @inlinable
    init(raw: DetentLidar) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        position: Vec3 = Lidar.default.position,
        rotation: Quat = Lidar.default.rotation,
        columns: UInt32 = Lidar.default.columns,
        rows: UInt32 = Lidar.default.rows,
        minAzimuth: Fix128 = Lidar.default.minAzimuth,
        maxAzimuth: Fix128 = Lidar.default.maxAzimuth,
        minElevation: Fix128 = Lidar.default.minElevation,
        maxElevation: Fix128 = Lidar.default.maxElevation,
        range: Fix128 = Lidar.default.range
    ) {
        self.raw = Lidar.default.raw
        self.position = position
        self.rotation = rotation
        self.columns = columns
        self.rows = rows
        self.minAzimuth = minAzimuth
        self.maxAzimuth = maxAzimuth
        self.minElevation = minElevation
        self.maxElevation = maxElevation
        self.range = range
    }

    /// A lidar with one beam, straight ahead.
    public static let `default` = Lidar(
        raw: Native.defaults(from: detent_lidar_default, size: \.size)
    )

    /// Where it is in its body's frame, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned in its body's frame.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// How many beams a row has. 1 by default.
    @inlinable public var columns: UInt32 {
        get { self.raw.columns }
        set { self.raw.columns = newValue }
    }

    /// How many rows it has. 1 by default.
    @inlinable public var rows: UInt32 {
        get { self.raw.rows }
        set { self.raw.rows = newValue }
    }

    /// The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y.
    @inlinable public var minAzimuth: Fix128 {
        get { Fix128(raw: self.raw.min_azimuth) }
        set { self.raw.min_azimuth = newValue.raw }
    }

    /// The last column's angle, in rad.
    @inlinable public var maxAzimuth: Fix128 {
        get { Fix128(raw: self.raw.max_azimuth) }
        set { self.raw.max_azimuth = newValue.raw }
    }

    /// The first row's angle, in rad. Positive is up.
    @inlinable public var minElevation: Fix128 {
        get { Fix128(raw: self.raw.min_elevation) }
        set { self.raw.min_elevation = newValue.raw }
    }

    /// The last row's angle, in rad.
    @inlinable public var maxElevation: Fix128 {
        get { Fix128(raw: self.raw.max_elevation) }
        set { self.raw.max_elevation = newValue.raw }
    }

    /// How far it sees, in m. 100 by default.
    @inlinable public var range: Fix128 {
        get { Fix128(raw: self.raw.range) }
        set { self.raw.range = newValue.raw }
    }

    /// One level row that spans an angle in radians, half of it to each side.
    public static func fan(columns: UInt32, angle: Fix128) -> Lidar {
        var out = DetentLidar()
        let result = detent_lidar_fan(columns, angle.raw, &out, MemoryLayout<DetentLidar>.stride)
        Native.require(result)
        return Lidar(raw: out)
    }

    /// One level row all the way round, whose first beam points ahead.
    public static func ring(columns: UInt32) -> Lidar {
        var out = DetentLidar()
        let result = detent_lidar_ring(columns, &out, MemoryLayout<DetentLidar>.stride)
        Native.require(result)
        return Lidar(raw: out)
    }

    /// How many beams a lidar has, which is the length of a scan. It is 0 if they are more than `maxRays`.
    public var count: UInt32 {
        var lidar = self.raw
        var out = UInt32()
        let result = detent_lidar_get_count(&lidar, &out)
        Native.require(result)
        return out
    }
}

extension Lidar: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Lidar, right: Lidar) -> Bool {
        left.position == right.position
            && left.rotation == right.rotation
            && left.columns == right.columns
            && left.rows == right.rows
            && left.minAzimuth == right.minAzimuth
            && left.maxAzimuth == right.maxAzimuth
            && left.minElevation == right.minElevation
            && left.maxElevation == right.maxElevation
            && left.range == right.range
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.columns)
        hasher.combine(self.rows)
        hasher.combine(self.minAzimuth)
        hasher.combine(self.maxAzimuth)
        hasher.combine(self.minElevation)
        hasher.combine(self.maxElevation)
        hasher.combine(self.range)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "position": self.position,
            "rotation": self.rotation,
            "columns": self.columns,
            "rows": self.rows,
            "minAzimuth": self.minAzimuth,
            "maxAzimuth": self.maxAzimuth,
            "minElevation": self.minElevation,
            "maxElevation": self.maxElevation,
            "range": self.range,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
