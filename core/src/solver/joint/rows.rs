//! Turns one joint's rows into a lane of a batch, and its impulses back.

use super::basis::{Basis, Draft, Overlaps};
use super::form::PIN_ROWS;
use super::given::{HUGE, JOINT_ROWS, JointImpulses, JointRow, JointRows, Law};
use super::laws::{Bundle, MAX_ERROR};
use super::{JointBatch, LaneRow, term};
use crate::math::narrow::{Fix64, Product};
use crate::solver::bodies::{set_coefficients, set_each};
use crate::solver::lanes::{Column, ONE};
use crate::solver::problem::Inertial;
use crate::solver::tuning::Tuning;
use crate::solver::units::doubled;
use crate::support::set_length;
use bytemuck::Zeroable;

impl JointBatch {
    /// Sets the rows of a lane that is not pinned. Its bodies are given in the joint's order. Without `given` impulses
    /// it keeps its own.
    pub fn set_rows(
        &mut self,
        lane: usize,
        bodies: [&Inertial; 2],
        rows: &JointRows,
        given: Option<&JointImpulses>,
        tuning: &Tuning,
    ) {
        if given.is_some() {
            self.make_room(lane, 0, rows.as_slice());
        }
        self.driven.retain(|row| row.lane != lane);
        self.bundles.retain(|bundle| bundle.lane != lane);
        let (mut shifts, swapped, mut overlaps) = ([0; JOINT_ROWS], self.sides.is_swapped(lane), None);
        if self.rebased >> lane & 1 == 0 {
            for (index, row) in rows.as_slice().iter().enumerate() {
                let mut draft = Draft::new(row, bodies, swapped);
                shifts[index] = draft.fit(row, bodies);
                self.set_row(lane, index, rows, (&draft, shifts[index]), tuning);
            }
        } else {
            let (found, drafts) = Overlaps::separate(rows.as_slice(), bodies, swapped);
            for (index, (draft, shift)) in drafts[..rows.as_slice().len()].iter().enumerate() {
                shifts[index] = *shift;
                self.set_row(lane, index, rows, (draft, *shift), tuning);
            }
            overlaps = Some(found);
        }
        self.change_basis(lane, shifts, overlaps.as_ref(), given, tuning);
    }

    /// As [`Self::set_rows`] for a pinned lane, from the rows after its pin.
    #[inline(always)]
    pub fn set_turning_rows(&mut self, lane: usize, rows: &JointRows, given: Option<&JointImpulses>, tuning: &Tuning) {
        if given.is_some() {
            self.make_room(lane, PIN_ROWS, rows.as_slice());
        }
        let (own, scale, side) =
            (self.pin_shifts[lane], self.sides.scale(lane), usize::from(!self.sides.is_swapped(lane)));
        let mut shifts = [0; JOINT_ROWS];
        shifts[..PIN_ROWS].fill(own.pin);
        for (index, given) in (PIN_ROWS..).zip(rows.as_slice()) {
            let extra = halvings_to_root_two(given.moments[side].length_squared());
            let (row, shift) = (&mut self.rows[index], own.turning + extra as i8);
            set_each(&mut row.axis, lane, given.moments[side], |part| (part >> (u32::from(own.axis) + extra)).0 as i32);
            let error = if let Law::Locked { error } = given.law { doubled(error, -shift) } else { Fix64::ZERO };
            self.set_speeds(lane, index, scale.shifted_speed(given.speed, shift), error, tuning);
            self.set_law(lane, index, &given.law, shift, tuning);
            if let Some(length) = rows.bundle_at(index - PIN_ROWS) {
                self.rows[index].bundle_slack.0[lane] = ONE - scale.shifted_speed(length, -shift);
                self.bundle_ends |= 1 << index;
            }
            shifts[index] = shift;
        }
        self.change_basis(lane, shifts, None, given, tuning);
    }

    /// For `pin_rows` locked rows, and then these.
    #[inline(always)]
    fn make_room(&mut self, lane: usize, pin_rows: usize, rows: &[JointRow]) {
        let count = pin_rows + rows.len();
        if self.rows.len() < count {
            self.rows.reserve_exact(count - self.rows.len());
            self.rows.resize_with(count, LaneRow::zeroed);
            if self.terms.len() < term(count, 0) {
                set_length(&mut self.terms, term(count, 0));
            }
        }
        let locked = pin_rows + rows.iter().take_while(|row| matches!(row.law, Law::Locked { .. })).count();
        self.locked_counts = [self.locked_counts[0].min(locked), self.locked_counts[1].max(locked)];
        for (index, row) in self.rows[..count].iter_mut().enumerate() {
            row.used |= 1 << lane;
            row.locked.0[lane] = -i32::from(index < locked);
        }
    }

