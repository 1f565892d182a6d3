//! The three forms of a batch's passes. They give the same bits, and the first two skip what they know to be zero.

use super::{JointBatch, LaneRow};
use crate::solver::bodies::{Motion, Sides, accumulate};
use crate::solver::lanes::{Column, Lanes, Sum, Value, by_axis, by_side, dot, spelt_out};
use crate::solver::units::COEFFICIENT_BITS;

/// What a row does to each body: the force, then the arm. Locked axes are left out.
pub type Jacobian = [[[Column; 3]; 2]; 2];

/// Every lane is [pinned](super::pins), and has no other row.
pub const BALLS: u8 = 0;
/// Every lane is pinned. The first three rows each push along one axis, and the others only turn.
pub const PINNED: u8 = 1;
pub const GENERAL: u8 = 2;
pub const PIN_ROWS: usize = 3;

/// Calls a method of a batch in its form.
macro_rules! in_form {
    ($batch:ident.$method:ident$(::<$flag:ident>)?($($argument:expr),*)) => {
        match $batch.form {
            $crate::solver::joint::BALLS => {
                $batch.$method::<_, { $crate::solver::joint::BALLS } $(, $flag)?>($($argument),*)
            }
            $crate::solver::joint::PINNED => {
                $batch.$method::<_, { $crate::solver::joint::PINNED } $(, $flag)?>($($argument),*)
            }
            _ => $batch.$method::<_, { $crate::solver::joint::GENERAL } $(, $flag)?>($($argument),*),
        }
    };
}
pub(in crate::solver) use in_form;

/// Repeats a block for the first rows of a batch. For balls it is spelt out.
macro_rules! each_row {
    ($index:ident in $count:expr, $form:ident => $block:block) => {
        if $form == $crate::solver::joint::BALLS {
            $crate::solver::lanes::spelt_out!($index in [0, 1, 2] if $index < $count => $block);
        } else {
            for $index in 0..$count $block
        }
    };
}
pub(super) use each_row;

impl JointBatch {
    /// Comes after any change to its rows or its pinned lanes.
    #[inline]
    pub fn choose_form(&mut self) {
        self.form = match self.rows.len() {
            _ if self.pinned_lanes != self.lanes_in_use() => GENERAL,
            PIN_ROWS => BALLS,
            _ => PINNED,
        };
    }

    /// How many rows it has, and the fewest and the most that are locked in a lane.
    #[inline(always)]
    pub(super) fn counts<const FORM: u8>(&self) -> (usize, [usize; 2]) {
        if FORM == BALLS { (PIN_ROWS, [PIN_ROWS; 2]) } else { (self.rows.len(), self.locked_counts) }
    }
}

impl LaneRow {
    /// The motion along it, which is the row `index` of its batch.
    #[inline(always)]
    pub fn speed<L: Lanes, const FORM: u8>(&self, lanes: L, index: usize, motion: &Motion<L>) -> Sum<L> {
        let [first, second] = &self.jacobian;
        let turning =
            dot(&lanes.load3(&first[1]), &motion.angular[0]) + dot(&lanes.load3(&second[1]), &motion.angular[1]);
        match index {
            _ if FORM == GENERAL => {
                turning
                    + dot(&lanes.load3(&first[0]), &motion.linear[0])
                    + dot(&lanes.load3(&second[0]), &motion.linear[1])
            }
            0..PIN_ROWS => {
                turning + lanes.load(&second[0][index]) * (motion.linear[1][index] - motion.linear[0][index])
            }
            _ => turning,
        }
    }

    /// How the bodies move under a unit impulse along it, in coefficients.
    #[inline(always)]
    pub fn response<L: Lanes, const FORM: u8>(&self, lanes: L, index: usize, sides: &Sides) -> Motion<L> {
        let shared =
            by_side!(|part| by_side!(|side| by_axis!(|axis| match part == 1 || FORM == GENERAL || axis == index {
                true => share_of(sides, side, lanes.load(&self.jacobian[side][part][axis])),
                false => lanes.splat(0),
            })));
        Motion { linear: shared[0], angular: shared[1] }
    }
}

#[inline(always)]
fn share_of<L: Lanes>(sides: &Sides, side: usize, whole: Value<L>) -> Value<L> {
    (whole.0.load(&sides.shares[side]) * whole).round(COEFFICIENT_BITS)
}

/// Moves the bodies by an impulse along each row. The first side's force is worked out with its sign turned, so that
/// opposite forces round alike and momentum is kept.
#[inline(always)]
pub fn push_bodies<L: Lanes, const FORM: u8>(
    sides: &mut Sides,
    rows: &[LaneRow],
    impulses: &[Value<L>],
    motion: &mut Motion<L>,
) {
    let lanes = motion.linear[0][0].0;
    spelt_out!(side in [0, 1] => {
        let (mut forces, mut moments) = ([Sum::zero(lanes); 3], [Sum::zero(lanes); 3]);
        for (row, &impulse) in rows.iter().zip(impulses) {
            let impulse = if side == 0 { -impulse } else { impulse };
            accumulate(lanes, &mut moments, &row.jacobian[side][1], impulse);
            if FORM == GENERAL {
                accumulate(lanes, &mut forces, &row.jacobian[side][0], impulse);
            }
        }
        if FORM != GENERAL {
            forces = by_axis!(|axis| lanes.load(&rows[axis].jacobian[1][0][axis]) * impulses[axis]);
        }
        spelt_out!(axis in [0, 1, 2] => {
            let linear = share_of(sides, side, forces[axis].round(COEFFICIENT_BITS));
            let angular = share_of(sides, side, moments[axis].round(COEFFICIENT_BITS));
            let (velocity, spin) = (&mut motion.linear[side][axis], &mut motion.angular[side][axis]);
            (*velocity, *spin) =
                if side == 0 { (*velocity - linear, *spin - angular) } else { (*velocity + linear, *spin + angular) };
            sides.watch(lanes, &[*velocity, *spin]);
        });
    });
}
