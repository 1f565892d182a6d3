//! 3×3 matrices.

use core::array;
use core::ops::Mul;

use bytemuck::{Pod, Zeroable};

use super::i448::I448;
use super::operators::checked_operator;
use super::product_sum::ProductSum;
use super::{Fix128, Quat, Vec3};

/// A 3×3 matrix that acts on column vectors. Operations panic on overflow, and their `checked_` twins return `None`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Mat3 {
    /// The rows, top first.
    pub rows: [Vec3; 3],
}

impl Mat3 {
    /// The matrix that changes nothing.
    pub const IDENTITY: Self = Self::from_diagonal(Vec3::ONE);
    /// The matrix of zeros.
    pub const ZERO: Self = Self::from_diagonal(Vec3::ZERO);

    /// The matrix with these rows.
    #[inline]
    pub const fn from_rows(first: Vec3, second: Vec3, third: Vec3) -> Self {
        Self { rows: [first, second, third] }
    }

    /// The matrix with this diagonal and zeros elsewhere.
    #[inline]
    pub const fn from_diagonal(diagonal: Vec3) -> Self {
        Self::from_rows(
            Vec3 { x: diagonal.x, ..Vec3::ZERO },
            Vec3 { y: diagonal.y, ..Vec3::ZERO },
            Vec3 { z: diagonal.z, ..Vec3::ZERO },
        )
    }

    /// The rotation matrix of a unit quaternion, each entry within 4 ulp. Panics on overflow.
    #[track_caller]
    pub fn from_quat(rotation: Quat) -> Self {
        Self::checked_from_quat(rotation).expect("Mat3 from a quaternion overflowed")
    }

    /// [`Self::from_quat`], or `None` on overflow, which needs a quaternion far from unit length.
    pub fn checked_from_quat(rotation: Quat) -> Option<Self> {
        let Quat { x, y, z, w } = rotation;
        let sum = |a, b, c, d| ProductSum::of(a, b).plus(c, d).doubled().round();
        let difference = |a, b, c, d| ProductSum::of(a, b).minus(c, d).doubled().round();
        let diagonal = |a, b| Fix128::ONE.checked_sub(sum(a, a, b, b)?);
        Some(Self::from_rows(
            Vec3::new(diagonal(y, z)?, difference(x, y, z, w)?, sum(x, z, y, w)?),
            Vec3::new(sum(x, y, z, w)?, diagonal(x, z)?, difference(y, z, x, w)?),
            Vec3::new(difference(x, z, y, w)?, sum(y, z, x, w)?, diagonal(x, y)?),
        ))
    }

    /// The matrix with rows and columns exchanged.
    #[inline]
    pub const fn transpose(self) -> Self {
        let [first, second, third] = self.rows;
        Self::from_rows(
            Vec3::new(first.x, second.x, third.x),
            Vec3::new(first.y, second.y, third.y),
            Vec3::new(first.z, second.z, third.z),
        )
    }

    /// The determinant, within 0.5 ulp. Panics if the result overflows.
    #[track_caller]
    pub fn determinant(self) -> Fix128 {
        self.checked_determinant().expect("Mat3 determinant overflowed")
    }

    /// [`Self::determinant`], or `None` if the result overflows.
    pub fn checked_determinant(self) -> Option<Fix128> {
        let determinant = self.exact_determinant(self.exact_cofactors(0));
        determinant.magnitude(-192).round(determinant.is_negative())
    }

    /// The inverse, each entry within 0.5 ulp plus 2⁻¹²⁴ of itself, however small or large the determinant.
    ///
    /// Panics if the matrix is singular or the result overflows.
    #[track_caller]
    pub fn inverse(self) -> Self {
        self.checked_inverse().expect("Mat3 is singular or its inverse overflowed")
    }

    /// [`Self::inverse`], or `None` if the matrix is singular or the result overflows.
    pub fn checked_inverse(self) -> Option<Self> {
        let cofactors: [_; 3] = array::from_fn(|row| self.exact_cofactors(row));
        let determinant = self.exact_determinant(cofactors[0]);
        let divisor = determinant.magnitude(-192);
        let entry = |cofactor: I448| {
            cofactor.magnitude(-128).over(divisor)?.round(cofactor.is_negative() != determinant.is_negative())
        };
        let row = |index: usize| {
            Some(Vec3::new(entry(cofactors[0][index])?, entry(cofactors[1][index])?, entry(cofactors[2][index])?))
        };
        Self::try_from_fn(row)
    }

    /// `self + other`, or `None` on overflow.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::try_from_fn(|row| self.rows[row].checked_add(other.rows[row]))
    }

    /// `self - other`, or `None` on overflow.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        Self::try_from_fn(|row| self.rows[row].checked_sub(other.rows[row]))
    }

    /// `self * other`, each entry within 0.5 ulp, or `None` if the result overflows.
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        let columns = other.transpose();
        Self::try_from_fn(|row| columns.checked_mul_vec3(self.rows[row]))
    }

    /// `self * vector`, each component within 0.5 ulp, or `None` if the result overflows.
    pub fn checked_mul_vec3(self, vector: Vec3) -> Option<Vec3> {
        let [first, second, third] = self.rows;
        Some(Vec3::new(first.checked_dot(vector)?, second.checked_dot(vector)?, third.checked_dot(vector)?))
    }

    /// `self * factor`, each entry within 0.5 ulp, or `None` on overflow.
    pub fn checked_mul_scalar(self, factor: Fix128) -> Option<Self> {
        Self::try_from_fn(|row| self.rows[row].checked_mul(factor))
    }

    fn try_from_fn(row: impl Fn(usize) -> Option<Vec3>) -> Option<Self> {
        Some(Self::from_rows(row(0)?, row(1)?, row(2)?))
    }

    /// A row in units of 2⁻⁶⁴.
    fn exact_row(self, row: usize) -> [I448; 3] {
        self.rows[row % 3].to_array().map(I448::from_bits_of)
    }

    /// The cofactors of a row, in units of 2⁻¹²⁸: the cross product of the next two rows.
    fn exact_cofactors(self, row: usize) -> [I448; 3] {
        let (left, right) = (self.exact_row(row + 1), self.exact_row(row + 2));
        [(1, 2), (2, 0), (0, 1)].map(|(next, last)| left[next].times(right[last]).minus(left[last].times(right[next])))
    }

    /// The determinant in units of 2⁻¹⁹², given the cofactors of the first row.
    fn exact_determinant(self, cofactors: [I448; 3]) -> I448 {
        let terms = self.exact_row(0).into_iter().zip(cofactors).map(|(entry, cofactor)| entry.times(cofactor));
        terms.fold(I448::ZERO, I448::plus)
    }
}

checked_operator!(Mat3, Mat3, Add::add, AddAssign::add_assign, checked_add, "Mat3 addition overflowed");
checked_operator!(Mat3, Mat3, Sub::sub, SubAssign::sub_assign, checked_sub, "Mat3 subtraction overflowed");
checked_operator!(Mat3, Mat3, Mul::mul, MulAssign::mul_assign, checked_mul, "Mat3 multiplication overflowed");
checked_operator!(Mat3, Fix128, Mul::mul, MulAssign::mul_assign, checked_mul_scalar, "Mat3 scaling overflowed");

impl Mul<Vec3> for Mat3 {
    type Output = Vec3;

    #[track_caller]
    fn mul(self, vector: Vec3) -> Vec3 {
        self.checked_mul_vec3(vector).expect("Mat3 times Vec3 overflowed")
    }
}
