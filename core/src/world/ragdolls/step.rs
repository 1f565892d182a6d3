//! Before each step: advances clips and fades, and drives each ragdoll toward the target that they make.

use crate::control::ragdoll::{LayerRecord, Origin, Posture, Pull, rotation_vector};
use crate::dynamics::body::BodyType;
use crate::dynamics::motion::is_within;
use crate::limits::{MAX_ANGULAR_SPEED, MAX_FORCE, MAX_POSITION, MAX_SPEED};
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Vec3};
use crate::warnings::Warnings;
use crate::world::state::State;
use alloc::vec::Vec;

/// Where a ragdoll's bones should be at one time.
#[derive(Clone, PartialEq, Eq)]
struct Target {
    /// Each in its parent's frame.
    rotations: Vec<Quat64>,
    /// Each in the world.
    placed: Vec<(Vec3, Quat64)>,
}

impl State {
    /// Before a step, when the state is as it is between steps.
    pub(in crate::world) fn steer_ragdolls(&mut self) -> Warnings {
        let mut warnings = Warnings::empty();
        for ragdoll in 0..self.ragdolls.slot_count() {
            if self.ragdolls.is_live(ragdoll) {
                warnings |= self.steer_ragdoll(ragdoll);
            }
        }
        warnings
    }

    fn steer_ragdoll(&mut self, ragdoll: u32) -> Warnings {
        let (old, rate) = (*self.ragdolls.record(ragdoll), self.settings.tick_rate);
        let (record, old_layers) = (old.advanced(rate), self.ragdoll_layers.shared(ragdoll));
        let advance = |layer: &LayerRecord| self.clip(layer.clip).map_or(*layer, |clip| layer.advanced(clip, rate));
        let layers: Vec<_> = old_layers.iter().map(advance).collect();
        let has_advanced = self.keep_ragdoll(ragdoll, record) | self.ragdoll_layers.set(ragdoll, &layers);
        if old.blend.max(record.blend) == Fix128::ZERO || (!has_advanced && self.ragdoll_sleeps(ragdoll)) {
            return Warnings::empty();
        }
        let end = self.target(ragdoll, record.origin, &layers);
        let start = if has_advanced { self.target(ragdoll, old.last_origin, &old_layers) } else { end.clone() };
        if start != end || old.blend != record.blend {
            self.rouse_driven(ragdoll);
        }
        self.drive_bones(ragdoll, [&start, &end])
    }

    pub(super) fn ragdoll_sleeps(&self, ragdoll: u32) -> bool {
        let mut bodies = self.ragdoll_bones.get(ragdoll).iter().filter_map(|bone| self.bodies.find(bone.body.0));
        bodies.all(|body| self.is_sleeping(body) || self.bodies.record(body).body_type() == BodyType::Static)
    }

    pub(super) fn base_posture(&self, ragdoll: u32) -> Posture {
        Posture { root: self.ragdolls.record(ragdoll).root_target, rotations: self.ragdoll_targets.get(ragdoll).into() }
    }

    pub(super) fn target_posture(&self, ragdoll: u32, origin: Origin, layers: &[LayerRecord]) -> Posture {
        let (bones, mut posture) = (self.ragdoll_bones.get(ragdoll), self.base_posture(ragdoll));
        for layer in layers {
            self.clip(layer.clip).into_iter().for_each(|clip| layer.apply(clip, bones, &mut posture));
        }
        posture.limit(bones);
        if let Some(root) = self.place_of(&bones[0]).filter(|_| !self.carries_root(ragdoll)) {
            posture.set_root(origin, root);
        }
        for goal in self.ragdoll_goals.get(ragdoll) {
            goal.apply(bones, posture.root_in(origin), &mut posture);
        }
        posture
    }

    fn carries_root(&self, ragdoll: u32) -> bool {
        let root = self.bodies.find(self.ragdoll_bones.get(ragdoll)[0].body.0);
        self.ragdolls.record(ragdoll).is_anchored()
            && root.is_some_and(|root| self.bodies.record(root).body_type() != BodyType::Static)
    }

