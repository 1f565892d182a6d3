//! What a sweep lets through, and what it reports.

use super::*;

/// Whether a bullet gets past a wall, which is static and then kinematic.
fn passes(change: impl Fn(&mut Part), prepare: impl Fn(&mut World, [BodyHandle; 2])) -> [bool; 2] {
    [BodyType::Static, BodyType::Kinematic].map(|body_type| {
        let (mut world, mut wall) = (space(), wall().with(|body| body.body_type = body_type));
        change(&mut wall);
        let bodies = [wall.add(&mut world), continuous(ball_bullet()).add(&mut world)];
        prepare(&mut world, bodies);
        world.step_many(4);
        world.position(bodies[1])[0] > 16.0
    })
}

#[test]
fn filters_and_sensors_let_a_bullet_through() {
    assert_eq!(passes(|_| {}, |_, _| {}), [false; 2]);
    assert_eq!(passes(|wall| wall.collider.mask = 0, |_, _| {}), [true; 2]);
    assert_eq!(passes(|wall| wall.collider.sensor = true, |_, _| {}), [true; 2]);
    assert_eq!(
        passes(|_| {}, |world, [wall, bullet]| world.set_bodies_ignored(wall, bullet, true).unwrap()),
        [true; 2]
    );
}

#[test]
fn a_platform_stops_a_bullet_only_from_above() {
    for (degrees, expected) in [(90.0, false), (-90.0, true)] {
        let platform = |wall: &mut Part| {
            (wall.collider.shape, wall.collider.one_way) = (cuboid([5.0, RADIUS, 5.0]), true);
            wall.body.rotation = turn([0.0, 0.0, 1.0], degrees);
        };
        assert_eq!(passes(platform, |_, _| {}), [expected; 2]);
    }
}

#[test]
fn the_back_of_a_mesh_lets_a_bullet_through() {
    let sheet = |wall: &mut Part| {
        (wall.collider.shape, wall.body.rotation) = (grid(8, 0.5, |_, _| 0.0), turn([0.0, 0.0, 1.0], -90.0));
    };
    assert_eq!(passes(sheet, |_, _| {}), [true; 2]);
}

#[test]
fn a_bullet_flies_through_the_hole_of_a_torus_and_not_through_its_tube() {
    for (height, expected) in [(0.0, true), (0.1, false)] {
        let ring = |wall: &mut Part| {
            (wall.collider.shape, wall.body.rotation) = (torus(0.1, 0.07), turn([0.0, 0.0, 1.0], 90.0));
            wall.body.position = vector([0.0, height, 0.0]);
        };
        assert_eq!(passes(ring, |_, _| {}), [expected; 2]);
    }
}

#[test]
fn a_thin_trigger_notices_a_bullet_from_either_side_but_not_a_near_miss() {
    for shape in [cuboid([1.0, RADIUS, 1.0]), grid(4, 0.5, |_, _| 0.0)] {
        for (side, aside, expected) in [(1.0, 0.2, 1), (-1.0, 0.2, 1), (1.0, 1.05, 0)] {
            let (mut world, mut trigger) = (space(), fixed(shape.clone()));
            trigger.collider.sensor = true;
            trigger.add(&mut world);
            // Its way slants, so that its swept bounds hold the trigger's rim even when it misses.
            let start = ball_bullet().at([aside - 1.0, side * 10.0, 0.1]);
            start.moving([SPEED / 10.0, -side * SPEED, 0.0]).add(&mut world);
            let mut events = Vec::new();
            for _ in 0..4 {
                world.step();
                events.extend(world.events().map(|event| event.event_type));
            }
            assert_eq!(events, [EventType::TriggerEnter, EventType::TriggerExit].repeat(expected));
        }
    }
}
