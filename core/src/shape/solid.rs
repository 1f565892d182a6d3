//! How a solid's mass is spread, and the integrals that several shapes share.

use crate::math::{Fix128, Mat3, Vec3};
use crate::support::heap_size;

/// How a solid's mass is spread.
#[derive(Clone, Copy)]
pub struct Solid {
    /// In m³.
    pub volume: Fix128,
    /// The centre of mass, in the shape's frame.
    pub center: Vec3,
    /// The inertia about the centre of mass over the mass, in m².
    pub gyration: Mat3,
}

heap_size!(Solid {});

/// The product of each pair of components.
pub fn scale_by(vector: Vec3, scale: Vec3) -> Vec3 {
    Vec3::new(vector.x * scale.x, vector.y * scale.y, vector.z * scale.z)
}

impl Solid {
    /// A solid with its centre of mass at the origin and its principal axes along the frame's.
    pub fn centered(volume: Fix128, gyration: Vec3) -> Self {
        Self { volume, center: Vec3::ZERO, gyration: Mat3::from_diagonal(gyration) }
    }

    /// From the mean of `r rᵀ` over the solid, with `r` measured from its centre of mass.
    pub fn from_covariance(volume: Fix128, center: Vec3, covariance: Mat3) -> Self {
        let [x, y, z] = covariance.rows;
        Self { volume, center, gyration: Mat3::from_diagonal(Vec3::splat(x.x + y.y + z.z)) - covariance }
    }

    /// Whether matter could be spread so: its covariance has no negative eigenvalue, but for rounding.
    pub fn is_possible(&self) -> bool {
        let [x, y, z] = self.gyration.rows;
        let spread = (x.x + y.y + z.z) * Fix128::HALF;
        if spread <= Fix128::ZERO {
            return false;
        }
        let diagonal = Mat3::from_diagonal(Vec3::splat(Fix128::ONE + Fix128::from_ratio(1, 100_000_000)));
        let [Some(x), Some(y), Some(z)] = self.gyration.rows.map(|row| row.checked_div(spread)) else { return false };
        let covariance = diagonal - Mat3::from_rows(x, y, z);
        let [x, y, _] = covariance.rows;
        // Sylvester's criterion.
        let minors = [Some(x.x), x.checked_cross(y).map(|cross| cross.z), covariance.checked_determinant()];
        minors.into_iter().all(|minor| minor >= Some(Fix128::ZERO))
    }
}

/// The integrals of a solid of revolution about Y. They are kept in units of its size, since the fifth power of a
/// length would leave the range at 10 km and lose its precision at 1 mm.
pub struct Revolution {
    height: Fix128,
    radius: Fix128,
    /// The integrals over `y` of `r²`, `r² y`, `r² y²` and `r⁴`.
    sums: [Fix128; 4],
}

impl Revolution {
    /// For a solid that reaches about `height` along the axis and `radius` from it.
    pub fn new(height: Fix128, radius: Fix128) -> Self {
        Self { height, radius, sums: [Fix128::ZERO; 4] }
    }

    /// Adds the slices between two heights. Gauss's rule with three points is exact where the square of the radius is
    /// a quadratic, as it is for balls and cones.
    pub fn add(&mut self, [low, high]: [Fix128; 2], radius_squared: impl Fn(Fix128) -> Fix128) {
        let (middle, half) = ((low + high) * Fix128::HALF, (high - low) * Fix128::HALF);
        let step = half * Fix128::from_ratio(3, 5).sqrt();
        for (y, ninths) in [(middle - step, 5), (middle, 8), (middle + step, 5)] {
            let (square, y) = (radius_squared(y) / self.radius / self.radius, y / self.height);
            let slice = square * half / self.height * Fix128::from_ratio(ninths, 9);
            for (sum, factor) in self.sums.iter_mut().zip([Fix128::ONE, y, y * y, square]) {
                *sum += slice * factor;
            }
        }
    }

    /// Adds the slices between two heights of the cone that has these radii there.
    pub fn add_cone(&mut self, [low, high]: [Fix128; 2], [bottom, top]: [Fix128; 2]) {
        if low < high {
            self.add([low, high], |y| bottom.lerp(top, (y - low) / (high - low)).powi(2));
        }
    }

    pub fn solid(&self) -> Solid {
        let [_, mean, mean_square, radius_squared] = self.sums.map(|sum| sum / self.sums[0]);
        let across = radius_squared * self.radius * self.radius * Fix128::from_ratio(1, 4);
        let along = (mean_square - mean * mean) * self.height * self.height;
        let volume = Fix128::PI * self.sums[0] * self.height * self.radius * self.radius;
        let covariance = Mat3::from_diagonal(Vec3::new(across, along, across));
        Solid::from_covariance(volume, Vec3::Y * (mean * self.height), covariance)
    }
}
