//! Eight joints in lanes. Every type of joint is a list of rows, each of which obeys one of four [laws](Law).
//!
//! A joint's locked rows are solved exactly, as one block, by factoring their compliances as `L D Lᵀ`. That elimination
//! is carried through the *bounded* rows, which are its limits and motors. Each of those then feels the mass that it
//! really moves, and can be solved by itself without opening the joint. So a motor holds a long arm in one pass.

mod basis;
mod coasting;
mod factors;
mod form;
mod given;
mod laws;
mod passes;
mod pin_intake;
mod pins;
mod rows;

pub(super) use form::in_form;
pub use form::{BALLS, GENERAL, PINNED};
pub use given::{Elasticity, HUGE, JOINT_ROWS, JointImpulses, JointRow, JointRows, Law, Pin};

use super::bodies::Sides;
use super::lanes::{Column, WIDTH};
use super::tuning::SETTLED;
use crate::support::heap_size;
use alloc::vec::Vec;
use basis::Overlaps;
use bytemuck::Zeroable;
use form::Jacobian;
use laws::{Bundle, DrivenRow};
use pin_intake::PinShifts;
use pins::Pins;

/// One row of eight joints. It is zero for those that have fewer.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct LaneRow {
    jacobian: Jacobian,
    /// Its speed at the start of the step.
    start: Column,
    impulse: Column,
    /// The mean of its impulse over the substeps, as far as they have gone.
    mean: Column,
    /// Negative where it is locked.
    locked: Column,
    /// The speed that would close a locked row's error.
    bias: Column,
    /// The share of its speed and of its impulse that counts before the bodies move, as a coefficient. The rest is
    /// what makes it soft.
    firmness: Column,
    /// Before the bodies move, and after.
    aims: [Aim; 2],
    /// The least and the most of its impulse.
    range: [Column; 2],
    /// A bit for each lane that has it.
    used: u32,
    /// A bit for each lane in which it keeps between stops.
    stop_lanes: u32,
    /// A bit for each lane in which it is a spring.
    spring_lanes: u32,
    /// The speed that would take it to each stop in one substep.
    gaps: [Column; 2],
    /// What it turns about, in the pinned lanes. See [`PinShifts::axis`].
    axis: [Column; 3],
    /// How much of its speed a spring's aim loses in a substep, as a coefficient.
    spring_closing: Column,
    /// In a pinned lane where it ends a bundle, how much shorter than a fraction of 1 that must be.
    bundle_slack: Column,
}

/// What a row aims at in one pass.
#[derive(Clone, Copy, Zeroable)]
struct Aim {
    /// Its effective mass over the reduced mass, as a gain.
    mass: Column,
    /// It pushes when it is slower than the first, and pulls when it is faster than the second.
    speeds: [Column; 2],
}

/// How a row depends on itself, or on an earlier one.
#[derive(Clone, Copy, Default)]
struct Term {
    /// What is left of their compliance when the locked rows before the earlier one are eliminated.
    compliance: Column,
    /// Minus the entry of `L`, as a gain. It is zero unless the earlier row is locked.
    factor: Column,
}

/// Where the [`Term`] of a row and of one that is no later is kept.
#[inline(always)]
fn term(row: usize, earlier: usize) -> usize {
    row * (row + 1) / 2 + earlier
}

#[derive(Default)]
pub struct JointBatch {
    pub sides: Sides,
    /// What the problem knows each lane's joint by.
    pub sources: [u32; WIDTH],
    /// Whether its joints get more passes.
    pub in_loop: bool,
    /// [`SETTLED`] in the scale of each lane, and more than rounding.
    settled: Column,
    /// [`BALLS`], [`PINNED`] or [`GENERAL`].
    pub form: u8,
    rows: Vec<LaneRow>,
    terms: Vec<Term>,
    /// The size of the largest value that each lane has had to hold.
    peak: Column,
    /// The fewest locked rows of any lane, and the most.
    locked_counts: [usize; 2],
    /// How often each row of each lane was halved.
    shifts: [[i8; JOINT_ROWS]; WIDTH],
    /// A bit for each lane whose rows are too much alike for 32 bits, and are replaced by independent ones.
    rebased: u32,
    /// How that was done, for each lane up to the last that needs it.
    overlaps: Vec<Overlaps>,
    driven: Vec<DrivenRow>,
    /// Those of the lanes that are not pinned.
    bundles: Vec<Bundle>,
    /// A bit for each row that ends a bundle in any lane.
    bundle_ends: u32,
    /// A bit for each lane whose pin is built in lanes.
    pub pinned_lanes: u32,
    /// A bit for each of those that has more rows.
    pub turning_lanes: u32,
    /// A bit for each of those that may keep its rows for a while.
    coasting_lanes: u32,
    pin_shifts: [PinShifts; WIDTH],
    pins: Pins,
}

heap_size!(JointBatch { buffers: [rows, terms, overlaps, driven, bundles] });

impl JointBatch {
    pub fn clear(&mut self, in_loop: bool) {
        self.in_loop = in_loop;
        self.sides.clear();
        (self.peak, self.locked_counts, self.rebased) = (Column::default(), [JOINT_ROWS, 0], 0);
        (self.bundle_ends, self.pinned_lanes, self.turning_lanes, self.coasting_lanes) = (0, 0, 0, 0);
        self.rows.clear();
        self.driven.clear();
        self.bundles.clear();
        self.overlaps.clear();
    }

    /// A bit for each lane that has a joint.
    #[inline(always)]
    pub fn lanes_in_use(&self) -> u32 {
        (1 << self.sides.count) - 1
    }

    /// Gives a lane its joint.
    #[inline(always)]
    pub fn seat(&mut self, lane: usize, source: u32) {
        (self.sources[lane], self.settled.0[lane]) = (source, self.sides.scale(lane).speed(SETTLED, 0).max(256));
    }

    /// The bodies of a lane's joint, with the dynamic one second.
    #[inline(always)]
    pub fn in_lane_order<T>(&self, lane: usize, [first, second]: [T; 2]) -> [T; 2] {
        if self.sides.is_swapped(lane) { [second, first] } else { [first, second] }
    }

    pub fn forget_impulses(&mut self) {
        self.rows.iter_mut().for_each(|row| row.impulse = Column::default());
    }
}
