//! Builds in lanes the three rows that hold two points together, which is most of what joints do.
//!
//! Such a lane is *pinned*. Its other rows only turn: their axes come one lane at a time, and are whitened here. Any
//! other lane, and one that this turns out not to suit, gets [general rows](super::rows).

use super::JointBatch;
use super::form::PIN_ROWS;
use super::pin_intake::JointBodies;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::bodies::Motion;
use crate::solver::lanes::{
    Column, FRACTION_BITS, Lanes, Magnitude, ONE, Shift, Value, Vector, by_axis, by_side, cross, dot, scaled,
    taxicab_length, transformed,
};
use crate::solver::packed_body::Bodies;
use crate::solver::tuning::Tuning;
use crate::solver::units::{COEFFICIENT_BITS, GAIN_BITS, VALUE_BITS};
use bytemuck::Zeroable;

/// The series below are right to 3e-5 up to this half of a turn, as a taxicab length.
const LARGEST_HALF_TURN: i32 = ONE;
/// Whitened travel keeps this many more bits while it is turned into an angle.
const EXTRA_BITS: u32 = 3;

/// One body of each lane's pin.
#[derive(Clone, Copy, Zeroable)]
pub struct PinSide {
    /// From its centre to the anchor at the start of the step, as fractions. That of the joint's first body is negated.
    pub lever: [Column; 3],
    pub lever_exponent: Column,
    whitening: [[Column; 3]; 3],
    whitening_exponent: Column,
    /// Its starting spin times the unit of the lever, halved as the rows are.
    rim_velocity: [Column; 3],
    /// Half of what that spin turns it in a tick, as fractions of a radian.
    free_half_turn: [Column; 3],
    /// Half of what it has turned in the step.
    pub half_turn: [Column; 3],
    /// What that was when its rows were built.
    pub built_half_turn: [Column; 3],
}

#[derive(Clone, Copy, Zeroable)]
pub struct Pins {
    pub sides: [PinSide; 2],
    /// How often the three rows are halved.
    pub halvings: Column,
    /// The starting velocity of the second centre against the first, halved so.
    pub closing: [Column; 3],
    /// Their bias at the start of the step.
    pub first_bias: [Column; 3],
    /// How far the centres have moved apart since, over the length of a tick.
    drift: [Column; 3],
}

impl Default for Pins {
    fn default() -> Self {
        Self::zeroed()
    }
}

/// A positive number as a fraction in every lane, and its exponent.
#[inline(always)]
fn split<L: Lanes>(lanes: L, number: Fix64) -> (Value<L>, Value<L>) {
    let magnitude = Magnitude::above(number);
    (lanes.splat(magnitude.fraction(number)), lanes.splat(magnitude.exponent()))
}

/// One less a fraction times the next, and so on.
#[inline(always)]
fn alternating_series<L: Lanes>(square: Value<L>, [first, second, third]: [i32; 3]) -> Value<L> {
    let mut tail = square.0.splat(ONE / third);
    for divisor in [second, first, 1] {
        tail = square.0.splat(ONE / divisor) - (square * tail).round(FRACTION_BITS);
    }
    tail
}

/// Half of how far a turn moves the tip of a lever.
#[inline(always)]
fn half_swing<L: Lanes>(half_turn: &Vector<L>, lever: &Vector<L>) -> Vector<L> {
    let square = dot(half_turn, half_turn).round(FRACTION_BITS);
    let vector = scaled(half_turn, alternating_series(square, [6, 120, 5_040]));
    let (cosine, across) = (alternating_series(square, [2, 24, 720]), cross(&vector, lever));
    let across = by_axis!(|axis| across[axis].round(FRACTION_BITS));
    let inward = cross(&vector, &across);
    by_axis!(|axis| (cosine * across[axis] + inward[axis]).round(FRACTION_BITS))
}