    fn target(&self, ragdoll: u32, origin: Origin, layers: &[LayerRecord]) -> Target {
        let posture = self.target_posture(ragdoll, origin, layers);
        let placed = posture.place(self.ragdoll_bones.get(ragdoll), posture.root_in(origin));
        Target { rotations: posture.rotations, placed }
    }

    /// The targets are those at the start of the tick and at its end.
    fn drive_bones(&mut self, ragdoll: u32, targets: [&Target; 2]) -> Warnings {
        let (record, mut warnings) = (*self.ragdolls.record(ragdoll), Warnings::empty());
        let (bones, muscles) = (self.ragdoll_bones.shared(ragdoll), self.ragdoll_muscles.shared(ragdoll));
        for (index, body) in self.attached_bodies(&bones).into_iter().enumerate() {
            let muscle = muscles[index].def().at(if body.is_some() { record.blend } else { Fix128::ZERO });
            self.drive_joint(&bones, &bones[index], &muscle, targets.map(|target| target.rotations[index]));
            if let Some(body) = body.filter(|_| record.is_anchored() && muscle.weight > Fix128::ZERO) {
                warnings |= self.carry(body, muscle.weight, targets.map(|target| target.placed[index]));
            }
        }
        warnings
    }

    /// Leaves every joint of a ragdoll with only its friction.
    pub(super) fn relax_ragdoll(&mut self, ragdoll: u32) {
        let (bones, muscles) = (self.ragdoll_bones.shared(ragdoll), self.ragdoll_muscles.shared(ragdoll));
        for (bone, muscle) in bones.iter().zip(muscles.iter()) {
            self.drive_joint(&bones, bone, &muscle.def().at(Fix128::ZERO), [bone.center; 2]);
        }
    }

    /// Sends a body toward its place at the end of the tick. It does not wake it, so a held pose can sleep.
    fn carry(&mut self, body: u32, blend: Fix128, places: [(Vec3, Quat64); 2]) -> Warnings {
        let (record, derived) = self.bodies.get(body);
        let (index, inertia, mut warnings) = (derived.motion as usize, derived.inertia, Warnings::empty());
        if index >= self.motions.len() || self.is_sleeping(body) {
            return warnings;
        }
        if !record.is_dynamic() {
            let position = held(places[1].0, MAX_POSITION, Warnings::POSITION, &mut warnings);
            let input = self.input_mut(index);
            (input.target_position, input.target_rotation) = (position, places[1].1);
            return warnings;
        }
        let (motion, pull) = (&mut self.motions[index], Pull::new(blend, self.settings.tick_rate));
        let [start, end] = places.map(|(position, rotation)| position + rotation.rotate(inertia.center).widen());
        let turn_from = |from: Quat64| rotation_vector(places[1].1 * from.inverse()).widen();
        let velocity = pull.velocity(motion.velocity, end - start, end - motion.center);
        let spin = pull.velocity(motion.spin, turn_from(places[0].1), turn_from(motion.rotation));
        let velocity = held(velocity, MAX_SPEED, Warnings::SPEED, &mut warnings);
        motion.set_velocities(record, velocity, held(spin, MAX_ANGULAR_SPEED, Warnings::ANGULAR_SPEED, &mut warnings));

        // Without this share of its weight borne, it would end each tick falling.
        let lift = self.settings.gravity.saturating_mul(inertia.mass * record.gravity_scale * -blend);
        let input = self.input_mut(index);
        input.force = (input.force + lift.within(MAX_FORCE)).within(MAX_FORCE);
        warnings
    }
}

fn held(vector: Vec3, limit: Fix128, warning: Warnings, warnings: &mut Warnings) -> Vec3 {
    if !is_within(vector, limit) {
        *warnings |= warning;
    }
    vector.within(limit)
}
