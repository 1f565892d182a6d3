// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How strongly a ragdoll follows its target, and where that is. Read it with `Ragdoll.drive()`, and set the fields
/// that differ.
public struct RagdollDrive: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentRagdollDrive

    @inlinable
    init(raw: DetentRagdollDrive) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        anchored: Bool = RagdollDrive.default.anchored,
        blend: Fix128 = RagdollDrive.default.blend,
        blendRate: Fix128 = RagdollDrive.default.blendRate,
        position: Vec3 = RagdollDrive.default.position,
        rotation: Quat = RagdollDrive.default.rotation
    ) {
        self.raw = RagdollDrive.default.raw
        self.anchored = anchored
        self.blend = blend
        self.blendRate = blendRate
        self.position = position
        self.rotation = rotation
    }

    /// That of a limp ragdoll whose frame is at the world's origin.
    public static let `default` = RagdollDrive(
        raw: Native.defaults(from: detent_ragdoll_drive_default, size: \.size)
    )

    /// Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
    /// act, so it keeps its momentum and can fall over.
    @inlinable public var anchored: Bool {
        get { self.raw.anchored != 0 }
        set { self.raw.anchored = newValue ? 1 : 0 }
    }

    /// From 0, which is limp and how a ragdoll starts, to 1, which is fully animated.
    @inlinable public var blend: Fix128 {
        get { Fix128(raw: self.raw.blend) }
        set { self.raw.blend = newValue.raw }
    }

    /// What `blend` gains in a second, until it reaches 0 or 1. It may be negative.
    @inlinable public var blendRate: Fix128 {
        get { Fix128(raw: self.raw.blend_rate) }
        set { self.raw.blend_rate = newValue.raw }
    }

    /// Where its frame is in the world, in m. The target's root counts from there.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How that frame is turned.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }
}

extension RagdollDrive: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: RagdollDrive, right: RagdollDrive) -> Bool {
        left.anchored == right.anchored
            && left.blend == right.blend
            && left.blendRate == right.blendRate
            && left.position == right.position
            && left.rotation == right.rotation
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.anchored)
        hasher.combine(self.blend)
        hasher.combine(self.blendRate)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "anchored": self.anchored,
            "blend": self.blend,
            "blendRate": self.blendRate,
            "position": self.position,
            "rotation": self.rotation,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
