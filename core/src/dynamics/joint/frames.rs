//! The joints of one step.

use super::loops::Loops;
use super::rows::{Cadence, pin};
use super::rules::Rule;
use super::stance::{JointFrame, Pace, Stance};
use super::winding::JointAngles;
use crate::dynamics::constraints::{inertial, speed_bound};
use crate::dynamics::integrate::Frame;
use crate::dynamics::motion::Motion;
use crate::dynamics::{CHUNK, Catalog, Joints};
use crate::limits::MAX_ANGULAR_SPEED;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::{Deflection, Inertial, JointImpulses, JointRows, Link, Scale, Solver, Tuning};
use crate::support::{NONE, Team, heap_size, prefetch, set_length};
use alloc::vec::Vec;

#[derive(Default)]
struct Entry {
    joint: u32,
    frame: JointFrame,
    link: Option<Link>,
    can_break: bool,
    runs: bool,
    counts_turns: bool,
}

/// Every joint that is awake, at the start of a step.
#[derive(Default)]
pub struct JointFrames {
    entries: Vec<Entry>,
    cadence: Cadence,
    links: Vec<Link>,
    loops: Loops,
}

heap_size!(JointFrames { buffers: [entries, links], parts: [loops] });

impl JointFrames {
    pub fn update(
        &mut self,
        (catalog, joints): (Catalog, &[u32]),
        (motions, frames): (&[Motion], &[Frame]),
        (angles, impulses): (&[JointAngles], &[JointImpulses]),
        tuning: &Tuning,
        team: Team,
    ) {
        set_length(&mut self.entries, joints.len());
        self.cadence = Cadence::new(tuning.substep_rate(), tuning.joint.rate);
        team.for_each(self.entries.chunks_mut(CHUNK).enumerate(), |(chunk, entries)| {
            for (entry, source) in entries.iter_mut().zip((chunk * CHUNK) as u32..) {
                let joint = joints[source as usize];
                let parts @ (record, recipe) = catalog.joints.get(joint);
                let frame = &mut entry.frame;
                frame.place(parts, (catalog.bodies, motions), &angles[joint as usize], recipe.is_oriented);
                let link = link(frame, frames, impulses[joint as usize].peak).filter(|_| recipe.row_count > 0);
                if recipe.is_driven && link.is_some() {
                    frame.per_force = self.cadence.length / catalog.reduced_mass_of_bodies(record.bodies);
                }
                (entry.joint, entry.link) = (joint, link.map(|link| Link { source, rows: recipe.row_count, ..link }));
                (entry.can_break, entry.runs, entry.counts_turns) =
                    (record.can_break(), recipe.runs, recipe.counting.counts());
            }
        });
        self.links.clear();
        self.links.extend(self.entries.iter().filter_map(|entry| entry.link));
        self.loops.mark(&mut self.links, motions.len());
    }

    #[inline(always)]
    pub fn joint(&self, source: u32) -> u32 {
        self.entries[source as usize].joint
    }

    #[inline(always)]
    pub fn bodies<'a>(&self, source: u32, frames: &'a [Frame]) -> [&'a Inertial; 2] {
        let [first, second] = self.entries[source as usize].frame.motions;
        [inertial(frames, first), inertial(frames, second)]
    }

    #[inline(always)]
    pub fn prefetch(&self, joints: &Joints, source: u32) {
        let entry = &self.entries[source as usize];
        let recipe = joints.derived(entry.joint);
        prefetch(entry);
        prefetch(recipe);
        recipe.rules.iter().for_each(prefetch);
    }

    /// See [`Problem::joint_rows`](crate::solver::Problem::joint_rows).
    #[inline(always)]
    pub fn write_rows(
        &self,
        (joints, frames): (&Joints, &[Frame]),
        source: u32,
        (elapsed, deflections): (Fix64, &[Deflection; 2]),
        rows: &mut JointRows,
    ) {
        let (Entry { joint, frame, .. }, [first, second]) =
            (&self.entries[source as usize], self.bodies(source, frames));
        let pace = |body: &Inertial| Pace { velocity: body.velocity, spin: body.spin };
        let (recipe, paces) = (joints.derived(*joint), [pace(first), pace(second)]);
        let moves = JointFrame::moves(&paces, elapsed, deflections);
        if let [Rule::Pin] = *recipe.rules {
            let Stance { levers, separation, .. } = frame.stance(recipe, paces, moves, false);
            rows.clear(false);
            return pin(&paces, levers, separation, rows);
        }
        frame.stance(recipe, paces, moves, recipe.is_oriented).write_rows(&self.cadence, rows);
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The joints that have a force or a torque at which they break.
    pub fn breakable(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().filter(|entry| entry.can_break).map(|entry| entry.joint)
    }

    /// The joints with a motor that keeps up a velocity.
    pub fn motorised(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().filter(|entry| entry.runs).map(|entry| entry.joint)
    }

    /// Keeps what the joints carried, and how far they turned in a step of `tick` seconds.
    pub fn store(
        &self,
        (joints, frames): (&Joints, &[Frame]),
        (angles, impulses): (&mut [JointAngles], &mut [JointImpulses]),
        solver: &Solver,
        tick: Fix64,
    ) {
        for Entry { joint, frame, link, counts_turns, .. } in &self.entries {
            if link.is_none() {
                impulses[*joint as usize] = JointImpulses::default();
            }
            angles[*joint as usize] = if *counts_turns {
                let turns = frame.motions.map(|motion| mean_spin(frames, solver, motion) * tick);
                frame.winding.estimates(joints.derived(*joint).counting, turns)
            } else {
                JointAngles::default()
            };
        }
        for (source, solved) in solver.joint_impulses() {
            impulses[self.joint(*source) as usize] = *solved;
        }
    }
}

/// The bodies and the scale of a joint's link, unless neither body is dynamic.
#[inline]
fn link(frame: &JointFrame, frames: &[Frame], peak: Fix64) -> Option<Link> {
    let bodies = [inertial(frames, frame.motions[0]), inertial(frames, frame.motions[1])];
    let dynamic = |side: usize| if bodies[side].is_dynamic() { frame.motions[side] } else { NONE };
    let speed = speed_bound(bodies, [frame.levers[0].taxicab_length(), frame.levers[1].taxicab_length()]);
    let link = Link { bodies: [dynamic(0), dynamic(1)], scale: Scale::for_speed(speed.max(peak)).0, ..Link::default() };
    (link.bodies != [NONE; 2]).then_some(link)
}

fn mean_spin(frames: &[Frame], solver: &Solver, motion: u32) -> Vec64 {
    let (body, limit) = (inertial(frames, motion), Fix64::narrow(MAX_ANGULAR_SPEED));
    let outcome = body.is_dynamic().then(|| solver.outcome(motion)).flatten();
    let change = outcome
        .map_or(Vec64::ZERO, |outcome| body.whitening.transpose_mul_within(outcome.mean_spin_change, limit + limit));
    (body.spin + change).within(Vec64([limit; 3]))
}
