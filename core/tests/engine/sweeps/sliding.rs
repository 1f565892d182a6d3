//! A sweep must leave alone what moves fast along a floor.

use super::*;

const PACE: f64 = 7.0;

/// Worlds with a floor at height 0: of one piece, of flush boxes, and of triangles.
fn floored_worlds(friction: f64) -> Vec<World> {
    let tiles = (-2..32).map(|index| fixed(cuboid([0.25, 0.1, 1.0])).at([f64::from(index) / 2.0, -0.1, 0.0]));
    let singles = floors().into_iter().chain([fixed(height_field(128, 0.25, |_, _| 0.0))]);
    let build = |parts: Vec<Part>| {
        let mut world = earth();
        parts.into_iter().for_each(|part| _ = part.friction(friction).add(&mut world));
        world
    };
    singles.map(|floor| vec![floor]).chain([tiles.collect()]).map(build).collect()
}

/// In every tick it covers its full distance, at its height and its speed.
#[track_caller]
fn assert_keeps_pace(mut world: World, part: &Part, height: f64) {
    let body = part.clone().at([0.0, height, 0.03]).moving([PACE, 0.0, 0.0]).add(&mut world);
    for tick in 0..120 {
        let before = world.position(body)[0];
        world.step();
        let ([x, y, _], speed) = (world.position(body), world.velocity(body)[0]);
        let errors = [(x - before) * 60.0 - PACE, y - height, speed - PACE];
        let story = (&part.collider.shape, world.body_count(), tick);
        assert!(errors.iter().all(|error| error.abs() <= 0.005), "{errors:?} {story:?}");
    }
}

#[test]
fn a_fast_slide_is_never_slowed() {
    for (shape, height) in [(cube(0.2), 0.1), (cube(0.02), 0.01), (cylinder(0.02, 0.1), 0.02), (torus(0.1, 0.03), 0.03)]
    {
        for world in floored_worlds(0.0) {
            assert_keeps_pace(world, &continuous(dynamic(shape.clone())).friction(0.0), height);
        }
    }
}

#[test]
fn a_fast_roll_is_never_slowed() {
    for (shape, radius) in [(sphere(0.02), 0.02), (capsule(0.2, 0.05), 0.05), (cylinder(0.05, 0.1), 0.1)] {
        let wheel = dynamic(shape).turned(turn([1.0, 0.0, 0.0], 90.0)).spinning([0.0, 0.0, -PACE / radius]);
        for world in floored_worlds(0.5) {
            assert_keeps_pace(world, &wheel, radius);
        }
    }
}

#[test]
fn a_slide_ends_at_a_thin_wall() {
    for mut world in floored_worlds(0.0) {
        wall().at([5.0, 0.0, 0.0]).add(&mut world);
        let puck = dynamic(cube(0.02)).at([0.0, 0.01, 0.0]).moving([SPEED, 0.0, 0.0]).friction(0.0).add(&mut world);
        world.step();
        assert_near(world.position(puck)[0], 5.0 - 2.0 * RADIUS, 1e-4);
    }
}
