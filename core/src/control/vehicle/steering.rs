//! From the driver's steering to the angle of each wheel.

use super::bounded::Bounded;
use super::motion::VehicleMotion;
use super::setup::Setup;
use crate::limits::MAX_STEER_ANGLE;
use crate::math::Fix128;
use alloc::vec::Vec;

/// Follows the input for a tick, at a speed in m/s.
pub fn steer(setup: &Setup, motion: &mut VehicleMotion, speed: Bounded, tick: Bounded) {
    let (def, controls) = (&setup.def, &mut motion.controls);
    let most = if def.steering_rate == Fix128::ZERO { Bounded::MAX } else { tick * def.steering_rate.into() };
    controls.steering += (Bounded::from(controls.input().steering) - controls.steering).within(most);
    let haste =
        if def.steering_fade_speed == Fix128::ZERO { Bounded::ZERO } else { speed / def.steering_fade_speed.into() };
    let steering = (controls.steering / (Bounded::ONE + haste * haste)).widen();

    let tangent = |angle: Fix128| if angle == Fix128::ZERO { angle } else { angle.tan() };
    let tangents: Vec<Fix128> = def.wheels.iter().map(|wheel| tangent(wheel.max_steer_angle * steering)).collect();
    let curvature = curvature(&setup.places, &tangents) * def.ackermann.into();
    for ((wheel, &[aside, _]), &tangent) in motion.wheels.iter_mut().zip(&setup.places).zip(&tangents) {
        // A wheel on the inside of the turn is nearer to its centre, by this factor.
        let nearness = (Bounded::ONE - curvature * aside.into()).widen();
        let angle = if tangent == Fix128::ZERO { tangent } else { tangent.atan2(nearness) };
        wheel.steer_angle = angle.clamp(-MAX_STEER_ANGLE, MAX_STEER_ANGLE).into();
    }
}

/// One over the distance to the centre of the turn, on the right. Wheels circle one point if their tangents grow evenly
/// from back to front, and this is the slope of the line that fits them best. So any axles may steer.
fn curvature(places: &[[Fix128; 2]], tangents: &[Fix128]) -> Bounded {
    let rise: Fix128 = places.iter().zip(tangents).map(|(&[_, ahead], &tangent)| ahead * tangent).sum();
    let spread: Fix128 = places.iter().map(|&[_, ahead]| ahead * ahead).sum();
    rise.checked_div(spread).unwrap_or_default().into()
}
