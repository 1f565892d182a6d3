//! Handles, edits, bad input and the diff.

use super::*;

type Change = fn(&mut VehicleDef);

#[test]
fn a_bad_definition_is_refused_by_its_field_and_changes_nothing() {
    let changes: [(&str, Change); 20] = [
        ("forward", |def| def.forward = Vec3::ZERO),
        ("forward", |def| def.forward = def.up),
        ("up", |def| def.up = Vec3::ZERO),
        ("wheels", |def| def.wheels.clear()),
        ("wheels", |def| def.wheels.resize(65, WheelDef::default())),
        ("axles", |def| def.axles.resize(65, AxleDef::default())),
        ("torque_curve", |def| def.torque_curve.resize(65, TorquePoint::default())),
        ("gear_ratios", |def| def.gear_ratios.resize(33, Fix128::ONE)),
        ("wheels[1].position", |def| def.wheels[1].position.x = Fix128::MIN),
        ("wheels[2].radius", |def| def.wheels[2].radius = Fix128::ZERO),
        ("wheels[0].stiffness", |def| def.wheels[0].stiffness = Fix128::MAX),
        ("wheels[3].peak_slip", |def| def.wheels[3].peak_slip = Fix128::ZERO),
        ("wheels[0].max_steer_angle", |def| def.wheels[0].max_steer_angle = fix(35.0)),
        ("axles[1].wheels", |def| def.axles[1].wheels[0] = 4),
        ("axles[0].anti_roll", |def| def.axles[0].anti_roll = -Fix128::ONE),
        ("torque_curve[1].speed", |def| def.torque_curve[1].speed = def.torque_curve[0].speed),
        ("gear_ratios[4]", |def| def.gear_ratios[4] = Fix128::ZERO),
        ("reverse_ratio", |def| def.reverse_ratio = -Fix128::ONE),
        ("idle_speed", |def| def.idle_speed = fix(700.0)),
        ("ackermann", |def| def.ackermann = Fix128::TWO),
    ];
    let mut car = Car::at_speed(5.0, |_| {});
    let checksum = car.world.checksum();
    for (field, change) in changes {
        let mut def = car.def();
        change(&mut def);
        assert_eq!(blamed(car.world.create_vehicle(&def)), field);
        assert_eq!(blamed(car.world.set_vehicle_def(car.vehicle, &def)), field);
    }
    assert_eq!(car.world.checksum(), checksum);
}

#[track_caller]
fn blamed<T: std::fmt::Debug>(result: Result<T>) -> String {
    match result {
        Err(Error::InvalidValue { field, .. }) => field,
        other => panic!("{other:?}"),
    }
}

#[test]
fn bad_arguments_are_refused_by_name_and_change_nothing() {
    let Car { mut world, body, vehicle } = Car::at_speed(5.0, |_| {});
    let floor = world.bodies().next().unwrap();
    let bare = world.create_body(&BodyDef::default()).unwrap();
    let (checksum, mut def) = (world.checksum(), world.vehicle_def(vehicle).unwrap());
    for (index, (field, value)) in
        [("throttle", 1.1), ("brake", -0.1), ("steering", -1.1), ("handbrake", 2.0)].into_iter().enumerate()
    {
        let [throttle, brake, steering, handbrake] =
            std::array::from_fn(|at| fix(if at == index { value } else { 1.0 }));
        assert_eq!(
            blamed(world.set_vehicle_input(vehicle, &VehicleInput::new(throttle, brake, steering, handbrake))),
            field
        );
    }
    [i32::MIN, -2, 6].into_iter().for_each(|gear| assert_eq!(blamed(world.set_vehicle_gear(vehicle, gear)), "gear"));
    assert_eq!(blamed(world.wheel_state(vehicle, 4)), "wheel");
    assert_eq!(blamed(world.car_def(body, Vec3::Y, -Vec3::Y)), "forward");
    assert_eq!(blamed(world.car_def(bare, -Vec3::Z, Vec3::Y)), "chassis");
    def.chassis = bare;
    assert_eq!(blamed(world.set_vehicle_def(vehicle, &def)), "chassis");
    def.chassis = floor;
    assert!(matches!(world.create_vehicle(&def), Err(Error::WrongBodyType(_))));
    assert_eq!(world.create_vehicle(&VehicleDef::default()), Err(Error::StaleHandle("body")));
    assert_eq!(world.checksum(), checksum);
}

