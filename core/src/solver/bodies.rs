//! Bodies in lanes, and the two sides of a batch of constraints.
//!
//! Lanes hold a body's *change* of velocity over the step, and each row the relative speed that it started with. So a
//! fast common motion costs no range.

use super::lanes::{Column, Lanes, Sum, Value, WIDTH, dot};
use super::problem::Inertial;
use super::units::{BOUND, COEFFICIENT_BITS, Scale, coefficient};
use crate::math::narrow::{Fix64, Product, Vec64};
use bytemuck::Zeroable;

/// Each column is three linear values, three whitened angular ones, and padding.
#[derive(Clone, Copy, Default)]
pub struct LaneBody {
    /// The change of velocity so far.
    pub velocity: Column,
    /// The displacement that this has caused so far, over the length of a tick.
    pub travel: Column,
}

/// What forces add to a body's velocity in each substep.
pub fn kick(body: &Inertial, scale: Scale, substep_share: Fix64) -> Column {
    let mut kick = Column::default();
    for (slot, gain) in kick.0.iter_mut().zip(body.velocity_gain.0.into_iter().chain(body.spin_gain.0)) {
        *slot = scale.speed(gain * substep_share, 0);
    }
    kick
}

/// The linear and the angular part of a body's column, in m/s.
#[inline(always)]
pub fn decode(column: &Column, scale: Scale) -> [Vec64; 2] {
    let part = |start: usize| Vec64::from_fn(|axis| scale.decode(column.0[start + axis], 0));
    [part(0), part(3)]
}

/// What a row does to each body's whitened spin. The first side's includes the sign of its opposite force.
pub type Arms = [[Column; 3]; 2];

/// What a joint's row does to each body: the force, then the arm. Locked axes are left out.
pub type Jacobian = [[[Column; 3]; 2]; 2];

/// The bodies of up to eight constraints, no two of which share a dynamic one.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Sides {
    /// The reduced mass over each body's mass along each axis; 0 where that is locked.
    linear_shares: [[Column; 3]; 2],
    /// The reduced mass over each body's mass.
    shares: [Column; 2],
    /// Values that may have left their bounds. See [`has_escaped`](super::units::has_escaped).
    pub excursions: Column,
    /// Unused lanes name body 0, which is a placeholder.
    pub bodies: [[u32; WIDTH]; 2],
    /// Where each lane's link is in the plan.
    pub links: [u32; WIDTH],
    pub scales: [u8; WIDTH],
    /// Whether a link's bodies changed places, to put the dynamic one second.
    pub swapped: [bool; WIDTH],
    pub count: usize,
    /// Otherwise no first body is dynamic, and that side is skipped.
    pub two_sided: bool,
}

/// The reduced mass over the mass of each of two bodies, of which the second is dynamic.
#[inline(always)]
pub fn mass_shares([first, second]: [&Inertial; 2]) -> [Fix64; 2] {
    if !first.is_dynamic() {
        return [Fix64::ZERO, Fix64::ONE];
    }
    let [first, second] = [first, second].map(|body| Product(body.mass.to_bits()));
    let share = second.fraction_of(first + second);
    [share, Fix64::ONE - share]
}

/// Eight pairs of bodies, or of their displacements.
#[derive(Clone, Copy)]
pub struct Motion<L: Lanes> {
    linear: [[Value<L>; 3]; 2],
    angular: [[Value<L>; 3]; 2],
}

/// The impulses of some rows, summed and not yet rounded.
pub struct Push<L: Lanes> {
    linear: [Sum<L>; 3],
    angular: [[Sum<L>; 3]; 2],
}

impl Sides {
    /// Sets a lane's masses. The second body is dynamic.
    #[inline(always)]
    pub fn set_shares(&mut self, lane: usize, bodies: [&Inertial; 2], shares: [Fix64; 2]) {
        for side in 0..2 {
            let share = coefficient(shares[side], 0);
            self.shares[side].0[lane] = share;
            for axis in 0..3 {
                self.linear_shares[side][axis].0[lane] = if bodies[side].locked[axis] { 0 } else { share };
            }
        }
    }

