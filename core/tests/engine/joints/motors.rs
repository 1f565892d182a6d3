use super::*;

#[test]
fn a_motor_gives_way_under_its_load_and_holds_over_it() {
    let hold = Spring::from_frequency(fix(20.0), Fix128::ONE);
    for (mass, reach, radius) in [(10.0, 1.0, 0.2), (0.001, 0.05, 0.001), (1e8, 100.0, 20.0), (1.0, 10.0, 0.005)] {
        let load = mass * G * reach;
        for (torque, holds) in [(fix(0.9 * load), false), (fix(1.1 * load), true), (limits::MAX_JOINT_FORCE, true)] {
            for motor in [Motor::velocity(Fix128::ZERO, torque), Motor::position(Fix128::ZERO, hold, torque)] {
                let mut world = earth();
                let bodies = [ground(&mut world), weight(mass, sphere(radius), [reach, 0.0, 0.0]).add(&mut world)];
                let joint = join(&mut world, (JointType::Hinge, bodies), ([0.0; 3], Vec3::Z), |def| def.motor = motor);
                let mut lowest = 0f64;
                for _ in 0..(90.0 * f64::sqrt(reach)) as u32 {
                    world.run(1.0 / 30.0);
                    lowest = lowest.min(heading(&world, bodies[1]));
                }
                let (angle, state) = (heading(&world, bodies[1]), world.joint_state(joint).unwrap());
                if holds {
                    assert_near(angle * reach, 0.0, 0.002);
                    assert_near(state.motor_force.to_f64() / load, 1.0, 0.01);
                    assert_near_vector(state.force / fix(mass), [0.0, G, 0.0], 0.05);
                } else {
                    // It sinks until the work of the motor matches that of its weight: sin θ = 0.9 θ.
                    assert_near(lowest, -0.787, 0.03);
                }
            }
        }
    }
}

#[test]
fn a_steady_force_or_torque_gives_its_acceleration_to_both_bodies() {
    for joint_type in [JointType::Hinge, JointType::Slider, JointType::Distance] {
        let mut world = space();
        let bodies = [(2.0, 0.0), (8.0, 1.0)]
            .map(|(mass, x)| weight(mass, sphere(2.5f64.sqrt()), [x, 0.0, 0.0]).add(&mut world));
        let mut def = JointDef::new(joint_type, bodies, [Vec3::X, Vec3::ZERO]);
        def.anchors[0] *= Fix128::from_int((joint_type != JointType::Distance).into());
        def.motor = Motor::force(fix(4.0));
        world.create_joint(&def).unwrap();
        world.run(1.0);
        for (body, speed) in bodies.into_iter().zip([-2.0, 0.5]) {
            let state = world.state(body);
            assert_near_vector(state.velocity + state.angular_velocity, [speed, 0.0, 0.0], 0.001);
        }
    }
}

#[test]
fn a_servo_winds_through_whole_turns_and_a_winch_reels_in() {
    let mut world = space();
    let servo = Motor::position(fix(3.0 * TAU), Spring::from_frequency(fix(2.0), Fix128::ONE), fix(500.0));
    let (bar, joint) = arm(&mut world, |def| def.motor = servo);
    world.run(10.0);
    assert_near(position(&world, joint), 3.0 * TAU, 0.001);
    assert_near(heading(&world, bar), 0.0, 0.001);

    let mut world = earth();
    let bodies = [ground(&mut world), weight(50.0, cube(0.5), [0.0, -5.0, 0.0]).add(&mut world)];
    let mut def = JointDef::rope(bodies, [Vec3::ZERO; 2], fix(5.0));
    def.motor = Motor::velocity(fix(-1.0), fix(1e4));
    world.create_joint(&def).unwrap();
    world.run(2.0);
    assert_near(world.position(bodies[1])[1], -3.0, 0.005);
}