impl JointBatch {
    /// Sets the masses of every lane, and what the pinned ones keep of their bodies.
    #[inline(always)]
    pub fn take_bodies<L: Lanes>(&mut self, lanes: L, bodies: &JointBodies, tuning: &Tuning) {
        let bodies = by_side!(|side| Bodies::gather(lanes, &bodies[side]));
        self.sides.set_shares(lanes, [&bodies[0], &bodies[1]]);
        if self.pinned_lanes == 0 {
            return;
        }
        let (is_pinned, halvings) = (lanes.mask(self.pinned_lanes), lanes.load(&self.pins.halvings));
        let (tick, tick_exponent) = split(lanes, tuning.tick);
        for (side, mut body) in self.pins.sides.iter_mut().zip(bodies) {
            body.spin = by_axis!(|axis| body.spin[axis] & is_pinned);
            side.whitening = by_axis!(|row| by_axis!(|axis| body.whitening[row][axis].store()));
            side.whitening_exponent = body.whitening_exponent.store();
            let rim_velocity = body.rim_velocity(lanes.load(&side.lever_exponent) - halvings, &mut self.sides);
            let half_turn =
                Shift::by(body.spin_exponent + tick_exponent - lanes.splat(1)).apply3(&scaled(&body.spin, tick));
            (side.rim_velocity, side.free_half_turn) =
                (by_axis!(|axis| rim_velocity[axis].store()), by_axis!(|axis| half_turn[axis].store()));
            (side.half_turn, side.built_half_turn) = Zeroable::zeroed();
        }
        self.pins.drift = Zeroable::zeroed();
        self.sides.watch_for_cap(lanes, &by_axis!(|axis| lanes.load(&self.pins.closing[axis]) & is_pinned));
    }

    /// Notes how far the bodies have moved after `progress` of the tick, a coefficient. Lanes that have turned too far
    /// are pinned no longer.
    #[inline(always)]
    pub(super) fn follow_bodies<L: Lanes>(&mut self, lanes: L, travel: &Motion<L>, progress: i32, tuning: &Tuning) {
        let (progress, (tick, tick_exponent)) = (lanes.splat(progress), split(lanes, tuning.tick));
        let unit = lanes.load(&self.sides.scales)
            + tick_exponent
            + lanes.splat((FRACTION_BITS - EXTRA_BITS) as i32 - VALUE_BITS - 1);
        for (side, travel) in self.pins.sides.iter_mut().zip(&travel.angular) {
            let to_fraction = Shift::by(unit + lanes.load(&side.whitening_exponent));
            let half_turn = by_axis!(|axis| {
                let column = by_axis!(|row| lanes.load(&side.whitening[row][axis]));
                let added = (dot(&column, travel).round(FRACTION_BITS - EXTRA_BITS) * tick).round(FRACTION_BITS);
                let free = (progress * lanes.load(&side.free_half_turn[axis])).round(COEFFICIENT_BITS);
                (free + to_fraction.saturate(added)).within(lanes.splat(LARGEST_HALF_TURN + ONE / 4))
            });
            side.half_turn = by_axis!(|axis| half_turn[axis].store());
            self.pinned_lanes &= !(lanes.splat(LARGEST_HALF_TURN) - taxicab_length(&half_turn)).signs();
        }
        let length = self.pin_length(lanes);
        self.pins.drift = by_axis!(|axis| {
            let pushed = length * (travel.linear[1][axis] - travel.linear[0][axis]);
            (pushed + progress * lanes.load(&self.pins.closing[axis])).round(COEFFICIENT_BITS).store()
        });
    }

    /// The force on the second side along each of a pin's rows.
    #[inline(always)]
    fn pin_length<L: Lanes>(&self, lanes: L) -> Value<L> {
        (lanes.splat(1 << COEFFICIENT_BITS) >> lanes.load(&self.pins.halvings))
            .negated_where(lanes.load(&self.sides.swapped))
    }

    /// The rotation vector by which each of a pinned lane's bodies has turned, in the joint's order.
    #[inline(always)]
    pub fn turns(&self, lane: usize) -> [Vec64; 2] {
        let turn = |side: &PinSide| {
            Vec64::from_fn(|axis| Fix64(i64::from(side.half_turn[axis].0[lane]) << (33 - FRACTION_BITS)))
        };
        self.in_lane_order(lane, [turn(&self.pins.sides[0]), turn(&self.pins.sides[1])])
    }

