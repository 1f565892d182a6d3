//! Which colliders a query sees.

use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::QueryFilter;

/// Which colliders a query sees. The default sees all but sensors.
///
/// Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty, and
/// a stale handle does no harm. In C, start from `detent_query_filter_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentQueryFilter {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Whether it sees static bodies. On by default.
    pub static_bodies: DetentBool,
    /// Whether it sees kinematic bodies. On by default.
    pub kinematic_bodies: DetentBool,
    /// Whether it sees dynamic bodies, asleep or awake. On by default.
    pub dynamic_bodies: DetentBool,
    /// Whether it sees sensors. Off by default.
    pub sensors: DetentBool,
    /// A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part.
    pub mask: u64,
    /// Whether rays and casts also hit triangles from behind. Off by default.
    pub back_faces: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl Growable for DetentQueryFilter {
    const FIRST_SIZE: usize = 24;
}

impl Definition for DetentQueryFilter {}

impl Default for DetentQueryFilter {
    fn default() -> Self {
        let filter = QueryFilter::default();
        Self {
            size: size_of::<Self>() as u32,
            static_bodies: filter.static_bodies.into(),
            kinematic_bodies: filter.kinematic_bodies.into(),
            dynamic_bodies: filter.dynamic_bodies.into(),
            sensors: filter.sensors.into(),
            mask: filter.mask,
            back_faces: filter.back_faces.into(),
            padding: [0; 7],
        }
    }
}

impl DetentQueryFilter {
    pub(super) fn to_core(self, ignored_bodies: &[DetentBody]) -> Result<QueryFilter<'_>> {
        let mut filter = QueryFilter::ignoring(must_cast_slice(ignored_bodies));
        filter.mask = self.mask;
        filter.static_bodies = self.static_bodies.to_bool("static_bodies")?;
        filter.kinematic_bodies = self.kinematic_bodies.to_bool("kinematic_bodies")?;
        filter.dynamic_bodies = self.dynamic_bodies.to_bool("dynamic_bodies")?;
        filter.sensors = self.sensors.to_bool("sensors")?;
        filter.back_faces = self.back_faces.to_bool("back_faces")?;
        Ok(filter)
    }
}

/// A filter that sees all but sensors.
pub fn query_filter_default() -> DetentQueryFilter {
    DetentQueryFilter::default()
}
