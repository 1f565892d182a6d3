//! Directional, point, vortex, explosion and dipole fields against their closed forms.

use super::*;
use std::f64::consts::{PI, TAU};

const MU_0: f64 = 4e-7 * PI;

/// What a pellet at rest gains in one tick, as an acceleration.
fn acceleration_at(field_type: FieldType, position: [f64; 3]) -> Vec3 {
    let mut world = space();
    add(&mut world, field_type);
    let body = pellet(position).add(&mut world);
    world.run(1.0 / 60.0);
    world.state(body).velocity * fix(60.0)
}

fn point(strength: f64, falloff: Falloff) -> FieldType {
    let (strength, mode) = (fix(strength), FieldMode::Acceleration);
    FieldType::Point { strength, mode, falloff, radius: fix(20.0), core_radius: Fix128::TWO }
}

fn magnet(moment: f64, body_moment: [f64; 3], susceptibility: f64) -> FieldType {
    let (body_moment, susceptibility) = (vector(body_moment), fix(susceptibility));
    FieldType::MagneticDipole { moment: Vec3::Y * fix(moment), body_moment, susceptibility, core_radius: fix(0.1) }
}

#[test]
fn a_directional_field_is_an_acceleration_or_a_force_in_its_own_frame() {
    assert_near_vector(acceleration_at(accelerate([1.0, 2.0, 3.0]), [0.0; 3]), [1.0, 2.0, 3.0], 1e-12);
    let mut world = space();
    let field = add(&mut world, FieldType::Directional { vector: Vec3::X * fix(6.0), mode: FieldMode::Force });
    edit(&mut world, field, |def| def.rotation = turn([0.0, 0.0, 1.0], 90.0));
    let body = pellet([0.0; 3]).add(&mut world);
    world.run(2.0);
    assert_near_vector(world.state(body).velocity, [0.0, 6.0, 0.0], 1e-7);
}

#[test]
fn a_field_that_opposes_gravity_holds_a_body_still() {
    let mut world = earth();
    add(&mut world, accelerate([0.0, G, 0.0]));
    let body = pellet([0.0; 3]).add(&mut world);
    world.run(10.0);
    assert_near_vector(world.state(body).position, [0.0; 3], 1e-9);
}

#[test]
fn a_point_field_follows_its_falloff_and_fades_in_its_core() {
    let cases = [
        (Falloff::Constant, [(0.0, 0.0), (1.0, 4.0), (5.0, 8.0), (19.9, 8.0), (20.1, 0.0)]),
        (Falloff::Linear, [(0.0, 0.0), (1.0, 3.8), (5.0, 6.0), (15.0, 2.0), (20.1, 0.0)]),
        (Falloff::InverseSquare, [(0.0, 0.0), (1.0, 4.0), (4.0, 2.0), (8.0, 0.5), (20.1, 0.0)]),
    ];
    for (falloff, samples) in cases {
        for ((distance, pull), sign) in samples.into_iter().flat_map(|sample| [(sample, 1.0), (sample, -1.0)]) {
            let found = acceleration_at(point(8.0 * sign, falloff), [0.6 * distance, 0.0, 0.8 * distance]);
            assert_near_vector(found, [-0.6 * pull * sign, 0.0, -0.8 * pull * sign], 1e-7);
        }
    }
}

#[test]
fn a_circular_orbit_keeps_its_radius_and_its_period() {
    let (mut world, radius, period) = (space(), 10.0, 5.0);
    let speed = TAU * radius / period;
    add(&mut world, point(speed * speed * radius / 4.0, Falloff::InverseSquare));
    let moon = pellet([radius, 0.0, 0.0]).moving([0.0, 0.0, speed]).add(&mut world);
    world.run(period);
    assert_near_vector(world.state(moon).position, [radius, 0.0, 0.0], 0.02);
    for _ in 0..300 {
        world.run(1.3);
        assert_near(length(world.state(moon).position), radius, 0.005);
    }
}

#[test]
fn a_vortex_swirls_pulls_and_lifts() {
    let [strength, pull, lift, radius, core_radius] = [8.0, 4.0, 2.0, 10.0, 1.0].map(fix);
    let (mode, falloff) = (FieldMode::Force, Falloff::Linear);
    let vortex = FieldType::Vortex { strength, pull, lift, mode, falloff, radius, core_radius };
    assert_near_vector(acceleration_at(vortex, [5.0, 300.0, 0.0]), [-1.0, 0.5, -2.0], 1e-7);
    assert_near_vector(acceleration_at(vortex, [0.0, -7.0, 0.5]), [1.9, 0.95, -0.95], 1e-7);
    assert_near_vector(acceleration_at(vortex, [0.0, 1.0, 0.0]), [0.0, 1.0, 0.0], 1e-7);
    assert_eq!(acceleration_at(vortex, [8.0, 0.0, 8.0]), Vec3::ZERO);
}

