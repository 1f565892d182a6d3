//! The limits of characters.

use crate::math::Fix128;

/// The smallest radius of a character, in m.
pub const MIN_CHARACTER_RADIUS: Fix128 = Fix128::from_ratio(1, 100);
/// The largest height of a character, and its largest step and snap, in m.
pub const MAX_CHARACTER_HEIGHT: Fix128 = Fix128::from_int(1_000);
/// The steepest slope that a character may be allowed to walk on, in rad. It is just over 89°.
pub const MAX_CHARACTER_SLOPE: Fix128 = Fix128::from_ratio(1_554, 1_000);
/// The furthest that one call moves a character, in m.
pub const MAX_CHARACTER_MOVE: Fix128 = Fix128::from_int(10_000);
/// The largest acceleration of a character, in m/s².
pub const MAX_CHARACTER_ACCELERATION: Fix128 = super::MAX_GRAVITY;
/// The longest coyote time and jump buffer, in s.
pub const MAX_JUMP_GRACE: Fix128 = Fix128::from_int(100);
/// The most hits that a character keeps from one step to the next.
pub const MAX_CHARACTER_HITS: u32 = 16;
