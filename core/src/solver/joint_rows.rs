//! Turns one joint's rows into a lane of a batch, and its impulses back.
//!
//! Where an anchor is many times further away than its body is large, or a body has locks, the rows differ too much in
//! size for the lanes to factor them. Gram and Schmidt's process then makes them independent, and each is scaled by
//! itself.

use super::bodies::{mass_shares, set_coefficients};
use super::joint_batch::JointBatch;
use super::problem::{Inertial, JOINT_ROWS, JointRow};
use super::tuning::Tuning;
use super::units::{Scale, row_shift, watch};
use crate::math::narrow::{Fix64, Product, Vec64};
use bytemuck::Zeroable;

/// A row that gives way less than this cannot be moved, and is dropped.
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
}

impl Basis {
    /// Makes rows independent under the masses of their bodies, which are in lane order.
    #[cold]
    fn new(drafts: &mut [Draft; JOINT_ROWS], bodies: [&Inertial; 2]) -> Self {
        let (mut basis, shares) = (Self::zeroed(), mass_shares(bodies));
        let share = |side: usize, axis: usize| if bodies[side].locked[axis] { Fix64::ZERO } else { shares[side] };
        let linear_shares = Vec64::from_fn(|axis| share(0, axis) + share(1, axis));
        let mut responses = [[Vec64::ZERO; 3]; JOINT_ROWS];
        let mut masses = [Fix64::ZERO; JOINT_ROWS];
        for index in 0..JOINT_ROWS {
            let mut draft = drafts[index];
            for earlier in 0..index {
                let shared = draft.dot(&responses[earlier]).round_within(HUGE);
                basis.overlaps[index][earlier] = shared.times(masses[earlier]).round_within(MAX_OVERLAP);
                draft.subtract(&drafts[earlier], basis.overlaps[index][earlier]);
            }
            basis.shifts[index] = draft.fit();
            responses[index] = draft.response(linear_shares, shares);
            match draft.dot(&responses[index]).round() {
                compliance if compliance < LEAST_COMPLIANCE => drafts[index] = Draft::default(),
                compliance => (drafts[index], masses[index]) = (draft, compliance.reciprocal()),
            }
        }
        basis
    }

    /// Turns impulses along the joint's rows into those along the lane's.
    fn to_lane(self, impulses: [Fix64; JOINT_ROWS]) -> [Fix64; JOINT_ROWS] {
        let own = |row: usize| Fix64(impulses[row].0.saturating_mul(1 << self.shifts[row]));
        core::array::from_fn(|row| own(row).saturating_add(self.carried(row, &impulses)))
    }

    /// Turns impulses along the lane's rows into those along the joint's.
    fn to_joint(self, mut impulses: [Fix64; JOINT_ROWS]) -> [Fix64; JOINT_ROWS] {
        for row in (0..JOINT_ROWS).rev() {
            impulses[row] = (impulses[row] - self.carried(row, &impulses)) >> self.shifts[row];
        }
        impulses
    }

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
    /// The bodies are in the joint's order.
    #[inline(always)]
    fn new(row: &JointRow, bodies: [&Inertial; 2], swapped: bool) -> Self {
        let arms = [&bodies[0].whitening * row.moments[0], &bodies[1].whitening * row.moments[1]];
        let parts = if swapped { [-row.direction, arms[1], arms[0]] } else { [row.direction, arms[0], arms[1]] };
        Self { parts, speed: row.speed, error: row.error }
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

    /// How often the row must be halved to fit the lanes.
    #[inline(always)]
    fn shift(&self) -> u32 {
        row_shift(Fix64(
            self.parts[0].taxicab_length().0 | self.parts[1].taxicab_length().0 | self.parts[2].taxicab_length().0,
        ))
    }

    /// Halves the row until it fits the lanes, and returns how often.
    fn fit(&mut self) -> u32 {
        let shift = self.shift();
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

    /// Sets the rows of a lane, whose bodies are given in the joint's order. Without `impulses` it keeps those it has.
    #[inline(always)]
    pub fn set_rows(
        &mut self,
        lane: usize,
        bodies: [&Inertial; 2],
        rows: &[JointRow; JOINT_ROWS],
        mut impulses: Option<[Fix64; JOINT_ROWS]>,
        tuning: &Tuning,
    ) {
        let swapped = self.sides.swapped[lane];
        let mut drafts = [
            Draft::new(&rows[0], bodies, swapped),
            Draft::new(&rows[1], bodies, swapped),
            Draft::new(&rows[2], bodies, swapped),
        ];
        let has_locks = [bodies[0].locked, bodies[1].locked] != [[false; 3]; 2];
        let rebases = has_locks || drafts[0].shift() | drafts[1].shift() | drafts[2].shift() != 0;
        if rebases || self.rebased[lane] {
            let along_joint = impulses.unwrap_or_else(|| self.impulses(lane));
            self.bases[lane] =
                if rebases { Basis::new(&mut drafts, self.in_lane_order(lane, bodies)) } else { Basis::zeroed() };
            (self.rebased[lane], impulses) = (rebases, Some(self.bases[lane].to_lane(along_joint)));
        }
        let (scale, mut excursions) = (Scale(self.sides.scales[lane]), self.sides.excursions.0[lane]);
        for (index, (row, draft)) in self.rows.iter_mut().zip(&drafts).enumerate() {
            set_coefficients(&mut self.directions[index], lane, draft.parts[0], 0);
            set_coefficients(&mut row.arms[0], lane, draft.parts[1], 0);
            set_coefficients(&mut row.arms[1], lane, draft.parts[2], 0);
            row.start.0[lane] = watch(&mut excursions, scale.speed(draft.speed, 0));
            let bias = draft.error.times(tuning.joint.rate).round_within(HUGE);
            self.biases[index].0[lane] = watch(&mut excursions, scale.speed(bias, 0));
            if let Some(impulses) = impulses {
                row.impulse.0[lane] = watch(&mut excursions, scale.speed(impulses[index], 0));
            }
        }
        self.sides.excursions.0[lane] = excursions;
    }

    /// A lane's impulses along the joint's own rows.
    #[inline(always)]
    pub fn impulses(&self, lane: usize) -> [Fix64; JOINT_ROWS] {
        let impulses = Vec64::from_fn(|row| Scale(self.sides.scales[lane]).decode(self.rows[row].impulse.0[lane], 0)).0;
        if self.rebased[lane] { self.bases[lane].to_joint(impulses) } else { impulses }
    }
}
