//! Each function on vehicles does what the engine's does.

use crate::calls::{fix, number, vec3};
use crate::scene::{Scene, engine_handle};
use detent::api::*;
use detent_core::math::Vec3;
use detent_core::{
    AxleDef, JointHandle, TorquePoint, VehicleDef, VehicleHandle, VehicleInput, WheelCast, WheelDef, World,
};

/// A car made of the scene's ball, and its twin.
fn car(scene: &Scene) -> (DetentVehicle, World, VehicleHandle) {
    let mut twin = Scene::twin();
    ok!(detent_joint_remove(scene.world, scene.joint));
    twin.remove_joint(JointHandle::from_bits(scene.joint.bits)).unwrap();
    let twins = twin.create_vehicle(&twin.car_def(engine_handle(scene.body), -Vec3::Z, Vec3::Y).unwrap()).unwrap();
    (get!(detent_world_create_car(scene.world, scene.body, &vec3(0, 0, -1), &vec3(0, 1, 0))), twin, twins)
}

fn unusual_wheel() -> (DetentWheelDef, WheelDef) {
    let (mut wheel, mut twin) = (get_sized!(detent_wheel_def_default()), WheelDef::default());
    set_both!(wheel, twin;
        position = Vec3::X, radius = number("0.5"), travel = number("0.375"), stiffness = number("100"),
        damping = number("10"), inertia = number("2"), max_steer_angle = number("0.625"), brake_torque = number("20"),
        handbrake_torque = number("30"), grip = number("1.5"), sliding_grip = number("0.75"),
        peak_slip = number("0.25"), rolling_resistance = number("0.125")
    );
    (wheel, twin)
}

fn unusual_axle() -> (DetentAxleDef, AxleDef) {
    let mut axle = DetentAxleDef { wheel_a: 1, wheel_b: 0, ..get_sized!(detent_axle_def_default()) };
    let mut twin = AxleDef::new([1, 0]);
    set_both!(axle, twin; anti_roll = number("5"), drive = number("0.5"), limited_slip = number("0.25"));
    (axle, twin)
}

#[test]
fn every_field_of_a_vehicle_arrives_and_reads_back() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let (mut def, mut twin_def) = (get_sized!(detent_vehicle_def_default()), VehicleDef::default());
    set_both!(def, twin_def;
        chassis = engine_handle(scene.body), forward = Vec3::X, up = Vec3::Z, mask = 5, max_slope = number("1"),
        min_ground_mass = number("2"), ackermann = number("0.5"), steering_rate = number("3"),
        steering_fade_speed = number("4"), anti_lock = false, stability_control = false,
        weight_transfer = number("0.25"), drag = number("5"), downforce = number("6"), idle_speed = number("90"),
        max_engine_speed = number("700"), engine_inertia = number("0.125"), engine_braking = number("7"),
        reverse_ratio = number("8"), final_drive = number("9"), shift_up_speed = number("600"),
        shift_down_speed = number("300"), shift_time = number("0.75"), user_data = 13
    );
    (def.cast, twin_def.cast) = (DetentWheelCast::SPHERE, WheelCast::Sphere);
    let ((wheel, twin_wheel), (axle, twin_axle)) = (unusual_wheel(), unusual_axle());
    (twin_def.wheels, twin_def.axles) = (vec![WheelDef::default(), twin_wheel], vec![twin_axle]);
    let wheels = [DetentWheelDef::default(), wheel];
    let vehicle = get!(detent_world_create_vehicle(
        scene.world,
        wheels.as_ptr(),
        2,
        size_of_val(&wheel),
        &axle,
        1,
        size_of_val(&axle),
        &def
    ));
    twin.create_vehicle(&twin_def).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_vehicle_get_def(scene.world, vehicle)), def);
    assert_eq!(get_sized!(detent_vehicle_get_wheel_def(scene.world, vehicle, 1)), wheel);
    assert_eq!(get_sized!(detent_vehicle_get_axle_def(scene.world, vehicle, 0)), axle);
    assert_eq!(get!(detent_vehicle_get_chassis(scene.world, vehicle)), scene.body);
    assert_eq!(get!(detent_vehicle_get_user_data(scene.world, vehicle)), 13);
}

