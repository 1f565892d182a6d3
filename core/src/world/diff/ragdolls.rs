//! Where the ragdolls and clips of two worlds differ.

use super::{Comparison, World};
use crate::control::ragdoll::public::{ClipLayer, IkGoal, Keyframe, Muscle, PoseSpace, RagdollDrive};
use crate::control::ragdoll::{BoneRecord, GoalRecord, LayerRecord};
use crate::dynamics::{ClipHandle, RagdollHandle};
use crate::math::Pose;
use crate::math::narrow::Fix64;
use alloc::{format, vec::Vec};

impl Comparison {
    pub(super) fn ragdolls(&mut self, worlds: [&World; 2]) {
        let (clips, ragdolls) = (worlds.map(|world| &world.state.clips), worlds.map(|world| &world.state.ragdolls));
        self.slots("clips", clips, |this, prefix, slot| this.clip(prefix, worlds, slot));
        self.slots("ragdolls", ragdolls, |this, prefix, slot| this.ragdoll(prefix, worlds, slot));
    }

    fn clip(&mut self, prefix: &str, worlds: [&World; 2], slot: u32) {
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
