//! Solves the friction of a batch of contacts: within a circle or an ellipse at the centre of each, and against twist.

use super::bodies::{Motion, Push};
use super::contact_batch::ContactBatch;
use super::lanes::{Column, Lanes, Value, each_lane};
use super::limit_shapes::{is_in_ellipse, is_within, limit_of, nearest_in_ellipse, shortened};
use super::units::{COEFFICIENT_BITS, GAIN_BITS};
use crate::math::narrow::shift_rounded;

impl ContactBatch {
    /// `load` is the sum of the points' impulses. `PROJECTING` is for XPBD's pass before the bodies move, which leads
    /// them back to their anchors.
    #[inline(always)]
    pub fn solve_friction<L: Lanes, const BOTH: bool, const PROJECTING: bool>(
        &mut self,
        lanes: L,
        motion: &mut Motion<L>,
        load: Value<L>,
    ) {
        let before = [lanes.load(&self.friction[0].impulse), lanes.load(&self.friction[1].impulse)];
        let mut speeds = before;
        for (index, speed) in speeds.iter_mut().enumerate() {
            let sum =
                motion.along(lanes, &self.tangents[index]) + motion.about::<BOTH>(lanes, &self.friction[index].arms);
            *speed = sum.round(COEFFICIENT_BITS) + self.own_speed::<L, PROJECTING>(lanes, index);
        }
        let first = -(lanes.load(&self.friction[0].mass) * speeds[0]).round_saturating(GAIN_BITS);
        let second = lanes.load(&self.friction[1].mass) * speeds[1] + lanes.load(&self.friction_couplings[0]) * first;
        let sticking = [before[0] + first, before[1] - second.round_saturating(GAIN_BITS)];
        let impulses = self.limit_friction(lanes, sticking, speeds, load);
        self.sides.watch(lanes, &impulses);
        let changes = [impulses[0] - before[0], impulses[1] - before[1]];
        let mut push = Push::new(lanes);
        for index in 0..2 {
            self.friction[index].impulse = impulses[index].store();
            if !PROJECTING {
                self.total_friction[index].add(impulses[index]);
            }
            push.along(lanes, &self.tangents[index], changes[index]);
            push.about::<BOTH>(lanes, &self.friction[index].arms, changes[index]);
        }
        if self.point_count > 1 {
            let change = self.solve_twist::<L, BOTH, PROJECTING>(lanes, motion, load, changes);
            push.about::<BOTH>(lanes, &self.friction[2].arms, change);
        }
        self.sides.apply::<L, BOTH>(lanes, &push, motion);
    }

    /// What a row must stop, beyond the bodies' change of velocity.
    #[inline(always)]
    fn own_speed<L: Lanes, const PROJECTING: bool>(&self, lanes: L, row: usize) -> Value<L> {
        let start = lanes.load(&self.friction[row].start);
        if PROJECTING { start + lanes.load(&self.anchors.errors[row]) } else { start }
    }

    /// Returns the change of the impulse.
    #[inline(always)]
    fn solve_twist<L: Lanes, const BOTH: bool, const PROJECTING: bool>(
        &mut self,
        lanes: L,
        motion: &Motion<L>,
        load: Value<L>,
        friction_changes: [Value<L>; 2],
    ) -> Value<L> {
        let own_speed = self.own_speed::<L, PROJECTING>(lanes, 2);
        let row = &mut self.friction[2];
        let speed = motion.about::<BOTH>(lanes, &row.arms).round(COEFFICIENT_BITS) + own_speed;
        let excess = lanes.load(&row.mass) * speed
            + lanes.load(&self.friction_couplings[1]) * friction_changes[0]
            + lanes.load(&self.friction_couplings[2]) * friction_changes[1];
        let limit = (lanes.load(&self.grips[1]) * load).round_saturating(GAIN_BITS);
        let before = lanes.load(&row.impulse);
        let sticking = before - excess.round_saturating(GAIN_BITS);
        self.slipping_lanes |= (limit - sticking.abs()).signs();
        let impulse = sticking.within(limit);
        row.impulse = impulse.store();
        self.sides.watch(lanes, &[impulse]);
        impulse - before
    }

    /// The friction that stops the slip, where the limit allows it, and the largest against the slip elsewhere.
    ///
    /// Lanes have no square root, so the contacts that may slide are taken one at a time.
    #[inline(always)]
    fn limit_friction<L: Lanes>(
        &mut self,
        lanes: L,
        sticking: [Value<L>; 2],
        speeds: [Value<L>; 2],
        load: Value<L>,
    ) -> [Value<L>; 2] {
        let limit = (lanes.load(&self.grips[0]) * load).round_saturating(GAIN_BITS);
        let held = [sticking[0].within(limit), sticking[1].within(limit)];
        let doubtful = (limit - sticking[0].abs() - sticking[1].abs()).max(-limit).signs() | self.grained_lanes;
        self.slipping_lanes = (limit - lanes.splat(1)).signs() & !self.grained_lanes;
        if doubtful == 0 {
            return held;
        }
        let (mut impulses, loads) = ([held[0].store(), held[1].store()], load.store());
        let (sticking, speeds) = ([sticking[0].store(), sticking[1].store()], [speeds[0].store(), speeds[1].store()]);
        for lane in each_lane(doubtful) {
            let number = |column: &Column| i64::from(column.0[lane]);
            let sticking = [number(&sticking[0]), number(&sticking[1])];
            let sliding =
                self.sliding_friction(lane, sticking, [number(&speeds[0]), number(&speeds[1])], loads.0[lane]);
            self.slipping_lanes |= u32::from(sliding.is_some()) << lane;
            let [first, second] = sliding.unwrap_or(sticking);
            (impulses[0].0[lane], impulses[1].0[lane]) = (first as i32, second as i32);
        }
        [lanes.load(&impulses[0]), lanes.load(&impulses[1])]
    }

    /// A lane's friction, unless it can stick.
    #[inline(always)]
    fn sliding_friction(&self, lane: usize, sticking: [i64; 2], speeds: [i64; 2], load: i32) -> Option<[i64; 2]> {
        let limit = limit_of(self.grips[0].0[lane], load);
        // One mass for both directions makes the friction end up exactly against the slip.
        let resist = |index: usize| {
            let change = shift_rounded(i64::from(self.sliding_mass.0[lane]) * speeds[index], GAIN_BITS);
            i64::from(self.friction[index].impulse.0[lane]) - change
        };
        if self.grained_lanes >> lane & 1 == 0 {
            return (!is_within(sticking, limit)).then(|| shortened([resist(0), resist(1)], limit));
        }
        let half_axes = [limit_of(self.grain_grip.0[lane], load), limit];
        let slides = load == 0 || !is_in_ellipse(sticking, half_axes);
        slides.then(|| nearest_in_ellipse([resist(0), resist(1)], half_axes))
    }
}