#[test]
fn removing_it_or_its_chassis_makes_its_handle_stale() {
    let removals: [fn(&mut Car) -> Result<()>; 2] =
        [|car| car.world.remove_vehicle(car.vehicle), |car| car.world.remove_body(car.body)];
    for remove in removals {
        let mut car = Car::at_speed(5.0, |_| {});
        let (def, vehicle) = (car.def(), car.vehicle);
        assert!(car.world.vehicles().eq([vehicle]));
        remove(&mut car).unwrap();
        let mut world = Car::in_world(car.world, chassis().at([9.0, HEIGHT, 0.0]), |_| {}).world;
        assert_eq!((world.contains_vehicle(vehicle), world.vehicle_count()), (false, 1));
        let errors = [
            world.remove_vehicle(vehicle).err(),
            world.vehicle_def(vehicle).err(),
            world.set_vehicle_def(vehicle, &def).err(),
            world.vehicle_input(vehicle).err(),
            world.set_vehicle_input(vehicle, &VehicleInput::default()).err(),
            world.set_vehicle_gear(vehicle, 0).err(),
            world.vehicle_state(vehicle).err(),
            world.wheel_state(vehicle, 0).err(),
            world.wheel_states(vehicle).err(),
        ];
        errors.into_iter().for_each(|error| assert_eq!(error, Some(Error::StaleHandle("vehicle"))));
    }
}

#[test]
fn without_its_vehicle_a_sleeping_chassis_drops_to_the_ground() {
    let mut car = Car::at_speed(0.0, |_| {}).drowsy();
    car.until(COAST, Car::is_sleeping);
    car.world.remove_vehicle(car.vehicle).unwrap();
    car.world.run(1.0);
    assert_near(car.position()[1], 0.3, 0.01);
}

#[test]
fn it_waits_while_its_chassis_is_not_dynamic() {
    let mut car = Car::at_speed(0.0, |_| {});
    for (body_type, moves) in [(BodyType::Static, false), (BodyType::Kinematic, false), (BodyType::Dynamic, true)] {
        let mut def = car.world.body_def(car.body).unwrap();
        def.body_type = body_type;
        car.world.set_body_def(car.body, &def).unwrap();
        assert_eq!(car.travel(THROTTLE, 0.5) > 0.0, moves);
    }
}

#[test]
fn wheels_and_gears_can_come_and_go_as_it_drives() {
    let mut car = Car::at_speed(40.0, lossless);
    car.drive(THROTTLE, 0.5);
    car.edit(|def| {
        def.wheels.extend([-0.8, 0.8].map(|x| WheelDef::new(vector([x, -0.1, 0.0]))));
        def.gear_ratios.truncate(2);
    });
    assert_eq!(car.dashboard().gear, 2);
    car.drive(COAST, 2.0);
    assert_eq!(car.dashboard().wheels_on_ground, 6);
    assert_within_percent(car.each(|wheel| wheel.load).iter().sum(), MASS * G, 0.5);
    car.each(|wheel| wheel.spin).into_iter().for_each(|spin| assert_within_percent(spin * RADIUS, car.speed(), 0.5));
}

#[test]
fn the_diff_names_the_field_of_a_vehicle() {
    let lines = |change: fn(&mut Car)| {
        let [car, mut other] = [(); 2].map(|()| Car::at_speed(0.0, |_| {}));
        change(&mut other);
        car.world.differences(&other.world).iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(lines(|_| {}), [""; 0]);
    assert_eq!(lines(|car| car.press(BRAKE)), ["vehicles[0].input.brake: 0 against 1"]);
    assert_eq!(
        lines(|car| car.edit(|def| def.cast = WheelCast::Sphere)),
        [r#"vehicles[0].cast: "ray" against "sphere""#]
    );
    assert_eq!(
        lines(|car| car.edit(|def| def.wheels[2].grip = Fix128::ONE)),
        ["vehicles[0].wheels[2].grip: 1.75 against 1"]
    );
    assert_eq!(
        lines(|car| car.edit(|def| def.gear_ratios.truncate(4))),
        ["vehicles[0].gear_ratios.length: 5 against 4"]
    );
    assert_eq!(lines(|car| car.world.remove_vehicle(car.vehicle).unwrap()), ["vehicles[0].exists: true against false"]);
    let driven = lines(|car| car.drive(THROTTLE, 0.1));
    assert!(driven.iter().any(|line| line.starts_with("vehicles[0].wheels[3].spin: 0 against ")), "{driven:?}");
}
