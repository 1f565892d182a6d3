//! Copies a prefab's world into another, in the order in which a file is read.

use std::collections::BTreeMap;

use detent_core::math::{Pose, Quat, Vec3};
use detent_core::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, JointHandle, JointType, PoseSpace,
    RagdollDef, RagdollHandle, Result, VehicleHandle, World,
};

use super::Prefab;
use crate::operation::{Operation, RagdollAction};
use crate::parts::SceneBody;
use crate::stage::Pair;

/// One spawn under way. Its maps lead from the prefab's handles to the target's.
struct Copier<'a> {
    prefab: &'a Prefab,
    source: &'a World,
    target: &'a mut World,
    instance: u64,
    pose: Pose,
    bodies: BTreeMap<BodyHandle, BodyHandle>,
    colliders: BTreeMap<ColliderHandle, ColliderHandle>,
    clips: BTreeMap<ClipHandle, ClipHandle>,
}

/// After an error the target may be changed in part.
pub fn add(prefab: &Prefab, instance: u64, pose: Pose, target: &mut World) -> Result<()> {
    let (source, parts, listing) = (&prefab.scene.world, &prefab.scene.parts, &prefab.listing);
    let (bodies, colliders, clips) = Default::default();
    let mut copier = Copier { prefab, source, target, instance, pose, bodies, colliders, clips };
    let listed_bodies = &parts.bodies[..listing.sleeping.len()];
    let joints_of_bones: usize = parts.ragdolls.iter().map(|ragdoll| ragdoll.bone_names.len() - 1).sum();
    copier.materials()?;
    listed_bodies.iter().try_for_each(|body| copier.body(body))?;
    parts.characters.iter().try_for_each(|&character| copier.character(character))?;
    parts.clips.iter().try_for_each(|&clip| copier.clip(clip))?;
    for operation in &listing.ragdolls {
        if let Operation::Ragdoll(index, RagdollAction::Add(blueprint)) = operation {
            copier.ragdoll(parts.ragdolls[*index].handle, blueprint.def.clone())?;
        }
    }
    parts.joints[..parts.joints.len() - joints_of_bones].iter().try_for_each(|&joint| copier.joint(joint))?;
    parts.vehicles.iter().try_for_each(|&vehicle| copier.vehicle(vehicle))?;
    listing.ignored.iter().try_for_each(|&pair| copier.ignore(pair))?;
    parts.fields.iter().try_for_each(|&field| copier.field(field))?;
    let may_sleep = copier.target.settings().sleep;
    let mut sleepers = listed_bodies.iter().zip(&listing.sleeping).filter(|&(_, &sleeping)| sleeping && may_sleep);
    sleepers.try_for_each(|(body, _)| copier.target.put_to_sleep(copier.bodies[&body.handle]))
}

/// A material that the target has stays as it is, since the game may have changed it.
pub fn missing_materials(source: &World, target: &World) -> impl Iterator<Item = u32> {
    source.materials().filter(|&number| target.material(number).is_none())
}

pub fn missing_pairs(source: &World, target: &World) -> impl Iterator<Item = [u32; 2]> {
    source.material_pairs().filter(|&[first, second]| target.material_pair(first, second).is_none())
}

