//! What an entry of a timeline can do.

mod character;
mod ragdoll;
mod vehicle;

pub use character::CharacterAction;
pub use ragdoll::{LayerChange, PoseChange, RagdollAction, RagdollBlueprint};
pub use vehicle::VehicleAction;

use detent_core::math::{Pose, Quat, Vec3};
use detent_core::{BodyDef, ClipDef, ColliderDef, Error, FieldDef, JointDef, Material, MaterialPair, Result, World};

use crate::change::Change;
use crate::json::Object;
use crate::palette;
use crate::parts::SceneBody;
use crate::stage::{ColliderChange, Pair, Stage};

/// Parts of the world are named by index, since one that is yet to be added has no handle.
#[derive(Debug)]
pub enum Operation {
    AddBody { body: usize, blueprint: Box<Blueprint> },
    RemoveBody { body: usize },
    ApplyImpulse { body: usize, impulse: Vec3, point: Option<Vec3> },
    SetVelocity { body: usize, velocity: Vec3, angular_velocity: Option<Vec3> },
    SetPose { body: usize, position: Vec3, rotation: Option<Quat> },
    AddJoint { joint: usize, bodies: [usize; 2], def: Box<JointDef> },
    SetJoint { joint: usize, change: Change<JointDef> },
    SetJointTarget { joint: usize, point: Vec3 },
    RemoveJoint { joint: usize },
    Sleep { body: usize },
    Wake { body: usize },
    SetBody { body: usize, change: Change<BodyDef> },
    SetCollider { body: usize, collider: Option<usize>, change: ColliderChange },
    SetIgnored { pair: Pair, ignored: bool },
    SetMaterial { number: u32, change: Change<Material> },
    SetMaterialPair { numbers: [u32; 2], pair: MaterialPair },
    RemoveMaterialPair { numbers: [u32; 2] },
    AddField { field: usize, def: Box<FieldDef>, bodies: Option<Vec<usize>> },
    SetField { field: usize, change: Change<FieldDef>, bodies: Option<Vec<usize>> },
    RemoveField { field: usize },
    Character(usize, CharacterAction),
    Vehicle(usize, VehicleAction),
    Ragdoll(usize, RagdollAction),
    AddClip { clip: usize, def: Box<ClipDef> },
    RemoveClip { clip: usize },
    All(Vec<Self>),
}

/// All that it takes to create a body. Its meshes are built already, and are shared with the world.
#[derive(Debug)]
pub struct Blueprint {
    pub def: BodyDef,
    pub colliders: Vec<ColliderDef>,
    /// Those that are written on its colliders, which the world must not have any sooner.
    pub materials: Vec<(u32, Material)>,
    pub game_data: Vec<u8>,
    pub sleeping: bool,
}

