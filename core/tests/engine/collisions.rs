//! Each pair of shapes, against distances that are worked out by brute force.

use crate::resting::measure::Solid;
use crate::rig::*;

fn gap(world: &World, shapes: [&Shape; 2], bodies: [BodyHandle; 2]) -> f64 {
    Solid::of(shapes[0], world.state(bodies[0])).gap(&Solid::of(shapes[1], world.state(bodies[1])))
}

#[test]
fn a_shape_that_drifts_into_another_from_any_side_stops_at_its_surface() {
    let mut rng = Rng::new(8);
    for (target_name, target) in movable_shapes(0.6) {
        for (name, shape) in movable_shapes(0.5) {
            for _ in 0..5 {
                let mut world = space();
                let obstacle = fixed(target.clone()).turned(rng.rotation()).add(&mut world);
                let start = rng.unit_vector() * fix(2.0);
                let velocity = rng.unit_vector() * fix(0.03) - start * fix(0.3);
                let part = dynamic(shape.clone()).at(floats(start)).moving(floats(velocity)).turned(rng.rotation());
                let body = part.add(&mut world);
                while world.state(body).velocity.distance(velocity) < fix(1e-4) {
                    world.step();
                    assert!(world.tick() < 240, "a {name} passed through a {target_name}");
                }
                let found = gap(&world, [&target, &shape], [obstacle, body]);
                assert!(found.abs() < 0.006, "a {name} met a {target_name} at a gap of {found}");
            }
        }
    }
}

#[test]
fn convex_shapes_that_start_deep_inside_each_other_are_pushed_apart() {
    let mut rng = Rng::new(9);
    let mut shapes = movable_shapes(0.5);
    shapes.retain(|(name, _)| !["torus", "mesh"].contains(name));
    for (first_name, first) in &shapes {
        for (second_name, second) in &shapes {
            for attempt in 0..4 {
                let mut world = space();
                let offset = if attempt == 0 { Vec3::ZERO } else { rng.unit_vector() * fix(0.1) };
                let rotation = if attempt == 0 { Quat::IDENTITY } else { rng.rotation() };
                let bodies = [dynamic(first.clone()), dynamic(second.clone()).at(floats(offset)).turned(rotation)];
                let bodies = bodies.map(|part| part.add(&mut world));
                world.run(2.0);
                let found = gap(&world, [first, second], bodies);
                assert!(found > -0.005, "a {first_name} and a {second_name} still overlap by {found}");
            }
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

again_with_xpbd![convex_shapes_that_start_deep_inside_each_other_are_pushed_apart,];
