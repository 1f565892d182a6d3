// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The numbers of two materials.
public struct MaterialNumbers: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentMaterialNumbers

    @inlinable
    init(raw: DetentMaterialNumbers) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(first: UInt32, second: UInt32) {
        self.raw = DetentMaterialNumbers()
        self.first = first
        self.second = second
    }

    /// The lower.
    @inlinable public var first: UInt32 {
        get { self.raw.first }
        set { self.raw.first = newValue }
    }

    /// The higher, or the same.
    @inlinable public var second: UInt32 {
        get { self.raw.second }
        set { self.raw.second = newValue }
    }
}

extension MaterialNumbers: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: MaterialNumbers, right: MaterialNumbers) -> Bool {
        left.first == right.first
            && left.second == right.second
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.first)
        hasher.combine(self.second)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "first": self.first,
            "second": self.second,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
