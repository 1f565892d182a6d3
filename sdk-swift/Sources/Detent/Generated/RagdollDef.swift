// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes all of a ragdoll but its skeleton.
public struct RagdollDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentRagdollDef

    @inlinable
    init(raw: DetentRagdollDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        rootType: BodyType = RagdollDef.default.rootType,
        position: Vec3 = RagdollDef.default.position,
        rotation: Quat = RagdollDef.default.rotation,
        velocity: Vec3 = RagdollDef.default.velocity,
        userData: UInt64 = RagdollDef.default.userData
    ) {
        self.raw = RagdollDef.default.raw
        self.rootType = rootType
        self.position = position
        self.rotation = rotation
        self.velocity = velocity
        self.userData = userData
    }

    /// Describes a ragdoll at rest at the world's origin.
    public static let `default` = RagdollDef(
        raw: Native.defaults(from: detent_ragdoll_def_default, size: \.size)
    )

    /// What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one.
    @inlinable public var rootType: BodyType {
        get { BodyType(rawValue: self.raw.root_type) }
        set { self.raw.root_type = newValue.rawValue }
    }

    /// Where its frame is in the world, in m. It starts there, in its pose of rest.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How that frame is turned.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// That of every bone, in m/s.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }
}

extension RagdollDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: RagdollDef, right: RagdollDef) -> Bool {
        left.rootType == right.rootType
            && left.position == right.position
            && left.rotation == right.rotation
            && left.velocity == right.velocity
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.rootType)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.velocity)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "rootType": self.rootType,
            "position": self.position,
            "rotation": self.rotation,
            "velocity": self.velocity,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
