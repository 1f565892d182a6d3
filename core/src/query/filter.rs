//! Which colliders a query sees.

use crate::dynamics::body::BodyType;
use crate::dynamics::{BodyHandle, Catalog};
use crate::error::{Result, check_count};
use crate::limits::MAX_IGNORED_BODIES;

/// Which colliders a query sees. The default sees all but sensors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QueryFilter<'a> {
    /// A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part.
    pub mask: u64,
    /// Whether it sees static bodies. On by default.
    pub static_bodies: bool,
    /// Whether it sees kinematic bodies. On by default.
    pub kinematic_bodies: bool,
    /// Whether it sees dynamic bodies, asleep or awake. On by default.
    pub dynamic_bodies: bool,
    /// Whether it sees sensors. Off by default.
    pub sensors: bool,
    /// Whether rays and casts also hit triangles from behind. Off by default.
    pub back_faces: bool,
    /// Bodies that it does not see, such as the one that asks. A stale handle does no harm.
    pub ignored_bodies: &'a [BodyHandle],
}

impl Default for QueryFilter<'_> {
    fn default() -> Self {
        Self::ignoring(&[])
    }
}

impl<'a> QueryFilter<'a> {
    /// The default, without these bodies.
    pub const fn ignoring(ignored_bodies: &'a [BodyHandle]) -> Self {
        Self {
            mask: u64::MAX,
            static_bodies: true,
            kinematic_bodies: true,
            dynamic_bodies: true,
            sensors: false,
            back_faces: false,
            ignored_bodies,
        }
    }

    /// The default, with only these layers.
    pub const fn layers(mask: u64) -> Self {
        Self { mask, ..Self::ignoring(&[]) }
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        check_count("ignored_bodies", self.ignored_bodies.len(), MAX_IGNORED_BODIES)
    }

    #[inline]
    pub(crate) fn sees(&self, catalog: Catalog, collider: u32) -> bool {
        let record = catalog.colliders.record(collider);
        record.layers & self.mask != 0 && (self.sensors || !record.is_sensor()) && self.sees_body(catalog, record.body)
    }

    /// The default filter reads nothing of the body, which spares a cache miss.
    #[inline]
    fn sees_body(&self, catalog: Catalog, body: u32) -> bool {
        let sees_type = || match catalog.bodies.record(body).body_type() {
            BodyType::Static => self.static_bodies,
            BodyType::Kinematic => self.kinematic_bodies,
            BodyType::Dynamic => self.dynamic_bodies,
        };
        (self.static_bodies && self.kinematic_bodies && self.dynamic_bodies || sees_type())
            && (self.ignored_bodies.is_empty()
                || !self.ignored_bodies.contains(&BodyHandle(catalog.bodies.handle(body))))
    }
}
