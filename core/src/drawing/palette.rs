//! The colours, as `0xRRGGBBAA`.

pub const STATIC: u32 = 0x8FBC_8FFF;
pub const KINEMATIC: u32 = 0x4F8F_FFFF;
pub const DYNAMIC: u32 = 0xFF9F_40FF;
pub const SENSOR: u32 = 0xF5E0_5080;
/// A dynamic body that is slow enough to sleep, and waits for its time or for its island.
pub const RESTING: u32 = 0xC080_70FF;
pub const ASLEEP: u32 = 0x8080_90FF;

pub const CONTACT: u32 = 0xFFFF_FFFF;
pub const FORCE: u32 = 0xFF30_30FF;
pub const FRICTION: u32 = 0xFF80_C0FF;

pub const JOINT: u32 = 0x40E0_E0FF;
pub const LIMIT: u32 = 0xFFD7_00FF;
/// A joint or a field that is turned off.
pub const DISABLED: u32 = 0x6060_60FF;

pub const BOUNDS: u32 = 0xD060_D0FF;
pub const CENTER_OF_MASS: u32 = 0xFFFF_FFFF;
pub const FIELD: u32 = 0xA080_FFFF;

/// A character or a wheel that grips the ground.
pub const GRIPPING: u32 = 0x40E0_60FF;
pub const SLIDING: u32 = 0xFF60_40FF;
pub const AIRBORNE: u32 = 0x90D0_FFFF;
pub const VELOCITY: u32 = 0xFFFF_80FF;

/// X, Y and Z.
pub const AXES: [u32; 3] = [0xF040_40FF, 0x40D0_40FF, 0x4070_FFFF];
/// From no load to the greatest, evenly spaced: blue, cyan, green, yellow and red.
pub const HEAT: [u32; 5] = [0x3060_FFFF, 0x30D0_E0FF, 0x40D0_40FF, 0xFFE0_30FF, 0xFF30_20FF];
/// Islands take these in turn.
pub const ISLANDS: [u32; 6] = [0xE69F_00FF, 0x56B4_E9FF, 0x009E_73FF, 0xF0E4_42FF, 0xD55E_00FF, 0xCC79_A7FF];
