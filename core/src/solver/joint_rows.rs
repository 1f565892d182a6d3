//! Turns one joint's rows into a lane of a batch, and its impulses back.
//!
//! Gram and Schmidt's process makes the rows independent, and each is then scaled by itself. That solves them as one
//! block, even where an anchor is thousands of times further away than its body is large.

use super::bodies::{mass_shares, set_coefficients};
use super::joint_batch::JointBatch;
use super::problem::{Inertial, JOINT_ROWS, JointRow};
use super::tuning::Tuning;
use super::units::{Scale, gain, row_shift, watch};
use crate::math::narrow::{Fix64, Product, Vec64};
use bytemuck::Zeroable;

/// A row that gives way less than this cannot be moved, and gets no mass.
const LEAST_COMPLIANCE: Fix64 = Fix64(1 << 12);
/// The most of one row that is taken from another.
const MAX_OVERLAP: Fix64 = Fix64::from_int(1 << 24);
/// Caps speeds and impulses far beyond any scale, so that their sums cannot wrap.
const HUGE: Fix64 = Fix64::from_int(1 << 29);

/// Row `i` of a lane is the joint's row `i`, less `overlaps[i][j]` of each lane row `j` before it, halved `shifts[i]`
/// times.
#[derive(Clone, Copy, Zeroable)]
pub struct Basis {
    overlaps: [[Fix64; JOINT_ROWS - 1]; JOINT_ROWS],
    shifts: [u32; JOINT_ROWS],
    /// The reduced mass over each body's mass.
    shares: [Fix64; 2],
}

impl Basis {
    /// What the impulses along later rows of the joint add to one row of the lane.
    #[inline(always)]
    fn carried(&self, row: usize, impulses: &[Fix64; JOINT_ROWS]) -> Fix64 {
        let parts = (row + 1..JOINT_ROWS).map(|later| self.overlaps[later][row].times(impulses[later]));
        parts.fold(Product::ZERO, |sum, part| sum + part).round_within(HUGE)
    }
}

/// A row in whitened form.
#[derive(Clone, Copy, Default)]
struct Draft {
    /// The direction, and each side's arm.
    parts: [Vec64; 3],
    speed: Fix64,
    error: Fix64,
}

impl Draft {
    #[inline(always)]
    fn new(row: &JointRow, bodies: [&Inertial; 2], swapped: bool) -> Self {
        let arm = |side: usize| &bodies[side].whitening * row.moments[side ^ usize::from(swapped)];
        Self { parts: [row.direction.negated_if(swapped), arm(0), arm(1)], speed: row.speed, error: row.error }
    }

    #[inline(always)]
    fn dot(&self, parts: &[Vec64; 3]) -> Product {
        self.parts[0].dot_exact(parts[0]) + self.parts[1].dot_exact(parts[1]) + self.parts[2].dot_exact(parts[2])
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self, amount: Fix64) {
        for (part, &other) in self.parts.iter_mut().zip(&other.parts) {
            *part -= other * amount;
        }
        self.speed = (Product::from(self.speed) - other.speed.times(amount)).round_within(HUGE);
        self.error = (Product::from(self.error) - other.error.times(amount)).round_within(HUGE);
    }

    /// Halves the row until it fits the lanes, and returns how often.
    #[inline(always)]
    fn fit(&mut self) -> u32 {
        let shift = row_shift(Fix64(self.parts.iter().fold(0, |all, part| all | part.taxicab_length().0)));
        if shift > 0 {
            self.parts = self.parts.map(|part| part.map(|component| component >> shift));
            (self.speed, self.error) = (self.speed >> shift, self.error >> shift);
        }
        shift
    }

    /// How the bodies move under a unit impulse along the row.
    #[inline(always)]
    fn response(&self, linear_shares: Vec64, shares: [Fix64; 2]) -> [Vec64; 3] {
        let linear = Vec64::from_fn(|axis| self.parts[0][axis] * linear_shares[axis]);
        [linear, self.parts[1] * shares[0], self.parts[2] * shares[1]]
    }
}

