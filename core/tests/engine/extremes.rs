//! The edges of the limits. Tests run with overflow checks on, so these also show that nothing wraps.

use crate::rig::*;

#[test]
fn the_smallest_and_the_largest_bodies_rest_on_each_other() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    let raft = dynamic(cuboid([5_000.0, 5.0, 5_000.0])).at([0.0, 5.0, 0.0]).density(1.0).add(&mut world);
    let grain = dynamic(cube(0.005)).at([4_000.0, 10.0025, -4_000.0]).density(8.1).add(&mut world);
    let bead = dynamic(sphere(0.0025)).at([-4_000.0, 10.0025, 0.0]).add(&mut world);
    world.run(3.0);
    assert_near(world.position(raft)[1], 5.0, 0.001);
    assert_near_vector(world.state(grain).position, [4_000.0, 10.0025, -4_000.0], 0.002);
    assert_near(world.position(bead)[1], 10.0025, 0.002);
}

#[test]
fn a_body_with_more_contacts_than_there_are_colours_carries_them_all() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    dynamic(cuboid([12.0, 0.5, 12.0])).at([0.0, 0.5, 0.0]).add(&mut world);
    let spots = (0..2_000).map(|index| [f64::from(index % 45) * 0.5 - 11.0, 1.1, f64::from(index / 45) * 0.5 - 11.0]);
    let load: Vec<_> = spots.map(|spot| (dynamic(cube(0.2)).at(spot).add(&mut world), spot)).collect();
    world.run(0.5);
    load.iter().for_each(|&(body, spot)| assert_near_vector(world.state(body).position, spot, 0.002));
}

#[test]
fn a_collision_at_10_km_a_second_keeps_its_momentum() {
    let mut world = space();
    let first = dynamic(sphere(200.0)).density(1.0).moving([10_000.0, 0.0, 0.0]).add(&mut world);
    let second = dynamic(sphere(200.0)).density(1.0).at([900.0, 0.0, 0.0]).add(&mut world);
    world.run(0.5);
    assert_near(world.velocity(first)[0], 5_000.0, 1.0);
    assert_near(world.velocity(first)[0] + world.velocity(second)[0], 10_000.0, 0.1);
}

#[test]
fn a_heavy_body_that_lands_on_a_light_one_needs_no_warning() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).density(10.0).add(&mut world);
    let heavy = dynamic(cube(1.0)).at([0.0, 1.7, 0.0]).add(&mut world);
    world.run(4.0);
    assert_near(world.position(heavy)[1], 1.5, 0.05);
}

#[test]
fn a_step_that_reaches_a_limit_clamps_and_warns() {
    let mut world = space();
    let speck = dynamic(sphere(0.001)).add(&mut world);
    world.apply_force(speck, vector([1e12, 0.0, 0.0])).unwrap();
    assert_eq!(world.step(), Warnings::SPEED);
    assert_eq!(world.state(speck).velocity.x, limits::MAX_SPEED);
    world.apply_torque(speck, vector([0.0, 1e16, 0.0])).unwrap();
    assert_eq!(world.step(), Warnings::ANGULAR_SPEED);
    assert_eq!(world.state(speck).angular_velocity.y, limits::MAX_ANGULAR_SPEED);
    world.set_pose(speck, Pose::from_position(vector([1e12 - 1.0, 0.0, 0.0]))).unwrap();
    assert_eq!(world.step(), Warnings::POSITION);
    assert_eq!((world.state(speck).position.x, world.state(speck).velocity.x), (limits::MAX_POSITION, Fix128::ZERO));
    assert_eq!((world.step(), world.warnings().messages().count()), (Warnings::empty(), 3));
}

#[test]
fn a_body_crushed_between_kinematic_walls_stays_sane() {
    let mut world = space();
    for side in [-1.0, 1.0] {
        kinematic(cuboid([1.0, 5.0, 5.0])).at([2.0 * side, 0.0, 0.0]).moving([-side, 0.0, 0.0]).add(&mut world);
    }
    let crushed = dynamic(cube(1.0)).add(&mut world);
    for _ in 0..240 {
        world.step();
        assert!(length(world.state(crushed).velocity) < 20.0);
    }
}

#[test]
fn other_tick_rates_and_substeps_hold_a_stack() {
    for (tick_rate, substeps) in [(20, 8), (30, 4), (50, 3), (120, 2), (240, 1), (1_000, 1), (60, 64)] {
        let mut settings = earth().settings();
        (settings.tick_rate, settings.substeps) = (tick_rate, substeps);
        let mut world = World::new(&settings).unwrap();
        fixed(plane()).add(&mut world);
        let stack = [0.5, 1.5, 2.5].map(|height| dynamic(cube(1.0)).at([0.0, height, 0.0]).add(&mut world));
        assert_eq!(world.step_many(3 * tick_rate), Warnings::empty());
        assert_near_vector(world.state(stack[2]).position, [0.0, 2.5, 0.0], 0.02);
    }
}

again_with_xpbd![
    the_smallest_and_the_largest_bodies_rest_on_each_other,
    a_body_crushed_between_kinematic_walls_stays_sane,
    other_tick_rates_and_substeps_hold_a_stack,
];
