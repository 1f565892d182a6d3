//! The Q32.32 unit quaternion.

use super::{Fix64, Mat64, Product, Vec64};
use crate::math::Quat;
use bytemuck::{Pod, Zeroable};
use core::ops::Mul;

/// The largest angle that needs no halving, in radians.
const SMALL: Fix64 = Fix64::ratio(1, 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Quat64 {
    pub vector: Vec64,
    pub scalar: Fix64,
}

impl Default for Quat64 {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Quat64 {
    pub const IDENTITY: Self = Self { vector: Vec64::ZERO, scalar: Fix64::ONE };

    /// The rotation that a quaternion of any length stands for, unless it is zero.
    ///
    /// One that came from [`Self::widen`] keeps its bits, so writing back what was read changes nothing.
    pub fn from_any(quaternion: Quat) -> Option<Self> {
        let round = |Quat { x, y, z, w }: Quat| {
            let [x, y, z, w] = [x, y, z, w].map(|part| Fix64::narrow(part.clamp((-2).into(), 2.into())));
            Self { vector: Vec64([x, y, z]), scalar: w }
        };
        let rounded = round(quaternion);
        if rounded.is_unit() { Some(rounded) } else { quaternion.checked_normalize().map(round) }
    }

    /// Whether the length is 1, to within rounding.
    pub fn is_unit(self) -> bool {
        let parts: [i64; 4] = bytemuck::cast(self);
        parts.iter().all(|part| part.unsigned_abs() <= 2 << 32)
            && (self.length_squared().round() - Fix64::ONE).abs().0 <= 8
    }

    pub fn widen(self) -> Quat {
        Quat::new(self.vector[0].widen(), self.vector[1].widen(), self.vector[2].widen(), self.scalar.widen())
    }

    /// The turn about `vector` by its length in radians.
    #[inline(always)]
    pub fn from_rotation_vector(vector: Vec64) -> Self {
        let size = vector.taxicab_length();
        if size < SMALL {
            return Self::from_small_half_angle(vector.map(|component| component >> 1));
        }
        Self::from_large_rotation_vector(vector, size)
    }

    #[cold]
    fn from_large_rotation_vector(vector: Vec64, size: Fix64) -> Self {
        let halvings = SMALL.0.leading_zeros() + 1 - size.0.leading_zeros();
        let part = Self::from_small_half_angle(vector.map(|component| component >> (halvings + 1)));
        (0..halvings).fold(part, |turn, _| (turn * turn).renormalized())
    }

    /// Taylor's series, which for under 1/8 radian are right to 1e-9.
    #[inline(always)]
    fn from_small_half_angle(half: Vec64) -> Self {
        // Every product here has a factor under 1/8 and none over 1, so 64 bits hold it.
        let times = |a: Fix64, b: Fix64| Fix64(a.0 * b.0) >> 32;
        let square = Fix64(half[0].0 * half[0].0 + half[1].0 * half[1].0 + half[2].0 * half[2].0) >> 32;
        let shortfall = times(square, Fix64::ratio(1, 6) - times(square, Fix64::ratio(1, 120)));
        let cosine_tail = times(square, Fix64::ratio(1, 24) - times(square, Fix64::ratio(1, 720)));
        Self {
            vector: half.map(|component| component - times(component, shortfall)),
            scalar: Fix64::ONE - times(square, Fix64::ratio(1, 2) - cosine_tail),
        }
    }

    #[inline(always)]
    fn length_squared(self) -> Product {
        self.vector.length_squared() + self.scalar.squared()
    }

    /// This rotation, and then the turn about `vector` by its length in radians.
    #[inline(always)]
    pub fn turned(self, vector: Vec64) -> Self {
        let turn = Self::from_rotation_vector(vector);
        if vector.taxicab_length() >= SMALL {
            return (turn * self).renormalized();
        }
        // What a small turn adds fits 64 bits, and so does what is then taken back. The bits are those of the line above.
        let change = Self { scalar: turn.scalar - Fix64::ONE, ..turn };
        let added = Self::short_product(change.parts(), self.parts(), 32);
        let product = Self { vector: self.vector + added.vector, scalar: self.scalar + added.scalar };
        let excess = (product.scale_to_unit() - Fix64::ONE).0;
        let corrected = |number: Fix64| number + (Fix64(number.0 * excess) >> 32);
        Self { vector: product.vector.map(corrected), scalar: corrected(product.scalar) }
    }

    #[inline(always)]
    fn scale_to_unit(self) -> Fix64 {
        Product((Product::from(Fix64::from_int(3)) - self.length_squared()).0 >> 1).round()
    }

    /// Removes the drift of a quaternion whose length is already nearly 1.
    #[inline(always)]
    pub fn renormalized(self) -> Self {
        let scale = self.scale_to_unit();
        Self { vector: self.vector * scale, scalar: self.scalar * scale }
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self { vector: -self.vector, scalar: self.scalar }
    }

    /// The same rotation, by the shorter way: its scalar is not negative.
    #[inline(always)]
    pub fn shorter(self) -> Self {
        Self { vector: self.vector.negated_if(self.scalar.is_negative()), scalar: self.scalar.abs() }
    }

    #[inline(always)]
    pub fn rotate(self, vector: Vec64) -> Vec64 {
        let turned = (self.vector + self.vector).cross(vector);
        let ([x, y, z], w) = (self.vector.0, self.scalar);
        vector
            + Vec64([
                (w.times(turned[0]) + y.times(turned[2]) - z.times(turned[1])).round(),
                (w.times(turned[1]) + z.times(turned[0]) - x.times(turned[2])).round(),
                (w.times(turned[2]) + x.times(turned[1]) - y.times(turned[0])).round(),
            ])
    }

    /// As [`Self::rotate`], in half the time for a vector under 2 m, and then right to 2e-8 m.
    #[inline(always)]
    pub fn rotate_roughly(self, vector: Vec64) -> Vec64 {
        const DROPPED: u32 = 3;
        if vector.taxicab_length() >= Fix64::from_int(2) {
            return self.rotate(vector);
        }
        let ([x, y, z, w], [a, b, c]) = (self.short_parts(), vector.0.map(|part| part.0 >> DROPPED));
        let [a, b, c] = [y * c - z * b, z * a - x * c, x * b - y * a].map(|sum| (Fix64(sum) >> 31).0);
        vector
            + Vec64(
                [w * a + y * c - z * b, w * b + z * a - x * c, w * c + x * b - y * a]
                    .map(|sum| Fix64(sum) >> (30 - DROPPED)),
            )
    }

    #[inline(always)]
    fn parts(self) -> [i64; 4] {
        bytemuck::must_cast(self)
    }

    /// Its parts with 31 bits of fraction. Sums of their products then fit 64 bits, which takes half the work of 128.
    #[inline(always)]
    fn short_parts(self) -> [i64; 4] {
        self.parts().map(|part| part >> 1)
    }

    /// Right to 3 parts in 2^32.
    #[inline(always)]
    pub fn to_matrix(self) -> Mat64 {
        let ([x, y, z, w], twice) = (self.short_parts(), |product: i64| Fix64(product) >> 29);
        let ([xx, yy, zz], [xy, xz, yz], [wx, wy, wz]) =
            ([x * x, y * y, z * z], [x * y, x * z, y * z], [w * x, w * y, w * z]);
        Mat64([
            Vec64([Fix64::ONE - twice(yy + zz), twice(xy - wz), twice(xz + wy)]),
            Vec64([twice(xy + wz), Fix64::ONE - twice(xx + zz), twice(yz - wx)]),
            Vec64([twice(xz - wy), twice(yz + wx), Fix64::ONE - twice(xx + yy)]),
        ])
    }

    /// The product, right to 4 parts in 2^32. Its errors would add up, so it is not for a rotation that is kept.
    #[inline(always)]
    pub fn times_roughly(self, other: Self) -> Self {
        Self::short_product(self.short_parts(), other.short_parts(), 30)
    }

    /// The product of two quaternions whose sums fit 64 bits, with `dropped` bits rounded off.
    #[inline(always)]
    fn short_product([x, y, z, w]: [i64; 4], [a, b, c, d]: [i64; 4], dropped: u32) -> Self {
        let part = |sum: i64| Fix64(sum) >> dropped;
        let vector = [w * a + x * d + y * c - z * b, w * b + y * d + z * a - x * c, w * c + z * d + x * b - y * a];
        Self {
            vector: Vec64([part(vector[0]), part(vector[1]), part(vector[2])]),
            scalar: part(w * d - x * a - y * b - z * c),
        }
    }
}

impl Mul for Quat64 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let (a, b) = (self.vector, other.vector);
        let (a_scalar, b_scalar) = (self.scalar, other.scalar);
        let vector = Vec64([
            (a_scalar.times(b[0]) + b_scalar.times(a[0]) + a[1].times(b[2]) - a[2].times(b[1])).round(),
            (a_scalar.times(b[1]) + b_scalar.times(a[1]) + a[2].times(b[0]) - a[0].times(b[2])).round(),
            (a_scalar.times(b[2]) + b_scalar.times(a[2]) + a[0].times(b[1]) - a[1].times(b[0])).round(),
        ]);
        Self { vector, scalar: (a_scalar.times(b_scalar) - a.dot_exact(b)).round() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Fix128, Rng};

    #[test]
    fn turns_match_the_wide_maths() {
        let mut rng = Rng::new(3);
        for _ in 0..1_000 {
            let angle = rng.unit_vector() * rng.next_fix() * rng.next_fix() * Fix128::from_int(10);
            let point = rng.unit_vector();
            let expected = Vec64::narrow(Quat::from_rotation_vector(angle).rotate(point));
            let turn = Quat64::from_rotation_vector(Vec64::narrow(angle));
            for found in [
                turn.rotate(Vec64::narrow(point)),
                turn.rotate_roughly(Vec64::narrow(point)),
                &turn.to_matrix() * Vec64::narrow(point),
            ] {
                assert!((found - expected).taxicab_length() < Fix64::ratio(1, 5_000_000));
            }
            let [exact, rough]: [[i64; 4]; 2] = bytemuck::cast([turn * turn, turn.times_roughly(turn)]);
            assert!(exact.iter().zip(rough).all(|(exact, rough)| (exact - rough).abs() <= 4));
            let unit = turn.renormalized();
            let small = Vec64::narrow(point * rng.next_fix() / Fix128::from_int(4));
            assert_eq!(unit.turned(small), (Quat64::from_rotation_vector(small) * unit).renormalized());
            assert_eq!(Quat64::from_any(unit.widen()), Some(unit));
        }
    }
}
