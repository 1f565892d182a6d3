//! What the engine accepts.

use super::*;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::limits;
use detent_net::limits as net;

/// What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it and
/// raises a warning. A limit on a vector holds for each component.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentLimits {
    /// The smallest radius or half extent, in m.
    pub min_size: DetentFix128,
    /// The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given
    /// centre of mass may be from its body's origin, in m.
    pub max_size: DetentFix128,
    /// How far a body may be from the world's origin, in m.
    pub max_position: DetentFix128,
    /// The largest velocity, in m/s.
    pub max_speed: DetentFix128,
    /// The largest angular velocity, in rad/s.
    pub max_angular_speed: DetentFix128,
    /// The smallest mass of a dynamic body, in kg.
    pub min_mass: DetentFix128,
    /// The largest mass of a dynamic body, in kg.
    pub max_mass: DetentFix128,
    /// The largest density, in kg/m^3.
    pub max_density: DetentFix128,
    /// The smallest radius of gyration, `sqrt(inertia / mass)`, in m.
    pub min_gyration_radius: DetentFix128,
    /// The largest radius of gyration, in m.
    pub max_gyration_radius: DetentFix128,
    /// The largest sum of forces on a body, in N.
    pub max_force: DetentFix128,
    /// The largest impulse, in N s.
    pub max_impulse: DetentFix128,
    /// The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s.
    pub max_torque: DetentFix128,
    /// How far from a body's centre of mass a force may act or a velocity be read, in m.
    pub max_lever: DetentFix128,
    /// The largest gravity, in m/s^2.
    pub max_gravity: DetentFix128,
    /// The largest gravity scale, either way.
    pub max_gravity_scale: DetentFix128,
    /// The largest damping, in 1/s.
    pub max_damping: DetentFix128,
    /// The largest coefficient of friction.
    pub max_friction: DetentFix128,
    /// The most ticks a second.
    pub max_tick_rate: u32,
    /// The most substeps a tick.
    pub max_substeps: u32,
    /// The most bodies in a world. Colliders and joints each have the same limit.
    pub max_objects: u32,
    /// The most triangles in a mesh, and the most vertices.
    pub max_mesh_size: u32,
    /// The most threads for one world.
    pub max_threads: u32,
    /// The largest snapshot that a late joiner downloads, in bytes.
    pub max_download_bytes: u32,
    /// The largest snapshot, in bytes.
    pub max_snapshot_bytes: u64,
    /// The largest replay, in bytes.
    pub max_replay_bytes: u64,
    /// The most bytes of the game's own on a world.
    pub max_world_data_bytes: u32,
    /// The most bytes of the game's own on a body.
    pub max_body_data_bytes: u32,
    /// The most ticks in a ring of checkpoints.
    pub max_ring_capacity: u32,
    /// The most players in a match.
    pub max_players: u32,
    /// The most machines in a match, spectators included. Their numbers are below this.
    pub max_peers: u32,
    /// The largest input of one player for one tick, in bytes.
    pub max_input_size: u32,
    /// The most ticks of input delay, of prediction, of a spectator's delay, and of a sync test.
    pub max_window: u32,
    /// The largest packet, in bytes.
    pub max_packet_size: u32,
}

impl Growable for DetentLimits {
    const FIRST_SIZE: usize = 360;
}

/// The limits of this build.
pub fn get_limits() -> DetentLimits {
    DetentLimits {
        min_size: limits::MIN_SIZE.into(),
        max_size: limits::MAX_SIZE.into(),
        max_position: limits::MAX_POSITION.into(),
        max_speed: limits::MAX_SPEED.into(),
        max_angular_speed: limits::MAX_ANGULAR_SPEED.into(),
        min_mass: limits::MIN_MASS.into(),
        max_mass: limits::MAX_MASS.into(),
        max_density: limits::MAX_DENSITY.into(),
        min_gyration_radius: limits::MIN_GYRATION_RADIUS.into(),
        max_gyration_radius: limits::MAX_GYRATION_RADIUS.into(),
        max_force: limits::MAX_FORCE.into(),
        max_impulse: limits::MAX_IMPULSE.into(),
        max_torque: limits::MAX_TORQUE.into(),
        max_lever: limits::MAX_LEVER.into(),
        max_gravity: limits::MAX_GRAVITY.into(),
        max_gravity_scale: limits::MAX_GRAVITY_SCALE.into(),
        max_damping: limits::MAX_DAMPING.into(),
        max_friction: limits::MAX_FRICTION.into(),
        max_tick_rate: limits::MAX_TICK_RATE,
        max_substeps: limits::MAX_SUBSTEPS,
        max_objects: limits::MAX_OBJECTS,
        max_mesh_size: limits::MAX_MESH_SIZE,
        max_threads: limits::MAX_THREADS,
        max_download_bytes: net::MAX_DOWNLOAD_BYTES,
        max_snapshot_bytes: limits::MAX_SNAPSHOT_BYTES,
        max_replay_bytes: net::MAX_REPLAY_BYTES,
        max_world_data_bytes: limits::MAX_WORLD_DATA_BYTES,
        max_body_data_bytes: limits::MAX_BODY_DATA_BYTES,
        max_ring_capacity: limits::MAX_RING_CAPACITY,
        max_players: net::MAX_PLAYERS,
        max_peers: net::MAX_PEERS,
        max_input_size: net::MAX_INPUT_SIZE,
        max_window: net::MAX_WINDOW,
        max_packet_size: net::MAX_PACKET_SIZE,
    }
}
