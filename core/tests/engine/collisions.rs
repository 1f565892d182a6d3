//! Each pair of shapes, against distances that are worked out by brute force.

use crate::rig::*;

/// How far a shape reaches along a unit vector.
fn reach(shape: &Shape, rotation: Quat, direction: [f64; 3]) -> f64 {
    let [x, y, z] = floats(rotation.inverse_rotate(vector(direction)).abs());
    match shape {
        Shape::Sphere { radius } => radius.to_f64(),
        Shape::Capsule { half_height, radius } => half_height.to_f64() * y + radius.to_f64(),
        Shape::Box { half_extents } => half_extents.dot(vector([x, y, z])).to_f64(),
        _ => unreachable!(),
    }
}

/// The widest gap between two convex shapes along any direction: their distance, or minus their overlap.
fn gap([first, second]: [(&Shape, BodyState); 2], rng: &mut Rng) -> f64 {
    let offset = second.1.position - first.1.position;
    let along = |direction: Vec3| {
        let reaches = [first, second].map(|(shape, state)| reach(shape, state.rotation, floats(direction)));
        direction.dot(offset).to_f64() - reaches[0] - reaches[1]
    };
    let mut best = (along(Vec3::Y), Vec3::Y);
    for round in 0..1_500 {
        let direction = (best.1 + rng.unit_vector() * fix(3.0 * 0.994f64.powi(round))).normalize();
        if along(direction) > best.0 {
            best = (along(direction), direction);
        }
    }
    best.0
}

fn movable_shapes() -> [Shape; 3] {
    [sphere(0.3), capsule(0.5, 0.2), cuboid([0.5, 0.25, 0.35])]
}

#[test]
fn a_shape_that_drifts_into_another_from_any_side_stops_at_its_surface() {
    let mut rng = Rng::new(8);
    let block = cuboid([0.6, 0.4, 0.3]);
    let targets = [sphere(0.4), capsule(0.3, 0.3), block.clone()].map(|shape| (shape.clone(), shape));
    for (target, solid) in targets.into_iter().chain([(box_mesh([0.6, 0.4, 0.3]), block)]) {
        for shape in movable_shapes() {
            for _ in 0..25 {
                let mut world = space();
                let obstacle = fixed(target.clone()).turned(rng.rotation()).add(&mut world);
                let start = rng.unit_vector() * fix(2.0);
                let velocity = rng.unit_vector() * fix(0.05) - start * fix(0.3);
                let part = dynamic(shape.clone()).at(floats(start)).moving(floats(velocity)).turned(rng.rotation());
                let body = part.add(&mut world);
                while world.state(body).velocity.distance(velocity) < fix(1e-4) {
                    world.step();
                    assert!(world.tick() < 240, "{shape:?} passed through {target:?}");
                }
                let found = gap([(&solid, world.state(obstacle)), (&shape, world.state(body))], &mut rng);
                assert!(found.abs() < 0.006, "{shape:?} met {target:?} at a gap of {found}");
            }
        }
    }
}

#[test]
fn shapes_that_start_deep_inside_each_other_are_pushed_apart() {
    let mut rng = Rng::new(9);
    for first in movable_shapes() {
        for second in movable_shapes() {
            for attempt in 0..6 {
                let mut world = space();
                let offset = if attempt == 0 { Vec3::ZERO } else { rng.unit_vector() * fix(0.1) };
                let rotation = if attempt == 0 { Quat::IDENTITY } else { rng.rotation() };
                let bodies = [dynamic(first.clone()), dynamic(second.clone()).at(floats(offset)).turned(rotation)];
                let bodies = bodies.map(|part| part.add(&mut world));
                world.run(2.0);
                let found = gap([(&first, world.state(bodies[0])), (&second, world.state(bodies[1]))], &mut rng);
                assert!(found > -0.005, "{first:?} and {second:?} still overlap by {found}");
            }
        }
    }
}

#[test]
fn every_shape_comes_to_rest_on_every_floor() {
    let mut rng = Rng::new(10);
    for floor in floors() {
        for shape in movable_shapes() {
            let mut world = earth();
            floor.add(&mut world);
            let part = dynamic(shape.clone()).at([0.2, 1.5, 0.1]).turned(rng.rotation());
            let body = part.with(|body| body.angular_damping = fix(2.0)).add(&mut world);
            world.run(15.0);
            let state = world.state(body);
            assert_near(state.position.y.to_f64(), reach(&shape, state.rotation, [0.0, 1.0, 0.0]), 0.001);
            assert!(length(state.velocity) < 1e-3);
        }
    }
}

#[test]
fn a_ball_rests_in_the_groove_of_a_mesh_and_a_plank_across_its_ridges() {
    let mut world = earth();
    fixed(grid(8, 1.0, |x, _| (x + 4.0) % 2.0)).add(&mut world);
    let ball = dynamic(sphere(0.3)).at([0.1, 1.0, 2.2]).add(&mut world);
    let plank =
        dynamic(cuboid([1.6, 0.1, 0.3])).at([0.0, 1.3, -1.4]).turned(turn([0.0, 1.0, 0.0], 10.0)).add(&mut world);
    let rod = dynamic(capsule(1.5, 0.1)).at([0.0, 1.3, 0.3]).turned(turn([0.0, 0.0, 1.0], 90.0)).add(&mut world);
    world.run(5.0);
    assert_near_vector(world.state(ball).position, [0.0, 0.3 * 2f64.sqrt(), 2.2], 0.002);
    assert_near_vector(world.state(plank).position, [0.0, 1.1, -1.4], 0.005);
    assert_near_vector(world.state(rod).position, [0.0, 1.1, 0.3], 0.005);
}

#[test]
fn a_box_that_slides_down_a_wall_of_a_mesh_is_not_lifted_onto_the_ledge() {
    let mut world = world_with_gravity([-2.0, -1.0, 0.0]);
    fixed(box_mesh([1.0, 5.0, 1.0])).at([0.0, -5.0, 0.0]).friction(0.0).add(&mut world);
    let slider = dynamic(cube(1.0))
        .at([1.5, 0.2, 0.8])
        .friction(0.0)
        .with(|body| body.locks = AxisLocks::ANGULAR)
        .add(&mut world);
    world.run(2.0);
    assert_near_vector(world.state(slider).position, [1.5, 0.2 - 2.0, 0.8], 0.01);
}

#[test]
fn a_table_of_five_colliders_stands_on_its_legs() {
    let mut world = earth();
    floors()[2].add(&mut world);
    let table = dynamic(cuboid([1.0, 0.05, 0.6])).at([0.0, 1.0, 0.0]).add(&mut world);
    for (x, z) in [(-0.9, -0.5), (-0.9, 0.5), (0.9, -0.5), (0.9, 0.5)] {
        let mut leg = ColliderDef::new(capsule(0.35, 0.05));
        leg.position = vector([x, -0.4, z]);
        world.create_collider(table, &leg).unwrap();
    }
    world.run(3.0);
    assert_near_vector(world.state(table).position, [0.0, 0.8, 0.0], 0.005);
}

#[test]
fn a_mesh_collides_on_its_front_only() {
    let mut world = space();
    fixed(grid(2, 2.0, |_, _| 0.0)).add(&mut world);
    let ball = dynamic(sphere(0.3)).at([0.2, -1.0, 0.3]).moving([0.0, 1.0, 0.0]).add(&mut world);
    world.run(2.0);
    assert!(world.position(ball)[1] >= 0.999);
}
