//! A joint as users describe it, as the state keeps it, and as rows for the solver.

use super::constraints::{inertial, speed_bound};
use super::integrate::Frame;
use super::motion::{Motion, center_and_rotation};
use super::{Bodies, BodyHandle};
use crate::error::{Result, check_vector, invalid};
use crate::limits::MAX_SIZE;
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::solver::{Deflection, JOINT_ROWS, JointRow, Link, Scale, Tuning};
use crate::support::NONE;
use bytemuck::{Pod, Zeroable};

/// What a joint allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum JointType {
    /// The anchors stay together, and the bodies turn freely about them.
    #[default]
    Ball,
}

/// Describes a joint. Start from [`JointDef::ball`], and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JointDef {
    /// What it allows.
    pub joint_type: JointType,
    /// The two bodies that it joins. It does nothing while neither is dynamic.
    pub bodies: [BodyHandle; 2],
    /// A point in each body's frame, in m.
    pub anchors: [Vec3; 2],
    /// Whether the two bodies still collide with each other. Off by default.
    pub collide_connected: bool,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl JointDef {
    /// A ball joint.
    pub fn ball(bodies: [BodyHandle; 2], anchors: [Vec3; 2]) -> Self {
        Self { joint_type: JointType::Ball, bodies, anchors, collide_connected: false, user_data: 0 }
    }
}

const BALL: u32 = 1;
const COLLIDE_CONNECTED: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct JointRecord {
    joint_type: u32,
    flags: u32,
    pub bodies: [u32; 2],
    pub anchors: [Vec3; 2],
    user_data: u64,
}

/// The impulses that a joint last carried.
pub type JointImpulses = [Fix64; JOINT_ROWS];

impl JointRecord {
    /// Checks a definition whose bodies have these indices, and keeps it.
    pub fn new(bodies: [u32; 2], def: &JointDef) -> Result<Self> {
        if bodies[0] == bodies[1] {
            return Err(invalid("bodies", "must be two different bodies"));
        }
        check_vector("anchors[0]", def.anchors[0], MAX_SIZE)?;
        check_vector("anchors[1]", def.anchors[1], MAX_SIZE)?;
        let joint_type = match def.joint_type {
            JointType::Ball => BALL,
        };
        let flags = if def.collide_connected { COLLIDE_CONNECTED } else { 0 };
        Ok(Self { joint_type, flags, bodies, anchors: def.anchors, user_data: def.user_data })
    }

    pub fn def(&self, bodies: &Bodies) -> JointDef {
        let handles = self.bodies.map(|body| BodyHandle(bodies.handle(body)));
        JointDef {
            collide_connected: self.collides_connected(),
            user_data: self.user_data,
            ..JointDef::ball(handles, self.anchors)
        }
    }

    pub fn collides_connected(&self) -> bool {
        self.flags & COLLIDE_CONNECTED != 0
    }
}

/// A joint pulls as if it were open by no more than this, in m, which at 60 ticks a second asks for 700 m/s.
const MAX_ERROR: Fix64 = Fix64::from_int(10);

/// A joint at the start of a step, in the world's axes.
#[derive(Clone, Copy, Default)]
pub struct JointFrame {
    /// The index of each body's motion, or [`NONE`].
    pub motions: [u32; 2],
    /// From each body's centre of mass to its anchor.
    levers: [Vec64; 2],
    /// From the first body's centre of mass to the second's.
    offset: Vec64,
}

impl JointFrame {
    #[inline]
    pub fn new(joint: &JointRecord, bodies: &Bodies, motions: &[Motion]) -> Self {
        let side = |side: usize| {
            let (body, derived) = bodies.get(joint.bodies[side]);
            let (center, rotation) = center_and_rotation(body, derived, motions);
            (derived.motion, center, rotation.rotate(Vec64::narrow(joint.anchors[side]) - derived.inertia.center))
        };
        let (first, second) = (side(0), side(1));
        let offset = Vec64::narrow_within(second.1 - first.1, Fix64::from_int(1_000_000));
        Self { motions: [first.0, second.0], levers: [first.2, second.2], offset }
    }

    /// Its link, unless neither body is dynamic.
    #[inline]
    pub fn link(&self, source: u32, frames: &[Frame], impulses: &JointImpulses, tuning: &Tuning) -> Option<Link> {
        let bodies = [inertial(frames, self.motions[0]), inertial(frames, self.motions[1])];
        let dynamic = |side: usize| if bodies[side].is_dynamic() { self.motions[side] } else { NONE };
        let error = (self.offset + self.levers[1] - self.levers[0]).taxicab_length().min(MAX_ERROR);
        let speed = speed_bound(bodies, [self.levers[0].taxicab_length(), self.levers[1].taxicab_length()]);
        let impulse = impulses[0].abs().max(impulses[1].abs()).max(impulses[2].abs());
        let scale = Scale::for_speed(speed.max(impulse).saturating_add(error * tuning.joint.rate)).0;
        Some(Link { bodies: [dynamic(0), dynamic(1)], source, points: 0, scale })
            .filter(|link| link.bodies != [NONE; 2])
    }

    /// One row along each of the world's axes, `elapsed` seconds into the step.
    #[inline(always)]
    pub fn rows(&self, frames: &[Frame], elapsed: Fix64, deflections: &[Deflection; 2]) -> [JointRow; JOINT_ROWS] {
        let bodies = [inertial(frames, self.motions[0]), inertial(frames, self.motions[1])];
        let levers = [
            turned(self.levers[0], bodies[0].spin * elapsed + deflections[0].turn),
            turned(self.levers[1], bodies[1].spin * elapsed + deflections[1].turn),
        ];
        let velocity = bodies[1].velocity - bodies[0].velocity;
        let shift = velocity * elapsed + deflections[1].shift - deflections[0].shift;
        let errors = (self.offset + shift + levers[1] - levers[0]).within(Vec64([MAX_ERROR; 3]));
        let speeds = velocity + bodies[1].spin.cross(levers[1]) - bodies[0].spin.cross(levers[0]);
        let moments = |Vec64([x, y, z]): Vec64| [[Fix64::ZERO, z, -y], [-z, Fix64::ZERO, x], [y, -x, Fix64::ZERO]];
        let (first, second) = (moments(-levers[0]), moments(levers[1]));
        let row = |axis: usize| JointRow {
            direction: Vec64::along(axis, Fix64::ONE),
            moments: [Vec64(first[axis]), Vec64(second[axis])],
            speed: speeds[axis],
            error: errors[axis],
        };
        [row(0), row(1), row(2)]
    }
}

#[inline(always)]
fn turned(lever: Vec64, turn: Vec64) -> Vec64 {
    if turn == Vec64::ZERO { lever } else { Quat64::from_rotation_vector(turn).rotate(lever) }
}
