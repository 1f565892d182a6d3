//! Force fields: what is kept of each, and what they do to the bodies in a step.

pub mod active;
mod arithmetic;
mod check;
pub mod def;
mod dipole;
mod facets;
mod fluids;
mod load;
mod radial;
pub mod record;
mod silhouette;
mod slices;
pub mod subject;
mod submerged;
mod weigh;

pub use load::Load;
pub use weigh::{FieldLoads, FieldScene};

use crate::math::Fix128;
use crate::support::{Blobs, Pool};
use def::FieldType;

pub type Fields = Pool<record::FieldRecord, ()>;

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
