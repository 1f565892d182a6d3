//! Which coefficients of friction hold at a contact for one step.
//!
//! A contact that is at rest has static friction, and keeps it for a few steps after it starts to slip. A stack takes
//! that long to pass on a change of load, and that must not set it sliding.

use super::problem::{Contact, Surface};
use crate::math::narrow::{Fix64, Product, Vec64};

/// A contact that slips more slowly than this is at rest. In m/s.
const REST_SPEED: Fix64 = Fix64::ratio(1, 100);
/// One that slips faster than this has broken loose, however lately it was at rest. In m/s.
const BREAKAWAY_SPEED: Fix64 = Fix64::ratio(1, 4);
/// The *hold* of a contact at rest: for how many more steps it has static friction.
pub const FULL_HOLD: u8 = 7;
/// A grain whose shadow is shorter than this stands on end, and has no direction on the surface.
const SHORTEST_SHADOW: Fix64 = Fix64::ratio(1, 1_000);
/// What a gain can hold.
const MAX_COEFFICIENT: Fix64 = Fix64::from_int(8_192);

/// Two tangents, of which the first is along the grain; or none, if friction is the same in every direction.
#[inline(always)]
pub fn grain_tangents(contact: &Contact) -> Option<[Vec64; 2]> {
    let Contact { surface, normal, .. } = contact;
    if surface.grain == Vec64::ZERO || surface.grain_friction == surface.friction {
        return None;
    }
    let (across, shadow) = normal.cross(surface.grain).direction_and_length()?;
    (shadow >= SHORTEST_SHADOW).then(|| [across.cross(*normal), across])
}

/// How a contact moves at the start of a step, in m/s.
pub struct Slip {
    /// Along each tangent, and that of its rim in a twist.
    pub speeds: [Fix64; 3],
    /// How fast its points approach; 0 if they part.
    pub closing: Fix64,
}

impl Slip {
    /// A contact's hold in this step, given what the last one left.
    ///
    /// One that stuck to the end of that step gets this one in full, since a platform's speed changes in jumps.
    pub fn hold(&self, left: u8, static_friction: Fix64) -> u8 {
        let largest = Fix64::from_int(1 << 24);
        let square = Vec64(self.speeds).map(|speed| speed.within(largest)).length_squared();
        // A body that lands within the cone of static friction is at rest too.
        let at_rest = REST_SPEED + static_friction.times(self.closing).round_within(largest);
        if left == FULL_HOLD || square <= at_rest.squared() {
            return FULL_HOLD;
        }
        if square <= BREAKAWAY_SPEED.squared() { left } else { 0 }
    }
}

/// The coefficients of friction in one step.
pub struct Grip {
    /// Along the first tangent.
    pub along: Fix64,
    /// Along the second.
    pub across: Fix64,
    pub twist: Fix64,
}

impl Grip {
    /// `spreads` are the mean squares of the points' distances from their centre, along each tangent.
    pub fn new(surface: &Surface, has_grain: bool, is_static: bool, spreads: [Product; 2]) -> Self {
        let across = if is_static { surface.static_friction } else { surface.friction };
        if !has_grain {
            return Self { along: across, across, twist: across };
        }
        let along = if is_static { static_grain_friction(surface) } else { surface.grain_friction };
        Self { along, across, twist: twist_friction([along, across], spreads) }
    }
}

fn static_grain_friction(surface: &Surface) -> Fix64 {
    let raised = surface.grain_friction.times(surface.static_friction).0.checked_div(surface.friction.0.into());
    raised.map_or(surface.grain_friction, |raised| Fix64(raised.min(MAX_COEFFICIENT.0.into()) as i64))
}

/// In a twist, the points that lie along one tangent slide along the other.
fn twist_friction([along, across]: [Fix64; 2], spreads: [Product; 2]) -> Fix64 {
    let lengthwise = spreads[0].fraction_of(spreads[0] + spreads[1]);
    ((across * lengthwise).times(across) + (along * (Fix64::ONE - lengthwise)).times(along)).sqrt()
}
