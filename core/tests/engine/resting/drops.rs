//! Shapes that are dropped or stacked come to rest.

use super::measure::{Solid, UP};
use super::scenery::*;
use crate::rig::*;

#[test]
fn every_shape_comes_to_rest_and_sleeps_on_every_floor() {
    let mut rng = Rng::new(10);
    for (floor_name, floor) in every_floor() {
        for (name, shape) in movable_shapes(0.3) {
            for rotation in [Quat::IDENTITY, turn([1.0, 0.0, 0.0], 90.0), rng.rotation(), rng.rotation()] {
                let mut world = drowsy_world();
                add_resisting(floor.clone(), &mut world);
                let body = add_resisting(dynamic(shape.clone()).at([0.23, 1.5, 0.11]).turned(rotation), &mut world);
                world.run(12.0);
                let bottom = Solid::of(&shape, world.state(body)).bottom();
                assert!(bottom.abs() < 0.001, "a {name} on a {floor_name} ends at {bottom}");
                assert!(world.is_sleeping(body).unwrap(), "a {name} on a {floor_name}: {:?}", world.state(body));
            }
        }
    }
}

#[test]
fn all_shapes_settle_and_sleep_in_one_bin() {
    for seed in 0..4 {
        let (mut rng, mut world) = (Rng::new(seed), drowsy_world());
        add_resisting(shifted(fixed(cuboid([2.0, 0.5, 2.0])), [0.0, -0.5, 0.0]), &mut world);
        for [x, z] in [[1.3, 0.0], [-1.3, 0.0], [0.0, 1.3], [0.0, -1.3]] {
            let size = if x == 0.0 { [2.0, 5.0, 0.5] } else { [0.5, 5.0, 2.0] };
            add_resisting(fixed(cuboid(size)).at([x, 5.0, z]), &mut world);
        }
        let shapes = [movable_shapes(0.25), movable_shapes(0.2)].concat();
        let mut drop = |(index, (_, shape)): (usize, &(&str, Shape))| {
            let side = |bit: usize| if index & bit == 0 { -0.38 } else { 0.38 };
            let place = vector([side(1), 0.5 + 0.2 * index as f64, side(2)]) + rng.unit_vector() * fix(0.02);
            add_resisting(dynamic(shape.clone()).at(floats(place)).turned(rng.rotation()), &mut world)
        };
        let bodies: Vec<BodyHandle> = shapes.iter().enumerate().map(&mut drop).collect();
        world.run(20.0);
        let solids: Vec<Solid> =
            shapes.iter().zip(&bodies).map(|(shape, &body)| Solid::of(&shape.1, world.state(body))).collect();
        for (index, solid) in solids.iter().enumerate() {
            let name = shapes[index].0;
            assert!(world.is_sleeping(bodies[index]).unwrap(), "the {name} is awake in bin {seed}");
            let walls = [[1.0, 0.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, -1.0]];
            assert!(solid.bottom() > -0.01 && walls.iter().all(|&wall| solid.extent(wall) < 0.81), "{name}");
            let is_near = |&other: &usize| {
                length(world.state(bodies[other]).position - world.state(bodies[index]).position) < 0.75
            };
            for other in (0..index).filter(is_near) {
                let gap = solid.gap(&solids[other]);
                assert!(gap > -0.01, "a {name} and a {} overlap by {gap}", shapes[other].0);
            }
        }
    }
}

