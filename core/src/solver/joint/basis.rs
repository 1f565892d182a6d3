//! Brings a joint's rows to a size and a form that 32 bits can factor.
//!
//! Each row is halved or doubled by itself. Where an anchor is many times further away than its body is large, or a
//! body has locks, the rows may still be too much alike. Gram and Schmidt's process then makes them independent.

use super::given::{HUGE, JOINT_ROWS, JointRow, Law};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::solver::problem::Inertial;
use crate::solver::units::{Scale, doubled};

/// The most locked rows of a joint.
const LOCKED_ROWS: usize = 6;
/// A row that gives way less than this cannot be moved, and is dropped.
const LEAST_COMPLIANCE: Fix64 = Fix64(1 << 12);
/// The most of one row that is taken from another.
const MAX_OVERLAP: Fix64 = Fix64::from_int(1 << 28);

/// A row in whitened form.
#[derive(Clone, Copy, Default)]
pub struct Draft {
    /// The force and the arm of each side of the lane.
    pub parts: [[Vec64; 2]; 2],
    pub speed: Fix64,
    /// Zero unless it is locked.
    pub error: Fix64,
}

impl Draft {
    /// The bodies are in the joint's order.
    #[inline(always)]
    pub fn new(row: &JointRow, bodies: [&Inertial; 2], swapped: bool) -> Self {
        let side = |side: usize| {
            let (body, direction, moment) = (bodies[side], row.directions[side], row.moments[side]);
            if !body.is_dynamic() {
                return [Vec64::ZERO; 2];
            }
            let force = Vec64::from_fn(|axis| if body.locked[axis] { Fix64::ZERO } else { direction[axis] });
            [force, &body.whitening * moment]
        };
        let error = if let Law::Locked { error } = row.law { error } else { Fix64::ZERO };
        Self { parts: [side(swapped.into()), side((!swapped).into())], speed: row.speed, error }
    }

    /// The largest taxicab length of its parts, to within a factor of two and with the same highest bit.
    #[inline(always)]
    fn size(&self) -> Fix64 {
        Fix64(self.parts.as_flattened().iter().fold(0, |all, part| all | part.taxicab_length().0))
    }

    /// Halves or doubles the row until its size is from 1 to 4, and returns how often it was halved. If locks or other
    /// rows have left nothing of it but rounding, it is dropped.
    #[inline(always)]
    pub fn fit(&mut self, row: &JointRow, bodies: [&Inertial; 2]) -> i8 {
        let size = self.size();
        let shift = (Fix64::ONE.0.leading_zeros() as i8) - (size.0.leading_zeros() as i8);
        if shift == 0 || shift == 1 {
            return 0;
        }
        if shift < 0 && size <= least_size(row, bodies) {
            *self = Self::default();
            return 0;
        }
        for part in self.parts.as_flattened_mut() {
            *part = part.map(|component| doubled(component, -shift));
        }
        (self.speed, self.error) = (doubled(self.speed, -shift), doubled(self.error, -shift));
        shift
    }

    /// The speed along it, from a unit impulse along another row.
    fn compliance(&self, other: &Self, shares: [Fix64; 2]) -> Fix64 {
        let part = |side: usize, part: usize| self.parts[side][part].dot_exact(other.parts[side][part] * shares[side]);
        (part(0, 0) + part(0, 1) + part(1, 0) + part(1, 1)).round_within(HUGE)
    }

    fn subtract(&mut self, other: &Self, amount: Fix64) {
        let less = |own: Fix64, other: Fix64| (Product::from(own) - other.times(amount)).round_within(HUGE);
        for (part, other) in self.parts.as_flattened_mut().iter_mut().zip(other.parts.as_flattened()) {
            *part = Vec64::from_fn(|axis| less(part[axis], other[axis]));
        }
        (self.speed, self.error) = (less(self.speed, other.speed), less(self.error, other.error));
    }
}

/// The reduced mass over the mass of each of two bodies, of which the second is dynamic.
fn mass_shares([first, second]: [&Inertial; 2]) -> [Fix64; 2] {
    if !first.is_dynamic() {
        return [Fix64::ZERO, Fix64::ONE];
    }
    let [first, second] = [first, second].map(|body| Product(body.mass.to_bits()));
    let share = second.fraction_of(first + second);
    [share, Fix64::ONE - share]
}

