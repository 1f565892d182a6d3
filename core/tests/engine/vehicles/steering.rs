//! Steering, and tyres in a bend.

use super::*;

/// The default car's largest angle, in rad.
const LOCK: f64 = 0.6;
const RIGHT: [f64; 4] = [0.0, 0.0, 1.0, 0.0];

/// A car that coasts in neutral without losses or aids, and steers by its input alone.
fn plain_car(speed: f64, change: impl FnOnce(&mut VehicleDef)) -> Car {
    let mut car = Car::at_speed(speed, lossless);
    car.edit(|def| (def.steering_fade_speed, def.stability_control) = (Fix128::ZERO, false));
    car.edit(change);
    car.world.set_vehicle_gear(car.vehicle, 0).unwrap();
    car
}

#[test]
fn the_axles_of_its_steered_wheels_meet_on_the_line_of_the_rear_one() {
    for steering in [1.0, 0.3, -0.7] {
        let mut car = plain_car(0.0, |_| {});
        car.drive([0.0, 0.0, steering, 0.0], 0.5);
        let radius = WHEELBASE / (LOCK * steering).tan();
        let expected = [radius + TRACK / 2.0, radius - TRACK / 2.0].map(|radius| (WHEELBASE / radius).atan());
        let angles = car.each(|wheel| wheel.steer_angle);
        angles.iter().zip(expected).for_each(|(&angle, expected)| assert_near(angle, expected, 1e-6));
        assert_eq!(angles[2..], [0.0; 2]);
    }
}

#[test]
fn it_circles_that_point_and_without_ackermann_its_tyres_scrub() {
    let scrub = |car: &Car| car.each(|wheel| wheel.slip_angle.abs()).into_iter().fold(0.0, f64::max);
    let mut car = plain_car(1.5, |_| {});
    car.drive(RIGHT, 2.0);
    assert_within_percent(car.speed() / car.yaw_rate(), WHEELBASE / LOCK.tan(), 1.0);
    assert!(scrub(&car) < 0.006);

    let mut car = plain_car(3.0, |def| def.ackermann = Fix128::ZERO);
    car.drive(RIGHT, 0.5);
    car.each(|wheel| wheel.steer_angle)[..2].iter().for_each(|&angle| assert_near(angle, LOCK, 1e-6));
    assert!(scrub(&car) > 0.06);
}

#[test]
fn rear_wheels_that_steer_the_other_way_halve_its_circle() {
    let mut car = plain_car(1.5, |def| def.wheels[2..].iter_mut().for_each(|it| it.max_steer_angle = fix(-LOCK)));
    car.drive(RIGHT, 2.0);
    assert_within_percent(car.speed() / car.yaw_rate(), WHEELBASE / 2.0 / LOCK.tan(), 1.0);
}

#[test]
fn the_steering_follows_at_its_rate_and_fades_with_speed() {
    let mut car = plain_car(0.0, |def| def.steering_rate = Fix128::TWO);
    assert_near(car.until(RIGHT, |car| car.dashboard().steering > fix(0.999)), 0.5, 1e-9);
    car.edit(|def| def.steering_rate = Fix128::ZERO);
    assert_near(car.until([0.0, 0.0, -1.0, 0.0], |car| car.dashboard().steering == -Fix128::ONE), 1.0 / 60.0, 1e-9);

    let mut car = Car::at_speed(32.0, |def| (def.steering_rate, def.ackermann) = (Fix128::ZERO, Fix128::ZERO));
    car.drive(RIGHT, 1.0 / 60.0);
    assert_near(car.each(|wheel| wheel.steer_angle)[0], LOCK / 5.0, 1e-6);
}

#[test]
fn in_a_steady_bend_its_tyres_slip_along_their_curve_and_it_turns_as_the_bicycle_model_says() {
    for tick_rate in TICK_RATES {
        let (angle, mut car) = (0.03, plain_car(20.0, |def| def.weight_transfer = Fix128::ZERO).at_rate(tick_rate));
        car.drive([0.0, 0.0, angle / LOCK, 0.0], 3.0);
        let used = car.speed() * car.yaw_rate() / (FRICTION * G);
        let [front, rear] = [0.12, 0.07].map(|peak| peak * (1.0 - (1.0 - used).sqrt()));
        assert_within_percent(WHEELBASE * car.yaw_rate() / car.speed() + front - rear, angle, 2.0);
        // The car turns under its tyres during a tick, so their slip is less exact in a long one.
        let (slips, percent) = (car.each(|wheel| wheel.slip_angle), 2.0 + 240.0 / f64::from(tick_rate));
        assert_within_percent(slips[0] + slips[1], -2.0 * front, percent);
        assert_within_percent(slips[2] + slips[3], -2.0 * rear, percent);
    }
}

#[test]
fn it_corners_as_hard_as_friction_allows_and_no_harder() {
    let (mut car, mut hardest) = (plain_car(30.0, |_| {}), 0f64);
    for tick in 1..=240 {
        let before = car.state().velocity;
        car.drive([0.0, 0.0, f64::from(tick) / 1_000.0, 0.0], 1.0 / 60.0);
        hardest = hardest.max(length(car.state().velocity - before) * 60.0);
    }
    assert!((0.95..1.01).contains(&(hardest / (FRICTION * G))), "{hardest}");
}

#[test]
fn a_wheel_is_drawn_where_it_stands_steered_and_rolled() {
    let mut car = plain_car(1.0, |_| {});
    car.drive(COAST, 1.0);
    assert_near(car.each(|wheel| wheel.roll_angle)[0], -car.position()[2] / RADIUS, 0.01);
    car.drive(RIGHT, 0.5);
    let (wheel, body) = (car.world.wheel_state(car.vehicle, 1).unwrap(), car.state());
    assert_eq!(wheel, car.wheels()[1]);
    assert_near_vector(wheel.pose.position - wheel.point, [0.0, RADIUS, 0.0], 0.005);
    let seen = |vector: Vec3| body.rotation.inverse_rotate(vector);
    let (steer, roll) = (wheel.steer_angle.to_f64(), wheel.roll_angle.to_f64());
    assert_near_vector(seen(wheel.point - body.position), [TRACK / 2.0, -HEIGHT, -WHEELBASE / 2.0], 0.005);
    assert_near_vector(seen(wheel.pose.rotation.rotate(Vec3::X)), [steer.cos(), 0.0, steer.sin()], 1e-6);
    let top = [roll.sin() * steer.sin(), roll.cos(), -roll.sin() * steer.cos()];
    assert_near_vector(seen(wheel.pose.rotation.rotate(Vec3::Y)), top, 1e-6);
}
