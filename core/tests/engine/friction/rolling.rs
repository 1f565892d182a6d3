//! Rolling resistance of 0.1: a moment of at most a tenth of the radius times the load.

use super::*;

fn soft() -> Material {
    material(0.8, |material| material.rolling_resistance = fix(0.1))
}

#[test]
fn a_ball_slows_by_five_sevenths_of_the_resistance_times_g_and_comes_to_a_full_stop() {
    for floor in floors() {
        for radius in [0.02, 0.5, 20.0] {
            let ball = dynamic(sphere(radius)).moving([0.6, 0.0, 0.8]).spinning([0.8 / radius, 0.0, -0.6 / radius]);
            let (mut world, ball) = slope_with(&floor, 0.0, ball, radius, &soft());
            let braking = 5.0 / 7.0 * 0.1 * G;
            assert_near_vector(acceleration(&mut world, ball, 1.0), [-0.6 * braking, 0.0, -0.8 * braking], 0.007);
            world.run(1.0);
            assert_stays(&mut world, ball, 2.0, 1e-5);
            assert!(length(world.state(ball).angular_velocity) * radius < 1e-5);
        }
    }
}

#[test]
fn a_ball_rests_on_a_slope_under_the_limit_and_rolls_down_one_over_it() {
    let limit = f64::atan(0.1).to_degrees();
    for floor in floors() {
        let (mut world, ball) = slope_with(&floor, limit - 0.2, dynamic(sphere(0.5)), 0.5, &soft());
        assert_stays(&mut world, ball, 20.0, 0.001);
        for degrees in [limit + 1.0, 25.0] {
            let (mut world, ball) = slope_with(&floor, degrees, dynamic(sphere(0.5)), 0.5, &soft());
            world.run(0.25);
            assert_near(length(acceleration(&mut world, ball, 2.0)) / downhill(degrees, 0.1), 5.0 / 7.0, 0.007);
        }
    }
}

#[test]
fn a_ball_that_spins_on_the_spot_is_braked_to_a_stop() {
    let (mut world, ball) = level_with(dynamic(sphere(0.5)).spinning([0.0, 8.0, 0.0]), 0.5, &soft());
    world.run(1.0);
    assert_near_vector(world.state(ball).angular_velocity, [0.0, 8.0 - 0.1 * G / (0.4 * 0.5), 0.0], 0.02);
    world.run(1.0);
    assert_near_vector(world.state(ball).angular_velocity, [0.0; 3], 1e-5);
}

#[test]
fn a_capsule_on_its_side_slows_by_its_own_inertia() {
    let log = dynamic(capsule(2.0, 0.25)).turned(turn([1.0, 0.0, 0.0], 90.0));
    let (mut world, log) = level_with(log.moving([1.0, 0.0, 0.0]).spinning([0.0, 0.0, -4.0]), 0.25, &soft());
    let (tube, caps) = (4.0, 4.0 / 3.0 * 0.25);
    let inertia = (0.5 * tube + 0.4 * caps) / (tube + caps);
    assert_near_vector(acceleration(&mut world, log, 1.0), [-0.1 * G / (1.0 + inertia), 0.0, 0.0], 0.007);
    world.run(1.0);
    assert_stays(&mut world, log, 2.0, 1e-5);
}

#[test]
fn a_ball_that_stops_on_a_free_raft_passes_it_all_its_momentum() {
    let mut world = earth();
    fixed(plane()).friction(0.0).add(&mut world);
    let raft = dynamic(cuboid([4.0, 1.0, 4.0])).at([0.0, 1.0, 0.0]).density(10.0).friction(0.0).add(&mut world);
    let mut material = soft();
    material.friction_combine = CombineRule::Max;
    let ball = dynamic(sphere(0.5)).at([0.0, 2.5, 0.0]).moving([1.0, 0.0, 0.0]).spinning([0.0, 0.0, -2.0]);
    let ball = coated(&mut world, ball, &material).add(&mut world);
    let mass = |body| world.mass_properties(body).unwrap().mass.to_f64();
    let common = [mass(ball) / (mass(ball) + mass(raft)), 0.0, 0.0];
    world.run(3.0);
    assert_near_vector(world.state(raft).velocity, common, 1e-3);
    assert_near_vector(world.state(ball).velocity, common, 1e-3);
    assert_near_vector(world.state(ball).angular_velocity, [0.0; 3], 1e-3);
}

again_with_xpbd![
    a_ball_slows_by_five_sevenths_of_the_resistance_times_g_and_comes_to_a_full_stop,
    a_ball_rests_on_a_slope_under_the_limit_and_rolls_down_one_over_it,
    a_ball_that_spins_on_the_spot_is_braked_to_a_stop,
    a_capsule_on_its_side_slows_by_its_own_inertia,
    a_ball_that_stops_on_a_free_raft_passes_it_all_its_momentum,
];
