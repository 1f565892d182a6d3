// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A box along the axes, by two of its corners.
public struct Bounds: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentBounds

    @inlinable
    init(raw: DetentBounds) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(min: Vec3, max: Vec3) {
        self.raw = DetentBounds()
        self.min = min
        self.max = max
    }

    /// The lowest corner, in m.
    @inlinable public var min: Vec3 {
        get { Vec3(raw: self.raw.min) }
        set { self.raw.min = newValue.raw }
    }

    /// The highest corner, in m.
    @inlinable public var max: Vec3 {
        get { Vec3(raw: self.raw.max) }
        set { self.raw.max = newValue.raw }
    }
}

extension Bounds: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Bounds, right: Bounds) -> Bool {
        left.min == right.min
            && left.max == right.max
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.min)
        hasher.combine(self.max)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "min": self.min,
            "max": self.max,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
