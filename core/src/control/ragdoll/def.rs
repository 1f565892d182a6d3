//! A ragdoll as users describe it and read it.

use super::muscle::Muscle;
use crate::dynamics::body::BodyType;
use crate::dynamics::collider::ColliderDef;
use crate::dynamics::{BodyHandle, JointHandle};
use crate::math::{Fix128, Pose, Quat, Vec3};
use alloc::vec::Vec;

/// How a bone turns against its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoneJointType {
    /// Its axis stays within `swing`, and it twists about that from `min_angle` to `max_angle`.
    #[default]
    ConeTwist = 0,
    /// It turns about its axis, from `min_angle` to `max_angle`.
    Hinge = 1,
    /// It turns freely.
    Ball = 2,
    /// It does not turn.
    Fixed = 3,
}

impl BoneJointType {
    /// Each at the index of its number.
    pub(crate) const ALL: [Self; 4] = [Self::ConeTwist, Self::Hinge, Self::Ball, Self::Fixed];
}

/// Describes a bone: a body whose origin is the joint with its parent. Start from [`BoneDef::new`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoneDef {
    /// The index of an earlier bone. The first bone is the root, and only that has none.
    pub parent: Option<u32>,
    /// Where it is at rest in its parent's frame, or the root in the ragdoll's, in m.
    pub position: Vec3,
    /// How it is turned there.
    pub rotation: Quat,
    /// Its collider. More can be added to its body later.
    pub collider: ColliderDef,
    /// Its mass in kg, in place of the collider's.
    pub mass: Option<Fix128>,
    /// Added to its inertia about every axis, in kg·m². Joints are only as firm as their bodies are hard to turn, so a
    /// thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
    pub added_inertia: Fix128,
    /// How it turns. The root has no joint, so it makes no use of this or of the fields down to `muscle`.
    pub joint_type: BoneJointType,
    /// What it hinges or twists about, in its own frame, of any length but zero. X by default.
    pub axis: Vec3,
    /// What the first angle of `swing` is about, once it is made square to `axis`. If it is zero, as by default, Y is
    /// turned as X would be onto `axis`.
    pub secondary_axis: Vec3,
    /// The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans.
    pub limit_center: Quat,
    /// The least angle about `axis`, in radians from -π. It is -45° by default.
    pub min_angle: Fix128,
    /// The greatest, up to π. It is 45° by default.
    pub max_angle: Fix128,
    /// How far it swings either way about `secondary_axis`, and about the third axis, in radians up to π. Both are 45°
    /// by default.
    pub swing: [Fix128; 2],
    /// What turns it. Without one, it gets a muscle that suits the bones which it carries.
    pub muscle: Option<Muscle>,
    /// The `user_data` of its body and its joint.
    pub user_data: u64,
}

impl BoneDef {
    /// A bone that is not turned, on a cone-twist joint.
    pub fn new(parent: Option<u32>, position: Vec3, collider: ColliderDef) -> Self {
        let eighth_turn = Fix128::FRAC_PI_2 * Fix128::HALF;
        Self {
            parent,
            position,
            rotation: Quat::IDENTITY,
            collider,
            mass: None,
            added_inertia: Fix128::ZERO,
            joint_type: BoneJointType::ConeTwist,
            axis: Vec3::X,
            secondary_axis: Vec3::ZERO,
            limit_center: Quat::IDENTITY,
            min_angle: -eighth_turn,
            max_angle: eighth_turn,
            swing: [eighth_turn; 2],
            muscle: None,
            user_data: 0,
        }
    }
}

/// Describes a ragdoll, or any other tree of jointed bodies. Start from [`RagdollDef::new`] or
/// [`RagdollDef::humanoid`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RagdollDef {
    /// Its skeleton, with each parent before its children.
    pub bones: Vec<BoneDef>,
    /// Where its frame is in the world, in m. It starts there, in its pose of rest.
    pub position: Vec3,
    /// How that frame is turned.
    pub rotation: Quat,
    /// That of every bone, in m/s.
    pub velocity: Vec3,
    /// What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one.
    pub root_type: BodyType,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl RagdollDef {
    /// A ragdoll at rest at the world's origin.
    pub fn new(bones: Vec<BoneDef>) -> Self {
        Self { bones, ..Self::default() }
    }
}

/// How strongly a ragdoll follows its target, and where that is. Read it with
/// [`World::ragdoll_drive`](crate::World::ragdoll_drive), and set the fields that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RagdollDrive {
    /// From 0, which is limp and how a ragdoll starts, to 1, which is fully animated.
    pub blend: Fix128,
    /// What `blend` gains in a second, until it reaches 0 or 1. It may be negative.
    pub blend_rate: Fix128,
    /// Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
    /// act, so it keeps its momentum and can fall over.
    pub anchored: bool,
    /// Where its frame is in the world, in m. The target's root counts from there.
    pub position: Vec3,
    /// How that frame is turned.
    pub rotation: Quat,
}

impl Default for RagdollDrive {
    fn default() -> Self {
        let (position, rotation) = (Vec3::ZERO, Quat::IDENTITY);
        Self { blend: Fix128::ZERO, blend_rate: Fix128::ZERO, anchored: true, position, rotation }
    }
}

/// What a bone became.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RagdollBone {
    /// The index of its parent.
    pub parent: Option<u32>,
    /// Its pose of rest in its parent's frame, or the root's in the ragdoll's.
    pub rest: Pose,
    /// Its body, unless that was removed.
    pub body: Option<BodyHandle>,
    /// The joint with its parent, unless it is the root or that was removed.
    pub joint: Option<JointHandle>,
    /// Whether joints that are enabled still lead from it to the root. If not, it is limp.
    pub attached: bool,
}