impl Operation {
    /// After an error the world may be changed in part.
    pub fn apply(&self, stage: &mut Stage) -> Result<()> {
        match *self {
            Self::AddBody { body, ref blueprint } => blueprint.create(stage.world, &mut stage.parts.bodies[body]),
            Self::RemoveBody { body } => stage.world.remove_body(stage.body(body)),
            Self::ApplyImpulse { body, impulse, point: None } => stage.world.apply_impulse(stage.body(body), impulse),
            Self::ApplyImpulse { body, impulse, point: Some(point) } => {
                stage.world.apply_impulse_at_point(stage.body(body), impulse, point)
            }
            Self::SetVelocity { body, velocity, angular_velocity } => {
                stage.world.set_velocity(stage.body(body), velocity)?;
                angular_velocity.map_or(Ok(()), |spin| stage.world.set_angular_velocity(stage.body(body), spin))
            }
            Self::SetPose { body, position, rotation } => {
                let rotation = rotation.unwrap_or(stage.world.body_state(stage.body(body))?.rotation);
                stage.world.set_pose(stage.body(body), Pose::new(position, rotation))
            }
            Self::AddJoint { joint, bodies, ref def } => {
                let mut def = JointDef::clone(def);
                def.bodies = bodies.map(|body| stage.body(body));
                stage.world.create_joint(&def).map(|handle| stage.parts.joints[joint] = handle)
            }
            Self::SetJoint { joint, ref change } => {
                let def = change.applied_to(stage.world.joint_def(stage.parts.joints[joint])?);
                stage.world.set_joint_def(stage.parts.joints[joint], &def)
            }
            Self::SetJointTarget { joint, point } => stage.world.set_joint_target(stage.parts.joints[joint], point),
            Self::RemoveJoint { joint } => stage.world.remove_joint(stage.parts.joints[joint]),
            Self::Sleep { body } => stage.world.put_to_sleep(stage.body(body)),
            Self::Wake { body } => stage.world.wake_body(stage.body(body)),
            Self::SetBody { body, ref change } => {
                let def = change.applied_to(stage.world.body_def(stage.body(body))?);
                stage.world.set_body_def(stage.body(body), &def)
            }
            Self::SetCollider { body, collider, ref change } => set_colliders(stage, body, collider, change),
            Self::SetIgnored { pair, ignored } => stage.set_ignored(pair, ignored),
            Self::SetMaterial { number, ref change } => {
                let material = change.applied_to(stage.world.material(number).unwrap_or_default());
                palette::define(number, &material, stage.world)
            }
            Self::SetMaterialPair { numbers: [first, second], ref pair } => {
                stage.world.set_material_pair(first, second, pair)
            }
            Self::RemoveMaterialPair { numbers: [first, second] } => {
                stage.world.remove_material_pair(first, second);
                Ok(())
            }
            Self::AddField { field, ref def, ref bodies } => {
                let def = limited_to(bodies.as_deref(), FieldDef::clone(def), stage);
                stage.world.create_field(&def).map(|handle| stage.parts.fields[field] = handle)
            }
            Self::SetField { field, ref change, ref bodies } => {
                let def = change.applied_to(stage.world.field_def(stage.parts.fields[field])?);
                stage.world.set_field_def(stage.parts.fields[field], &limited_to(bodies.as_deref(), def, stage))
            }
            Self::RemoveField { field } => stage.world.remove_field(stage.parts.fields[field]),
            Self::Character(character, ref action) => action.apply(character, stage),
            Self::Vehicle(vehicle, ref action) => action.apply(vehicle, stage),
            Self::Ragdoll(ragdoll, ref action) => action.apply(ragdoll, stage),
            Self::AddClip { clip, ref def } => stage.world.create_clip(def).map(|it| stage.parts.clips[clip] = it),
            Self::RemoveClip { clip } => stage.world.remove_clip(stage.parts.clips[clip]),
            Self::All(ref steps) => steps.iter().try_for_each(|step| step.apply(stage)),
        }
    }

    /// Applies it while a file is read, and places a refusal in the object that it came from.
    pub fn tried(self, source: &Object, stage: &mut Stage) -> crate::error::Result<Self> {
        self.apply(stage).map(|()| self).map_err(|error| source.refusal(error))
    }
}

/// For where a scene names a field otherwise than the engine's call does.
pub fn respelt(error: Error, respell: impl FnOnce(&str) -> String) -> Error {
    match error {
        Error::InvalidValue { field, reason } => Error::InvalidValue { field: respell(&field), reason },
        other => other,
    }
}

/// For an entry that holds the fields of one item of a list: `wheels[2].grip` becomes `grip`.
fn of_item(error: Error) -> Error {
    respelt(error, |field| field.split_once("].").map_or(field, |(_, own)| own).into())
}

/// Changes one of a body's colliders, or else all of them.
fn set_colliders(stage: &mut Stage, body: usize, collider: Option<usize>, change: &ColliderChange) -> Result<()> {
    for index in collider.map_or(0..stage.parts.bodies[body].colliders.len(), |index| index..index + 1) {
        let handle = stage.parts.bodies[body].colliders[index];
        let def = stage.changed_collider(stage.world.collider_def(handle)?, change)?;
        stage.world.set_collider_def(handle, &def)?;
    }
    Ok(())
}

fn limited_to(bodies: Option<&[usize]>, mut def: FieldDef, stage: &Stage) -> FieldDef {
    if let Some(bodies) = bodies {
        def.bodies = Some(bodies.iter().map(|&body| stage.body(body)).collect());
    }
    def
}

impl Blueprint {
    /// Loading foresaw the handles, but not what the caller has added or removed since, so this notes them again.
    fn create(&self, world: &mut World, body: &mut SceneBody) -> Result<()> {
        self.materials.iter().try_for_each(|(number, material)| world.set_material(*number, material))?;
        let handle = world.create_body(&self.def)?;
        let colliders = self.colliders.iter().map(|collider| world.create_collider(handle, collider));
        (body.handle, body.colliders) = (handle, colliders.collect::<Result<_>>()?);
        world.set_body_game_data(handle, &self.game_data)?;
        if self.sleeping { world.put_to_sleep(handle) } else { Ok(()) }
    }
}