#[test]
fn an_explosion_strikes_once_when_it_is_enabled_and_is_then_gone() {
    let mut world = space();
    let places = [[2.0, 0.0, 0.0], [0.0, 0.0, -5.0], [0.0; 3], [10.5, 0.0, 0.0]];
    let bodies = places.map(|place| pellet(place).add(&mut world));
    let blast = add(&mut world, explosion(20.0, FieldMode::Force, Falloff::Linear, 10.0));
    edit(&mut world, blast, |def| (def.enabled, def.bodies) = (false, Some(bodies.into())));
    world.run(0.5);
    assert_eq!(world.state(bodies[0]).velocity, Vec3::ZERO);
    edit(&mut world, blast, |def| def.enabled = true);
    world.run(0.1);
    for (body, momentum) in bodies.into_iter().zip([[16.0, 0.0, 0.0], [0.0, 0.0, -10.0], [0.0, 20.0, 0.0], [0.0; 3]]) {
        assert_near_vector(world.momentum(body), momentum, 1e-7);
    }
    assert_near(world.position(bodies[0])[0], 2.8, 1e-7);
    assert_eq!((world.field_count(), world.remove_field(blast)), (0, Err(Error::StaleHandle("field"))));
    world.load_snapshot(&world.snapshot().unwrap()).unwrap();
}

#[test]
fn magnets_attract_end_to_end_and_repel_side_by_side_by_the_fourth_power() {
    let field = magnet(1e5, [0.0, 50.0, 0.0], 0.0);
    for distance in [0.5_f64, 1.0, 2.0, 8.0] {
        let unit = 3.0 * MU_0 * 1e5 * 50.0 / (4.0 * PI * distance.powi(4)) / 2.0;
        assert_near_vector(acceleration_at(field, [0.0, distance, 0.0]), [0.0, -2.0 * unit, 0.0], unit * 1e-6);
        assert_near_vector(acceleration_at(field, [distance, 0.0, 0.0]), [unit, 0.0, 0.0], unit * 1e-6);
    }
    assert_eq!(acceleration_at(field, [0.0; 3]), Vec3::ZERO);
}

#[test]
fn iron_is_drawn_up_the_gradient_of_the_field_s_energy() {
    let (moment, susceptibility, place) = (1e4, 4e-4, [0.3, -0.4, 0.2]);
    let energy_per_mass = |[x, y, z]: [f64; 3]| {
        let square = x * x + y * y + z * z;
        MU_0 * susceptibility / 2.0 * (moment / (4.0 * PI)).powi(2) * (1.0 + 3.0 * y * y / square) / square.powi(3)
    };
    let moved = |axis: usize, step: f64| std::array::from_fn(|i| place[i] + if i == axis { step } else { 0.0 });
    let slope = [0, 1, 2].map(|axis| (energy_per_mass(moved(axis, 1e-6)) - energy_per_mass(moved(axis, -1e-6))) / 2e-6);
    assert!(slope[1] > 0.1);
    assert_near_vector(acceleration_at(magnet(moment, [0.0; 3], susceptibility), place), slope, 1e-6);
}

#[test]
fn a_compass_needle_swings_with_its_period_and_settles_however_strong_the_field() {
    let angle_after = |moment: f64, seconds: f64| {
        let mut world = space();
        add(&mut world, magnet(moment, [0.0, 1.0, 0.0], 0.0));
        let needle = pellet([0.0, 1.0, 0.0]).turned(turn([0.0, 0.0, 1.0], 3.0));
        let needle = needle.with(|body| body.locks = AxisLocks::LINEAR).add(&mut world);
        world.run(seconds);
        world.state(needle).rotation.to_rotation_vector().z.to_f64().to_degrees()
    };
    // It swings once in 2 s if the flux on the axis, `μ0 M / 2π`, is π² times its inertia.
    let moment = PI * PI * (0.4 * 2.0 * 1e-4) * TAU / MU_0;
    assert_near(angle_after(moment, 0.5), 0.0, 0.02);
    assert_near(angle_after(moment, 21.0), -3.0, 0.02);
    assert_near(angle_after(1e8, 1.0), 0.0, 0.001);
}
