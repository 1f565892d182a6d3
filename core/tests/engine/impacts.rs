use crate::rig::*;

#[test]
fn a_cube_dropped_at_35_degrees_ends_flat() {
    for floor in floors() {
        for axis in [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0], [0.3, 0.5, 0.8]] {
            let mut world = earth();
            floor.add(&mut world);
            let dropped = dynamic(cube(1.0)).at([0.1, 2.0, 0.0]).turned(turn(axis, 35.0)).add(&mut world);
            world.run(6.0);
            assert_near(world.position(dropped)[1], 0.5, 0.005);
            let up = floats(world.state(dropped).rotation.inverse_rotate(Vec3::Y).abs());
            assert_near(up.into_iter().fold(0.0, f64::max), 1.0, 1e-6);
            assert!(world.kinetic_energy(dropped) < 1e-6);
        }
    }
}

/// How far a body's lowest point rises after its first bounce.
fn bounce_height(floor: &Part, shape: Shape, height: f64) -> f64 {
    let mut world = earth();
    floor.clone().restitution(0.8).add(&mut world);
    let body = dynamic(shape).at([0.1, height + 0.5, 0.2]).restitution(0.8).add(&mut world);
    while world.velocity(body)[1] <= 0.0 {
        world.step();
        assert!(world.tick() < 200);
    }
    while world.velocity(body)[1] > 0.0 {
        world.step();
    }
    world.position(body)[1] - 0.5
}

#[test]
fn restitution_of_0_8_bounces_to_e_squared_h() {
    for floor in floors() {
        for shape in [sphere(0.5), cube(1.0), capsule(0.2, 0.3)] {
            for height in (0..40).map(|step| 0.5 + 0.113 * f64::from(step)) {
                assert_near(bounce_height(&floor, shape.clone(), height) / (0.64 * height), 1.0, 0.05);
            }
        }
    }
}

#[test]
fn equal_elastic_spheres_swap_their_velocities() {
    let mut world = space();
    let first = dynamic(sphere(0.5)).moving([3.0, 0.0, 0.0]).restitution(1.0).add(&mut world);
    let second = dynamic(sphere(0.5)).at([2.0, 0.0, 0.0]).add(&mut world);
    world.run(1.0);
    assert_near_vector(world.state(first).velocity, [0.0; 3], 1e-3);
    assert_near_vector(world.state(second).velocity, [3.0, 0.0, 0.0], 1e-3);
}

/// Two bodies that meet off centre, seen from a frame that moves against `common`.
fn collision(shapes: [Shape; 2], mass_ratio: f64, restitution: f64, common: [f64; 3]) -> (World, [BodyHandle; 2]) {
    let mut world = space();
    let [first, second] = shapes.map(|shape| dynamic(shape).restitution(restitution));
    let first =
        first.with(|body| (body.mass, body.velocity) = (Some(fix(100.0)), vector([4.0, 0.2, 0.0]) + vector(common)));
    let second = second.at([2.0, 0.4, 0.25]).turned(turn([1.0, 2.0, 3.0], 40.0));
    let second = second.with(|body| (body.mass, body.velocity) = (Some(fix(100.0 * mass_ratio)), vector(common)));
    let bodies = [first.add(&mut world), second.add(&mut world)];
    (world, bodies)
}

fn pairs_of_shapes() -> impl Iterator<Item = [Shape; 2]> {
    let shapes = || [sphere(0.5), capsule(0.4, 0.35), cuboid([0.5, 0.4, 0.6])];
    shapes().into_iter().flat_map(move |first| shapes().map(|second| [first.clone(), second]))
}

#[test]
fn an_off_centre_collision_keeps_momentum_to_1_part_in_100_000() {
    for shapes in pairs_of_shapes() {
        for (mass_ratio, restitution) in [(0.1, 0.0), (1.0, 0.0), (3.0, 0.5), (10.0, 0.0), (10.0, 1.0)] {
            let (mut world, [first, second]) = collision(shapes.clone(), mass_ratio, restitution, [0.0; 3]);
            let (before, energy) = (world.momentum(first), world.kinetic_energy(first));
            world.run(2.0);
            assert!(length(world.momentum(second)) > 10.0);
            assert_near_vector(world.momentum(first) + world.momentum(second), floats(before), 1e-5 * length(before));
            assert!(world.kinetic_energy(first) + world.kinetic_energy(second) < energy * 1.05);
        }
    }
}

#[test]
fn a_collision_at_5_km_a_second_goes_as_it_does_at_rest() {
    for shapes in pairs_of_shapes() {
        for common in [[5_000.0, 0.0, 0.0], [-2_886.7, 2_886.8, 2_886.75]] {
            let (mut resting, bodies) = collision(shapes.clone(), 2.0, 0.3, [0.0; 3]);
            let (mut flying, _) = collision(shapes.clone(), 2.0, 0.3, common);
            resting.run(2.0);
            flying.run(2.0);
            assert!(length(resting.state(bodies[1]).velocity) > 0.1);
            for body in bodies {
                assert_near_vector(
                    flying.state(body).position - vector(common) * fix(2.0),
                    resting.position(body),
                    0.01,
                );
            }
        }
    }
}

#[test]
fn a_bullet_that_starts_at_a_wall_rebounds_by_its_restitution() {
    for shape in [sphere(0.01), cube(0.02), capsule(0.005, 0.005)] {
        for (substeps, gap) in [(4, 0.0005), (4, 0.0), (4, -0.0005), (1, 0.0005), (2, 0.0005), (64, 0.0005)] {
            for (speed, restitution) in [(400.0, 0.0), (400.0, 0.5), (400.0, 1.0), (15_000.0, 0.5)] {
                let mut settings = space().settings();
                settings.substeps = substeps;
                let mut world = World::new(&settings).unwrap();
                floors()[0].add(&mut world);
                let bullet = dynamic(shape.clone()).at([0.0, 0.01 + gap, 0.0]).moving([0.0, -speed, 0.0]);
                let bullet = bullet.restitution(restitution).add(&mut world);
                world.step_many(2);
                assert_near_vector(world.state(bullet).velocity, [0.0, restitution * speed, 0.0], 0.01 * speed);
                assert_near(world.position(bullet)[1], 0.01 + restitution * speed / 60.0, 0.01 * speed / 60.0);
            }
        }
    }
}

#[test]
fn a_fast_ball_that_already_touches_a_wall_sinks_no_further() {
    let mut world = space();
    fixed(plane()).add(&mut world);
    let bullet = dynamic(sphere(0.01)).at([0.0, 0.0099, 0.0]).moving([0.0, -400.0, 0.0]).add(&mut world);
    world.step();
    assert_near(world.position(bullet)[1], 0.01, 0.0002);
}

again_with_xpbd![
    a_cube_dropped_at_35_degrees_ends_flat,
    restitution_of_0_8_bounces_to_e_squared_h,
    equal_elastic_spheres_swap_their_velocities,
    an_off_centre_collision_keeps_momentum_to_1_part_in_100_000,
    a_collision_at_5_km_a_second_goes_as_it_does_at_rest,
    a_bullet_that_starts_at_a_wall_rebounds_by_its_restitution,
    a_fast_ball_that_already_touches_a_wall_sinks_no_further,
];
