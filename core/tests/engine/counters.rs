//! Counters and memory, on worlds that can be counted by eye.

use crate::rig::*;

/// On a plane: two boxes in a stack, and two balls on a rope. A kinematic box stands apart.
fn yard() -> (World, BodyHandle) {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    let [_, top] = [0.5, 1.5].map(|y| dynamic(cube(1.0)).at([0.0, y, 0.0]).add(&mut world));
    let balls = [5.0, 8.0].map(|x| dynamic(sphere(0.5)).at([x, 0.5, 0.0]).add(&mut world));
    world.create_joint(&JointDef::rope(balls, [Vec3::ZERO; 2], fix(9.0))).unwrap();
    kinematic(cube(1.0)).at([0.0, 9.0, 0.0]).add(&mut world);
    (world, top)
}

/// Awake bodies, pairs, awake contacts, awake islands and sleeping islands.
fn activity(world: &World) -> [usize; 5] {
    let it = world.counters();
    [it.awake_bodies, it.pairs, it.awake_contacts, it.awake_islands, it.sleeping_islands]
}

#[test]
fn counters_follow_bodies_as_they_touch_sleep_and_wake() {
    assert_eq!(World::default().counters(), Counters::default());
    let (mut world, top) = yard();
    assert_eq!(activity(&world), [5, 0, 0, 3, 0]);
    world.step_many(5);
    // A plane has no bounds, so it is paired with the upper box too.
    assert_eq!(activity(&world), [5, 5, 4, 2, 0]);
    world.run(2.0);
    assert_eq!(activity(&world), [1, 0, 0, 0, 2]);
    let it = world.counters();
    assert_eq!([it.bodies, it.colliders, it.joints, it.contacts, it.contact_points], [6, 6, 1, 4, 4 + 4 + 1 + 1]);
    world.remove_body(top).unwrap();
    world.step();
    assert_eq!(activity(&world), [2, 1, 1, 1, 1]);
}

#[test]
fn counters_come_back_with_a_restore() {
    let mut world = fairground(40);
    world.step_many(30);
    let mut other = World::default();
    other.restore_checkpoint(&world.checkpoint());
    assert_eq!(other.counters(), world.counters());
}

#[test]
fn shared_geometry_counts_once_and_scratch_comes_with_the_first_step() {
    let (mut world, mesh) = (space(), grid(10, 1.0, |_, _| 0.0));
    let empty = world.memory_usage();
    let first = fixed(mesh.clone()).add(&mut world);
    let once = world.memory_usage();
    // It has 121 vertices of three 64-bit numbers.
    assert!(once.geometry > 121 * 24 && once.state > empty.state && once.scratch == empty.scratch, "{once:?}");
    let second = fixed(mesh).add(&mut world);
    dynamic(cube(1.0)).add(&mut world);
    world.step();
    assert!(world.memory_usage().geometry == once.geometry && world.memory_usage().scratch > once.scratch);
    [first, second].into_iter().for_each(|body| world.remove_body(body).unwrap());
    assert_eq!(world.memory_usage().geometry, 0);
}
