//! Builds the rows of a batch of contacts, all eight at once.

use super::bodies::{Arms, Row, Sides};
use super::contact_batch::{ContactBatch, FRICTION_ROWS};
use super::contact_intake::{Intake, SEPARATION_BITS};
use super::contact_layout::Layout;
use super::lanes::{
    Column, FRACTION_BITS, Lanes, Shift, Value, Vector, by_axis, by_lane, by_side, dot, taxicab_length, transformed,
};
use super::packed_body::Bodies;
use super::problem::POINTS;
use super::tuning::{BOUNCE_THRESHOLD, MAX_PUSH, RIGID_THRESHOLD, Tuning};
use super::units::{BOUND, COEFFICIENT_BITS, GAIN_BITS, ROW_LIMIT_BITS, VALUE_BITS, speed_in_lanes};

/// The bits after the point of an arm, before its row is fitted.
const DRAFT_BITS: u32 = FRACTION_BITS - 1;
/// The rows of a group are halved alike: those of the points, those of the tangents, and that of the twist.
pub const GROUPS: usize = 3;

/// The speed of each row at the start of the step, before any is halved.
struct Speeds<L: Lanes> {
    points: [Value<L>; POINTS],
    friction: [Value<L>; FRICTION_ROWS],
}

/// One body's levers in the contact's frame, negated if it takes the opposite force.
struct Levers<L: Lanes> {
    /// Along the tangents only, and zero for a point that a lane lacks.
    points: [[Value<L>; 2]; POINTS],
    center: Vector<L>,
    radius: Value<L>,
    /// They are fractions of two to this power, in m.
    exponent: Value<L>,
}

/// The moment of a force along one axis is a blend of the other two.
#[inline(always)]
fn blend<L: Lanes>([x, y]: [Value<L>; 2], [first, second]: [Value<L>; 2], bits: u32) -> Value<L> {
    (x * first - y * second).round(bits)
}

impl<L: Lanes> Levers<L> {
    /// `is_opposite` is negative where the side takes the opposite force.
    #[inline(always)]
    fn new(layout: &Layout<L>, intake: &Intake, side: usize, is_opposite: Value<L>, count: usize) -> Self {
        let lanes = is_opposite.0;
        let origin_exponent = lanes.load(&intake.numbers.origin_exponents[side]);
        let exponent = origin_exponent.max(layout.exponent);
        let origin = transformed(&layout.frame, &lanes.load3(&intake.numbers.origins[side]));
        let (origin, fit) =
            (Shift::by(origin_exponent - exponent).apply3(&origin), Shift::by(layout.exponent - exponent));
        let mut points = [[lanes.splat(0); 2]; POINTS];
        for ((levers, point), &present) in points[..count].iter_mut().zip(&layout.points).zip(&layout.present) {
            *levers = by_side!(|axis| (origin[axis] + fit.apply(point[axis])).negated_where(is_opposite) & present);
        }
        let center = by_axis!(|axis| (origin[axis] + fit.apply(layout.center[axis])).negated_where(is_opposite));
        Self { points, center, radius: fit.apply(layout.radius).negated_where(is_opposite), exponent }
    }

    /// What a turn does along the normal at a point. The turn is in the contact's frame.
    #[inline(always)]
    fn at_point(&self, point: usize, turn: &Vector<L>, bits: u32) -> Value<L> {
        blend([self.points[point][1], self.points[point][0]], [turn[0], turn[1]], bits)
    }

    /// The same along a row of friction.
    #[inline(always)]
    fn at_center(&self, row: usize, turn: &Vector<L>, bits: u32) -> Value<L> {
        match row {
            0 => blend([self.center[2], self.center[1]], [turn[1], turn[2]], bits),
            1 => blend([self.center[0], self.center[2]], [turn[2], turn[0]], bits),
            _ => (self.radius * turn[2]).round(bits),
        }
    }
}

