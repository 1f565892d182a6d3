use super::*;

/// The period of a value that swings about zero, and its reach in each swing, over 20 s.
fn swings(world: &mut World, value: impl Fn(&World) -> f64) -> (f64, Vec<f64>) {
    let (mut crossings, mut reaches, mut recent) = (Vec::new(), Vec::new(), [value(world); 3]);
    for tick in 0..1_200 {
        world.step();
        recent = [recent[1], recent[2], value(world)];
        let [before, last, now] = recent;
        if last > 0.0 && now <= 0.0 {
            crossings.push((f64::from(tick) + last / (last - now)) / 60.0);
        }
        if last > before && last >= now {
            // The top of the parabola through the three.
            reaches.push(last + (now - before).powi(2) / (8.0 * (2.0 * last - before - now)));
        }
    }
    ((crossings[crossings.len() - 1] - crossings[0]) / (crossings.len() - 1) as f64, reaches)
}

#[track_caller]
fn assert_keeps_its_swing(reaches: &[f64], first: f64) {
    assert!(reaches.iter().all(|&reach| reach <= first * 1.001 && reach >= first * 0.9), "{first}: {reaches:?}");
    assert!(reaches.windows(2).all(|pair| pair[1] <= pair[0] + first * 1e-4), "{reaches:?}");
}

#[test]
fn a_pendulum_on_a_hinge_a_rod_or_a_rope_has_its_period_and_keeps_its_swing() {
    for kind in 0..4 {
        let (mut world, angle, length) = (earth(), 0.2f64, 1.5);
        let place = [length * angle.sin(), -length * angle.cos(), 0.0];
        let bodies = [ground(&mut world), weight(2.0, sphere(0.05), place).add(&mut world)];
        let at = |joint_type| world.joint_def_at(joint_type, bodies, Vec3::ZERO, Vec3::Z).unwrap();
        let def = match kind {
            0 => at(JointType::Hinge),
            1 => at(JointType::Ball),
            2 => JointDef::distance(bodies, [Vec3::ZERO; 2], fix(length)),
            _ => JointDef::rope(bodies, [Vec3::ZERO; 2], fix(length)),
        };
        world.create_joint(&def).unwrap();
        let (period, reaches) = swings(&mut world, |world| world.position(bodies[1])[0]);
        assert_near(period / (TAU * (length / G).sqrt()), 1.0 + angle * angle / 16.0, 0.005);
        assert_keeps_its_swing(&reaches, place[0]);
    }
}

#[test]
fn a_mass_on_a_spring_has_its_period_and_keeps_its_swing() {
    for (mass, stiffness) in [(1.0, 40.0), (0.01, 2.0), (5_000.0, 20_000.0)] {
        let (mut world, sag) = (earth(), mass * G / stiffness);
        let bodies = [ground(&mut world), weight(mass, sphere(0.1), [0.0, -0.9 - sag, 0.0]).add(&mut world)];
        let spring = Spring::new(fix(stiffness), Fix128::ZERO);
        world.create_joint(&JointDef::spring(bodies, [Vec3::ZERO; 2], Fix128::ONE, spring)).unwrap();
        let (period, reaches) = swings(&mut world, |world| world.position(bodies[1])[1] + 1.0 + sag);
        assert_near(period / (TAU * (mass / stiffness).sqrt()), 1.0, 0.002);
        assert_keeps_its_swing(&reaches, 0.1);
    }
}

#[test]
fn a_spring_by_frequency_swings_and_dies_down_alike_on_any_arm() {
    for (mass, reach) in [(0.01, 0.02), (10.0, 1.0), (1e6, 30.0)] {
        let mut world = space();
        let bodies = [ground(&mut world), weight(mass, sphere(reach / 20.0), [reach, 0.0, 0.0]).add(&mut world)];
        let motor = Motor::position(fix(-0.2), Spring::from_frequency(fix(1.0), fix(0.02)), limits::MAX_JOINT_FORCE);
        join(&mut world, (JointType::Hinge, bodies), ([0.0; 3], Vec3::Z), |def| def.motor = motor);
        let (period, reaches) = swings(&mut world, |world| heading(world, bodies[1]) + 0.2);
        assert_near(period, 1.0, 0.01);
        assert_near(reaches[1] / reaches[0], (-TAU * 0.02).exp(), 0.01);
    }
}

#[test]
fn a_spring_of_any_stiffness_settles_at_its_sag() {
    for stiffness in [1e3, 1e5, 1e7, 1e11, 1e16] {
        let mut world = earth();
        let bodies = [ground(&mut world), weight(10.0, sphere(0.1), [0.0, -1.5, 0.0]).add(&mut world)];
        let spring = Spring::new(fix(stiffness), fix(stiffness.sqrt() * 3.0));
        let joint = world.create_joint(&JointDef::spring(bodies, [Vec3::ZERO; 2], Fix128::ONE, spring)).unwrap();
        world.run(4.0);
        assert_near(position(&world, joint) - 1.0, 10.0 * G / stiffness, 0.1 * G / stiffness + 1e-6);
        assert_near_vector(world.joint_state(joint).unwrap().force, [0.0, 10.0 * G, 0.0], 0.1);
    }
}

#[test]
fn a_mouse_joint_drags_a_body_straight_to_its_target_with_no_more_than_its_force() {
    let mut world = space();
    let bodies = [ground(&mut world), weight(10.0, cube(0.5), [0.0; 3]).add(&mut world)];
    let joint = world.create_joint(&JointDef::mouse(bodies, [Vec3::ZERO; 2], fix(70.0))).unwrap();
    world.set_joint_target(joint, vector([20.0, 30.0, -60.0])).unwrap();
    world.run(1.0);
    assert_near_vector(world.state(bodies[1]).velocity, [2.0, 3.0, -6.0], 0.01);

    let mut def = JointDef::mouse(bodies, [vector([1.0, 2.0, 3.0]), vector([0.25; 3])], fix(1e4));
    def.rotation_motor = RotationMotor::velocity(Vec3::ZERO, fix(5.0));
    world.set_joint_def(joint, &def).unwrap();
    world.run(10.0);
    assert!(opening(&world, joint) < 0.001 && length(world.state(bodies[1]).angular_velocity) < 0.001);
}

again_with_xpbd![a_pendulum_on_a_hinge_a_rod_or_a_rope_has_its_period_and_keeps_its_swing,];
