//! Bodies in lanes, and the two sides of a batch of constraints.
//!
//! Lanes hold a body's *change* of velocity over the step, and each row the relative speed that it started with. So a
//! fast common motion costs no range.

use super::lanes::{Column, Lanes, Sum, Value, WIDTH, by_axis, by_lane, dot, spelt_out};
use super::problem::Inertial;
use super::units::{BOUND, COEFFICIENT_BITS, Scale, coefficient};
use crate::math::narrow::{Fix64, Vec64};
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
#[inline(always)]
pub fn kick(body: &Inertial, scale: Scale, substep_share: Fix64) -> Column {
    let part = |gain: Vec64| {
        if gain == Vec64::ZERO { [0; 3] } else { by_axis!(|axis| scale.speed(gain[axis] * substep_share, 0)) }
    };
    let ([x, y, z], [u, v, w]) = (part(body.velocity_gain), part(body.spin_gain));
    Column([x, y, z, u, v, w, 0, 0])
}

/// The linear and the angular part of a body's column, in m/s.
#[inline(always)]
pub fn decode(column: &Column, scale: Scale) -> [Vec64; 2] {
    let part = |start: usize| Vec64::from_fn(|axis| scale.decode(column.0[start + axis]));
    [part(0), part(3)]
}

/// What a row does to each body's whitened spin. The first side's includes the sign of its opposite force.
pub type Arms = [[Column; 3]; 2];

/// The bodies of up to eight constraints, no two of which share a dynamic one.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Sides {
    /// The reduced mass over each body's mass along each axis; 0 where that is locked.
    pub linear_shares: [[Column; 3]; 2],
    /// The reduced mass over each body's mass.
    pub shares: [Column; 2],
    /// Values that may have left their bounds. See [`has_escaped`](super::units::has_escaped).
    pub excursions: Column,
    /// Unused lanes name body 0, which is a placeholder.
    pub bodies: [[u32; WIDTH]; 2],
    /// Where each lane's link is in the plan.
    pub links: [u32; WIDTH],
    pub scales: Column,
    /// All ones where a link's bodies changed places, to put the dynamic one second.
    pub swapped: Column,
    pub count: usize,
    /// Otherwise no first body is dynamic, and that side is skipped.
    pub two_sided: bool,
}

/// Eight pairs of bodies, or of their displacements.
#[derive(Clone, Copy)]
pub struct Motion<L: Lanes> {
    pub linear: [[Value<L>; 3]; 2],
    pub angular: [[Value<L>; 3]; 2],
}

/// The impulses of some rows, summed and not yet rounded.
pub struct Push<L: Lanes> {
    linear: [Sum<L>; 3],
    angular: [[Sum<L>; 3]; 2],
}

