//! The description of a bone, and its muscle.

use super::convert::Enum;
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::math::{Fix128, Vec3};
use detent_core::{BoneDef, ColliderDef, Muscle, Shape};

/// How a bone turns against its parent.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBoneJointType(pub u32);

impl DetentBoneJointType {
    /// Its axis stays within `swing_y` and `swing_z`, and it twists about that from `min_angle` to `max_angle`.
    pub const CONE_TWIST: Self = Self(0);
    /// It turns about its axis, from `min_angle` to `max_angle`.
    pub const HINGE: Self = Self(1);
    /// It turns freely.
    pub const BALL: Self = Self(2);
    /// It does not turn.
    pub const FIXED: Self = Self(3);
}

/// What turns a bone against its parent.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMuscle {
    /// In N m/rad, at a blend of 1. It scales with the square of the blend.
    pub stiffness: DetentFix128,
    /// In N m s/rad, at a blend of 1. It scales with the blend.
    pub damping: DetentFix128,
    /// The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to `friction`.
    pub max_torque: DetentFix128,
    /// The torque that resists turning while the bone is limp, in N m.
    pub friction: DetentFix128,
    /// The bone's share of the ragdoll's blend, from 0 to 1.
    pub weight: DetentFix128,
}

impl From<Muscle> for DetentMuscle {
    fn from(muscle: Muscle) -> Self {
        Self {
            stiffness: muscle.stiffness.into(),
            damping: muscle.damping.into(),
            max_torque: muscle.max_torque.into(),
            friction: muscle.friction.into(),
            weight: muscle.weight.into(),
        }
    }
}

impl DetentMuscle {
    pub(super) fn to_core(self) -> Muscle {
        let mut muscle = NO_MUSCLE;
        muscle.stiffness = self.stiffness.to_core();
        muscle.damping = self.damping.to_core();
        muscle.max_torque = self.max_torque.to_core();
        muscle.friction = self.friction.to_core();
        muscle.weight = self.weight.to_core();
        muscle
    }
}

const NO_MUSCLE: Muscle = Muscle::new(Fix128::ZERO, Fix128::ZERO, Fix128::ZERO, Fix128::ZERO);

/// A muscle that takes the whole of the ragdoll's blend.
pub fn muscle_from_stiffness(
    stiffness: DetentFix128,
    damping: DetentFix128,
    max_torque: DetentFix128,
    friction: DetentFix128,
) -> DetentMuscle {
    Muscle::new(stiffness.to_core(), damping.to_core(), max_torque.to_core(), friction.to_core()).into()
}

/// Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent. In C, start
/// from `detent_bone_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBoneDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// With `has_parent`: the index of an earlier bone. The first bone is the root, and only that has none.
    pub parent: u32,
    /// How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle.
    pub joint_type: DetentBoneJointType,
    /// Whether `parent` counts.
    pub has_parent: DetentBool,
    /// Whether `mass` counts.
    pub has_mass: DetentBool,
    /// Whether `muscle` counts.
    pub has_muscle: DetentBool,
    /// Unused.
    pub padding: [u8; 1],
    /// Where it is at rest in its parent's frame, or the root in the ragdoll's, in m.
    pub position: DetentVec3,
    /// How it is turned there.
    pub rotation: DetentQuat,
    /// With `has_mass`: its mass in kg, in place of the collider's.
    pub mass: DetentFix128,
    /// Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn, so a
    /// thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
    pub added_inertia: DetentFix128,
    /// What it hinges or twists about, in its own frame, of any length but zero. X by default.
    pub axis: DetentVec3,
    /// The joint's Y, once it is made square to `axis`. If it is zero, as by default, Y is turned as X would be onto
    /// `axis`.
    pub secondary_axis: DetentVec3,
    /// The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans.
    pub limit_center: DetentQuat,
    /// The least angle about `axis`, in radians from -pi. It is -45 degrees by default.
    pub min_angle: DetentFix128,
    /// The greatest, up to pi. It is 45 degrees by default.
    pub max_angle: DetentFix128,
    /// How far it swings either way about `secondary_axis`, in radians up to pi. It is 45 degrees by default.
    pub swing_y: DetentFix128,
    /// The same about the third axis.
    pub swing_z: DetentFix128,
    /// With `has_muscle`: what turns it. Otherwise it gets a muscle that suits the bones which it carries.
    pub muscle: DetentMuscle,
    /// The `user_data` of its body and its joint.
    pub user_data: u64,
}

impl Growable for DetentBoneDef {
    const FIRST_SIZE: usize = 472;
}

impl Definition for DetentBoneDef {}

impl Default for DetentBoneDef {
    fn default() -> Self {
        BoneDef::new(None, Vec3::ZERO, ColliderDef::new(Shape::Sphere { radius: Fix128::ONE }))
            .try_into()
            .expect("the defaults have names")
    }
}

impl TryFrom<BoneDef> for DetentBoneDef {
    type Error = Error;

    fn try_from(def: BoneDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            parent: def.parent.unwrap_or_default(),
            joint_type: def.joint_type.try_into()?,
            has_parent: def.parent.is_some().into(),
            has_mass: def.mass.is_some().into(),
            has_muscle: def.muscle.is_some().into(),
            padding: [0; 1],
            position: def.position.into(),
            rotation: def.rotation.into(),
            mass: def.mass.unwrap_or_default().into(),
            added_inertia: def.added_inertia.into(),
            axis: def.axis.into(),
            secondary_axis: def.secondary_axis.into(),
            limit_center: def.limit_center.into(),
            min_angle: def.min_angle.into(),
            max_angle: def.max_angle.into(),
            swing_y: def.swing[0].into(),
            swing_z: def.swing[1].into(),
            muscle: def.muscle.unwrap_or(NO_MUSCLE).into(),
            user_data: def.user_data,
        })
    }
}

impl DetentBoneDef {
    pub(super) fn to_core(self, collider: ColliderDef) -> Result<BoneDef> {
        let mut def = BoneDef::new(None, Vec3::ZERO, collider);
        def.parent = self.has_parent.to_bool("has_parent")?.then_some(self.parent);
        def.position = self.position.to_core();
        def.rotation = self.rotation.to_core();
        def.mass = self.has_mass.to_bool("has_mass")?.then_some(self.mass.to_core());
        def.added_inertia = self.added_inertia.to_core();
        def.joint_type = self.joint_type.to_core("joint_type")?;
        def.axis = self.axis.to_core();
        def.secondary_axis = self.secondary_axis.to_core();
        def.limit_center = self.limit_center.to_core();
        def.min_angle = self.min_angle.to_core();
        def.max_angle = self.max_angle.to_core();
        def.swing = [self.swing_y.to_core(), self.swing_z.to_core()];
        def.muscle = self.has_muscle.to_bool("has_muscle")?.then_some(self.muscle.to_core());
        def.user_data = self.user_data;
        Ok(def)
    }
}

/// Describes a root that is not turned. With a parent, it is on a cone-twist joint.
pub fn bone_def_default() -> DetentBoneDef {
    DetentBoneDef::default()
}
