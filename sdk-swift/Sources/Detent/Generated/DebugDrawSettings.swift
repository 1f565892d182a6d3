// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a debug drawing shows.
public struct DebugDrawSettings: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentDebugDrawSettings

    @inlinable
    init(raw: DetentDebugDrawSettings) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        layers: DebugLayers = DebugDrawSettings.default.layers,
        forceScale: Fix128 = DebugDrawSettings.default.forceScale,
        markerSize: Fix128 = DebugDrawSettings.default.markerSize,
        bounds: Bounds? = DebugDrawSettings.default.bounds,
        body: BodyHandle = DebugDrawSettings.default.body,
        maxLines: UInt32 = DebugDrawSettings.default.maxLines,
        maxLoad: Fix128 = DebugDrawSettings.default.maxLoad
    ) {
        self.raw = DebugDrawSettings.default.raw
        self.layers = layers
        self.forceScale = forceScale
        self.markerSize = markerSize
        self.bounds = bounds
        self.body = body
        self.maxLines = maxLines
        self.maxLoad = maxLoad
    }

    /// Settings that draw the usual layers of the whole world.
    public static let `default` = DebugDrawSettings(
        raw: Native.defaults(from: detent_debug_draw_settings_default, size: \.size)
    )

    /// By default all but friction cones, bounds, centres of mass, islands and load.
    @inlinable public var layers: DebugLayers {
        get { DebugLayers(rawValue: self.raw.layers) }
        set { self.raw.layers = newValue.rawValue }
    }

    /// The length of a force's arrow, in m for each N. 0.001 by default.
    @inlinable public var forceScale: Fix128 {
        get { Fix128(raw: self.raw.force_scale) }
        set { self.raw.force_scale = newValue.raw }
    }

    /// The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default.
    @inlinable public var markerSize: Fix128 {
        get { Fix128(raw: self.raw.marker_size) }
        set { self.raw.marker_size = newValue.raw }
    }

    /// If it is set: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid
    /// covers it.
    @inlinable public var bounds: Bounds? {
        get { self.raw.has_bounds == 0 ? nil : Bounds(raw: self.raw.bounds) }
        set {
            self.raw.has_bounds = newValue == nil ? 0 : 1
            if let newValue { self.raw.bounds = newValue.raw }
        }
    }

    /// The only body to draw, with its contacts, its joints and its island. The default handle asks for all.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default.
    @inlinable public var maxLines: UInt32 {
        get { self.raw.max_lines }
        set { self.raw.max_lines = newValue }
    }

    /// The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load stay
    /// within.
    @inlinable public var maxLoad: Fix128 {
        get { Fix128(raw: self.raw.max_load) }
        set { self.raw.max_load = newValue.raw }
    }
}

extension DebugDrawSettings: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: DebugDrawSettings, right: DebugDrawSettings) -> Bool {
        left.layers == right.layers
            && left.forceScale == right.forceScale
            && left.markerSize == right.markerSize
            && left.bounds == right.bounds
            && left.body == right.body
            && left.maxLines == right.maxLines
            && left.maxLoad == right.maxLoad
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.layers)
        hasher.combine(self.forceScale)
        hasher.combine(self.markerSize)
        hasher.combine(self.bounds)
        hasher.combine(self.body)
        hasher.combine(self.maxLines)
        hasher.combine(self.maxLoad)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "layers": self.layers,
            "forceScale": self.forceScale,
            "markerSize": self.markerSize,
            "bounds": self.bounds as Any,
            "body": self.body,
            "maxLines": self.maxLines,
            "maxLoad": self.maxLoad,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
