//! The bodies whose course a sweep has changed.

use super::SweepScene;
use super::course::{Course, Shift};
use crate::dynamics::motion::Motion;
use crate::dynamics::placement::Placed;
use crate::limits::MAX_SPEED;
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Vec64};
use crate::support::{NONE, fill, heap_size, push};
use alloc::vec::Vec;

/// What the sweeps know of an awake body.
#[derive(Clone, Copy)]
pub struct Standing {
    detour: u32,
    /// The motion of the body that it last hit, or [`NONE`].
    pub partner: u32,
    /// The last round of hits between moving bodies that changed its course or left it waiting, from 1.
    pub round: u8,
    pub is_fast: bool,
}

pub struct Detour {
    /// Any of the body's colliders.
    collider: u32,
    pub course: Course,
    /// The part of the tick that it spends waiting at something that hardly moves.
    pub waiting: Fix64,
}

#[derive(Default)]
pub struct Detours {
    /// By motion.
    pub standings: Vec<Standing>,
    detours: Vec<Detour>,
}

heap_size!(Detours { buffers: [standings, detours] });

impl Detours {
    pub fn reset(&mut self, motion_count: usize) {
        fill(&mut self.standings, motion_count, Standing { detour: NONE, partner: NONE, round: 0, is_fast: false });
        self.detours.clear();
    }

    #[inline]
    pub fn standing(&self, placed: &Placed) -> &Standing {
        &self.standings[placed.motion as usize]
    }

    /// The course of a collider's body, unless that jumps.
    pub fn course(&self, scene: &SweepScene, placed: &Placed, motions: &[Motion]) -> Option<Course> {
        match self.detours.get(self.standing(placed).detour as usize) {
            Some(detour) => Some(detour.course.clone()),
            None => scene.shift(placed, motions).map(Course::straight),
        }
    }

    /// The detour of a dynamic body, to be changed.
    pub fn of(&mut self, scene: &SweepScene, placed: &Placed, motions: &[Motion]) -> &mut Detour {
        let standing = &mut self.standings[placed.motion as usize];
        if standing.detour == NONE {
            let course = Course::straight(scene.shift(placed, motions).unwrap_or_default());
            standing.detour =
                push(&mut self.detours, Detour { collider: placed.collider, course, waiting: Fix64::ZERO });
            standing.is_fast = true;
        }
        &mut self.detours[standing.detour as usize]
    }

    /// Puts each body at the end of its detour.
    pub fn take(&self, scene: &SweepScene, motions: &mut [Motion]) {
        for detour in &self.detours {
            let placed = scene.layout.get(detour.collider);
            let Shift { travel, rotation } =
                detour.course.end().since(&scene.shift(placed, motions).unwrap_or_default());
            let motion = &mut motions[placed.motion as usize];
            motion.center += travel.widen();
            if rotation.vector != Vec64::ZERO {
                motion.rotation = (rotation * motion.rotation).renormalized();
            }
            // A body in free flight gains no speed while it waits. Otherwise each bounce would be higher than the last.
            let start = &scene.frames[placed.motion as usize].inertial;
            if (Vec64::narrow(motion.velocity) - start.velocity - start.velocity_gain).taxicab_length() < Fix64(1 << 16)
            {
                push_body(scene, motion, -(start.velocity_gain * detour.waiting));
            }
        }
    }
}

/// Adds to a dynamic body's velocity, as far as its locks and the limit allow.
fn push_body(scene: &SweepScene, motion: &mut Motion, change: Vec64) {
    let velocity = (motion.velocity + change.widen()).within(MAX_SPEED);
    motion.set_velocities(scene.catalog.bodies.record(motion.body), velocity, motion.spin);
}

/// Frees a jammed body. Its contacts saw nothing closing, because it spins, and since it is held where it was they never
/// would. So it loses half of its spin, and gains the velocity that stops it heading inwards.
pub fn unjam(scene: &SweepScene, motion: &mut Motion, change: Vec64) {
    motion.spin *= Fix128::HALF;
    push_body(scene, motion, change);
}