#[test]
fn stacks_stand_without_creeping() {
    let shapes = [
        ("cylinders", cylinder(0.25, 0.4)),
        ("tapered cylinders", tapered_cylinder(0.25, 0.45, 0.4)),
        ("hulls", box_hull([0.4, 0.25, 0.4])),
        ("meshes", box_mesh([0.4, 0.25, 0.4])),
        ("tori", torus(0.7, 0.25)),
    ];
    for (name, shape) in shapes {
        for twist in [0.0, 17.0] {
            let mut world = earth();
            every_floor()[1].1.add(&mut world);
            let place = |level: u32| [0.0, 0.25 + 0.5 * f64::from(level), 0.0];
            let part = |level: u32| dynamic(shape.clone()).at(place(level)).turned(turn(UP, twist * f64::from(level)));
            let top = (0..6).map(|level| part(level).add(&mut world)).last().unwrap();
            world.run(4.0);
            let settled = world.state(top).position;
            world.run(6.0);
            let moved = [length(settled - vector(place(5))), length(world.state(top).position - settled)];
            assert!(
                moved[0] < 0.015 && moved[1] < 5e-4,
                "the top of the {name}, twisted by {twist}°, moved by {moved:?}"
            );
        }
    }
}

#[test]
fn flat_bottoms_hold_on_a_slope_of_every_floor() {
    // The cylinder would tip at 26.6°, and a square inside its cap at 19.5°.
    let tilt = 23f64.to_radians();
    for (floor_name, floor) in every_floor() {
        for (name, shape) in [("cylinder", cylinder(0.4, 0.2)), ("cone", cone(0.4, 0.3)), ("wedge", wedge([0.4; 3]))] {
            let mut world = world_with_gravity([0.92 * G * tilt.sin(), -G * tilt.cos(), 0.39 * G * tilt.sin()]);
            floor.clone().friction(1.0).add(&mut world);
            let body = dynamic(shape).at([0.1, 0.4, 0.2]).friction(1.0).add(&mut world);
            world.run(5.0);
            let moved = length(world.state(body).position - vector([0.1, 0.4, 0.2]));
            assert!(moved < 0.005, "a {name} on a {floor_name} moved by {moved}");
        }
    }
}

#[test]
fn a_box_stays_on_a_round_table_while_its_centre_is_inside_the_rim() {
    for degrees in [0.0f64, 22.0, 100.0] {
        for (distance, stays) in [(1.95, true), (2.05, false)] {
            let (mut world, (sine, cosine)) = (earth(), degrees.to_radians().sin_cos());
            fixed(cylinder(0.5, 2.0)).at([0.0, -0.5, 0.0]).add(&mut world);
            let body = dynamic(cuboid([0.6, 0.1, 0.6])).at([distance * cosine, 0.1, distance * sine]).add(&mut world);
            world.run(4.0);
            assert_eq!((world.position(body)[1] - 0.1).abs() < 0.002, stays, "{degrees}°, {distance} m");
        }
    }
}

#[test]
fn a_hull_far_from_its_own_origin_rests_on_every_floor() {
    let corners = [[4.0, -3.0, 0.0], [4.6, -3.0, 0.0], [4.0, -3.0, 0.6], [4.2, -2.6, 0.2]];
    for (name, floor) in every_floor() {
        let mut world = earth();
        floor.add(&mut world);
        let body = dynamic(hull(&corners)).at([0.0, 3.5, 0.0]).add(&mut world);
        world.run(3.0);
        assert!((world.position(body)[1] - 3.0).abs() < 0.01, "on a {name}: {:?}", world.position(body));
    }
}

#[test]
fn a_log_lies_still_in_the_groove_between_two_others() {
    let (mut world, lying) = (earth(), turn([1.0, 0.0, 0.0], 90.0));
    for x in [-0.3, 0.3] {
        fixed(cylinder(1.0, 0.3)).at([x, 0.0, 0.0]).turned(lying).add(&mut world);
    }
    let log = dynamic(cylinder(1.0, 0.3)).at([0.0, 0.55, 0.4]).turned(lying).add(&mut world);
    world.run(4.0);
    assert_near_vector(world.state(log).position, [0.0, 0.3 * 3f64.sqrt(), 0.4], 0.003);
    assert_still(&world, log, "the log");
}

again_with_xpbd![all_shapes_settle_and_sleep_in_one_bin, stacks_stand_without_creeping,];
