//! The constants of a step. The soft constraints are Erin Catto's, from Box2D 3 and Box3D.

use super::firmness::Firmness;
use super::lanes::LaneSet;
use super::units::{coefficient, gain};
use crate::limits::MAX_SUBSTEPS;
use crate::math::Fix128;
use crate::math::narrow::Fix64;

/// Substeps a second that the frequencies below need.
const NEEDED_RATE: u32 = 240;
const CONTACT_HERTZ: i64 = 30;
const CONTACT_DAMPING_RATIO: i64 = 10;
const JOINT_HERTZ: i64 = 60;
const JOINT_DAMPING_RATIO: i64 = 2;
/// The fastest that an overlap is pushed apart, in m/s.
pub const MAX_PUSH: Fix64 = Fix64::from_int(3);
/// Slower impacts than this do not bounce, so that bodies come to rest. In m/s.
pub const BOUNCE_THRESHOLD: Fix64 = Fix64::ONE;
/// A faster impact than this is stopped rigidly even where the bodies overlap. The spring lets a fiftieth of the speed
/// through for a substep, which would take a bullet through a thin wall. In m/s.
pub const RIGID_THRESHOLD: Fix64 = Fix64::from_int(10);
/// One pass would make a box that lands flat spin.
pub const BOUNCE_PASSES: u32 = 4;
/// The most passes that joints in a closed loop get before each ordinary one.
pub const LOOP_PASSES: u32 = 48;
/// Those passes leave a joint alone if they would change no impulse by this much, in m/s.
pub const SETTLED: Fix64 = Fix64::ratio(1, 500);

/// A constraint that acts as a damped spring.
#[derive(Clone, Copy)]
pub struct Spring {
    /// The speed at which it closes an error of 1 m, in 1/s.
    pub rate: Fix64,
    /// That rate times the tick, as a gain.
    pub rate_per_tick: i32,
    /// That rate times a substep, as a coefficient.
    pub closing: i32,
    /// The share of its impulse that it gives up in each substep, as a coefficient.
    pub softness: i32,
    /// How far it gives way under an impulse of 1 m/s in every substep, in m.
    pub give: Fix64,
}

impl Spring {
    /// A spring of `hertz`, or slower if that would leave fewer than `substeps_a_cycle`.
    fn new(hertz: i64, damping_ratio: i64, substeps_a_cycle: i64, tick_rate: i64, substeps: i64) -> Self {
        let cycles = Fix128::from_ratio(hertz, tick_rate * substeps).min(Fix128::from_ratio(1, substeps_a_cycle));
        let angle = Fix128::TAU * cycles;
        let damped = Fix128::from_int(2 * damping_ratio) + angle;
        let rate_per_tick = angle / damped * Fix128::from_int(substeps);
        Self {
            rate: Fix64::narrow(rate_per_tick * Fix128::from_int(tick_rate)),
            rate_per_tick: gain(Fix64::narrow(rate_per_tick)),
            closing: coefficient(Fix64::narrow(angle / damped)),
            softness: coefficient(Fix64::narrow(Fix128::ONE / (Fix128::ONE + angle * damped))),
            give: Fix64::narrow(Fix128::ONE / (angle * angle * Fix128::from_int(tick_rate * substeps))),
        }
    }

    /// No compliance: the whole error is closed in one substep.
    fn rigid(tick_rate: i64, substeps: i64) -> Self {
        Self {
            rate: Fix64::ratio(tick_rate * substeps, 1),
            rate_per_tick: gain(Fix64::ratio(substeps, 1)),
            closing: coefficient(Fix64::ONE),
            softness: 0,
            give: Fix64::ZERO,
        }
    }
}

/// How contacts and joints are solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolverType {
    /// Soft impulses in substeps, which start from those of the last step.
    #[default]
    Tgs = 0,
    /// Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
    /// needs about 8 substeps, and stacks then sag less than with the default.
    Xpbd = 1,
}

/// One for each [`Firmness::index`]. The first is the world's own.
pub type Tunings = [Tuning; Firmness::COUNT];

#[derive(Clone, Copy)]
pub struct Tuning {
    pub solver: SolverType,
    pub lanes: LaneSet,
    pub tick_rate: u32,
    pub substeps: u32,
    /// See [`Firmness::level`].
    pub firmness: u8,
    /// How often the world's number of substeps was doubled for that.
    pub doublings: u32,
    /// How many low bits of an impulse are kept apart, so that its total over the substeps and the bounce fits a lane.
    pub total_shift: u32,
    /// The length of a tick, in s.
    pub tick: Fix64,
    /// One over the number of substeps.
    pub substep_share: Fix64,
    /// Between two dynamic bodies.
    pub contact: Spring,
    /// Against a body that cannot give way. It is stiffer, so that nothing is pressed through the floor.
    pub fixed_contact: Spring,
    pub joint: Spring,
}

impl Tuning {
    pub fn new(lanes: LaneSet, solver: SolverType, tick_rate: u32, world_substeps: u32, firmness: Firmness) -> Self {
        let (contact_level, firmness) = (firmness.of_contacts(), firmness.level);
        let can_double = |&done: &u32| {
            (tick_rate * world_substeps) << done < NEEDED_RATE << firmness
                && 2 * (world_substeps << done) <= MAX_SUBSTEPS
        };
        let doublings = (0..firmness.into()).take_while(can_double).count() as u32;
        let substeps = world_substeps << doublings;
        let spring = |hertz: i64, damping, cycle| match solver {
            SolverType::Tgs => Spring::new(hertz, damping, cycle, tick_rate.into(), substeps.into()),
            SolverType::Xpbd => Spring::rigid(tick_rate.into(), substeps.into()),
        };
        Self {
            solver,
            lanes,
            tick_rate,
            substeps,
            firmness,
            doublings,
            total_shift: (substeps + 1).ilog2().saturating_sub(2),
            tick: Fix64::ratio(1, tick_rate.into()),
            substep_share: Fix64::ratio(1, substeps.into()),
            contact: spring(CONTACT_HERTZ << contact_level, CONTACT_DAMPING_RATIO, 8),
            fixed_contact: spring((2 * CONTACT_HERTZ) << contact_level, CONTACT_DAMPING_RATIO, 4),
            // Joints lag by a level. Without that they no longer damp a whip, and a chain with a heavy end gains energy.
            joint: spring(JOINT_HERTZ << firmness.saturating_sub(1), JOINT_DAMPING_RATIO, 4),
        }
    }

    /// Substeps a second.
    #[inline(always)]
    pub fn substep_rate(&self) -> u32 {
        self.tick_rate * self.substeps
    }

    /// The share of the tick that has passed after some substeps.
    pub fn progress(&self, substeps: u32) -> Fix64 {
        Fix64::ratio(substeps.into(), self.substeps.into())
    }
}
