use super::*;

fn sleeping_stack() -> (World, BodyHandle, [BodyHandle; 4]) {
    let (mut world, floor) = yard();
    let stack = [0, 1, 2, 3].map(|level| block(0.0, level).add(&mut world));
    world.run(1.5);
    assert!(all_sleep(&world, &stack));
    (world, floor, stack)
}

fn all_sleep(world: &World, bodies: &[BodyHandle]) -> bool {
    bodies.iter().all(|&body| world.is_sleeping(body).unwrap())
}

fn none_sleeps(world: &World, bodies: &[BodyHandle]) -> bool {
    bodies.iter().all(|&body| !world.is_sleeping(body).unwrap())
}

#[test]
fn a_sleeper_keeps_its_pose_its_contacts_and_its_place_in_lists() {
    let (mut world, _, stack) = sleeping_stack();
    let states = stack.map(|body| world.state(body));
    assert_eq!(types_of(&mut world, 60), []);
    assert_eq!(stack.map(|body| world.state(body)), states);
    assert_eq!((states[3].velocity, world.awake_body_count(), world.moving_bodies().count()), (Vec3::ZERO, 0, 4));
    assert_eq!(world.body_contacts(stack[1]).unwrap().len(), 2);
    world.wake_body(stack[0]).unwrap();
    assert!(none_sleeps(&world, &stack));
    assert_eq!(types_of(&mut world, 60), [[Wake; 4], [Sleep; 4]].concat());
    assert_near_vector(world.state(stack[3]).position, floats(states[3].position), 1e-3);
}

#[test]
fn the_thresholds_decide_when() {
    let ticks_until_asleep = |speed: f64, change: &dyn Fn(&mut Settings, &mut BodyDef)| {
        let (mut settings, mut part) = (Settings::default(), dynamic(sphere(1.0)).moving([speed, 0.0, 0.0]));
        settings.gravity = Vec3::ZERO;
        change(&mut settings, &mut part.body);
        let mut world = World::new(&settings).unwrap();
        let body = part.add(&mut world);
        (1..200).find(|_| world.step().is_empty() && world.is_sleeping(body).unwrap())
    };
    assert_eq!(ticks_until_asleep(0.04, &|_, _| {}), Some(30));
    assert_eq!(ticks_until_asleep(0.06, &|_, _| {}), None);
    assert_eq!(ticks_until_asleep(0.06, &|settings, _| settings.sleep_speed = fix(0.1)), Some(30));
    assert_eq!(ticks_until_asleep(0.04, &|settings, _| settings.sleep_time = fix(2.0)), Some(120));
    assert_eq!(ticks_until_asleep(0.04, &|_, body| body.sleep_speed = Some(fix(0.01))), None);
    assert_eq!(ticks_until_asleep(0.0, &|_, body| body.angular_velocity = vector([0.0, 0.1, 0.0])), None);
    assert_eq!(ticks_until_asleep(0.0, &|_, body| body.can_sleep = false), None);
    assert_eq!(ticks_until_asleep(0.0, &|settings, _| settings.sleep = false), None);
    assert_eq!(ticks_until_asleep(0.0, &|settings, _| settings.gravity = vector([0.0, -0.05, 0.0])), None);
}

#[test]
fn a_stack_falls_when_its_support_goes_or_moves() {
    let changes: [fn(&mut World, BodyHandle); 7] = [
        |world, floor| world.remove_body(floor).unwrap(),
        |world, floor| world.remove_collider(world.only_collider(floor)).unwrap(),
        |world, floor| world.set_pose(floor, Pose::new(vector([0.0, -50.0, 0.0]), Quat::IDENTITY)).unwrap(),
        |world, floor| edit(world, floor, |def| def.shape = sphere(0.1)),
        |world, floor| edit(world, floor, |def| def.mask = 0),
        |world, floor| edit(world, floor, |def| def.sensor = true),
        |world, floor| {
            let mut def = world.body_def(floor).unwrap();
            (def.body_type, def.velocity) = (BodyType::Kinematic, vector([0.0, -30.0, 0.0]));
            world.set_body_def(floor, &def).unwrap();
        },
    ];
    for change in changes {
        let (mut world, floor, stack) = sleeping_stack();
        change(&mut world, floor);
        world.run(0.25);
        stack.iter().for_each(|&body| assert_near(world.velocity(body)[1], -G * 0.25, 0.2));
    }
}

