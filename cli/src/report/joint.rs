//! A joint in a report.

use detent_core::JointHandle;
use detent_core::math::{Quat, Vec3};

use super::indices::Indices;
use crate::json::Exact;

#[derive(serde::Serialize)]
pub struct JointReport {
    #[serde(rename = "type")]
    joint_type: &'static str,
    bodies: [Option<usize>; 2],
    enabled: bool,
    position: Exact,
    speed: Exact,
    travel: Exact<Vec3>,
    velocity: Exact<Vec3>,
    angles: Exact<Vec3>,
    angular_velocity: Exact<Vec3>,
    rotation: Exact<Quat>,
    force: Exact<Vec3>,
    torque: Exact<Vec3>,
    motor_force: Exact,
}

impl JointReport {
    /// `None` once the joint is removed.
    pub fn new(joint: JointHandle, indices: &Indices) -> Option<Self> {
        let world = &indices.scene.world;
        let (def, state) = (world.joint_def(joint).ok()?, world.joint_state(joint).ok()?);
        Some(Self {
            joint_type: def.joint_type.name(),
            bodies: def.bodies.map(|body| indices.body(body)),
            enabled: def.enabled,
            position: Exact(state.position),
            speed: Exact(state.speed),
            travel: Exact(state.travel),
            velocity: Exact(state.velocity),
            angles: Exact(state.angles),
            angular_velocity: Exact(state.angular_velocity),
            rotation: Exact(state.rotation),
            force: Exact(state.force),
            torque: Exact(state.torque),
            motor_force: Exact(state.motor_force),
        })
    }
}
