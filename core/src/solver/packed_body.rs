//! What building rows needs of a body, packed so that two transpositions take eight bodies into lanes.

use super::bodies::Sides;
use super::lanes::{
    Column, FRACTION_BITS, Lanes, Magnitude, Matrix, Shift, Value, Vector, WIDTH, by_axis, by_lane, reciprocal,
};
use super::problem::Inertial;
use super::units::{BOUND, COEFFICIENT_BITS, VALUE_BITS};

/// The bits of a mass, two of which add up to a fraction.
const MASS_BITS: u32 = FRACTION_BITS - 1;
/// The locks are kept below the exponent of the mass.
const LOCK_BITS: i32 = 3;

/// The fields of [`Bodies`], in their order. Columns would pad a body's frame to their alignment.
#[derive(Clone, Copy, Default)]
pub struct PackedBody([[i32; WIDTH]; 2]);

impl PackedBody {
    pub const FIXED: Self = Self([[0; WIDTH], [0, 0, 0, 0, -32, -32, 0, 0]]);

    #[inline(always)]
    pub fn new(body: &Inertial) -> Self {
        let (agility, spin) = (Magnitude::above(body.agility), Magnitude::of(body.spin));
        let whitening = |index: usize| agility.fraction(body.whitening.0[index / 3][index % 3]);
        let ([x, y, z], mass) = (by_axis!(|axis| spin.fraction(body.spin[axis])), body.mass.to_bits() as u128);
        let zeros = (mass | 1).leading_zeros();
        let locks = (0..3).fold(0, |locks, axis| locks | i32::from(body.locked[axis]) << axis);
        let (mass, mass_exponent) = ((mass << zeros >> (128 - MASS_BITS)) as i32, (127 - zeros as i32) << LOCK_BITS);
        let rest = [whitening(8), x, y, z, spin.exponent(), agility.exponent(), mass, mass_exponent | locks];
        Self([by_lane!(|index| whitening(index)), rest])
    }
}

/// One body for each lane.
pub struct Bodies<L: Lanes> {
    pub whitening: Matrix<L>,
    pub spin: Vector<L>,
    pub spin_exponent: Value<L>,
    pub whitening_exponent: Value<L>,
    /// Zero for a body that is not dynamic.
    mass: Value<L>,
    mass_exponent_and_locks: Value<L>,
}

impl<L: Lanes> Bodies<L> {
    #[inline(always)]
    pub fn gather(lanes: L, bodies: &[&Inertial; WIDTH]) -> Self {
        let [a, b, c, d, e, f, g, h] = lanes.load_across(by_lane!(|lane| Column(bodies[lane].packed.0[0])));
        let [i, x, y, z, spin_exponent, whitening_exponent, mass, mass_exponent_and_locks] =
            lanes.load_across(by_lane!(|lane| Column(bodies[lane].packed.0[1])));
        let whitening = [[a, b, c], [d, e, f], [g, h, i]];
        Self { whitening, spin: [x, y, z], spin_exponent, whitening_exponent, mass, mass_exponent_and_locks }
    }

    /// The spin times two to the power of `exponent` metres, in the unit of each lane's scale. It is capped at two
    /// bounds, and then counts as having left them.
    #[inline(always)]
    pub fn rim_velocity(&self, exponent: Value<L>, sides: &mut Sides) -> Vector<L> {
        let lanes = exponent.0;
        let to_values = lanes.splat(VALUE_BITS - FRACTION_BITS as i32) - lanes.load(&sides.scales);
        let shift = Shift::by(self.spin_exponent + exponent + to_values);
        let velocity = by_axis!(|axis| shift.within(self.spin[axis], 2 * BOUND));
        sides.watch_for_cap(lanes, &velocity);
        velocity
    }
}

impl Sides {
    /// Sets the masses of every lane. The second body is dynamic.
    #[inline(always)]
    pub fn set_shares<L: Lanes>(&mut self, lanes: L, bodies: [&Bodies<L>; 2]) {
        let first = first_share(lanes, bodies);
        for (side, share) in [(0, first), (1, lanes.splat(1 << COEFFICIENT_BITS) - first)] {
            self.shares[side] = share.store();
            for (axis, column) in self.linear_shares[side].iter_mut().enumerate() {
                let is_locked = bodies[side].mass_exponent_and_locks << lanes.splat(31 - axis as i32);
                *column = is_locked.if_negative(lanes.splat(0), share).store();
            }
        }
    }
}

/// The reduced mass over the first body's mass, as a coefficient. The smaller share is the one that is worked out, so
/// that a huge body is not moved by rounding.
#[inline(always)]
fn first_share<L: Lanes>(lanes: L, [first, second]: [&Bodies<L>; 2]) -> Value<L> {
    let (zero, whole, lock_bits) = (lanes.splat(0), lanes.splat(1 << COEFFICIENT_BITS), lanes.splat(LOCK_BITS));
    let excess = (first.mass_exponent_and_locks >> lock_bits) - (second.mass_exponent_and_locks >> lock_bits);
    let most = lanes.splat(31);
    let masses = [first.mass >> (-excess).max(zero).min(most), second.mass >> excess.max(zero).min(most)];
    let (length, inverse) = reciprocal(masses[0] + masses[1]);
    let lighter = masses[0].min(masses[1]) << (lanes.splat(FRACTION_BITS as i32) - length);
    let smaller = (lighter * inverse).round(2 * FRACTION_BITS - COEFFICIENT_BITS);
    let unless_lighter = (masses[1] - masses[0]).if_negative(smaller, whole >> lanes.splat(1));
    (-first.mass).if_negative((masses[0] - masses[1]).if_negative(whole - smaller, unless_lighter), zero)
}
