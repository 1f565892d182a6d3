//! The convex shapes that collide through their support points.

use super::{Hull, ellipsoid, frustum, round_cone};
use crate::math::narrow::{Fix64, Mat64, Vec64};

/// Radii are the bottom's, then the top's.
#[derive(Clone)]
pub enum Convex {
    /// The hull of two balls on Y. One may lie inside the other.
    RoundCone {
        half_height: Fix64,
        radii: [Fix64; 2],
    },
    /// The hull of two discs around Y. One may be a point.
    Frustum {
        half_height: Fix64,
        radii: [Fix64; 2],
    },
    Ellipsoid(Vec64),
    Hull(Hull),
}

impl Convex {
    /// A point that lies furthest along a unit direction.
    #[inline]
    pub fn support(&self, direction: Vec64) -> Vec64 {
        match *self {
            Self::RoundCone { half_height, radii } => round_cone::support(half_height, radii, direction),
            Self::Frustum { half_height, radii } => frustum::support(half_height, radii, direction),
            Self::Ellipsoid(radii) => ellipsoid::support(radii, direction),
            Self::Hull(ref hull) => hull.polytope().vertices[hull.polytope().support_index(direction)],
        }
    }

    /// The centre and the radius of a large ball inside it.
    pub fn inner_ball(&self) -> (Vec64, Fix64) {
        let on_axis = |(height, radius)| (Vec64::along(1, height), radius);
        match *self {
            Self::RoundCone { half_height, radii } => on_axis(round_cone::inner_ball(half_height, radii)),
            Self::Frustum { half_height, radii } => on_axis(frustum::inner_ball(half_height, radii)),
            Self::Ellipsoid(radii) => (Vec64::ZERO, radii[0].min(radii[1]).min(radii[2])),
            Self::Hull(ref hull) => hull.inner_ball(),
        }
    }

    /// How far its surface gets from its origin.
    pub fn reach(&self) -> Fix64 {
        match *self {
            Self::RoundCone { half_height, radii: [bottom, top] } => half_height + bottom.max(top),
            Self::Frustum { half_height, radii: [bottom, top] } => {
                (half_height.squared() + bottom.max(top).squared()).sqrt()
            }
            Self::Ellipsoid(radii) => radii[radii.largest_axis()],
            Self::Hull(ref hull) => hull.reach(),
        }
    }

    /// The middle of its bounds when it is turned, and half their size.
    pub fn center_and_extents(&self, rotation: &Mat64) -> [Vec64; 2] {
        let height = |direction: Vec64| self.support(direction).dot(direction);
        let high = Vec64(rotation.0.map(height));
        let low = if let Self::Ellipsoid(_) = self { -high } else { Vec64(rotation.0.map(|row| -height(-row))) };
        [high + low, high - low].map(|sum| sum.map(|component| component >> 1))
    }
}
