use super::*;

#[test]
fn a_hinge_driven_to_each_end_of_a_wide_range_stops_there() {
    for (speed, torque) in [(2.0, 300.0), (30.0, 1e4), (300.0, 1e16)] {
        let mut world = earth();
        let (bar, joint) = arm(&mut world, |def| def.limits = Some(JointLimits::new(radians(-30.0), radians(250.0))));
        for (sign, end) in [(1.0, 250f64), (-1.0, -30.0), (1.0, 250.0)] {
            world.set_joint_motor(joint, &Motor::velocity(fix(sign * speed), fix(torque))).unwrap();
            for _ in 0..240 {
                world.run(1.0 / 60.0);
                assert!((-31.0..251.0).contains(&position(&world, joint).to_degrees()), "{speed}");
            }
            assert_near(position(&world, joint).to_degrees(), end, 0.1);
            assert_near(wrapped(heading(&world, bar) - end.to_radians()).to_degrees(), 0.0, 0.1);
        }
    }
}

#[test]
fn a_door_that_is_put_back_from_far_round_is_within_its_limits() {
    let mut world = space();
    let (bar, joint) =
        arm(&mut world, |def| (def.limits, def.motor) = (range(-0.5, 4.4), Motor::velocity(fix(5.0), fix(1e3))));
    world.run(2.0);
    world.set_joint_motor(joint, &Motor::OFF).unwrap();
    world.set_pose(bar, Pose::from_position(Vec3::X)).unwrap();
    world.run(0.5);
    assert_near(position(&world, joint), 0.0, 0.01);
}

#[test]
fn a_hinge_starts_within_its_limits_and_keeps_its_end_of_a_whole_turn() {
    for (limits, degrees) in [(range(-0.5, 4.4), 240.0), (range(0.0, TAU), 0.0), (range(-TAU, 0.0), 0.0)] {
        let (mut world, rest) = (space(), Pose::new(Vec3::X, turn([0.0, 0.0, 1.0], -degrees)));
        let (bar, joint) = arm(&mut world, |def| (def.limits, def.rest) = (limits, Some(rest)));
        world.run(0.1);
        world.set_pose(bar, Pose::from_position(vector([1.001, 0.0, 0.0]))).unwrap();
        world.run(0.1);
        assert_near(position(&world, joint).to_degrees(), degrees, 0.1);
    }
}

#[test]
fn a_free_hinge_reports_its_whole_turns_at_any_speed() {
    for turns_a_second in [10.0, -10.0, 45.0, 500.0] {
        let mut world = space();
        let wheel = weight(1.0, sphere(0.5), [0.0; 3]).spinning([0.0, TAU * turns_a_second, 0.0]);
        let bodies = [ground(&mut world), wheel.add(&mut world)];
        let joint = join(&mut world, (JointType::Hinge, bodies), ([0.0; 3], Vec3::Y), |_| {});
        world.run(1.0);
        let state = world.joint_state(joint).unwrap();
        assert_near(state.position.to_f64(), TAU * turns_a_second, 1e-3);
        assert_near(state.speed.to_f64(), TAU * turns_a_second, 1e-3);
    }
}

#[test]
fn a_slider_falls_along_its_axis_to_a_hard_or_a_soft_limit() {
    let soft = JointLimits::soft(fix(-2.0), fix(1.0), Spring::new(fix(500.0), fix(100.0)));
    for (limits, beyond) in [(range(-2.0, 1.0), 0.0), (Some(soft), 10.0 * G * 0.6 / 500.0)] {
        let (mut world, tilt) = (earth(), turn([1.0, 2.0, 3.0], 40.0));
        let bodies = [ground(&mut world), weight(10.0, cube(0.4), [0.0, 0.0, 1.0]).turned(tilt).add(&mut world)];
        let joint = join(&mut world, (JointType::Slider, bodies), ([0.0; 3], vector([4.0, 3.0, 0.0])), |def| {
            def.limits = limits
        });
        world.run(0.5);
        assert_near(world.joint_state(joint).unwrap().speed.to_f64(), -G * 0.6 * 0.5, 0.005);
        world.run(5.0);
        let travel = -2.0 - beyond;
        assert_near(position(&world, joint), travel, 0.001);
        assert_near_vector(world.state(bodies[1]).position, [0.8 * travel, 0.6 * travel, 1.0], 0.005);
        assert!(length((world.state(bodies[1]).rotation * tilt.conjugate()).to_rotation_vector()) < 0.005);
    }
}

