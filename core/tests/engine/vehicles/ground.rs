//! What wheels stand on, and what they do to it.

use super::*;

/// A slab with its top at the origin.
fn deck(part: fn(Shape) -> Part) -> Part {
    part(cuboid([20.0, 0.5, 20.0])).at([0.0, -0.5, 0.0])
}

fn on(floor: Part, chassis: Part) -> (Car, BodyHandle) {
    let mut world = earth();
    let floor = floor.add(&mut world);
    (Car::in_world(world, chassis, |_| {}), floor)
}

#[test]
fn it_takes_its_grip_from_the_material_and_a_belt_carries_it() {
    let mut floor = fixed(plane());
    floor.collider.material = 7;
    let (mut car, floor) = on(floor, chassis().moving([0.0, 0.0, -20.0]));
    let mut material = Material::new(fix(0.2), Fix128::ZERO);
    car.world.set_material(7, &material).unwrap();
    car.edit(lossless);
    car.drive(BRAKE, 1.0);
    assert_within_percent(car.acceleration(BRAKE, 1.0), -1.75 * 0.2 * G, 2.0);
    let wheel = car.wheels()[0];
    assert_eq!((wheel.material, wheel.body, wheel.collider), (7, floor, car.world.only_collider(floor)));

    let mut car = car.drowsy();
    car.until(BRAKE, Car::is_sleeping);
    material.surface_velocity = vector([1.0, 0.0, 2.0]);
    car.world.set_material(7, &material).unwrap();
    car.drive(BRAKE, 3.0);
    assert_near_vector(car.state().velocity, [1.0, 0.0, 2.0], 0.001);
    assert_near(car.speed(), 0.0, 0.001);
}

#[test]
fn it_rides_a_platform_that_moves_rises_or_turns() {
    for (velocity, spin) in [([3.0, 0.0, 1.0], 0.0), ([0.0, 2.0, 0.0], 0.0), ([0.0, -2.0, 0.0], 0.0), ([0.0; 3], 0.5)] {
        let (car, floor) =
            on(deck(kinematic).moving(velocity).spinning([0.0, spin, 0.0]), chassis().at([4.0, HEIGHT, 0.0]));
        let mut car = car.drowsy();
        let place = |car: &Car| {
            let floor = car.world.state(floor);
            floor.rotation.inverse_rotate(car.state().position - floor.position)
        };
        car.drive(BRAKE, 4.0);
        let before = place(&car);
        car.drive(BRAKE, 10.0);
        assert_near_vector(place(&car), floats(before), 0.005);
        assert_near(before.y.to_f64(), 0.5 + HEIGHT, 0.002);
    }
}

#[test]
fn it_pushes_a_loose_ground_back_and_weighs_on_it() {
    let (mut car, raft) = on(deck(dynamic).with(|body| body.mass = Some(fix(2.0 * MASS))), chassis());
    let mut ice = fixed(plane()).at([0.0, -1.0, 0.0]).friction(0.0);
    ice.collider.material = 1;
    let mut material = Material::new(Fix128::ZERO, Fix128::ZERO);
    material.friction_combine = CombineRule::Multiply;
    car.world.set_material(1, &material).unwrap();
    ice.add(&mut car.world);
    car.edit(lossless);
    car.drive(COAST, 3.0);
    car.each(|wheel| wheel.compression).into_iter().for_each(|sag| assert_within_percent(sag, 0.1, 2.0));
    assert_within_percent(length(car.world.body_contact_force(raft).unwrap()), 3.0 * MASS * G, 1.0);
    car.drive([0.5, 0.0, 0.0, 0.0], 1.0);
    let speeds = [car.body, raft].map(|body| car.world.velocity(body)[2]);
    assert!(speeds[0] < -2.0);
    assert_within_percent(speeds[1], -speeds[0] / 2.0, 0.5);
    assert_within_percent(car.speed(), speeds[1] - speeds[0], 0.5);
}

