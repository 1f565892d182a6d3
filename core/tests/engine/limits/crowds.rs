//! Thousands of things at one point.

use super::*;
use detent_core::limits::MAX_NEARBY_COLLIDERS;
use std::collections::BTreeSet;

/// Each crowded collider picks this many partners among its like.
const PARTNERS: usize = 8;

fn heap(mut world: World, part: &Part, count: u32) -> (World, Vec<BodyHandle>) {
    let bodies = (0..count).map(|_| part.add(&mut world)).collect();
    (world, bodies)
}

fn on_the_ground() -> World {
    changed(earth(), |world| _ = fixed(plane()).at([0.0, -0.5, 0.0]).add(world))
}

/// Steps until the warning ends, which it must within `most_ticks`, and gives the most contacts that there were.
fn disperse(world: &mut World, most_ticks: u64) -> usize {
    let mut contacts = 0;
    while world.step() == Warnings::CROWD {
        contacts = contacts.max(world.counters().contacts);
        assert!(world.tick() < most_ticks, "the crowd does not come apart");
    }
    assert_eq!(world.warnings(), Warnings::CROWD);
    contacts
}

fn assert_comes_apart(shape: Shape, count: u32) {
    let (mut world, bodies) = heap(on_the_ground(), &dynamic(shape), count);
    let contacts = disperse(&mut world, 150);
    let (ticks, megabytes) = (world.tick(), world.memory_usage().total() >> 20);
    let speed = bodies.iter().map(|&body| length(world.state(body).velocity)).fold(0.0, f64::max);
    println!(
        "measured: apart after {ticks} ticks, with {contacts} contacts, {megabytes} MiB and {speed:.0} m/s at most"
    );
    assert!(contacts < 32 * bodies.len() && megabytes < bodies.len() / 16 && speed < 200.0);
    world.run(1.0);
    assert!(bodies.iter().all(|&body| world.position(body)[1] > -0.25), "the ground must hold them all");
}

#[test]
fn bodies_at_one_point_come_apart_on_the_ground() {
    assert_comes_apart(sphere(0.5), 600);
    assert_comes_apart(cube(1.0), 300);
}

#[test]
#[ignore = "heavy"]
fn five_thousand_balls_come_apart() {
    assert_comes_apart(sphere(0.5), 5_000);
}

#[test]
#[ignore = "heavy"]
fn five_thousand_cubes_come_apart() {
    assert_comes_apart(cube(1.0), 5_000);
}

#[test]
fn the_first_step_of_5000_bodies_at_one_point_makes_few_pairs() {
    let (mut world, bodies) = heap(space(), &dynamic(sphere(0.5)), 5_000);
    assert_eq!((world.step(), world.counters().pairs), (Warnings::CROWD, PARTNERS * bodies.len()));
}

#[test]
#[ignore = "heavy"]
fn fifty_thousand_bodies_make_few_pairs() {
    let (mut world, bodies) = heap(space(), &dynamic(sphere(0.5)), 50_000);
    assert_eq!((world.step_many(3), world.counters().pairs), (Warnings::CROWD, PARTNERS * bodies.len()));
}

#[test]
fn a_collider_keeps_every_pair_up_to_the_limit() {
    let most = MAX_NEARBY_COLLIDERS as usize;
    for (others, expected) in
        [(most, (Warnings::empty(), most * (most + 1) / 2)), (most + 1, (Warnings::CROWD, PARTNERS * (most + 2)))]
    {
        let (mut world, _) = heap(space(), &dynamic(sphere(0.5)), others as u32 + 1);
        assert_eq!((world.step(), world.counters().pairs), expected);
    }
}

#[test]
fn bodies_that_a_filter_keeps_apart_are_no_crowd() {
    let debris = changed(dynamic(sphere(0.5)), |part| part.collider.group = -1);
    let (mut world, bodies) = heap(on_the_ground(), &debris, 600);
    world.run(0.1);
    assert_eq!(world.counters().contacts, bodies.len());
}

