//! Two shapes anywhere in the world. They are brought near each other in wide numbers, and measured in narrow ones.

use super::Line;
use super::crossing::contains;
use super::hit::ClosestPoints;
use crate::dynamics::motion::is_within;
use crate::dynamics::space::Located;
use crate::error::{Result, check_rotation, check_vector, invalid, within_field};
use crate::limits::MAX_POSITION;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Pose, Vec3};
use crate::proximity::{self, Pose64};
use crate::shape::{Geometry, Shape};
use crate::spatial::Bounds;

/// Shapes that are further apart than this, in m, are measured as if they were not, and the rest is added.
const NARROW_RANGE: Fix128 = Fix128::from_int(1 << 24);
/// From this near, in m, the rounding of a direction costs under 0.1 µm.
const NEAR: Fix64 = Fix64::from_int(128);

/// A shape that is in no world, at a valid pose.
pub struct Probe {
    geometry: Geometry,
    origin: Vec3,
    rotation: Quat64,
}

impl Probe {
    pub fn new(shape: &Shape, pose: Pose) -> Result<Self> {
        shape.validate().map_err(|error| within_field("shape", error))?;
        if let Shape::Plane { .. } = shape {
            return Err(invalid("shape", "must not be a plane, which has no end"));
        }
        check_vector("position", pose.position, MAX_POSITION)?;
        let rotation = check_rotation("rotation", pose.rotation)?;
        Ok(Self { geometry: shape.geometry(), origin: pose.position, rotation })
    }

    pub fn point(origin: Vec3) -> Self {
        Self { geometry: Geometry::Sphere(Fix64::ZERO), origin, rotation: Quat64::IDENTITY }
    }

    pub fn located(&self) -> Located<'_> {
        Located { geometry: &self.geometry, origin: self.origin, rotation: self.rotation, lever: Vec64::ZERO }
    }

    /// Grown by more than the error of any distance, so that a tree never hides a result.
    pub fn bounds(&self) -> Bounds {
        self.located().bounds().fattened(self.geometry.reach() >> 14, Vec64::ZERO)
    }
}

/// In the world, if the shape is a plane.
#[inline(always)]
pub fn plane_normal(shape: &Located) -> Option<Vec64> {
    if let Geometry::Plane(normal) = *shape.geometry { Some(shape.rotation.rotate(normal)) } else { None }
}

/// Moves a point along a line until it is near a ball around the origin, and tells how far that was and where it is
/// then. Nothing means that it misses the ball.
#[inline(always)]
pub fn advance(offset: Vec3, direction: Vec3, radius: Fix64) -> Option<(Fix128, Vec64)> {
    let near = (radius + NEAR).widen();
    if is_within(offset, near) {
        return Some((Fix128::ZERO, Vec64::narrow(offset)));
    }
    let skipped = (-offset.dot(direction) - radius.widen() - Fix128::ONE).floor().max(Fix128::ZERO);
    let offset = offset + direction * skipped;
    is_within(offset, near + near).then(|| (skipped, Vec64::narrow(offset)))
}

/// The pose of `second` in the frame of `first`, if it were `offset` away.
fn relative(first: &Located, second: &Located, offset: Vec64) -> Pose64 {
    let frame = Pose64 { position: Vec64::ZERO, rotation: first.rotation };
    Pose64 { position: offset, rotation: second.rotation }.seen_from(&frame)
}

/// Where two shapes are nearest, unless they are more than `within` apart. At most one is a plane.
pub fn closest(first: &Located, second: &Located, within: Fix128) -> Option<ClosestPoints> {
    if plane_normal(second).is_some() {
        let ClosestPoints { distance, normal, points: [a, b], parts } = closest(second, first, within)?;
        return Some(ClosestPoints { distance, normal: -normal, points: [b, a], parts: [parts[1], parts[0]] });
    }
    let mut offset = second.origin - first.origin;
    if let Some(normal) = plane_normal(first).map(Vec64::widen) {
        offset = normal * offset.dot(normal);
    }
    let is_near = is_within(offset, NARROW_RANGE);
    let kept = if is_near { offset } else { offset.normalize() * NARROW_RANGE };
    let pose = relative(first, second, Vec64::narrow(kept));
    let range = within.min(NARROW_RANGE * Fix128::TWO);
    let (found, parts) = proximity::closest(first.geometry, second.geometry, &pose, Fix64::narrow(range))?;
    let place = |side: usize, offset: Vec3| second.origin - offset + first.rotation.rotate(found.points[side]).widen();
    let points = [place(0, offset), place(1, kept)];
    let (distance, normal) = match (is_near, found.distance.is_negative()) {
        (true, _) => (found.distance.widen(), first.rotation.rotate(found.normal).widen()),
        (false, false) => (points[0].distance(points[1]), (points[1] - points[0]).normalize()),
        (false, true) => (-points[0].distance(points[1]), (points[0] - points[1]).normalize()),
    };
    (distance <= within).then_some(ClosestPoints { distance, normal, points, parts })
}