    /// Builds the rows of the pins in the lanes where `is_stale` is negative.
    #[inline(always)]
    pub(super) fn place_pins<L: Lanes>(&mut self, lanes: L, is_stale: Value<L>, tuning: &Tuning) {
        let (length, halvings) = (self.pin_length(lanes), lanes.load(&self.pins.halvings));
        let (pins, rows) = (&mut self.pins, &mut self.rows[..PIN_ROWS]);
        let (rate, rate_exponent) = split(lanes, Fix64::from_int(tuning.tick_rate.into()));
        let unit = rate_exponent + lanes.splat(1 + VALUE_BITS - FRACTION_BITS as i32) - lanes.load(&self.sides.scales);
        let (mut speeds, mut drift) = (lanes.load3(&pins.closing), lanes.load3(&pins.drift));
        for (index, side) in pins.sides.iter_mut().enumerate() {
            let (lever, exponent) = (lanes.load3(&side.lever), lanes.load(&side.lever_exponent) - halvings);
            let half_turn = lanes.load3(&side.half_turn);
            let swing = half_swing(&half_turn, &lever);
            let lever = by_axis!(|axis| lever[axis] + swing[axis] + swing[axis]);
            let (swung, turning) = (
                Shift::by(exponent + unit).apply3(&scaled(&swing, rate)),
                cross(&lanes.load3(&side.rim_velocity), &lever),
            );
            (drift, speeds) = (
                by_axis!(|axis| drift[axis] + swung[axis]),
                by_axis!(|axis| speeds[axis] + turning[axis].round(FRACTION_BITS)),
            );
            let to_coefficient = lanes.splat(COEFFICIENT_BITS as i32 - FRACTION_BITS as i32);
            let lever = Shift::by(exponent + lanes.load(&side.whitening_exponent) + to_coefficient).apply3(&lever);
            for (axis, half_turn) in half_turn.iter().enumerate() {
                // The arm of the force along a row is that row's part of this product.
                let arms = cross(&lanes.load3(&side.whitening[axis]), &lever);
                for (row, arm) in rows.iter_mut().zip(arms) {
                    arm.round(FRACTION_BITS).store_where(is_stale, &mut row.jacobian[index][1][axis]);
                }
                half_turn.store_where(is_stale, &mut side.built_half_turn[axis]);
            }
        }
        for (axis, row) in rows.iter_mut().enumerate() {
            let opened = (lanes.splat(tuning.joint.rate_per_tick) * drift[axis]).round_saturating(GAIN_BITS);
            (lanes.load(&pins.first_bias[axis]) - opened).store_where(is_stale, &mut row.bias);
            speeds[axis].store_where(is_stale, &mut row.start);
            (-length).store_where(is_stale, &mut row.jacobian[0][0][axis]);
            length.store_where(is_stale, &mut row.jacobian[1][0][axis]);
        }
    }

    /// Turns the axes of the rows after the pins into arms, in the lanes where `is_stale` is negative.
    #[inline(always)]
    pub(super) fn whiten_axes<L: Lanes>(&mut self, lanes: L, is_stale: Value<L>) {
        let exponents = by_side!(|side| lanes.load(&self.pins.sides[side].whitening_exponent));
        for (index, side) in self.pins.sides.iter().enumerate() {
            let fit = (exponents[0].max(exponents[1]) - exponents[index]).min(lanes.splat(31));
            for row in &mut self.rows[PIN_ROWS..] {
                let axis = by_axis!(|axis| lanes.load(&row.axis[axis]) >> fit);
                let arm = transformed(&by_axis!(|row| lanes.load3(&side.whitening[row])), &axis);
                for (column, part) in row.jacobian[index][1].iter_mut().zip(arm) {
                    (if index == 0 { -part } else { part }).store_where(is_stale, column);
                }
            }
        }
    }
}
