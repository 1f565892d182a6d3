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
    /// The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit.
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
    /// Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
    /// unless many of those are near as many: a step then leaves some out, and warns.
    pub max_nearby_colliders: u32,
    /// The furthest that a joint's limit, length or target may be from zero, in m or radians.
    pub max_joint_position: DetentFix128,
    /// The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m.
    pub max_joint_force: DetentFix128,
    /// The largest stiffness of a joint's spring, and its largest damping.
    pub max_joint_stiffness: DetentFix128,
    /// The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this.
    pub max_joint_ratio: DetentFix128,
    /// The smallest radius of a character, in m.
    pub min_character_radius: DetentFix128,
    /// The largest height of a character, and its largest step and snap, in m.
    pub max_character_height: DetentFix128,
    /// The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees.
    pub max_character_slope: DetentFix128,
    /// The furthest that one call moves a character, in m.
    pub max_character_move: DetentFix128,
    /// The largest acceleration of a character, in m/s^2.
    pub max_character_acceleration: DetentFix128,
    /// The longest coyote time and jump buffer, in s.
    pub max_jump_grace: DetentFix128,
    /// The largest ratio of a gear, or of the final drive.
    pub max_drive_ratio: DetentFix128,
    /// The largest speed of an engine, in rad/s.
    pub max_engine_speed: DetentFix128,
    /// The largest angle that a wheel steers by, either way, in rad.
    pub max_steer_angle: DetentFix128,
    /// The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit.
    pub max_vehicle_setting: DetentFix128,
    /// The shortest clip, in s.
    pub min_clip_duration: DetentFix128,
    /// The longest clip, and the furthest from zero that a time in one may be given, in s.
    pub max_clip_duration: DetentFix128,
    /// The fastest that a clip plays or a weight fades, either way, in 1/s.
    pub max_animation_rate: DetentFix128,
    /// The smallest height of the humanoid preset, in m.
    pub min_humanoid_height: DetentFix128,
    /// The largest height of the humanoid preset, in m.
    pub max_humanoid_height: DetentFix128,
    /// The smallest mass of the humanoid preset, in kg.
    pub min_humanoid_mass: DetentFix128,
    /// The most inertia that is added to a bone, in kg m^2.
    pub max_added_inertia: DetentFix128,
    /// The most hits that a character keeps from one step to the next.
    pub max_character_hits: u32,
    /// The most wheels of one vehicle. Its axles have the same limit.
    pub max_wheels: u32,
    /// The most forward gears.
    pub max_gears: u32,
    /// The most points in an engine's torque curve.
    pub max_torque_points: u32,
    /// The most bones in a ragdoll.
    pub max_bones: u32,
    /// The most layers of clips on a ragdoll.
    pub max_clip_layers: u32,
    /// The most goals of inverse kinematics on a ragdoll.
    pub max_ik_goals: u32,
    /// The most keyframes in a clip.
    pub max_keyframes: u32,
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
        max_nearby_colliders: limits::MAX_NEARBY_COLLIDERS,
        max_joint_position: limits::MAX_JOINT_POSITION.into(),
        max_joint_force: limits::MAX_JOINT_FORCE.into(),
        max_joint_stiffness: limits::MAX_JOINT_STIFFNESS.into(),
        max_joint_ratio: limits::MAX_JOINT_RATIO.into(),
        min_character_radius: limits::MIN_CHARACTER_RADIUS.into(),
        max_character_height: limits::MAX_CHARACTER_HEIGHT.into(),
        max_character_slope: limits::MAX_CHARACTER_SLOPE.into(),
        max_character_move: limits::MAX_CHARACTER_MOVE.into(),
        max_character_acceleration: limits::MAX_CHARACTER_ACCELERATION.into(),
        max_jump_grace: limits::MAX_JUMP_GRACE.into(),
        max_drive_ratio: limits::MAX_DRIVE_RATIO.into(),
        max_engine_speed: limits::MAX_ENGINE_SPEED.into(),
        max_steer_angle: limits::MAX_STEER_ANGLE.into(),
        max_vehicle_setting: limits::MAX_VEHICLE_SETTING.into(),
        min_clip_duration: limits::MIN_CLIP_DURATION.into(),
        max_clip_duration: limits::MAX_CLIP_DURATION.into(),
        max_animation_rate: limits::MAX_ANIMATION_RATE.into(),
        min_humanoid_height: limits::MIN_HUMANOID_HEIGHT.into(),
        max_humanoid_height: limits::MAX_HUMANOID_HEIGHT.into(),
        min_humanoid_mass: limits::MIN_HUMANOID_MASS.into(),
        max_added_inertia: limits::MAX_ADDED_INERTIA.into(),
        max_character_hits: limits::MAX_CHARACTER_HITS,
        max_wheels: limits::MAX_WHEELS,
        max_gears: limits::MAX_GEARS,
        max_torque_points: limits::MAX_TORQUE_POINTS,
        max_bones: limits::MAX_BONES,
        max_clip_layers: limits::MAX_CLIP_LAYERS,
        max_ik_goals: limits::MAX_IK_GOALS,
        max_keyframes: limits::MAX_KEYFRAMES,
    }
}
