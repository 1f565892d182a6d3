//! Drag and wind.

use super::*;
use std::f64::consts::PI;

fn drag([linear, quadratic, angular]: [f64; 3], mode: FieldMode) -> FieldType {
    FieldType::Drag { linear_drag: fix(linear), quadratic_drag: fix(quadratic), angular_drag: fix(angular), mode }
}

fn air(velocity: Vec3, density: f64, gust: f64) -> FieldType {
    let (density, gust) = (fix(density), fix(gust));
    FieldType::Wind { velocity, density, drag_coefficient: Fix128::HALF, gust, gust_frequency: Fix128::TWO }
}

#[test]
fn falling_bodies_reach_their_terminal_velocities() {
    let cases = [
        (drag([2.0, 0.0, 0.0], FieldMode::Acceleration), G / 2.0),
        (drag([3.0, 0.0, 0.0], FieldMode::Force), 2.0 * G / 3.0),
        (drag([0.0, 0.1, 0.0], FieldMode::Acceleration), (G / 0.1).sqrt()),
        (drag([0.0, 1e5, 0.0], FieldMode::Force), (2.0 * G / 1e5).sqrt()),
        (drag([1.0, 1.0, 0.0], FieldMode::Acceleration), ((1.0 + 4.0 * G).sqrt() - 1.0) / 2.0),
        (air(Vec3::ZERO, 2_000.0, 0.0), (2.0 * 2.0 * G / (2_000.0 * 0.5 * PI * 1e-4)).sqrt()),
    ];
    for (field_type, speed) in cases {
        let mut world = earth();
        add(&mut world, field_type);
        let body = pellet([0.0; 3]).add(&mut world);
        world.run(15.0);
        assert_near_vector(world.state(body).velocity, [0.0, -speed, 0.0], speed * 1e-5);
    }
}

#[test]
fn speed_and_spin_decay_by_their_closed_forms() {
    let mut world = space();
    add(&mut world, drag([0.0, 0.5, 1.0], FieldMode::Acceleration));
    let body = pellet([0.0; 3]).moving([10.0, 0.0, 0.0]).spinning([0.0, 5.0, 0.0]).add(&mut world);
    world.run(1.0);
    assert_near(world.velocity(body)[0], 10.0 / (1.0 + 0.5 * 10.0), 1e-6);
    assert_near(world.state(body).angular_velocity.y.to_f64(), 5.0 * (-1.0_f64).exp(), 0.02);
}

#[test]
fn no_drag_reverses_a_velocity_or_carries_a_body_past_the_wind() {
    for size in [1e-3, 1.0, 59.0, 61.0, 1e3, 1e6, 1e12] {
        let kinds = [drag([size, 0.0, size], FieldMode::Force), drag([0.0, size, 0.0], FieldMode::Acceleration)];
        for (field_type, flow) in [(kinds[0], 0.0), (kinds[1], 0.0), (air(Vec3::X * fix(7.0), size, 0.0), 7.0)] {
            let mut world = space();
            (0..3).for_each(|_| _ = add(&mut world, field_type));
            let body = pellet([0.0; 3]).moving([900.0, 0.0, 0.0]).spinning([40.0, 0.0, 0.0]).add(&mut world);
            for _ in 0..30 {
                let before = world.state(body);
                world.run(1.0 / 60.0);
                let after = world.state(body);
                assert!((fix(flow)..=before.velocity.x).contains(&after.velocity.x), "{field_type:?}");
                assert!((Fix128::ZERO..=before.angular_velocity.x).contains(&after.angular_velocity.x));
            }
        }
    }
}

/// The area that wind from a direction meets, by the push that it gives a heavy body.
fn area_shown(shape: &Shape, direction: Vec3) -> f64 {
    let mut world = space();
    add(&mut world, air(direction, 4.0, 0.0));
    let body = dynamic(shape.clone()).with(|body| body.mass = Some(fix(1e5))).add(&mut world);
    world.run(1.0 / 60.0);
    world.momentum(body).dot(direction).to_f64() * 60.0
}

