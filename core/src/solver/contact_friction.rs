//! Solves the friction of a batch of contacts: within a circle or an ellipse at the centre of each, and against twist.

use super::bodies::{Motion, Push};
use super::contact_batch::ContactBatch;
use super::lanes::{Column, Lanes, Value, by_side, each_lane, shortened, spelt_out};
use super::limit_shapes::{is_in_ellipse, limit_of, nearest_in_ellipse};
use super::tuning::Tuning;
use super::units::{COEFFICIENT_BITS, GAIN_BITS};

impl ContactBatch {
    /// `load` is the sum of the points' impulses. `PROJECTING` is for XPBD's pass before the bodies move, which leads
    /// them back to their anchors.
    #[inline(always)]
    pub fn solve_friction<L: Lanes, const BOTH: bool, const PROJECTING: bool>(
        &mut self,
        lanes: L,
        motion: &mut Motion<L>,
        load: Value<L>,
        tuning: &Tuning,
    ) {
        let before = [lanes.load(&self.friction[0].impulse), lanes.load(&self.friction[1].impulse)];
        let speeds = by_side!(|row| {
            let sum = motion.along(lanes, &self.tangents[row]) + motion.about::<BOTH>(lanes, &self.friction[row].arms);
            sum.round(COEFFICIENT_BITS) + self.own_speed::<L, PROJECTING>(lanes, row)
        });
        let first = -(lanes.load(&self.friction[0].mass) * speeds[0]).round_saturating(GAIN_BITS);
        let second = lanes.load(&self.friction[1].mass) * speeds[1] + lanes.load(&self.friction_couplings[0]) * first;
        let sticking = [before[0] + first, before[1] - second.round_saturating(GAIN_BITS)];
        let impulses = self.limit_friction(lanes, sticking, speeds, load);
        self.sides.watch(lanes, &impulses);
        let changes = [impulses[0] - before[0], impulses[1] - before[1]];
        let mut push = Push::new(lanes);
        spelt_out!(index in [0, 1] => {
            self.friction[index].impulse = impulses[index].store();
            if !PROJECTING {
                self.total_friction[index].add(impulses[index], tuning);
            }
            push.along(lanes, &self.tangents[index], changes[index]);
            push.about::<BOTH>(lanes, &self.friction[index].arms, changes[index]);
        });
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
    #[inline(always)]
    fn limit_friction<L: Lanes>(
        &mut self,
        lanes: L,
        sticking: [Value<L>; 2],
        speeds: [Value<L>; 2],
        load: Value<L>,
    ) -> [Value<L>; 2] {
        let limit = (lanes.load(&self.grips[0]) * load).round_saturating(GAIN_BITS).max(lanes.splat(0));
        let slides = (limit * limit - sticking[0] * sticking[0] - sticking[1] * sticking[1]).sign();
        self.slipping_lanes = (slides | (limit - lanes.splat(1))).signs();
        let mut impulses = by_side!(|row| sticking[row].within(limit));
        if (slides & -limit).signs() | self.grained_lanes == 0 {
            return impulses;
        }
        // One mass for both directions makes the friction end up exactly against the slip.
        let changes = by_side!(|row| (lanes.load(&self.sliding_mass) * speeds[row]).round_saturating(GAIN_BITS));
        let resisting = by_side!(|row| lanes.load(&self.friction[row].impulse) - changes[row]);
        let sliding = shortened(resisting, limit);
        impulses = by_side!(|row| slides.if_negative(sliding[row], impulses[row]));
        if self.grained_lanes == 0 {
            return impulses;
        }
        let mut impulses = by_side!(|row| impulses[row].store());
        let wanted = [by_side!(|row| sticking[row].store()), by_side!(|row| resisting[row].store())];
        self.limit_to_ellipses(&mut impulses, &wanted, &load.store());
        by_side!(|row| lanes.load(&impulses[row]))
    }

    /// Sets the friction of the lanes with a grain, from the one that would stick and the one that resists the slip.
    #[inline(never)]
    fn limit_to_ellipses(&mut self, impulses: &mut [Column; 2], wanted: &[[Column; 2]; 2], loads: &Column) {
        self.slipping_lanes &= !self.grained_lanes;
        for lane in each_lane(self.grained_lanes) {
            let [sticking, resisting] = wanted.each_ref().map(|rows| [0, 1].map(|row| i64::from(rows[row].0[lane])));
            let half_axes = [&self.grain_grip, &self.grips[0]].map(|grip| limit_of(grip.0[lane], loads.0[lane]));
            let slides = loads.0[lane] == 0 || !is_in_ellipse(sticking, half_axes);
            let [first, second] = if slides { nearest_in_ellipse(resisting, half_axes) } else { sticking };
            self.slipping_lanes |= u32::from(slides) << lane;
            (impulses[0].0[lane], impulses[1].0[lane]) = (first as i32, second as i32);
        }
    }
}
