//! The joints of bones, and the motors that their muscles become.

use crate::control::ragdoll::public::{BoneJointType, Muscle};
use crate::control::ragdoll::{BoneRecord, rotation_vector, slerp};
use crate::dynamics::BodyHandle;
use crate::dynamics::joint::{JointDef, JointLimits, JointType, Motor, RotationMotor, Spring, SwingLimits};
use crate::limits::MAX_ANGULAR_SPEED;
use crate::math::narrow::{Fix64, Quat64};
use crate::math::{Fix128, Pose, Vec3};
use crate::world::state::State;

pub fn joint_def(bone: &BoneRecord, parent: BodyHandle, user_data: u64) -> JointDef {
    let limits = JointLimits::new(bone.range[0].widen(), bone.range[1].widen());
    let cone = SwingLimits::new(bone.swing[0].widen(), bone.swing[1].widen());
    let (joint_type, limits, swing_limits) = match bone.joint_type() {
        BoneJointType::ConeTwist => (JointType::ConeTwist, Some(limits), Some(cone)),
        BoneJointType::Hinge => (JointType::Hinge, Some(limits), None),
        BoneJointType::Ball => (JointType::Ball, None, None),
        BoneJointType::Fixed => (JointType::Fixed, None, None),
    };
    JointDef {
        axes: [bone.center.rotate(bone.axis(0)).widen(), bone.axis(0).widen()],
        secondary_axis: bone.center.rotate(bone.axis(1)).widen(),
        rest: Some(Pose::new(bone.offset.widen(), bone.center.widen())),
        limits,
        swing_limits,
        user_data,
        ..JointDef::new(joint_type, [parent, bone.body], [bone.offset.widen(), Vec3::ZERO])
    }
}

impl State {
    /// A bone's joint, unless the game has removed it, turned it off or given it other bodies, or it has broken.
    pub(super) fn working_joint(&self, bones: &[BoneRecord], bone: &BoneRecord) -> Option<u32> {
        let (joint, parent) = (self.joints.find(bone.joint.0)?, &bones[bone.parent()? as usize]);
        let (record, bodies) =
            (self.joints.record(joint), [self.bodies.find(parent.body.0)?, self.bodies.find(bone.body.0)?]);
        (record.is_enabled() && record.bodies == bodies).then_some(joint)
    }

    /// Sets a bone's motor for a tick in which its target turns from one rotation to another.
    pub(super) fn drive_joint(
        &mut self,
        bones: &[BoneRecord],
        bone: &BoneRecord,
        muscle: &Muscle,
        targets: [Quat64; 2],
    ) {
        let Some(joint) = self.working_joint(bones, bone) else { return };
        let rate = self.settings.tick_rate;
        // If the game has made it a type that takes no such motor, the joint refuses, and is the game's to drive.
        let _ = match bone.joint_type() {
            BoneJointType::Fixed => Ok(()),
            BoneJointType::Hinge => {
                self.change_joint(joint, |def| def.motor = hinge_motor(bone, muscle, targets, rate))
            }
            _ => self.change_joint(joint, |def| def.rotation_motor = ball_motor(bone, muscle, targets, rate)),
        };
    }
}

fn spin(turn: Fix64, tick_rate: u32) -> Fix128 {
    (turn.widen() * Fix128::from(tick_rate)).clamp(-MAX_ANGULAR_SPEED, MAX_ANGULAR_SPEED)
}

/// A motor has one target for all the substeps of a tick, so these take the one of its middle.
fn hinge_motor(bone: &BoneRecord, muscle: &Muscle, targets: [Quat64; 2], tick_rate: u32) -> Motor {
    match muscle.weight {
        Fix128::ZERO if muscle.friction == Fix128::ZERO => Motor::OFF,
        Fix128::ZERO => Motor::velocity(Fix128::ZERO, muscle.friction),
        _ => {
            let [start, end] = targets.map(|target| bone.angles(target)[0]);
            let spring = Spring::new(muscle.stiffness, muscle.damping);
            let motor = Motor::position(((start + end) >> 1).widen(), spring, muscle.max_torque);
            Motor { velocity: spin(end - start, tick_rate), ..motor }
        }
    }
}

fn ball_motor(bone: &BoneRecord, muscle: &Muscle, [start, end]: [Quat64; 2], tick_rate: u32) -> RotationMotor {
    match muscle.weight {
        Fix128::ZERO if muscle.friction == Fix128::ZERO => RotationMotor::OFF,
        Fix128::ZERO => RotationMotor::velocity(Vec3::ZERO, muscle.friction),
        _ => {
            let rotation = (slerp(start, end, Fix64::ratio(1, 2)) * bone.center.inverse()).renormalized().widen();
            let velocity = Vec3::from_array(rotation_vector(end * start.inverse()).0.map(|it| spin(it, tick_rate)));
            let spring = Spring::new(muscle.stiffness, muscle.damping);
            RotationMotor { velocity, ..RotationMotor::rotation(rotation, spring, muscle.max_torque) }
        }
    }
}