impl JointBatch {
    /// The bodies of a lane's joint, with the dynamic one second.
    #[inline(always)]
    pub fn in_lane_order<T>(&self, lane: usize, [first, second]: [T; 2]) -> [T; 2] {
        if self.sides.swapped[lane] { [second, first] } else { [first, second] }
    }

    /// Sets the masses of a lane. Its bodies are in lane order.
    pub fn set_masses(&mut self, lane: usize, bodies: [&Inertial; 2]) {
        self.bases[lane].shares = mass_shares(bodies);
        self.sides.set_shares(lane, bodies, self.bases[lane].shares);
    }

    /// Sets the rows of a lane, and the impulses along them. Its bodies are in lane order.
    #[inline(always)]
    pub fn set_rows(
        &mut self,
        lane: usize,
        bodies: [&Inertial; 2],
        rows: &[JointRow; JOINT_ROWS],
        impulses: &[Fix64; JOINT_ROWS],
        tuning: &Tuning,
    ) {
        let basis = &mut self.bases[lane];
        let share = |side: usize, axis: usize| if bodies[side].locked[axis] { Fix64::ZERO } else { basis.shares[side] };
        let linear_shares = Vec64::from_fn(|axis| share(0, axis) + share(1, axis));
        let mut drafts = [Draft::default(); JOINT_ROWS];
        let mut responses = [[Vec64::ZERO; 3]; JOINT_ROWS];
        let mut masses = [Fix64::ZERO; JOINT_ROWS];
        for index in 0..JOINT_ROWS {
            let mut draft = Draft::new(&rows[index], bodies, self.sides.swapped[lane]);
            for earlier in 0..index {
                let shared = draft.dot(&responses[earlier]).round_within(HUGE);
                basis.overlaps[index][earlier] = shared.times(masses[earlier]).round_within(MAX_OVERLAP);
                draft.subtract(&drafts[earlier], basis.overlaps[index][earlier]);
            }
            basis.shifts[index] = draft.fit();
            responses[index] = draft.response(linear_shares, basis.shares);
            let compliance = draft.dot(&responses[index]).round();
            masses[index] = if compliance < LEAST_COMPLIANCE { Fix64::ZERO } else { compliance.reciprocal() };
            drafts[index] = draft;
        }
        for index in 0..JOINT_ROWS {
            self.write_row(lane, index, &drafts[index], masses[index], impulses, tuning);
        }
    }

    #[inline(always)]
    fn write_row(
        &mut self,
        lane: usize,
        index: usize,
        draft: &Draft,
        mass: Fix64,
        impulses: &[Fix64; JOINT_ROWS],
        tuning: &Tuning,
    ) {
        let (basis, row, scale) = (&self.bases[lane], &mut self.rows[index], Scale(self.sides.scales[lane]));
        let excursions = &mut self.sides.excursions.0[lane];
        set_coefficients(&mut self.directions[index], lane, draft.parts[0], 0);
        set_coefficients(&mut row.arms[0], lane, draft.parts[1], 0);
        set_coefficients(&mut row.arms[1], lane, draft.parts[2], 0);
        row.mass.0[lane] = gain(mass);
        row.start.0[lane] = watch(excursions, scale.speed(draft.speed, 0));
        let bias = draft.error.times(tuning.joint.rate).round_within(HUGE);
        self.biases[index].0[lane] = watch(excursions, scale.speed(bias, 0));
        let own = Fix64(impulses[index].0.saturating_mul(1 << basis.shifts[index]));
        row.impulse.0[lane] = watch(excursions, scale.speed(own.saturating_add(basis.carried(index, impulses)), 0));
    }

    /// A lane's impulses along the joint's own rows.
    #[inline(always)]
    pub fn impulses(&self, lane: usize) -> [Fix64; JOINT_ROWS] {
        let (basis, scale) = (&self.bases[lane], Scale(self.sides.scales[lane]));
        let mut impulses = [Fix64::ZERO; JOINT_ROWS];
        for index in (0..JOINT_ROWS).rev() {
            let own = scale.decode(self.rows[index].impulse.0[lane], 0) - basis.carried(index, &impulses);
            impulses[index] = own >> basis.shifts[index];
        }
        impulses
    }
}
