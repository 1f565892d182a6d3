//! Where a ray enters one shape, and whether a point is in it.

mod convex;
mod mesh;
mod torus;

use super::Line;
use super::pair::{advance, plane_normal};
use crate::dynamics::motion::is_within;
use crate::dynamics::space::Located;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::shape::{Convex, Geometry, Hull};
use convex::{Side, Taper};
use core::ops::ControlFlow;

/// Further than any shape is from a [`LocalRay`]'s origin, in m.
const FAR: Fix64 = Fix64::from_int(1 << 20);
/// What rounding may put between a surface and a point that is meant to be on it, in m.
const TOUCHING: Fix64 = Fix64(2);

/// A ray in a shape's frame, which starts near that shape.
#[derive(Clone, Copy)]
struct LocalRay {
    origin: Vec64,
    direction: Vec64,
}

impl LocalRay {
    #[inline(always)]
    fn at(self, distance: Fix64) -> Vec64 {
        self.origin + self.direction * distance
    }
}

/// Where a [`LocalRay`] enters its shape.
#[derive(Clone, Copy)]
struct Crossing {
    distance: Fix64,
    normal: Vec64,
    part: u32,
}

impl Crossing {
    /// For a shape without parts.
    #[inline(always)]
    fn whole(distance: Fix64, normal: Vec64) -> Self {
        Self { distance, normal, part: 0 }
    }
}

/// Where a ray enters a shape, in the world.
#[derive(Clone, Copy)]
pub struct Entry {
    pub distance: Fix128,
    pub normal: Vec64,
    pub part: u32,
}

/// `length / speed`, or [`FAR`] if that is less. The length is not negative, and the speed is positive.
#[inline(always)]
fn quotient(length: Fix64, speed: Fix64) -> Fix64 {
    let exact = (((length.0 as u128) << 32) + speed.0 as u128 / 2) / speed.0 as u128;
    Fix64(exact.min(FAR.0 as u128) as i64)
}

#[inline(always)]
fn turned(rotation: Quat64, vector: Vec64) -> Vec64 {
    if rotation == Quat64::IDENTITY { vector } else { rotation.rotate(vector) }
}

/// Calls `found` with each place up to `limit` where a line enters a shape, roughly the nearest first. It answers with
/// a new limit, or ends the search.
#[inline]
pub fn each_entry(
    shape: &Located,
    line: &Line,
    mut limit: Fix128,
    back_faces: bool,
    mut found: impl FnMut(Entry) -> ControlFlow<(), Fix128>,
) {
    let offset = line.origin - shape.origin;
    if let Some(normal) = plane_normal(shape) {
        if let Some(distance) = enter_plane(offset, line.direction, normal).filter(|&distance| distance <= limit) {
            let _ = found(Entry { distance, normal, part: 0 });
        }
        return;
    }
    let Some((skipped, offset)) = advance(offset, line.direction, shape.geometry.reach()) else { return };
    let rotation = if let Geometry::Sphere(_) = shape.geometry { Quat64::IDENTITY } else { shape.rotation };
    let [origin, direction] = [offset, Vec64::narrow(line.direction)].map(|it| turned(rotation.inverse(), it));
    let ray = LocalRay { origin, direction };
    let left = |limit: Fix128| Fix64::narrow((limit - skipped).clamp(Fix128::ZERO, FAR.widen()));
    let length = left(limit);
    let mut report = |Crossing { distance, normal, part }| {
        let distance = skipped + distance.widen();
        if distance <= limit {
            limit = found(Entry { distance, normal: turned(rotation, normal), part })?;
        }
        ControlFlow::Continue(left(limit))
    };
    if let Geometry::Mesh(mesh) = shape.geometry {
        mesh::cross(ray, mesh.topology(), length, back_faces, report);
    } else if let Some(crossing) = cross_solid(shape.geometry, ray) {
        let _ = report(crossing);
    }
}

fn enter_plane(offset: Vec3, direction: Vec3, normal: Vec64) -> Option<Fix128> {
    let (height, closing) = (offset.dot(normal.widen()), -direction.dot(normal.widen()));
    (!height.is_negative() && closing > Fix128::ZERO).then(|| height.checked_div(closing))?
}

fn cross_solid(geometry: &Geometry, ray: LocalRay) -> Option<Crossing> {
    match *geometry {
        Geometry::Sphere(radius) => convex::sphere(ray, radius),
        Geometry::Capsule(capsule) => convex::capsule(ray, capsule),
        Geometry::Box(extents) => convex::cuboid(ray, extents),
        Geometry::Convex(Convex::RoundCone { half_height, radii }) => Taper::new(half_height, radii, true).cross(ray),
        Geometry::Convex(Convex::Frustum { half_height, radii }) => Taper::new(half_height, radii, false).cross(ray),
        Geometry::Convex(Convex::Ellipsoid(radii)) => convex::ellipsoid(ray, radii),
        Geometry::Convex(Convex::Hull(ref hull)) => convex::polytope(ray, sides(hull, ray.origin)),
        Geometry::Torus(torus) => torus::cross(ray, torus.major, torus.minor),
        Geometry::Mesh(_) | Geometry::Plane(_) => None,
    }
}

fn sides(hull: &Hull, point: Vec64) -> impl Iterator<Item = Side> {
    let faces = hull.polytope().faces.iter();
    faces.map(move |face| Side { normal: face.normal, height: face.normal.dot(point) - face.offset })
}

/// Whether a point is in a solid or on it, or is enclosed by a closed mesh.
pub fn contains(shape: &Located, point: Vec3) -> bool {
    let offset = point - shape.origin;
    if let Some(normal) = plane_normal(shape) {
        return offset.dot(normal.widen()) <= Fix128::ZERO;
    }
    if !is_within(offset, shape.geometry.reach().widen() + Fix128::ONE) {
        return false;
    }
    let point = turned(shape.rotation.inverse(), Vec64::narrow(offset));
    let is_behind = |side: Side| side.height <= TOUCHING;
    let in_taper = |half_height, radii, is_round| is_behind(Taper::new(half_height, radii, is_round).side(point));
    match *shape.geometry {
        Geometry::Sphere(radius) => point.length_squared() <= (radius + TOUCHING).squared(),
        Geometry::Capsule(capsule) => in_taper(capsule.half_height, [capsule.radius; 2], true),
        Geometry::Box(extents) => point.within(extents) == point,
        Geometry::Convex(Convex::RoundCone { half_height, radii }) => in_taper(half_height, radii, true),
        Geometry::Convex(Convex::Frustum { half_height, radii }) => in_taper(half_height, radii, false),
        Geometry::Convex(Convex::Ellipsoid(radii)) => convex::squeezed(point.widen(), radii).length() <= Fix128::ONE,
        Geometry::Convex(Convex::Hull(ref hull)) => sides(hull, point).all(is_behind),
        Geometry::Torus(torus) => (point - torus.nearest_on_ring(point)).length() <= torus.minor + TOUCHING,
        Geometry::Mesh(ref mesh) => mesh.topology().is_closed && mesh::encloses(mesh.topology(), point),
        Geometry::Plane(_) => false,
    }
}
