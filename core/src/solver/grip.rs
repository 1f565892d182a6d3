//! Which coefficients of friction hold at a contact for one step.
//!
//! A contact that is at rest has static friction, and keeps it for a few steps after it starts to slip. A stack takes
//! that long to pass on a change of load, and that must not set it sliding.

use super::contact_batch::ContactBatch;
use super::lanes::Column;
use super::problem::{Contact, Surface};
use super::units::gain;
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
pub fn grain_tangents(contact: &Contact) -> Option<[Vec64; 2]> {
    let (surface, normal) = (&contact.surface, contact.normal());
    if surface.grain == Vec64::ZERO || surface.grain_friction == surface.friction {
        return None;
    }
    let (across, shadow) = normal.cross(surface.grain).direction_and_length()?;
    (shadow >= SHORTEST_SHADOW).then(|| [across.cross(normal), across])
}

impl ContactBatch {
    /// Sets the grips of a lane with static friction or a grain, once its rows are built.
    pub fn set_special_grips(&mut self, lane: usize, contact: &Contact, spreads: &[Column; 2]) {
        let (scale, shifts) = (self.sides.scale(lane), self.shifts.map(|shifts| shifts.0[lane] as u32));
        let doubled = |number: Fix64, times: u32| Fix64(number.0.saturating_mul(1 << times));
        let speed = |start: &Column, group: usize| doubled(scale.decode(start.0[lane]), shifts[group]);
        let (count, mut slip) = (contact.manifold.count(), Slip { speeds: [Fix64::ZERO; 3], closing: Fix64::ZERO });
        for (index, row) in self.friction[..if count > 1 { 3 } else { 2 }].iter().enumerate() {
            slip.speeds[index] = speed(&row.start, 1 + index / 2);
        }
        for point in &self.points[..count] {
            slip.closing = slip.closing.max(-speed(&point.row.start, 0).max(Fix64::MIN));
        }
        self.holds[lane] = slip.hold(contact.impulses.carried().hold, contact.surface.static_friction);
        let spreads = spreads.map(|spread| Product(spread.0[lane].max(0).into()));
        let grip = Grip::new(&contact.surface, self.grained_lanes >> lane & 1 != 0, self.holds[lane] > 0, spreads);
        let of_group =
            |friction: Fix64, group: usize| gain(Fix64((doubled(friction, shifts[group]).0 >> shifts[0]).min(1 << 60)));
        (self.grips[0].0[lane], self.grips[1].0[lane]) = (of_group(grip.across, 1), of_group(grip.twist, 2));
        self.grain_grip.0[lane] = of_group(grip.along, 1);
    }
}

/// How a contact moves at the start of a step, in m/s.
struct Slip {
    /// Along each tangent, and that of its rim in a twist.
    speeds: [Fix64; 3],
    /// How fast its points approach; 0 if they part.
    closing: Fix64,
}

impl Slip {
    /// A contact's hold in this step, given what the last one left.
    ///
    /// One that stuck to the end of that step gets this one in full, since a platform's speed changes in jumps.
    fn hold(&self, left: u8, static_friction: Fix64) -> u8 {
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
struct Grip {
    /// Along the first tangent.
    along: Fix64,
    /// Along the second.
    across: Fix64,
    twist: Fix64,
}

impl Grip {
    /// `spreads` are the mean squares of the points' distances from their centre, along each tangent.
    fn new(surface: &Surface, has_grain: bool, is_static: bool, spreads: [Product; 2]) -> Self {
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
