//! Fields and sleeping bodies.

use super::*;

fn asleep<const N: usize>(world: &World, bodies: [BodyHandle; N]) -> [bool; N] {
    bodies.map(|body| world.is_sleeping(body).unwrap())
}

fn sleepy_space() -> World {
    let mut settings = Settings::default();
    settings.gravity = Vec3::ZERO;
    World::new(&settings).unwrap()
}

#[test]
fn each_change_wakes_the_sleepers_that_the_field_reached_or_reaches() {
    for field_type in [accelerate([0.1, 0.0, 0.0]), FieldType::wind(Vec3::X), FieldType::water(Fix128::ONE)] {
        let mut world = World::default();
        fixed(plane()).add(&mut world);
        let blocks = [0.0, 10.0, 20.0].map(|x| dynamic(cube(1.0)).at([x, 0.5, 0.0]).density(3_000.0).add(&mut world));
        let check = |world: &mut World, expected: [bool; 3]| {
            assert_eq!(asleep(world, blocks), expected, "{field_type:?}");
            world.run(2.0);
            assert_eq!(asleep(world, blocks), [true; 3]);
        };
        check(&mut world, [false; 3]);
        let mut def = FieldDef::new(field_type);
        def.region = FieldRegion::Sphere { radius: Fix128::TWO };
        let field = world.create_field(&def).unwrap();
        check(&mut world, [false, true, true]);
        edit(&mut world, field, |_| ());
        check(&mut world, [true; 3]);
        edit(&mut world, field, |def| def.position.x = fix(10.0));
        check(&mut world, [false, false, true]);
        edit(&mut world, field, |def| (def.region, def.bodies) = (FieldRegion::Everywhere, Some(vec![blocks[2]])));
        check(&mut world, [true, false, false]);
        world.remove_field(field).unwrap();
        check(&mut world, [true, true, false]);
        def.mask = 2;
        world.create_field(&def).unwrap();
        check(&mut world, [true; 3]);
    }
}

#[test]
fn an_explosion_throws_sleepers_with_and_without_colliders() {
    let mut world = sleepy_space();
    let bare = world.create_body(&BodyDef::new(BodyType::Dynamic, Vec3::Y)).unwrap();
    let bodies = [bare, pellet([1.0, 0.0, 0.0]).add(&mut world), pellet([4.0, 4.0, 0.0]).add(&mut world)];
    world.run(1.0);
    assert_eq!(asleep(&world, bodies), [true; 3]);
    add(&mut world, explosion(3.0, FieldMode::Acceleration, Falloff::Constant, 5.0));
    world.step();
    assert_eq!(asleep(&world, bodies), [false, false, true]);
    assert_near_vector(world.state(bodies[0]).velocity, [0.0, 3.0, 0.0], 1e-8);
    assert_near_vector(world.state(bodies[1]).velocity, [3.0, 0.0, 0.0], 1e-8);
}

#[test]
fn a_weak_field_keeps_a_free_body_awake() {
    let mut world = sleepy_space();
    let body = pellet([0.0; 3]).add(&mut world);
    add(&mut world, accelerate([0.002, 0.0, 0.0]));
    world.run(5.0);
    assert_near(world.velocity(body)[0], 0.01, 1e-9);
}

#[test]
fn a_float_sleeps_at_its_waterline_unless_a_current_carries_it() {
    for (current, sleeps) in [(0.0, true), (0.02, false)] {
        let (mut world, mut water) = (World::default(), FieldType::water(Fix128::ZERO));
        if let FieldType::Buoyancy { velocity, .. } = &mut water {
            velocity.x = fix(current);
        }
        add(&mut world, water);
        let block = dynamic(cuboid([1.0, 0.5, 1.0])).at([0.0, 1.0, 0.0]).density(400.0).add(&mut world);
        world.run(15.0);
        assert_eq!(asleep(&world, [block]), [sleeps]);
        assert_near(world.position(block)[1], 0.1, 0.001);
    }
}
