// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent.
public struct BoneDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentBoneDef

    @inlinable
    init(raw: DetentBoneDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        parent: UInt32? = BoneDef.default.parent,
        jointType: BoneJointType = BoneDef.default.jointType,
        position: Vec3 = BoneDef.default.position,
        rotation: Quat = BoneDef.default.rotation,
        mass: Fix128? = BoneDef.default.mass,
        addedInertia: Fix128 = BoneDef.default.addedInertia,
        axis: Vec3 = BoneDef.default.axis,
        secondaryAxis: Vec3 = BoneDef.default.secondaryAxis,
        limitCenter: Quat = BoneDef.default.limitCenter,
        minAngle: Fix128 = BoneDef.default.minAngle,
        maxAngle: Fix128 = BoneDef.default.maxAngle,
        swingY: Fix128 = BoneDef.default.swingY,
        swingZ: Fix128 = BoneDef.default.swingZ,
        muscle: Muscle? = BoneDef.default.muscle,
        userData: UInt64 = BoneDef.default.userData
    ) {
        self.raw = BoneDef.default.raw
        self.parent = parent
        self.jointType = jointType
        self.position = position
        self.rotation = rotation
        self.mass = mass
        self.addedInertia = addedInertia
        self.axis = axis
        self.secondaryAxis = secondaryAxis
        self.limitCenter = limitCenter
        self.minAngle = minAngle
        self.maxAngle = maxAngle
        self.swingY = swingY
        self.swingZ = swingZ
        self.muscle = muscle
        self.userData = userData
    }

    /// Describes a root that is not turned. With a parent, it is on a cone-twist joint.
    public static let `default` = BoneDef(
        raw: Native.defaults(from: detent_bone_def_default, size: \.size)
    )

    /// If it is set: the index of an earlier bone. The first bone is the root, and only that has none.
    @inlinable public var parent: UInt32? {
        get { self.raw.has_parent == 0 ? nil : self.raw.parent }
        set {
            self.raw.has_parent = newValue == nil ? 0 : 1
            if let newValue { self.raw.parent = newValue }
        }
    }

    /// How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle.
    @inlinable public var jointType: BoneJointType {
        get { BoneJointType(rawValue: self.raw.joint_type) }
        set { self.raw.joint_type = newValue.rawValue }
    }

    /// Where it is at rest in its parent's frame, or the root in the ragdoll's, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned there.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// If it is set: its mass in kg, in place of the collider's.
    @inlinable public var mass: Fix128? {
        get { self.raw.has_mass == 0 ? nil : Fix128(raw: self.raw.mass) }
        set {
            self.raw.has_mass = newValue == nil ? 0 : 1
            if let newValue { self.raw.mass = newValue.raw }
        }
    }

    /// Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn, so a
    /// thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
    @inlinable public var addedInertia: Fix128 {
        get { Fix128(raw: self.raw.added_inertia) }
        set { self.raw.added_inertia = newValue.raw }
    }

    /// What it hinges or twists about, in its own frame, of any length but zero. X by default.
    @inlinable public var axis: Vec3 {
        get { Vec3(raw: self.raw.axis) }
        set { self.raw.axis = newValue.raw }
    }

    /// The joint's Y, once it is made square to `axis`. If it is zero, as by default, Y is turned as X would be onto
    /// `axis`.
    @inlinable public var secondaryAxis: Vec3 {
        get { Vec3(raw: self.raw.secondary_axis) }
        set { self.raw.secondary_axis = newValue.raw }
    }

    /// The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans.
    @inlinable public var limitCenter: Quat {
        get { Quat(raw: self.raw.limit_center) }
        set { self.raw.limit_center = newValue.raw }
    }

    /// The least angle about `axis`, in radians from -pi. It is -45 degrees by default.
    @inlinable public var minAngle: Fix128 {
        get { Fix128(raw: self.raw.min_angle) }
        set { self.raw.min_angle = newValue.raw }
    }

    /// The greatest, up to pi. It is 45 degrees by default.
    @inlinable public var maxAngle: Fix128 {
        get { Fix128(raw: self.raw.max_angle) }
        set { self.raw.max_angle = newValue.raw }
    }

    /// How far it swings either way about `secondaryAxis`, in radians up to pi. It is 45 degrees by default.
    @inlinable public var swingY: Fix128 {
        get { Fix128(raw: self.raw.swing_y) }
        set { self.raw.swing_y = newValue.raw }
    }

    /// The same about the third axis.
    @inlinable public var swingZ: Fix128 {
        get { Fix128(raw: self.raw.swing_z) }
        set { self.raw.swing_z = newValue.raw }
    }

    /// If it is set: what turns it. Otherwise it gets a muscle that suits the bones which it carries.
    @inlinable public var muscle: Muscle? {
        get { self.raw.has_muscle == 0 ? nil : Muscle(raw: self.raw.muscle) }
        set {
            self.raw.has_muscle = newValue == nil ? 0 : 1
            if let newValue { self.raw.muscle = newValue.raw }
        }
    }

    /// The `userData` of its body and its joint.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }
}

extension BoneDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: BoneDef, right: BoneDef) -> Bool {
        left.parent == right.parent
            && left.jointType == right.jointType
            && left.position == right.position
            && left.rotation == right.rotation
            && left.mass == right.mass
            && left.addedInertia == right.addedInertia
            && left.axis == right.axis
            && left.secondaryAxis == right.secondaryAxis
            && left.limitCenter == right.limitCenter
            && left.minAngle == right.minAngle
            && left.maxAngle == right.maxAngle
            && left.swingY == right.swingY
            && left.swingZ == right.swingZ
            && left.muscle == right.muscle
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.parent)
        hasher.combine(self.jointType)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.mass)
        hasher.combine(self.addedInertia)
        hasher.combine(self.axis)
        hasher.combine(self.secondaryAxis)
        hasher.combine(self.limitCenter)
        hasher.combine(self.minAngle)
        hasher.combine(self.maxAngle)
        hasher.combine(self.swingY)
        hasher.combine(self.swingZ)
        hasher.combine(self.muscle)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "parent": self.parent as Any,
            "jointType": self.jointType,
            "position": self.position,
            "rotation": self.rotation,
            "mass": self.mass as Any,
            "addedInertia": self.addedInertia,
            "axis": self.axis,
            "secondaryAxis": self.secondaryAxis,
            "limitCenter": self.limitCenter,
            "minAngle": self.minAngle,
            "maxAngle": self.maxAngle,
            "swingY": self.swingY,
            "swingZ": self.swingZ,
            "muscle": self.muscle as Any,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
