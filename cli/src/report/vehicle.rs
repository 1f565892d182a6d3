//! A vehicle in a report.

use detent_core::math::{Quat, Vec3};
use detent_core::{VehicleHandle, WheelState};

use super::indices::Indices;
use crate::json::Exact;

#[derive(serde::Serialize)]
pub struct VehicleReport {
    chassis: Option<usize>,
    speed: Exact,
    engine_speed: Exact,
    gear: i32,
    shifting: bool,
    steering: Exact,
    wheels_on_ground: u32,
    wheels: Vec<WheelReport>,
}

#[derive(serde::Serialize)]
struct WheelReport {
    position: Exact<Vec3>,
    rotation: Exact<Quat>,
    compression: Exact,
    steer_angle: Exact,
    roll_angle: Exact,
    spin: Exact,
    ground: Option<GroundReport>,
    load: Exact,
    slip_ratio: Exact,
    slip_angle: Exact,
    skidding: bool,
}

#[derive(serde::Serialize)]
struct GroundReport {
    body: Option<usize>,
    collider: Option<usize>,
    material: u32,
    point: Exact<Vec3>,
    normal: Exact<Vec3>,
}

impl VehicleReport {
    /// `None` once the vehicle is removed.
    pub fn new(vehicle: VehicleHandle, indices: &Indices) -> Option<Self> {
        let world = &indices.scene.world;
        let state = world.vehicle_state(vehicle).ok()?;
        Some(Self {
            chassis: indices.body(world.vehicle_def(vehicle).ok()?.chassis),
            speed: Exact(state.speed),
            engine_speed: Exact(state.engine_speed),
            gear: state.gear,
            shifting: state.shifting,
            steering: Exact(state.steering),
            wheels_on_ground: state.wheels_on_ground,
            wheels: world.wheel_states(vehicle).ok()?.iter().map(|wheel| WheelReport::new(wheel, indices)).collect(),
        })
    }
}

impl WheelReport {
    fn new(state: &WheelState, indices: &Indices) -> Self {
        Self {
            position: Exact(state.pose.position),
            rotation: Exact(state.pose.rotation),
            compression: Exact(state.compression),
            steer_angle: Exact(state.steer_angle),
            roll_angle: Exact(state.roll_angle),
            spin: Exact(state.spin),
            ground: state.on_ground.then(|| GroundReport {
                body: indices.body(state.body),
                collider: indices.collider(state.body, state.collider),
                material: state.material,
                point: Exact(state.point),
                normal: Exact(state.normal),
            }),
            load: Exact(state.load),
            slip_ratio: Exact(state.slip_ratio),
            slip_angle: Exact(state.slip_angle),
            skidding: state.skidding,
        }
    }
}
