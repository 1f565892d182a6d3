//! Decides which islands fall asleep.

use super::alarms::is_under_way;
use super::contact::Pair;
use super::integrate::Frame;
use super::motion::{Input, Motion};
use super::{Bodies, CHUNK, Catalog};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::solver::{Islands, Link, Solver};
use crate::support::{NONE, Team, fill, heap_size};
use alloc::vec::Vec;

/// When a body counts as resting.
#[derive(Clone, Copy)]
pub struct Thresholds {
    /// In m/s.
    pub speed: Fix64,
    pub ticks: u32,
    pub tick_rate: u32,
}

/// Counts for how long each body has been slow. Call it once they have moved.
pub fn count_slow_ticks(
    bodies: &Bodies,
    motions: &mut [Motion],
    (frames, solver): (&[Frame], &Solver),
    thresholds: Thresholds,
    team: Team,
) {
    team.for_each(motions.chunks_mut(CHUNK).enumerate(), |(chunk, motions)| {
        for (motion, index) in motions.iter_mut().zip((chunk * CHUNK) as u32..) {
            let slow = is_slow(bodies, motion, &frames[index as usize], (solver, index), thresholds);
            motion.slow_ticks = if slow { motion.slow_ticks.saturating_add(1) } else { 0 };
        }
    });
}

#[inline]
fn is_slow(
    bodies: &Bodies,
    motion: &Motion,
    frame: &Frame,
    (solver, index): (&Solver, u32),
    limits: Thresholds,
) -> bool {
    let (body, derived) = bodies.get(motion.body);
    let limit = body.sleep_speed().map_or(limits.speed, Fix64::narrow);
    let (velocity, before) = (Vec64::narrow(motion.velocity), frame.inertial.velocity);
    if !body.is_dynamic() || !body.can_sleep() || velocity.length_squared() > limit.squared() {
        return false;
    }
    // An overlap is pushed apart without a velocity, which only the mean over the step shows.
    let outcome = solver.outcome(index);
    let travel = outcome.as_ref().map_or(velocity, |outcome| before + outcome.mean_velocity_change);
    // A body that has lost its support, or that a weak force pulls through space, is slow only for now. Contacts
    // jitter, so with them it may gain the threshold in 1/60 s, and without them in 4 s.
    let allowed = if outcome.is_some() { limit * Fix64::from_int(60) } else { limit >> 2 };
    let is_steady =
        (velocity - before).length().times(Fix64::from_int(limits.tick_rate.into())) <= Product::from(allowed);
    // Its surface is at about twice its largest radius of gyration.
    let inverse_radius = derived.inertia.inverse_radii.0.into_iter().min().unwrap_or_default();
    let room = limit - travel.length().max(velocity.length());
    let allowed_spin = room.times(inverse_radius).round_within(Fix64::MAX) >> 1;
    is_steady && Vec64::narrow(motion.spin).length() <= allowed_spin && !room.is_negative()
}

/// What joins awake bodies.
#[derive(Clone, Copy)]
pub struct Ties<'a> {
    pub catalog: Catalog<'a>,
    pub pairs: &'a [Pair],
    pub joints: &'a [u32],
    pub inputs: &'a [Input],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Vote {
    Abstain,
    Sleep,
    Veto,
}

/// The memory that the decision is made in.
#[derive(Default)]
pub struct Drowsiness {
    islands: Islands,
    /// By the root of each island.
    votes: Vec<Vote>,
}

heap_size!(Drowsiness { buffers: [votes], parts: [islands] });

/// The root of a body's island. One without a link is its own.
fn root(roots: &[u32], motion: usize) -> usize {
    if roots[motion] == NONE { motion } else { roots[motion] as usize }
}

fn by_rest(motion: &Motion, ticks: u32) -> Vote {
    if motion.slow_ticks >= ticks { Vote::Sleep } else { Vote::Veto }
}

impl Drowsiness {
    /// Whether any of the solver's islands has rested for long enough. Only then is it worth looking closer.
    pub fn has_candidate(&mut self, motions: &[Motion], solver: &Solver, ticks: u32) -> bool {
        Self::tally(&mut self.votes, solver.island_roots(), motions, |motion| by_rest(motion, ticks));
        self.votes.contains(&Vote::Sleep)
    }

    fn tally(votes: &mut Vec<Vote>, roots: &[u32], motions: &[Motion], vote: impl Fn(&Motion) -> Vote) {
        fill(votes, motions.len(), Vote::Abstain);
        for (index, motion) in motions.iter().enumerate() {
            let tally = &mut votes[root(roots, index)];
            *tally = vote(motion).max(*tally);
        }
    }

    /// Picks the islands whose bodies have all rested for `ticks`.
    pub fn pick_rested(&mut self, ties: Ties, motions: &mut [Motion], links: &mut Vec<Link>, ticks: u32) {
        self.find_islands(ties, motions, links);
        Self::tally(&mut self.votes, &self.islands.roots, motions, |motion| by_rest(motion, ticks));
    }

    /// Picks the islands in which a body was put to sleep, and none was woken.
    pub fn pick_requested(&mut self, ties: Ties, motions: &mut [Motion], links: &mut Vec<Link>) {
        self.find_islands(ties, motions, links);
        Self::tally(&mut self.votes, &self.islands.roots, motions, |motion| match motion.request {
            _ if !ties.catalog.bodies.record(motion.body).can_sleep() => Vote::Veto,
            Motion::SLEEP => Vote::Sleep,
            Motion::WAKE => Vote::Veto,
            _ => Vote::Abstain,
        });
    }

    /// Unlike the solver's islands, these count contacts that were dropped, since those too wake a sleeper. It also
    /// rouses what a kinematic body carries.
    fn find_islands(&mut self, ties: Ties, motions: &mut [Motion], links: &mut Vec<Link>) {
        let Ties { catalog, pairs, joints, inputs } = ties;
        let close = pairs.iter().filter(|pair| pair.contact_count != 0);
        let touching = close.map(|pair| pair.colliders.map(|collider| catalog.colliders.record(collider).body));
        links.clear();
        for bodies in touching.chain(joints.iter().map(|&joint| catalog.joints.record(joint).bodies)) {
            let [first, second] = bodies.map(|body| catalog.bodies.get(body));
            match [first, second].map(|(record, derived)| (record.is_dynamic(), derived.motion)) {
                [(true, first), (true, second)] => links.push(Link { bodies: [first, second], ..Link::default() }),
                [(true, rider), (false, carrier)] | [(false, carrier), (true, rider)]
                    if motions.get(carrier as usize).is_some_and(|carrier| is_under_way(carrier, inputs)) =>
                {
                    (motions[rider as usize].slow_ticks, motions[rider as usize].request) = (0, Motion::WAKE);
                }
                _ => {}
            }
        }
        self.islands.find(motions.len(), links);
    }

    /// A number for the island of a motion, if that was picked.
    pub fn picked_island(&self, motion: usize) -> Option<usize> {
        let root = root(&self.islands.roots, motion);
        (self.votes[root] == Vote::Sleep).then_some(root)
    }
}
