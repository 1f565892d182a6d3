// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a bone became.
public struct RagdollBone: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentRagdollBone

    @inlinable
    init(raw: DetentRagdollBone) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(parent: UInt32, hasParent: Bool, attached: Bool, rest: Pose, body: BodyHandle, joint: JointHandle) {
        self.raw = DetentRagdollBone()
        self.parent = parent
        self.hasParent = hasParent
        self.attached = attached
        self.rest = rest
        self.body = body
        self.joint = joint
    }

    /// The index of its parent, if it has one.
    @inlinable public var parent: UInt32 {
        get { self.raw.parent }
        set { self.raw.parent = newValue }
    }

    /// Whether it has a parent, as all but the root do.
    @inlinable public var hasParent: Bool {
        get { self.raw.has_parent != 0 }
        set { self.raw.has_parent = newValue ? 1 : 0 }
    }

    /// Whether joints that are enabled still lead from it to the root. If not, it is limp.
    @inlinable public var attached: Bool {
        get { self.raw.attached != 0 }
        set { self.raw.attached = newValue ? 1 : 0 }
    }

    /// Its pose of rest in its parent's frame, or the root's in the ragdoll's.
    @inlinable public var rest: Pose {
        get { Pose(raw: self.raw.rest) }
        set { self.raw.rest = newValue.raw }
    }

    /// Its body, or zero if that was removed.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// The joint with its parent, or zero if it is the root or that was removed.
    @inlinable public var joint: JointHandle {
        get { JointHandle(raw: self.raw.joint) }
        set { self.raw.joint = newValue.raw }
    }
}

extension RagdollBone: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: RagdollBone, right: RagdollBone) -> Bool {
        left.parent == right.parent
            && left.hasParent == right.hasParent
            && left.attached == right.attached
            && left.rest == right.rest
            && left.body == right.body
            && left.joint == right.joint
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.parent)
        hasher.combine(self.hasParent)
        hasher.combine(self.attached)
        hasher.combine(self.rest)
        hasher.combine(self.body)
        hasher.combine(self.joint)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "parent": self.parent,
            "hasParent": self.hasParent,
            "attached": self.attached,
            "rest": self.rest,
            "body": self.body,
            "joint": self.joint,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
