//! The joints of one step.

use super::loops::Loops;
use super::measures::Measure;
use super::recipe::Recipe;
use super::rows::Cadence;
use super::rules::Rule;
use super::stance::{JointFrame, Pace};
use super::winding::JointAngles;
use crate::dynamics::constraints::{inertial, speed_bound};
use crate::dynamics::integrate::Frame;
use crate::dynamics::motion::Motion;
use crate::dynamics::stress::joint_stress;
use crate::dynamics::{CHUNK, Catalog, Joints};
use crate::limits::MAX_ANGULAR_SPEED;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::{
    Deflection, Inertial, JointImpulses, JointRows, Link, MAX_FIRMNESS, Pin, Scale, Solver, Tuning, Tunings,
};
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
    is_pinned: bool,
    is_limb: bool,
    row_count: u8,
}

/// Every joint that is awake, at the start of a step.
#[derive(Default)]
pub struct JointFrames {
    entries: Vec<Entry>,
    /// One for each firmness.
    cadences: [Cadence; MAX_FIRMNESS as usize + 1],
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
        tunings: &Tunings,
        team: Team,
    ) {
        set_length(&mut self.entries, joints.len());
        if !joints.is_empty() {
            self.cadences = core::array::from_fn(|level| Cadence::of(&tunings[level]));
        }
        team.for_each(self.entries.chunks_mut(CHUNK).enumerate(), |(chunk, entries)| {
            for (entry, source) in entries.iter_mut().zip((chunk * CHUNK) as u32..) {
                let joint = joints[source as usize];
                let parts @ (record, recipe) = catalog.joints.get(joint);
                let frame = &mut entry.frame;
                frame.place(parts, (catalog.bodies, motions), &angles[joint as usize], recipe.is_oriented);
                let link = link(source, (frame, recipe), frames, &impulses[joint as usize], &tunings[0]);
                if recipe.is_driven && link.is_some() {
                    let [first, second] = record.bodies.map(|body| catalog.bodies.derived(body).inertia.inverse_mass);
                    frame.per_force = self.cadences[0].length * (first + second);
                }
                (entry.joint, entry.link, entry.row_count) = (joint, link, recipe.row_count);
                (entry.is_pinned, entry.is_limb) = (recipe.is_pinned, recipe.is_limb);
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
        prefetch(entry);
        if entry.row_count > 3 {
            let recipe = joints.derived(entry.joint);
            prefetch(recipe);
            recipe.rules.iter().for_each(prefetch);
        }
    }

    /// See [`Problem::joint_pin`](crate::solver::Problem::joint_pin).
    #[inline(always)]
    pub fn pin(&self, source: u32) -> Option<Pin> {
        let Entry { frame, is_pinned, is_limb, row_count, .. } = &self.entries[source as usize];
        is_pinned.then(|| Pin {
            levers: frame.levers,
            separation: frame.separation(),
            has_turning_rows: *row_count > 3,
            may_coast: *is_limb,
        })
    }

    #[inline(always)]
    fn parts<'a>(
        &'a self,
        (joints, frames): (&'a Joints, &[Frame]),
        source: u32,
    ) -> (&'a JointFrame, &'a Recipe, [Pace; 2]) {
        let (Entry { joint, frame, .. }, [first, second]) =
            (&self.entries[source as usize], self.bodies(source, frames));
        let pace = |body: &Inertial| Pace { velocity: body.velocity, spin: body.spin };
        (frame, joints.derived(*joint), [pace(first), pace(second)])
    }

    /// See [`Problem::joint_rows`](crate::solver::Problem::joint_rows).
    #[inline(always)]
    pub fn write_rows(
        &self,
        world: (&Joints, &[Frame]),
        source: u32,
        (elapsed, deflections): (Fix64, &[Deflection; 2]),
        tuning: &Tuning,
        rows: &mut JointRows,
    ) {
        let (frame, recipe, paces) = self.parts(world, source);
        let stance = frame.stance(recipe, paces, JointFrame::moves(&paces, elapsed, deflections), recipe.is_oriented);
        stance.write_rows(&self.cadences[usize::from(tuning.firmness)], rows);
    }

    /// See [`Problem::joint_turning_rows`](crate::solver::Problem::joint_turning_rows).
    #[inline(always)]
    pub fn write_turning_rows(
        &self,
        world: (&Joints, &[Frame]),
        source: u32,
        turns: [Vec64; 2],
        tuning: &Tuning,
        rows: &mut JointRows,
    ) {
        let (frame, recipe, paces) = self.parts(world, source);
        frame.turned(recipe, paces, turns).write_rules(
            &recipe.rules[1..],
            &self.cadences[usize::from(tuning.firmness)],
            rows,
        );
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
        (solver, links): (&Solver, &[Link]),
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
        for link in links.iter().filter(|link| link.stress.firmness != 0) {
            impulses[self.joint(link.source) as usize].firmness = link.stress.firmness.into();
        }
    }
}

/// A joint's link, unless it has no row or no dynamic body.
#[inline]
fn link(
    source: u32,
    (frame, recipe): (&JointFrame, &Recipe),
    frames: &[Frame],
    impulses: &JointImpulses,
    tuning: &Tuning,
) -> Option<Link> {
    let bodies = [inertial(frames, frame.motions[0]), inertial(frames, frame.motions[1])];
    let dynamic = |side: usize| if bodies[side].is_dynamic() { frame.motions[side] } else { NONE };
    let speed = speed_bound(bodies, [frame.levers[0].taxicab_length(), frame.levers[1].taxicab_length()]);
    let size = size_of_link(recipe, bodies, tuning);
    let scale = Scale::for_speed(speed.max(impulses.peak)).0;
    let mut link = Link { bodies: [dynamic(0), dynamic(1)], source, size, scale, ..Link::default() };
    if let Some(opening) = opening(frame, recipe) {
        link.stress = joint_stress(opening, frame.levers, bodies, impulses, tuning);
    }
    (link.bodies != [NONE; 2] && recipe.row_count > 0).then_some(link)
}

/// How far a pin, a rod or a rope has given way. A limb does so under every fall, and nobody sees that.
#[inline(always)]
fn opening(frame: &JointFrame, recipe: &Recipe) -> Option<Fix64> {
    if recipe.is_pinned {
        return (!recipe.is_limb).then(|| frame.separation().taxicab_length());
    }
    let [shortest, longest] = match *recipe.rules {
        [Rule::Hold(Measure::Distance, length)] => [length; 2],
        [Rule::Limit(Measure::Distance, range, None)] => range,
        _ => return None,
    };
    let distance = frame.separation().length();
    Some((distance - longest).max(shortest - distance).max(Fix64::ZERO))
}

/// Balls, hinges and cones each go together, and so do the joints without a pin. Limbs that hardly turn are kept from
/// those whose rows will be rebuilt, since a batch does that for all its lanes or none.
#[inline(always)]
fn size_of_link(recipe: &Recipe, bodies: [&Inertial; 2], tuning: &Tuning) -> u8 {
    /// Half of the turn at which that happens, in radians.
    const LIVELY: Fix64 = Fix64::ratio(1, 32);
    let is_lively = || u8::from(!recipe.is_limb || bodies[0].spin_size.max(bodies[1].spin_size) * tuning.tick > LIVELY);
    match recipe.row_count {
        _ if !recipe.is_pinned => 6,
        ..=3 => 1,
        4..=7 => 2 + is_lively(),
        _ => 5 - is_lively(),
    }
}

fn mean_spin(frames: &[Frame], solver: &Solver, motion: u32) -> Vec64 {
    let (body, limit) = (inertial(frames, motion), Fix64::narrow(MAX_ANGULAR_SPEED));
    let outcome = body.is_dynamic().then(|| solver.outcome(motion)).flatten();
    let change = outcome
        .map_or(Vec64::ZERO, |outcome| body.whitening.transpose_mul_within(outcome.mean_spin_change, limit + limit));
    (body.spin + change).within(Vec64([limit; 3]))
}
