//! Turns one joint's rows into a lane of a batch, and its impulses back.

use super::basis::{Basis, Draft, Overlaps};
use super::given::{HUGE, JOINT_ROWS, JointImpulses, JointRow, JointRows, Law};
use super::laws::{BoundedRow, Bundle, MAX_ERROR};
use super::{JointBatch, LaneRow};
use crate::math::narrow::Fix64;
use crate::solver::bodies::set_coefficients;
use crate::solver::lanes::Column;
use crate::solver::problem::Inertial;
use crate::solver::tuning::Tuning;
use crate::solver::units::Scale;
use bytemuck::Zeroable;

impl JointBatch {
    /// Comes before [`Self::set_rows`] of some lanes.
    #[inline]
    pub fn forget_laws(&mut self, lanes: u32) {
        self.bounded.retain(|row| lanes >> row.lane & 1 == 0);
        self.bundles.retain(|bundle| lanes >> bundle.lane & 1 == 0);
    }

    /// Sets the rows of a lane, whose bodies are given in the joint's order. Without `given` impulses it keeps its own.
    #[inline(always)]
    pub fn set_rows(
        &mut self,
        lane: usize,
        bodies: [&Inertial; 2],
        rows: &JointRows,
        given: Option<&JointImpulses>,
        tuning: &Tuning,
    ) {
        if given.is_some() {
            self.make_room(lane, rows.as_slice());
            if rows.may_coast {
                self.allow_coasting(lane, bodies, tuning);
            }
        }
        let (mut shifts, swapped, mut overlaps) = ([0; JOINT_ROWS], self.sides.swapped[lane], None);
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
        let basis = Basis { shifts: &shifts, overlaps: overlaps.as_ref() };
        if let Some(given) = given {
            self.set_impulses(lane, basis, &given.last, |row| &mut row.impulse);
        } else if overlaps.is_some() || shifts != self.shifts[lane] {
            let kept = self.impulses(lane);
            self.set_impulses(lane, basis, &kept.last, |row| &mut row.impulse);
            self.set_impulses(lane, basis, &kept.mean, |row| &mut row.mean);
        }
        self.shifts[lane] = shifts;
        if let Some(overlaps) = &overlaps {
            self.overlaps[lane] = *overlaps;
        }
    }

    fn make_room(&mut self, lane: usize, rows: &[JointRow]) {
        if self.rows.len() < rows.len() {
            self.rows.reserve_exact(rows.len() - self.rows.len());
            self.rows.resize(rows.len(), LaneRow::zeroed());
        }
        let locked = rows.iter().take_while(|row| matches!(row.law, Law::Locked { .. })).count();
        self.locked_counts = [self.locked_counts[0].min(locked), self.locked_counts[1].max(locked)];
        for (index, row) in self.rows[..rows.len()].iter_mut().enumerate() {
            row.used |= 1 << lane;
            row.locked.0[lane] = -i32::from(index < locked);
        }
    }

    #[inline(always)]
    fn set_row(&mut self, lane: usize, index: usize, rows: &JointRows, (draft, shift): (&Draft, i8), tuning: &Tuning) {
        let (row, scale) = (&mut self.rows[index], Scale(self.sides.scales[lane]));
        for (columns, &part) in row.jacobian.as_flattened_mut().iter_mut().zip(draft.parts.as_flattened()) {
            set_coefficients(columns, lane, part, 0);
        }
        row.start.0[lane] = scale.speed(draft.speed, 0);
        match rows.as_slice()[index].law {
            Law::Locked { .. } => row.bias.0[lane] = scale.speed(-draft.error.within(MAX_ERROR) * tuning.joint.rate, 0),
            law => {
                self.bounded.push(BoundedRow { lane, index, law, shift, moved: Fix64::ZERO, noted: Fix64::ZERO });
                if let Some(length) = rows.bundle_at(index) {
                    self.bundles.push(Bundle { lane, last: index, length });
                    self.bundle_ends |= 1 << index;
                }
            }
        }
    }

    /// Sets one column of a lane's rows from impulses along the joint's own.
    #[inline(always)]
    fn set_impulses(
        &mut self,
        lane: usize,
        basis: Basis,
        impulses: &[Fix64; JOINT_ROWS],
        column: fn(&mut LaneRow) -> &mut Column,
    ) {
        let scale = Scale(self.sides.scales[lane]);
        for (index, row) in self.rows.iter_mut().enumerate().take_while(|(_, row)| row.used >> lane & 1 != 0) {
            column(row).0[lane] = scale.speed(basis.to_lane(index, impulses), 0);
        }
    }

    /// Marks some lanes as rebased from now on. Their rows must be set again.
    #[cold]
    pub(super) fn rebase(&mut self, lanes: u32) {
        self.rebased |= lanes;
        self.overlaps.resize((u32::BITS - self.rebased.leading_zeros()) as usize, Overlaps::default());
    }

    /// A lane's impulses along the joint's own rows.
    pub fn impulses(&self, lane: usize) -> JointImpulses {
        let overlaps = self.overlaps.get(lane).filter(|_| self.rebased >> lane & 1 != 0);
        let basis = Basis { shifts: &self.shifts[lane][..self.rows.len()], overlaps };
        let decode = |value: i32| -> Fix64 { Scale(self.sides.scales[lane]).decode(value, 0).within(HUGE) };
        JointImpulses {
            last: basis.to_joint(|row| decode(self.rows[row].impulse.0[lane])),
            mean: basis.to_joint(|row| decode(self.rows[row].mean.0[lane])),
            peak: decode(self.peak.0[lane]),
        }
    }
}
