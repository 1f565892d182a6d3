//! Rays.

use super::*;
use bytemuck::{Pod, Zeroable};
use detent_core::Ray;

/// A ray, or the path of a shape that is cast.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRay {
    /// Where it starts, in m.
    pub origin: DetentVec3,
    /// Where it goes, of any length but 0.
    pub direction: DetentVec3,
    /// How far it goes, in m.
    pub max_distance: DetentFix128,
}

impl From<Ray> for DetentRay {
    fn from(ray: Ray) -> Self {
        Self { origin: ray.origin.into(), direction: ray.direction.into(), max_distance: ray.max_distance.into() }
    }
}

impl DetentRay {
    pub(super) fn to_core(self) -> Ray {
        Ray::new(self.origin.to_core(), self.direction.to_core()).up_to(self.max_distance.to_core())
    }
}

/// A ray without end.
pub fn ray_from_direction(origin: &DetentVec3, direction: &DetentVec3) -> DetentRay {
    Ray::new(origin.to_core(), direction.to_core()).into()
}

/// The ray from one point to another. Between equal points it has no length, and points down the Y axis.
pub fn ray_between(from: &DetentVec3, to: &DetentVec3) -> DetentRay {
    Ray::between(from.to_core(), to.to_core()).into()
}
