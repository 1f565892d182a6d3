//! Rays against triangles, after Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection" (2013).
//!
//! Corners are projected along the ray. Each is rounded the same way for all its triangles, and all that follows is
//! exact, so no ray slips between two of them.

use super::{Crossing, FAR, LocalRay};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::shape::{Face, Topology};
use crate::spatial::{Bounds, Sweep};
use core::array::from_fn;
use core::ops::ControlFlow;

/// A ray with its axes in an order that makes it run mostly along the last, and that keeps triangles' winding.
struct View {
    axes: [usize; 3],
    origin: Vec64,
    direction: Vec64,
}

/// A triangle as a ray sees it.
struct Projection {
    /// Across the ray, and then along the last axis.
    corners: [Vec64; 3],
    /// For each corner, twice the area between the ray and the opposite edge. They are positive on the front.
    weights: [i128; 3],
}

impl View {
    #[inline]
    fn new(ray: LocalRay) -> Self {
        let last = ray.direction.abs().largest_axis();
        let (next, other) = ((last + 1) % 3, (last + 2) % 3);
        let axes = if ray.direction[last].is_negative() { [next, other, last] } else { [other, next, last] };
        let [origin, direction] = [ray.origin, ray.direction].map(|vector| Vec64::from_fn(|axis| vector[axes[axis]]));
        Self { axes, origin, direction }
    }

    #[inline(always)]
    fn corner(&self, vertex: &Vec64) -> Vec64 {
        let [x, y, z] = (Vec64([vertex[self.axes[0]], vertex[self.axes[1]], vertex[self.axes[2]]]) - self.origin).0;
        let [along_x, along_y, along_z] = self.direction.0;
        Vec64([(x.times(along_z) - z.times(along_x)).round(), (y.times(along_z) - z.times(along_y)).round(), z])
    }

    #[inline(always)]
    fn project(&self, topology: &Topology, face: &Face) -> Projection {
        let vertex = |corner: usize| &topology.vertices[face.corners[corner] as usize];
        let [a, b, c] = [self.corner(vertex(0)), self.corner(vertex(1)), self.corner(vertex(2))];
        let area = |from: Vec64, to: Vec64| (from[0].times(to[1]) - from[1].times(to[0])).0;
        Projection { corners: [a, b, c], weights: [area(b, c), area(c, a), area(a, b)] }
    }

    /// How far along the ray a triangle is that it passes through, unless that is behind its origin.
    #[inline]
    fn distance(&self, Projection { corners, weights }: &Projection) -> Option<Fix64> {
        let weights = weights.map(i128::unsigned_abs);
        let top = (weights[0] | weights[1] | weights[2]).checked_ilog2()?;
        let weights = Vec64(weights.map(|weight| Fix64((weight >> top.saturating_sub(59)) as i64)));
        let depth = weights.dot_exact(Vec64::from_fn(|corner| corners[corner][2]));
        let depth = if self.direction[2].is_negative() { -depth } else { depth };
        // Weights of under 60 bits are made up to that in the divisor, to keep its precision.
        let spare = 59u32.saturating_sub(top);
        let divisor = Fix64(weights.taxicab_length().0 << spare) * self.direction[2].abs();
        let dividend = (depth >= Product::ZERO).then_some((depth.0 as u128) << spare)?;
        Some(Fix64(((dividend + divisor.0 as u128 / 2) / divisor.0 as u128) as i64))
    }
}

/// Calls `found` with the triangles that a ray passes through, edges included, roughly the nearest first. It answers
/// with how far the search should still go, or ends it.
#[inline]
pub(super) fn cross(
    ray: LocalRay,
    topology: &Topology,
    length: Fix64,
    back_faces: bool,
    mut found: impl FnMut(Crossing) -> ControlFlow<(), Fix64>,
) {
    let view = View::new(ray);
    let mut sweep = Sweep::local(Bounds::around_local(ray.origin, Vec64::ZERO), ray.direction, length);
    topology.tree.cast(&mut sweep, |face, sweep| {
        let face = &topology.faces[face as usize];
        let projection = view.project(topology, face);
        let [a, b, c] = projection.weights;
        let is_front = a | b | c >= 0;
        if (is_front || back_faces && -a | -b | -c >= 0)
            && let Some(distance) = view.distance(&projection)
        {
            match found(Crossing { distance, normal: face.normal().negated_if(!is_front), part: face.source }) {
                ControlFlow::Continue(length) => sweep.shorten(length.widen()),
                ControlFlow::Break(()) => sweep.stop(),
            }
        }
    });
}

/// Whether a closed mesh holds a point: a ray from there leaves it more often than it enters.
pub(super) fn encloses(topology: &Topology, point: Vec64) -> bool {
    let ray = LocalRay { origin: point, direction: Vec64::Y };
    let (view, mut winding) = (View::new(ray), 0i64);
    let mut sweep = Sweep::local(Bounds::around_local(point, Vec64::ZERO), ray.direction, FAR);
    topology.tree.cast(&mut sweep, |face, _| {
        let projection = view.project(topology, &topology.faces[face as usize]);
        // A ray through an edge counts as just beside it, on the same side for both of its triangles.
        let [a, b, c]: [i128; 3] = from_fn(|corner| {
            let edge = projection.corners[(corner + 2) % 3] - projection.corners[(corner + 1) % 3];
            let signs = [projection.weights[corner], -i128::from(edge[1].0), edge[0].0.into()].map(i128::signum);
            signs.into_iter().find(|&sign| sign != 0).unwrap_or(0)
        });
        if a == b && b == c && view.distance(&projection).is_some() {
            winding -= a as i64;
        }
    });
    winding > 0
}
