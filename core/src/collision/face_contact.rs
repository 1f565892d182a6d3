//! The points where one convex feature lies over the face of another, or along its line.

use super::clip::clip_segment;
use super::feature::{Feature, Features, edges};
use super::reduce::is_level;
use super::seam::Axis;
use super::{ALIGNED, MAX_POINTS, Patches, Point, Tolerance};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::Separation;

/// The cosine of 72°. A face that is steeper than this against another touches it with its outline alone.
const FACING: Fix64 = Fix64::ratio(3, 10);

impl Features {
    /// The side whose face lies across a normal from the first shape to the second, if either does.
    fn facing_side(&self, normal: Vec64) -> Option<usize> {
        // The second must win by a little, so that a resting pair keeps its choice.
        const BIAS: Fix64 = Fix64(1 << 12);
        let cosines = [self.first.normal.dot(normal), -self.second.normal.dot(normal)];
        let side = usize::from(cosines[1] > cosines[0] + BIAS);
        (cosines[side] >= ALIGNED).then_some(side)
    }

    /// Finds the points where the other feature is over one side's face. Gives the normal, and their least separation.
    pub fn clip_to_face(&mut self, side: usize, tolerance: Tolerance) -> Axis {
        let (face, other) = if side == 0 { (&self.first, &self.second) } else { (&self.second, &self.first) };
        let point = |(point, separation): (Vec64, Fix64)| Point {
            offset: if side == 0 { point } else { point - face.normal * separation },
            separation,
        };
        self.points.clear();
        overlap(face, other, tolerance, |corner, height| self.points.push(point((corner, height))));
        if self.points.len() < MAX_POINTS || !is_level(&self.points, tolerance.slop()) {
            let ends = face.clip(other.line, tolerance.overhang()).into_iter().flatten();
            self.points.extend(ends.map(|end| point((end, face.height_of(end)))));
        }
        let gap = self.points.iter().map(|point| point.separation).min().unwrap_or(Fix64::MAX);
        Axis { normal: face.normal.negated_if(side == 1), gap }
    }

    /// Adds a manifold for two features that were set along the normal of their shapes' separation.
    ///
    /// A face's own normal is exact, so it is used wherever that face holds the contact. `turn` then sets the other
    /// feature along it. If `aim` differs from the normal, the shapes skim a seam, and only that face pushes: the
    /// nearest point is beside the lowest, where it would trip a wheel.
    pub fn add_manifold(
        &mut self,
        found: &Separation,
        aim: Vec64,
        turn: impl FnOnce(usize, &mut Feature, Vec64),
        patches: &mut Patches,
    ) {
        let tolerance = patches.tolerance;
        self.points.clear();
        if let Some(side) = self.facing_side(found.normal) {
            match side {
                0 => turn(1, &mut self.second, -self.first.normal),
                _ => turn(0, &mut self.first, -self.second.normal),
            }
            let Axis { normal, gap } = self.clip_to_face(side, tolerance);
            if gap <= found.distance + (tolerance.slop() >> 4) || aim != found.normal {
                patches.add(normal, self.points.iter().copied());
                return;
            }
        }
        if aim != found.normal {
            return;
        }
        let nearest = Point { offset: found.points[1], separation: found.distance };
        let others = self.points.iter().copied().chain(self.along_lines(found).into_iter().flatten());
        patches.add(aim, core::iter::once(nearest).chain(others));
    }

    /// The ends of the stretch over which the two lines run side by side, if they do.
    fn along_lines(&self, found: &Separation) -> Option<[Point; 2]> {
        let [own, other] = [self.first.line, self.second.line];
        let (direction, length) = (own[1] - own[0]).direction_and_length()?;
        (other[1] - other[0]).direction_and_length().filter(|found| found.0.dot(direction).abs() >= ALIGNED)?;
        let along = |point: Vec64| (point - own[0]).dot(direction);
        let ends = clip_segment(other, other.map(|end| -along(end)))?;
        let ends = clip_segment(ends, ends.map(|end| along(end) - length))?;
        let roundness = self.first.roundness + self.second.roundness;
        Some(ends.map(|offset| {
            let way = offset - own[0] - direction * along(offset);
            let height = way.dot(found.normal);
            // Lines that cross at a slight angle drift apart, and round surfaces fall away beside them.
            let aside = ((way - found.normal * height).length_squared() + roundness.squared()).sqrt() - roundness;
            Point { offset, separation: (height + aside).max(found.distance) }
        }))
    }
}

/// Visits each corner of the region in which one face lies over another and within the margin, with its height.
///
/// Those are the ends of its edges, cut to the face, and the face's corners that lie under it.
fn overlap(face: &Feature, other: &Feature, tolerance: Tolerance, mut visit: impl FnMut(Vec64, Fix64)) {
    let (margin, overhang) = (tolerance.margin, tolerance.overhang());
    let height = |point: Vec64| face.height_of(point);
    let is_low = |ends: &[Vec64; 2]| ends.iter().any(|&end| height(end) <= margin);
    for edge in edges(&other.corners).filter(is_low) {
        if let Some([from, to]) = face.clip(edge, overhang) {
            visit(from, height(from));
            if to != edge[1] {
                visit(to, height(to));
            }
        }
    }
    let cosine = -face.normal.dot(other.normal);
    if cosine >= FACING {
        let secant = cosine.reciprocal();
        for corner in face.corners.iter().copied().chain(face.rim_toward(other)) {
            let height = other.height_of(corner) * secant;
            let point = corner + face.normal * height;
            if height <= margin && other.covers(point, overhang) {
                visit(point, height);
            }
        }
    }
}