#[test]
fn a_crowd_changes_nothing_for_a_loaded_raft_elsewhere() {
    let [alone, beside] = [0, 300].map(|count| {
        let mut world = on_the_ground();
        let raft = dynamic(cuboid([5.0, 0.5, 5.0])).add(&mut world);
        for index in 0..400 {
            dynamic(cube(0.2))
                .at([f64::from(index % 20) * 0.4 - 4.0, 0.6, f64::from(index / 20) * 0.4 - 4.0])
                .add(&mut world);
        }
        let (mut world, _) = heap(world, &dynamic(sphere(0.5)).at([500.0, 0.0, 0.0]), count);
        assert_eq!(world.step_many(5).is_empty(), count == 0);
        (world.state(raft), world.body_contacts(raft).unwrap().len())
    });
    assert_eq!((beside, alone.1), (alone, 401));
}

#[test]
fn compounds_scenery_sleepers_and_bullets_make_few_pairs_too() {
    const COUNT: u32 = 400;
    let ball = dynamic(sphere(0.5));
    let (mut compounds, bodies) = heap(space(), &ball, 2);
    for body in bodies.into_iter().cycle().take(2 * COUNT as usize) {
        compounds.create_collider(body, &ball.collider).unwrap();
    }
    let (scenery, _) = heap(heap(space(), &ball, COUNT).0, &fixed(sphere(0.1)), COUNT);
    let (mut sleepers, bodies) = heap(World::default(), &ball, COUNT);
    bodies.into_iter().for_each(|body| sleepers.put_to_sleep(body).unwrap());
    assert_eq!((sleepers.step(), sleepers.awake_body_count()), (Warnings::CROWD, 0));
    let (sleepers, _) = heap(sleepers, &ball, COUNT);
    let bullet = ball.moving([100.0, 0.0, 0.0]).with(|body| body.continuous = true);
    for mut world in [compounds, scenery, sleepers, heap(space(), &bullet, 2 * COUNT).0] {
        assert_eq!((world.step(), world.counters().sleeping_islands), (Warnings::CROWD, 0));
        assert!(world.counters().pairs <= 2 * PARTNERS * world.collider_count());
        assert_goes_on(world);
    }
}

fn assert_few_overlaps(part: Part, count: u32) {
    let (mut world, triggers) = heap(space(), &changed(part, |part| part.collider.sensor = true), count);
    assert_eq!(world.step(), Warnings::CROWD);
    // Two triggers are in each other, which makes two events.
    let room = (1 << 17) + 16 * triggers.len();
    assert!((room / 2..=2 * room).contains(&world.events().len()), "{}", world.events().len());
    assert_eq!(world.trigger_overlaps(world.only_collider(triggers[0])).unwrap().len(), triggers.len() - 1);
    assert_goes_on(world);
}

#[test]
fn triggers_at_one_point_fill_only_the_room_for_overlaps() {
    assert_few_overlaps(fixed(sphere(0.5)), 600);
}

#[test]
#[ignore = "heavy"]
fn five_thousand_triggers() {
    assert_few_overlaps(fixed(sphere(0.5)), 5_000);
    assert_few_overlaps(kinematic(sphere(0.5)), 5_000);
}

#[test]
fn a_trigger_over_thousands_sees_them_all() {
    let mut world = space();
    (0..2_000).for_each(|index| _ = fixed(cube(0.5)).at([index.into(), 0.0, 0.0]).add(&mut world));
    world.step();
    let zone = changed(kinematic(cuboid([3_000.0, 1.0, 1.0])), |part| part.collider.sensor = true).add(&mut world);
    world.run(0.05);
    assert_eq!(world.trigger_overlaps(world.only_collider(zone)).unwrap().len(), 2_000);
}

