//! From the driver's pedals, through the engine and the gears, to the torques on each wheel.

use super::bounded::Bounded;
use super::def::VehicleDef;
use super::hub::Hub;
use super::motion::{Controls, VehicleMotion, WheelMotion};
use super::rows::Units;
use super::setup::Setup;
use super::tyre::WALKING_PACE;
use crate::math::Fix128;

/// Automatic gears change direction below this speed, in m/s.
const CRAWL: Bounded = Bounded::HALF;
/// They shift up only once the road alone would turn the engine at this share of the shifting speed, so that spinning
/// wheels do not climb through the gears.
const LEAST_FOR_UP: Bounded = Bounded::ratio(3, 4);
/// They shift down only if the engine then turns at under this share of it, so that they never hunt.
const MOST_FOR_DOWN: Bounded = Bounded::ratio(7, 10);
/// No wheel counts as lighter than the chassis by more than this.
const LIGHTEST_WHEEL: Bounded = Bounded::ratio(10_000, 1);

/// The drivetrain during one tick.
pub struct Drivetrain<'a> {
    setup: &'a Setup,
    units: &'a Units,
    throttle: Fix128,
    brake: Fix128,
    handbrake: Fix128,
    /// Turns of the engine for each of the wheels. It is 0 while they are apart.
    ratio: Fix128,
    /// The engine's, in N·m.
    torque: Fix128,
    drag_torque: Fix128,
    /// How much faster the driven wheels could turn, in rad/s.
    headroom: Bounded,
    /// The vehicle's speed in m/s, if traction control holds lifted wheels to it.
    pace: Option<Bounded>,
}

/// The mean spin of the driven wheels, in rad/s.
fn shaft_speed(setup: &Setup, wheels: &[WheelMotion]) -> Bounded {
    wheels.iter().zip(&setup.drive_shares).map(|(wheel, &share)| wheel.spin * share.into()).sum()
}

/// At full throttle, in N·m.
fn full_torque(def: &VehicleDef, speed: Fix128) -> Fix128 {
    let (slower, faster) = def.torque_curve.split_at(def.torque_curve.partition_point(|point| point.speed < speed));
    match (slower.last(), faster.first()) {
        (Some(low), Some(high)) => low.torque.lerp(high.torque, (speed - low.speed) / (high.speed - low.speed)),
        (low, high) => low.or(high).map_or(Fix128::ZERO, |point| point.torque),
    }
}

impl<'a> Drivetrain<'a> {
    /// Also picks the gear. `speed` is the vehicle's, in m/s.
    pub fn new(
        setup: &'a Setup,
        units: &'a Units,
        motion: &mut VehicleMotion,
        speed: Bounded,
        is_grounded: bool,
    ) -> Self {
        let (def, shaft, controls) = (&setup.def, shaft_speed(setup, &motion.wheels), &mut motion.controls);
        let input = controls.input();
        let (mut throttle, mut brake) = (input.throttle.abs(), input.brake);
        if def.automatic && !pick_direction(setup, controls, speed) {
            (throttle, brake) = (Fix128::ZERO, brake.max(throttle));
        }
        if def.automatic && is_grounded && controls.gear > 0 && controls.shift_ticks == 0 {
            controls.shift(pick_gear(setup, controls.gear, speed, shaft), def, units.tick_rate);
        }
        let ratio = if controls.shift_ticks == 0 { setup.ratio(controls.gear) } else { Fix128::ZERO };
        let geared = shaft * ratio.into();
        let engine_speed = if ratio == Fix128::ZERO { controls.engine_speed } else { geared };
        let engine_speed = engine_speed.widen().clamp(def.idle_speed, def.max_engine_speed);
        let revs =
            (engine_speed - def.idle_speed).checked_div(def.max_engine_speed - def.idle_speed).unwrap_or_default();
        Self {
            setup,
            units,
            throttle,
            brake,
            handbrake: input.handbrake,
            ratio,
            torque: full_torque(def, engine_speed) * throttle,
            drag_torque: def.engine_braking * revs * (Fix128::ONE - throttle),
            headroom: (Bounded::from(def.max_engine_speed) - geared) / ratio.into(),
            pace: (def.traction_control && is_grounded).then_some(speed),
        }
    }

    pub fn is_driving(&self) -> bool {
        self.throttle != Fix128::ZERO
    }

    /// The drive's impulse on a wheel that gets a share of it.
    pub fn drive(&self, share: Fix128, radius: Fix128) -> Bounded {
        self.units.impulse(self.torque.saturating_mul(self.ratio * share / radius))
    }