#[test]
fn a_rope_is_slack_within_its_range_and_holds_at_each_end() {
    for (start, gravity, end) in [(-1.0, -G, -2.0), (1.0, -G, 0.5)] {
        let mut world = world_with_gravity([0.0, gravity, 0.0]);
        let bodies = [ground(&mut world), weight(3.0, sphere(0.1), [0.0, start, 0.0]).add(&mut world)];
        let mut def = JointDef::rope(bodies, [Vec3::ZERO; 2], fix(2.0));
        def.limits = range(0.5, 2.0);
        world.create_joint(&def).unwrap();
        world.run(0.2);
        assert_near(world.velocity(bodies[1])[1], gravity * 0.2, 1e-4);
        world.run(1.0);
        assert_near(world.position(bodies[1])[1], end, 0.001);
    }
}

#[test]
fn a_weld_holds_a_beam_and_reports_its_load() {
    let mut world = earth();
    let bodies = [ground(&mut world), weight(10.0, cuboid([1.0, 0.1, 0.1]), [1.0, 0.0, 0.0]).add(&mut world)];
    let joint = join(&mut world, (JointType::Fixed, bodies), ([0.0; 3], Vec3::X), |_| {});
    world.run(1.0);
    assert_near_vector(world.state(bodies[1]).position, [1.0, 0.0, 0.0], 0.001);
    let state = world.joint_state(joint).unwrap();
    assert_near_vector(state.force, [0.0, 10.0 * G, 0.0], 0.05);
    assert_near_vector(state.torque, [0.0, 0.0, 10.0 * G], 0.05);
}

/// The swing of a body's X from the world's, as a rotation vector in degrees, and its twist.
fn swing_and_twist(world: &World, body: BodyHandle) -> ([f64; 3], f64) {
    let rotation = world.state(body).rotation;
    let swing = Quat::from_rotation_arc(Vec3::X, rotation.rotate(Vec3::X));
    let degrees = |turn: Quat| floats(turn.to_rotation_vector()).map(f64::to_degrees);
    (degrees(swing), degrees(swing.conjugate() * rotation)[0])
}

#[test]
fn a_limb_that_is_whirled_about_stays_in_its_cone_and_its_twist() {
    for [about_y, about_z] in [[40.0, 40.0], [20.0, 80.0], [130.0, 100.0]] {
        let (mut world, mut rng) = (space(), Rng::new(5));
        let bodies = [ground(&mut world), weight(2.0, cuboid([0.2, 0.05, 0.05]), [0.2, 0.0, 0.0]).add(&mut world)];
        let joint = join(&mut world, (JointType::ConeTwist, bodies), ([0.0; 3], Vec3::X), |def| {
            def.swing_limits = Some(SwingLimits::new(radians(about_y), radians(about_z)));
            def.limits = Some(JointLimits::new(radians(-10.0), radians(30.0)));
        });
        let (mut widest, mut twists) = (0f64, [0f64; 2]);
        for tick in 0..1_200 {
            if tick % 30 == 0 {
                world.set_angular_velocity(bodies[1], rng.unit_vector() * fix(15.0)).unwrap();
            }
            world.run(1.0 / 60.0);
            let (swing, twist) = swing_and_twist(&world, bodies[1]);
            widest = widest.max((swing[1] / about_y).hypot(swing[2] / about_z));
            twists = [twists[0].min(twist), twists[1].max(twist)];
            let reported = world.joint_state(joint).unwrap().angles;
            assert_near_vector(reported, [twist, swing[1], swing[2]].map(f64::to_radians), 1e-5);
        }
        assert_near(widest, 1.0, 0.02);
        assert_near(twists[0], -10.0, 1.0);
        assert_near(twists[1], 30.0, 1.0);
    }
}

