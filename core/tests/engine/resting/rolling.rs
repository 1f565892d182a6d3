//! Round shapes roll as if they and the floor had no facets.

use super::measure::Solid;
use super::scenery::*;
use crate::rig::*;

/// Slides a shape along X with its axis along Z. Gives its speed once it rolls, and the most that its height changed.
fn slide(floor: &Part, shape: Shape, radius: f64) -> (f64, f64) {
    let mut world = earth();
    floor.add(&mut world);
    let part = dynamic(shape).at([-8.0, radius, 0.13]).turned(turn([1.0, 0.0, 0.0], 90.0));
    let body = part.moving([6.0, 0.0, 0.0]).add(&mut world);
    let mut hop = 0f64;
    for _ in 0..180 {
        world.step();
        hop = hop.max((world.position(body)[1] - radius).abs());
    }
    (world.velocity(body)[0], hop)
}

#[test]
fn a_sliding_cylinder_rolls_on_at_two_thirds_of_its_speed() {
    for (name, floor) in every_floor() {
        for radius in [0.1, 0.5] {
            let (speed, hop) = slide(&floor, cylinder(0.4, radius), radius);
            assert!((speed / 4.0 - 1.0).abs() < 0.02 && hop < 0.001, "on a {name}: {speed} m/s, {hop} m");
        }
    }
}

#[test]
fn a_torus_rolls_on_its_rim_at_the_speed_that_its_inertia_gives() {
    let expected = 6.0 / (1.0 + (0.4 * 0.4 + 0.75 * 0.1 * 0.1) / (0.5 * 0.5));
    for (name, floor) in every_floor() {
        let (speed, hop) = slide(&floor, torus(0.4, 0.1), 0.5);
        assert!((speed / expected - 1.0).abs() < 0.02 && hop < 0.001, "on a {name}: {speed} m/s, {hop} m");
    }
}

#[test]
fn a_cone_rolls_around_its_tip() {
    let (half_height, radius) = (0.5, 0.3f64);
    let lean = radius.atan2(2.0 * half_height);
    for (name, floor) in every_floor() {
        let mut world = earth();
        floor.add(&mut world);
        let rotation = turn([0.0, 0.0, 1.0], 90.0 + lean.to_degrees());
        let tip = |state: BodyState| state.position + state.rotation.rotate(vector([0.0, half_height, 0.0]));
        let part = dynamic(cone(half_height, radius)).at([half_height * lean.cos(), half_height * lean.sin(), 0.0]);
        // It turns about its line of contact, and its centre of mass is three quarters of the way from the tip.
        let speed = 4.0 * 1.5 * half_height * lean.sin();
        let body = part.turned(rotation).spinning([4.0, 0.0, 0.0]).moving([0.0, 0.0, speed]).add(&mut world);
        world.run(2.0);
        let (moved, left) = (length(tip(world.state(body))), length(world.state(body).velocity) / speed);
        assert!(moved < 0.03 && (left - 1.0).abs() < 0.05, "on a {name} the tip moved {moved} m, and {left} is left");
    }
}

#[test]
fn a_ball_keeps_to_a_straight_line_down_a_finely_cut_mesh() {
    let slope = turn([0.0, 0.0, 1.0], -10.0) * turn([0.0, 1.0, 0.0], 27.0);
    for floor in [grid(200, 0.05, |_, _| 0.0), height_field(200, 0.05, |_, _| 0.0)] {
        let mut world = earth();
        fixed(floor).turned(slope).add(&mut world);
        let start = turn([0.0, 0.0, 1.0], -10.0).rotate(vector([-4.0, 0.25, 0.0]));
        let ball = dynamic(sphere(0.25)).at(floats(start)).add(&mut world);
        for _ in 0..200 {
            world.step();
            assert_near(world.position(ball)[2], 0.0, 0.001);
            assert_near(world.state(ball).position.dot(slope.rotate(Vec3::Y)).to_f64(), 0.25, 0.001);
        }
        let expected = 5.0 / 7.0 * G * 10f64.to_radians().sin() * 200.0 / 60.0;
        assert_near(length(world.state(ball).velocity), expected, 0.01 * expected);
    }
}

#[test]
fn an_ellipsoid_never_rocks_harder_by_itself() {
    for (name, floor) in every_floor() {
        for (size, degrees) in [(0.03, 20.0), (0.3, 2.0), (0.3, 40.0), (2.0, 20.0)] {
            let (mut world, shape) = (earth(), ellipsoid([size, 0.6 * size, 0.8 * size]));
            floor.add(&mut world);
            let rotation = turn([0.0, 0.0, 1.0], degrees);
            let height = -Solid::new(&shape, Vec3::ZERO, rotation).bottom();
            let body = dynamic(shape).at([0.0, height, 0.0]).turned(rotation).add(&mut world);
            world.run(8.0);
            let mut tilt = 0f64;
            for _ in 0..240 {
                world.step();
                tilt = tilt.max(world.state(body).rotation.rotate(Vec3::Y).y.to_f64().min(1.0).acos().to_degrees());
            }
            assert!(tilt < degrees, "one of {size} m on a {name} went from {degrees}° to {tilt}°");
        }
    }
}

#[test]
fn a_weighted_ball_rocks_ever_less() {
    for floor in floors() {
        let mut world = earth();
        floor.add(&mut world);
        let ball = dynamic(sphere(0.3)).at([0.0, 0.3, 0.0]).turned(turn([0.0, 0.0, 1.0], 30.0));
        let ball = ball.with(|body| body.center_of_mass = Some(vector([0.0, -0.15, 0.0]))).add(&mut world);
        for _ in 0..1_800 {
            world.step();
            let tilt = world.state(ball).rotation.rotate(Vec3::Y).y.to_f64().min(1.0).acos().to_degrees();
            assert!(tilt < 31.0, "{tilt}° at tick {}", world.tick());
        }
    }
}