    /// Reads one column of every body.
    #[inline(always)]
    pub fn gather<L: Lanes, const BOTH: bool>(
        &self,
        lanes: L,
        bodies: &[LaneBody],
        column: impl Fn(&LaneBody) -> &Column,
    ) -> Motion<L> {
        let zero = lanes.splat(0);
        let mut motion = Motion { linear: [[zero; 3]; 2], angular: [[zero; 3]; 2] };
        for side in moving_sides(BOTH) {
            let mut rows = [zero.1; WIDTH];
            for (row, &body) in rows.iter_mut().zip(&self.bodies[side]) {
                *row = lanes.read(column(&bodies[body as usize]));
            }
            let fields = lanes.transpose(rows);
            for axis in 0..3 {
                motion.linear[side][axis] = Value(lanes, fields[axis]);
                motion.angular[side][axis] = Value(lanes, fields[3 + axis]);
            }
        }
        motion
    }

    /// Writes every body's velocity.
    #[inline(always)]
    pub fn scatter<L: Lanes, const BOTH: bool>(&self, lanes: L, motion: &Motion<L>, bodies: &mut [LaneBody]) {
        for side in moving_sides(BOTH) {
            let ([x, y, z], [u, v, w], zero) = (motion.linear[side], motion.angular[side], lanes.splat(0));
            let rows = lanes.transpose([x.1, y.1, z.1, u.1, v.1, w.1, zero.1, zero.1]);
            for (&row, &body) in rows.iter().zip(&self.bodies[side]) {
                bodies[body as usize].velocity = lanes.write(row);
            }
        }
    }

    /// Records values that must stay within their bounds.
    #[inline(always)]
    pub fn watch<L: Lanes>(&mut self, lanes: L, values: &[Value<L>]) {
        let mut excursions = lanes.load(&self.excursions);
        for &value in values {
            excursions = excursions | (value + lanes.splat(BOUND));
        }
        self.excursions = excursions.store();
    }

    /// Shares impulses between the two bodies.
    #[inline(always)]
    pub fn apply<L: Lanes, const BOTH: bool>(&mut self, lanes: L, push: &Push<L>, motion: &mut Motion<L>) {
        for axis in 0..3 {
            let force = push.linear[axis].round(COEFFICIENT_BITS);
            for side in moving_sides(BOTH) {
                let linear = (lanes.load(&self.linear_shares[side][axis]) * force).round(COEFFICIENT_BITS);
                let mut angular = push.angular[side][axis].round(COEFFICIENT_BITS);
                if BOTH {
                    angular = (lanes.load(&self.shares[side]) * angular).round(COEFFICIENT_BITS);
                }
                let velocity = &mut motion.linear[side][axis];
                *velocity = if side == 0 { *velocity - linear } else { *velocity + linear };
                motion.angular[side][axis] = motion.angular[side][axis] + angular;
            }
        }
        for side in moving_sides(BOTH) {
            self.watch(lanes, &motion.linear[side]);
            self.watch(lanes, &motion.angular[side]);
        }
    }

    /// Moves the bodies by some impulses, each along a joint's row. The first side is worked out with its sign turned,
    /// so that opposite forces round alike and momentum is kept.
    #[inline(always)]
    pub fn apply_each<'a, L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        impulses: &[Value<L>],
        jacobians: impl Iterator<Item = &'a Jacobian> + Clone,
        motion: &mut Motion<L>,
    ) {
        for side in moving_sides(BOTH) {
            for (part, velocity) in [&mut motion.linear[side], &mut motion.angular[side]].into_iter().enumerate() {
                let mut sums = [lanes.splat(0) * lanes.splat(0); 3];
                for (jacobian, &impulse) in jacobians.clone().zip(impulses) {
                    accumulate(lanes, &mut sums, &jacobian[side][part], if side == 0 { -impulse } else { impulse });
                }
                for (velocity, sum) in velocity.iter_mut().zip(sums) {
                    let change = self.share_of::<L, BOTH>(lanes, side, sum.round(COEFFICIENT_BITS));
                    *velocity = if side == 0 { *velocity - change } else { *velocity + change };
                }
                self.watch(lanes, velocity);
            }
        }
    }

    #[inline(always)]
    fn share_of<L: Lanes, const BOTH: bool>(&self, lanes: L, side: usize, whole: Value<L>) -> Value<L> {
        if BOTH { (lanes.load(&self.shares[side]) * whole).round(COEFFICIENT_BITS) } else { whole }
    }

    /// How the bodies move under a unit impulse along a joint's row, in coefficients.
    #[inline(always)]
    pub fn response_to<L: Lanes, const BOTH: bool>(&self, lanes: L, jacobian: &Jacobian) -> Motion<L> {
        let zero = [[lanes.splat(0); 3]; 2];
        let mut motion = Motion { linear: zero, angular: zero };
        for side in moving_sides(BOTH) {
            let [forces, arms] = &jacobian[side];
            for axis in 0..3 {
                motion.linear[side][axis] = self.share_of::<L, BOTH>(lanes, side, lanes.load(&forces[axis]));
                motion.angular[side][axis] = self.share_of::<L, BOTH>(lanes, side, lanes.load(&arms[axis]));
            }
        }
        motion
    }

    /// How the bodies move under a unit impulse along a row, in coefficients.
    #[inline(always)]
    pub fn response<L: Lanes, const BOTH: bool>(&self, lanes: L, direction: &[Column; 3], arms: &Arms) -> Motion<L> {
        let zero = [lanes.splat(0); 3];
        let mut motion = Motion { linear: [zero; 2], angular: [lanes.load3(&arms[0]), lanes.load3(&arms[1])] };
        for (axis, direction) in direction.iter().enumerate() {
            let share = lanes.load(&self.linear_shares[0][axis]) + lanes.load(&self.linear_shares[1][axis]);
            motion.linear[1][axis] = (share * lanes.load(direction)).round(COEFFICIENT_BITS);
            for side in 0..if BOTH { 2 } else { 0 } {
                let angular = &mut motion.angular[side][axis];
                *angular = (lanes.load(&self.shares[side]) * *angular).round(COEFFICIENT_BITS);
            }
        }
        motion
    }
}

