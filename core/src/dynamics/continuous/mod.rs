//! Continuous collision: once bodies have moved, takes back what they did after they hit something.
//!
//! A body keeps its velocity and is left touching what it hit, so the next step's contact stops it or bounces it.

mod bullets;
mod course;
mod crossing;
mod detours;
mod meeting;
mod resting;
mod riding;
mod sieve;
mod stop;

pub use crossing::crosses;

use super::contact::{Pair, PairFlags};
use super::integrate::Frame;
use super::motion::Motion;
use super::placement::{Layout, Placed, Traits};
use super::space::Space;
use super::{CHUNK, Catalog};
use crate::math::narrow::{Fix64, Vec64};
use crate::support::{Team, heap_size, push, set_length};
use alloc::vec::Vec;
use bullets::{Bullets, Traffic};
use course::{FAR, Shift, arm, center};
use detours::{Detours, unjam};
use stop::{Stop, slow_travel};

/// How often in a tick a hit between moving bodies may lead to another.
const ROUNDS: u8 = 4;

/// What the sweeps read.
pub struct SweepScene<'a> {
    pub catalog: Catalog<'a>,
    /// The static colliders with their tree, and the awake ones where they were before the step. Sensors are among them.
    pub layout: Layout<'a>,
    /// The velocities that the step started with, by motion.
    pub frames: &'a [Frame],
    /// Only for `group(Class::Asleep)`, and for locating those colliders. A contact wakes them at the next step.
    pub sleepers: Space<'a>,
    pub pairs: &'a [Pair],
    pub tick_rate: u32,
}

impl SweepScene<'_> {
    /// Whether no filter keeps two colliders apart, and no platform or hook has just let one through the other.
    pub fn may_hit(&self, colliders: [u32; 2]) -> bool {
        self.catalog.may_collide(colliders)
            && Pair::find(self.pairs, colliders).is_none_or(|pair| !pair.flags.contains(PairFlags::DROPPED))
    }

    /// How the step moved a collider's body, unless that jumped.
    fn shift(&self, placed: &Placed, motions: &[Motion]) -> Option<Shift> {
        Shift::between(&placed.located(), &self.catalog.locate(placed.collider, motions))
    }

    /// That shift, if it takes any point of the collider further than is slow, and it may have hit something.
    /// `tick` is in s.
    #[inline(always)]
    fn fast_shift(&self, placed: &Placed, motions: &[Motion], tick: Fix64) -> Option<Shift> {
        let (located, motion) = (placed.located(), &motions[placed.motion as usize]);
        let limit = slow_travel(located.geometry);
        // Most colliders are ruled out from what is at hand.
        let travel = Vec64::narrow_within(motion.center - center(&located), FAR);
        let spin =
            self.frames[placed.motion as usize].inertial.spin_size.max(Vec64::narrow(motion.spin).taxicab_length());
        if travel.taxicab_length() + spin * tick * arm(&located) <= limit {
            return None;
        }
        // Without a continuous body, only the level can stop it. No turn moves a point further than twice its arm.
        let reach = || placed.bounds.fattened(arm(&located) + arm(&located), travel);
        if !self.layout.moving.traits.contains(Traits::CONTINUOUS) && !self.layout.level.tree.has_any_in(&reach()) {
            return None;
        }
        self.shift(placed, motions).filter(|shift| shift.travel.length() + shift.swing(&located) > limit)
    }
}

#[inline(always)]
fn is_continuous(placed: &Placed) -> bool {
    placed.traits.contains(Traits::CONTINUOUS)
}

#[inline(always)]
fn is_solid(placed: &Placed) -> bool {
    !placed.traits.contains(Traits::SENSOR)
}

/// The memory that sweeps work in.
#[derive(Default)]
pub struct Sweeps {
    /// For each chunk of colliders, the fast ones, and where something that rests stops them.
    fast: Vec<Vec<(u32, Option<Stop>)>>,
    stops: Vec<(u32, Stop)>,
    detours: Detours,
    bullets: Bullets,
}

heap_size!(Sweeps { buffers: [stops], chunked: [fast], parts: [detours, bullets] });

impl Sweeps {
    /// Takes back what the bodies, which have just moved, did after they hit something.
    pub fn hold_back(&mut self, scene: &SweepScene, motions: &mut [Motion], team: Team) {
        self.sweep_fast_colliders(scene, motions, team);
        if self.fast.iter().all(Vec::is_empty) {
            return;
        }
        self.halt_at_stops(scene, motions);
        if scene.layout.moving.traits.contains(Traits::CONTINUOUS) && self.bullets.gather(scene) {
            for round in 1..=ROUNDS {
                match self.bullets.find(Traffic { scene, motions, detours: &self.detours, round }, team) {
                    [] => break,
                    hits => riding::resolve(scene, hits, round, &mut self.detours, motions),
                }
            }
        }
        self.detours.take(scene, motions);
    }

    fn sweep_fast_colliders(&mut self, scene: &SweepScene, motions: &[Motion], team: Team) {
        let (placed, tick) = (&scene.layout.moving.placed, Fix64::ratio(1, scene.tick_rate.into()));
        set_length(&mut self.fast, placed.len().div_ceil(CHUNK));
        team.for_each(self.fast.iter_mut().zip(placed.chunks(CHUNK)), |(fast, placed)| {
            fast.clear();
            for placed in placed {
                if let Some(shift) = scene.fast_shift(placed, motions, tick).filter(|_| is_solid(placed)) {
                    let is_dynamic = scene.frames[placed.motion as usize].inertial.is_dynamic();
                    let stop = is_dynamic.then(|| scene.stop_at_resting(placed, [&Shift::default(), &shift]));
                    push(fast, (placed.collider, stop.flatten()));
                }
            }
        });
    }

    /// Halts each body at the first stop of any of its colliders.
    fn halt_at_stops(&mut self, scene: &SweepScene, motions: &mut [Motion]) {
        let motion_of = |collider: u32| scene.layout.motion_of(collider) as usize;
        self.detours.reset(motions.len());
        self.stops.clear();
        for &(collider, stop) in self.fast.iter().flatten() {
            self.detours.standings[motion_of(collider)].is_fast = true;
            stop.into_iter().for_each(|stop| _ = push(&mut self.stops, (collider, stop)));
        }
        self.stops.sort_unstable_by_key(|&(collider, stop)| (motion_of(collider), stop.rank(), collider));
        self.stops.dedup_by_key(|&mut (collider, _)| motion_of(collider));
        for &(collider, stop) in &self.stops {
            let detour = self.detours.of(scene, scene.layout.get(collider), motions);
            detour.course.halt(stop.time);
            detour.waiting = Fix64::ONE - stop.time;
            if stop.is_jam {
                let motion = &mut motions[motion_of(collider)];
                let closing = Vec64::narrow(motion.velocity).dot(stop.normal).min(Fix64::ZERO);
                unjam(scene, motion, stop.normal * -closing);
            }
        }
    }
}
