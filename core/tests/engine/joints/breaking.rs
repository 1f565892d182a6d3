use super::*;

fn breaks_within(world: &mut World, ticks: u32) -> Vec<Event> {
    let tick = |_| {
        world.step();
        world.events().filter(|event| event.event_type == EventType::JointBreak).collect::<Vec<_>>()
    };
    (0..ticks).flat_map(tick).collect()
}

#[test]
fn a_joint_of_1000_newtons_holds_900_and_breaks_once_at_1100() {
    use JointType::*;
    for joint_type in [Ball, Fixed, Hinge, Slider, Distance, ConeTwist, Pulley] {
        let mut world = earth();
        let bodies = [ground(&mut world), weight(900.0 / G, cube(0.5), [0.0, -1.0, 0.0]).add(&mut world)];
        let joint = join(&mut world, (joint_type, bodies), ([0.0, -0.5, 0.0], Vec3::Z), |def| {
            def.break_force = Some(fix(1_000.0));
            if joint_type == Distance {
                def.anchors[0] = Vec3::ZERO;
            }
        });
        assert_eq!(breaks_within(&mut world, 120), [], "{joint_type:?}");
        assert_near_vector(world.joint_state(joint).unwrap().force, [0.0, 900.0, 0.0], 1.0);

        let mut heavier = world.body_def(bodies[1]).unwrap();
        heavier.mass = Some(fix(1_100.0 / G));
        world.set_body_def(bodies[1], &heavier).unwrap();
        let events = breaks_within(&mut world, 60);
        assert_eq!(events.iter().map(|event| (event.joint, event.bodies)).collect::<Vec<_>>(), [(joint, bodies)]);
        assert_near(events[0].impulse.to_f64() * 60.0, 1_100.0, 5.0);
        assert_near_vector(events[0].normal, [0.0, 1.0, 0.0], 0.001);
        assert_near_vector(events[0].point, [0.0, -0.5, 0.0], 0.001);
        assert!(!world.joint_def(joint).unwrap().enabled && world.velocity(bodies[1])[1] < -9.0);
        assert_eq!(world.joint_state(joint).unwrap().force, Vec3::ZERO);
    }
}

#[test]
fn a_weld_breaks_at_its_torque_and_can_be_mended() {
    for (strength, breaks) in [(1.1, false), (0.9, true)] {
        let mut world = earth();
        let (bar, joint) = arm(&mut world, |def| {
            (def.joint_type, def.break_torque) = (JointType::Fixed, Some(fix(strength * 10.0 * G)))
        });
        assert_eq!(breaks_within(&mut world, 30).len(), usize::from(breaks));
        let mut def = world.joint_def(joint).unwrap();
        (def.enabled, def.break_torque) = (true, None);
        world.set_joint_def(joint, &def).unwrap();
        world.run(1.0);
        assert_near_vector(world.state(bar).position, [1.0, 0.0, 0.0], 0.001);
    }
}

#[test]
fn bodies_collide_and_sleep_apart_once_their_joint_has_broken() {
    let mut world = World::default();
    let floor = fixed(plane()).add(&mut world);
    let [first, second] = [0.0, 3.0].map(|x| dynamic(cube(1.0)).at([x, 1.0, 0.0]).add(&mut world));
    for bodies in [[floor, first], [first, second]] {
        join(&mut world, (JointType::Fixed, bodies), ([0.0; 3], Vec3::X), |def| def.break_force = Some(Fix128::ONE));
    }
    assert_eq!(breaks_within(&mut world, 180).len(), 2);
    assert_near(world.position(first)[1], 0.5, 0.01);
    world.wake_body(first).unwrap();
    world.step();
    assert_eq!([first, second].map(|body| world.is_sleeping(body).unwrap()), [false, true]);
    let checksum = world.checksum();
    world.load_snapshot(&world.snapshot().unwrap()).unwrap();
    assert_eq!(world.checksum(), checksum);
}

again_with_xpbd![a_joint_of_1000_newtons_holds_900_and_breaks_once_at_1100,];
