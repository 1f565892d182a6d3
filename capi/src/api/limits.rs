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
    /// The most bodies in a world. Colliders, joints and force fields each have the same limit.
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
    /// The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift.
    pub max_window: u32,
    /// The largest packet, in bytes.
    pub max_packet_size: u32,
    /// The largest coefficient of rolling resistance.
    pub max_rolling_resistance: DetentFix128,
    /// The longest wait for sleep, in s.
    pub max_sleep_time: DetentFix128,
    /// How thick a mesh that encloses nothing is taken to be for its mass, in m.
    pub mesh_shell_thickness: DetentFix128,
    /// The largest radius or half extent of a force field or of its region, in m.
    pub max_field_size: DetentFix128,
    /// The largest force, acceleration or impulse of a force field, in its own unit.
    pub max_field_strength: DetentFix128,
    /// The largest coefficient of drag of any kind, in its own unit.
    pub max_drag: DetentFix128,
    /// The most gusts a second.
    pub max_gust_frequency: DetentFix128,
    /// The largest magnetic moment, in A m^2.
    pub max_magnetic_moment: DetentFix128,
    /// The largest mass susceptibility, either way, in m^3/kg.
    pub max_susceptibility: DetentFix128,
    /// The most bodies in a force field's list.
    pub max_field_bodies: u32,
    /// The most points from which a hull is built.
    pub max_hull_points: u32,
    /// The most of those points that a hull keeps.
    pub max_hull_vertices: u32,
    /// The most cells in a height field.
    pub max_height_field_cells: u32,
    /// The most materials in a world. Overrides for pairs of them have the same limit.
    pub max_materials: u32,
    /// The most ignored pairs that one body, or one collider, is in.
    pub max_ignored_pairs: u32,
    /// How far ahead a time of impact is looked for, in s.
    pub max_impact_time: DetentFix128,
    /// The most that a shape turns while a time of impact is looked for, in rad.
    pub max_impact_turn: DetentFix128,
    /// The most bodies that one query ignores.
    pub max_ignored_bodies: u32,
    /// The most rays in a batch, or in a lidar's scan.
    pub max_rays: u32,
    /// The most ticks between two samples of an inertial sensor.
    pub max_imu_ticks: u32,
    /// The most data in an event of the game's own, in bytes.
    pub max_event_data_size: u32,
    /// However far one call has a replay play, only this many ticks at the end give effects.
    pub max_replay_effect_ticks: u32,
    /// Unused.
    pub padding: [u8; 4],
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
        max_rolling_resistance: limits::MAX_ROLLING_RESISTANCE.into(),
        max_sleep_time: limits::MAX_SLEEP_TIME.into(),
        mesh_shell_thickness: limits::MESH_SHELL_THICKNESS.into(),
        max_field_size: limits::MAX_FIELD_SIZE.into(),
        max_field_strength: limits::MAX_FIELD_STRENGTH.into(),
        max_drag: limits::MAX_DRAG.into(),
        max_gust_frequency: limits::MAX_GUST_FREQUENCY.into(),
        max_magnetic_moment: limits::MAX_MAGNETIC_MOMENT.into(),
        max_susceptibility: limits::MAX_SUSCEPTIBILITY.into(),
        max_field_bodies: limits::MAX_FIELD_BODIES,
        max_hull_points: limits::MAX_HULL_POINTS,
        max_hull_vertices: limits::MAX_HULL_VERTICES,
        max_height_field_cells: limits::MAX_HEIGHT_FIELD_CELLS,
        max_materials: limits::MAX_MATERIALS,
        max_ignored_pairs: limits::MAX_IGNORED_PAIRS,
        max_impact_time: limits::MAX_IMPACT_TIME.into(),
        max_impact_turn: limits::MAX_IMPACT_TURN.into(),
        max_ignored_bodies: limits::MAX_IGNORED_BODIES,
        max_rays: limits::MAX_RAYS,
        max_imu_ticks: limits::MAX_IMU_TICKS,
        max_event_data_size: net::MAX_EVENT_DATA_SIZE,
        max_replay_effect_ticks: net::MAX_REPLAY_EFFECT_TICKS,
        padding: [0; 4],
    }
}
