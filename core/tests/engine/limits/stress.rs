//! Loads, crushes and falls beyond what games mean to make.

use super::*;
use detent_core::limits::{MAX_POSITION, MAX_SPEED};

/// Cubes of 8 kg, which stand apart in a square on a height.
fn add_cubes(world: &mut World, count: u32, height: f64) -> Vec<BodyHandle> {
    let side = count.isqrt() + 1;
    let along = |place: u32| (f64::from(place) - f64::from(side) / 2.0) * 0.5;
    let spot = |index: u32| [along(index % side), height + 0.1, along(index / side)];
    (0..count).map(|index| dynamic(cube(0.2)).at(spot(index)).add(world)).collect()
}

#[test]
fn a_body_under_2000_contacts_passes_on_their_whole_weight() {
    let mut world = earth();
    let ground = fixed(plane()).add(&mut world);
    let raft = dynamic(cuboid([12.0, 0.5, 12.0])).density(10.0).at([0.0, 0.5, 0.0]).add(&mut world);
    let load = add_cubes(&mut world, 2_000, 1.0);
    world.run(0.5);
    assert_eq!(world.body_contacts(raft).unwrap().len(), 2_001);
    let weight = (5_760.0 + 2_000.0 * 8.0) * G;
    assert_near(-floats(world.body_contact_force(ground).unwrap())[1], weight, 0.01 * weight);
    load.iter().for_each(|&cube| assert_near(world.position(cube)[1], 1.1, 0.002));
}

#[test]
#[ignore = "heavy"]
fn a_ground_carries_100_000_bodies() {
    let mut world = earth();
    let load = add_cubes(&mut world, 100_000, 0.0);
    fixed(plane()).add(&mut world);
    world.run(0.25);
    assert_eq!(world.counters().contacts, load.len());
    load.iter().for_each(|&cube| assert_near(world.position(cube)[1], 0.1, 0.001));
    assert_goes_on(world);
}

/// The walls meet after a second, and have passed through each other after three. A slanted body may shoot out like a pip.
#[test]
fn bodies_crushed_between_kinematic_walls_are_squeezed_out_without_a_warning() {
    let mut fastest: f64 = 0.0;
    for (name, shape) in movable_shapes(0.5) {
        let mut world = space();
        let walls = [-1.0, 1.0].map(|side| {
            kinematic(cuboid([1.0, 5.0, 5.0])).at([2.0 * side, 0.0, 0.0]).moving([-side, 0.0, 0.0]).add(&mut world)
        });
        let crushed = dynamic(shape).turned(turn([1.0, 2.0, 3.0], 10.0)).add(&mut world);
        for _ in 0..240 {
            assert_eq!(world.step(), Warnings::empty(), "{name}");
            fastest = fastest.max(length(world.state(crushed).velocity));
        }
        assert!(fastest < 50.0, "{name} reaches {fastest} m/s");
        assert_near_vector(world.state(walls[0]).position, [2.0, 0.0, 0.0], 1e-9);
    }
    println!("measured: {fastest:.1} m/s at most");
}

#[test]
fn a_fall_that_never_ends_is_held_to_the_largest_speed_and_stops_at_the_edge() {
    let mut world = World::default();
    let body = dynamic(cube(1.0)).add(&mut world);
    let ticks = (MAX_SPEED.to_f64() / G * 60.0) as u32;
    assert_eq!(world.step_many(ticks), Warnings::empty());
    let seconds = f64::from(ticks) / 60.0;
    assert_near(world.position(body)[1] / (-G * seconds * seconds / 2.0), 1.0, 1e-5);
    assert_eq!((world.step(), world.state(body).velocity.y), (Warnings::SPEED, -MAX_SPEED));

    // The rest of the way would take a year and a half.
    world.set_pose(body, Pose::from_position(-Vec3::Y * (MAX_POSITION - MAX_SPEED))).unwrap();
    assert_eq!(world.step_many(59), Warnings::SPEED);
    assert!(world.step_many(2).contains(Warnings::POSITION));
    assert_eq!(world.step(), Warnings::POSITION);
    assert_eq!((world.state(body).position.y, world.state(body).velocity), (-MAX_POSITION, Vec3::ZERO));
    assert_goes_on(world);
}
