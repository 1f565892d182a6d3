//! What the state keeps of every joint: its bodies, and where it sits on them.

use super::def::{JointDef, JointType};
use super::settings::Settings;
use crate::dynamics::{Bodies, BodyHandle};
use crate::error::{Result, check_range, check_rotation, check_vector, invalid};
use crate::limits::*;
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Pose, Vec3};
use bytemuck::{Pod, Zeroable};

const COLLIDE_CONNECTED: u32 = 1;
const ENABLED: u32 = 2;
const HAS_LENGTH: u32 = 4;
const HAS_BREAK_FORCE: u32 = 8;
const HAS_BREAK_TORQUE: u32 = 16;

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct JointRecord {
    joint_type: u32,
    flags: u32,
    pub bodies: [u32; 2],
    pub anchors: [Vec3; 2],
    axes: [Vec3; 2],
    secondary_axis: Vec3,
    rest_position: Vec3,
    rest_rotation: Quat64,
    length: Fix128,
    ratio: Fix128,
    break_force: Fix128,
    break_torque: Fix128,
    pub user_data: u64,
}

impl JointRecord {
    /// Checks a definition whose settings are sound, and measures what it leaves open. See [`Joint::new`](super::Joint).
    pub(super) fn new(def: &JointDef, bodies: [u32; 2], poses: [Pose; 2], old: Option<&Self>) -> Result<Self> {
        if bodies[0] == bodies[1] {
            return Err(invalid("bodies", "must be two different bodies"));
        }
        check_numbers(def)?;
        let rest = rest_of(def, poses, old);
        check_vector("rest.position", rest.position, MAX_JOINT_POSITION)?;
        let length = def.length.or_else(|| measured_length(def, poses));
        check_range("length", length.unwrap_or_default(), Fix128::ZERO, MAX_JOINT_POSITION)?;
        let flag = |flag: u32, is_set: bool| if is_set { flag } else { 0 };
        Ok(Self {
            joint_type: def.joint_type as u32,
            flags: flag(COLLIDE_CONNECTED, def.collide_connected)
                | flag(ENABLED, def.enabled)
                | flag(HAS_LENGTH, length.is_some())
                | flag(HAS_BREAK_FORCE, def.break_force.is_some())
                | flag(HAS_BREAK_TORQUE, def.break_torque.is_some()),
            bodies,
            anchors: def.anchors,
            axes: def.axes,
            secondary_axis: def.secondary_axis,
            rest_position: rest.position,
            rest_rotation: check_rotation("rest.rotation", rest.rotation)?,
            length: length.unwrap_or_default(),
            ratio: def.ratio,
            break_force: def.break_force.unwrap_or_default(),
            break_torque: def.break_torque.unwrap_or_default(),
            user_data: def.user_data,
        })
    }

    /// `settings` are the bytes of its [`Settings`].
    pub fn def(&self, settings: &[u8], bodies: &Bodies) -> JointDef {
        self.def_between(self.bodies.map(|body| BodyHandle(bodies.handle(body))), settings)
    }

    pub(super) fn def_between(&self, bodies: [BodyHandle; 2], settings: &[u8]) -> JointDef {
        let [break_force, break_torque] = self.strengths();
        let mut def = JointDef {
            axes: self.axes,
            secondary_axis: self.secondary_axis,
            rest: Some(self.rest()),
            length: self.has(HAS_LENGTH).then_some(self.length),
            ratio: self.ratio,
            break_force,
            break_torque,
            enabled: self.is_enabled(),
            collide_connected: self.has(COLLIDE_CONNECTED),
            user_data: self.user_data,
            ..JointDef::new(self.joint_type(), bodies, self.anchors)
        };
        Settings::read(settings, &mut def);
        def
    }

    pub(super) fn joint_type(&self) -> JointType {
        JointType::ALL.get(self.joint_type as usize).copied().unwrap_or_default()
    }

    fn rest(&self) -> Pose {
        Pose::new(self.rest_position, self.rest_rotation.widen())
    }