#[test]
fn each_part_changes_alone() {
    let scene = Scene::new();
    let (world, (vehicle, mut twin, twins)) = (scene.world, car(&scene));
    let (mut def, mut twin_def) =
        (get_sized!(detent_vehicle_get_def(world, vehicle)), twin.vehicle_def(twins).unwrap());
    let ((wheel, twin_wheel), (axle, twin_axle)) = (unusual_wheel(), unusual_axle());
    let (point, ratios) = (DetentTorquePoint { speed: fix("200"), torque: fix("50") }, [fix("3"), fix("1")]);
    set_both!(def, twin_def; automatic = false, traction_control = false);
    ok!(detent_vehicle_set_wheel_def(world, vehicle, 2, &wheel));
    ok!(detent_vehicle_set_axle_def(world, vehicle, 0, &axle));
    ok!(detent_vehicle_set_torque_curve(world, vehicle, &point, 1));
    ok!(detent_vehicle_set_gear_ratios(world, vehicle, ratios.as_ptr(), 2));
    ok!(detent_vehicle_set_def(world, vehicle, &def));
    (twin_def.wheels[2], twin_def.axles[0]) = (twin_wheel, twin_axle);
    twin_def.torque_curve = vec![TorquePoint::new(number("200"), number("50"))];
    twin_def.gear_ratios = vec![number("3"), number("1")];
    twin.set_vehicle_def(twins, &twin_def).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_list!(detent_vehicle_get_torque_curve(world, vehicle)), [point]);
    assert_eq!(get_list!(detent_vehicle_get_gear_ratios(world, vehicle)), ratios);

    ok!(detent_vehicle_set_gear(world, vehicle, -1));
    assert_eq!(get!(detent_vehicle_get_gear(world, vehicle)), -1);
    let counts =
        || (get!(detent_vehicle_get_wheel_count(world, vehicle)), get!(detent_vehicle_get_axle_count(world, vehicle)));
    assert_eq!(counts(), (4, 2));
    ok!(detent_vehicle_set_wheels(
        world,
        vehicle,
        &wheel,
        1,
        size_of_val(&wheel),
        std::ptr::null(),
        0,
        size_of_val(&axle)
    ));
    assert_eq!(counts(), (1, 0));
}

#[test]
fn a_car_drives_as_the_engines_does() {
    let scene = Scene::new();
    let (world, (vehicle, mut twin, twins)) = (scene.world, car(&scene));
    let (mut input, mut twin_input) = (get_sized!(detent_vehicle_input_default()), VehicleInput::default());
    set_both!(input, twin_input;
        throttle = number("0.5"), brake = number("0.015625"), steering = number("0.25"), handbrake = number("0.03125")
    );
    ok!(detent_vehicle_set_input(world, vehicle, &input));
    twin.set_vehicle_input(twins, &twin_input).unwrap();
    assert_eq!(get_sized!(detent_vehicle_get_input(world, vehicle)), input);
    get!(detent_world_step_many(world, 40));
    twin.step_many(40);
    scene.assert_matches(&twin);

    assert_same_fields!(get_sized!(detent_vehicle_get_state(world, vehicle)), twin.vehicle_state(twins).unwrap();
        speed, engine_speed, gear, shifting, steering, wheels_on_ground
    );
    let wheels = get_list!(detent_vehicle_get_wheel_states(world, vehicle));
    assert!(wheels.iter().any(|wheel| wheel.body == scene.ground));
    for (wheel, index) in wheels.into_iter().zip(0..) {
        assert_eq!(get_sized!(detent_vehicle_get_wheel_state(world, vehicle, index)), wheel);
        assert_same_fields!(wheel, twin.wheel_state(twins, index).unwrap();
            pose, compression, steer_angle, roll_angle, spin, on_ground, collider, body, material, point, normal, load,
            slip_ratio, slip_angle, skidding
        );
    }
}

#[test]
fn parts_are_blamed_by_their_own_names() {
    let scene = Scene::new();
    let (world, (vehicle, twin, _)) = (scene.world, car(&scene));
    let flat = DetentWheelDef { radius: fix("0"), ..Default::default() };
    refused!(detent_vehicle_set_wheel_def(world, vehicle, 3, &flat), INVALID_VALUE, ": wheels[3].radius: ");
    refused!(detent_vehicle_set_wheel_def(world, vehicle, 4, &flat), INVALID_VALUE, ": wheel: must be less than 4");
    let loose = DetentAxleDef { wheel_b: 4, ..Default::default() };
    refused!(detent_vehicle_set_axle_def(world, vehicle, 1, &loose), INVALID_VALUE, ": axles[1].wheel_a and wheel_b: ");
    scene.assert_matches(&twin);
}

#[test]
fn it_is_listed_until_it_is_removed() {
    let scene = Scene::new();
    let (world, (vehicle, ..)) = (scene.world, car(&scene));
    assert_eq!(get_list!(detent_world_get_vehicles(world)), [vehicle]);
    let presence = || (get!(detent_world_get_vehicle_count(world)), get!(detent_vehicle_is_valid(world, vehicle)).0);
    assert_eq!(presence(), (1, 1));
    ok!(detent_vehicle_remove(world, vehicle));
    assert_eq!(presence(), (0, 0));
}
