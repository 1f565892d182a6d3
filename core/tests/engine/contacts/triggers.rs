use super::*;

fn trigger(mut part: Part) -> Part {
    part.collider.sensor = true;
    part
}

#[test]
fn any_type_of_body_enters_and_leaves_any_type_of_trigger() {
    let makers: [fn(Shape) -> Part; 3] = [fixed, kinematic, dynamic];
    for (zone, visitor) in (0..9).map(|index| (makers[index / 3], makers[index % 3])) {
        for moved in 0..2 {
            let mut world = space();
            let bodies = [trigger(zone(cube(2.0))), visitor(sphere(0.5))].map(|part| part.add(&mut world));
            let colliders = bodies.map(|body| world.only_collider(body));
            let [enter] = events_of(&mut world, 3)[..] else { panic!() };
            assert_eq!((enter.event_type, enter.bodies, enter.colliders), (TriggerEnter, bodies, colliders));
            assert_eq!(world.trigger_overlaps(colliders[0]).unwrap(), colliders[1..]);
            for (x, expected) in [(1.49, &[][..]), (1.51, &[TriggerExit]), (-9.0, &[]), (0.0, &[TriggerEnter])] {
                world.set_pose(bodies[moved], Pose::new(vector([x, 0.0, 0.0]), Quat::IDENTITY)).unwrap();
                assert_eq!(types_of(&mut world, 3), expected);
            }
            world.remove_body(bodies[moved]).unwrap();
            let [exit] = events_of(&mut world, 3)[..] else { panic!() };
            assert_eq!((exit.event_type, exit.bodies, exit.colliders), (TriggerExit, bodies, colliders));
        }
    }
}

#[test]
fn a_trigger_that_ignores_static_bodies_senses_them_only_while_they_are_of_another_type() {
    let makers: [fn(Shape) -> Part; 3] = [fixed, kinematic, dynamic];
    for maker in makers {
        let mut world = space();
        let mut zone = trigger(maker(cube(2.0)));
        zone.collider.ignores_static = true;
        let (zone, floor) = (zone.add(&mut world), fixed(sphere(0.5)).add(&mut world));
        assert_eq!(types_of(&mut world, 3), []);
        for (body_type, expected) in [(BodyType::Kinematic, TriggerEnter), (BodyType::Static, TriggerExit)] {
            let mut def = world.body_def(floor).unwrap();
            def.body_type = body_type;
            world.set_body_def(floor, &def).unwrap();
            assert_eq!(types_of(&mut world, 3), [expected]);
        }
        edit(&mut world, zone, |def| def.ignores_static = false);
        assert_eq!(types_of(&mut world, 3), [TriggerEnter]);
    }
}

#[test]
fn a_body_that_crosses_a_thin_trigger_within_a_tick_enters_and_leaves() {
    for (name, shape) in movable_shapes(0.01) {
        for (height, expected) in [(0.0, &[TriggerEnter, TriggerExit][..]), (1.1, &[])] {
            for maker in [dynamic, kinematic] {
                let mut world = space();
                trigger(fixed(cuboid([0.001, 1.0, 1.0]))).add(&mut world);
                let bullet = maker(shape.clone()).at([-10.0, height, 0.0]).moving([400.0, 0.0, 0.0]).add(&mut world);
                assert_eq!(types_of(&mut world, 6), expected, "{name}");
                assert_near(world.position(bullet)[0], 30.0, 1e-6);
            }
        }
    }
    let mut world = space();
    fixed(sphere(0.01)).add(&mut world);
    trigger(kinematic(cuboid([0.001, 1.0, 1.0])).at([-10.0, 0.0, 0.0]).moving([400.0, 0.0, 0.0])).add(&mut world);
    assert_eq!(types_of(&mut world, 6), [TriggerEnter, TriggerExit]);
}

#[test]
fn sleep_ends_no_overlap_and_a_trigger_wakes_no_sleeper() {
    let (mut world, _) = yard();
    let body = block(0.0, 0).add(&mut world);
    let zone = trigger(fixed(sphere(0.3)).at([0.0, 1.0, 0.0])).add(&mut world);
    assert_eq!(types_of(&mut world, 90), [ContactBegin, TriggerEnter, Sleep]);
    trigger(kinematic(sphere(0.1)).at([-2.0, 0.3, 0.0]).moving([4.0, 0.0, 0.0])).add(&mut world);
    assert_eq!(types_of(&mut world, 60), [TriggerEnter, TriggerExit]);
    edit(&mut world, zone, |def| def.mask = 2);
    assert_eq!(types_of(&mut world, 5), [TriggerExit]);
    assert_eq!(world.is_sleeping(body), Ok(true));
}

#[test]
fn a_trigger_adds_no_mass_and_ignores_its_own_body() {
    let mut world = space();
    let body = dynamic(cube(1.0)).add(&mut world);
    world.create_collider(body, &trigger(dynamic(sphere(5.0))).collider).unwrap();
    assert_eq!(world.mass_properties(body).unwrap().mass, fix(1_000.0));
    assert_eq!(types_of(&mut world, 3), []);
}

#[test]
fn a_closed_mesh_and_a_plane_hold_what_is_inside_them() {
    for (zone, expected) in [(box_mesh([2.0; 3]), [1, 1]), (plane(), [1, 1]), (grid(2, 2.0, |_, _| 0.0), [2, 0])] {
        let mut world = space();
        trigger(fixed(zone).at([0.0, -2.0, 0.0])).add(&mut world);
        let diver = kinematic(sphere(0.1)).at([0.3, 1.0, 0.4]).moving([0.0, -4.0, 0.0]).add(&mut world);
        let down = types_of(&mut world, 60).len();
        world.remove_body(diver).unwrap();
        assert_eq!([down, types_of(&mut world, 1).len()], expected);
    }
}