/// The first part of a collider that a shape overlaps or touches. A closed mesh also overlaps all that it encloses.
pub fn overlap(collider: &Located, shape: &Located) -> Option<u32> {
    if plane_normal(collider).is_some() {
        return closest(collider, shape, Fix128::ZERO).map(|_| 0);
    }
    let reach = (collider.geometry.reach() + shape.geometry.reach() + Fix64::ONE).widen();
    let offset = Some(shape.origin - collider.origin).filter(|&offset| is_within(offset, reach))?;
    let pose = relative(collider, shape, Vec64::narrow(offset));
    let touched = proximity::overlaps(collider.geometry, shape.geometry, &pose).map(|[part, _]| part);
    touched.or_else(|| (encloses(collider, shape) || encloses(shape, collider)).then_some(0))
}

/// For shapes that do not touch, whether the first is a mesh with the second inside it.
fn encloses(mesh: &Located, shape: &Located) -> bool {
    let own_point = || match shape.geometry {
        Geometry::Torus(torus) => torus.nearest_on_ring(Vec64::ZERO),
        Geometry::Mesh(mesh) => mesh.topology().vertices[mesh.topology().faces[0].corners[0] as usize],
        geometry => geometry.inner_center(),
    };
    matches!(mesh.geometry, Geometry::Mesh(_))
        && contains(mesh, shape.origin + shape.rotation.rotate(own_point()).widen())
}

/// As [`overlap`], for a box of any size along the world's axes.
pub fn overlap_box(collider: &Located, min: Vec3, max: Vec3) -> Option<u32> {
    if let Some(normal) = plane_normal(collider) {
        let lowest = core::array::from_fn(|axis| if normal[axis].is_negative() { max } else { min }.to_array()[axis]);
        return contains(collider, Vec3::from_array(lowest)).then_some(0);
    }
    // Only the part around the collider matters, and that fits narrow numbers.
    let reach = Vec3::splat(collider.geometry.reach().widen() * Fix128::from_ratio(9, 8));
    let (min, max) = (min.max(collider.origin - reach), max.min(collider.origin + reach));
    let half = Some((max - min) * Fix128::HALF).filter(|_| min.min(max) == min)?;
    let clipped = Probe { geometry: Geometry::Box(Vec64::narrow(half)), ..Probe::point(min + half) };
    overlap(collider, &clipped.located())
}

/// Where a shape that starts at a line's origin first touches a collider. A negative distance is an overlap's depth.
pub fn cast(collider: &Located, shape: &Located, line: &Line) -> Option<ClosestPoints> {
    if plane_normal(collider).is_some() {
        return cast_at_plane(collider, shape, line);
    }
    let reach = collider.geometry.reach() + shape.geometry.reach();
    let (skipped, offset) = advance(shape.origin - collider.origin, line.direction, reach)?;
    let direction = Vec64::narrow(line.direction);
    let until_past = (reach + Fix64::ONE - offset.dot(direction)).widen();
    let length = Some(until_past.min(line.length - skipped)).filter(|length| !length.is_negative())?;
    let travel = collider.rotation.inverse().rotate(Vec64::narrow(line.direction * length));
    let pose = relative(collider, shape, offset);
    let (hit, parts) = cast_past_seams(collider.geometry, shape.geometry, &pose, travel)?;
    Some(ClosestPoints {
        distance: (skipped + (hit.distance - hit.depth).widen()).min(line.length),
        normal: collider.rotation.rotate(hit.normal).widen(),
        points: [collider.origin + collider.rotation.rotate(hit.point).widen(); 2],
        parts,
    })
}

/// A shape that rests on a mesh and slides along it would be stopped by rounding at the edge of a triangle that it is
/// level with. So such a hit counts only if the shape also meets it when it is lifted by more than rounding.
fn cast_past_seams(
    first: &Geometry,
    second: &Geometry,
    pose: &Pose64,
    travel: Vec64,
) -> Option<(proximity::Hit, [u32; 2])> {
    let (hit, parts) = proximity::cast_shape(first, second, pose, travel)?;
    let Geometry::Mesh(mesh) = first else { return Some((hit, parts)) };
    let faces = &mesh.topology().faces;
    let normal = faces[faces.partition_point(|face| face.source < parts[0])].normal();
    let rounding = travel.taxicab_length() >> 27;
    if hit.depth > Fix64::ZERO || normal.dot(travel).abs() > rounding {
        return Some((hit, parts));
    }
    let lift = Fix64(1 << 8) + (second.reach() >> 17) + rounding + rounding;
    let lifted =
        proximity::cast_shape(first, second, &Pose64 { position: pose.position + normal * lift, ..*pose }, travel)?;
    Some(if lifted.1 == parts || lifted.0.depth > Fix64::ZERO { (hit, parts) } else { lifted })
}

fn cast_at_plane(plane: &Located, shape: &Located, line: &Line) -> Option<ClosestPoints> {
    /// The sine of the angle within which a cast runs along the plane, given the rounding of its normal.
    const PARALLEL: Fix64 = Fix64(16);
    let start = closest(plane, shape, line.length)?;
    let rounding = Fix64(16) + (shape.geometry.reach() >> 28);
    if start.distance < -rounding.widen() {
        return Some(start);
    }
    let closing =
        Some(-line.direction.dot(plane_normal(plane)?.widen())).filter(|&closing| closing > PARALLEL.widen())?;
    let distance = start.distance.max(Fix128::ZERO).checked_div(closing).filter(|&distance| distance <= line.length)?;
    Some(ClosestPoints { distance, points: [start.points[1] + line.direction * distance; 2], ..start })
}
