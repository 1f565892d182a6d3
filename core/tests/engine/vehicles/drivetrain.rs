//! The engine, the gears and the driven axles.

use super::*;

/// The default car's turns of the engine for each of the wheels.
const FIRST: f64 = 3.2 * 3.7;
const SECOND: f64 = 2.1 * 3.7;
const THIRD: f64 = 1.5 * 3.7;

fn level_torque(torque: f64) -> Vec<TorquePoint> {
    vec![TorquePoint::new(Fix128::ZERO, fix(torque))]
}

/// A car without losses, whose engine has the same torque at every speed.
fn manual_car(speed: f64, torque: f64, gear: i32) -> Car {
    let mut car = Car::at_speed(speed, lossless);
    car.edit(|def| (def.torque_curve, def.automatic) = (level_torque(torque), false));
    car.world.set_vehicle_gear(car.vehicle, gear).unwrap();
    car
}

/// With what its wheels and its engine add.
fn geared_mass(ratio: f64) -> f64 {
    ROLLING_MASS + 0.15 * (ratio / RADIUS).powi(2)
}

fn set_drive(def: &mut VehicleDef, shares: [f64; 2]) {
    def.axles.iter_mut().zip(shares).for_each(|(axle, share)| axle.drive = fix(share));
}

#[test]
fn each_gear_multiplies_the_torque_and_divides_the_speed() {
    for (gear, ratio) in [(-1, -FIRST), (1, FIRST), (2, SECOND), (3, THIRD), (5, 0.92 * 3.7)] {
        let (mut car, half) = (manual_car(0.0, 200.0, gear), [0.5, 0.0, 0.0, 0.0]);
        car.drive(half, 1.0);
        assert_within_percent(car.acceleration(half, 1.0), 100.0 * ratio / RADIUS / geared_mass(ratio), 2.0);
        let geared = car.each(|wheel| wheel.spin).iter().sum::<f64>() / 4.0 * ratio;
        assert_within_percent(car.engine_speed(), geared.max(100.0), 0.1);
    }
}

#[test]
fn the_engine_is_straight_between_the_points_of_its_curve() {
    let mut car = manual_car(0.0, 0.0, 0);
    let curve = [(0.0, 0.0), (1_000.0, 300.0)].map(|(speed, torque)| TorquePoint::new(fix(speed), fix(torque)));
    car.edit(|def| (def.torque_curve, def.engine_inertia) = (curve.into(), fix(0.6)));
    // A torque that grows with its speed spins it up exponentially, and in neutral it moves nothing.
    assert!(car.travel(THROTTLE, 2.0) < 0.001);
    assert_within_percent(car.engine_speed(), 100.0 * (0.3 / 0.6 * 2.0f64).exp(), 1.0);
    car.drive(THROTTLE, 3.0);
    assert_near(car.engine_speed(), 680.0, 1e-6);
}

#[test]
fn the_engine_drives_up_to_its_largest_speed() {
    for tick_rate in TICK_RATES {
        let mut car = manual_car(10.0, 200.0, 1).at_rate(tick_rate);
        assert_within_percent(car.most(THROTTLE, 5.0, Car::speed), 680.0 / FIRST * RADIUS, 0.5);
        assert_near(car.acceleration(THROTTLE, 1.0), 0.0, 0.01);
    }
}

#[test]
fn without_throttle_the_engine_brakes_the_more_the_faster_it_turns() {
    let mut car = manual_car(25.0, 200.0, 2);
    car.edit(|def| def.engine_braking = fix(60.0));
    car.drive(COAST, 1.0);
    let torque = 60.0 * (car.engine_speed() - 100.0) / (680.0 - 100.0);
    assert_within_percent(car.acceleration(COAST, 0.2), -torque * SECOND / RADIUS / geared_mass(SECOND), 2.0);
}

#[test]
fn a_shift_cuts_the_drive_for_its_time() {
    let mut car = manual_car(15.0, 100.0, 2);
    car.edit(|def| def.shift_time = Fix128::HALF);
    car.drive(THROTTLE, 1.0);
    car.world.set_vehicle_gear(car.vehicle, 3).unwrap();
    car.drive(THROTTLE, 0.1);
    assert_near(car.acceleration(THROTTLE, 0.3), 0.0, 0.02);
    assert_near(car.until(THROTTLE, |car| !car.dashboard().shifting), 0.1, 1e-9);
    assert_within_percent(car.engine_speed(), car.speed() / RADIUS * THIRD, 1.0);
    assert!(car.acceleration(THROTTLE, 0.3) > 1.0);
}

#[test]
fn automatic_gears_shift_at_their_speeds() {
    let (mut car, gentle) = (Car::at_speed(0.0, |_| {}), [0.4, 0.0, 0.0, 0.0]);
    for (gear, ratio) in [(2, FIRST), (3, SECOND)] {
        car.until(gentle, |car| car.dashboard().gear == gear);
        assert_within_percent(car.speed(), 640.0 / ratio * RADIUS, 2.0);
    }
    // It waits for first until that gear too would turn the engine at under 70% of `shift_up_speed`.
    for (gear, speed) in [(2, (320.0 / THIRD).min(448.0 / SECOND)), (1, 448.0 / FIRST)] {
        car.until([0.0, 0.1, 0.0, 0.0], |car| car.dashboard().gear == gear);
        assert_within_percent(car.speed(), speed * RADIUS, 1.0);
    }
}