#[inline(always)]
fn moving_sides(both: bool) -> core::ops::Range<usize> {
    usize::from(!both)..2
}

impl<L: Lanes> Motion<L> {
    /// The second body's linear motion against the first's, along a direction.
    #[inline(always)]
    pub fn along(&self, lanes: L, direction: &[Column; 3]) -> Sum<L> {
        let [a, b] = &self.linear;
        dot(&lanes.load3(direction), &[b[0] - a[0], b[1] - a[1], b[2] - a[2]])
    }

    /// The motion along a joint's row.
    #[inline(always)]
    pub fn along_row<const BOTH: bool>(&self, lanes: L, [first, second]: &Jacobian) -> Sum<L> {
        let sum = dot(&lanes.load3(&second[0]), &self.linear[1]) + dot(&lanes.load3(&second[1]), &self.angular[1]);
        if BOTH {
            sum + dot(&lanes.load3(&first[0]), &self.linear[0]) + dot(&lanes.load3(&first[1]), &self.angular[0])
        } else {
            sum
        }
    }

    /// What the bodies' turning adds to a row.
    #[inline(always)]
    pub fn about<const BOTH: bool>(&self, lanes: L, arms: &Arms) -> Sum<L> {
        let second = dot(&lanes.load3(&arms[1]), &self.angular[1]);
        if BOTH { second + dot(&lanes.load3(&arms[0]), &self.angular[0]) } else { second }
    }
}

impl<L: Lanes> Push<L> {
    #[inline(always)]
    pub fn new(lanes: L) -> Self {
        let zero = lanes.splat(0) * lanes.splat(0);
        Self { linear: [zero; 3], angular: [[zero; 3]; 2] }
    }

    #[inline(always)]
    pub fn along(&mut self, lanes: L, direction: &[Column; 3], impulse: Value<L>) {
        accumulate(lanes, &mut self.linear, direction, impulse);
    }

    #[inline(always)]
    pub fn about<const BOTH: bool>(&mut self, lanes: L, arms: &Arms, impulse: Value<L>) {
        for side in moving_sides(BOTH) {
            accumulate(lanes, &mut self.angular[side], &arms[side], impulse);
        }
    }
}

#[inline(always)]
fn accumulate<L: Lanes>(lanes: L, sums: &mut [Sum<L>; 3], coefficients: &[Column; 3], impulse: Value<L>) {
    for (sum, coefficient) in sums.iter_mut().zip(coefficients) {
        *sum = *sum + lanes.load(coefficient) * impulse;
    }
}

/// One direction in which a constraint acts, for eight constraints. Its linear direction is kept beside it.
#[derive(Clone, Copy, Zeroable)]
pub struct Row {
    pub arms: Arms,
    /// Its speed at the start of the step.
    pub start: Column,
    /// Its effective mass over the reduced mass, as a gain.
    pub mass: Column,
    pub impulse: Column,
}

/// Writes one lane of three columns of coefficients.
#[inline(always)]
pub fn set_coefficients(columns: &mut [Column; 3], lane: usize, vector: Vec64, shift: u32) {
    for (column, component) in columns.iter_mut().zip(vector.0) {
        column.0[lane] = coefficient(component, shift);
    }
}
