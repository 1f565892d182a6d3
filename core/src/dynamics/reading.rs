//! A contact in the world's frame and in SI units, for events, hooks and users.

use super::Catalog;
use super::constraints::inertial;
use super::event::{EventRecord, EventType};
use super::integrate::Frame;
use super::placement::{Layout, Placed};
use crate::collision::{MAX_POINTS, Manifold};
use crate::limits::MAX_LEVER;
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::math::{Fix128, Vec3};

/// A manifold in the world.
pub struct Site {
    pub points: [Vec3; MAX_POINTS],
    /// The mean of the points that are nearest to touching.
    pub center: Vec3,
    pub normal: Vec64,
    /// The smallest of the points'.
    pub separation: Fix64,
}

impl Site {
    /// `axes` turn the first collider's frame into the world's, and `origin` is the second collider's.
    pub fn new(manifold: &Manifold, separations: &[Fix64; MAX_POINTS], axes: &Mat64, origin: Vec3) -> Self {
        /// A point this much further apart than the nearest does not count toward the centre, in m.
        const LIFTED: Fix64 = Fix64::ratio(2, 1_000);
        let separations = &separations[..manifold.count()];
        let separation = separations.iter().copied().min().unwrap_or_default();
        let (mut points, mut sum, mut count) = ([Vec3::ZERO; MAX_POINTS], Vec64::ZERO, 0);
        for (index, &own) in separations.iter().enumerate() {
            let offset = axes * manifold.offset(index);
            points[index] = origin + offset.widen();
            if own <= separation + LIFTED {
                (sum, count) = (sum + offset, count + 1);
            }
        }
        let center = origin + (sum * Fix64::ratio(1, count.max(1))).widen();
        Self { points, center, normal: axes * manifold.normal(), separation }
    }
}

impl Catalog<'_> {
    /// What the solver's impulses between two colliders are divided by, in kg.
    pub fn reduced_mass(self, colliders: [u32; 2]) -> Fix128 {
        self.reduced_mass_of_bodies(colliders.map(|index| self.colliders.record(index).body))
    }

    pub fn reduced_mass_of_bodies(self, bodies: [u32; 2]) -> Fix128 {
        let [first, second] = bodies.map(|body| self.bodies.derived(body).inertia.mass);
        match first.min(second) {
            Fix128::ZERO => first.max(second),
            lighter => lighter * (first.max(second) / (first + second)),
        }
    }
}

/// The colliders and the bodies as a step found them.
#[derive(Clone, Copy)]
pub struct Witness<'a> {
    pub catalog: Catalog<'a>,
    pub layout: Layout<'a>,
    pub frames: &'a [Frame],
}

impl Witness<'_> {
    /// The velocity of the second collider against the first, at a point.
    pub fn relative_velocity(&self, placed: [&Placed; 2], point: Vec3) -> Vec64 {
        let [first, second] = placed.map(|placed| {
            let body = inertial(self.frames, placed.motion);
            // Colliders that have been moved apart may be any distance from where they touched.
            let lever = Vec64::narrow_within(point - placed.origin, Fix64::narrow(MAX_LEVER) >> 5) + placed.lever;
            (body.velocity + body.spin.cross(lever)).within(Vec64([Fix64::from_int(1 << 24); 3]))
        });
        second - first
    }

    /// `load` is the impulse over the reduced mass.
    pub fn event(
        &self,
        event_type: EventType,
        colliders: [u32; 2],
        (manifold, separations): (&Manifold, &[Fix64; MAX_POINTS]),
        load: Fix64,
    ) -> EventRecord {
        let (placed, parts) = (colliders.map(|collider| self.layout.get(collider)), manifold.parts());
        let site = Site::new(manifold, separations, &placed[0].matrix, placed[1].origin);
        let velocity = self.relative_velocity(placed, site.center);
        let slip = velocity - self.catalog.surface(placed, parts).velocity;
        let mut event = EventRecord::new(event_type, self.catalog.parties(colliders));
        event.parts = parts;
        event.materials = [0, 1].map(|side| self.catalog.material_number(colliders[side], parts[side]));
        (event.point, event.normal) = (site.center, site.normal.pack_direction());
        event.impulse = load.widen() * self.catalog.reduced_mass(colliders);
        event.closing_speed = -velocity.dot(site.normal);
        event.sliding_speed = (slip - site.normal * slip.dot(site.normal)).length();
        event
    }
}