#[test]
fn wind_meets_the_area_that_a_shape_shows() {
    let slanted = vector([0.6, 0.8, 0.0]);
    let cases = [
        (sphere(2.0), slanted, 4.0 * PI),
        (cuboid([1.0, 2.0, 3.0]), slanted, 24.0 * 0.6 + 12.0 * 0.8),
        (capsule(2.0, 1.0), slanted, PI + 8.0 * 0.6),
        (cylinder(2.0, 1.0), slanted, PI * 0.8 + 8.0 * 0.6),
        (cone(2.0, 1.0), Vec3::X, 4.0),
        (cone(2.0, 1.0), -Vec3::Y, PI),
        (ellipsoid([1.0, 2.0, 3.0]), Vec3::Y, 3.0 * PI),
        (wedge([1.0, 2.0, 3.0]), Vec3::X, 12.0),
        (torus(2.0, 0.5), Vec3::Y, 4.0 * PI),
        (grid(3, 1.0, |_, _| 0.0), slanted, 9.0 * 0.8),
    ];
    for (shape, direction, area) in cases {
        assert_near(area_shown(&shape, direction), area, area * 1e-4);
    }
    assert_near(area_shown(&torus(2.0, 0.5), Vec3::X), 4.0 + PI / 4.0, 0.02);
}

/// Cauchy's formula.
#[test]
fn a_convex_shape_shows_a_quarter_of_its_surface_on_average() {
    let cases = [
        (cone(2.0, 3.0), PI * 3.0 * (3.0 + 5.0)),
        (tapered_cylinder(2.0, 1.0, 4.0), PI * (1.0 + 16.0 + 5.0 * 5.0)),
        (tapered_capsule(2.5, 4.0, 1.0), 2.0 * PI * (16.0 * 1.6 + 0.4) + PI * 5.0 * 0.8 * 4.0),
    ];
    for (shape, surface) in cases {
        let heights = (0..100).map(|index| (f64::from(index) + 0.5) / 50.0 - 1.0);
        let areas = heights.map(|y| area_shown(&shape, vector([(1.0 - y * y).sqrt(), y, 0.0])));
        assert_near(areas.sum::<f64>() / 100.0, surface / 4.0, surface * 5e-4);
    }
}

#[test]
fn a_weathervane_turns_its_tail_downwind_in_air_of_any_density() {
    for density in [10.0, 1e3, 1e9] {
        let mut world = space();
        add(&mut world, air(Vec3::X * fix(10.0), density, 0.0));
        let vane = dynamic(sphere(0.05)).with(|body| body.locks = AxisLocks::LINEAR).add(&mut world);
        let mut tail = dynamic(sphere(0.2)).density(2.0).collider;
        tail.position = Vec3::Z;
        world.create_collider(vane, &tail).unwrap();
        world.run(10.0);
        assert_near_vector(world.state(vane).rotation.rotate(Vec3::Z), [1.0, 0.0, 0.0], 0.01);
    }
}

#[test]
fn friction_holds_a_crate_until_the_wind_is_strong_enough() {
    let threshold = (0.6 * 50.0 * G / (0.5 * 1.2 * 0.5 * 0.5)).sqrt();
    for (share, slides) in [(0.95, false), (1.05, true)] {
        let mut world = earth();
        fixed(plane()).add(&mut world);
        let block = dynamic(cuboid([1.0, 0.25, 0.5])).at([0.0, 0.25, 0.0]).density(50.0).add(&mut world);
        world.run(0.5);
        add(&mut world, air(Vec3::X * fix(threshold * share), 1.2, 0.0));
        world.run(2.0);
        assert_eq!(world.position(block)[0] > 0.01, slides);
    }
}

#[test]
fn gusts_vary_smoothly_within_their_share_about_the_mean() {
    let mut world = space();
    add(&mut world, air(Vec3::X * fix(10.0), 1e12, 0.3));
    let mote = pellet([0.0; 3]).moving([10.0, 0.0, 0.0]).add(&mut world);
    let speeds: Vec<f64> = (0..6_000).map(|_| (world.step(), world.velocity(mote)[0]).1).collect();
    assert!(speeds.iter().all(|speed| (7.0..=13.0).contains(speed)));
    assert!(speeds.iter().any(|&speed| speed < 7.5) && speeds.iter().any(|&speed| speed > 12.5));
    assert!(speeds.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.31));
    assert_near(speeds.iter().sum::<f64>() / 6_000.0, 10.0, 0.3);
}