#[test]
fn a_cone_with_no_width_is_a_slit() {
    let mut world = world_with_gravity([0.0, -G, 5.0]);
    let bodies = [ground(&mut world), weight(2.0, cube(0.2), [0.5, 0.0, 0.0]).add(&mut world)];
    join(&mut world, (JointType::ConeTwist, bodies), ([0.0; 3], Vec3::X), |def| {
        (def.swing_limits, def.limits) = (Some(SwingLimits::new(Fix128::ZERO, radians(30.0))), range(0.0, 0.0));
    });
    world.run(2.0);
    assert_near_vector(world.state(bodies[1]).position, [0.5 * 0.75f64.sqrt(), -0.25, 0.0], 0.001);
}

#[test]
fn each_axis_of_a_six_axis_joint_is_free_locked_limited_or_driven_by_itself() {
    let driven = JointAxis::driven(Motor::velocity(fix(-0.25), fix(1e4)));
    let settings = [
        (JointAxis::FREE, 1.0),
        (JointAxis::LOCKED, 0.0),
        (JointAxis::limited(fix(-1.0), fix(0.5)), 0.5),
        (driven, -0.25),
    ];
    // The joint's X, Y and Z are the world's Y, Z and X.
    let in_world = |axis: usize| [Vec3::Y, Vec3::Z, Vec3::X][axis % 3];
    for (axis, (setting, expected)) in (0..6).flat_map(|axis| settings.map(|setting| (axis, setting))) {
        for others in [JointAxis::LOCKED, JointAxis::FREE, JointAxis::limited(fix(-0.1), fix(0.1))] {
            let mut world = space();
            let bodies = [ground(&mut world), weight(1.0, cube(1.0), [0.0; 3]).add(&mut world)];
            let joint = join(&mut world, (JointType::SixAxis, bodies), ([0.0; 3], Vec3::Y), |def| {
                (def.secondary_axis, def.linear, def.angular) = (Vec3::Z, [others; 3], [others; 3]);
                [&mut def.linear, &mut def.angular][axis / 3][axis % 3] = setting;
            });
            let set_speed = if axis < 3 { World::set_velocity } else { World::set_angular_velocity };
            set_speed(&mut world, bodies[1], in_world(axis)).unwrap();
            world.run(1.0);
            let (body, state) = (world.state(bodies[1]), world.joint_state(joint).unwrap());
            let moved = floats(in_world(axis) * fix(expected));
            assert_near_vector(body.position, if axis < 3 { moved } else { [0.0; 3] }, 0.001);
            assert_near_vector(body.rotation.to_rotation_vector(), if axis < 3 { [0.0; 3] } else { moved }, 0.001);
            assert_near(floats([state.travel, state.angles][axis / 3])[axis % 3], expected, 0.001);
        }
    }
}

#[test]
fn a_hinge_works_on_a_body_that_is_locked_to_its_plane() {
    let mut world = earth();
    let locks = AxisLocks::LINEAR_Z | AxisLocks::ANGULAR_X | AxisLocks::ANGULAR_Y;
    let bar = weight(1.0, cube(0.2), [1.0, 0.0, 0.0]).with(|body| body.locks = locks);
    let bodies = [ground(&mut world), bar.add(&mut world)];
    join(&mut world, (JointType::Hinge, bodies), ([0.0; 3], Vec3::Z), |def| def.limits = range(-0.5, 0.5));
    world.run(2.0);
    assert_near_vector(world.state(bodies[1]).position, [0.5f64.cos(), -(0.5f64.sin()), 0.0], 0.001);
}

again_with_xpbd![
    a_hinge_driven_to_each_end_of_a_wide_range_stops_there,
    a_slider_falls_along_its_axis_to_a_hard_or_a_soft_limit,
];
