//! The forces that contacts report, against weights and changes of momentum.

use super::*;

/// The sum of a body's contact forces in the last step, over its mass.
fn contact_acceleration(world: &World, body: BodyHandle) -> Vec3 {
    world.body_contact_force(body).unwrap() / world.mass_properties(body).unwrap().mass
}

#[test]
fn the_forces_on_a_resting_body_add_up_to_its_weight_at_any_rate() {
    for (tick_rate, substeps) in [(60, 4), (60, 1), (20, 64), (1_000, 3), (10_000, 64)] {
        for degrees in [0.0, 25.0] {
            let mut settings = earth().settings();
            (settings.tick_rate, settings.substeps) = (tick_rate, substeps);
            let mut world = World::new(&settings).unwrap();
            let body = on_slope(&mut world, fixed(plane()), degrees, dynamic(cube(1.0)), 0.5);
            world.step_many(tick_rate.clamp(120, 2_000));
            assert_near_vector(contact_acceleration(&world, body), [0.0, G, 0.0], 0.01 * G);
        }
    }
}

#[test]
fn in_every_step_of_an_impact_the_forces_give_the_change_of_momentum() {
    for shape in [sphere(0.5), cube(1.0), capsule(0.2, 0.3)] {
        for (speed, restitution) in [(0.5, 0.0), (7.0, 0.0), (7.0, 0.8), (30.0, 1.0)] {
            let mut world = earth();
            fixed(plane()).add(&mut world);
            let part = dynamic(shape.clone()).at([0.0, 1.0, 0.0]).turned(turn([1.0, 2.0, 3.0], 20.0));
            let body = part.moving([3.0, -speed, 1.0]).restitution(restitution).add(&mut world);
            let mut hardest = 0.0f64;
            for _ in 0..60 {
                let expected = acceleration(&mut world, body, 1.0 / 60.0) + vector([0.0, G, 0.0]);
                // A body that a sweep holds at the floor is spared gravity for the rest of that tick.
                if world.body_contact_force(body) == Ok(Vec3::ZERO) {
                    assert_near_vector(expected, [0.0, G / 2.0, 0.0], G / 2.0 + 0.01);
                    continue;
                }
                hardest = hardest.max(length(expected));
                assert_near_vector(
                    contact_acceleration(&world, body),
                    floats(expected),
                    0.01 + 2e-4 * length(expected),
                );
            }
            assert!(hardest > 10.0 * speed);
        }
    }
}

again_with_xpbd![
    the_forces_on_a_resting_body_add_up_to_its_weight_at_any_rate,
    in_every_step_of_an_impact_the_forces_give_the_change_of_momentum,
];
