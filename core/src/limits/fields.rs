//! The limits of force fields.

use crate::math::Fix128;

/// The largest radius or half extent of a force field or of its region, and the furthest that a fluid's surface may be
/// from its field's position, in m.
pub const MAX_FIELD_SIZE: Fix128 = super::MAX_POSITION;
/// The largest force, acceleration or impulse of a force field, in its own unit.
pub const MAX_FIELD_STRENGTH: Fix128 = super::MAX_FORCE;
/// The largest coefficient of drag of any kind, in its own unit.
pub const MAX_DRAG: Fix128 = Fix128::from_int(1_000_000_000_000);
/// The most gusts a second.
pub const MAX_GUST_FREQUENCY: Fix128 = Fix128::from_int(10_000);
/// The largest magnetic moment, in A·m².
pub const MAX_MAGNETIC_MOMENT: Fix128 = Fix128::from_int(1_000_000_000);
/// The largest mass susceptibility, either way, in m³/kg.
pub const MAX_SUSCEPTIBILITY: Fix128 = Fix128::from_int(1_000_000);
/// The most bodies in a force field's list.
pub const MAX_FIELD_BODIES: u32 = 1 << 13;