#[test]
fn throttle_against_its_motion_brakes_and_then_reverses() {
    let mut car = Car::at_speed(15.0, lossless);
    for (throttle, gear) in [(-1.0, -1), (1.0, 1)] {
        let (checkpoint, input) = (car.world.checkpoint(), [throttle, 0.0, 0.0, 0.0]);
        let braking = car.until(BRAKE, |car| car.speed().abs() < 0.5);
        car.world.restore_checkpoint(&checkpoint);
        assert_near(car.until(input, |car| car.dashboard().gear == gear), braking, 0.02);
        car.until(input, |car| car.speed() * throttle > 15.0);
    }
    car.edit(|def| def.reverse_ratio = Fix128::ZERO);
    car.drive([-1.0, 0.0, 0.0, 0.0], 3.0);
    assert_near(car.speed(), 0.0, 0.01);
}

#[test]
fn with_torque_to_spare_it_gains_what_the_load_on_its_driven_axles_allows() {
    let shift = FRICTION * HEIGHT / WHEELBASE;
    for (drive, share) in [([1.0, 0.0], 0.5 / (1.0 + shift)), ([0.0, 1.0], 0.5 / (1.0 - shift)), ([1.0, 1.0], 1.0)] {
        let mut car = manual_car(5.0, 3_000.0, 5);
        car.edit(|def| set_drive(def, drive));
        car.edit(|def| def.weight_transfer = Fix128::ONE);
        car.drive(THROTTLE, 1.5);
        assert_within_percent(car.acceleration(THROTTLE, 1.0), share * FRICTION * G, 3.0);
        for (index, (wheel, def)) in car.wheels().iter().zip(car.def().wheels).enumerate() {
            assert_near(wheel.slip_ratio.to_f64(), drive[index / 2] * def.peak_slip.to_f64(), 0.015);
            assert!(!wheel.skidding);
        }
    }
}

#[test]
fn without_traction_control_driven_wheels_spin_and_have_the_sliding_grip() {
    let mut car = manual_car(0.0, 3_000.0, 5);
    car.edit(|def| each_wheel(def, |wheel| wheel.sliding_grip = Fix128::HALF));
    car.edit(|def| def.traction_control = false);
    car.drive(THROTTLE, 1.0);
    assert_within_percent(car.acceleration(THROTTLE, 1.0), 0.5 * FRICTION * G, 2.0);
    assert!(car.wheels().iter().all(|wheel| wheel.skidding && wheel.slip_ratio > fix(0.8)));
}

#[test]
fn axles_share_the_torque_by_their_parts() {
    let mut car = manual_car(0.0, 10.0, 1).with_settings(|settings| settings.gravity = Vec3::ZERO);
    car.world.set_pose(car.body, Pose::new(vector([0.0, 5.0, 0.0]), Quat::IDENTITY)).unwrap();
    car.edit(|def| set_drive(def, [0.2, 0.6]));
    car.edit(|def| def.engine_inertia = Fix128::ZERO);
    car.drive(THROTTLE, 0.1);
    for (spin, share) in car.each(|wheel| wheel.spin).into_iter().zip([0.125, 0.125, 0.375, 0.375]) {
        // Its bearings take about 1.5 rad/s² and half of its spin a second.
        assert_within_percent(spin, (10.0 * FIRST * share / 1.2 - 0.5 / RADIUS) * 0.1, 4.0);
    }
}

#[test]
fn with_one_side_on_ice_a_limited_slip_differential_moves_torque_to_the_other() {
    for limited_slip in [0.0, 0.5, 1.0] {
        let mut car = manual_car(0.0, 100.0, 2);
        car.edit(|def| [0, 2].into_iter().for_each(|left| def.wheels[left].grip = Fix128::ZERO));
        car.edit(|def| def.axles.iter_mut().for_each(|axle| axle.limited_slip = fix(limited_slip)));
        car.edit(|def| def.engine_inertia = Fix128::ZERO);
        car.hold_straight();
        car.drive(THROTTLE, 1.0);
        let force = 100.0 * SECOND / RADIUS * (1.0 + limited_slip) / 2.0;
        assert_within_percent(car.acceleration(THROTTLE, 1.0), force / ROLLING_MASS, 3.0);
    }
}

#[test]
fn a_wheel_that_hangs_in_the_air_leaves_the_others_their_drive() {
    for throttle in [0.5, -0.5] {
        let mut car = Car::on_plane(chassis(), lossless);
        car.edit(|def| {
            def.wheels.extend([WheelDef::new(Vec3::Y); 2]);
            def.axles.push(AxleDef::new([4, 5]));
            def.axles[2].drive = Fix128::HALF;
        });
        car.drive([throttle, 0.0, 0.0, 0.0], 3.0);
        assert!(car.speed() * throttle.signum() > 5.0);
        assert_within_percent(car.each(|wheel| wheel.spin)[4] * RADIUS, 1.12 * car.speed(), 3.0);
    }
}

#[test]
fn a_wheel_is_held_to_the_largest_spin_with_a_warning() {
    let mut car = manual_car(0.0, 1e9, 1);
    car.edit(|def| (def.max_engine_speed, def.traction_control) = (limits::MAX_ENGINE_SPEED, false));
    car.press(THROTTLE);
    assert_eq!(car.world.step_many(2), Warnings::ANGULAR_SPEED);
    assert_eq!(car.wheels()[0].spin, limits::MAX_ANGULAR_SPEED);
}
