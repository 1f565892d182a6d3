// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a dynamic body carries.
public struct BodyLoad: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentBodyLoad

    @inlinable
    init(raw: DetentBodyLoad) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(body: BodyHandle, load: Fix128) {
        self.raw = DetentBodyLoad()
        self.body = body
        self.load = load
    }

    /// The body.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
    /// so a box under another carries three times the weight of one.
    @inlinable public var load: Fix128 {
        get { Fix128(raw: self.raw.load) }
        set { self.raw.load = newValue.raw }
    }
}

extension BodyLoad: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: BodyLoad, right: BodyLoad) -> Bool {
        left.body == right.body
            && left.load == right.load
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.body)
        hasher.combine(self.load)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "body": self.body,
            "load": self.load,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
