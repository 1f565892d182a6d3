//! Force fields.

mod check;
pub mod def;
pub mod record;

use super::Catalog;
use super::motion::Motion;
use super::placement::Placed;
use crate::math::{Fix128, Vec3};
use crate::support::{Blobs, Pool, Team};
use def::FieldType;

/// What the crate exports of this module.
pub mod exports {
    pub use super::def::{Falloff, FieldDef, FieldMode, FieldRegion, FieldType};
}

pub type Fields = Pool<record::FieldRecord, ()>;

/// What the fields read.
pub struct FieldScene<'a> {
    pub catalog: Catalog<'a>,
    pub fields: &'a Fields,
    /// By the index of the field, the bodies that it is limited to.
    pub field_bodies: &'a Blobs,
    /// Of the bodies that are awake.
    pub motions: &'a [Motion],
    /// The colliders of those bodies, in no order.
    pub placed: &'a [Placed],
    pub gravity: Vec3,
    pub tick_rate: u32,
}

/// What the fields do to each body in one step.
#[derive(Default)]
pub struct FieldLoads {}

impl FieldLoads {
    pub fn update(&mut self, _scene: &FieldScene, _team: Team) {}

    /// Whether a field reaches a body that, at rest and touching nothing, would start to move.
    pub fn pushes(&self, _motion: usize) -> bool {
        false
    }
}

/// Removes the explosions that went off, and moves gusts on. It writes to no other field.
pub fn after_step(fields: &mut Fields, field_bodies: &mut Blobs) {
    for field in 0..fields.slot_count() {
        if !fields.is_live(field) || !fields.record(field).is_enabled() {
            continue;
        }
        match fields.record(field).field_type() {
            FieldType::Explosion { .. } => discard(fields, field_bodies, field),
            FieldType::Wind { gust, .. } if gust != Fix128::ZERO => {
                let age = &mut fields.record_mut(field).age;
                *age = age.wrapping_add(1);
            }
            _ => {}
        }
    }
}

pub fn discard(fields: &mut Fields, field_bodies: &mut Blobs, field: u32) {
    fields.remove(field);
    field_bodies.set(field, &[]);
}