#[test]
fn a_push_a_change_or_a_hit_wakes_the_island_and_no_other() {
    let changes: [fn(&mut World, BodyHandle); 12] = [
        |world, body| world.apply_force(body, Vec3::X).unwrap(),
        |world, body| world.apply_torque(body, Vec3::X).unwrap(),
        |world, body| world.apply_impulse(body, Vec3::X).unwrap(),
        |world, body| world.set_velocity(body, Vec3::X).unwrap(),
        |world, body| world.set_pose(body, Pose::new(vector([9.0; 3]), Quat::IDENTITY)).unwrap(),
        |world, body| world.remove_body(body).unwrap(),
        |world, body| edit(world, body, |def| def.friction = fix(0.1)),
        |world, body| _ = world.create_collider(body, &ColliderDef::new(sphere(0.1))).unwrap(),
        |world, body| {
            let other = dynamic(sphere(0.1)).at([3.0; 3]).add(world);
            world.create_joint(&JointDef::ball([body, other], [Vec3::ZERO; 2])).unwrap();
        },
        |world, _| _ = dynamic(sphere(0.2)).at([-1.0, 2.5, 0.0]).moving([10.0, 0.0, 0.0]).add(world),
        |world, _| _ = kinematic(sphere(0.2)).at([-1.0, 2.5, 0.0]).moving([10.0, 0.0, 0.0]).add(world),
        |world, _| _ = fixed(sphere(0.2)).at([-0.6, 2.5, 0.0]).add(world),
    ];
    for change in changes {
        let (mut world, _, stack) = sleeping_stack();
        let bystander = block(30.0, 0).add(&mut world);
        world.run(1.0);
        change(&mut world, stack[3]);
        world.run(0.1);
        assert!(none_sleeps(&world, &stack[..3]) && all_sleep(&world, &[bystander]));
    }
}

#[test]
fn what_changes_nothing_physical_wakes_nothing() {
    let (mut world, floor, stack) = sleeping_stack();
    let (checksum, body) = (world.checksum(), stack[1]);
    let mut def = world.body_def(body).unwrap();
    world.set_body_def(body, &def).unwrap();
    world.set_pose(body, Pose::new(def.position, def.rotation)).unwrap();
    world.set_velocity(body, Vec3::ZERO).unwrap();
    world.apply_force(body, Vec3::ZERO).unwrap();
    world.apply_impulse(body, Vec3::ZERO).unwrap();
    world.apply_impulse(body, vector([1e12, 0.0, 0.0])).unwrap_err();
    assert_eq!(world.checksum(), checksum);
    def.user_data = 7;
    world.set_body_def(body, &def).unwrap();
    edit(&mut world, floor, |def| def.user_data = 8);
    dynamic(sphere(0.2))
        .at([-5.0, 4.5, 0.0])
        .moving([20.0, 0.0, 0.0])
        .with(|it| it.gravity_scale = fix(0.0))
        .add(&mut world);
    assert_eq!(types_of(&mut world, 30), []);
    assert_eq!(world.body_user_data(body), Ok(7));
}

#[test]
fn a_sleeper_takes_a_hit_as_if_it_had_been_awake() {
    let (mut world, _) = yard();
    let ball = dynamic(sphere(0.5)).friction(0.0).restitution(1.0);
    edit(&mut world, BodyHandle::from_bits(1 << 32), |def| def.friction = Fix128::ZERO);
    let target = ball.clone().at([0.0, 0.5, 0.0]).add(&mut world);
    world.run(1.0);
    assert!(all_sleep(&world, &[target]));
    let cue = ball.at([-2.0, 0.5, 0.0]).moving([4.0, 0.0, 0.0]).add(&mut world);
    world.run(0.5);
    assert_near(world.velocity(target)[0], 4.0, 0.05);
    assert_near(world.velocity(cue)[0], 0.0, 0.05);
}

