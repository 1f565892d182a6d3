use super::*;

#[test]
fn a_pendulum_has_its_period_however_far_its_anchor_is() {
    for (arm, radius, pivot_first) in [(1.0, 0.3, true), (2.0, 0.05, false), (10.0, 0.005, true)] {
        let (mut world, angle) = (earth(), 0.1f64);
        let pivot = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap();
        let bob = dynamic(sphere(radius)).at([arm * angle.sin(), -arm * angle.cos(), 0.0]);
        let bob = bob.turned(turn([0.0, 0.0, 1.0], angle.to_degrees())).add(&mut world);
        let mut def = JointDef::ball([bob, pivot], [vector([0.0, arm, 0.0]), Vec3::ZERO]);
        if pivot_first {
            def.bodies.reverse();
            def.anchors.reverse();
        }
        let joint = world.create_joint(&def).unwrap();
        let (mut crossings, mut last) = (Vec::new(), world.position(bob)[0]);
        for tick in 0..1_200 {
            world.step();
            let now = world.position(bob)[0];
            if last > 0.0 && now <= 0.0 {
                crossings.push((f64::from(tick) + last / (last - now)) / 60.0);
            }
            last = now;
            assert!(now.abs() <= arm * angle.sin() * 1.001 && opening(&world, joint) < 0.001);
        }
        let period = (crossings[crossings.len() - 1] - crossings[0]) / (crossings.len() - 1) as f64;
        let ideal = std::f64::consts::TAU * ((arm + 0.4 * radius * radius / arm) / G).sqrt();
        assert_near(period / ideal, 1.0 + angle * angle / 16.0, 0.005);
    }
}

#[test]
fn two_joined_bodies_in_space_keep_their_momentum() {
    let mut world = space();
    let first = dynamic(cube(1.0)).moving([0.0, 3.0, 1.0]).add(&mut world);
    let second = dynamic(sphere(0.4)).at([2.0, 0.0, 0.0]).add(&mut world);
    let joint = world.create_joint(&JointDef::ball([first, second], [Vec3::X, -Vec3::X])).unwrap();
    world.run(5.0);
    assert_near_vector(world.momentum(first) + world.momentum(second), [0.0, 3_000.0, 1_000.0], 0.1);
    assert!(opening(&world, joint) < 0.001);
}

#[test]
fn a_joint_follows_a_kinematic_body_and_can_be_changed_and_removed() {
    let mut world = earth();
    let crane = kinematic(sphere(0.1)).moving([2.0, 0.0, 0.0]).add(&mut world);
    let load = dynamic(sphere(0.2)).at([0.0, -1.0, 0.0]).moving([2.0, 0.0, 0.0]).add(&mut world);
    let mut def = JointDef::ball([crane, load], [Vec3::ZERO, Vec3::Y]);
    let joint = world.create_joint(&def).unwrap();
    world.run(1.0);
    assert_near_vector(world.state(load).position, [2.0, -1.0, 0.0], 0.001);

    def.anchors[0] = -Vec3::Y;
    world.set_joint_def(joint, &def).unwrap();
    world.run(1.0);
    assert_near_vector(world.state(load).position, [4.0, -2.0, 0.0], 0.001);

    world.remove_joint(joint).unwrap();
    world.run(1.0);
    assert_near(world.velocity(load)[1], -G, 0.001);
}

#[test]
fn joined_bodies_collide_only_on_request_or_once_the_joint_is_gone() {
    let hanging_in_the_floor = |change: fn(&mut World, JointHandle)| {
        let mut world = earth();
        let floor = fixed(plane()).add(&mut world);
        let ball = dynamic(sphere(0.5)).at([2.0, 0.5, 0.0]).with(|body| body.linear_damping = fix(3.0)).add(&mut world);
        world.step();
        let joint = world
            .create_joint(&JointDef::ball([floor, ball], [vector([0.0, 0.5, 0.0]), vector([-2.0, 0.0, 0.0])]))
            .unwrap();
        world.step();
        change(&mut world, joint);
        world.run(6.0);
        world.position(ball)[1]
    };
    assert_near(hanging_in_the_floor(|_, _| {}), -1.5, 0.01);
    assert_near(hanging_in_the_floor(|world, joint| world.remove_joint(joint).unwrap()), 0.5, 0.01);
    let request = |world: &mut World, joint| {
        let mut def = world.joint_def(joint).unwrap();
        def.collide_connected = true;
        world.set_joint_def(joint, &def).unwrap();
    };
    assert_near(hanging_in_the_floor(request), 0.5, 0.01);
}

again_with_xpbd![two_joined_bodies_in_space_keep_their_momentum];