    #[inline(always)]
    fn set_row(&mut self, lane: usize, index: usize, rows: &JointRows, (draft, shift): (&Draft, i8), tuning: &Tuning) {
        let row = &mut self.rows[index];
        for (columns, &part) in row.jacobian.as_flattened_mut().iter_mut().zip(draft.parts.as_flattened()) {
            set_coefficients(columns, lane, part);
        }
        if let Some(length) = rows.bundle_at(index) {
            row.bundle_slack.0[lane] = 0;
            self.bundles.push(Bundle { lane, last: index, length });
            self.bundle_ends |= 1 << index;
        }
        self.set_speeds(lane, index, self.sides.scale(lane).speed(draft.speed, 0), draft.error, tuning);
        self.set_law(lane, index, &rows.as_slice()[index].law, shift, tuning);
    }

    /// From the starting speed and the error of a lane's row. Only a locked one has an error.
    #[inline(always)]
    fn set_speeds(&mut self, lane: usize, index: usize, start: i32, error: Fix64, tuning: &Tuning) {
        let (row, scale) = (&mut self.rows[index], self.sides.scale(lane));
        row.start.0[lane] = start;
        row.bias.0[lane] =
            if error == Fix64::ZERO { 0 } else { scale.speed(-error.within(MAX_ERROR) * tuning.joint.rate, 0) };
    }

    /// Notes how a lane's rows are now made from its joint's, and gives them the impulses that suit that.
    #[inline(always)]
    fn change_basis(
        &mut self,
        lane: usize,
        shifts: [i8; JOINT_ROWS],
        overlaps: Option<&Overlaps>,
        given: Option<&JointImpulses>,
        tuning: &Tuning,
    ) {
        let basis = Basis { shifts: &shifts, overlaps };
        if let Some(given) = given {
            self.set_impulses(lane, basis, &given.last, tuning, |row| &mut row.impulse);
        } else if overlaps.is_some() || shifts != self.shifts[lane] {
            self.convert_impulses(lane, basis, tuning);
        }
        self.shifts[lane] = shifts;
        if let Some(overlaps) = overlaps {
            self.overlaps[lane] = *overlaps;
        }
    }

    #[inline(never)]
    fn convert_impulses(&mut self, lane: usize, basis: Basis, tuning: &Tuning) {
        let mut kept = JointImpulses::default();
        self.write_impulses(lane, tuning, &mut kept);
        self.set_impulses(lane, basis, &kept.last, tuning, |row| &mut row.impulse);
        self.set_impulses(lane, basis, &kept.mean, tuning, |row| &mut row.mean);
    }

    /// Sets one column of a lane's rows from impulses along the joint's own.
    #[inline(always)]
    fn set_impulses(
        &mut self,
        lane: usize,
        basis: Basis,
        impulses: &[Fix64; JOINT_ROWS],
        tuning: &Tuning,
        column: fn(&mut LaneRow) -> &mut Column,
    ) {
        let scale = self.sides.scale(lane);
        for (index, row) in self.rows.iter_mut().enumerate().take_while(|(_, row)| row.used >> lane & 1 != 0) {
            column(row).0[lane] = basis.to_lane(index, impulses, scale, tuning.doublings);
        }
    }

    /// Makes some lanes take a safer way for the rest of the step: general rows for those that were pinned, and
    /// rebased ones for the others.
    #[cold]
    pub(super) fn demote(&mut self, lanes: u32) {
        self.rebased |= lanes & !self.pinned_lanes;
        self.pinned_lanes &= !lanes;
        self.overlaps.resize((u32::BITS - self.rebased.leading_zeros()) as usize, Overlaps::default());
    }

    /// Fills in a lane's impulses along the joint's own rows. They must be zero.
    #[inline]
    pub fn write_impulses(&self, lane: usize, tuning: &Tuning, impulses: &mut JointImpulses) {
        let scale = self.sides.scale(lane);
        impulses.peak = scale.decode(self.peak.0[lane]).within(HUGE);
        let shifts = &self.shifts[lane][..self.rows.len()];
        if let Some(overlaps) = self.overlaps.get(lane).filter(|_| self.rebased >> lane & 1 != 0) {
            let decode = |column: &Column| doubled(scale.decode(column.0[lane]), tuning.doublings as i8).within(HUGE);
            impulses.last = overlaps.in_joint_rows(shifts, |row| decode(&self.rows[row].impulse));
            impulses.mean = overlaps.in_joint_rows(shifts, |row| decode(&self.rows[row].mean));
            return;
        }
        for (((row, shift), last), mean) in self.rows.iter().zip(shifts).zip(&mut impulses.last).zip(&mut impulses.mean)
        {
            let decode = |column: &Column| scale.decode_shifted(column.0[lane], tuning.doublings as i8 - shift);
            (*last, *mean) = (decode(&row.impulse), decode(&row.mean));
        }
    }
}

/// How often a vector with this square must be halved to be shorter than √2.
#[inline(always)]
fn halvings_to_root_two(square: Product) -> u32 {
    (u64::BITS - ((square.0 >> 65) as u64).leading_zeros()).div_ceil(2)
}
