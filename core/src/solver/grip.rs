//! Which coefficients of friction hold at a contact for one step.
//!
//! In every substep a contact sticks if static friction can stop it. Otherwise it slides, against dynamic friction.
//! One that starts the step at rest keeps static friction to the end of it even then: the solver's passes overshoot
//! for a substep or two, and that must not set a stack sliding.

use super::problem::{Contact, Surface};
use crate::math::narrow::{Fix64, Product, Vec64};

/// A contact that slips more slowly than this is at rest. In m/s.
const REST_SPEED: Fix64 = Fix64::ratio(1, 100);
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
    /// Whether friction held in the last step.
    pub was_stuck: bool,
}

impl Slip {
    /// A body that lands within the cone of static friction is at rest too.
    fn is_at_rest(&self, static_friction: Fix64) -> bool {
        let largest = Fix64::from_int(1 << 24);
        let allowed = REST_SPEED + static_friction.times(self.closing).round_within(largest);
        self.was_stuck || Vec64(self.speeds).map(|speed| speed.within(largest)).length_squared() <= allowed.squared()
    }
}

/// Coefficients along the two tangents.
pub struct Grip {
    /// The most that may hold a contact still.
    pub sticking: [Fix64; 2],
    /// What resists once that is not enough.
    pub sliding: [Fix64; 2],
    pub twist: Fix64,
}

impl Grip {
    /// `spreads` are the mean squares of the points' distances from their centre, along each tangent.
    pub fn new(surface: &Surface, has_grain: bool, slip: &Slip, spreads: [Product; 2]) -> Self {
        let (mut sticking, mut sliding) = ([surface.static_friction; 2], [surface.friction; 2]);
        if has_grain {
            (sticking[0], sliding[0]) = (static_grain_friction(surface), surface.grain_friction);
        }
        if slip.is_at_rest(surface.static_friction) {
            sliding = sticking;
        }
        let twist = if has_grain { twist_friction(sliding, spreads) } else { sliding[0] };
        Self { sticking, sliding, twist }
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
