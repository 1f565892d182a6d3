//! The numbers of each definition, with their ranges. One list serves to check, store, load and compare them.

use super::def::{AxleDef, TorquePoint, VehicleDef, WheelDef};
use crate::error::{Result, check_range};
use crate::limits::*;
use crate::math::Fix128;

const ZERO: Fix128 = Fix128::ZERO;
const ONE: Fix128 = Fix128::ONE;
const SMALL: Fix128 = Fix128::from_ratio(1, 1_000);
const LARGE: Fix128 = MAX_VEHICLE_SETTING;

/// A field, and its range.
pub struct Number<'a> {
    pub name: &'static str,
    pub value: &'a mut Fix128,
    low: Fix128,
    high: Fix128,
}

pub trait Numbers {
    fn numbers(&mut self) -> impl Iterator<Item = Number<'_>>;

    fn check_numbers(&mut self) -> Result<()> {
        self.numbers().try_for_each(|Number { name, value, low, high }| check_range(name, *value, low, high))
    }

    fn clamp_numbers(&mut self) {
        self.numbers().for_each(|Number { value, low, high, .. }| *value = (*value).clamp(low, high));
    }
}

/// It must be given every field, as a number or as one of the others, so that a new one cannot be forgotten.
macro_rules! numbers {
    ($type:ident { $($field:ident: $low:expr, $high:expr;)* } $(and $($other:ident),*)?) => {
        impl Numbers for $type {
            fn numbers(&mut self) -> impl Iterator<Item = Number<'_>> {
                let Self { $($field,)* $($($other: _),*)? } = self;
                [$(Number { name: stringify!($field), value: $field, low: $low, high: $high }),*].into_iter()
            }
        }
    };
}

numbers! { WheelDef {
    radius: MIN_SIZE, MAX_SIZE;
    travel: ZERO, MAX_SIZE;
    stiffness: ZERO, LARGE;
    damping: ZERO, LARGE;
    inertia: ZERO, LARGE;
    max_steer_angle: -MAX_STEER_ANGLE, MAX_STEER_ANGLE;
    brake_torque: ZERO, LARGE;
    handbrake_torque: ZERO, LARGE;
    grip: ZERO, MAX_FRICTION;
    sliding_grip: ZERO, ONE;
    peak_slip: SMALL, ONE;
    rolling_resistance: ZERO, MAX_ROLLING_RESISTANCE;
} and position }

numbers! { AxleDef {
    anti_roll: ZERO, LARGE;
    drive: ZERO, ONE;
    limited_slip: ZERO, ONE;
} and wheels }

numbers! { TorquePoint {
    speed: ZERO, MAX_ENGINE_SPEED;
    torque: ZERO, LARGE;
} }

numbers! { VehicleDef {
    max_slope: ZERO, Fix128::FRAC_PI_2;
    min_ground_mass: ZERO, LARGE;
    ackermann: ZERO, ONE;
    steering_rate: ZERO, LARGE;
    steering_fade_speed: ZERO, MAX_SPEED;
    weight_transfer: ZERO, ONE;
    drag: ZERO, LARGE;
    downforce: ZERO, LARGE;
    idle_speed: ZERO, MAX_ENGINE_SPEED;
    max_engine_speed: ZERO, MAX_ENGINE_SPEED;
    engine_inertia: ZERO, LARGE;
    engine_braking: ZERO, LARGE;
    reverse_ratio: ZERO, MAX_DRIVE_RATIO;
    final_drive: SMALL, MAX_DRIVE_RATIO;
    shift_up_speed: ZERO, MAX_ENGINE_SPEED;
    shift_down_speed: ZERO, MAX_ENGINE_SPEED;
    shift_time: ZERO, LARGE;
} and chassis, forward, up, wheels, axles, cast, mask, anti_lock, traction_control, torque_curve, gear_ratios, automatic,
    stability_control, user_data }

pub fn check_gear_ratio(field: &str, ratio: Fix128) -> Result<()> {
    check_range(field, ratio, SMALL, MAX_DRIVE_RATIO)
}
