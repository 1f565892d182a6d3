//! What the engine accepts. The API refuses a value outside these limits. A step that reaches one clamps to it and
//! raises a [warning](crate::Warnings).
//!
//! A limit on a vector holds for each component. Together the limits keep every product of the step inside its type.

mod characters;
mod fields;
mod joints;
mod queries;
mod ragdolls;
mod shapes;
mod vehicles;

pub use characters::*;
pub use fields::*;
pub use joints::*;
pub use queries::*;
pub use ragdolls::*;
pub use shapes::*;
pub use vehicles::*;

use crate::math::Fix128;

/// The smallest radius or half extent, in m.
pub const MIN_SIZE: Fix128 = Fix128::from_ratio(1, 1_000);
/// The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given centre
/// of mass may be from its body's origin, in m.
pub const MAX_SIZE: Fix128 = Fix128::from_int(10_000);
/// How far a body may be from the world's origin, in m.
pub const MAX_POSITION: Fix128 = Fix128::from_int(1_000_000_000_000);
/// The largest velocity, in m/s.
pub const MAX_SPEED: Fix128 = Fix128::from_int(20_000);
/// The largest angular velocity, in rad/s.
pub const MAX_ANGULAR_SPEED: Fix128 = Fix128::from_int(5_000);
/// The smallest mass of a dynamic body, in kg.
pub const MIN_MASS: Fix128 = Fix128::from_ratio(1, 1_000_000);
/// The largest mass of a dynamic body, in kg.
pub const MAX_MASS: Fix128 = Fix128::from_int(1_000_000_000);
/// The largest density, in kg/m³.
pub const MAX_DENSITY: Fix128 = Fix128::from_int(1_000_000_000_000);
/// The smallest radius of gyration, `sqrt(inertia / mass)`, in m.
pub const MIN_GYRATION_RADIUS: Fix128 = Fix128::from_ratio(1, 2_000);
/// The largest radius of gyration, in m.
pub const MAX_GYRATION_RADIUS: Fix128 = Fix128::from_int(50_000);
/// The largest sum of forces on a body, in N.
pub const MAX_FORCE: Fix128 = Fix128::from_int(1_000_000_000_000);
/// The largest impulse, in N·s.
pub const MAX_IMPULSE: Fix128 = Fix128::from_int(1_000_000_000_000);
/// The largest sum of torques on a body, in N·m, and the largest angular impulse, in N·m·s.
pub const MAX_TORQUE: Fix128 = Fix128::from_int(10_000_000_000_000_000);
/// How far from a body's centre of mass a force may act or a velocity be read, in m.
pub const MAX_LEVER: Fix128 = Fix128::from_int(1_000_000);
/// The largest gravity, in m/s².
pub const MAX_GRAVITY: Fix128 = Fix128::from_int(1_000_000);
/// The largest gravity scale, either way.
pub const MAX_GRAVITY_SCALE: Fix128 = Fix128::from_int(1_000_000);
/// The largest damping, in 1/s.
pub const MAX_DAMPING: Fix128 = Fix128::from_int(1_000_000);
/// The largest coefficient of friction.
pub const MAX_FRICTION: Fix128 = Fix128::from_int(1_000);
/// The largest coefficient of rolling resistance.
pub const MAX_ROLLING_RESISTANCE: Fix128 = Fix128::from_int(10);
/// The most materials in a world. Overrides for pairs of them have the same limit.
pub const MAX_MATERIALS: u32 = 1 << 16;
/// The most ignored pairs that one body, or one collider, is in.
pub const MAX_IGNORED_PAIRS: u32 = 1 << 14;
/// Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number unless
/// many of those are near as many: a step then leaves some out, and [warns](crate::Warnings::CROWD).
pub const MAX_NEARBY_COLLIDERS: u32 = 256;
/// The longest wait for sleep, in s.
pub const MAX_SLEEP_TIME: Fix128 = Fix128::from_int(100_000);
/// The most ticks a second.
pub const MAX_TICK_RATE: u32 = 10_000;
/// The most substeps a tick.
pub const MAX_SUBSTEPS: u32 = 64;
/// The most bodies in a world. Every other kind of object has the same limit.
// A snapshot holds this many of any one kind. Cars are the largest, at 3.3 KB each.
pub const MAX_OBJECTS: u32 = 1 << 20;
/// The most threads for one world.
pub const MAX_THREADS: u32 = 256;
/// The most bytes of the game's own on a world.
pub const MAX_WORLD_DATA_BYTES: u32 = 1 << 24;
/// The most bytes of the game's own on a body.
pub const MAX_BODY_DATA_BYTES: u32 = 1 << 16;
/// The most ticks in a ring of checkpoints.
pub const MAX_RING_CAPACITY: u32 = 1 << 16;
/// The largest snapshot, in bytes.
pub const MAX_SNAPSHOT_BYTES: u64 = u32::MAX as u64;