    #[inline]
    fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    /// The force and the torque that break it.
    pub(super) fn strengths(&self) -> [Option<Fix128>; 2] {
        [self.has(HAS_BREAK_FORCE).then_some(self.break_force), self.has(HAS_BREAK_TORQUE).then_some(self.break_torque)]
    }

    #[inline]
    pub(super) fn can_break(&self) -> bool {
        self.has(HAS_BREAK_FORCE | HAS_BREAK_TORQUE)
    }

    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.has(ENABLED)
    }

    pub fn disable(&mut self) {
        self.flags &= !ENABLED;
    }

    #[inline]
    pub fn lets_collide(&self) -> bool {
        self.has(COLLIDE_CONNECTED) || !self.is_enabled()
    }

    /// All that islands and pairs depend on.
    pub fn connection(&self) -> ([u32; 2], u32) {
        (self.bodies, self.flags & (COLLIDE_CONNECTED | ENABLED))
    }

    /// Whether the turns that one has counted mean the same to the other.
    pub fn counts_alike(&self, other: &Self) -> bool {
        let key = |it: &Self| (it.joint_type, it.bodies, it.axes, it.secondary_axis, it.rest(), it.ratio);
        key(self) == key(other)
    }
}

fn check_numbers(def: &JointDef) -> Result<()> {
    check_vector("anchors[0]", def.anchors[0], MAX_SIZE)?;
    check_vector("anchors[1]", def.anchors[1], MAX_SIZE)?;
    for (field, axis) in [("axes[0]", def.axes[0]), ("axes[1]", def.axes[1])] {
        check_vector(field, axis, MAX_POSITION)?;
        if axis == Vec3::ZERO {
            return Err(invalid(field, "must not be zero"));
        }
    }
    check_vector("secondary_axis", def.secondary_axis, MAX_POSITION)?;
    let sine = def.secondary_axis.checked_normalize().map(|it| it.cross(def.axes[0].normalize()).length());
    if sine.is_some_and(|sine| sine < Fix128::from_ratio(1, 1_000_000)) {
        return Err(invalid("secondary_axis", "must not be parallel to axes[0]"));
    }
    let least_ratio =
        if def.joint_type == JointType::Pulley { Fix128::ONE / MAX_JOINT_RATIO } else { -MAX_JOINT_RATIO };
    check_range("ratio", def.ratio, least_ratio, MAX_JOINT_RATIO)?;
    check_range("break_force", def.break_force.unwrap_or_default(), Fix128::ZERO, MAX_JOINT_FORCE)?;
    check_range("break_torque", def.break_torque.unwrap_or_default(), Fix128::ZERO, MAX_JOINT_FORCE)
}

/// A gear or a rack that changes its ratio starts to count anew, or it would jump to where that ratio would have led.
fn rest_of(def: &JointDef, poses: [Pose; 2], old: Option<&JointRecord>) -> Pose {
    let meshes = matches!(def.joint_type, JointType::Gear | JointType::RackAndPinion);
    let shifts_gear =
        |old: &JointRecord| meshes && old.ratio != def.ratio && def.rest.is_none_or(|it| it == old.rest());
    let kept = if old.is_some_and(shifts_gear) { None } else { def.rest.or(old.map(JointRecord::rest)) };
    kept.unwrap_or_else(|| {
        let position = poses[0].inverse_transform_point(poses[1].position).within(MAX_JOINT_POSITION);
        Pose::new(position, poses[0].rotation.conjugate() * poses[1].rotation)
    })
}

fn measured_length(def: &JointDef, poses: [Pose; 2]) -> Option<Fix128> {
    let point = |side: usize| poses[side].transform_point(def.anchors[side]);
    let rope = |side: usize| point(side).distance(def.ground_anchors[side]);
    match def.joint_type {
        JointType::Distance | JointType::Spring => Some(point(0).distance(point(1))),
        JointType::Pulley => Some(rope(0) + def.ratio * rope(1)),
        _ => None,
    }
}
