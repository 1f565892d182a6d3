//! Continuous bodies against moving and sleeping ones.

use super::*;

#[test]
fn bullets_of_any_shape_hit_each_other_head_on() {
    let (mut rng, mut passed, shapes) = (Rng::new(1), Vec::new(), movable_shapes(RADIUS));
    for (index, first) in shapes.iter().enumerate() {
        for round in 0..12 {
            let second = if round < 4 { first } else { &shapes[(index + round) % shapes.len()] };
            let mut world = space();
            let bodies = [(first, -1.0), (second, 1.0)].map(|((_, shape), side)| {
                let bullet = continuous(dynamic(shape.clone())).at([side * between(&mut rng, 1.0, 9.0), 0.0, 0.0]);
                tumbling(bullet.moving([-side * SPEED, 0.0, 0.0]), &mut rng, round).add(&mut world)
            });
            let momentum = |world: &World| floats(world.momentum(bodies[0]) + world.momentum(bodies[1]));
            let offset = |world: &World| vector(center(world, bodies[1])) - vector(center(world, bodies[0]));
            let (before, mut nearest) = (momentum(&world), f64::MAX);
            for _ in 0..60 {
                let from = offset(&world);
                world.step();
                let way = offset(&world) - from;
                let part = (-from.dot(way)).checked_div(way.dot(way)).unwrap_or_default().clamp(fix(0.0), fix(1.0));
                nearest = nearest.min(length(from + way * part));
            }
            // A glancing blow may send them past each other, but never through, and never at their old velocities.
            let change = length(world.state(bodies[0]).velocity - vector([SPEED, 0.0, 0.0]));
            let has_hole = [first.0, second.0].contains(&"torus");
            let has_swapped = round == 0 && offset(&world).x < fix(0.0);
            if change < 0.02 * SPEED || !has_hole && nearest < 0.2 * RADIUS || has_swapped {
                passed.push((first.0, second.0, round, change, nearest));
            }
            assert_near(momentum(&world)[0], before[0], 0.001);
        }
    }
    assert_eq!(passed, []);
}

#[test]
fn only_a_continuous_bullet_hits_a_kinematic_wall_and_it_rides_along() {
    for (is_continuous, velocity) in [(true, 0.0), (true, -30.0), (true, 30.0), (false, 0.0)] {
        let mut world = space();
        let wall = kinematic(wall().collider.shape).moving([velocity, 0.0, 0.0]).add(&mut world);
        let bullet = ball_bullet().with(|body| body.continuous = is_continuous).add(&mut world);
        world.run(1.0);
        assert_near(world.position(wall)[0], velocity, 1e-9);
        let expected = if is_continuous { velocity - 2.0 * RADIUS } else { SPEED - 10.0 };
        assert_near(world.position(bullet)[0], expected, 0.02);
    }
}

#[test]
fn a_bullet_gives_its_momentum_to_a_resting_or_sleeping_body() {
    for is_asleep in [false, true] {
        let mut world = World::default();
        fixed(plane()).friction(0.0).add(&mut world);
        let block = dynamic(cuboid([0.1, 0.1, 0.1])).at([0.0, 0.1, 0.0]).friction(0.0);
        let block = block.with(|body| body.can_sleep = is_asleep).add(&mut world);
        world.run(1.0);
        assert_eq!(world.is_sleeping(block), Ok(is_asleep));
        let bullet = continuous(ball_bullet()).at([-10.0, 0.105, 0.0]).add(&mut world);
        let [mass, block_mass] = [bullet, block].map(|body| world.mass_properties(body).unwrap().mass.to_f64());
        world.step_many(6);
        let expected = SPEED * mass / (mass + block_mass);
        assert_near(world.velocity(block)[0], expected, 0.02 * expected);
        assert!(world.position(bullet)[0] < world.position(block)[0] - 0.1);
    }
}

#[test]
fn a_crossing_target_is_hit_on_time_and_does_not_stutter_even_with_a_wall_behind() {
    let mut world = space();
    wall().at([1.0, 0.0, 0.0]).add(&mut world);
    // The bullet arrives a quarter of the way through the tick, and only then is the target in its way.
    let target = dynamic(cube(0.1)).at([0.0, -0.25, 0.0]).moving([0.0, 60.0, 0.0]).add(&mut world);
    let bullet = continuous(ball_bullet()).at([-SPEED / 240.0 - 0.06, 0.0, 0.0]).add(&mut world);
    world.step();
    assert_near_vector(world.state(target).position, [0.0, 0.75, 0.0], 1e-9);
    assert_near_vector(world.state(bullet).position, [-0.06, 0.75, 0.0], 1e-3);
}

#[test]
fn an_ordinary_bullet_hits_a_continuous_body_without_dragging_it() {
    let mut world = space();
    let block = continuous(dynamic(cube(0.2))).add(&mut world);
    let bullet = ball_bullet().add(&mut world);
    world.step_many(2);
    assert_eq!(world.position(block), [0.0; 3]);
    assert_near(world.position(bullet)[0], -0.11, 1e-4);
}

#[test]
fn a_rider_is_not_carried_through_the_level() {
    let mut world = space();
    wall().at([-0.3, 0.0, 0.0]).add(&mut world);
    kinematic(cube(0.1)).moving([-60.0, 0.0, 0.0]).add(&mut world);
    let bullet = continuous(ball_bullet()).at([-0.2, 0.0, 0.0]).add(&mut world);
    world.step();
    assert_near(world.position(bullet)[0], -0.3 + 2.0 * RADIUS, 1e-4);
}

#[test]
fn a_bullet_that_was_stopped_stops_the_next() {
    let mut world = space();
    kinematic(cube(0.2)).add(&mut world);
    let bullets = [-1.0, -2.0, -3.0].map(|x| continuous(ball_bullet()).at([x, 0.0, 0.0]).add(&mut world));
    world.step();
    for (bullet, x) in bullets.into_iter().zip([-0.11, -0.13, -0.15]) {
        assert_near(world.position(bullet)[0], x, 1e-3);
    }
}

#[test]
fn a_swinging_bat_strikes_a_ball() {
    for spin in [20.0, 60.0] {
        let mut world = space();
        kinematic(cuboid([1.0, RADIUS, 0.1])).spinning([0.0, 0.0, spin]).add(&mut world);
        let ball = continuous(dynamic(sphere(RADIUS))).at([0.7, 0.4, 0.0]).friction(0.0).add(&mut world);
        world.step_many(3);
        assert!(length(world.state(ball).velocity) > 0.95 * spin * 0.8, "{:?}", world.velocity(ball));
    }
}
