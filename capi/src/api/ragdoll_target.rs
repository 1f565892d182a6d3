//! The pose that a ragdoll is driven toward: its base, its layers of clips, and its goals.

use super::convert::{Enum, each_to_core, element_mut, own_poses};
use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable, OneEach};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::math::{Quat, Vec3};
use detent_core::{ClipLayer, IkGoal, World};

/// A clip that plays on a ragdoll, over the layers before it. In C, start from `detent_clip_layer_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentClipLayer {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// It moves only this bone and its descendants. 0, the root, by default.
    pub first_bone: u32,
    /// Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them.
    pub additive: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
    /// With a zero handle, the default, the layer is empty, as it becomes when its clip is removed.
    pub clip: DetentClip,
    /// Where it is in the clip, in s. It is brought within the clip, and each step advances it.
    pub time: DetentFix128,
    /// What `time` gains in a second. 1 by default; it may be 0 or negative.
    pub speed: DetentFix128,
    /// How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default.
    pub weight: DetentFix128,
    /// What `weight` gains in a second, until it reaches 0 or 1. It may be negative.
    pub weight_rate: DetentFix128,
}

impl Growable for DetentClipLayer {
    const FIRST_SIZE: usize = 88;
}

impl Definition for DetentClipLayer {}

impl Default for DetentClipLayer {
    fn default() -> Self {
        ClipLayer::default().into()
    }
}

impl From<ClipLayer> for DetentClipLayer {
    fn from(layer: ClipLayer) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            first_bone: layer.first_bone,
            additive: layer.additive.into(),
            padding: [0; 7],
            clip: layer.clip.into(),
            time: layer.time.into(),
            speed: layer.speed.into(),
            weight: layer.weight.into(),
            weight_rate: layer.weight_rate.into(),
        }
    }
}

impl DetentClipLayer {
    pub(super) fn to_core(self) -> Result<ClipLayer> {
        let mut layer = ClipLayer::default();
        layer.clip = self.clip.to_core();
        layer.time = self.time.to_core();
        layer.speed = self.speed.to_core();
        layer.weight = self.weight.to_core();
        layer.weight_rate = self.weight_rate.to_core();
        layer.first_bone = self.first_bone;
        layer.additive = self.additive.to_bool("additive")?;
        Ok(layer)
    }
}

/// Plays a clip, which is still to be set, from its start on the whole skeleton.
pub fn clip_layer_default() -> DetentClipLayer {
    DetentClipLayer::default()
}

/// Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set. In C, start from
/// `detent_ik_goal_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentIkGoal {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The first bone that turns. It cannot be the root.
    pub first_bone: u32,
    /// The last, which is that bone or a descendant of it.
    pub last_bone: u32,
    /// Whether `rotation` counts.
    pub has_rotation: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// The point, in the last bone's frame, in m.
    pub point: DetentVec3,
    /// Where it should be in the world, in m.
    pub target: DetentVec3,
    /// With `has_rotation`: how the last bone should be turned in the world, such as a foot on a slope. The others then
    /// do the reaching.
    pub rotation: DetentQuat,
    /// How far it takes the chain from the pose that it had, from 0 to 1, the default.
    pub weight: DetentFix128,
}

impl Growable for DetentIkGoal {
    const FIRST_SIZE: usize = 192;
}

impl Definition for DetentIkGoal {}

impl Default for DetentIkGoal {
    fn default() -> Self {
        IkGoal::new(0, 0, Vec3::ZERO, Vec3::ZERO).into()
    }
}

impl From<IkGoal> for DetentIkGoal {
    fn from(goal: IkGoal) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            first_bone: goal.first_bone,
            last_bone: goal.last_bone,
            has_rotation: goal.rotation.is_some().into(),
            padding: [0; 3],
            point: goal.point.into(),
            target: goal.target.into(),
            rotation: goal.rotation.unwrap_or(Quat::IDENTITY).into(),
            weight: goal.weight.into(),
        }
    }
}

