use super::*;

/// A wheel that turns about Z on a body.
fn wheel(world: &mut World, carrier: BodyHandle, x: f64, radius: f64) -> (BodyHandle, JointHandle) {
    let wheel = weight(40.0 * radius * radius, sphere(radius), [x, 0.0, 0.0]).add(world);
    (wheel, join(world, (JointType::Hinge, [carrier, wheel]), ([x, 0.0, 0.0], Vec3::Z), |_| {}))
}

/// Follows a body's turns about Z from its rotation alone.
struct Odometer(BodyHandle, f64);

impl Odometer {
    fn read(&mut self, world: &World) -> f64 {
        self.1 += wrapped(heading(world, self.0) - self.1);
        self.1
    }
}

#[test]
fn gears_under_load_keep_their_ratio_for_a_minute() {
    for (ratio, spacing, radii) in [(-1.0 / 3.0, 0.8, [0.2, 0.6]), (7.3, 0.63, [0.73, 0.1]), (0.37, 0.0, [0.3, 0.4])] {
        let mut world = earth();
        let base = ground(&mut world);
        let [(first, axle), (second, other_axle)] =
            [(0.0, radii[0]), (spacing, radii[1])].map(|(x, radius)| wheel(&mut world, base, x, radius));
        let gear =
            world.create_joint(&JointDef::gear([first, second], [Vec3::ZERO; 2], [Vec3::Z; 2], fix(ratio))).unwrap();
        world.set_joint_motor(axle, &Motor::velocity(fix(10.0), fix(500.0))).unwrap();
        world.set_joint_motor(other_axle, &Motor::velocity(Fix128::ZERO, fix(2.0))).unwrap();
        let mut odometers = [first, second].map(|body| Odometer(body, 0.0));
        let mut lags = Vec::new();
        for _ in 0..3_600 {
            world.run(1.0 / 60.0);
            let [driving, driven] = odometers.each_mut().map(|odometer| odometer.read(&world));
            lags.push((driven - ratio * driving) * radii[1]);
        }
        // The teeth give a little under their load, in m, and no more at the end than after a second.
        assert_near(lags[60], 0.0, 0.002);
        lags[60..].iter().for_each(|&lag| assert_near(lag, lags[60], 1e-4));
        assert_near(odometers[0].1, 600.0, 3.0);
        assert_near(position(&world, gear), odometers[1].1, 0.001);
        assert_near(world.joint_state(axle).unwrap().motor_force.to_f64(), 2.0 * ratio.abs(), 0.02);
    }
}

#[test]
fn a_planet_rolls_around_a_fixed_sun() {
    let mut world = space();
    let sun = ground(&mut world);
    let (carrier, axle) = wheel(&mut world, sun, 0.0, 0.5);
    let (planet, _) = wheel(&mut world, carrier, 0.6, 0.2);
    world.create_joint(&JointDef::gear([sun, planet], [Vec3::ZERO; 2], [Vec3::Z; 2], fix(-2.0))).unwrap();
    world.set_joint_motor(axle, &Motor::velocity(fix(2.0), fix(100.0))).unwrap();
    let mut odometers = [carrier, planet].map(|body| Odometer(body, 0.0));
    for _ in 0..600 {
        world.run(1.0 / 60.0);
        assert_near(odometers[1].read(&world), 3.0 * odometers[0].read(&world), 0.01);
    }
    assert_near(odometers[0].1, 20.0, 0.1);
}

#[test]
fn a_gear_that_changes_its_ratio_does_not_jump() {
    let mut world = space();
    let base = ground(&mut world);
    let [(first, axle), (second, _)] = [0.0, 1.0].map(|x| wheel(&mut world, base, x, 0.5));
    let gear = world.create_joint(&JointDef::gear([first, second], [Vec3::ZERO; 2], [Vec3::Z; 2], fix(-1.0))).unwrap();
    world.set_joint_motor(axle, &Motor::velocity(fix(5.0), fix(1e3))).unwrap();
    world.run(3.0);
    let (mut def, before) = (world.joint_def(gear).unwrap(), [first, second].map(|body| heading(&world, body)));
    def.ratio = fix(-0.5);
    world.set_joint_def(gear, &def).unwrap();
    world.run(0.5);
    assert_near(
        wrapped(heading(&world, second) - before[1]),
        -0.5 * wrapped(heading(&world, first) - before[0]),
        0.001,
    );
}

