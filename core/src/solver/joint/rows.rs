//! Turns one joint's rows into a lane of a batch, and its impulses back.

use super::basis::{Basis, Draft, Overlaps};
use super::given::{HUGE, JOINT_ROWS, JointImpulses, JointRow, JointRows, Law};
use super::laws::{BoundedRow, Bundle, MAX_ERROR};
use super::{JointBatch, LaneRow};
use crate::math::narrow::Fix64;
use crate::solver::bodies::set_coefficients;
use crate::solver::problem::Inertial;
use crate::solver::tuning::Tuning;
use crate::solver::units::Scale;
use bytemuck::Zeroable;

impl JointBatch {
    /// Comes before a round of [`Self::set_rows`]. Returns a bit for each lane.
    pub fn start_rows(&mut self) -> u32 {
        self.bounded.clear();
        self.bundles.clear();
        (1 << self.sides.count) - 1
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
        if given.is_some() || overlaps.is_some() || shifts != self.shifts[lane] {
            self.change_basis(lane, (shifts, overlaps.as_ref()), given);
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
                self.bounded.push(BoundedRow { lane, index, law, shift });
                if let Some(length) = rows.bundle_at(index) {
                    self.bundles.push(Bundle { lane, last: index, length });
                }
            }
        }
    }

    /// Sets a lane's impulses along its new rows.
    fn change_basis(
        &mut self,
        lane: usize,
        (shifts, overlaps): ([i8; JOINT_ROWS], Option<&Overlaps>),
        given: Option<&JointImpulses>,
    ) {
        let impulses =
            given.map_or_else(|| self.impulses(lane), |given| JointImpulses { mean: Default::default(), ..*given });
        let (basis, scale) = (Basis { shifts: &shifts, overlaps }, Scale(self.sides.scales[lane]));
        for (index, row) in self.rows.iter_mut().enumerate().take_while(|(_, row)| row.used >> lane & 1 != 0) {
            row.impulse.0[lane] = scale.speed(basis.to_lane(index, &impulses.last), 0);
            row.mean.0[lane] = scale.speed(basis.to_lane(index, &impulses.mean), 0);
        }
        self.shifts[lane] = shifts;
        if let Some(overlaps) = overlaps {
            self.overlaps[lane] = *overlaps;
        }
    }

    /// Marks some lanes as rebased from now on. Their rows must be set again.
    #[cold]
    pub(super) fn rebase(&mut self, lanes: u32) {
        self.rebased |= lanes;
        self.overlaps.resize((u32::BITS - self.rebased.leading_zeros()) as usize, Overlaps::default());
        self.bounded.retain(|row| lanes >> row.lane & 1 == 0);
        self.bundles.retain(|bundle| lanes >> bundle.lane & 1 == 0);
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
