//! A joint as the solver is given it. Impulses are those of one substep over the bodies' reduced mass.

use crate::math::narrow::{Fix64, Product, Vec64};
use bytemuck::{Pod, Zeroable};

/// The most rows of a joint.
pub const JOINT_ROWS: usize = 12;
/// Caps speeds and impulses far beyond any scale, so that their sums cannot wrap.
pub const HUGE: Fix64 = Fix64::from_int(1 << 29);

/// A spring, as the impulse that it gives.
#[derive(Clone, Copy)]
pub struct Elasticity {
    /// For each metre or radian of error.
    pub stiffness: Fix64,
    /// For each m/s or rad/s.
    pub damping: Fix64,
    /// Whether both are to be multiplied by the mass that the row moves, over the reduced mass.
    pub per_mass: bool,
}

impl Elasticity {
    /// If either number would pass two to the power of `bits`, both are halved alike. The spring is as good as rigid by
    /// then, and their ratio, which is how fast it closes, stays.
    #[inline]
    pub fn fitted(numbers: [Product; 2], bits: u32, per_mass: bool) -> Self {
        debug_assert!(numbers[0].0 >= 0 && numbers[1].0 >= 0);
        let excess = (64 - bits).saturating_sub((numbers[0].0 | numbers[1].0).leading_zeros());
        let [stiffness, damping] = numbers.map(|number| Product(number.0 >> excess).round());
        Self { stiffness, damping, per_mass }
    }
}

/// What a row does about its speed.
#[derive(Clone, Copy)]
pub enum Law {
    /// It brings its error to zero.
    Locked { error: Fix64 },
    /// It may fall by the first gap, and rise by the second. A negative gap is an error.
    Stops { gaps: [Fix64; 2] },
    /// It keeps a speed, with an impulse within a range.
    Speed { speed: Fix64, range: [Fix64; 2] },
    /// It pulls its error toward zero and damps toward a speed, with an impulse within a range.
    Spring { error: Fix64, speed: Fix64, elasticity: Elasticity, range: [Fix64; 2] },
}

/// One direction in which a joint acts.
#[derive(Clone, Copy)]
pub struct JointRow {
    /// The force on each body for a unit impulse.
    pub directions: [Vec64; 2],
    /// The moment on each body for a unit impulse. No component is over 100,000 m.
    pub moments: [Vec64; 2],
    /// How fast the row grows at the velocities that the step started with.
    pub speed: Fix64,
    pub law: Law,
}

/// Two points that a joint holds together, at the start of a step and in the world's axes.
pub struct Pin {
    /// From each body's centre of mass to its point.
    pub levers: [Vec64; 2],
    /// From the first point to the second.
    pub separation: Vec64,
    pub has_turning_rows: bool,
    /// Whether the joint's rows may be kept while its bodies hardly turn.
    pub may_coast: bool,
}

/// The rows of one joint. Those that are locked come first.
pub struct JointRows {
    rows: [JointRow; JOINT_ROWS],
    count: usize,
    /// For the last of three rows whose impulses make a vector, the largest length of that.
    bundles: [Option<Fix64>; JOINT_ROWS],
}

impl Default for JointRows {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl JointRows {
    pub const EMPTY: Self = {
        let (vectors, zero) = ([Vec64::ZERO; 2], Fix64::ZERO);
        let row = JointRow { directions: vectors, moments: vectors, speed: zero, law: Law::Locked { error: zero } };
        Self { rows: [row; JOINT_ROWS], count: 0, bundles: [None; JOINT_ROWS] }
    };

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, row: JointRow) {
        (self.rows[self.count], self.bundles[self.count]) = (row, None);
        self.count += 1;
    }

    /// Holds the vector of the last three rows' impulses to a length.
    #[inline(always)]
    pub fn bundle(&mut self, length: Fix64) {
        self.bundles[self.count - 1] = (length < HUGE).then_some(length);
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[JointRow] {
        &self.rows[..self.count]
    }

    #[inline(always)]
    pub(super) fn bundle_at(&self, row: usize) -> Option<Fix64> {
        self.bundles[row]
    }
}

/// What a joint carried along each of its rows, in a substep of the world's length.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct JointImpulses {
    /// In the last substep. The next step starts from these.
    pub last: [Fix64; JOINT_ROWS],
    /// Over the substeps.
    pub mean: [Fix64; JOINT_ROWS],
    /// The largest value that the lanes held for it, which tells the scale that the next step will need.
    pub peak: Fix64,
    /// What it asked of its island.
    pub firmness: u64,
}
