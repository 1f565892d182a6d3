//! Stability control. When the tail swings out, it brakes the outer front wheels and lets go of the others.
//!
//! A vehicle slides further sideways when it turns faster than its tyres bend its path. It may do that the less, the
//! closer its slide is to their peak slip.

use super::bounded::Bounded;
use super::contact::Stance;
use super::hub::Hub;
use super::motion::VehicleMotion;
use super::rows::Movers;
use super::tick::Support;
use crate::math::{Fix128, Vec3};

/// The share of the room that is left to slide which it may take up in a second.
const APPROACH: Bounded = Bounded::ratio(2, 1);
/// It acts in full once its ends swing too fast by this much, in m/s. With less it would overshoot at 30 ticks a second.
const FULL_EXCESS: Bounded = Bounded::ratio(1, 5);
/// It is off below this speed, in m/s, and so in reverse.
const LEAST_SPEED: Bounded = Bounded::ONE;

/// How hard it acts, from -1 to 1. That is positive against a swing to the right.
fn correction(
    Stance { setup, units, axes }: Stance,
    motion: &VehicleMotion,
    (ground, velocity): (usize, Vec3),
    movers: &Movers,
) -> Bounded {
    let [speed, slide] = [axes.forward, axes.right].map(|axis| Bounded::from(velocity.dot(axis)));
    if speed < LEAST_SPEED {
        return Bounded::ZERO;
    }
    let turning = Bounded::from((movers.grounds[ground].spin - movers.chassis.spin).dot(axes.up));
    let inward = |value: Bounded| if turning < Bounded::ZERO { -value } else { value };
    let from_tyres: Bounded = motion.wheels.iter().map(|wheel| wheel.push[2]).sum();
    let bending = from_tyres + movers.chassis.gain_along(axes.right) * units.rate;
    let peak_slip = setup.def.wheels.iter().map(|wheel| wheel.peak_slip).max().unwrap_or_default();
    let room = speed * peak_slip.into() + inward(slide);
    let allowed = ((inward(bending) + APPROACH * room) / speed).max(Bounded::ZERO);
    let reach = setup.places.iter().map(|[_, ahead]| ahead.abs()).max().unwrap_or_default();
    inward(((turning.abs() - allowed) * reach.into() / FULL_EXCESS).between(Bounded::ZERO, Bounded::ONE))
}

/// Changes what drives and brakes each wheel. `velocity` is the chassis's, against the ground.
pub fn stabilise(
    stance: Stance,
    motion: &VehicleMotion,
    (supports, velocity): (&[Support], Vec3),
    movers: &Movers,
    hubs: &mut [Hub],
) {
    let (def, input) = (&stance.setup.def, motion.controls.input());
    let is_on = def.stability_control && input.handbrake == Fix128::ZERO;
    let Some(&(_, ground)) = supports.iter().flatten().find(|(footing, _)| is_on && footing.touches) else { return };
    let correction = correction(stance, motion, (ground, velocity), movers);
    let (strength, rest) = (correction.abs(), Bounded::ONE - correction.abs());
    for ((hub, wheel), &[aside, ahead]) in hubs.iter_mut().zip(&def.wheels).zip(&stance.setup.places) {
        (hub.drive, hub.brake) = (hub.drive * rest, hub.brake * rest);
        if ahead > Fix128::ZERO && Bounded::from(aside) * correction < Bounded::ZERO {
            hub.brake += stance.units.impulse(wheel.brake_torque / wheel.radius) * strength;
            hub.anti_lock = true;
        }
    }
}
