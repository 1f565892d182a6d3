//! What can be done to a ragdoll.

use detent_core::math::{Pose, Vec3};
use detent_core::{
    ClipLayer, IkGoal, Material, Muscle, PoseSpace, RagdollDef, RagdollDrive, RagdollHandle, Result, World,
};

use super::{of_item, respelt};
use crate::change::Change;
use crate::parts::Parts;
use crate::stage::Stage;

#[derive(Debug)]
pub enum RagdollAction {
    Add(Box<RagdollBlueprint>),
    SetDrive(Change<RagdollDrive>),
    SetPose(PoseChange),
    SetBasePose(PoseChange),
    SetVelocity(Vec3),
    SetLayers(Vec<LayerChange>),
    /// Changes the layer with this index, or adds it on top.
    SetLayer(usize, LayerChange),
    SetGoals(Vec<IkGoal>),
    /// Of one bone, or else of all.
    SetMuscles(Option<u32>, Change<Muscle>),
    SetUserData(u64),
    Remove,
}

/// All that it takes to create a ragdoll, with the indices that its first body and its first joint take.
#[derive(Debug)]
pub struct RagdollBlueprint {
    pub def: RagdollDef,
    /// Those that are written on its colliders, which the world must not have any sooner.
    pub materials: Vec<(u32, Material)>,
    pub first_body: usize,
    pub first_joint: usize,
}

/// New local poses for some bones.
pub type PoseChange = Vec<(u32, Change<Pose>)>;

#[derive(Debug)]
pub struct LayerChange {
    /// An index, since a clip that is yet to be added has no handle.
    pub clip: Option<usize>,
    pub rest: Change<ClipLayer>,
}

impl RagdollAction {
    pub fn apply(&self, index: usize, Stage { world, parts, .. }: &mut Stage) -> Result<()> {
        let ragdoll = parts.ragdolls[index].handle;
        match self {
            Self::Add(blueprint) => blueprint.create(world, parts).map(|handle| parts.ragdolls[index].handle = handle),
            Self::SetDrive(change) => {
                let drive = change.applied_to(world.ragdoll_drive(ragdoll)?);
                world.set_ragdoll_drive(ragdoll, &drive)
            }
            Self::SetPose(change) => {
                let pose = changed_pose(world.ragdoll_pose(ragdoll, PoseSpace::Local)?, change);
                world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &pose)
            }
            Self::SetBasePose(change) => {
                let pose = changed_pose(world.ragdoll_base_pose(ragdoll, PoseSpace::Local)?, change);
                world.set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &pose)
            }
            Self::SetVelocity(velocity) => world.set_ragdoll_velocity(ragdoll, *velocity),
            Self::SetLayers(layers) => {
                let layers: Vec<_> = layers.iter().map(|layer| layer.applied_to(ClipLayer::default(), parts)).collect();
                world.set_ragdoll_layers(ragdoll, &layers)
            }
            Self::SetLayer(layer, change) => {
                let mut layers = world.ragdoll_layers(ragdoll)?;
                layers.resize(layers.len().max(layer + 1), ClipLayer::default());
                layers[*layer] = change.applied_to(layers[*layer], parts);
                world.set_ragdoll_layers(ragdoll, &layers).map_err(of_item)
            }
            Self::SetGoals(goals) => {
                world.set_ragdoll_ik_goals(ragdoll, goals).map_err(|error| respelt(error, |it| format!("ik_{it}")))
            }
            Self::SetMuscles(bone, change) => set_muscles(world, ragdoll, *bone, change),
            Self::SetUserData(user_data) => world.set_ragdoll_user_data(ragdoll, *user_data),
            Self::Remove => world.remove_ragdoll(ragdoll),
        }
    }
}

fn changed_pose(mut pose: Vec<Pose>, change: &PoseChange) -> Vec<Pose> {
    for (bone, change) in change {
        pose.get_mut(*bone as usize).into_iter().for_each(|pose| *pose = change.applied_to(*pose));
    }
    pose
}

fn set_muscles(world: &mut World, ragdoll: RagdollHandle, bone: Option<u32>, change: &Change<Muscle>) -> Result<()> {
    let count = world.ragdoll_bones(ragdoll)?.len() as u32;
    bone.map_or(0..count, |bone| bone..bone + 1).try_for_each(|bone| {
        let muscle = change.applied_to(world.ragdoll_muscle(ragdoll, bone)?);
        world.set_ragdoll_muscle(ragdoll, bone, &muscle)
    })
}

impl LayerChange {
    fn applied_to(&self, mut layer: ClipLayer, parts: &Parts) -> ClipLayer {
        layer.clip = self.clip.map_or(layer.clip, |clip| parts.clips[clip]);
        self.rest.applied_to(layer)
    }
}

impl RagdollBlueprint {
    fn create(&self, world: &mut World, parts: &mut Parts) -> Result<RagdollHandle> {
        self.materials.iter().try_for_each(|(number, material)| world.set_material(*number, material))?;
        let ragdoll = world.create_ragdoll(&self.def)?;
        let bones = world.ragdoll_bones(ragdoll)?;
        let bodies = parts.bodies[self.first_body..].iter_mut().zip(bones.iter().filter_map(|bone| bone.body));
        bodies.for_each(|(body, handle)| body.bind(world, handle));
        let joints = parts.joints[self.first_joint..].iter_mut().zip(bones.iter().filter_map(|bone| bone.joint));
        joints.for_each(|(joint, handle)| *joint = handle);
        Ok(ragdoll)
    }
}
