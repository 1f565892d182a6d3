// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How to read a glTF file. Scene files and snapshots ignore it.
public struct LoadOptions: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentLoadOptions

    @inlinable
    init(raw: DetentLoadOptions) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(axes: GltfAxes = LoadOptions.default.axes, staticLevel: Bool = LoadOptions.default.staticLevel) {
        self.raw = LoadOptions.default.raw
        self.axes = axes
        self.staticLevel = staticLevel
    }

    /// Options that keep a file's axes, and refuse one without physics.
    public static let `default` = LoadOptions(
        raw: Native.defaults(from: detent_load_options_default, size: \.size)
    )

    /// The axes of the world. By default they are the file's.
    @inlinable public var axes: GltfAxes {
        get { GltfAxes(rawValue: self.raw.axes) }
        set { self.raw.axes = newValue.rawValue }
    }

    /// Whether a file without physics loads as a level, with a static body for each node that has a mesh. By default
    /// such a file is an error.
    @inlinable public var staticLevel: Bool {
        get { self.raw.static_level != 0 }
        set { self.raw.static_level = newValue ? 1 : 0 }
    }
}

extension LoadOptions: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: LoadOptions, right: LoadOptions) -> Bool {
        left.axes == right.axes
            && left.staticLevel == right.staticLevel
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.axes)
        hasher.combine(self.staticLevel)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "axes": self.axes,
            "staticLevel": self.staticLevel,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