impl ContactBatch {
    /// Returns the [spreads](Layout::spreads).
    #[inline(always)]
    pub fn set_rows<L: Lanes, const BOTH: bool>(&mut self, lanes: L, intake: &Intake, tuning: &Tuning) -> [Column; 2] {
        let layout = Layout::new(lanes, intake, self.point_count, lanes.load(&self.counts), self.grained_lanes);
        let bodies = by_side!(|side| Bodies::gather(lanes, &intake.bodies[side]));
        self.sides.set_shares(lanes, [&bodies[0], &bodies[1]]);
        let closing = lanes.load3(&intake.numbers.closing);
        self.sides.watch_for_cap(lanes, &closing);
        let [first, second, normal] = transformed(&layout.frame, &closing);
        let mut speeds = Speeds { points: [normal; POINTS], friction: [first, second, lanes.splat(0)] };
        let (mut shifts, mut exponents) = ([lanes.splat(0); GROUPS], [lanes.splat(0); 2]);
        for side in usize::from(!BOTH && !intake.first_spins)..2 {
            let (body, swapped) = (&bodies[side], lanes.load(&self.sides.swapped));
            let is_opposite = if side == 0 { lanes.splat(-1) - swapped } else { swapped };
            let levers = Levers::new(&layout, intake, side, is_opposite, self.point_count);
            let spin = transformed(&layout.frame, &body.rim_velocity(levers.exponent, &mut self.sides));
            self.add_turning(&mut speeds, &levers, &spin);
            if BOTH || side == 1 {
                exponents[side] = levers.exponent + body.whitening_exponent;
                let sizes =
                    self.draft_arms(side, &levers, &by_axis!(|row| transformed(&layout.frame, &body.whitening[row])));
                let excess = exponents[side] - lanes.splat((DRAFT_BITS + ROW_LIMIT_BITS) as i32);
                for (shift, size) in shifts.iter_mut().zip(sizes) {
                    *shift = shift.max((-size).sign_mask() & (size.bit_length() + excess));
                }
            }
        }
        self.shifts = by_axis!(|group| shifts[group].min(lanes.splat(31)).store());
        self.fit_arms::<L, BOTH>(lanes, exponents);
        self.set_points(&layout, intake, &speeds, tuning);
        self.set_friction(&layout, intake, &speeds);
        self.take_impulses(&layout, intake, tuning);
        by_side!(|axis| layout.spreads[axis].store())
    }

    #[inline(always)]
    fn add_turning<L: Lanes>(&self, speeds: &mut Speeds<L>, levers: &Levers<L>, spin: &Vector<L>) {
        for (point, speed) in speeds.points[..self.point_count].iter_mut().enumerate() {
            *speed = *speed + levers.at_point(point, spin, FRACTION_BITS);
        }
        speeds.friction = by_axis!(|row| speeds.friction[row] + levers.at_center(row, spin, FRACTION_BITS));
    }

    /// Writes one side's arms in a unit of their own. Returns the joined bits of the taxicab lengths in each group.
    /// `turns` are the rows of the body's whitening, in the contact's frame.
    #[inline(always)]
    fn draft_arms<L: Lanes>(&mut self, side: usize, levers: &Levers<L>, turns: &[Vector<L>; 3]) -> [Value<L>; GROUPS] {
        const BITS: u32 = 2 * FRACTION_BITS - DRAFT_BITS;
        let mut sizes = [levers.radius.0.splat(0); GROUPS];
        for (index, point) in self.points[..self.point_count].iter_mut().enumerate() {
            let arm = by_axis!(|axis| levers.at_point(index, &turns[axis], BITS));
            (point.row.arms[side], sizes[0]) = (by_axis!(|axis| arm[axis].store()), sizes[0] | taxicab_length(&arm));
        }
        let rows = self.friction_rows();
        for (index, row) in self.friction[..rows].iter_mut().enumerate() {
            let (arm, size) = (by_axis!(|axis| levers.at_center(index, &turns[axis], BITS)), &mut sizes[1 + index / 2]);
            (row.arms[side], *size) = (by_axis!(|axis| arm[axis].store()), *size | taxicab_length(&arm));
        }
        sizes
    }

    /// Turns the drafted arms into coefficients. `exponents` are those of each side's.
    #[inline(always)]
    fn fit_arms<L: Lanes, const BOTH: bool>(&mut self, lanes: L, exponents: [Value<L>; 2]) {
        let rows = self.friction_rows();
        for (side, &exponent) in exponents.iter().enumerate().skip(usize::from(!BOTH)) {
            let exponent = exponent + lanes.splat(COEFFICIENT_BITS as i32 - DRAFT_BITS as i32);
            let fits = by_axis!(|group| Shift::by(exponent - lanes.load(&self.shifts[group])));
            for point in &mut self.points[..self.point_count] {
                fit(lanes, &mut point.row.arms, side, &fits[0]);
            }
            for (index, row) in self.friction[..rows].iter_mut().enumerate() {
                fit(lanes, &mut row.arms, side, &fits[1 + index / 2]);
            }
        }
    }

    /// A row of the contact's frame as the force on the second side, halved as often as a group.
    #[inline(always)]
    fn direction<L: Lanes>(&self, along: &Vector<L>, group: usize) -> [Column; 3] {
        let lanes = along[0].0;
        let fit =
            Shift::by(lanes.splat(COEFFICIENT_BITS as i32 - FRACTION_BITS as i32) - lanes.load(&self.shifts[group]));
        by_axis!(|axis| fit.apply(along[axis]).negated_where(lanes.load(&self.sides.swapped)).store())
    }