impl DetentIkGoal {
    pub(super) fn to_core(self) -> Result<IkGoal> {
        let mut goal = IkGoal::new(0, 0, Vec3::ZERO, Vec3::ZERO);
        goal.first_bone = self.first_bone;
        goal.last_bone = self.last_bone;
        goal.point = self.point.to_core();
        goal.target = self.target.to_core();
        goal.rotation = self.has_rotation.to_bool("has_rotation")?.then_some(self.rotation.to_core());
        goal.weight = self.weight.to_core();
        Ok(goal)
    }
}

/// A goal that leaves the last bone's rotation free.
pub fn ik_goal_default() -> DetentIkGoal {
    DetentIkGoal::default()
}

/// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
/// goals. Unless it is anchored by a root that can move, the root is where its body is.
pub fn ragdoll_get_target(world: &World, ragdoll: DetentRagdoll, space: DetentPoseSpace) -> Result<Vec<DetentPose>> {
    Ok(own_poses(world.ragdoll_target(ragdoll.to_core(), space.to_core("space")?)?))
}

/// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
pub fn ragdoll_get_base_pose(world: &World, ragdoll: DetentRagdoll, space: DetentPoseSpace) -> Result<Vec<DetentPose>> {
    Ok(own_poses(world.ragdoll_base_pose(ragdoll.to_core(), space.to_core("space")?)?))
}

/// Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
pub fn ragdoll_set_base_pose(
    world: &mut World,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    pose: &[DetentPose],
) -> Result<()> {
    Ok(world.set_ragdoll_base_pose(ragdoll.to_core(), space.to_core("space")?, must_cast_slice(pose))?)
}

/// How many layers a ragdoll has.
pub fn ragdoll_get_layer_count(world: &World, ragdoll: DetentRagdoll) -> Result<u32> {
    Ok(world.ragdoll_layers(ragdoll.to_core())?.len() as u32)
}

/// One of a ragdoll's layers, with its time and weight as they are now.
pub fn ragdoll_get_layer(world: &World, ragdoll: DetentRagdoll, index: u32) -> Result<DetentClipLayer> {
    Ok((*element_mut(&mut world.ragdoll_layers(ragdoll.to_core())?, "index", index)?).into())
}

/// Changes one of a ragdoll's layers, and leaves the others playing.
pub fn ragdoll_set_layer(world: &mut World, ragdoll: DetentRagdoll, index: u32, layer: &DetentClipLayer) -> Result<()> {
    let mut layers = world.ragdoll_layers(ragdoll.to_core())?;
    *element_mut(&mut layers, "index", index)? = layer.to_core()?;
    Ok(world.set_ragdoll_layers(ragdoll.to_core(), &layers)?)
}

/// Replaces the clips that a ragdoll plays. Each layer lies over those before it.
pub fn ragdoll_set_layers(world: &mut World, ragdoll: DetentRagdoll, layers: &[DetentClipLayer]) -> Result<()> {
    Ok(world.set_ragdoll_layers(ragdoll.to_core(), &each_to_core("layers", layers, DetentClipLayer::to_core)?)?)
}

/// How many goals of inverse kinematics a ragdoll has.
pub fn ragdoll_get_ik_goal_count(world: &World, ragdoll: DetentRagdoll) -> Result<u32> {
    Ok(world.ragdoll_ik_goals(ragdoll.to_core())?.len() as u32)
}

/// One of a ragdoll's goals.
pub fn ragdoll_get_ik_goal(world: &World, ragdoll: DetentRagdoll, index: u32) -> Result<DetentIkGoal> {
    Ok((*element_mut(&mut world.ragdoll_ik_goals(ragdoll.to_core())?, "index", index)?).into())
}

/// Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
pub fn ragdoll_set_ik_goals(world: &mut World, ragdoll: DetentRagdoll, goals: &[DetentIkGoal]) -> Result<()> {
    Ok(world.set_ragdoll_ik_goals(ragdoll.to_core(), &each_to_core("goals", goals, DetentIkGoal::to_core)?)?)
}

/// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow. It
/// changes nothing in the world.
pub fn ragdoll_solve_ik(
    world: &World,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    pose: &[DetentPose],
    goal: &DetentIkGoal,
) -> Result<OneEach<DetentPose>> {
    Ok(own_poses(world.solve_ragdoll_ik(
        ragdoll.to_core(),
        &goal.to_core()?,
        space.to_core("space")?,
        must_cast_slice(pose),
    )?))
}
