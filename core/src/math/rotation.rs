//! Converts between quaternions and other descriptions of a rotation.

use super::{Fix128, Mat3, Quat, Vec3};

/// Below this, the sum of two unit vectors is mostly their rounding error, and says nothing about the axis.
const OPPOSITE_THRESHOLD: Fix128 = Fix128::from_bits(4);

impl Quat {
    /// The rotation by `angle` radians about `axis`, by the right-hand rule, each component within 2 ulp.
    ///
    /// The axis may have any length. Panics if it is zero.
    #[track_caller]
    pub fn from_axis_angle(axis: Vec3, angle: Fix128) -> Self {
        Self::checked_from_axis_angle(axis, angle).expect("a rotation's axis cannot be zero")
    }

    /// [`Self::from_axis_angle`], or `None` if the axis is zero.
    pub fn checked_from_axis_angle(axis: Vec3, angle: Fix128) -> Option<Self> {
        Self::from_axis_half_angle(axis, angle * Fix128::HALF)
    }

    /// The rotation about `vector` by its length in radians, each component within 3 ulp.
    pub fn from_rotation_vector(vector: Vec3) -> Self {
        // Half of any vector has a length that fits.
        Self::from_axis_half_angle(vector, (vector * Fix128::HALF).length()).unwrap_or(Self::IDENTITY)
    }

    fn from_axis_half_angle(axis: Vec3, half_angle: Fix128) -> Option<Self> {
        let (sine, cosine) = half_angle.sin_cos();
        Some(Self::from_parts(axis.checked_normalize()? * sine, cosine))
    }

    /// The axis times the angle in radians, the short way round, each component within 8 ulp.
    ///
    /// The quaternion may have any length. Zero gives zero.
    pub fn to_rotation_vector(self) -> Vec3 {
        let Some(axis) = self.vector_part().checked_normalize() else { return Vec3::ZERO };
        let unit = self.normalize();
        let angle = unit.vector_part().length().atan2(unit.w.abs()) * Fix128::TWO;
        axis * if self.w.is_negative() { -angle } else { angle }
    }

    /// The least rotation that turns the direction of `from` into that of `to`, missing by at most 16 ulp.
    ///
    /// The vectors may have any length. Opposite ones give a half turn about a perpendicular. Panics if one is zero.
    #[track_caller]
    pub fn from_rotation_arc(from: Vec3, to: Vec3) -> Self {
        Self::checked_from_rotation_arc(from, to).expect("the zero Vec3 has no direction")
    }

    /// [`Self::from_rotation_arc`], or `None` if a vector is zero.
    pub fn checked_from_rotation_arc(from: Vec3, to: Vec3) -> Option<Self> {
        let (from, to) = (from.checked_normalize()?, to.checked_normalize()?);
        // The rhombus on two unit vectors has diagonals of twice the sine and cosine of half their angle. Unlike
        // from × to and 1 + from · to, these stay accurate when the vectors are nearly opposite.
        let bisector = from + to;
        let (twice_sine, twice_cosine) = (from.distance(to), bisector.length());
        let normal = if twice_cosine > OPPOSITE_THRESHOLD { from.cross(bisector.normalize()) } else { Vec3::ZERO };
        let axis = normal.checked_normalize().unwrap_or_else(|| perpendicular(from));
        Self::from_parts(axis * twice_sine, twice_cosine).checked_normalize()
    }

    /// The unit quaternion of a rotation matrix, with `w ≥ 0`, each component within 4 ulp.
    ///
    /// Any other matrix gives some rotation, or panics on overflow.
    #[track_caller]
    pub fn from_mat3(matrix: Mat3) -> Self {
        Self::checked_from_mat3(matrix).expect("Quat from a matrix overflowed")
    }

    /// [`Self::from_mat3`], or `None` on overflow, which needs an entry above 3e18.
    pub fn checked_from_mat3(matrix: Mat3) -> Option<Self> {
        // Shepperd's method: each row is a multiple of the quaternion, and the largest is the most precise.
        let products = component_products(matrix)?;
        let largest = (0..4).max_by_key(|&index| products[index][index])?;
        let unit = Self::from_array(products[largest]).checked_normalize()?;
        Some(if unit.w.is_negative() { -unit } else { unit })
    }

    /// Turns from this unit quaternion towards `other` at constant speed, the short way round.
    ///
    /// For a `fraction` in [0, 1], each component is within 8 ulp; at 1 the result is near `other` or `-other`.
    /// Other fractions extrapolate. Panics on overflow.
    #[track_caller]
    pub fn slerp(self, other: Self, fraction: Fix128) -> Self {
        self.checked_slerp(other, fraction).expect("Quat interpolation overflowed")
    }

    /// [`Self::slerp`], or `None` on overflow.
    pub fn checked_slerp(self, other: Self, fraction: Fix128) -> Option<Self> {
        let arc = self.checked_conjugate()?.checked_mul(other)?.to_rotation_vector();
        self.checked_mul(Self::from_rotation_vector(arc.checked_mul(fraction)?))
    }
}

/// A unit vector at right angles to a unit vector.
fn perpendicular(unit: Vec3) -> Vec3 {
    unit.cross(if unit.x.abs() < Fix128::HALF { Vec3::X } else { Vec3::Y }).normalize()
}

/// Four times each product of two components of a rotation matrix's quaternion, in the order x, y, z, w.
fn component_products(matrix: Mat3) -> Option<[[Fix128; 4]; 4]> {
    let [first, second, third] = matrix.rows;
    let below = Vec3::new(third.y, first.z, second.x);
    let above = Vec3::new(second.z, third.x, first.y);
    let [yz, xz, xy] = below.checked_add(above)?.to_array();
    let [xw, yw, zw] = below.checked_sub(above)?.to_array();
    let diagonal = Vec3::new(first.x, second.y, third.z);
    let square = |x, y, z| diagonal.checked_dot(Vec3::from_ints(x, y, z))?.checked_add(Fix128::ONE);
    Some([
        [square(1, -1, -1)?, xy, xz, xw],
        [xy, square(-1, 1, -1)?, yz, yw],
        [xz, yz, square(-1, -1, 1)?, zw],
        [xw, yw, zw, square(1, 1, 1)?],
    ])
}
