//! The mass of what triangles bound or cover.

use super::measures::area_vector;
use super::solid::{Solid, scale_by};
use crate::limits::MESH_SHELL_THICKNESS;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Mat3, Vec3};

/// Sums over triangles, in coordinates that run from -1 to 1 across their bounds, so that any size is as precise.
struct Moments {
    center: Vec64,
    scale: Vec3,
    inverse_scale: Vec3,
    weight: Fix128,
    first: Vec3,
    second: Mat3,
}

impl Moments {
    fn new([center, extents]: [Vec64; 2]) -> Self {
        let scale = extents.map(|extent| extent.max(Fix64::ratio(1, 1_000))).widen();
        let inverse_scale = Vec3::from_array(scale.to_array().map(|extent| Fix128::ONE / extent));
        Self { center, scale, inverse_scale, weight: Fix128::ZERO, first: Vec3::ZERO, second: Mat3::ZERO }
    }

    fn place(&self, triangle: [Vec64; 3]) -> [Vec3; 3] {
        triangle.map(|corner| scale_by((corner - self.center).widen(), self.inverse_scale))
    }

    fn add(&mut self, [a, b, c]: [Vec3; 3], weight: Fix128) {
        let sum = a + b + c;
        self.weight += weight;
        self.first += sum * weight;
        self.second = [a, b, c, sum].into_iter().fold(self.second, |all, point| all + outer(point * weight, point));
    }

    /// The solid, if each term was a simplex with this many corners. Over a simplex with `n`, the mean of `r rᵀ` is its
    /// sum over the corners and over their sum, divided by `n (n + 1)`.
    fn solid(&self, corners: i64, volume: Fix128) -> Option<Solid> {
        let inside = |mean: Vec3| mean.max(-Vec3::ONE).min(Vec3::ONE);
        let mean = |sum: Vec3, count| sum.checked_div(self.weight * Fix128::from_int(count)).map(inside);
        let center = mean(self.first, corners)?;
        let [x, y, z] = self.second.rows.map(|row| mean(row, corners * (corners + 1)));
        let stretch = Mat3::from_diagonal(self.scale);
        let covariance = stretch * (Mat3::from_rows(x?, y?, z?) - outer(center, center)) * stretch;
        Some(Solid::from_covariance(volume, self.center.widen() + scale_by(center, self.scale), covariance))
    }
}

fn outer(a: Vec3, b: Vec3) -> Mat3 {
    Mat3::from_rows(b * a.x, b * a.y, b * a.z)
}

/// The solid inside a closed surface that is wound either way, unless it holds no volume.
pub fn enclosed(triangles: impl Iterator<Item = [Vec64; 3]>, bounds: [Vec64; 2]) -> Option<Solid> {
    let mut moments = Moments::new(bounds);
    for triangle in triangles {
        let [a, b, c] = moments.place(triangle);
        moments.add([a, b, c], a.dot(b.cross(c)));
    }
    let Vec3 { x, y, z } = moments.scale;
    moments.solid(4, (moments.weight.abs() / Fix128::from_int(6) * x * y).saturating_mul(z))
}

/// Triangles as a thin sheet.
pub fn shell(triangles: impl Iterator<Item = [Vec64; 3]>, bounds: [Vec64; 2]) -> Option<Solid> {
    let (mut moments, mut area) = (Moments::new(bounds), Fix128::ZERO);
    let per_area = Fix128::ONE / moments.scale.length_squared();
    for triangle in triangles {
        let own = area_vector(triangle).length() * Fix128::HALF;
        area += own;
        moments.add(moments.place(triangle), own * per_area);
    }
    moments.solid(3, area * MESH_SHELL_THICKNESS)
}
