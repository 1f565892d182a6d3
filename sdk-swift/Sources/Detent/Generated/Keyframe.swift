// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A bone's pose at one time of a clip.
public struct Keyframe: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentKeyframe

    @inlinable
    init(raw: DetentKeyframe) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(bone: UInt32, time: Fix128, position: Vec3, rotation: Quat) {
        self.raw = DetentKeyframe()
        self.bone = bone
        self.time = time
        self.position = position
        self.rotation = rotation
    }

    /// The index of the bone.
    @inlinable public var bone: UInt32 {
        get { self.raw.bone }
        set { self.raw.bone = newValue }
    }

    /// From 0 to the clip's duration, in s.
    @inlinable public var time: Fix128 {
        get { Fix128(raw: self.raw.time) }
        set { self.raw.time = newValue.raw }
    }

    /// Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How the bone is turned in its parent's frame, or the root in the ragdoll's.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }
}

extension Keyframe: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Keyframe, right: Keyframe) -> Bool {
        left.bone == right.bone
            && left.time == right.time
            && left.position == right.position
            && left.rotation == right.rotation
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.bone)
        hasher.combine(self.time)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "bone": self.bone,
            "time": self.time,
            "position": self.position,
            "rotation": self.rotation,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
