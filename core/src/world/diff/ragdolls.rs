//! Where the ragdolls and clips of two worlds differ.

use super::{Comparison, World};
use crate::control::ragdoll::public::{ClipLayer, IkGoal, Keyframe, Muscle, PoseSpace, RagdollDrive};
use crate::control::ragdoll::{BoneRecord, GoalRecord, LayerRecord};
use crate::dynamics::{ClipHandle, RagdollHandle};
use crate::math::Pose;
use crate::math::narrow::Fix64;
use alloc::{collections::BTreeSet, format, vec::Vec};

impl Comparison {
    /// Each is named by its slot, which is its place in a scene file unless one was removed.
    pub(super) fn ragdolls(&mut self, worlds: [&World; 2]) {
        for slot in worlds.iter().flat_map(|world| world.state.clips.indices()).collect::<BTreeSet<_>>() {
            let (prefix, exists) = (format!("clips[{slot}]."), worlds.map(|world| world.state.clips.is_live(slot)));
            self.field(format_args!("{prefix}exists"), exists);
            if exists == [true; 2] {
                self.clip(&prefix, worlds, slot);
            }
        }
        for slot in worlds.iter().flat_map(|world| world.state.ragdolls.indices()).collect::<BTreeSet<_>>() {
            let (prefix, exists) = (format!("ragdolls[{slot}]."), worlds.map(|it| it.state.ragdolls.is_live(slot)));
            self.field(format_args!("{prefix}exists"), exists);
            if exists == [true; 2] {
                self.ragdoll(&prefix, worlds, slot);
            }
        }
    }

    /// Compares two lists' lengths, and then each pair of items under its own prefix.
    fn items<T>(&mut self, name: &str, [a, b]: [Vec<T>; 2], compare: impl Fn(&mut Self, &str, [T; 2])) {
        self.field(format_args!("{name}.length"), [a.len(), b.len()]);
        for (index, pair) in a.into_iter().zip(b).enumerate() {
            compare(self, &format!("{name}[{index}]."), pair.into());
        }
    }

    fn clip(&mut self, prefix: &str, worlds: [&World; 2], slot: u32) {
        self.field(format_args!("{prefix}handle"), worlds.map(|world| world.state.clips.handle(slot)));
        let defs = worlds.map(|world| world.clip_def(ClipHandle(world.state.clips.handle(slot))));
        let [Ok(a), Ok(b)] = defs else { return };
        self.field(format_args!("{prefix}duration"), [a.duration, b.duration]);
        self.field(format_args!("{prefix}looping"), [a.looping, b.looping]);
        self.field(format_args!("{prefix}user_data"), [a.user_data, b.user_data]);
        self.items(&format!("{prefix}keyframes"), [a.keyframes, b.keyframes], |this, prefix, pair| {
            compare_fields!(this, prefix, Keyframe, pair; bone, time, position, rotation);
        });
    }

    fn ragdoll(&mut self, prefix: &str, worlds: [&World; 2], slot: u32) {
        let states = worlds.map(|world| &world.state);
        let records = states.map(|state| state.ragdolls.record(slot));
        self.field(format_args!("{prefix}handle"), states.map(|state| state.ragdolls.handle(slot)));
        self.field(format_args!("{prefix}user_data"), records.map(|record| record.user_data));
        compare_fields!(self, prefix, RagdollDrive, records.map(|record| record.drive());
            blend, blend_rate, anchored, position, rotation);
        let bones = states
            .map(|state| state.ragdoll_bones.get(slot).iter().zip(state.ragdoll_muscles.get(slot)).collect::<Vec<_>>());
        self.items(&format!("{prefix}bones"), bones, |this, prefix, pair| {
            this.bone(prefix, pair.map(|(bone, _)| bone));
            compare_fields!(this, format_args!("{prefix}muscle."), Muscle, pair.map(|(_, muscle)| muscle.def());
                stiffness, damping, max_torque, friction, weight);
        });
        let poses = worlds.map(|world| {
            let ragdoll = RagdollHandle(world.state.ragdolls.handle(slot));
            world.ragdoll_base_pose(ragdoll, PoseSpace::Local).unwrap_or_default()
        });
        self.items(&format!("{prefix}base_pose"), poses, |this, prefix, pair| {
            compare_fields!(this, prefix, Pose, pair; position, rotation);
        });
        let layers = states.map(|state| state.ragdoll_layers.get(slot).iter().map(LayerRecord::def).collect());
        self.items(&format!("{prefix}layers"), layers, |this, prefix, pair: [ClipLayer; 2]| {
            compare_fields!(this, prefix, ClipLayer, pair; clip, time, speed, weight, weight_rate, first_bone, additive);
        });
        let goals = states.map(|state| state.ragdoll_goals.get(slot).iter().map(GoalRecord::def).collect());
        self.items(&format!("{prefix}ik_goals"), goals, |this, prefix, pair: [IkGoal; 2]| {
            compare_fields!(this, prefix, IkGoal, pair; first_bone, last_bone, point, target, rotation, weight);
        });
    }

    /// Its body and its joint are compared with the other bodies.
    fn bone(&mut self, prefix: &str, bones: [&BoneRecord; 2]) {
        self.field(format_args!("{prefix}parent"), bones.map(BoneRecord::parent));
        self.field(format_args!("{prefix}body"), bones.map(|bone| bone.body));
        self.field(format_args!("{prefix}joint"), bones.map(|bone| bone.joint.to_bits()));
        compare_fields!(self, prefix, Pose, bones.map(BoneRecord::rest_pose); position, rotation);
        self.field(format_args!("{prefix}axis"), bones.map(|bone| bone.axis(0).widen()));
        self.field(format_args!("{prefix}min_angle"), bones.map(|bone| bone.range[0].widen()));
        self.field(format_args!("{prefix}max_angle"), bones.map(|bone| bone.range[1].widen()));
        self.field(format_args!("{prefix}swing"), bones.map(|bone| bone.swing.map(Fix64::widen)));
    }
}

impl super::value::Value for ClipHandle {
    fn json(&self) -> alloc::string::String {
        format!("{}", self.to_bits())
    }
}
