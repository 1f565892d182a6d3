//! A whole car, fitted to a chassis.
//!
//! It is one model car of 1,200 kg and 4.2 m, scaled so that it moves alike at any mass and size: accelerations stay as
//! they are, so speeds and times go with the root of the length.

use super::def::{AxleDef, VehicleDef, WheelDef};
use super::numbers::Numbers;
use super::setup::Axes;
use crate::limits::MAX_SIZE;
use crate::math::{Fix128, Vec3};

const MODEL_MASS: Fix128 = Fix128::from_int(1_200);
const MODEL_LENGTH: Fix128 = Fix128::from_ratio(42, 10);
/// The smallest scale of length, at which the engine's speeds are still within the limits.
const SMALLEST: Fix128 = Fix128::from_ratio(1, 1_000);

const fn percent(count: i64) -> Fix128 {
    Fix128::from_ratio(count, 100)
}

/// What is known of a chassis. Vectors are to the right, up and forward of its origin.
pub struct Bodywork {
    pub mass: Fix128,
    pub center_of_mass: Vec3,
    /// The corners of the box around its colliders.
    pub corners: [Vec3; 2],
    /// In m/s².
    pub gravity: Fix128,
}

/// Against the model.
#[derive(Clone, Copy)]
struct Scale {
    mass: Fix128,
    length: Fix128,
}

impl Scale {
    fn torque(self) -> Fix128 {
        self.mass * self.length
    }

    fn inertia(self) -> Fix128 {
        self.torque() * self.length
    }
}

/// Gives a default definition four wheels, two axles and an engine that suit a chassis.
pub fn fit_car(def: &mut VehicleDef, axes: Axes, body: &Bodywork) {
    let [low, high] = body.corners;
    let (middle, size) = ((low + high) * Fix128::HALF, high - low);
    let scale = Scale { mass: body.mass / MODEL_MASS, length: (size.z / MODEL_LENGTH).max(SMALLEST) };
    let (half_track, half_base) = (size.x * percent(45), MODEL_LENGTH * scale.length * percent(32));
    let front_share = (Fix128::ONE + (body.center_of_mass.z - middle.z) / half_base) * Fix128::HALF;
    let front_share = front_share.clamp(percent(10), percent(90));
    for (is_front, share, ahead) in [(true, front_share, half_base), (false, Fix128::ONE - front_share, -half_base)] {
        let (wheel, first) = (wheel(is_front, share, scale, body.gravity), def.wheels.len() as u32);
        for aside in [-half_track, half_track] {
            // At rest its centre is a little above the floor, which leaves the floor clear at the bump stop.
            let height = low.y + wheel.travel * percent(80);
            let position = axes.right * (middle.x + aside) + axes.up * height + axes.forward * (middle.z + ahead);
            def.wheels.push(WheelDef { position: position.within(MAX_SIZE), ..wheel });
        }
        // The stiffer bar in front makes it run wide at the limit, and not spin.
        let (bar, drive) = if is_front { (percent(60), percent(50)) } else { (percent(30), percent(50)) };
        let (wheels, anti_roll) = ([first, first + 1], wheel.stiffness * bar);
        def.axles.push(AxleDef { wheels, anti_roll, drive, limited_slip: percent(30) });
    }
    // However tall it is, it slides before it tips.
    let height = body.center_of_mass.y - low.y + def.wheels[0].radius - def.wheels[0].travel * percent(20);
    def.weight_transfer = (half_track * percent(55)).checked_div(height.abs()).unwrap_or(Fix128::ONE);
    scale_the_rest(def, scale);
}

/// `share` is its axle's part of the weight.
fn wheel(is_front: bool, share: Fix128, scale: Scale, gravity: Fix128) -> WheelDef {
    let model = WheelDef::default();
    let (travel, mass) = (model.travel * scale.length, MODEL_MASS * scale.mass * share * Fix128::HALF);
    // It sags by 40% of its travel, and has half the critical damping.
    let frequency_squared = gravity / (travel * percent(40));
    let torque = |model: i64| Fix128::from_int(model) * scale.torque();
    let both = WheelDef {
        radius: model.radius * scale.length,
        travel,
        stiffness: mass.saturating_mul(frequency_squared),
        damping: mass * frequency_squared.sqrt(),
        inertia: model.inertia * scale.inertia(),
        ..model
    };
    let mut wheel = match is_front {
        true => WheelDef { max_steer_angle: percent(60), brake_torque: torque(1_900), ..both },
        // Stiffer tyres behind keep it straight at speed and under the brake.
        false => {
            WheelDef { brake_torque: torque(1_000), handbrake_torque: torque(3_000), peak_slip: percent(7), ..both }
        }
    };
    wheel.clamp_numbers();
    wheel
}

fn scale_the_rest(def: &mut VehicleDef, scale: Scale) {
    let time = scale.length.sqrt();
    for point in &mut def.torque_curve {
        (point.speed, point.torque) = (point.speed / time, point.torque * scale.torque());
        point.clamp_numbers();
    }
    for speed in [&mut def.idle_speed, &mut def.max_engine_speed, &mut def.shift_up_speed, &mut def.shift_down_speed] {
        *speed /= time;
    }
    def.shift_time *= time;
    def.steering_fade_speed *= time;
    def.engine_inertia *= scale.inertia();
    def.engine_braking *= scale.torque();
    def.drag *= scale.mass / scale.length;
    def.min_ground_mass *= scale.mass;
    def.axles.iter_mut().for_each(Numbers::clamp_numbers);
    def.clamp_numbers();
}
