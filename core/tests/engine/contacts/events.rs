use super::*;

#[test]
fn an_impact_has_its_point_normal_impulse_and_speeds() {
    let mut world = space();
    let wall = fixed(cuboid([5.0, 0.5, 5.0])).at([0.0, -0.5, 0.0]).friction(0.0).add(&mut world);
    let part = dynamic(sphere(0.5)).at([1.0, 1.0, 2.0]).moving([3.0, -4.0, 0.0]).friction(0.0).restitution(0.5);
    let ball = part.with(|body| body.mass = Some(fix(10.0))).add(&mut world);
    let events = events_of(&mut world, 30);
    let [begin, end] = events[..] else { panic!("{events:?}") };
    assert_eq!((begin.event_type, end.event_type), (ContactBegin, ContactEnd));
    assert_eq!((begin.bodies, begin.colliders), ([wall, ball], [wall, ball].map(|body| world.only_collider(body))));
    assert_eq!((end.bodies, end.impulse), (begin.bodies, Fix128::ZERO));
    assert_near_vector(begin.point, [1.375, 0.0, 2.0], 0.07);
    assert_near_vector(begin.normal, [0.0, 1.0, 0.0], 1e-6);
    assert_near(begin.impulse.to_f64(), 10.0 * 4.0 * 1.5, 0.6);
    assert_near(begin.closing_speed.to_f64(), 4.0, 1e-6);
    assert_near(begin.sliding_speed.to_f64(), 3.0, 1e-6);
}

#[test]
fn a_rolling_ball_does_not_slide_and_persists_only_on_request() {
    let (mut world, _) = yard();
    let ball =
        dynamic(sphere(0.5)).at([0.0, 0.5, 0.0]).moving([2.0, 0.0, 0.0]).spinning([0.0, 0.0, -4.0]).add(&mut world);
    assert_eq!(types_of(&mut world, 20), [ContactBegin]);
    edit(&mut world, ball, |def| def.persist_events = true);
    let (events, weight) = (events_of(&mut world, 20), world.mass_properties(ball).unwrap().mass.to_f64() * G);
    assert_eq!(events.len(), 20);
    for event in events {
        assert_eq!(event.event_type, ContactPersist);
        assert_near(event.sliding_speed.to_f64(), 0.0, 0.002);
        assert_near(event.impulse.to_f64() * 60.0, weight, weight / 100.0);
    }
}

#[test]
fn a_near_miss_is_no_contact() {
    let mut world = space();
    fixed(cube(1.0)).add(&mut world);
    dynamic(cube(1.0)).at([-2.0, 1.01, 0.0]).moving([2.0, 0.0, 0.0]).add(&mut world);
    assert_eq!(types_of(&mut world, 120), []);
}

