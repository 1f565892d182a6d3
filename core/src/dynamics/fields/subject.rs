//! A body as the fields see it.

use super::arithmetic::product;
use super::def::FieldMode;
use crate::dynamics::Catalog;
use crate::dynamics::body::{BodyDerived, BodyRecord};
use crate::dynamics::motion::Motion;
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::shape::Geometry;

/// The layers of a body without colliders.
pub const BARE_LAYERS: u64 = 1;

/// A dynamic body in one step.
///
/// Fields are read where it will be halfway through the tick. With forces held for a whole tick, reading them at its
/// start would feed energy into every orbit and every bob.
pub struct Subject<'a> {
    catalog: Catalog<'a>,
    pub body: &'a BodyRecord,
    derived: &'a BodyDerived,
    pub motion: &'a Motion,
    /// Its centre of mass, halfway.
    pub center: Vec3,
    /// Its rotation, halfway.
    pub rotation: Quat64,
    pub inverse_mass: Fix128,
    /// The tick's length, in s.
    pub tick: Fix128,
    pub gravity: Vec3,
}

/// A solid collider of a [`Subject`], halfway through the tick.
pub struct Piece<'a> {
    pub geometry: &'a Geometry,
    /// From the body's centre of mass to its origin.
    pub lever: Vec64,
    pub matrix: Mat64,
}

impl<'a> Subject<'a> {
    pub fn new(catalog: Catalog<'a>, motion: &'a Motion, tick: Fix128, gravity: Vec3) -> Self {
        let ((body, derived), half_tick) = (catalog.bodies.get(motion.body), tick * Fix128::HALF);
        let rotation = match motion.spin {
            Vec3::ZERO => motion.rotation,
            spin => (Quat64::from_rotation_vector(Vec64::narrow(spin * half_tick)) * motion.rotation).renormalized(),
        };
        let (center, inverse_mass) = (motion.center + motion.velocity * half_tick, Fix128::ONE / derived.inertia.mass);
        Self { catalog, body, derived, motion, center, rotation, inverse_mass, tick, gravity }
    }

    /// What turns a strength into an acceleration.
    pub fn response(&self, mode: FieldMode) -> Fix128 {
        match mode {
            FieldMode::Acceleration => Fix128::ONE,
            FieldMode::Force => self.inverse_mass,
        }
    }

    /// What a strength of 1 adds to its velocity in the tick.
    pub fn gain_per_strength(&self, mode: FieldMode) -> Fix128 {
        self.response(mode) * self.tick
    }

    /// Its solid colliders on the layers of a mask.
    pub fn pieces(&self, mask: u64) -> impl Iterator<Item = Piece<'a>> {
        let colliders = self.derived.colliders.iter().map(|&collider| self.catalog.colliders.get(collider));
        colliders.filter(move |(record, _)| !record.is_sensor() && record.layers & mask != 0).map(
            |(record, derived)| {
                let lever = self.rotation.rotate(Vec64::narrow(record.position) - self.derived.inertia.center);
                Piece { geometry: &derived.geometry, lever, matrix: (self.rotation * record.rotation).to_matrix() }
            },
        )
    }

    /// Each row is an axis that it can turn about, over its radius of gyration there.
    pub fn whitening(&self) -> Mat64 {
        let inertia = &self.derived.inertia;
        inertia.whitening(&inertia.world_axes(self.rotation), self.body.locks().angular())
    }

    /// The largest of its mass over its inertia about any axis, in 1/m².
    pub fn agility(&self) -> Fix128 {
        let inverse_radius = self.derived.inertia.inverse_radii.0.into_iter().fold(Fix64::ZERO, Fix64::max).widen();
        product([inverse_radius; 2])
    }
}