#[test]
fn it_sleeps_with_a_loose_ground_and_wakes_with_it() {
    let (mut car, raft) = on(deck(dynamic).with(|body| body.mass = Some(fix(MASS))), chassis());
    fixed(plane()).at([0.0, -1.0, 0.0]).add(&mut car.world);
    let mut car = car.drowsy();
    assert!(car.until(BRAKE, |car| car.world.awake_body_count() == 0) < 3.0);
    car.watch(BRAKE, 1.0, |car| assert_eq!(car.world.awake_body_count(), 0));
    car.world.set_velocity(raft, Vec3::X).unwrap();
    car.drive(BRAKE, 1.0 / 60.0);
    assert!(!car.is_sleeping());
}

#[test]
fn it_crosses_light_planks_and_debris_without_flinging_them() {
    for mass in [1.0, 15.0, 100.0] {
        let mut car = Car::at_speed(10.0, |_| {});
        let plank = dynamic(cuboid([1.5, 0.03, 0.5])).with(|body| body.mass = Some(fix(mass)));
        let plank = plank.at([0.0, 0.03, -8.0]).add(&mut car.world);
        let mut stood_on_it = false;
        car.watch([0.3, 0.0, 0.0, 0.0], 2.0, |car| {
            stood_on_it |= car.wheels().iter().any(|wheel| wheel.body == plank);
            let speed = length(car.world.state(plank).velocity);
            assert!(speed < 3.0 && car.lean() < 4.0, "{speed} m/s with {mass} kg");
        });
        assert_eq!(stood_on_it, mass > 12.0);
    }
}

#[test]
fn wheels_pass_through_what_the_chassis_ignores() {
    let changes: [fn(&mut Car, BodyHandle, &mut ColliderDef); 4] = [
        |_, _, def| def.sensor = true,
        |car, _, def| {
            def.layers = 2;
            car.edit(|def| def.mask = !2);
        },
        |car, step, _| car.world.set_bodies_ignored(car.body, step, true).unwrap(),
        |car, step, _| {
            let anchors = [Vec3::ZERO, vector([0.0, HEIGHT, 0.0])];
            car.world.create_joint(&JointDef::ball([car.body, step], anchors)).unwrap();
        },
    ];
    for (change, cast) in changes.into_iter().flat_map(|it| [(it, WheelCast::Ray), (it, WheelCast::Sphere)]) {
        let mut car = Car::at_speed(0.0, |def| def.cast = cast);
        let mut part = fixed(cuboid([3.0, 0.05, 3.0]));
        let step = part.add(&mut car.world);
        assert!(car.wheels().iter().all(|wheel| wheel.body == step));
        change(&mut car, step, &mut part.collider);
        car.world.set_collider_def(car.world.only_collider(step), &part.collider).unwrap();
        assert!(car.wheels().iter().all(|wheel| wheel.on_ground && wheel.body != step));
    }
}

#[test]
fn a_ball_rolls_over_a_gap_that_a_ray_drops_into() {
    for (cast, drop) in [(WheelCast::Sphere, RADIUS - (RADIUS * RADIUS - 0.01f64).sqrt()), (WheelCast::Ray, 0.1)] {
        let mut world = earth();
        for side in [-1.0, 1.0] {
            deck(fixed).at([0.0, -0.5, side * 20.1 - WHEELBASE / 2.0]).add(&mut world);
        }
        let car = Car::in_world(world, chassis(), |def| def.cast = cast);
        assert_near(car.each(|wheel| wheel.compression)[0], 0.1 - drop, 0.001);
    }
}

#[test]
fn it_drives_alike_on_any_flat_floor_and_anywhere_in_the_world() {
    let mut ends = Vec::new();
    for (floor, cast) in floors().into_iter().flat_map(|it| [(it.clone(), WheelCast::Ray), (it, WheelCast::Sphere)]) {
        for origin in [Vec3::ZERO, vector([1e11, 0.0, -1e11])] {
            let shifted = |part: Part| part.with(|body| body.position += origin);
            let (mut car, _) = on(shifted(floor.clone()), shifted(chassis()));
            car.edit(|def| def.cast = cast);
            car.drive([0.5, 0.0, 0.3, 0.0], 3.0);
            ends.push(car.state().position - origin);
        }
    }
    assert!(length(ends[0]) > 10.0);
    ends.iter().for_each(|&end| assert_near_vector(end, floats(ends[0]), 0.05));
}

