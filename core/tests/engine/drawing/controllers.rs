use super::*;
use crate::vehicles::{Car, MASS, RADIUS};

#[test]
fn a_car_stands_on_round_wheels_that_carry_its_weight() {
    let mut car = Car::at_speed(0.0, |_| {});
    car.world.run(2.0);
    let DebugDrawing { lines, points, .. } = draw(&car.world, DebugLayers::VEHICLES);
    let wheels = car.world.wheel_states(car.vehicle).unwrap();
    assert_eq!((lines.len(), points.len()), (4 * (CIRCLE + 2), 4));
    for ((own, point), wheel) in lines.chunks(CIRCLE + 2).zip(points).zip(wheels) {
        let [x, _, z] = floats(wheel.pose.position);
        assert_near_vector(span(&own[0]), [0.0, -0.25, 0.0], 1e-3);
        assert_fills(&own[1..], [x, 0.0, z - RADIUS], [x, 2.0 * RADIUS, z + RADIUS], 5e-3);
        assert_near_vector(point.position, [x, 0.0, z], 1e-3);
    }
    let arrows = draw(&car.world, DebugLayers::CONTACT_FORCES).lines;
    let total = arrows.iter().step_by(ARROW).fold(Vec3::ZERO, |sum, shaft| sum + span(shaft));
    assert_near_vector(total, [0.0, MASS * G / 1_000.0, 0.0], 0.05);
}

#[test]
fn a_character_shows_its_step_its_velocity_and_its_ground() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    let def = CharacterDef::new(vector([3.0, 1.0, 0.0]));
    let character = world.create_character(&def).unwrap();
    world.set_character_velocity(character, vector([0.0, -4.0, 0.0])).unwrap();
    let falling = draw(&world, DebugLayers::CHARACTERS);
    assert_has_line(&falling.lines, [3.0, 1.0, 0.0], [3.0, 0.0, 0.0]);
    world.run(1.0);
    let (standing, radius) = (draw(&world, DebugLayers::CHARACTERS), def.radius.to_f64());
    assert_eq!((falling.points.len(), standing.points.len(), standing.lines.len()), (0, 1, 2 * CIRCLE + ARROW));
    assert_fills(&standing.lines, [3.0 - radius, 0.0, -radius], [3.0 + radius, 0.35, radius], 0.01);
    assert_near_vector(span(&standing.lines[2 * CIRCLE]), [0.0, MARKER, 0.0], 1e-6);
    assert_ne!(falling.lines[ARROW].color, standing.lines[0].color);
    let body = world.character_body(character).unwrap();
    assert!(draw(&world, DebugLayers::SHAPES).lines.iter().any(|line| line.body == body));
}
