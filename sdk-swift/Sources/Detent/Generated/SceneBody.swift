// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// One of a file's bodies.
public struct SceneBody: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentSceneBody

    @inlinable
    init(raw: DetentSceneBody) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(body: BodyHandle, node: UInt32, hasNode: Bool) {
        self.raw = DetentSceneBody()
        self.body = body
        self.node = node
        self.hasNode = hasNode
    }

    /// It names nothing once the body is removed.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// The index of the glTF node that it was made from, or 0 if there is none.
    @inlinable public var node: UInt32 {
        get { self.raw.node }
        set { self.raw.node = newValue }
    }

    /// Whether it was made from a node.
    @inlinable public var hasNode: Bool {
        get { self.raw.has_node != 0 }
        set { self.raw.has_node = newValue ? 1 : 0 }
    }
}

extension SceneBody: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: SceneBody, right: SceneBody) -> Bool {
        left.body == right.body
            && left.node == right.node
            && left.hasNode == right.hasNode
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.body)
        hasher.combine(self.node)
        hasher.combine(self.hasNode)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "body": self.body,
            "node": self.node,
            "hasNode": self.hasNode,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
