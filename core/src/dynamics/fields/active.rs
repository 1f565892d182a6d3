//! A field in the form that a step reads, and the places that it reaches.

use super::arithmetic::polar;
use super::def::{FieldRegion, FieldType};
use super::record::FieldRecord;
use crate::limits::MAX_POSITION;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Rng, Vec3};
use crate::spatial::Bounds;

/// Past every body, and within what [`Bounds`] can hold, in m.
const BEYOND: Fix128 = Fix128::from_int(MAX_POSITION.to_int() + (1 << 30));

pub struct Active {
    /// With its vectors in the world's axes, and its gusts in its velocity.
    pub field_type: FieldType,
    pub position: Vec3,
    /// Its own axes, as rows.
    axes: [Vec3; 3],
    region: FieldRegion,
    pub mask: u64,
    /// They hold all that it reaches.
    pub bounds: Bounds,
}

impl Active {
    pub fn new(record: &FieldRecord, tick_rate: u32) -> Self {
        let axes = record.rotation.to_matrix().transpose().0.map(Vec64::widen);
        let turned = |vector: Vec3| axes[0] * vector.x + axes[1] * vector.y + axes[2] * vector.z;
        let mut field_type = record.field_type();
        match &mut field_type {
            FieldType::Directional { vector, .. }
            | FieldType::Buoyancy { velocity: vector, .. }
            | FieldType::MagneticDipole { moment: vector, .. } => *vector = turned(*vector),
            FieldType::Wind { velocity, gust, gust_frequency, .. } => {
                let phase = Fix128::from(record.age) * *gust_frequency / Fix128::from(tick_rate);
                *velocity = turned(*velocity) * (Fix128::ONE + *gust * noise(phase));
            }
            _ => {}
        }
        let (position, region, mask) = (record.position, record.region(), record.mask);
        let mut active = Self { field_type, position, axes, region, mask, bounds: Bounds::EMPTY };
        active.bounds = active.find_bounds();
        active
    }

    /// Its Y axis.
    pub fn up(&self) -> Vec3 {
        self.axes[1]
    }

    /// Whether it acts on each collider, and not on a body's centre of mass.
    pub fn is_fluid(&self) -> bool {
        matches!(self.field_type, FieldType::Wind { .. } | FieldType::Buoyancy { .. })
    }

    /// Whether a point is in its region, and no further away than its type reaches.
    pub fn reaches(&self, point: Vec3) -> bool {
        let offset = point - self.position;
        let in_range = match self.field_type {
            FieldType::Point { radius, .. } | FieldType::Explosion { radius, .. } => is_no_longer(offset, radius),
            FieldType::Vortex { radius, .. } => is_no_longer(self.off_axis(offset), radius),
            _ => true,
        };
        let is_between = |axis: Vec3, extent: Fix128| axis.dot(offset).abs() <= extent;
        in_range
            && match self.region {
                FieldRegion::Everywhere => true,
                FieldRegion::Sphere { radius } => is_no_longer(offset, radius),
                FieldRegion::Box { half_extents } => {
                    self.axes.into_iter().zip(half_extents.to_array()).all(|(axis, extent)| is_between(axis, extent))
                }
                FieldRegion::Cylinder { half_height, radius } => {
                    is_between(self.up(), half_height) && is_no_longer(self.off_axis(offset), radius)
                }
            }
    }

    /// Whether a fluid may reach into a ball.
    pub fn is_near(&self, center: Vec3, radius: Fix64) -> bool {
        self.bounds.overlaps(&Bounds::around(center, Vec64([radius; 3])))
            && self.depth_of(center).is_none_or(|depth| depth > -radius.widen())
    }

    /// The part of an offset that is across its Y axis.
    pub fn off_axis(&self, offset: Vec3) -> Vec3 {
        offset - self.up() * self.up().dot(offset)
    }

    /// How far a point is below the surface of its fluid, if it has one.
    pub fn depth_of(&self, point: Vec3) -> Option<Fix128> {
        let FieldType::Buoyancy { surface_height, .. } = self.field_type else { return None };
        Some(surface_height - self.up().dot(point - self.position))
    }

    fn find_bounds(&self) -> Bounds {
        let unbounded = BEYOND + BEYOND;
        let turned =
            |size: Vec3| self.axes[0].abs() * size.x + self.axes[1].abs() * size.y + self.axes[2].abs() * size.z;
        let region = match self.region {
            FieldRegion::Everywhere => Vec3::splat(unbounded),
            FieldRegion::Sphere { radius } => Vec3::splat(radius),
            FieldRegion::Box { half_extents } => turned(half_extents),
            FieldRegion::Cylinder { half_height, radius } => turned(Vec3::new(radius, half_height, radius)),
        };
        let range = match self.field_type {
            FieldType::Point { radius, .. } | FieldType::Explosion { radius, .. } => Vec3::splat(radius),
            FieldType::Vortex { radius, .. } => turned(Vec3::new(radius, unbounded + unbounded, radius)),
            _ => region,
        };
        let corner = |point: Vec3| Bounds::around(point.within(BEYOND), Vec64::ZERO);
        let extents = region.min(range);
        corner(self.position - extents).union(&corner(self.position + extents))
    }
}

fn is_no_longer(vector: Vec3, length: Fix128) -> bool {
    match (vector.checked_length_squared(), length.checked_mul(length)) {
        (Some(square), Some(most)) => square <= most,
        _ => polar(vector).1 <= length,
    }
}

/// A smooth curve between -1 and 1, which passes through a new random value at each whole phase.
fn noise(phase: Fix128) -> Fix128 {
    let knot = |index: i64| Rng::new(index as u64).next_fix() * Fix128::TWO - Fix128::ONE;
    let (index, part) = (phase.to_int(), phase.fract());
    knot(index).lerp(knot(index + 1), part * part * (Fix128::from_int(3) - part - part))
}
