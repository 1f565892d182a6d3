//! Vehicles, and the entries that act on them.

use detent_core::math::{Fix128, Vec3};
use detent_core::{AxleDef, TorquePoint, VehicleDef, VehicleInput, WheelCast, WheelDef};
use detent_scene::Scene;

use crate::support::*;

const CHASSIS: &str = r#"{"position": [0, 0.6, 0], "mass": 1200, "colliders": [{"shape": {"type": "box", "half_extents": [0.9, 0.35, 2.1]}}]}"#;

fn on_floor(vehicle: &str, timeline: &str) -> String {
    with_fields(&format!(r#""bodies": [{FLOOR}, {CHASSIS}], "vehicles": [{{{vehicle}}}], "timeline": [{timeline}]"#))
}

fn last_vehicle(scene: &Scene) -> VehicleDef {
    scene.world.vehicle_def(scene.vehicle_handles().last().unwrap()).unwrap()
}

#[test]
fn without_wheels_it_is_the_car_that_suits_its_chassis() {
    let scene = load(&on_floor(r#""chassis": 1, "forward": [0, 0, 1], "drag": 2, "all_wheels": {"grip": 3}"#, ""));
    let mut car = scene.world.car_def(scene.bodies()[1].handle, Vec3::Z, Vec3::Y).unwrap();
    car.drag = 2.into();
    car.wheels.iter_mut().for_each(|wheel| wheel.grip = 3.into());
    assert_eq!(last_vehicle(&scene), car);
}

#[test]
fn every_field_reaches_the_engine() {
    let scene = load(&on_floor(
        r#""chassis": 1, "forward": [1, 0, 0], "up": [0, 0, 1], "all_wheels": {"grip": 2},
        "wheels": [{"position": [1, 0, 0]}, {"position": [0, 1, 0], "radius": 0.1, "travel": 0.2, "stiffness": 3,
            "damping": 4, "inertia": 5, "max_steer_angle": 0.6, "brake_torque": 7, "handbrake_torque": 8, "grip": 9,
            "sliding_grip": 0.3, "peak_slip": 0.4, "rolling_resistance": 0.5}],
        "axles": [{"wheels": [1, 0], "anti_roll": 1, "drive": 0.2, "limited_slip": 0.3}],
        "cast": "sphere", "mask": [1], "max_slope": 0.1, "min_ground_mass": 2, "ackermann": 0.3, "steering_rate": 4,
        "steering_fade_speed": 5, "anti_lock": false, "traction_control": false, "stability_control": false,
        "weight_transfer": 0.6, "drag": 7, "downforce": 8, "torque_curve": [{"speed": 9, "torque": 10}],
        "idle_speed": 11, "max_engine_speed": 50, "engine_inertia": 13, "engine_braking": 14, "gear_ratios": [2, 1],
        "reverse_ratio": 15, "final_drive": 16, "automatic": false, "shift_up_speed": 40, "shift_down_speed": 17,
        "shift_time": 0.7, "user_data": 18"#,
        "",
    ));
    let (int, mut def) = (Fix128::from_int, VehicleDef::new(scene.bodies()[1].handle));
    let (mut plain, mut it, mut axle) = (WheelDef::new(Vec3::X), WheelDef::new(Vec3::Y), AxleDef::new([1, 0]));
    [it.radius, it.travel, it.sliding_grip, it.peak_slip, it.rolling_resistance] = [1, 2, 3, 4, 5].map(tenths);
    [it.stiffness, it.damping, it.inertia, it.brake_torque, it.handbrake_torque] = [3, 4, 5, 7, 8].map(int);
    (it.max_steer_angle, it.grip, plain.grip) = (tenths(6), int(9), int(2));
    [axle.anti_roll, axle.drive, axle.limited_slip] = [10, 2, 3].map(tenths);
    (def.forward, def.up, def.wheels, def.axles) = (Vec3::X, Vec3::Z, vec![plain, it], vec![axle]);
    (def.cast, def.mask, def.user_data) = (WheelCast::Sphere, 2, 18);
    [def.anti_lock, def.traction_control, def.stability_control, def.automatic] = [false; 4];
    [def.max_slope, def.ackermann, def.weight_transfer, def.shift_time] = [1, 3, 6, 7].map(tenths);
    [def.min_ground_mass, def.steering_rate, def.steering_fade_speed, def.drag, def.downforce] =
        [2, 4, 5, 7, 8].map(int);
    [def.idle_speed, def.max_engine_speed, def.engine_inertia, def.engine_braking] = [11, 50, 13, 14].map(int);
    [def.reverse_ratio, def.final_drive, def.shift_up_speed, def.shift_down_speed] = [15, 16, 40, 17].map(int);
    (def.torque_curve, def.gear_ratios) = (vec![TorquePoint::new(int(9), int(10))], vec![int(2), int(1)]);
    assert_eq!(last_vehicle(&scene), def);
}

#[test]
fn entries_add_change_drive_and_remove() {
    let timeline = r#"{"tick": 1, "op": "remove_vehicle", "vehicle": 0},
        {"tick": 2, "op": "add_vehicle", "vehicle": {"chassis": 1, "input": {"throttle": 1}}},
        {"tick": 3, "op": "set_vehicle", "vehicle": 1, "automatic": false, "shift_time": 0},
        {"tick": 4, "op": "set_vehicle_wheel", "vehicle": 1, "wheel": 2, "grip": 2},
        {"tick": 5, "op": "set_vehicle_gear", "vehicle": 1, "gear": -1},
        {"tick": 6, "op": "set_vehicle_input", "vehicle": 1, "steering": 0.5}"#;
    let scene = assert_resumes_and_rewinds(&on_floor(r#""chassis": 1"#, timeline), 30);
    let vehicle = scene.vehicle_handles().nth(1).unwrap();
    let (state, input) = (scene.world.vehicle_state(vehicle).unwrap(), scene.world.vehicle_input(vehicle).unwrap());
    assert!(state.gear == -1 && state.speed < -Fix128::HALF && scene.world.vehicle_count() == 1, "{state:?}");
    assert_eq!(input, VehicleInput::new(Fix128::ONE, Fix128::ZERO, Fix128::HALF, Fix128::ZERO));
    let changed = last_vehicle(&scene).wheels.into_iter().map(|wheel| wheel.grip == 2.into());
    assert!(changed.eq([false, false, true, false]));
}

#[test]
fn faults_are_placed() {
    assert_refused(&on_floor(r#""chassis": 0"#, ""), "vehicles[0].chassis: names body 0, which is not dynamic");
    let too_many = format!(r#""wheels": [{}]"#, ["{}"; 65].join(","));
    let cases = [
        (r#""grip": 1"#, "grip: unknown field"),
        (r#""wheels": []"#, "wheels: must"),
        (&too_many, "wheels: must hold at most 64"),
        (r#""wheels": [{}]"#, "wheels[0].position: is required"),
        (r#""wheels": [{"position": [0, 0, 0], "radius": 0}]"#, "wheels[0].radius: must be between"),
        (r#""all_wheels": {"radius": 0}"#, "all_wheels.radius: must be between"),
        (r#""axles": [{"wheels": [0, 4]}]"#, "axles[0].wheels"),
        (r#""forward": [0, 0, 0]"#, "forward: must"),
        (r#""input": {"brake": 2}"#, "input.brake: must be between 0 and 1"),
    ];
    for (fields, start) in cases {
        assert_refused(&on_floor(&format!(r#""chassis": 1, {fields}"#), ""), &format!("vehicles[0].{start}"));
    }
    let cases = [
        (r#""op": "set_vehicle_gear", "gear": 6"#, "gear: must be between -1 and 5"),
        (r#""op": "set_vehicle_wheel", "wheel": 4"#, "wheel: names wheel 4, but"),
        (r#""op": "set_vehicle_wheel", "wheel": 1, "grip": -1"#, "grip: must be between"),
        (r#""op": "set_vehicle_wheel", "position": [0, 0, 0]"#, "position: must not be given without"),
        (r#""op": "set_vehicle", "chassis": 1"#, "chassis: unknown field"),
    ];
    for (fields, start) in cases {
        let entry = format!(r#"{{"tick": 1, "vehicle": 0, {fields}}}"#);
        assert_refused(&on_floor(r#""chassis": 1"#, &entry), &format!("timeline[0].{start}"));
    }
}