#[test]
fn a_pinion_lifts_its_rack_in_step_for_a_minute() {
    let mut world = earth();
    let base = ground(&mut world);
    let ((pinion, axle), rack) =
        (wheel(&mut world, base, 0.0, 0.2), weight(5.0, cuboid([0.05, 2.0, 0.05]), [0.2, 0.0, 0.0]).add(&mut world));
    join(&mut world, (JointType::Slider, [base, rack]), ([0.2, 0.0, 0.0], Vec3::Y), |_| {});
    let teeth = JointDef::rack_and_pinion([pinion, rack], [Vec3::ZERO; 2], [Vec3::Z, Vec3::Y], fix(0.2));
    let (teeth, mut odometer) = (world.create_joint(&teeth).unwrap(), Odometer(pinion, 0.0));
    for tick in 0..3_600 {
        let speed = if tick % 600 < 350 { 2.0 } else { -2.0 };
        world.set_joint_motor(axle, &Motor::velocity(fix(speed), fix(50.0))).unwrap();
        world.run(1.0 / 60.0);
        let has_just_reversed = tick % 600 % 350 < 30;
        assert_near(world.position(rack)[1], 0.2 * odometer.read(&world), if has_just_reversed { 0.01 } else { 0.001 });
    }
    assert_near(position(&world, teeth), 4.0, 0.2);
    assert_near(world.joint_state(axle).unwrap().motor_force.to_f64(), 5.0 * G * 0.2, 0.05);
}

#[test]
fn a_pulley_is_atwoods_machine_and_keeps_its_rope_for_a_minute() {
    for ratio in [1.0, 2.0, 0.25] {
        let (mut world, masses) = (earth(), [3.0, 2.0 * ratio]);
        let bodies = [0, 1].map(|side| weight(masses[side], cube(0.2), [side as f64, -20.0, 0.0]).add(&mut world));
        world.create_joint(&JointDef::pulley(bodies, [Vec3::ZERO; 2], [Vec3::ZERO, Vec3::X], fix(ratio))).unwrap();
        world.run(1.0);
        assert_near(world.velocity(bodies[0])[1], -G / (3.0 + 2.0 / ratio), 0.005);
        world.set_velocity(bodies[1], world.state(bodies[1]).velocity + Vec3::Z).unwrap();
        for _ in 0..3_600 {
            let [place, speed] = [world.position(bodies[0])[1], world.velocity(bodies[0])[1]];
            world.apply_force(bodies[0], vector([0.0, G - 5.0 * (place + 20.0) - 0.01 * speed, 0.0])).unwrap();
            world.run(1.0 / 60.0);
            let ropes = [length(world.state(bodies[0]).position), length(world.state(bodies[1]).position - Vec3::X)];
            assert_near(ropes[0] + ratio * ropes[1], 20.0 * (1.0 + ratio), 0.001);
        }
    }
}

#[test]
fn a_driven_four_bar_linkage_stays_closed_for_a_minute() {
    let (mut world, corners) = (earth(), [[0.0, 0.0, 0.0], [0.0, 0.5, 0.0], [2.0, 1.5, 0.0], [2.0, 0.0, 0.0]]);
    let base = ground(&mut world);
    let bar = |index: usize| {
        let [from, to] = [corners[index], corners[index + 1]].map(vector);
        let bar = weight(
            5.0 * length(to - from),
            cuboid([length(to - from) / 2.0, 0.03, 0.03]),
            floats((from + to) / fix(2.0)),
        );
        bar.turned(Quat::from_rotation_arc(Vec3::X, (to - from).normalize()))
    };
    let bodies = [base, bar(0).add(&mut world), bar(1).add(&mut world), bar(2).add(&mut world), base];
    let hinges = [0, 1, 2, 3]
        .map(|at| join(&mut world, (JointType::Hinge, [bodies[at], bodies[at + 1]]), (corners[at], Vec3::Z), |_| {}));
    world.set_joint_motor(hinges[0], &Motor::velocity(fix(TAU), fix(2_000.0))).unwrap();
    for _ in 0..3_600 {
        world.run(1.0 / 60.0);
        hinges.iter().for_each(|&hinge| assert_near(opening(&world, hinge), 0.0, 0.005));
    }
    assert_near(position(&world, hinges[0]) / TAU, 60.0, 0.1);
}

again_with_xpbd![a_driven_four_bar_linkage_stays_closed_for_a_minute, a_planet_rolls_around_a_fixed_sun,];
