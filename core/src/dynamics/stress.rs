//! How far a contact or a joint gives way at the world's own stiffness. The solver firms up an island by that.
//!
//! An overlap may come from a spawn or a fast landing, and a large impulse from a blow. Only a lasting load gives both,
//! so the lesser of the two counts. Once a link has made its island firm it hardly gives way, and its load alone counts.

use super::contact::ContactRecord;
use super::placement::{Placed, Traits};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::solver::{Inertial, JointImpulses, MAX_FIRMNESS, Stress, Tuning, log};

/// A contact whose sag is under its thickness over two to this power asks for nothing.
const SLIGHT_BITS: u32 = 9;
/// A body whose mass has this many more bits than another's would crush that before any load was measured.
const CRUSHING_BITS: u32 = 5;
/// Caps lengths, in m.
const FAR: Fix64 = Fix64::from_int(1 << 20);

/// From how far it has given way, and how far its load would take it.
#[inline(always)]
fn sag(measured: Fix64, expected: Product, firmness: u8) -> Fix64 {
    expected.round_within(if firmness == 0 { measured.min(FAR) } else { FAR })
}

/// `depth` is that of its deepest point. A body with a joint has more behind it than its own mass, so its contacts ask
/// for nothing.
#[inline(always)]
pub fn contact_stress(
    record: &ContactRecord,
    depth: Fix64,
    placed: [&Placed; 2],
    bodies: [&Inertial; 2],
    tuning: &Tuning,
) -> Stress {
    let is_mutual = bodies[0].is_dynamic() && bodies[1].is_dynamic();
    let spring = if is_mutual { &tuning.contact } else { &tuning.fixed_contact };
    let is_jointed =
        |placed: &Placed| placed.traits.intersection(Traits::DYNAMIC | Traits::LOOSE).bits() == Traits::DYNAMIC.bits();
    if spring.give == Fix64::ZERO || is_jointed(placed[0]) || is_jointed(placed[1]) {
        return Stress::default();
    }
    let thickness = |side: usize| if bodies[side].is_dynamic() { placed[side].geometry.body_thickness() } else { FAR };
    let (thickness, load, firmness) =
        (thickness(0).min(thickness(1)), record.impulses.load(), record.impulses.firmness());
    let sag = sag(depth, load.times(spring.give), firmness);
    let lengths = bodies.map(|body| body.mass.to_bits().leading_zeros());
    let crushes = is_mutual && lengths[0].abs_diff(lengths[1]) >= CRUSHING_BITS;
    if sag < thickness >> SLIGHT_BITS && !crushes {
        return Stress::after(firmness);
    }
    let (mut sag, mut load) = (log(sag.0), log(load.0));
    if crushes && let Some(expected) = crushing_load(&placed[0].matrix * record.manifold.normal(), bodies, tuning) {
        (sag, load) = (sag.max(expected + log(spring.give.0) - log(Fix64::ONE.0)), load.max(expected));
    }
    let weight = bodies[0].gain_size.max(bodies[1].gain_size) * tuning.substep_share;
    Stress::of_contact(sag, log(thickness.0), load - log(weight.0), firmness)
}

/// The logarithm of the load that forces put on the lighter of two bodies through the heavier, if they press that way.
fn crushing_load(normal: Vec64, bodies: [&Inertial; 2], tuning: &Tuning) -> Option<i32> {
    let heavy = usize::from(bodies[1].mass > bodies[0].mass);
    let pressing = bodies[heavy].velocity_gain.dot(normal).negated_if(heavy == 1) * tuning.substep_share;
    let log_mass = |side: usize| log(Fix64::narrow(bodies[side].mass).0);
    (pressing > Fix64::ZERO).then(|| log(pressing.0) + log_mass(heavy) - log_mass(1 - heavy))
}

/// For a joint whose first rows, up to three, hold two points at `levers` from the centres, and are out by `opening`.
#[inline(always)]
pub fn joint_stress(
    opening: Fix64,
    levers: [Vec64; 2],
    bodies: [&Inertial; 2],
    impulses: &JointImpulses,
    tuning: &Tuning,
) -> Stress {
    if tuning.joint.give == Fix64::ZERO {
        return Stress::default();
    }
    let firmness = impulses.firmness.min(MAX_FIRMNESS.into()) as u8;
    // A pull at a body's end moves that end about four times as far as one at its centre would.
    let load = Vec64::from_fn(|row| impulses.last[row]).taxicab_length().times(Fix64(tuning.joint.give.0 << 2));
    let flung = flung(levers[0], bodies[0], tuning).max(flung(levers[1], bodies[1], tuning));
    Stress::of_joint(sag(opening, load, firmness).max(flung), firmness)
}

/// A substep moves an anchor along the tangent of its circle, and a joint closes only a part of that error. This is twice
/// as far as it then stays open, since the tip of a whip is still speeding up.
#[inline(always)]
fn flung(lever: Vec64, body: &Inertial, tuning: &Tuning) -> Fix64 {
    /// A body that turns less in a tick strays by under a hundredth of its lever. In radians.
    const SLOW: Fix64 = Fix64::ratio(1, 4);
    if body.spin_size * tuning.tick < SLOW {
        return Fix64::ZERO;
    }
    let turn = body.spin * tuning.tick;
    let inward = turn.cross(lever).length().times(turn.length()).round_within(FAR);
    (inward * tuning.substep_share).times((tuning.joint.rate * tuning.tick).reciprocal()).round_within(FAR)
}
