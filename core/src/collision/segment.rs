//! Nearest points of segments, and the edges and faces of a box.

use super::clip::Polygon;
use crate::math::narrow::{Fix64, Mat64, Product, Vec64};

/// A segment with a unit direction, so that nothing has to be divided by its length.
#[derive(Clone, Copy)]
pub struct Segment {
    pub center: Vec64,
    pub direction: Vec64,
    pub half_length: Fix64,
}

impl Segment {
    #[inline(always)]
    pub fn between(from: Vec64, to: Vec64, direction: Vec64) -> Self {
        let half = (to - from).map(|component| component >> 1);
        Self { center: from + half, direction, half_length: half.dot(direction).abs() }
    }

    /// The edge of a box along `axis` that reaches furthest in `direction`, in the box's frame.
    #[inline(always)]
    pub fn box_edge(extents: Vec64, axis: usize, direction: Vec64) -> Self {
        let mut center = Vec64::from_fn(|index| extents[index].negated_if(direction[index].is_negative()));
        center[axis] = Fix64::ZERO;
        Self { center, direction: Vec64::along(axis, Fix64::ONE), half_length: extents[axis] }
    }

    /// The point at a distance from the centre.
    #[inline(always)]
    pub fn at(&self, distance: Fix64) -> Vec64 {
        self.center + self.direction * distance
    }

    /// How far from the centre it comes nearest to a point.
    #[inline(always)]
    pub fn nearest_to(&self, point: Vec64) -> Fix64 {
        (point - self.center).dot(self.direction).within(self.half_length)
    }

    /// How far from its centre each segment comes nearest to the other.
    #[inline(always)]
    pub fn nearest_pair(&self, other: &Self) -> [Fix64; 2] {
        let offset = other.center - self.center;
        let cosine = self.direction.dot(other.direction);
        let (along_self, along_other) = (offset.dot(self.direction), offset.dot(other.direction));
        let sine_squared = (Product::from(Fix64::ONE) - cosine.squared()).round();
        let on_lines = match sine_squared > Fix64(1 << 8) {
            true => (along_self - cosine * along_other).times(sine_squared.reciprocal()).round_within(self.half_length),
            false => along_self.within(self.half_length),
        };
        let on_other = (cosine * on_lines - along_other).within(other.half_length);
        [(cosine * on_other + along_self).within(self.half_length), on_other]
    }
}

/// The corners of the face of a box that looks most against a normal. The rows of `axes` are the box's axes, and
/// `cosines` is the normal in the box's frame.
#[inline(always)]
pub fn incident_face(center: Vec64, axes: &Mat64, extents: Vec64, cosines: Vec64) -> Polygon {
    let axis = cosines.abs().largest_axis();
    let half = |axis: usize| axes.0[axis] * extents[axis];
    let middle = center - half(axis).negated_if(cosines[axis].is_negative());
    let (across, along) = (half((axis + 1) % 3), half((axis + 2) % 3));
    let mut corners = Polygon::new();
    for corner in [across + along, along - across, -across - along, across - along] {
        corners.push(middle + corner);
    }
    corners
}
