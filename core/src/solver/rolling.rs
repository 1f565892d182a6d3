//! Rolling resistance: a moment against the relative spin of two bodies, of at most a length times their load.
//!
//! Its rows live apart from their batch of contacts, and have passes of their own after those of all the contacts. So
//! a batch without any pays nothing.

use super::bodies::{Arms, LaneBody, Push, Sides, set_coefficients};
use super::contact_batch::ContactBatch;
use super::lanes::{Column, Lanes, Value, each_lane};
use super::limit_shapes::{limit_of, shortened};
use super::problem::Contact;
use super::tuning::Tuning;
use super::units::{COEFFICIENT_BITS, GAIN_BITS, TO_COMPLIANCE, gain, masses, watch};
use crate::math::narrow::{Fix64, Vec64, shift_rounded};
use bytemuck::Zeroable;

/// Bodies whose whitening is smaller than this cannot turn. In 1/m.
const LEAST_AGILITY: Fix64 = Fix64(1 << 12);
/// Caps speeds and ratios beyond all that the lanes hold.
const HUGE: Fix64 = Fix64::from_int(1 << 28);

/// One row about each of the world's axes, for the lanes of one batch of contacts.
///
/// A row is a moment over a lever, which is short enough that no arm is longer than 1.
#[derive(Clone, Copy, Zeroable)]
pub struct RollingBatch {
    /// Which of its cell's batches of contacts it belongs to.
    pub owner: usize,
    arms: [Arms; 3],
    starts: [Column; 3],
    impulses: [Column; 3],
    /// A mass that is safe about every axis, as a gain. With one mass the moment ends up exactly against the spin.
    mass: Column,
    /// The largest impulse for a unit load, as a gain.
    grip: Column,
}

impl RollingBatch {
    /// Fills a lane, once that of its owner is set.
    pub fn set_lane(&mut self, owner: &mut ContactBatch, lane: usize, contact: &Contact, tuning: &Tuning) {
        let [first, second] = contact.bodies;
        let agility = first.agility.max(second.agility);
        if agility < LEAST_AGILITY {
            return;
        }
        let (lever, scale, swapped) = (agility.reciprocal(), owner.sides.scale(lane), owner.sides.is_swapped(lane));
        // Several points resist a spin about the normal by their friction.
        let free_axis = if owner.counts.0[lane] > 1 { contact.normal() } else { Vec64::ZERO };
        let resisted = |vector: Vec64| vector - free_axis * free_axis.dot(vector);
        let (spin, moment) = (resisted(second.spin - first.spin), resisted(contact.impulses.carried().rolling));
        let excursions = &mut owner.sides.excursions.0[lane];
        for (axis, arms) in self.arms.iter_mut().enumerate() {
            let about = resisted(Vec64::along(axis, Fix64::ONE));
            set_coefficients(&mut arms[usize::from(swapped)], lane, &first.whitening * about * -lever);
            set_coefficients(&mut arms[usize::from(!swapped)], lane, &second.whitening * about * lever);
            self.starts[axis].0[lane] = watch(excursions, scale.speed(spin[axis].times(lever).round_within(HUGE), 0));
            self.impulses[axis].0[lane] = watch(excursions, scale.speed(moment[axis], tuning.doublings));
        }
        let load_shift = owner.shifts[0].0[lane] as u32;
        self.grip.0[lane] = gain(contact.surface.rolling.times(agility).round_within(HUGE) >> load_shift);
    }

    /// Works out the mass, from Gershgorin's bound on the compliance.
    #[inline(always)]
    pub fn finish<L: Lanes, const BOTH: bool>(&mut self, lanes: L, owner: &mut ContactBatch) {
        let mut largest = lanes.splat(0);
        for arms in &self.arms {
            let response = owner.sides.response::<L, BOTH>(lanes, &[Column::default(); 3], arms);
            let mut sum = lanes.splat(0);
            for other in &self.arms {
                sum = sum + response.about::<BOTH>(lanes, other).round(TO_COMPLIANCE).abs();
            }
            largest = largest.max(sum);
        }
        self.mass = masses(largest).store();
    }

    /// Applies the impulses of the last substep again.
    #[inline(always)]
    pub fn warm_start<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        owner: &mut ContactBatch,
        bodies: &mut [LaneBody],
    ) {
        let mut motion = owner.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        owner.sides.apply::<L, BOTH>(lanes, &self.push::<L, BOTH>(lanes, lanes.load3(&self.impulses)), &mut motion);
        owner.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// XPBD's pass before the bodies move.
    #[inline(always)]
    pub fn project<L: Lanes, const BOTH: bool>(&mut self, lanes: L, owner: &mut ContactBatch, bodies: &mut [LaneBody]) {
        self.impulses = Zeroable::zeroed();
        self.relax::<L, BOTH>(lanes, owner, bodies);
    }

    /// Stops the spin, as far as the load allows.
    #[inline(always)]
    pub fn relax<L: Lanes, const BOTH: bool>(&mut self, lanes: L, owner: &mut ContactBatch, bodies: &mut [LaneBody]) {
        let mut motion = owner.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let mut speeds = self.starts;
        for (speed, arms) in speeds.iter_mut().zip(&self.arms) {
            *speed = (lanes.load(speed) + motion.about::<BOTH>(lanes, arms).round(COEFFICIENT_BITS)).store();
        }
        let before = lanes.load3(&self.impulses);
        self.resist(&speeds, &owner.load(lanes).store(), owner.rolling_lanes);
        let after = lanes.load3(&self.impulses);
        owner.sides.watch(lanes, &after);
        let changes = [after[0] - before[0], after[1] - before[1], after[2] - before[2]];
        owner.sides.apply::<L, BOTH>(lanes, &self.push::<L, BOTH>(lanes, changes), &mut motion);
        owner.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    fn resist(&mut self, speeds: &[Column; 3], loads: &Column, rolling_lanes: u32) {
        for lane in each_lane(rolling_lanes) {
            let number = |column: &Column| i64::from(column.0[lane]);
            let stopping = |axis: usize| {
                number(&self.impulses[axis]) - shift_rounded(number(&self.mass) * number(&speeds[axis]), GAIN_BITS)
            };
            let held = shortened([stopping(0), stopping(1), stopping(2)], limit_of(self.grip.0[lane], loads.0[lane]));
            for (column, impulse) in self.impulses.iter_mut().zip(held) {
                column.0[lane] = impulse as i32;
            }
        }
    }

    #[inline(always)]
    fn push<L: Lanes, const BOTH: bool>(&self, lanes: L, impulses: [Value<L>; 3]) -> Push<L> {
        let mut push = Push::new(lanes);
        for (arms, impulse) in self.arms.iter().zip(impulses) {
            push.about::<BOTH>(lanes, arms, impulse);
        }
        push
    }

    /// A lane's impulses, for the next step to start from.
    pub fn carried(&self, sides: &Sides, lane: usize, tuning: &Tuning) -> Vec64 {
        Vec64::from_fn(|axis| Fix64(sides.scale(lane).decode(self.impulses[axis].0[lane]).0 << tuning.doublings))
    }
}