    pub fn hub(&self, index: usize, spin: Bounded) -> Hub {
        let (def, share) = (&self.setup.def, self.setup.drive_shares[index]);
        let (wheel, radius) = (&def.wheels[index], Bounded::from(def.wheels[index].radius));
        let inertia = wheel.inertia.saturating_add(def.engine_inertia.saturating_mul(self.ratio * self.ratio * share));
        let response = (self.units.mass * wheel.radius * wheel.radius).checked_div(inertia);
        let handbrake = wheel.handbrake_torque * self.handbrake;
        let brake = self.units.impulse((wheel.brake_torque * self.brake + handbrake) / wheel.radius);
        let fastest = (spin + self.headroom) * radius;
        Hub {
            first_speed: spin * radius,
            speed: spin * radius,
            response: response.map_or(LIGHTEST_WHEEL, Bounded::from).min(LIGHTEST_WHEEL),
            drive: self.drive(share, wheel.radius),
            fastest,
            fastest_unloaded: self.hold_to_pace(fastest, wheel.peak_slip.into()),
            spare: Bounded::ZERO,
            brake: brake + self.units.impulse(self.drag_torque.saturating_mul(self.ratio.abs() * share / wheel.radius)),
            anti_lock: def.anti_lock && handbrake == Fix128::ZERO,
            traction_control: def.traction_control,
        }
    }

    /// A lifted wheel that ran away would take the engine to its limit, and leave the others without drive.
    fn hold_to_pace(&self, fastest: Bounded, peak_slip: Bounded) -> Bounded {
        let Some(pace) = self.pace else { return fastest };
        let slide = peak_slip * pace.abs().max(WALKING_PACE);
        if self.ratio.is_negative() { fastest.max(pace - slide) } else { fastest.min(pace + slide) }
    }

    /// Brings the engine to the end of the tick, once the wheels are there.
    pub fn finish(&self, motion: &mut VehicleMotion) {
        let (def, shaft, controls) = (&self.setup.def, shaft_speed(self.setup, &motion.wheels), &mut motion.controls);
        let within_range = |speed: Bounded| speed.between(def.idle_speed.into(), def.max_engine_speed.into());
        let change = if controls.gear == 0 {
            let gain = (self.torque - self.drag_torque) / self.units.tick_rate.into();
            gain.checked_div(def.engine_inertia).unwrap_or(gain.signum() * def.max_engine_speed).into()
        } else {
            let geared = within_range(shaft * self.setup.ratio(controls.gear).into());
            (geared - controls.engine_speed) / Fix128::from(controls.shift_ticks.max(1)).into()
        };
        controls.engine_speed = within_range(controls.engine_speed + change);
        controls.shift_ticks = controls.shift_ticks.saturating_sub(1);
    }
}

/// Changes between forward and reverse as the throttle asks. It says no if the vehicle must brake first, or cannot.
fn pick_direction(setup: &Setup, controls: &mut Controls, speed: Bounded) -> bool {
    let (wanted, (lowest, highest)) = (controls.input().throttle.signum().to_int() as i32, setup.gear_range());
    if wanted == 0 || wanted == controls.gear.signum() {
        return true;
    }
    let can = (lowest..=highest).contains(&wanted) && (if wanted > 0 { -speed } else { speed }) < CRAWL;
    if can {
        (controls.gear, controls.shift_ticks) = (wanted, 0);
    }
    can
}

/// The forward gear that suits a speed in m/s, and a spin of the driven wheels.
fn pick_gear(setup: &Setup, gear: i32, speed: Bounded, shaft: Bounded) -> i32 {
    let def = &setup.def;
    let turns_a_metre = def.wheels.iter().zip(&setup.drive_shares).map(|(wheel, &share)| share / wheel.radius);
    let rolling = speed * turns_a_metre.sum::<Fix128>().into();
    let (up, down) = (Bounded::from(def.shift_up_speed), Bounded::from(def.shift_down_speed));
    let engine = |spin: Bounded, gear: i32| spin * setup.ratio(gear).into();
    let is_too_low = |gear: i32| engine(shaft, gear) > up && engine(rolling, gear) > up * LEAST_FOR_UP;
    let is_too_high = |gear: i32| engine(rolling, gear) < down && engine(rolling, gear - 1) < up * MOST_FOR_DOWN;
    let highest = setup.gear_range().1;
    match (gear..highest).find(|&gear| !is_too_low(gear)).unwrap_or(highest) {
        higher if higher > gear => higher,
        _ => (2..=gear).rev().find(|&gear| !is_too_high(gear)).unwrap_or(1),
    }
}
