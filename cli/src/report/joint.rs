//! A joint in a report.

use detent_core::JointHandle;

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
    travel: [Exact; 3],
    velocity: [Exact; 3],
    angles: [Exact; 3],
    angular_velocity: [Exact; 3],
    rotation: [Exact; 4],
    force: [Exact; 3],
    torque: [Exact; 3],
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
            travel: state.travel.to_array().map(Exact),
            velocity: state.velocity.to_array().map(Exact),
            angles: state.angles.to_array().map(Exact),
            angular_velocity: state.angular_velocity.to_array().map(Exact),
            rotation: state.rotation.to_array().map(Exact),
            force: state.force.to_array().map(Exact),
            torque: state.torque.to_array().map(Exact),
            motor_force: Exact(state.motor_force),
        })
    }
}
