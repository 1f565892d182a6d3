//! Finds what each wheel stands on.

use super::def::{WheelCast, WheelDef};
use super::setup::{Axes, Setup};
use crate::dynamics::filter::is_ignored;
use crate::dynamics::material::Material;
use crate::dynamics::one_way::STEEPEST;
use crate::dynamics::space::Space;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Pose, Quat, Vec3};
use crate::query::pair::Probe;
use crate::query::{Hit, Line, QueryFilter, Search};
use crate::shape::Shape;
use alloc::vec::Vec;

/// How far beyond its travel a wheel looks, in radii. A stiff spring must see the ground coming, or it would hop.
const FORESIGHT: Fix128 = Fix128::from_ratio(1, 4);
/// Lengths that differ by less than this many radii count as the same.
pub const SLACK: Fix128 = Fix128::from_ratio(1, 100);
/// A ball that touches closer than this cosine to its lowest point is not tested for an edge.
const LEVEL: Fix128 = Fix128::from_ratio(999, 1_000);
/// The face behind an edge is sought this many radii beyond it, and this many above and below it.
const BEYOND_EDGE: Fix128 = Fix128::from_ratio(1, 50);
const AROUND_EDGE: Fix128 = Fix128::from_ratio(1, 5);

/// Where a wheel meets the ground.
#[derive(Clone, Copy)]
pub struct Footing {
    pub hit: Hit,
    pub body: u32,
    /// The normal of the face that the wheel is rolling onto or off. It is the hit's, but for a ball on an edge.
    pub face_normal: Vec3,
    /// How far the wheel's centre is below its `position`, in m. It is negative beyond the bump stop.
    pub length: Fix128,
    /// Whether the wheel reaches it. If not, it may within the tick.
    pub touches: bool,
    /// A radius below the wheel's centre, in the world.
    pub tread: Vec3,
    /// With its surface's velocity in the world's axes.
    pub material: Material,
}

/// Casts the wheels of one vehicle.
pub struct Caster<'a> {
    space: Space<'a>,
    search: Search<'a>,
    setup: &'a Setup,
    chassis: u32,
    pub pose: Pose,
    /// In the world.
    pub axes: Axes,
}

impl<'a> Caster<'a> {
    pub fn new(space: Space<'a>, setup: &'a Setup, chassis: u32, pose: Pose) -> Self {
        let filter = QueryFilter::layers(setup.def.mask);
        let mut search = Search::new(space, &filter).expect("a filter that ignores no bodies is valid");
        search.owner = Some(chassis);
        Self { space, search, setup, chassis, pose, axes: setup.axes.map(|axis| pose.rotation.rotate(axis)) }
    }

    /// A ball that meets only a wall gives way to the ray, since the floor may be the same mesh.
    pub fn cast(&self, wheel: &WheelDef) -> Option<Footing> {
        let top = self.pose.transform_point(wheel.position);
        let line = Line {
            origin: top,
            direction: -self.axes.up,
            length: wheel.travel + wheel.radius * (Fix128::ONE + FORESIGHT),
        };
        let by_ray = || self.pick(self.search.first_ray_hit(&line)?, || self.search.ray_hits(&line));
        let hit = match self.setup.def.cast {
            WheelCast::Ray => by_ray(),
            WheelCast::Sphere => {
                // From a radius higher, it too measures a wheel that is beyond its bump stop.
                let line = Line { origin: line.at(-wheel.radius), ..line };
                let ball = Shape::Sphere { radius: wheel.radius };
                let ball = Probe::new(&ball, Pose::new(line.origin, Quat::IDENTITY)).ok()?;
                let first = self.search.first_shape_hit(&ball, &line)?;
                self.pick(first, || self.search.shape_hits(&ball, &line)).or_else(by_ray)
            }
        }?;
        let length = hit.distance - wheel.radius;
        let (touches, tread) = (length <= wheel.travel + wheel.radius * SLACK, line.at(length + wheel.radius));
        let (face_normal, material) = (self.face_normal(&hit, wheel.radius), self.material(&hit));
        Some(Footing { hit, body: indices(&hit).1, face_normal, length, touches, tread, material })
    }

    /// What is too thin to have a face counts as level.
    fn face_normal(&self, hit: &Hit, radius: Fix128) -> Vec3 {
        let (up, upness) = (self.axes.up, hit.normal.dot(self.axes.up));
        if self.setup.def.cast == WheelCast::Ray || upness > LEVEL {
            return hit.normal;
        }
        let (outward, reach) = ((up * upness - hit.normal).normalize(), radius * AROUND_EDGE);
        let origin = hit.point + outward * (radius * BEYOND_EDGE) + up * reach;
        let face = self.search.first_ray_hit(&Line { origin, direction: -up, length: reach * Fix128::TWO });
        face.filter(|face| self.carries(face)).map_or(up, |face| face.normal)
    }

    pub fn cast_all(&self) -> Vec<Option<Footing>> {
        self.setup.def.wheels.iter().map(|wheel| self.cast(wheel)).collect()
    }

    /// The first hit that can carry a wheel. Nearly always that is the first of all.
    fn pick<All: IntoIterator<Item = Hit>>(&self, first: Hit, all: impl FnOnce() -> All) -> Option<Hit> {
        if self.carries(&first) { Some(first) } else { all().into_iter().find(|hit| self.carries(hit)) }
    }

    fn carries(&self, hit: &Hit) -> bool {
        let (catalog, (collider, body)) = (self.space.catalog, indices(hit));
        let (record, derived) = catalog.bodies.get(body);
        let mut shared_joints = derived.joints.intersection(&catalog.bodies.derived(self.chassis).joints);
        let is_on_top =
            || self.space.locate(collider).rotation.rotate(Vec64::Y).dot(Vec64::narrow(hit.normal)) >= STEEPEST;
        hit.depth == Fix128::ZERO
            && hit.normal.dot(self.axes.up) >= self.setup.least_upness
            && (!record.is_dynamic() || derived.inertia.mass >= self.setup.def.min_ground_mass)
            && (!catalog.colliders.record(collider).is_one_way() || is_on_top())
            && !is_ignored(catalog.ignored_bodies, [self.chassis, body])
            && shared_joints.all(|&joint| catalog.joints.record(joint).lets_collide())
    }

    fn material(&self, hit: &Hit) -> Material {
        let (catalog, (collider, _)) = (self.space.catalog, indices(hit));
        let own = catalog.colliders.record(collider);
        let Some(mut material) = catalog.material(hit.material).or_else(|| catalog.material(own.material)) else {
            return Material::new(own.friction, own.restitution);
        };
        let rotation = self.space.locate(collider).rotation;
        material.surface_velocity = rotation.rotate(Vec64::narrow(material.surface_velocity)).widen();
        material
    }
}

/// Those of its collider and its body: the lower halves of their handles.
fn indices(hit: &Hit) -> (u32, u32) {
    (hit.collider.to_bits() as u32, hit.body.to_bits() as u32)
}

impl Footing {
    /// The ground's coefficient of friction under a tyre that holds.
    pub fn static_friction(&self) -> Fix128 {
        self.material.static_friction.unwrap_or_default().max(self.material.friction)
    }

    pub fn is_conveyor(&self) -> bool {
        self.material.surface_velocity != Vec3::ZERO
    }
}
