// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// An object that overlaps a point, a box or a shape.
public struct Overlap: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentOverlap

    @inlinable
    init(raw: DetentOverlap) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(kind: ObjectKind, part: UInt32, collider: ColliderHandle, body: BodyHandle) {
        self.raw = DetentOverlap()
        self.kind = kind
        self.part = part
        self.collider = collider
        self.body = body
    }

    /// What sort of thing it is.
    @inlinable public var kind: ObjectKind {
        get { ObjectKind(rawValue: self.raw.kind) }
        set { self.raw.kind = newValue.rawValue }
    }

    /// The first triangle that is touched, if any is. Otherwise it is 0.
    @inlinable public var part: UInt32 {
        get { self.raw.part }
        set { self.raw.part = newValue }
    }

    /// The collider.
    @inlinable public var collider: ColliderHandle {
        get { ColliderHandle(raw: self.raw.collider) }
        set { self.raw.collider = newValue.raw }
    }

    /// Its body.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }
}

extension Overlap: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Overlap, right: Overlap) -> Bool {
        left.kind == right.kind
            && left.part == right.part
            && left.collider == right.collider
            && left.body == right.body
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.kind)
        hasher.combine(self.part)
        hasher.combine(self.collider)
        hasher.combine(self.body)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "kind": self.kind,
            "part": self.part,
            "collider": self.collider,
            "body": self.body,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
