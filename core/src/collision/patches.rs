//! Gathers a pair's contact points by normal, and reduces each group to a manifold.

use super::{MAX_POINTS, Manifold, Point, Tolerance};
use crate::math::narrow::{Fix64, Product, Vec64};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// The most manifolds of one pair. Only a mesh makes more than one.
pub const MAX_PATCHES: usize = 8;
/// The cosine of 2°: normals this close share a manifold.
const SAME_NORMAL: Fix64 = Fix64::ratio(9_994, 10_000);

/// The contact points of one pair, in memory that is reused.
pub struct Patches {
    pub(super) tolerance: Tolerance,
    normals: ArrayVec<Vec64, MAX_PATCHES>,
    points: [Vec<Point>; MAX_PATCHES],
    /// Scratch for the faces of a mesh that are near the other shape.
    pub(super) faces: Vec<u32>,
}

impl Default for Patches {
    fn default() -> Self {
        let tolerance = Tolerance { margin: Fix64::ZERO };
        Self { tolerance, normals: ArrayVec::new(), points: Default::default(), faces: Vec::new() }
    }
}

impl Patches {
    pub(super) fn reset(&mut self, tolerance: Tolerance) {
        self.tolerance = tolerance;
        self.normals.clear();
    }

    /// Adds those points that are within the margin, and says whether there were any.
    #[inline(always)]
    pub(super) fn add(&mut self, normal: Vec64, points: impl IntoIterator<Item = Point>) -> bool {
        let margin = self.tolerance.margin;
        let mut patch = None;
        for point in points.into_iter().filter(|point| point.separation <= margin) {
            let patch = *patch.get_or_insert_with(|| self.patch_for(normal));
            self.points[patch].push(point);
        }
        patch.is_some()
    }

    /// The patch with this normal, a new one, or failing both the nearest.
    #[inline]
    fn patch_for(&mut self, normal: Vec64) -> usize {
        let nearest = self.normals.iter().map(|other| other.dot(normal)).zip(0..).max();
        match nearest {
            Some((cosine, patch)) if cosine >= SAME_NORMAL || self.normals.is_full() => patch,
            _ => {
                self.points[self.normals.len()].clear();
                self.normals.push(normal);
                self.normals.len() - 1
            }
        }
    }

    pub fn len(&self) -> usize {
        self.normals.len()
    }

    #[inline]
    pub fn manifold(&self, patch: usize) -> Manifold {
        let (normal, points, slop) = (self.normals[patch], &self.points[patch][..], self.tolerance.slop());
        let is_apart = |index: usize| {
            points[..index].iter().all(|other| (other.offset - points[index].offset).taxicab_length() > slop)
        };
        if points.len() <= MAX_POINTS && (1..points.len()).all(is_apart) {
            return Manifold::new(normal, points);
        }
        Manifold::new(normal, &reduce(normal, points, slop))
    }
}

/// The highest score, and the first point that has it.
fn best(points: &[Point], score: impl Fn(&Point) -> Product) -> (Product, Point) {
    let first = (score(&points[0]), points[0]);
    points[1..].iter().fold(first, |best, point| match score(point) {
        score if score > best.0 => (score, *point),
        _ => best,
    })
}

/// Keeps the deepest point, and up to three more that span the largest area.
fn reduce(normal: Vec64, points: &[Point], slop: Fix64) -> ArrayVec<Point, MAX_POINTS> {
    // A slight slant makes a corner the deepest point of a level patch, and the same corner at every step.
    const SLANT: Vec64 = Vec64([Fix64::ratio(1, 1_000), Fix64::ratio(1, 1_700), Fix64::ratio(1, 3_100)]);
    let mut kept = ArrayVec::new();
    let (_, first) = best(points, |point| point.offset.dot_exact(SLANT) - point.separation.into());
    kept.push(first);
    let (distance_squared, second) = best(points, |point| (point.offset - first.offset).length_squared());
    if distance_squared <= slop.squared() {
        return kept;
    }
    kept.push(second);
    let side = (second.offset - first.offset).cross(normal);
    let least_area = slop.times(side.taxicab_length() >> 1);
    let area = |point: &Point| (point.offset - first.offset).dot_exact(side);
    let (third_area, third) = best(points, |point| Product(area(point).0.abs()));
    if third_area <= least_area {
        return kept;
    }
    kept.push(third);
    let corners = if area(&third) < Product::ZERO { [first, second, third] } else { [first, third, second] };
    let outward = [0, 1, 2].map(|edge| (corners[(edge + 1) % 3].offset - corners[edge].offset).cross(normal));
    let (added_area, fourth) = best(points, |point| {
        let beyond = |edge: usize| (point.offset - corners[edge].offset).dot_exact(outward[edge]);
        beyond(0).max(beyond(1)).max(beyond(2))
    });
    if added_area > least_area {
        kept.push(fourth);
    }
    kept
}