impl Copier<'_> {
    fn key(&self, id: u64) -> u64 {
        self.prefab.key(self.instance, id).expect("loading listed every id")
    }

    fn placed(&self, position: Vec3, rotation: Quat) -> (Vec3, Quat) {
        (self.pose.transform_point(position), self.pose.rotation * rotation.normalize())
    }

    fn turned(&self, vector: Vec3) -> Vec3 {
        self.pose.rotation.rotate(vector)
    }

    fn materials(&mut self) -> Result<()> {
        for number in missing_materials(self.source, self.target).collect::<Vec<_>>() {
            self.target.set_material(number, &self.source.material(number).unwrap_or_default())?;
        }
        for [first, second] in missing_pairs(self.source, self.target).collect::<Vec<_>>() {
            self.target.set_material_pair(
                first,
                second,
                &self.source.material_pair(first, second).unwrap_or_default(),
            )?;
        }
        Ok(())
    }

    fn body(&mut self, original: &SceneBody) -> Result<()> {
        let mut def = self.source.body_def(original.handle)?;
        (def.position, def.rotation) = self.placed(def.position, def.rotation);
        (def.velocity, def.angular_velocity) = (self.turned(def.velocity), self.turned(def.angular_velocity));
        def.user_data = self.key(def.user_data);
        let body = self.target.create_body(&def)?;
        self.bodies.insert(original.handle, body);
        for &collider in &original.colliders {
            let mut def = self.source.collider_def(collider)?;
            def.user_data = self.key(def.user_data);
            self.colliders.insert(collider, self.target.create_collider(body, &def)?);
        }
        self.target.set_body_game_data(body, self.source.body_game_data(original.handle)?)
    }

    /// Notes a body that the engine has made for a character or a bone, with its one collider.
    fn adopt(&mut self, original: BodyHandle, body: BodyHandle) -> Result<()> {
        self.bodies.insert(original, body);
        self.colliders.extend(self.source.body_colliders(original)?.zip(self.target.body_colliders(body)?));
        Ok(())
    }

    fn character(&mut self, original: CharacterHandle) -> Result<()> {
        let (mut def, mut input) = (self.source.character_def(original)?, self.source.character_input(original)?);
        (def.position, def.rotation) = self.placed(def.position, def.rotation);
        (def.velocity, input.movement) = (self.turned(def.velocity), self.turned(input.movement));
        def.user_data = self.key(def.user_data);
        let character = self.target.create_character(&def)?;
        self.target.set_character_input(character, &input)?;
        self.adopt(self.source.character_body(original)?, self.target.character_body(character)?)
    }

    fn clip(&mut self, original: ClipHandle) -> Result<()> {
        let mut def = self.source.clip_def(original)?;
        def.user_data = self.key(def.user_data);
        self.clips.insert(original, self.target.create_clip(&def)?);
        Ok(())
    }

    fn ragdoll(&mut self, original: RagdollHandle, mut def: RagdollDef) -> Result<()> {
        (def.position, def.rotation) = self.placed(def.position, def.rotation);
        def.user_data = self.key(self.source.ragdoll_user_data(original)?);
        for bone in &mut def.bones {
            (bone.user_data, bone.collider.user_data) = (self.key(bone.user_data), self.key(bone.collider.user_data));
        }
        let bodies_of = |world: &World, ragdoll| -> Result<Vec<BodyHandle>> {
            Ok(world.ragdoll_bones(ragdoll)?.iter().filter_map(|bone| bone.body).collect())
        };
        let originals = bodies_of(self.source, original)?;
        // The last bone, since the root may be static. A file gives them all one velocity.
        def.velocity = self.turned(self.source.body_state(originals[originals.len() - 1])?.velocity);
        let ragdoll = self.target.create_ragdoll(&def)?;
        let mut pairs = originals.into_iter().zip(bodies_of(self.target, ragdoll)?);
        pairs.try_for_each(|(original, body)| self.adopt(original, body))?;
        self.animate(original, ragdoll)
    }

    fn animate(&mut self, original: RagdollHandle, ragdoll: RagdollHandle) -> Result<()> {
        let source = self.source;
        let (mut drive, mut layers) = (source.ragdoll_drive(original)?, source.ragdoll_layers(original)?);
        let mut goals = source.ragdoll_ik_goals(original)?;
        (drive.position, drive.rotation) = self.placed(drive.position, drive.rotation);
        layers.iter_mut().for_each(|layer| layer.clip = self.clips.get(&layer.clip).copied().unwrap_or_default());
        for goal in &mut goals {
            goal.target = self.pose.transform_point(goal.target);
            goal.rotation = goal.rotation.map(|rotation| self.pose.rotation * rotation);
        }
        let (target, local) = (&mut *self.target, PoseSpace::Local);
        target.set_ragdoll_drive(ragdoll, &drive)?;
        target.set_ragdoll_pose(ragdoll, local, &source.ragdoll_pose(original, local)?)?;
        target.set_ragdoll_base_pose(ragdoll, local, &source.ragdoll_base_pose(original, local)?)?;
        target.set_ragdoll_layers(ragdoll, &layers)?;
        target.set_ragdoll_ik_goals(ragdoll, &goals)
    }

    fn joint(&mut self, original: JointHandle) -> Result<()> {
        let mut def = self.source.joint_def(original)?;
        def.bodies = def.bodies.map(|body| self.bodies[&body]);
        if def.joint_type == JointType::Pulley {
            def.ground_anchors = def.ground_anchors.map(|point| self.pose.transform_point(point));
        }
        def.user_data = self.key(def.user_data);
        self.target.create_joint(&def).map(drop)
    }

    fn vehicle(&mut self, original: VehicleHandle) -> Result<()> {
        let mut def = self.source.vehicle_def(original)?;
        (def.chassis, def.user_data) = (self.bodies[&def.chassis], self.key(def.user_data));
        let vehicle = self.target.create_vehicle(&def)?;
        self.target.set_vehicle_input(vehicle, &self.source.vehicle_input(original)?)
    }

    fn ignore(&mut self, Pair { bodies, colliders }: Pair) -> Result<()> {
        let originals = bodies.map(|index| &self.prefab.scene.parts.bodies[index]);
        let Some(colliders) = colliders else {
            let [first, second] = originals.map(|body| self.bodies[&body.handle]);
            return self.target.set_bodies_ignored(first, second, true);
        };
        let [first, second] = [0, 1].map(|side| self.colliders[&originals[side].colliders[colliders[side]]]);
        self.target.set_colliders_ignored(first, second, true)
    }

    fn field(&mut self, original: FieldHandle) -> Result<()> {
        let mut def = self.source.field_def(original)?;
        (def.position, def.rotation) = self.placed(def.position, def.rotation);
        def.bodies.iter_mut().flatten().for_each(|body| *body = self.bodies[body]);
        def.user_data = self.key(def.user_data);
        self.target.create_field(&def).map(drop)
    }
}
