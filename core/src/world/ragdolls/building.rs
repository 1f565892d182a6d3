//! Turns a skeleton into bodies and joints.

use super::joints::joint_def;
use crate::control::ragdoll::public::{BoneDef, RagdollDef, RagdollDrive};
use crate::control::ragdoll::{BoneRecord, Load, MuscleRecord, Posture, RagdollRecord, check_skeleton};
use crate::dynamics::body::{BodyDef, BodyType};
use crate::dynamics::{BodyHandle, RagdollHandle};
use crate::error::{Error, Result, check_each, check_range, check_vector, invalid, within_field};
use crate::limits::{MAX_ADDED_INERTIA, MAX_GYRATION_RADIUS, MAX_OBJECTS, MAX_SPEED, MIN_GYRATION_RADIUS};
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Mat3, Vec3};
use crate::query::pair::closest;
use crate::world::World;
use alloc::{format, vec, vec::Vec};

impl World {
    /// Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
    ///
    /// Its bones collide with each other, apart from those that are joined or that overlap at rest.
    pub fn create_ragdoll(&mut self, def: &RagdollDef) -> Result<RagdollHandle> {
        // Building it alone first finds every fault that bodies, colliders and joints know of, and leaves no trace.
        Self::default().build_ragdoll(def)?;
        let state = &self.state;
        if state.ragdolls.is_full() {
            return Err(Error::Full("ragdoll"));
        }
        let slots = state.bodies.slot_count().max(state.colliders.slot_count()).max(state.joints.slot_count());
        let backup = (slots + def.bones.len() as u32 > MAX_OBJECTS).then(|| self.checkpoint());
        self.build_ragdoll(def).inspect_err(|_| backup.iter().for_each(|backup| self.restore_checkpoint(backup)))
    }

    fn build_ragdoll(&mut self, def: &RagdollDef) -> Result<RagdollHandle> {
        let mut bones = check_skeleton(&def.bones)?;
        let rest = Posture::at_rest(&bones);
        let drive = RagdollDrive { position: def.position, rotation: def.rotation, ..RagdollDrive::default() };
        let record = RagdollRecord::new(&drive, rest.root, def.user_data)?;
        check_vector("velocity", def.velocity, MAX_SPEED)?;
        let placed = rest.place(&bones, rest.root_in(record.origin));
        for (index, &place) in placed.iter().enumerate() {
            self.build_bone(def, index, place, &mut bones)
                .map_err(|error| within_field(format_args!("bones[{index}]"), error))?;
        }
        let muscles = self.choose_muscles(&def.bones, &bones, &placed)?;
        self.ignore_overlapping_bones(&bones)?;

        let state = &mut self.state;
        let ragdoll = state.ragdolls.insert(record);
        for bone in &bones {
            state.ragdoll_owners.set(state.find_body(bone.body)?, &ragdoll.to_le_bytes());
        }
        state.ragdoll_bones.set(ragdoll, &bones);
        state.ragdoll_muscles.set(ragdoll, &muscles);
        state.ragdoll_targets.set(ragdoll, &rest.rotations);
        state.relax_ragdoll(ragdoll);
        Ok(RagdollHandle(state.ragdolls.handle(ragdoll)))
    }

    fn build_bone(
        &mut self,
        def: &RagdollDef,
        index: usize,
        (position, rotation): (Vec3, Quat64),
        bones: &mut [BoneRecord],
    ) -> Result<()> {
        let BoneDef { ref collider, mass, added_inertia, user_data, parent, .. } = def.bones[index];
        let body_type = if index == 0 { def.root_type } else { BodyType::Dynamic };
        let (rotation, velocity) = (rotation.widen(), def.velocity);
        let body =
            self.create_body(&BodyDef { rotation, velocity, mass, user_data, ..BodyDef::new(body_type, position) })?;
        self.create_collider(body, collider).map_err(|error| within_field("collider", error))?;
        self.add_inertia(body, added_inertia)?;
        bones[index].body = body;
        if let Some(parent) = parent {
            bones[index].joint =
                self.create_joint(&joint_def(&bones[index], bones[parent as usize].body, user_data))?;
        }
        Ok(())
    }

    fn add_inertia(&mut self, body: BodyHandle, added: Fix128) -> Result<()> {
        check_range("added_inertia", added, Fix128::ZERO, MAX_ADDED_INERTIA)?;
        let def = self.body_def(body)?;
        if added == Fix128::ZERO || def.body_type != BodyType::Dynamic {
            return Ok(());
        }
        let own = self.mass_properties(body)?;
        let inertia = own.inertia.checked_add(Mat3::from_diagonal(Vec3::splat(added)));
        let set = inertia
            .and_then(|it| self.set_body_def(body, &BodyDef { mass: Some(own.mass), inertia: Some(it), ..def }).ok());
        let range =
            || format!("must leave sqrt(inertia / mass) between {MIN_GYRATION_RADIUS} m and {MAX_GYRATION_RADIUS} m");
        set.ok_or_else(|| invalid("added_inertia", range()))
    }

    fn choose_muscles(
        &self,
        defs: &[BoneDef],
        bones: &[BoneRecord],
        placed: &[(Vec3, Quat64)],
    ) -> Result<Vec<MuscleRecord>> {
        let mut loads = vec![Load::default(); bones.len()];
        for (index, bone) in bones.iter().enumerate().skip(1) {
            let body = self.state.find_body(bone.body)?;
            let (inertia, center) = (&self.state.bodies.derived(body).inertia, self.state.motion_of(body).center);
            let radius = inertia.inverse_radii.0.into_iter().min().unwrap_or_default().reciprocal().widen();
            let carriers = core::iter::successors(Some(index), |&it| bones[it].parent().map(|it| it as usize));
            carriers.for_each(|carrier| loads[carrier].add(inertia.mass, center.distance(placed[carrier].0), radius));
        }
        check_each("bones", defs.iter().zip(loads), |(def, load)| {
            MuscleRecord::new(&def.muscle.unwrap_or_else(|| load.muscle()))
                .map_err(|error| within_field("muscle", error))
        })
    }

    /// Such bones would push each other for ever, and the ragdoll would never rest.
    fn ignore_overlapping_bones(&mut self, bones: &[BoneRecord]) -> Result<()> {
        for (index, second) in bones.iter().enumerate() {
            for (_, first) in (0..).zip(&bones[..index]).filter(|&(other, _)| other != second.parent) {
                if self.bones_overlap([first, second]) {
                    self.set_bodies_ignored(first.body, second.body, true)?;
                }
            }
        }
        Ok(())
    }

    fn bones_overlap(&self, bones: [&BoneRecord; 2]) -> bool {
        let (state, space) = (&self.state, self.state.space());
        let locate = |bone: &BoneRecord| {
            Some(space.locate(*state.bodies.derived(state.bodies.find(bone.body.0)?).colliders.first()?))
        };
        let nearest = locate(bones[0]).zip(locate(bones[1])).and_then(|(a, b)| closest(&a, &b, Fix128::ZERO));
        nearest.is_some_and(|nearest| nearest.distance <= Fix128::ZERO)
    }
}
