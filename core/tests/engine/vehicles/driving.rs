//! The default car, as a player meets it.

use super::*;

const HUNDRED_KMH: f64 = 100.0 / 3.6;

fn rates_and_casts() -> impl Iterator<Item = (u32, WheelCast)> {
    TICK_RATES.into_iter().flat_map(|rate| [(rate, WheelCast::Ray), (rate, WheelCast::Sphere)])
}

#[test]
fn it_is_brisk_and_goes_through_its_gears_once_to_a_top_speed_that_drag_sets() {
    for tick_rate in TICK_RATES {
        let mut car = Car::at_speed(0.0, |_| {}).at_rate(tick_rate);
        let seconds = car.until(THROTTLE, |car| car.speed() > HUNDRED_KMH);
        let mut gears = vec![car.dashboard().gear];
        car.watch(THROTTLE, 80.0, |car| gears.push(car.dashboard().gear));
        gears.dedup();
        assert!((5.0..7.0).contains(&seconds));
        assert!(gears.is_sorted() && gears.ends_with(&[5]));
        // The last stretch of its torque curve, in fifth.
        let (speed, gearing) = (car.speed(), 0.92 * 3.7 / RADIUS);
        let torque = 270.0 - (car.engine_speed() - 600.0) / 2.0;
        assert_within_percent(torque * gearing, 0.6 * speed * speed + 0.015 * MASS * G, 1.0);
        assert_near(car.position()[0], 0.0, 0.5);
    }
}

#[test]
fn it_straightens_by_itself_after_a_knock() {
    for tick_rate in TICK_RATES {
        for input in [COAST, THROTTLE, BRAKE] {
            let mut car = Car::at_speed(55.0, |_| {}).at_rate(tick_rate);
            car.drive(COAST, 0.5);
            car.world.set_angular_velocity(car.body, vector([0.0, 0.5, 0.0])).unwrap();
            let drift = car.most(input, 3.0, Car::drift);
            assert!(drift < 8.0 && car.yaw_rate().abs() < 0.01);
        }
    }
}

#[test]
fn full_lock_at_any_speed_neither_spins_nor_tips_it() {
    for tick_rate in TICK_RATES {
        for speed in [15.0, 30.0, 45.0, 60.0] {
            for [throttle, brake] in [[0.0, 0.0], [1.0, 0.0], [0.0, 0.3], [0.0, 1.0]] {
                let mut car = Car::at_speed(speed, |_| {}).at_rate(tick_rate);
                let (mut drift, mut lean, mut turning) = (0f64, 0f64, 0f64);
                for (steering, seconds) in [(1.0, 1.5), (-1.0, 1.0), (1.0, 1.0), (-1.0, 2.0)] {
                    car.watch([throttle, brake, steering, 0.0], seconds, |car| {
                        if length(car.state().velocity) > 12.0 {
                            drift = drift.max(car.drift());
                        }
                        (lean, turning) = (lean.max(car.lean()), turning.max(car.yaw_rate() * car.speed()));
                    });
                }
                assert!(drift < 10.0 && lean < 3.0 && turning > 6.0, "{drift}°, {lean}° and {turning} m/s² at {speed}");
            }
        }
    }
}

#[test]
fn a_tap_of_the_handbrake_takes_it_round_a_corner_and_a_pull_turns_it_about() {
    for tick_rate in TICK_RATES {
        for (seconds, turned) in [(0.3, 60.0..90.0), (1.5, 160.0..180.1)] {
            let mut car = Car::at_speed(20.0, |_| {}).at_rate(tick_rate);
            car.drive([0.0, 0.0, 1.0, 1.0], seconds);
            assert!(car.most(THROTTLE, 3.0, Car::drift) > 20.0);
            let heading = car.state().rotation.rotate(Vec3::Z).z.to_f64().acos().to_degrees();
            assert!(turned.contains(&heading), "{heading}° after {seconds} s");
            assert!(car.speed() > 5.0 && car.drift() < 1.0 && car.lean() < 4.0);
        }
    }
}

/// The most that it drifts at speed and the most that it leans, in degrees, under keys that change every 0.1 to 1.5 s.
fn mash_keys(car: &mut Car, seed: u64, handbrake: f64) -> [f64; 2] {
    let (mut rng, mut drift, mut lean) = (Rng::new(seed), 0f64, 0f64);
    for _ in 0..40 {
        let mut keys = random_keys(&mut rng);
        keys[3] *= handbrake;
        car.watch(keys, rng.range(1, 16) as f64 / 10.0, |car| {
            let is_fast = length(car.state().velocity) > 12.0 && car.dashboard().gear > 0;
            (drift, lean) = (drift.max(if is_fast { car.drift() } else { 0.0 }), lean.max(car.lean()));
        });
    }
    [drift, lean]
}

#[test]
fn no_keys_tip_it_and_only_the_handbrake_spins_it() {
    for tick_rate in TICK_RATES {
        for seed in 0..3 {
            let new_car = || Car::at_speed(seed as f64 * 25.0, |_| {}).at_rate(tick_rate);
            let ([drift, lean], [_, lean_in_spins]) =
                (mash_keys(&mut new_car(), seed, 0.0), mash_keys(&mut new_car(), seed, 1.0));
            assert!(drift < 10.0 && lean.max(lean_in_spins) < 3.0, "{drift}°, {lean}° and {lean_in_spins}°");
        }
    }
}

#[test]
fn it_keeps_its_wheels_down_on_rolling_hills() {
    let hills = fixed(height_field(300, 5.0, |x, z| (x / 15.0).sin() * (z / 12.0).sin()));
    for (tick_rate, cast) in rates_and_casts() {
        let mut world = earth();
        hills.add(&mut world);
        let mut car = Car::in_world(world, chassis(), |def| def.cast = cast).at_rate(tick_rate);
        let [drift, lean] = mash_keys(&mut car, tick_rate.into(), 0.0);
        assert!(drift < 15.0 && lean < 10.0, "{drift}° and {lean}° at {tick_rate} with {cast:?}");
    }
}

