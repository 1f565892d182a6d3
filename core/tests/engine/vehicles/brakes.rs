//! Brakes, and the grip of tyres.

use super::*;

fn stopping_distance(car: &mut Car, input: [f64; 4]) -> f64 {
    car.until(input, |car| car.speed() < 0.01);
    -car.position()[2]
}

#[test]
fn from_30_metres_a_second_it_stops_within_a_tenth_of_what_friction_allows() {
    for tick_rate in TICK_RATES {
        for (friction, anti_lock) in [(0.6, true), (0.6, false), (0.3, true), (0.2, true)] {
            let mut world = earth();
            fixed(plane()).friction(friction).add(&mut world);
            let mut car = Car::in_world(world, chassis().moving([0.0, 0.0, -30.0]), |def| def.anti_lock = anti_lock);
            car = car.at_rate(tick_rate);
            let distance = stopping_distance(&mut car, BRAKE);
            assert_within_percent(distance, 30.0 * 30.0 / (2.0 * 1.75 * friction * G), 10.0);
            assert_near(car.position()[0], 0.0, 0.05);
            assert!(car.travel(BRAKE, 2.0) < 0.05);
        }
    }
}

#[test]
fn anti_lock_keeps_wheels_at_their_best_grip_and_locked_ones_have_the_sliding_grip() {
    for (anti_lock, share) in [(true, 1.0), (false, 0.6)] {
        let mut car = Car::at_speed(30.0, lossless);
        car.edit(|def| each_wheel(def, |wheel| (wheel.brake_torque, wheel.sliding_grip) = (fix(1e4), fix(0.6))));
        car.edit(|def| def.anti_lock = anti_lock);
        car.drive(BRAKE, 1.0);
        assert_within_percent(car.acceleration(BRAKE, 1.0), -share * FRICTION * G, 2.0);
        for (wheel, def) in car.wheels().iter().zip(car.def().wheels) {
            assert_near(wheel.slip_ratio.to_f64(), if anti_lock { -def.peak_slip.to_f64() } else { -1.0 }, 0.01);
            assert_eq!(wheel.skidding, !anti_lock);
        }
    }
}

#[test]
fn a_light_brake_slows_it_by_its_torque_and_the_tyres_slip_along_their_curve() {
    let (mut car, input) = (Car::at_speed(30.0, lossless), [0.0, 0.4, 0.0, 0.0]);
    car.world.set_vehicle_gear(car.vehicle, 0).unwrap();
    car.drive(input, 1.5);
    let slowing = 0.4 * 2.0 * (1_900.0 + 1_000.0) / RADIUS / ROLLING_MASS;
    assert_within_percent(car.acceleration(input, 0.5), -slowing, 1.0);
    for (wheel, def) in car.wheels().iter().zip(car.def().wheels) {
        let force = (0.4 * def.brake_torque.to_f64() - 1.2 * slowing / RADIUS) / RADIUS;
        let used = force / (FRICTION * wheel.load.to_f64());
        assert_within_percent(wheel.slip_ratio.to_f64(), -def.peak_slip.to_f64() * (1.0 - (1.0 - used).sqrt()), 5.0);
    }
}

#[test]
fn the_handbrake_locks_only_the_rear_wheels() {
    let mut car = Car::at_speed(20.0, lossless);
    car.world.set_vehicle_gear(car.vehicle, 0).unwrap();
    car.edit(|def| def.weight_transfer = Fix128::ONE);
    car.drive(HANDBRAKE, 1.5);
    let (spins, sliding) = (car.each(|wheel| wheel.spin), 0.92 * FRICTION);
    assert_within_percent(spins[0] * RADIUS, car.speed(), 1.0);
    assert_eq!(spins[2..], [0.0; 2]);
    let slowing = sliding * G / 2.0 / (1.0 + sliding * HEIGHT / WHEELBASE);
    assert_within_percent(car.acceleration(HANDBRAKE, 0.5), -slowing, 3.0);
}

#[test]
fn it_coasts_against_rolling_resistance_and_drag() {
    let mut car = Car::at_speed(30.0, |_| {});
    car.world.set_vehicle_gear(car.vehicle, 0).unwrap();
    car.drive(COAST, 1.0);
    let force = 0.015 * MASS * G + 0.6 * car.speed().powi(2);
    assert_within_percent(car.acceleration(COAST, 0.2), -force / ROLLING_MASS, 1.0);
}

#[test]
fn sliding_sideways_it_stops_by_friction_and_does_not_tip() {
    let mut car = Car::on_plane(chassis().moving([15.0, 0.0, 0.0]), lossless);
    assert!(car.most(BRAKE, 3.0, Car::lean) < 8.0);
    assert_within_percent(car.position()[0], 15.0 * 15.0 / (2.0 * 0.92 * FRICTION * G), 3.0);
}

#[test]
fn it_stops_and_sags_alike_with_the_second_solver() {
    let mut car = Car::at_speed(30.0, |_| {}).with_settings(|it| (it.solver, it.substeps) = (SolverType::Xpbd, 8));
    assert_within_percent(stopping_distance(&mut car, BRAKE), 30.0 * 30.0 / (2.0 * FRICTION * G), 10.0);
    car.drive(BRAKE, 3.0);
    car.each(|wheel| wheel.compression).into_iter().for_each(|sag| assert_within_percent(sag, 0.1, 2.0));
}