#[test]
fn a_contact_ends_once_however_it_is_broken_awake_or_asleep() {
    let changes: [fn(&mut World, [BodyHandle; 2]); 8] = [
        |world, [floor, _]| world.remove_body(floor).unwrap(),
        |world, [_, body]| world.remove_body(body).unwrap(),
        |world, [_, body]| {
            world.remove_body(body).unwrap();
            block(0.0, 9).add(world);
        },
        |world, [_, body]| edit(world, body, |def| def.mask = 2),
        |world, [floor, body]| world.set_bodies_ignored(floor, body, true).unwrap(),
        |world, [_, body]| world.set_pose(body, Pose::new(vector([1e11; 3]), Quat::IDENTITY)).unwrap(),
        |world, [_, body]| world.set_body_def(body, &BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap(),
        |world, [_, body]| world.set_velocity(body, vector([0.0, 9.0, 0.0])).unwrap(),
    ];
    for (change, ticks) in changes.into_iter().flat_map(|change| [(change, 5), (change, 90)]) {
        let (mut world, floor) = yard();
        let body = block(0.0, 0).add(&mut world);
        let of_contacts = |events: Vec<Event>| -> Vec<_> {
            let contacts = events.into_iter().filter(|event| event.event_type < TriggerEnter);
            contacts.map(|event| (event.event_type, event.bodies, event.colliders)).collect()
        };
        let [(ContactBegin, bodies, colliders)] = of_contacts(events_of(&mut world, ticks))[..] else { panic!() };
        change(&mut world, [floor, body]);
        assert_eq!(of_contacts(events_of(&mut world, 10)), [(ContactEnd, bodies, colliders)]);
    }
}

#[test]
fn events_come_back_with_a_restore() {
    let (mut world, _) = yard();
    block(0.0, 0).add(&mut world);
    let (events, checkpoint) = (events_of(&mut world, 1), world.checkpoint());
    world.step();
    assert_eq!((events.len(), world.events().len()), (1, 0));
    world.restore_checkpoint(&checkpoint);
    assert!(world.events().eq(events));
}

#[test]
fn the_contact_forces_of_a_resting_body_add_up_to_its_weight() {
    for (floor, (name, shape)) in
        floors().iter().flat_map(|floor| movable_shapes(0.4).into_iter().map(move |it| (floor, it)))
    {
        let (mut world, mut rough) = (World::default(), Material::default());
        rough.rolling_resistance = fix(0.2);
        world.set_material(1, &rough).unwrap();
        let floor = floor.clone().turned(turn([0.0, 0.0, 1.0], 4.0)).add(&mut world);
        edit(&mut world, floor, |def| def.material = 1);
        let body = dynamic(shape).at([0.0, 0.45, 0.0]).add(&mut world);
        let weight = world.mass_properties(body).unwrap().mass.to_f64() * G;
        world.run(6.0);
        assert!(world.is_sleeping(body).unwrap(), "{name}");
        let force = world.body_contact_force(body).unwrap();
        assert!(
            length(force - vector([0.0, weight, 0.0])) <= weight / 100.0,
            "{name}: {:?} for {weight}",
            floats(force)
        );
        assert_eq!(world.body_contact_force(floor).unwrap(), -force);
    }
}

#[test]
fn each_contact_of_a_stack_carries_what_is_above_it() {
    let (mut world, floor) = yard();
    let stack = [0, 1, 2].map(|level| block(0.0, level).density(500.0 * f64::from(level + 1)).add(&mut world));
    world.run(0.45);
    let contacts = world.body_contacts(stack[0]).unwrap();
    assert_eq!(
        contacts.iter().map(|contact| contact.bodies).collect::<Vec<_>>(),
        [[stack[0], floor], [stack[0], stack[1]]]
    );
    for (contact, (mass, height)) in contacts.iter().zip([(3_000.0f64, 0.0), (-2_500.0, 1.0)]) {
        assert_near_vector(contact.force, [0.0, mass * G, 0.0], mass.abs() * G / 100.0);
        assert_near_vector(contact.normal, [0.0, -mass.signum(), 0.0], 1e-3);
        assert_near_vector(contact.point, [0.0, height, 0.0], 0.01);
        assert_eq!(contact.point_count, 4);
    }
    world.remove_body(stack[1]).unwrap();
    block(9.0, 9).add(&mut world);
    assert_eq!(world.body_contacts(stack[0]).unwrap().len(), 1);
}

#[test]
fn a_contact_is_under_a_wheel_however_fast_it_rolls() {
    let (mut world, _) = yard();
    let wheel = dynamic(cylinder(0.05, 0.1)).at([0.0, 0.1, 0.0]).turned(turn([1.0, 0.0, 0.0], 90.0));
    let wheel = wheel.moving([7.0, 0.0, 0.0]).spinning([0.0, 0.0, -70.0]).add(&mut world);
    world.run(0.5);
    let [contact] = world.body_contacts(wheel).unwrap()[..] else { panic!() };
    assert_near_vector(contact.normal, [0.0, -1.0, 0.0], 1e-6);
    assert_near_vector(contact.point, [3.45, 0.0, 0.0], 0.07);
}

again_with_xpbd![
    an_impact_has_its_point_normal_impulse_and_speeds,
    a_contact_ends_once_however_it_is_broken_awake_or_asleep,
    events_come_back_with_a_restore,
    each_contact_of_a_stack_carries_what_is_above_it,
];

#[test]
fn events_have_the_user_data_of_their_bodies_even_of_removed_ones() {
    let mut world = space();
    fixed(cuboid([5.0, 0.5, 5.0])).at([0.0, -0.5, 0.0]).with(|body| body.user_data = 7).add(&mut world);
    let ball = dynamic(sphere(0.5)).at([0.0, 0.49, 0.0]).with(|body| body.user_data = 8).add(&mut world);
    let labels = |world: &World| world.events().map(|event| (event.event_type, event.user_data)).collect::<Vec<_>>();
    world.step();
    world.remove_body(ball).unwrap();
    assert_eq!(labels(&world), [(ContactBegin, [7, 8])]);

    // Another body takes its slot, and the step is split, in a world that has only a snapshot.
    dynamic(sphere(0.5)).at([0.0, 9.0, 0.0]).with(|body| body.user_data = 9).add(&mut world);
    let mut joiner = World::default();
    joiner.load_snapshot(&world.snapshot().unwrap()).unwrap();
    joiner.step_with(|_, _| {}).unwrap();
    world.step();
    assert_eq!((labels(&world), world.checksum()), (vec![(ContactEnd, [7, 8])], joiner.checksum()));
}
