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

    /// Removes the drift of a quaternion whose length is already nearly 1.
    #[inline(always)]
    pub fn renormalized(self) -> Self {
        let scale = Product((Product::from(Fix64::from_int(3)) - self.length_squared()).0 >> 1).round();
        Self { vector: self.vector * scale, scalar: self.scalar * scale }
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self { vector: -self.vector, scalar: self.scalar }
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

    #[inline(always)]
    pub fn to_matrix(self) -> Mat64 {
        let ([x, y, z], w) = (self.vector.0, self.scalar);
        let [x2, y2, z2] = (self.vector + self.vector).0;
        let (xx, yy, zz) = (x.times(x2), y.times(y2), z.times(z2));
        let (xy, xz, yz) = (x.times(y2), x.times(z2), y.times(z2));
        let (wx, wy, wz) = (w.times(x2), w.times(y2), w.times(z2));
        Mat64([
            Vec64([Fix64::ONE - (yy + zz).round(), (xy - wz).round(), (xz + wy).round()]),
            Vec64([(xy + wz).round(), Fix64::ONE - (xx + zz).round(), (yz - wx).round()]),
            Vec64([(xz - wy).round(), (yz + wx).round(), Fix64::ONE - (xx + yy).round()]),
        ])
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
            for found in [turn.rotate(Vec64::narrow(point)), &turn.to_matrix() * Vec64::narrow(point)] {
                assert!((found - expected).taxicab_length() < Fix64::ratio(1, 5_000_000));
            }
            let unit = turn.renormalized();
            assert_eq!(Quat64::from_any(unit.widen()), Some(unit));
        }
    }
}
