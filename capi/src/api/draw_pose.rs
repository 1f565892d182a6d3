//! Poses for drawing.

use super::*;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::World;
use detent_net::{DrawPose, Replay, Session};

/// Where to draw a body. It is in floats, since it must never go back into the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct DetentDrawPose {
    /// The body.
    pub body: DetentBody,
    /// Its `user_data`. After a rollback a handle may name another body, so bind views through this.
    pub user_data: u64,
    /// The x of its origin, in m.
    pub position_x: f64,
    /// The y of its origin, in m.
    pub position_y: f64,
    /// The z of its origin, in m.
    pub position_z: f64,
    /// The x of its rotation, a unit quaternion.
    pub rotation_x: f64,
    /// The y of its rotation, a unit quaternion.
    pub rotation_y: f64,
    /// The z of its rotation, a unit quaternion.
    pub rotation_z: f64,
    /// The w of its rotation, a unit quaternion.
    pub rotation_w: f64,
}

impl Growable for DetentDrawPose {
    const FIRST_SIZE: usize = 72;
}

impl From<DrawPose> for DetentDrawPose {
    fn from(pose: DrawPose) -> Self {
        let [position_x, position_y, position_z] = pose.position;
        let [rotation_x, rotation_y, rotation_z, rotation_w] = pose.rotation;
        let (body, user_data) = (pose.body.into(), pose.user_data);
        Self { body, user_data, position_x, position_y, position_z, rotation_x, rotation_y, rotation_z, rotation_w }
    }
}

/// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
/// spread over a few frames. Nothing of it reaches the world.
pub fn session_get_draw_poses(session: &Session, world: &World) -> Vec<DetentDrawPose> {
    session.draw_poses(world).map(Into::into).collect()
}

/// Where to draw every dynamic and kinematic body at the time that `detent_replay_update` has reached.
pub fn replay_get_draw_poses(replay: &Replay, world: &World) -> Vec<DetentDrawPose> {
    replay.draw_poses(world).map(Into::into).collect()
}
