//! Adding, reading, changing and removing joints.

use super::convert::{respelled, within};
use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{JointState, World};

/// Names a joint within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJoint {
    /// Zero names nothing.
    pub bits: u64,
}

/// How a joint stands, and what it carried in the last step. All is of the second body against the first.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointState {
    /// In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
    /// fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley;
    /// and otherwise the distance between the anchors.
    pub position: DetentFix128,
    /// How fast that grows, in rad/s or m/s.
    pub speed: DetentFix128,
    /// The second anchor's travel along the joint's X, Y and Z, in m.
    pub travel: DetentVec3,
    /// How fast that grows, in m/s.
    pub velocity: DetentVec3,
    /// The twist about the joint's X, and the swing about its Y and Z, in radians.
    pub angles: DetentVec3,
    /// About the joint's X, Y and Z, in rad/s.
    pub angular_velocity: DetentVec3,
    /// The turn from the pose of rest, in the first body's frame, as a `DetentRotationMotor` takes it.
    pub rotation: DetentQuat,
    /// The mean force on the second body, its limits' and motors' included, in N and the world's axes.
    pub force: DetentVec3,
    /// The mean torque on the second body about its anchor, in N m and the world's axes.
    pub torque: DetentVec3,
    /// What its `motor` gave, in N or N m; or the size of what its `rotation_motor` gave.
    pub motor_force: DetentFix128,
}

impl Growable for DetentJointState {
    const FIRST_SIZE: usize = 400;
}

impl From<JointState> for DetentJointState {
    fn from(state: JointState) -> Self {
        Self {
            position: state.position.into(),
            speed: state.speed.into(),
            travel: state.travel.into(),
            velocity: state.velocity.into(),
            angles: state.angles.into(),
            angular_velocity: state.angular_velocity.into(),
            rotation: state.rotation.into(),
            force: state.force.into(),
            torque: state.torque.into(),
            motor_force: state.motor_force.into(),
        }
    }
}

/// Joins two bodies.
pub fn world_create_joint(world: &mut World, def: &DetentJointDef) -> Result<DetentJoint> {
    Ok(world.create_joint(&def.to_core()?).map_err(with_own_field_names)?.into())
}

/// How many joints the world has.
pub fn world_get_joint_count(world: &World) -> u32 {
    world.joint_count() as u32
}

/// Every joint, in an order that is the same on every peer.
pub fn world_get_joints(world: &World) -> Vec<DetentJoint> {
    world.joints().map(Into::into).collect()
}

/// Removes a joint.
pub fn joint_remove(world: &mut World, joint: DetentJoint) -> Result<()> {
    Ok(world.remove_joint(joint.to_core())?)
}

/// Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
pub fn joint_is_valid(world: &World, joint: DetentJoint) -> bool {
    world.contains_joint(joint.to_core())
}

/// All of a joint as it is now. Change fields and pass it to `detent_joint_set_def`.
pub fn joint_get_def(world: &World, joint: DetentJoint) -> Result<DetentJointDef> {
    world.joint_def(joint.to_core())?.try_into()
}

/// Changes anything about a joint, even its type or its bodies.
pub fn joint_set_def(world: &mut World, joint: DetentJoint, def: &DetentJointDef) -> Result<()> {
    world.set_joint_def(joint.to_core(), &def.to_core()?).map_err(with_own_field_names)
}

/// A joint's position, its speed, and the force that it carried in the last step.
pub fn joint_get_state(world: &World, joint: DetentJoint) -> Result<DetentJointState> {
    Ok(world.joint_state(joint.to_core())?.into())
}

/// A joint's `motor`.
pub fn joint_get_motor(world: &World, joint: DetentJoint) -> Result<DetentMotor> {
    world.joint_def(joint.to_core())?.motor.try_into()
}

/// Changes a joint's `motor`.
pub fn joint_set_motor(world: &mut World, joint: DetentJoint, motor: &DetentMotor) -> Result<()> {
    Ok(world.set_joint_motor(joint.to_core(), &motor.to_core().map_err(within("motor"))?)?)
}

/// A joint's `rotation_motor`.
pub fn joint_get_rotation_motor(world: &World, joint: DetentJoint) -> Result<DetentRotationMotor> {
    world.joint_def(joint.to_core())?.rotation_motor.try_into()
}

/// Changes a joint's `rotation_motor`.
pub fn joint_set_rotation_motor(
    world: &mut World,
    joint: DetentJoint,
    rotation_motor: &DetentRotationMotor,
) -> Result<()> {
    let motor = rotation_motor.to_core().map_err(within("rotation_motor"))?;
    world.set_joint_rotation_motor(joint.to_core(), &motor).map_err(with_own_field_names)
}

/// Gives a joint `limits`, or changes them.
pub fn joint_set_limits(world: &mut World, joint: DetentJoint, limits: &DetentJointLimits) -> Result<()> {
    Ok(world.set_joint_limits(joint.to_core(), Some(limits.to_core().map_err(within("limits"))?))?)
}

/// Takes a joint's `limits` away.
pub fn joint_clear_limits(world: &mut World, joint: DetentJoint) -> Result<()> {
    Ok(world.set_joint_limits(joint.to_core(), None)?)
}

/// Moves a mouse joint's first anchor to a point of the world.
pub fn joint_set_target(world: &mut World, joint: DetentJoint, point: &DetentVec3) -> Result<()> {
    Ok(world.set_joint_target(joint.to_core(), point.to_core())?)
}

/// A joint's `user_data`.
pub fn joint_get_user_data(world: &World, joint: DetentJoint) -> Result<u64> {
    Ok(world.joint_user_data(joint.to_core())?)
}

/// The engine holds a joint's pairs and its six axes in arrays, and blames them by those names.
fn with_own_field_names(error: detent_core::Error) -> Error {
    const NAMES: &[(&str, &str)] = &[
        ("bodies:", "body_a and body_b:"),
        ("anchors[0]", "anchor_a"),
        ("anchors[1]", "anchor_b"),
        ("axes[0]", "axis_a"),
        ("axes[1]", "axis_b"),
        ("angles[0]", "angle_y"),
        ("angles[1]", "angle_z"),
        ("linear[0]", "linear_x"),
        ("linear[1]", "linear_y"),
        ("linear[2]", "linear_z"),
        ("angular[0]", "angular_x"),
        ("angular[1]", "angular_y"),
        ("angular[2]", "angular_z"),
        ("linear:", "linear_x, linear_y and linear_z:"),
        ("angular:", "angular_x, angular_y and angular_z:"),
        ("an axis in angular", "an angular axis"),
    ];
    respelled(error, NAMES)
}
