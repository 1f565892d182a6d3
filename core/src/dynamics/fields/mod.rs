//! Force fields.

use super::Catalog;
use super::motion::Motion;
use super::placement::Placed;
use crate::math::Vec3;
use crate::support::{Blobs, Pool, Team};

/// What the crate exports of this module.
pub mod exports {}

pub type Fields = Pool<u64, ()>;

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
}