    #[inline(always)]
    fn set_points<L: Lanes>(&mut self, layout: &Layout<L>, intake: &Intake, speeds: &Speeds<L>, tuning: &Tuning) {
        let (lanes, numbers) = (layout.exponent.0, &intake.numbers);
        let (scales, shift) = (lanes.load(&self.sides.scales), lanes.load(&self.shifts[0]));
        let (halve, coarsen) = (Shift::by(-shift), Shift::by(-scales - shift));
        let to_gap = lanes.splat((tuning.tick_rate << (GAIN_BITS + VALUE_BITS as u32 - SEPARATION_BITS)) as i32);
        self.normal = self.direction(&layout.frame[2], 0);
        self.max_push = halve.apply(speed_in_lanes(MAX_PUSH, scales) + lanes.load(&numbers.added_push)).store();
        for index in 0..self.point_count {
            let (speed, point) = (speeds.points[index] & layout.present[index], &mut self.points[index]);
            let start = halve.apply(speed);
            // Capping a gap changes nothing: no speed within bounds closes it, and pushing has its own limit.
            let gap = (to_gap * coarsen.apply(lanes.load(&numbers.separations[index]))).round_saturating(GAIN_BITS);
            let is_rigid = speed + speed_in_lanes(RIGID_THRESHOLD, scales);
            (point.row.start, point.start_gap) = (start.store(), gap.store());
            point.gap = is_rigid.if_negative(gap.max(lanes.splat(1)), gap).store();
            self.sides.watch(lanes, &[start]);
            let restitution = lanes.load(&numbers.restitution);
            let bounces = (speed + speed_in_lanes(BOUNCE_THRESHOLD, scales)) & -restitution;
            if bounces.signs() != 0 {
                if !core::mem::replace(&mut self.bouncy, true) {
                    bytemuck::write_zeroes(&mut self.bounce);
                }
                self.bounce.speeds[index] =
                    ((restitution * -start).round(COEFFICIENT_BITS) & bounces.sign_mask()).store();
            }
        }
    }

    #[inline(always)]
    fn set_friction<L: Lanes>(&mut self, layout: &Layout<L>, intake: &Intake, speeds: &Speeds<L>) {
        let lanes = layout.exponent.0;
        let shifts = lanes.load3(&self.shifts);
        self.tangents = by_side!(|row| self.direction(&layout.frame[row], 1));
        for index in 0..self.friction_rows() {
            let start = Shift::by(-shifts[1 + index / 2]).apply(speeds.friction[index]);
            self.friction[index].start = start.store();
            self.sides.watch(lanes, &[start]);
        }
        let friction = lanes.load(&intake.numbers.friction);
        self.grips = by_side!(|index| Shift::by(shifts[1 + index] - shifts[0]).saturate(friction).store());
    }

    /// Starts each row from what it carried in the last step.
    #[inline(always)]
    fn take_impulses<L: Lanes>(&mut self, layout: &Layout<L>, intake: &Intake, tuning: &Tuning) {
        let lanes = layout.exponent.0;
        let carried = lanes.load_across(by_lane!(|lane| Column(intake.impulses[lane].mantissas())));
        let exponent = lanes.load(&intake.numbers.impulse_exponent) - self.impulse_exponent(lanes, tuning);
        let fits = by_axis!(|group| Shift::by(exponent + lanes.load(&self.shifts[group])));
        for (index, point) in self.points[..self.point_count].iter_mut().enumerate() {
            let load = fits[0].within(carried[index], 2 * BOUND) & layout.present[index];
            set_impulse(&mut point.row, load, &mut self.sides);
        }
        let friction = by_axis!(|axis| fits[1].within(carried[POINTS + axis], 2 * BOUND));
        for (row, tangent) in self.friction[..2].iter_mut().zip(&layout.frame) {
            set_impulse(row, dot(tangent, &friction).round(FRACTION_BITS), &mut self.sides);
        }
        set_impulse(&mut self.friction[2], fits[2].within(carried[7], 2 * BOUND) & layout.present[1], &mut self.sides);
    }
}

#[inline(always)]
fn fit<L: Lanes>(lanes: L, arms: &mut Arms, side: usize, shift: &Shift<L>) {
    arms[side] = by_axis!(|axis| shift.apply(lanes.load(&arms[side][axis])).store());
}

#[inline(always)]
fn set_impulse<L: Lanes>(row: &mut Row, impulse: Value<L>, sides: &mut Sides) {
    row.impulse = impulse.store();
    sides.watch(impulse.0, &[impulse]);
}
