//! Adds up what a batch of contacts did in a step, and turns its lanes back into impulses.

use super::bodies::Row;
use super::contact_batch::ContactBatch;
use super::grip::FULL_HOLD;
use super::impulses::{Carried, Impulses, MAX_TOTAL};
use super::lanes::{Lanes, Value, WIDTH};
use super::units::{COEFFICIENT_BITS, Scale};
use crate::math::narrow::{Fix64, Vec64};
use bytemuck::Zeroable;

/// Each lane's sum of an impulse over the substeps, which 32 bits would not hold.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(32))]
pub struct Total([i64; WIDTH]);

impl Total {
    #[inline(always)]
    pub fn add<L: Lanes>(&mut self, impulses: Value<L>) {
        for (total, impulse) in self.0.iter_mut().zip(impulses.store().0) {
            *total += i64::from(impulse);
        }
    }
}

impl ContactBatch {
    /// A lane's impulses in the last substep, without those against rolling. XPBD repeats none, and keeps the errors of
    /// its anchors in the place of friction.
    #[inline(always)]
    pub fn carried(&self, lane: usize) -> Carried {
        let (scale, shifts) = (Scale(self.sides.scales[lane]), self.shifts[lane].map(u32::from));
        let kept = |row: usize| if self.anchored { &self.anchors.errors[row] } else { &self.friction[row].impulse };
        let friction = |row: usize, shift: u32| scale.decode(kept(row).0[lane], shift);
        let mut carried = Carried {
            friction: self.along_tangents(lane, [friction(0, 0), friction(1, 0)]),
            twist: if self.point_count > 1 { friction(2, shifts[2]) } else { Fix64::ZERO },
            hold: if self.has_stopped(lane) { FULL_HOLD } else { self.holds[lane].saturating_sub(1) },
            ..Carried::default()
        };
        for (load, point) in carried.loads.iter_mut().zip(&self.points[..self.point_count]) {
            *load = scale.decode(point.row.impulse.0[lane], shifts[0]);
        }
        carried
    }

    /// Whether a lane sticks, or its slip has passed through zero: friction then points the way that it first slid.
    #[inline(always)]
    fn has_stopped(&self, lane: usize) -> bool {
        let work = |row: &Row| i64::from(row.start.0[lane]) * i64::from(row.impulse.0[lane]);
        let rows = &self.friction[..self.friction_rows()];
        self.slipping_lanes >> lane & 1 == 0 || rows.iter().map(work).sum::<i64>() > 0
    }

    #[inline(always)]
    pub fn store_totals(&self, lane: usize, impulses: &mut Impulses) {
        let decode = |total: &Total| Scale(self.sides.scales[lane]).decode_total(total.0[lane], MAX_TOTAL >> 2);
        let friction = self.along_tangents(lane, [decode(&self.total_friction[0]), decode(&self.total_friction[1])]);
        impulses.set_totals(decode(&self.total_load) >> self.shifts[lane][0].into(), friction);
    }

    /// The friction on the second body, in the world's axes. The tangents were halved as often as their impulses were
    /// doubled.
    #[inline(always)]
    fn along_tangents(&self, lane: usize, impulses: [Fix64; 2]) -> Vec64 {
        let part = |index: usize, axis: usize| {
            Fix64(i64::from(self.tangents[index][axis].0[lane]) << (32 - COEFFICIENT_BITS)).times(impulses[index])
        };
        Vec64::from_fn(|axis| (part(0, axis) + part(1, axis)).round()).negated_if(self.sides.swapped[lane])
    }
}
