//! The description of a joint.

use super::convert::{Enum, within};
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::math::{Pose, Vec3};
use detent_core::{JointDef, World};

/// What a joint allows.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointType(pub u32);

impl DetentJointType {
    /// The anchors stay together, and the bodies turn freely about them. It takes a `rotation_motor`.
    pub const BALL: Self = Self(0);
    /// The anchors stay together, and the bodies do not turn against each other.
    pub const FIXED: Self = Self(1);
    /// The anchors and the axes stay together. It takes `limits` and a `motor` on its angle.
    pub const HINGE: Self = Self(2);
    /// The second anchor moves along the first body's axis, and nothing turns. It takes `limits` and a `motor` on its
    /// travel.
    pub const SLIDER: Self = Self(3);
    /// The anchors stay `length` apart. With `limits` it is a rope, and with a `motor` a winch or a ram; `length` then
    /// does not count.
    pub const DISTANCE: Self = Self(4);
    /// A `spring` pulls the anchors to `length` apart. It takes `limits` and a `motor` on the distance.
    pub const SPRING: Self = Self(5);
    /// A ball joint with `swing_limits` between the axes, `limits` on the twist about them, and a `rotation_motor`.
    pub const CONE_TWIST: Self = Self(6);
    /// Each axis from `linear_x` to `angular_z` is free, locked, limited or driven. It also takes `swing_limits` and a
    /// `rotation_motor`.
    pub const SIX_AXIS: Self = Self(7);
    /// A rope from each anchor to its ground anchor. The first, plus `ratio` times the second, is at most `length`.
    pub const PULLEY: Self = Self(8);
    /// The second body turns about its axis `ratio` times as far as the first about its own. Each anchor is on its
    /// wheel's axle, and other joints hold the wheels.
    pub const GEAR: Self = Self(9);
    /// The second body moves `ratio` metres along its axis for each radian that the first turns about its own. Other
    /// joints hold both.
    pub const RACK_AND_PINION: Self = Self(10);
    /// A `spring` pulls the second anchor to the first, which `detent_joint_set_target` moves. The first body is
    /// usually static. It takes a `rotation_motor`.
    pub const MOUSE: Self = Self(11);
}

/// Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
/// fields that it does not use are kept. `detent_joint_def_from_type` and `detent_world_get_joint_def_at` give the
/// defaults of any type. In C, start from `detent_joint_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What it allows. A ball joint by default.
    pub joint_type: DetentJointType,
    /// Whether `rest` counts.
    pub has_rest: DetentBool,
    /// Whether `length` counts.
    pub has_length: DetentBool,
    /// Whether `limits` counts.
    pub has_limits: DetentBool,
    /// Whether `swing_limits` counts.
    pub has_swing_limits: DetentBool,
    /// Whether `break_force` counts.
    pub has_break_force: DetentBool,
    /// Whether `break_torque` counts.
    pub has_break_torque: DetentBool,
    /// Whether it acts at all. On by default; breaking turns it off.
    pub enabled: DetentBool,
    /// Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint.
    pub collide_connected: DetentBool,
    /// One of the bodies that it joins. It does nothing while neither is dynamic.
    pub body_a: DetentBody,
    /// The other body.
    pub body_b: DetentBody,
    /// A point in the frame of `body_a`, in m.
    pub anchor_a: DetentVec3,
    /// A point in the frame of `body_b`, in m.
    pub anchor_b: DetentVec3,
    /// The joint's X in the frame of `body_a`, of any length but zero. X by default.
    pub axis_a: DetentVec3,
    /// The same in the frame of `body_b`.
    pub axis_b: DetentVec3,
    /// The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
    /// is turned as its X would be onto the joint's.
    pub secondary_axis: DetentVec3,
    /// With `has_rest`: the second body's pose in the first's frame, from which angles and travel count. Otherwise it
    /// is the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio
    /// changes.
    pub rest: DetentPose,
    /// With `has_length`: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the
    /// joint is created or set.
    pub length: DetentFix128,
    /// That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
    /// ways.
    pub ratio: DetentFix128,
    /// Where a pulley's rope to `anchor_a` hangs from, in the world.
    pub ground_anchor_a: DetentVec3,
    /// The same for `anchor_b`.
    pub ground_anchor_b: DetentVec3,
    /// With `has_limits`: the range of its position.
    pub limits: DetentJointLimits,
    /// With `has_swing_limits`: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default.
    pub swing_limits: DetentSwingLimits,
    /// What drives its position.
    pub motor: DetentMotor,
    /// What drives its whole rotation.
    pub rotation_motor: DetentRotationMotor,
    /// That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default.
    pub spring: DetentSpring,
    /// The most that this spring gives, in N. `max_joint_force` by default.
    pub max_force: DetentFix128,
    /// A six-axis joint's travel along its X. Free by default.
    pub linear_x: DetentJointAxis,
    /// A six-axis joint's travel along its Y. Free by default.
    pub linear_y: DetentJointAxis,
    /// A six-axis joint's travel along its Z. Free by default.
    pub linear_z: DetentJointAxis,
    /// A six-axis joint's twist about its X. Free by default.
    pub angular_x: DetentJointAxis,
    /// A six-axis joint's swing about its Y. Free by default.
    pub angular_y: DetentJointAxis,
    /// A six-axis joint's swing about its Z. Free by default.
    pub angular_z: DetentJointAxis,
    /// With `has_break_force`: it breaks when its mean force over a tick is more than this, in N.
    pub break_force: DetentFix128,
    /// With `has_break_torque`: it breaks when its mean torque over a tick is more than this, in N m.
    pub break_torque: DetentFix128,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Growable for DetentJointDef {
    const FIRST_SIZE: usize = 2304;
}

