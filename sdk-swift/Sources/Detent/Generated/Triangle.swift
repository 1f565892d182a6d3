// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside.
public struct Triangle: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentTriangle

    @inlinable
    init(raw: DetentTriangle) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(a: UInt32, b: UInt32, c: UInt32) {
        self.raw = DetentTriangle()
        self.a = a
        self.b = b
        self.c = c
    }

    /// The first corner.
    @inlinable public var a: UInt32 {
        get { self.raw.a }
        set { self.raw.a = newValue }
    }

    /// The second corner.
    @inlinable public var b: UInt32 {
        get { self.raw.b }
        set { self.raw.b = newValue }
    }

    /// The third corner.
    @inlinable public var c: UInt32 {
        get { self.raw.c }
        set { self.raw.c = newValue }
    }
}

extension Triangle: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Triangle, right: Triangle) -> Bool {
        left.a == right.a
            && left.b == right.b
            && left.c == right.c
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.a)
        hasher.combine(self.b)
        hasher.combine(self.c)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "a": self.a,
            "b": self.b,
            "c": self.c,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