#[test]
fn it_lands_from_a_jump_without_bouncing_away() {
    for tick_rate in TICK_RATES {
        let mut car = Car::on_plane(chassis().at([0.0, 4.0, 0.0]).moving([0.0, 0.0, -25.0]), |_| {}).at_rate(tick_rate);
        car.until(THROTTLE, |car| car.dashboard().wheels_on_ground > 0);
        car.until(THROTTLE, |car| car.state().velocity.y > Fix128::ZERO);
        car.watch(THROTTLE, 2.0, |car| assert!((0.35..0.75).contains(&car.position()[1]), "{:?}", car.position()));
        assert!(car.speed() > 25.0 && car.lean() < 3.0 && car.drift() < 1.0);
    }
}

#[test]
fn it_tows_a_trailer_that_is_a_vehicle_without_an_engine() {
    let mut car = Car::at_speed(0.0, lossless);
    let trailer = dynamic(cuboid([0.8, 0.2, 1.0])).with(|body| body.mass = Some(fix(600.0)));
    let mut def = VehicleDef::new(trailer.at([0.0, HEIGHT, 4.5]).add(&mut car.world));
    def.wheels = [-0.8, 0.8].map(|x| WheelDef::new(vector([x, -0.1, 0.1]))).into();
    lossless(&mut def);
    let towed = car.world.create_vehicle(&def).unwrap();
    let anchors = [vector([0.0, 0.0, 2.3]), vector([0.0, 0.0, -2.2])];
    car.world.create_joint(&JointDef::ball([car.body, def.chassis], anchors)).unwrap();
    car.edit(|def| def.torque_curve = vec![TorquePoint::new(Fix128::ZERO, fix(100.0))]);
    car.drive(THROTTLE, 1.5);
    let gearing = 3.2 * 3.7 / RADIUS;
    let mass = MASS + 600.0 + 6.0 * 1.2 / (RADIUS * RADIUS) + 0.15 * gearing * gearing;
    assert_within_percent(car.acceleration(THROTTLE, 1.0), 100.0 * gearing / mass, 2.0);
    assert_within_percent(car.world.vehicle_state(towed).unwrap().speed.to_f64(), car.speed(), 0.5);
    car.drive([0.3, 0.0, 0.4, 0.0], 3.0);
    let mut car = car.drowsy();
    assert!(car.until(BRAKE, |car| car.world.awake_body_count() == 0) < 5.0);
}

#[test]
fn a_kerb_stops_a_ball_that_rolls_into_it_slowly() {
    let mut car = Car::at_speed(0.5, |def| def.cast = WheelCast::Sphere);
    deck(fixed).at([0.0, -0.35, -22.2]).add(&mut car.world);
    assert!(car.most(COAST, 4.0, |car| -car.position()[2]) < 2.2 - WHEELBASE / 2.0 - 0.1);
}

#[test]
fn wheels_stand_only_on_the_top_of_a_one_way_collider_and_on_no_steep_slope() {
    let slope = fixed(plane()).turned(turn([1.0, 0.0, 0.0], 2.0));
    let (mut car, _) = on(slope, chassis().at([0.0, HEIGHT - 0.05, 0.0]));
    for (max_slope, count) in [(3f64, 4), (1.0, 0)] {
        car.edit(|def| def.max_slope = fix(max_slope.to_radians()));
        assert_eq!(car.dashboard().wheels_on_ground, count);
    }
    for (degrees, count) in [(0.0, 4), (180.0, 0)] {
        let mut floor = deck(fixed).turned(turn([1.0, 0.0, 0.0], degrees));
        floor.collider.one_way = true;
        assert_eq!(on(floor, chassis()).0.dashboard().wheels_on_ground, count);
    }
}