impl Definition for DetentJointDef {}

impl Default for DetentJointDef {
    fn default() -> Self {
        unattached(detent_core::JointType::Ball).try_into().expect("the defaults have names")
    }
}

impl TryFrom<JointDef> for DetentJointDef {
    type Error = Error;

    fn try_from(def: JointDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            joint_type: def.joint_type.try_into()?,
            has_rest: def.rest.is_some().into(),
            has_length: def.length.is_some().into(),
            has_limits: def.limits.is_some().into(),
            has_swing_limits: def.swing_limits.is_some().into(),
            has_break_force: def.break_force.is_some().into(),
            has_break_torque: def.break_torque.is_some().into(),
            enabled: def.enabled.into(),
            collide_connected: def.collide_connected.into(),
            body_a: def.bodies[0].into(),
            body_b: def.bodies[1].into(),
            anchor_a: def.anchors[0].into(),
            anchor_b: def.anchors[1].into(),
            axis_a: def.axes[0].into(),
            axis_b: def.axes[1].into(),
            secondary_axis: def.secondary_axis.into(),
            rest: def.rest.unwrap_or(Pose::IDENTITY).into(),
            length: def.length.unwrap_or_default().into(),
            ratio: def.ratio.into(),
            ground_anchor_a: def.ground_anchors[0].into(),
            ground_anchor_b: def.ground_anchors[1].into(),
            limits: def.limits.unwrap_or_default().into(),
            swing_limits: def.swing_limits.unwrap_or_default().into(),
            motor: def.motor.try_into()?,
            rotation_motor: def.rotation_motor.try_into()?,
            spring: def.spring.into(),
            max_force: def.max_force.into(),
            linear_x: def.linear[0].try_into()?,
            linear_y: def.linear[1].try_into()?,
            linear_z: def.linear[2].try_into()?,
            angular_x: def.angular[0].try_into()?,
            angular_y: def.angular[1].try_into()?,
            angular_z: def.angular[2].try_into()?,
            break_force: def.break_force.unwrap_or_default().into(),
            break_torque: def.break_torque.unwrap_or_default().into(),
            user_data: def.user_data,
        })
    }
}

impl DetentJointDef {
    pub(super) fn to_core(self) -> Result<JointDef> {
        let mut def = unattached(Default::default());
        def.joint_type = self.joint_type.to_core("joint_type")?;
        def.bodies = [self.body_a.to_core(), self.body_b.to_core()];
        def.anchors = [self.anchor_a.to_core(), self.anchor_b.to_core()];
        def.axes = [self.axis_a.to_core(), self.axis_b.to_core()];
        def.secondary_axis = self.secondary_axis.to_core();
        def.rest = self.has_rest.to_bool("has_rest")?.then_some(self.rest.to_core());
        def.length = self.has_length.to_bool("has_length")?.then_some(self.length.to_core());
        def.ratio = self.ratio.to_core();
        def.ground_anchors = [self.ground_anchor_a.to_core(), self.ground_anchor_b.to_core()];
        def.limits = self
            .has_limits
            .to_bool("has_limits")?
            .then(|| self.limits.to_core().map_err(within("limits")))
            .transpose()?;
        def.swing_limits = self
            .has_swing_limits
            .to_bool("has_swing_limits")?
            .then(|| self.swing_limits.to_core().map_err(within("swing_limits")))
            .transpose()?;
        def.motor = self.motor.to_core().map_err(within("motor"))?;
        def.rotation_motor = self.rotation_motor.to_core().map_err(within("rotation_motor"))?;
        def.spring = self.spring.to_core().map_err(within("spring"))?;
        def.max_force = self.max_force.to_core();
        def.linear = [
            self.linear_x.to_core().map_err(within("linear_x"))?,
            self.linear_y.to_core().map_err(within("linear_y"))?,
            self.linear_z.to_core().map_err(within("linear_z"))?,
        ];
        def.angular = [
            self.angular_x.to_core().map_err(within("angular_x"))?,
            self.angular_y.to_core().map_err(within("angular_y"))?,
            self.angular_z.to_core().map_err(within("angular_z"))?,
        ];
        def.break_force = self.has_break_force.to_bool("has_break_force")?.then_some(self.break_force.to_core());
        def.break_torque = self.has_break_torque.to_bool("has_break_torque")?.then_some(self.break_torque.to_core());
        def.enabled = self.enabled.to_bool("enabled")?;
        def.collide_connected = self.collide_connected.to_bool("collide_connected")?;
        def.user_data = self.user_data;
        Ok(def)
    }
}

fn unattached(joint_type: detent_core::JointType) -> JointDef {
    JointDef::new(joint_type, Default::default(), [Vec3::ZERO; 2])
}

/// Describes a ball joint between the origins of two bodies that are still to be set.
pub fn joint_def_default() -> DetentJointDef {
    DetentJointDef::default()
}

/// Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to be
/// set.
pub fn joint_def_from_type(joint_type: DetentJointType) -> Result<DetentJointDef> {
    unattached(joint_type.to_core("joint_type")?).try_into()
}

/// Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
/// else has the type's defaults.
pub fn world_get_joint_def_at(
    world: &World,
    joint_type: DetentJointType,
    body_a: DetentBody,
    body_b: DetentBody,
    point: &DetentVec3,
    axis: &DetentVec3,
) -> Result<DetentJointDef> {
    let bodies = [body_a.to_core(), body_b.to_core()];
    world.joint_def_at(joint_type.to_core("joint_type")?, bodies, point.to_core(), axis.to_core())?.try_into()
}