#[test]
fn bodies_sleep_on_a_still_platform_and_never_on_a_moving_one() {
    let mut world = World::default();
    let lift = kinematic(cuboid([2.0, 0.5, 2.0])).at([0.0, -0.5, 0.0]).add(&mut world);
    let (rider, hanger) = (block(0.0, 0).add(&mut world), dynamic(sphere(0.2)).at([0.0, -3.0, 0.0]).add(&mut world));
    world.create_joint(&JointDef::ball([lift, hanger], [vector([0.0, -1.5, 0.0]), Vec3::Y])).unwrap();
    world.run(1.0);
    assert!(all_sleep(&world, &[rider, hanger]));
    world.set_velocity(lift, vector([0.0, -0.02, 0.0])).unwrap();
    assert_eq!(types_of(&mut world, 300), [Wake; 2]);
    assert_near(world.position(rider)[1], 0.4, 0.002);
    assert_near(world.position(hanger)[1], -3.1, 0.002);
    world.set_velocity(lift, Vec3::ZERO).unwrap();
    assert_eq!(types_of(&mut world, 60), [Sleep; 2]);
    world.set_kinematic_target(lift, Pose::new(vector([0.0, -0.7, 0.0]), Quat::IDENTITY)).unwrap();
    world.run(2.0);
    assert_near(world.position(rider)[1], 0.3, 0.002);
}

#[test]
fn one_body_that_cannot_sleep_keeps_its_island_awake() {
    let (mut world, _) = yard();
    let stack = [block(0.0, 0).add(&mut world), block(0.0, 1).with(|body| body.can_sleep = false).add(&mut world)];
    world.run(2.0);
    assert!(world.put_to_sleep(stack[1]).unwrap_err().to_string().contains("can_sleep"));
    world.put_to_sleep(stack[0]).unwrap();
    world.step();
    assert!(none_sleeps(&world, &stack));
}

#[test]
fn bodies_that_start_asleep_stay_put_and_know_what_they_rest_on() {
    let (mut world, floor) = yard();
    let bodies = [block(0.0, 0), block(0.0, 1), block(5.0, 3).moving([1.0; 3])].map(|part| part.add(&mut world));
    bodies.iter().for_each(|&body| world.put_to_sleep(body).unwrap());
    assert!(all_sleep(&world, &bodies));
    assert_eq!(types_of(&mut world, 10), [Sleep; 3]);
    assert_eq!(bodies.map(|body| world.position(body)[1]), [0.5, 1.5, 3.5]);
    world.remove_body(floor).unwrap();
    assert!(none_sleeps(&world, &bodies[..2]) && all_sleep(&world, &bodies[2..]));
}

#[test]
fn a_new_gravity_or_turning_sleep_off_wakes_all() {
    for change in [|it: &mut Settings| it.gravity = Vec3::X, |it: &mut Settings| it.sleep = false] {
        let (mut world, _, stack) = sleeping_stack();
        let mut settings = world.settings();
        change(&mut settings);
        world.set_settings(&settings).unwrap();
        assert!(none_sleeps(&world, &stack));
    }
}

#[test]
fn many_sleepers_are_each_found_as_others_come_and_go() {
    let (mut world, _) = yard();
    let place = |index: usize| [(index % 20) as f64 * 2.0, 0.5, (index / 20) as f64 * 2.0];
    let blocks: Vec<_> = (0..400).map(|index| dynamic(cube(1.0)).at(place(index)).add(&mut world)).collect();
    world.run(1.0);
    for (index, &body) in blocks.iter().enumerate().step_by(3) {
        let [x, _, z] = place(index);
        let pebble = dynamic(sphere(0.1)).at([x, 1.1, z]).add(&mut world);
        assert!(all_sleep(&world, &[body]));
        world.step();
        assert!(none_sleeps(&world, &[body]) && all_sleep(&world, &blocks[index + 1..]));
        world.remove_body(pebble).unwrap();
    }
}

again_with_xpbd![
    a_sleeper_keeps_its_pose_its_contacts_and_its_place_in_lists,
    a_stack_falls_when_its_support_goes_or_moves,
    a_sleeper_takes_a_hit_as_if_it_had_been_awake,
];
