//! What bodies, wheels and water look like: lists of shapes in their own frames.

use std::collections::HashMap;

use detent_core::limits::MIN_SIZE;
use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{BodyHandle, FieldRegion, Shape, VehicleDef, World};
use serde::Serialize;

use super::scale::Scale;
use super::shapes::Shapes;

/// A wheel has no width in the engine, so it is drawn with half a width of this share of its radius.
const WHEEL_HALF_WIDTH: Fix128 = Fix128::from_ratio(1, 3);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Finish {
    Solid,
    Trigger,
    Tyre,
    /// It is cut off above the plane through its frame's origin, across Y.
    Water,
}

#[derive(Clone, PartialEq)]
pub struct Part {
    shape: Shape,
    pose: Pose,
    finish: Finish,
}

impl Part {
    pub fn of_body(world: &World, body: BodyHandle) -> Vec<Self> {
        let defs = world.body_colliders(body).into_iter().flatten().flat_map(|collider| world.collider_def(collider));
        let finish = |is_sensor| if is_sensor { Finish::Trigger } else { Finish::Solid };
        defs.map(|def| Self {
            pose: Pose::new(def.position, def.rotation),
            finish: finish(def.sensor),
            shape: def.shape,
        })
        .collect()
    }

    pub fn of_wheel(vehicle: &VehicleDef, radius: Fix128) -> Self {
        let axle = vehicle.up.cross(vehicle.forward).checked_normalize().unwrap_or(Vec3::X);
        // Half a turn about the line between Y and the axle takes the one to the other.
        let [x, y, z] = (axle + Vec3::Y).checked_normalize().unwrap_or(Vec3::X).to_array();
        let shape = Shape::Cylinder { half_height: (radius * WHEEL_HALF_WIDTH).max(MIN_SIZE), radius };
        Self { shape, pose: Pose::new(Vec3::ZERO, Quat::new(x, y, z, Fix128::ZERO)), finish: Finish::Tyre }
    }

    /// A fluid, in a frame whose origin is on its surface.
    pub fn of_water(region: FieldRegion, surface_height: Fix128) -> Self {
        let (shape, height) = match region {
            FieldRegion::Sphere { radius } => (Shape::Sphere { radius }, -surface_height),
            FieldRegion::Box { half_extents } => (Shape::Box { half_extents }, -surface_height),
            FieldRegion::Cylinder { half_height, radius } => (Shape::Cylinder { half_height, radius }, -surface_height),
            _ => (Shape::Plane { normal: Vec3::Y }, Fix128::ZERO),
        };
        Self { shape, pose: Pose::from_position(Vec3::Y * height), finish: Finish::Water }
    }
}

#[derive(Serialize)]
struct PartEntry {
    shape: usize,
    position: [f64; 3],
    rotation: [f64; 4],
    finish: Finish,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    parts: Vec<PartEntry>,
    /// The bits after the point in the poses of whatever has this look.
    pub position_bits: u32,
    pub rotation_bits: u32,
}

/// Each distinct look of a run, of either side.
#[derive(Default)]
pub struct Looks {
    pub entries: Vec<Look>,
    pub shapes: Shapes,
    numbers: HashMap<Vec<(usize, Pose, Finish)>, usize>,
}

impl Looks {
    /// Its place in the list, which it joins if it is new.
    pub fn number(&mut self, parts: &[Part], scale: &Scale) -> usize {
        let key: Vec<_> = parts.iter().map(|part| (self.shapes.number(&part.shape), part.pose, part.finish)).collect();
        *self.numbers.entry(key).or_insert_with_key(|key| {
            self.entries.push(Look::new(key, &self.shapes, scale));
            self.entries.len() - 1
        })
    }
}

impl Look {
    fn new(parts: &[(usize, Pose, Finish)], shapes: &Shapes, scale: &Scale) -> Self {
        let reaches = parts.iter().map(|&(shape, pose, _)| shapes.reach(shape) + pose.position.length().to_f64());
        let reach = reaches.max_by(f64::total_cmp).unwrap_or(1.0);
        let position_bits = scale.fraction_bits(2.0 * reach);
        // Enough that the rounding of a rotation moves no corner much further than that of a position.
        let rotation_bits = (f64::from(position_bits) + (2.0 * reach).log2()).clamp(10.0, 44.0) as u32;
        let entry = |&(shape, pose, finish): &(usize, Pose, Finish)| PartEntry {
            shape,
            position: pose.position.to_array().map(Fix128::to_f64),
            rotation: pose.rotation.to_array().map(Fix128::to_f64),
            finish,
        };
        Self { parts: parts.iter().map(entry).collect(), position_bits, rotation_bits }
    }
}
