//! Transforms that may stretch, shear and mirror.

use detent_core::limits::MAX_POSITION;
use detent_core::math::{Fix128, Mat3, Quat, Vec3};

/// The largest entry of a matrix that physics can depend on.
pub const MAX_STRETCH: Fix128 = Fix128::from_int(1_000_000);
/// A direction that is shorter than this before it is normalised is only rounding.
const NEGLIGIBLE: Fix128 = Fix128::from_ratio(1, 1_000_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Affine {
    pub linear: Mat3,
    pub translation: Vec3,
}

impl Affine {
    pub const IDENTITY: Self = Self::of_matrix(Mat3::IDENTITY);

    pub const fn of_matrix(linear: Mat3) -> Self {
        Self { linear, translation: Vec3::ZERO }
    }

    /// None if it is out of range, as for every function here that makes one.
    pub fn of_parts(translation: Vec3, rotation: Quat, scale: Vec3) -> Option<Self> {
        let turn = Mat3::from_quat(rotation.checked_normalize()?);
        Self { linear: turn.checked_mul(Mat3::from_diagonal(scale))?, translation }.bounded()
    }

    /// From the 16 numbers of a matrix, column after column.
    pub fn of_columns(numbers: [Fix128; 16]) -> Option<Self> {
        let [x, y, z, translation] = [0, 4, 8, 12].map(|at| Vec3::new(numbers[at], numbers[at + 1], numbers[at + 2]));
        Self { linear: from_columns([x, y, z]), translation }.bounded()
    }

    /// It applies `inner` first.
    pub fn after(self, inner: Self) -> Option<Self> {
        Self { linear: self.linear.checked_mul(inner.linear)?, translation: self.point(inner.translation)? }.bounded()
    }

    pub fn inverse(self) -> Option<Self> {
        let linear = self.linear.checked_inverse()?;
        Self { linear, translation: linear.checked_mul_vec3(-self.translation)? }.bounded()
    }

    pub fn point(self, point: Vec3) -> Option<Vec3> {
        self.linear.checked_mul_vec3(point)?.checked_add(self.translation)
    }

    /// The same transform, seen from a frame that has no scale.
    pub fn relative_to(self, frame: Self) -> Self {
        let back = frame.linear.transpose();
        Self { linear: back * self.linear, translation: back * (self.translation - frame.translation) }
    }

    pub fn mirrors(self) -> bool {
        // Directions only, since the determinant of a tiny scale rounds to zero.
        let [x, y, z] = columns(self.linear).map(|column| column.checked_normalize().unwrap_or_default());
        x.cross(y).dot(z) < Fix128::ZERO
    }

    fn bounded(self) -> Option<Self> {
        let fits = |vector: Vec3, most: Fix128| vector.to_array().iter().all(|it| (-most..=most).contains(it));
        (self.linear.rows.iter().all(|&row| fits(row, MAX_STRETCH)) && fits(self.translation, MAX_POSITION))
            .then_some(self)
    }
}

pub fn columns(matrix: Mat3) -> [Vec3; 3] {
    matrix.transpose().rows
}

pub fn from_columns([x, y, z]: [Vec3; 3]) -> Mat3 {
    Mat3::from_rows(x, y, z).transpose()
}

/// The rotation that keeps a matrix's Y, which is the axis of round shapes, and then its Z as far as it can. So a
/// mirror is left in X, in which every implicit shape is symmetric.
pub fn rotation_of(matrix: Mat3) -> Mat3 {
    let [x, y, z] = columns(matrix).map(|column| column.checked_normalize().unwrap_or_default());
    let first_sound =
        |candidates: &[Vec3]| candidates.iter().find(|it| it.length() > NEGLIGIBLE).map(|it| it.normalize());
    // The later candidates are for matrices that flatten one axis, or more.
    let up = first_sound(&[y, z.cross(x), z.cross(Vec3::X), Vec3::Z.cross(x), z.cross(Vec3::Y), Vec3::Y.cross(x)]);
    let up = up.unwrap_or(Vec3::Y);
    let forward = first_sound(&[z - up * up.dot(z), x.cross(up), Vec3::X.cross(up)]).unwrap_or(Vec3::Z);
    from_columns([up.cross(forward), up, forward])
}