/// The size under which what is left of a row is rounding.
fn least_size(row: &JointRow, bodies: [&Inertial; 2]) -> Fix64 {
    let whole = |side: usize| {
        row.directions[side].taxicab_length()
            + row.moments[side].taxicab_length().times(bodies[side].agility).round_within(HUGE)
    };
    let whole = whole(0).max(whole(1));
    (whole.min(Fix64::ONE) >> 16).max(whole >> 26)
}

/// Before it is halved, row `i` of a lane is the joint's row `i`, less `[i][j]` of each locked lane row `j` before it.
#[derive(Clone, Copy, Default)]
pub struct Overlaps([[Fix64; LOCKED_ROWS]; JOINT_ROWS]);

impl Overlaps {
    /// Makes rows independent of the locked rows before them, under the masses of their bodies, and fits them.
    #[cold]
    pub fn separate(rows: &[JointRow], bodies: [&Inertial; 2], swapped: bool) -> (Self, [(Draft, i8); JOINT_ROWS]) {
        let shares = mass_shares(if swapped { [bodies[1], bodies[0]] } else { bodies });
        let (mut overlaps, mut drafts) = (Self::default(), [(Draft::default(), 0); JOINT_ROWS]);
        let mut masses = [Fix64::ZERO; LOCKED_ROWS];
        for (index, row) in rows.iter().enumerate() {
            let mut draft = Draft::new(row, bodies, swapped);
            for (earlier, mass) in masses.into_iter().enumerate().filter(|&(_, mass)| mass != Fix64::ZERO) {
                let overlap = draft.compliance(&drafts[earlier].0, shares).times(mass).round_within(MAX_OVERLAP);
                draft.subtract(&drafts[earlier].0, overlap);
                overlaps.0[index][earlier] = overlap;
            }
            let shift = draft.fit(row, bodies);
            let compliance = draft.compliance(&draft, shares);
            if compliance >= LEAST_COMPLIANCE {
                drafts[index] = (draft, shift);
                if matches!(row.law, Law::Locked { .. }) {
                    masses[index] = compliance.reciprocal();
                }
            }
        }
        (overlaps, drafts)
    }

    /// The impulses along the joint's rows, from that along each of the lane's, which were halved `shifts` times.
    pub fn in_joint_rows(&self, shifts: &[i8], along_lane: impl Fn(usize) -> Fix64) -> [Fix64; JOINT_ROWS] {
        let mut impulses = [Fix64::ZERO; JOINT_ROWS];
        for (row, &shift) in shifts.iter().enumerate().rev() {
            impulses[row] = doubled(along_lane(row) - self.carried(row, &impulses), -shift).within(HUGE);
        }
        impulses
    }

    /// What the impulses along later rows of the joint add to one row of the lane.
    fn carried(&self, row: usize, impulses: &[Fix64; JOINT_ROWS]) -> Fix64 {
        let parts = (row + 1..JOINT_ROWS).filter_map(|later| Some(self.0[later].get(row)?.times(impulses[later])));
        parts.fold(Product::ZERO, |sum, part| sum + part).round_within(HUGE)
    }
}

/// How a lane's rows were made from its joint's.
#[derive(Clone, Copy)]
pub struct Basis<'a> {
    pub shifts: &'a [i8],
    pub overlaps: Option<&'a Overlaps>,
}

impl Basis<'_> {
    /// The impulse along a row of the lane, from those along the joint's, which are halved `doublings` times.
    #[inline(always)]
    pub fn to_lane(self, row: usize, impulses: &[Fix64; JOINT_ROWS], scale: Scale, doublings: u32) -> i32 {
        match self.overlaps {
            None => scale.shifted_speed(impulses[row], doublings as i8 - self.shifts[row]),
            Some(overlaps) => {
                scale.speed(doubled(impulses[row], self.shifts[row]) + overlaps.carried(row, impulses), doublings)
            }
        }
    }
}
