//! Standing still, sleeping and waking.

use super::*;

/// On a slope that rises towards -Z, turned from there by a heading in degrees.
fn on_slope(degrees: f64, heading: f64, friction: f64) -> Car {
    let (mut world, slope) = (earth(), turn([1.0, 0.0, 0.0], degrees));
    fixed(plane()).turned(slope).friction(friction).add(&mut world);
    let place = floats(slope.rotate(vector([0.0, HEIGHT, 0.0])));
    Car::in_world(world, chassis().at(place).turned(slope * turn([0.0, 1.0, 0.0], heading)), |_| {})
}

fn asleep_on(floor: Part) -> (Car, BodyHandle) {
    let mut world = World::default();
    let floor = floor.add(&mut world);
    let mut car = Car::in_world(world, chassis(), |_| {});
    car.until(COAST, Car::is_sleeping);
    (car, floor)
}

#[test]
fn parked_on_20_degrees_it_stays_whichever_way_it_faces() {
    for (index, heading) in (0..360).step_by(45).enumerate() {
        for input in [BRAKE, HANDBRAKE] {
            let mut car = on_slope(20.0, heading.into(), 0.6).at_rate(TICK_RATES[index % 3]);
            assert!(car.travel(input, 4.0) < 0.05);
            let creep = car.travel(input, 10.0);
            assert!(creep < 1e-4, "{creep} m at {heading}° with {input:?}");
        }
    }
}

#[test]
fn parked_on_20_degrees_it_falls_asleep_and_wakes_to_roll_or_drive() {
    for heading in [0.0, 70.0, 180.0] {
        let mut car = on_slope(20.0, heading, 0.6).drowsy();
        assert!(car.until(HANDBRAKE, Car::is_sleeping) < 3.0);
        assert_eq!((car.travel(HANDBRAKE, 1.0), car.is_sleeping()), (0.0, true));
        let downhill = -G * 20f64.to_radians().sin() * heading.to_radians().cos();
        let rolling = downhill - downhill.signum() * 0.015 * G * 20f64.to_radians().cos();
        car.world.set_vehicle_gear(car.vehicle, 0).unwrap();
        assert_within_percent(car.acceleration(COAST, 1.0), rolling * MASS / ROLLING_MASS, 3.0);
        car.until(BRAKE, Car::is_sleeping);
        assert!(car.acceleration(THROTTLE, 1.0) > 1.0);
    }
}

#[test]
fn on_a_slope_beyond_its_friction_it_slides() {
    let (mut car, slope) = (on_slope(20.0, 0.0, 0.15).drowsy(), 20f64.to_radians());
    car.edit(|def| (def.anti_lock, def.drag) = (false, Fix128::ZERO));
    car.drive(BRAKE, 2.0);
    assert_within_percent(car.acceleration(BRAKE, 1.0), -G * (slope.sin() - 0.92 * 1.75 * 0.15 * slope.cos()), 2.0);
}

#[test]
fn a_field_does_not_make_it_creep() {
    let mut car = Car::on_plane(chassis(), |_| {});
    let push = FieldType::Directional { vector: vector([2.0, 0.0, 2.0]), mode: FieldMode::Acceleration };
    car.world.create_field(&FieldDef::new(push)).unwrap();
    assert!(car.travel(BRAKE, 4.0) < 0.05);
    assert!(car.travel(BRAKE, 10.0) < 1e-4);
}

#[test]
fn only_a_new_input_or_definition_wakes_it() {
    let (mut car, _) = asleep_on(fixed(plane()));
    car.press(COAST);
    car.edit(|_| {});
    assert!(car.is_sleeping());
    for input in [BRAKE, HANDBRAKE, [0.0, 0.0, 1.0, 0.0]] {
        car.press(input);
        assert!(!car.is_sleeping());
        car.until(input, Car::is_sleeping);
    }
    assert_eq!(car.dashboard().steering, Fix128::ONE);
    car.edit(|def| each_wheel(def, |wheel| wheel.stiffness *= Fix128::TWO));
    car.until(COAST, Car::is_sleeping);
    assert_near(car.position()[1], HEIGHT + 0.05, 0.001);
}

#[test]
fn it_does_not_sleep_under_throttle() {
    let (mut car, _) = asleep_on(fixed(plane()));
    car.watch([0.1, 1.0, 0.0, 0.0], 2.0, |car| assert!(!car.is_sleeping() && car.speed().abs() < 0.01));
}

#[test]
fn asleep_it_notices_a_ground_that_goes_or_moves() {
    let changes: [fn(&mut World, BodyHandle) -> Result<()>; 4] = [
        World::remove_body,
        |world, floor| world.remove_collider(world.only_collider(floor)),
        |world, floor| world.set_pose(floor, Pose::new(vector([0.0, -9.0, 0.0]), Quat::IDENTITY)),
        |world, floor| world.set_velocity(floor, vector([0.0, -20.0, 0.0])),
    ];
    for change in changes {
        let (mut car, floor) = asleep_on(kinematic(cuboid([5.0, 0.5, 5.0])).at([0.0, -0.5, 0.0]));
        change(&mut car.world, floor).unwrap();
        car.drive(COAST, 0.5);
        assert!(car.state().velocity.y < fix(-3.5));
        assert_eq!(car.dashboard().wheels_on_ground, 0);
    }
}
