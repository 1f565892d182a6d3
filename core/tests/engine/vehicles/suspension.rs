//! Springs, dampers and anti-roll bars.

use super::*;

fn springs(stiffness: f64, damping: f64) -> impl Fn(&mut VehicleDef) {
    move |def| each_wheel(def, |wheel| (wheel.stiffness, wheel.damping) = (fix(stiffness), fix(damping)))
}

#[track_caller]
fn assert_sag(car: &Car, mass: f64) {
    let stiffness = car.def().wheels[0].stiffness.to_f64();
    for wheel in car.wheels() {
        assert_within_percent(wheel.compression.to_f64(), mass * G / (4.0 * stiffness), 0.5);
        assert_within_percent(wheel.load.to_f64(), mass * G / 4.0, 0.5);
    }
}

#[test]
fn at_rest_it_sags_by_its_weight_over_its_stiffness() {
    for (floor, tick_rate) in floors().into_iter().zip(TICK_RATES) {
        for (cast, stiffness) in [(WheelCast::Ray, 15e3), (WheelCast::Sphere, 30e3), (WheelCast::Ray, 1e6)] {
            let mut world = earth();
            floor.add(&mut world);
            let mut car = Car::in_world(world, chassis(), springs(stiffness, 3e3)).at_rate(tick_rate);
            car.edit(|def| def.cast = cast);
            car.drive(COAST, 4.0);
            assert_sag(&car, MASS);
            assert_near(car.position()[1], HEIGHT + 0.1 - MASS * G / (4.0 * stiffness), 0.001);
        }
    }
}

#[test]
fn it_has_sagged_in_full_when_it_falls_asleep() {
    let mut car = Car::on_plane(chassis().at([0.0, 1.0, 0.0]), |_| {}).drowsy();
    assert!(car.until(COAST, Car::is_sleeping) < 3.0);
    assert_sag(&car, MASS);
}

#[test]
fn cargo_adds_its_weight() {
    for cargo in [300.0, 1_500.0] {
        let mut car = Car::on_plane(chassis(), |_| {});
        dynamic(cube(1.0)).with(|body| body.mass = Some(fix(cargo))).at([0.0, HEIGHT + 0.8, 0.0]).add(&mut car.world);
        car.drive(BRAKE, 6.0);
        assert_sag(&car, MASS + cargo);
    }
}

#[test]
fn a_field_weighs_on_it_as_gravity_does() {
    let mut car = Car::on_plane(chassis(), |_| {}).with_settings(|settings| settings.gravity = Vec3::ZERO);
    let pull = FieldType::Directional { vector: vector([0.0, -G, 0.0]), mode: FieldMode::Acceleration };
    car.world.create_field(&FieldDef::new(pull)).unwrap();
    car.drive(COAST, 4.0);
    assert_sag(&car, MASS);
}

#[test]
fn it_bounces_with_the_period_and_the_decay_of_a_damped_spring() {
    let (stiffness, damping) = (20e3, 500.0);
    let rest = HEIGHT + 0.1 - MASS * G / (4.0 * stiffness);
    let mut car = Car::on_plane(chassis().at([0.0, rest + 0.05, 0.0]), springs(stiffness, damping)).at_rate(240);
    let period = car.until(COAST, |car| car.state().velocity.y > Fix128::ZERO)
        + car.until(COAST, |car| car.state().velocity.y < Fix128::ZERO);
    let (natural, decay) = (4.0 * stiffness / MASS, 2.0 * damping / MASS);
    assert_within_percent(period, std::f64::consts::TAU / (natural - decay * decay).sqrt(), 2.0);
    assert_within_percent(car.position()[1] - rest, 0.05 * (-decay * period).exp(), 10.0);
}

#[test]
fn a_bar_adds_twice_its_stiffness_to_each_spring_against_roll() {
    let (stiffness, torque) = (30e3, 1_500.0);
    for bar in [0.0, 15e3, 60e3] {
        let mut car = Car::on_plane(chassis(), springs(stiffness, 3e3));
        car.edit(|def| def.axles.iter_mut().for_each(|axle| axle.anti_roll = fix(bar)));
        for _ in 0..240 {
            car.world.apply_torque(car.body, vector([0.0, 0.0, torque])).unwrap();
            car.world.step();
        }
        // Leaning also moves its weight over the lower wheels.
        let roll_stiffness = (stiffness + 2.0 * bar) * TRACK * TRACK - MASS * G * HEIGHT;
        assert_within_percent(car.lean(), (torque / roll_stiffness).to_degrees(), 2.0);
        assert_near(car.position()[1], HEIGHT + 0.1 - MASS * G / (4.0 * stiffness), 0.001);
    }
}

#[test]
fn braking_moves_load_forward_by_the_height_over_the_wheelbase() {
    for transfer in [1.0, 0.5, 0.0] {
        let mut car = Car::at_speed(30.0, lossless);
        car.edit(|def| def.weight_transfer = fix(transfer));
        car.drive([0.0, 0.3, 0.0, 0.0], 2.0);
        let slowing = -car.acceleration([0.0, 0.3, 0.0, 0.0], 0.5);
        let loads = car.each(|wheel| wheel.load);
        assert_near(loads[0] - loads[2], transfer * MASS * slowing * HEIGHT / WHEELBASE, 60.0);
    }
}

#[test]
fn downforce_goes_with_the_square_of_the_speed() {
    let mut car = Car::at_speed(40.0, lossless);
    car.edit(|def| def.downforce = fix(2.0));
    car.drive(COAST, 3.0);
    assert_sag(&car, MASS + 2.0 * 40.0 * 40.0 / G);
}

#[test]
fn no_stiffness_or_damping_makes_it_shake() {
    for (stiffness, damping, bar) in [(1e12, 0.0, 0.0), (1e7, 1e12, 0.0), (1e12, 1e12, 1e12), (3e4, 3e3, 1e12)] {
        for tick_rate in TICK_RATES {
            let tilted = chassis().at([0.0, 0.9, 0.0]).turned(turn([1.0, 0.0, 2.0], 3.0));
            let mut car = Car::on_plane(tilted, springs(stiffness, damping)).at_rate(tick_rate);
            car.edit(|def| def.axles.iter_mut().for_each(|axle| axle.anti_roll = fix(bar)));
            car.drive(BRAKE, 4.0);
            let shake = car.most(BRAKE, 1.0, |car| length(car.state().velocity) + length(car.state().angular_velocity));
            assert!(shake < 0.005, "{shake} with {stiffness}, {damping} and {bar} at {tick_rate}");
        }
    }
}