fn characters_at_one_point(count: u32) -> World {
    let mut world = on_the_ground();
    let def = CharacterDef::new(vector([0.0, -0.5, 0.0]));
    (0..count).for_each(|_| _ = world.create_character(&def).unwrap());
    world
}

#[test]
fn characters_at_one_point_warn_until_they_have_walked_apart() {
    assert_eq!(characters_at_one_point(17).step(), Warnings::empty());
    assert_eq!(characters_at_one_point(18).step(), Warnings::CROWD);
    let mut world = characters_at_one_point(40);
    let mut rng = Rng::new(1);
    for character in world.characters().collect::<Vec<_>>() {
        world.set_character_input(character, &CharacterInput::new(rng.unit_vector())).unwrap();
    }
    disperse(&mut world, 120);
    world.run(0.2);
    assert_goes_on(characters_at_one_point(40));
}

#[test]
#[ignore = "heavy"]
fn five_thousand_characters() {
    let mut world = characters_at_one_point(5_000);
    assert_eq!(world.step(), Warnings::CROWD);
    assert!(world.moving_bodies().all(|body| world.position(body)[1] > -0.55));
}

#[test]
#[ignore = "heavy"]
fn five_thousand_fields_add_up_on_a_thousand_bodies() {
    let (mut world, push) = (space(), FieldType::Directional { vector: Vec3::X, mode: FieldMode::Acceleration });
    (0..5_000).for_each(|_| _ = world.create_field(&FieldDef::new(push)).unwrap());
    (0..1_000).for_each(|index| _ = dynamic(sphere(0.1)).at([0.0, index.into(), 0.0]).add(&mut world));
    assert_eq!(world.step(), Warnings::empty());
    world.moving_bodies().for_each(|body| assert_near(world.velocity(body)[0], 5_000.0 / 60.0, 1e-6));
}

/// The checksum after each tick, while a crowd with a few triggers in it is fed and thinned. Every contact that ends
/// must have begun.
fn play(world: &mut World, ticks: std::ops::Range<u64>, touching: &mut BTreeSet<[ColliderHandle; 2]>) -> Vec<u64> {
    let play_tick = |tick: u64| {
        let newcomer = changed(dynamic(sphere(0.3)), |part| part.collider.sensor = tick.is_multiple_of(4));
        newcomer.add(world);
        let leaver = world.bodies().nth(1 + tick as usize).unwrap();
        world.remove_body(leaver).unwrap();
        world.step();
        for event in world.events() {
            match event.event_type {
                EventType::ContactBegin => assert!(touching.insert(event.colliders)),
                EventType::ContactEnd => assert!(touching.remove(&event.colliders)),
                _ => {}
            }
        }
        world.checksum()
    };
    ticks.map(play_tick).collect()
}

#[test]
fn a_crowd_has_the_same_bits_with_any_threads_and_history() {
    let (mut world, _) = heap(on_the_ground(), &dynamic(sphere(0.5)), 300);
    let mut touching = BTreeSet::new();
    play(&mut world, 0..10, &mut touching);
    let (checkpoint, snapshot) = (world.checkpoint(), world.snapshot().unwrap());
    let rest = |world: &mut World| play(world, 10..60, &mut touching.clone());
    let expected = rest(&mut world);
    assert_eq!((world.warnings(), world.step()), (Warnings::CROWD, Warnings::empty()));

    world.restore_checkpoint(&checkpoint);
    assert_eq!(rest(&mut world), expected);
    // Its trees have the shape of another scene with as many bodies.
    let mut other = playground(300);
    other.step_many(5);
    other.load_snapshot(&snapshot).unwrap();
    other.set_thread_count(if HAS_THREADS { 3 } else { 1 }).unwrap();
    other.set_simd(false);
    assert_eq!(rest(&mut other), expected);

    other.restore_checkpoint(&checkpoint);
    world.restore_checkpoint(&checkpoint);
    assert_eq!((other.step_with(|_, _| {}).unwrap(), other.checksum()), (world.step(), world.checksum()));
}