#[test]
fn a_rotation_motor_reaches_any_rotation_in_the_frame_of_its_first_body() {
    let mut rng = Rng::new(8);
    for joint_type in [JointType::Ball, JointType::ConeTwist, JointType::SixAxis, JointType::Mouse].repeat(3) {
        let (mut world, [base, start, target]) = (space(), [(); 3].map(|()| rng.rotation()));
        let first = fixed(sphere(0.1)).turned(base).add(&mut world);
        let bodies = [first, weight(3.0, capsule(0.3, 0.05), [0.05, 0.0, 0.0]).turned(start).add(&mut world)];
        let motor = RotationMotor::rotation(target, Spring::from_frequency(fix(4.0), Fix128::ONE), fix(100.0));
        let joint = join(&mut world, (joint_type, bodies), ([0.0; 3], rng.unit_vector()), |def| {
            (def.rotation_motor, def.swing_limits) = (motor, None);
        });
        world.run(5.0);
        let apart = |a: Quat, b: Quat| length((a * b.conjugate()).to_rotation_vector());
        assert_near(apart(world.state(bodies[1]).rotation, base * target * base.conjugate() * start), 0.0, 0.002);
        assert_near(apart(world.joint_state(joint).unwrap().rotation, target), 0.0, 0.002);
    }
}

#[test]
fn a_rotation_motor_gives_its_largest_torque_in_any_direction() {
    let (wanted, spring) = (vector([2.0, -3.0, 6.0]), Spring::from_frequency(fix(30.0), Fix128::ONE));
    let mut steady = RotationMotor::torque(wanted * fix(10.0));
    steady.max_torque = fix(0.7);
    let far = RotationMotor::rotation(Quat::from_rotation_vector(wanted * fix(0.4)), spring, fix(0.7));
    for motor in [steady, RotationMotor::velocity(wanted, fix(0.7)), far] {
        let mut world = space();
        let bodies = [ground(&mut world), weight(1.0, sphere(2.5f64.sqrt()), [0.0; 3]).add(&mut world)];
        let joint =
            join(&mut world, (JointType::Ball, bodies), ([0.0; 3], vector([1.0; 3])), |def| def.rotation_motor = motor);
        world.run(1.0);
        assert_near_vector(world.state(bodies[1]).angular_velocity, [0.2, -0.3, 0.6], 0.002);
        assert_near(world.joint_state(joint).unwrap().motor_force.to_f64(), 0.7, 0.002);
    }
}

#[test]
fn a_spring_that_only_damps_toward_a_slow_speed_keeps_turning() {
    let (mut world, mut motor) =
        (World::default(), Motor::position(fix(0.0), Spring::new(fix(0.0), fix(1e6)), fix(1e3)));
    motor.velocity = fix(0.01);
    let (_, joint) = arm(&mut world, |def| def.motor = motor);
    world.run(2.5);
    assert_near(position(&world, joint), 0.025, 1e-3);
}

#[test]
fn a_slow_motor_keeps_its_bodies_awake_until_a_limit_stops_it() {
    let mut world = World::default();
    let (bar, joint) =
        arm(&mut world, |def| (def.limits, def.motor) = (range(-1.0, 0.03), Motor::velocity(fix(0.01), fix(1e3))));
    world.run(2.5);
    assert_near(position(&world, joint), 0.025, 1e-4);
    world.run(2.0);
    assert!(world.is_sleeping(bar).unwrap());
    let motor = world.joint_def(joint).unwrap().motor;
    world.set_joint_motor(joint, &motor).unwrap();
    assert!(world.is_sleeping(bar).unwrap());
    world.set_joint_limits(joint, None).unwrap();
    world.run(1.0);
    assert_near(position(&world, joint), 0.04, 1e-4);
}

#[test]
fn a_brake_does_not_keep_a_hinge_outside_its_limits() {
    let mut world = earth();
    let brake = Motor::velocity(Fix128::ZERO, limits::MAX_JOINT_FORCE);
    let (bar, _) = arm(&mut world, |def| (def.limits, def.motor) = (range(0.5, 1.0), brake));
    world.run(1.0);
    assert!((0.499..0.505).contains(&heading(&world, bar)));
}

again_with_xpbd![a_motor_gives_way_under_its_load_and_holds_over_it,];