#[test]
fn a_toy_a_van_and_a_lorry_drive_as_well() {
    let kinds =
        [([0.09, 0.03, 0.21], 1.0), ([0.6, 0.15, 0.9], 150.0), ([1.0, 1.0, 2.6], 2_500.0), ([1.25, 1.5, 5.0], 18e3)];
    for (half_extents, mass) in kinds {
        for tick_rate in TICK_RATES {
            let scale = half_extents[2] / 2.1;
            let body = dynamic(cuboid(half_extents)).with(|body| body.mass = Some(fix(mass)));
            let mut car = Car::on_plane(body.at([0.0, half_extents[1] + 0.28 * scale, 0.0]), |_| {}).at_rate(tick_rate);
            car.drive(COAST, 2.0);
            assert_within_percent(car.each(|wheel| wheel.compression)[0], 0.1 * scale, 2.0);
            let seconds = car.until(THROTTLE, |car| car.speed() > HUNDRED_KMH * scale.sqrt()) / scale.sqrt();
            let [drift, lean] = mash_keys(&mut car, 1, 0.0);
            let stop = car.drowsy().until(BRAKE, Car::is_sleeping);
            assert!(drift < 10.0 && lean < 8.0 && stop < 5.0, "{drift}°, {lean}° and {stop} s with {mass} kg");
            assert_near(seconds, 5.6, 0.2);
        }
    }
}

#[test]
fn any_axis_can_be_up() {
    let mut world = world_with_gravity([0.0, 0.0, -G]);
    fixed(Shape::Plane { normal: Vec3::Z }).add(&mut world);
    let body = dynamic(cuboid([2.1, 0.9, 0.3])).with(|body| body.mass = Some(fix(MASS)));
    let body = body.at([0.0, 0.0, HEIGHT]).add(&mut world);
    let vehicle = world.create_vehicle(&world.car_def(body, Vec3::X, Vec3::Z).unwrap()).unwrap();
    let mut cars = [Car { world, body, vehicle }, Car::at_speed(0.0, |_| {})];
    cars.iter_mut().for_each(|car| car.drive([1.0, 0.0, 0.3, 0.0], 3.0));
    let [right, up, back] = cars[1].position();
    assert!(right > 3.0);
    assert_near_vector(cars[0].state().position, [-back, -right, up], 0.01);
}

#[test]
fn no_kerb_throws_it() {
    for (tick_rate, cast) in rates_and_casts() {
        for (speed, height, angle) in [(2.0, 0.15, 0.0), (30.0, 0.15, 0.0), (30.0, 0.15, 80.0), (10.0, 0.22, 45.0)] {
            let mut car = Car::at_speed(speed, |def| def.cast = cast).at_rate(tick_rate);
            let askew = turn([0.0, 1.0, 0.0], angle);
            let place = floats(askew.rotate(vector([0.0, 0.0, -203.5])));
            fixed(cuboid([200.0, height, 200.0])).turned(askew).at(place).add(&mut car.world);
            car.watch([0.4, 0.0, 0.0, 0.0], 3.0, |car| {
                assert!(car.position()[1] < HEIGHT + height + 0.05 && car.lean() < 8.0 && car.drift() < 5.0);
            });
            assert_near(car.position()[1], HEIGHT + height, 0.01);
        }
    }
}

#[test]
fn it_stays_on_its_wheels_when_it_hits_or_scrapes_a_wall() {
    for (tick_rate, cast) in rates_and_casts() {
        for angle in [0.0, 45.0, 80.0] {
            let mut car = Car::at_speed(30.0, |def| def.cast = cast).at_rate(tick_rate);
            let askew = turn([0.0, 1.0, 0.0], angle);
            let outward = askew.rotate(Vec3::Z);
            fixed(cuboid([300.0, 3.0, 2.0])).turned(askew).at(floats(outward * fix(-6.0))).add(&mut car.world);
            car.watch(THROTTLE, 3.0, |car| assert!(car.position()[1] < HEIGHT + 0.05 && car.lean() < 6.0));
            assert!(car.state().position.dot(outward) > fix(-4.0) && car.speed() < 35.0);
        }
    }
}

#[test]
fn it_flies_off_a_ramp_and_lands_on_its_wheels() {
    for (tick_rate, cast) in rates_and_casts() {
        for (speed, degrees) in [(40.0, 10.0), (25.0, 15.0), (15.0, 25.0)] {
            let mut car = Car::at_speed(speed, |def| def.cast = cast).at_rate(tick_rate);
            let half_height = 4.0 * f64::to_radians(degrees).tan();
            fixed(wedge([5.0, half_height, 4.0])).at([0.0, half_height, -15.0]).add(&mut car.world);
            assert!(car.most([0.5, 0.0, 0.0, 0.0], 5.0, |car| car.position()[1]) > 4.0);
            assert!(car.lean() < 2.0 && car.speed() > 10.0);
        }
    }
}

#[test]
fn with_rear_wheel_drive_it_drifts_only_without_its_aids() {
    for has_aids in [true, false] {
        let mut car = Car::at_speed(12.0, |def| def.axles[0].drive = Fix128::ZERO);
        car.edit(|def| (def.traction_control, def.stability_control) = (has_aids, has_aids));
        let drift = car.most([1.0, 0.0, 1.0, 0.0], 3.0, Car::drift);
        assert!(if has_aids { drift < 12.0 } else { drift > 30.0 }, "{drift}°");
    }
}
