//! Where a force field acts, and which way.

use super::{Canvas, Frame};
use crate::dynamics::fields::def::{FieldRegion, FieldType};
use crate::math::{Fix128, Vec3};

impl Canvas<'_> {
    pub fn field(&mut self, frame: &Frame, field_type: FieldType, region: FieldRegion) {
        self.point(frame.origin);
        match region {
            FieldRegion::Everywhere => {}
            FieldRegion::Sphere { radius } => self.ellipsoid(frame, Vec3::splat(radius)),
            FieldRegion::Box { half_extents } => self.cuboid(frame, half_extents),
            FieldRegion::Cylinder { half_height, radius } => {
                self.frustum(frame, [-half_height, half_height], [radius; 2]);
            }
        }
        match field_type {
            FieldType::Directional { vector, .. }
            | FieldType::Wind { velocity: vector, .. }
            | FieldType::MagneticDipole { moment: vector, .. } => self.direction(frame.origin, frame.turn(vector)),
            FieldType::Point { radius, .. } | FieldType::Explosion { radius, .. } => {
                self.ellipsoid(frame, Vec3::splat(radius));
            }
            FieldType::Vortex { strength, radius, .. } => {
                let [x, y, z] = frame.axes;
                self.ring(frame, radius);
                self.direction(frame.origin, y);
                self.direction(frame.origin + x * radius, z * -strength.signum());
            }
            FieldType::Buoyancy { surface_height, .. } => self.fluid_surface(frame, surface_height, region),
            FieldType::Drag { .. } => {}
        }
    }

    /// Where a fluid's surface cuts its region.
    fn fluid_surface(&mut self, frame: &Frame, height: Fix128, region: FieldRegion) {
        let surface = frame.raised(height);
        match region {
            FieldRegion::Everywhere => self.plane(&surface),
            FieldRegion::Sphere { radius } if height.abs() < radius => {
                // The squares of a field's sizes would overflow.
                self.ring(&surface, (radius - height).sqrt() * (radius + height).sqrt());
            }
            FieldRegion::Box { half_extents } if height.abs() <= half_extents.y => {
                let [x, _, z] = frame.stretched(half_extents);
                self.path([x + z, x - z, -x - z, z - x, x + z].map(|corner| surface.origin + corner));
            }
            FieldRegion::Cylinder { half_height, radius } if height.abs() <= half_height => self.ring(&surface, radius),
            _ => {}
        }
    }
}
