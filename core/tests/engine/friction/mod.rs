//! What materials do to contacts.

mod conveyors;
mod directional;
mod extremes;
mod plain;
mod rolling;
mod sticking;
mod totals;

use crate::rig::*;

/// A material whose friction holds as it is against a collider with a friction of 1.
fn material(friction: f64, change: impl FnOnce(&mut Material)) -> Material {
    let mut material = Material::new(fix(friction), Fix128::ZERO);
    material.friction_combine = CombineRule::Multiply;
    change(&mut material);
    material
}

/// Gives a part the world's one material.
fn coated(world: &mut World, mut part: Part, material: &Material) -> Part {
    world.set_material(1, material).unwrap();
    part.collider.material = 1;
    part
}

/// Adds a floor that falls towards -X, and a body whose centre is `height` over it. Its rotation and velocities are
/// given in the floor's frame.
fn on_slope(world: &mut World, floor: Part, degrees: f64, part: Part, height: f64) -> BodyHandle {
    let tilt = turn([0.0, 0.0, 1.0], degrees);
    floor.turned(tilt).add(world);
    let tilted = part.with(|body| {
        (body.position, body.rotation) = (tilt.rotate(vector([0.0, height, 0.0])), tilt * body.rotation);
        (body.velocity, body.angular_velocity) = (tilt.rotate(body.velocity), tilt.rotate(body.angular_velocity));
    });
    tilted.add(world)
}

/// A world with one body of a material on a slope.
fn slope_with(floor: &Part, degrees: f64, part: Part, height: f64, material: &Material) -> (World, BodyHandle) {
    let mut world = earth();
    let part = coated(&mut world, part, material);
    let body = on_slope(&mut world, floor.clone().friction(1.0), degrees, part, height);
    (world, body)
}

/// A world with one body of a material on a level plane.
fn level_with(part: Part, height: f64, material: &Material) -> (World, BodyHandle) {
    slope_with(&fixed(plane()), 0.0, part, height, material)
}

/// A body's mean acceleration over some seconds.
fn acceleration(world: &mut World, body: BodyHandle, seconds: f64) -> Vec3 {
    let before = world.state(body).velocity;
    world.run(seconds);
    (world.state(body).velocity - before) / fix(seconds)
}

/// Gravity along a slope, less a friction.
fn downhill(degrees: f64, friction: f64) -> f64 {
    G * (degrees.to_radians().sin() - friction * degrees.to_radians().cos())
}

#[track_caller]
fn assert_stays(world: &mut World, body: BodyHandle, seconds: f64, tolerance: f64) {
    let start = world.position(body);
    world.run(seconds);
    assert_near_vector(world.state(body).position, start, tolerance);
    assert_near_vector(world.state(body).velocity, [0.0; 3], 1e-3);
}