impl Sides {
    /// Leaves it without links. The shares are set with the rows.
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.excursions, self.bodies, self.scales, self.swapped, self.count) = Zeroable::zeroed();
    }

    /// Those that have a link.
    #[inline(always)]
    pub fn lanes(&self) -> core::ops::Range<usize> {
        0..self.count.min(WIDTH)
    }

    #[inline(always)]
    pub fn scale(&self, lane: usize) -> Scale {
        Scale(self.scales.0[lane] as u8)
    }

    #[inline(always)]
    pub fn is_swapped(&self, lane: usize) -> bool {
        self.swapped.0[lane] != 0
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
        spelt_out!(side in [0, 1] if BOTH || side == 1 => {
            let [x, y, z, u, v, w, ..] =
                lanes.load_across(by_lane!(|lane| *column(&bodies[self.bodies[side][lane] as usize])));
            (motion.linear[side], motion.angular[side]) = ([x, y, z], [u, v, w]);
        });
        motion
    }

    /// Writes every body's velocity.
    #[inline(always)]
    pub fn scatter<L: Lanes, const BOTH: bool>(&self, lanes: L, motion: &Motion<L>, bodies: &mut [LaneBody]) {
        spelt_out!(side in [0, 1] if BOTH || side == 1 => {
            let ([x, y, z], [u, v, w], zero) = (motion.linear[side], motion.angular[side], lanes.splat(0));
            for (&row, &body) in lanes.store_across([x, y, z, u, v, w, zero, zero]).iter().zip(&self.bodies[side]) {
                bodies[body as usize].velocity = row;
            }
        });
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

    /// Records values that may be up to twice their bound, but must not have been capped there.
    #[inline(always)]
    pub fn watch_for_cap<L: Lanes>(&mut self, lanes: L, [x, y, z]: &[Value<L>; 3]) {
        self.watch(lanes, &[(x.abs() | y.abs() | z.abs()) >> lanes.splat(1)]);
    }

    /// Shares impulses between the two bodies.
    #[inline(always)]
    pub fn apply<L: Lanes, const BOTH: bool>(&mut self, lanes: L, push: &Push<L>, motion: &mut Motion<L>) {
        spelt_out!(axis in [0, 1, 2] => {
            let force = push.linear[axis].round(COEFFICIENT_BITS);
            spelt_out!(side in [0, 1] if BOTH || side == 1 => {
                let linear = (lanes.load(&self.linear_shares[side][axis]) * force).round(COEFFICIENT_BITS);
                let mut angular = push.angular[side][axis].round(COEFFICIENT_BITS);
                if BOTH {
                    angular = (lanes.load(&self.shares[side]) * angular).round(COEFFICIENT_BITS);
                }
                let velocity = &mut motion.linear[side][axis];
                *velocity = if side == 0 { *velocity - linear } else { *velocity + linear };
                motion.angular[side][axis] = motion.angular[side][axis] + angular;
            });
        });
        spelt_out!(side in [0, 1] if BOTH || side == 1 => {
            self.watch(lanes, &motion.linear[side]);
            self.watch(lanes, &motion.angular[side]);
        });
    }

    /// How the bodies move under a unit impulse along a row, in coefficients.
    #[inline(always)]
    pub fn response<L: Lanes, const BOTH: bool>(&self, lanes: L, direction: &[Column; 3], arms: &Arms) -> Motion<L> {
        let zero = [lanes.splat(0); 3];
        let mut motion = Motion { linear: [zero; 2], angular: [lanes.load3(&arms[0]), lanes.load3(&arms[1])] };
        spelt_out!(axis in [0, 1, 2] => {
            let share = lanes.load(&self.linear_shares[0][axis]) + lanes.load(&self.linear_shares[1][axis]);
            motion.linear[1][axis] = (share * lanes.load(&direction[axis])).round(COEFFICIENT_BITS);
            spelt_out!(side in [0, 1] if BOTH => {
                let share = lanes.load(&self.shares[side]);
                motion.angular[side][axis] = (share * motion.angular[side][axis]).round(COEFFICIENT_BITS);
            });
        });
        motion
    }
}

impl<L: Lanes> Motion<L> {
    /// The second body's linear motion against the first's, along a direction.
    #[inline(always)]
    pub fn along(&self, lanes: L, direction: &[Column; 3]) -> Sum<L> {
        let [a, b] = &self.linear;
        dot(&lanes.load3(direction), &[b[0] - a[0], b[1] - a[1], b[2] - a[2]])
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
        let zero = Sum::zero(lanes);
        Self { linear: [zero; 3], angular: [[zero; 3]; 2] }
    }

    #[inline(always)]
    pub fn along(&mut self, lanes: L, direction: &[Column; 3], impulse: Value<L>) {
        accumulate(lanes, &mut self.linear, direction, impulse);
    }

    #[inline(always)]
    pub fn about<const BOTH: bool>(&mut self, lanes: L, arms: &Arms, impulse: Value<L>) {
        spelt_out!(side in [0, 1] if BOTH || side == 1 => {
            accumulate(lanes, &mut self.angular[side], &arms[side], impulse);
        });
    }
}

#[inline(always)]
pub fn accumulate<L: Lanes>(lanes: L, sums: &mut [Sum<L>; 3], coefficients: &[Column; 3], impulse: Value<L>) {
    *sums = by_axis!(|axis| sums[axis] + lanes.load(&coefficients[axis]) * impulse);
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

/// Writes one lane of three columns.
#[inline(always)]
pub fn set_each(columns: &mut [Column; 3], lane: usize, vector: Vec64, convert: impl Fn(Fix64) -> i32) {
    for (column, component) in columns.iter_mut().zip(vector.0) {
        column.0[lane] = convert(component);
    }
}

/// Writes one lane of three columns of coefficients.
#[inline(always)]
pub fn set_coefficients(columns: &mut [Column; 3], lane: usize, vector: Vec64) {
    set_each(columns, lane, vector, coefficient);
}
