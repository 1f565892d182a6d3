//! Friction that differs along a body's X axis and across it.

use super::*;

fn grained(along: f64, across: f64) -> Material {
    material(across, |it| (it.friction_direction, it.directional_friction) = (Some(Vec3::X), fix(along)))
}

fn sledge(yaw: f64) -> Part {
    dynamic(cuboid([0.5, 0.05, 0.5])).turned(turn([0.0, 1.0, 0.0], yaw))
}

#[test]
fn a_sledge_is_braked_by_the_point_of_the_ellipse_that_takes_the_most_energy() {
    for (along, across) in [(0.1, 0.8), (0.8, 0.1), (0.0, 0.7), (0.7, 0.0), (0.002, 1.0)] {
        for (yaw, heading) in (0..12).map(|step| (f64::from(step * 47), f64::from(step * 30 + 15).to_radians())) {
            let frame = turn([0.0, 1.0, 0.0], yaw);
            let velocity = frame.rotate(vector([heading.cos(), 0.0, heading.sin()])) * fix(30.0);
            let part = sledge(yaw).moving(floats(velocity)).with(|body| body.locks = AxisLocks::ANGULAR);
            let (mut world, body) = level_with(part, 0.05, &grained(along, across));
            world.run(0.1);
            let [x, _, z] = floats(frame.inverse_rotate(world.state(body).velocity));
            let expected =
                [along * along * x, 0.0, across * across * z].map(|it| -G * it / (along * x).hypot(across * z));
            assert_near_vector(frame.inverse_rotate(acceleration(&mut world, body, 1.0 / 60.0)), expected, 0.03);
        }
    }
}

#[test]
fn a_skate_glides_down_a_slope_along_its_blade_and_never_sideways() {
    for floor in floors() {
        for yaw in [0.0, 30.0, 75.0, 90.0] {
            let (mut world, body) = slope_with(&floor, 20.0, sledge(yaw), 0.05, &grained(0.0, 0.8));
            let frame = world.state(body).rotation;
            let expected = [-downhill(20.0, 0.0) * f64::cos(yaw.to_radians()), 0.0, 0.0];
            assert_near_vector(frame.inverse_rotate(acceleration(&mut world, body, 2.0)), expected, 0.005);
        }
    }
}

#[test]
fn static_friction_keeps_its_ratio_along_the_grain() {
    let mut ski = grained(0.2, 0.5);
    ski.static_friction = Some(fix(1.0));
    let angle = f64::atan(0.4).to_degrees();
    let (mut world, body) = slope_with(&fixed(plane()), angle - 0.5, sledge(0.0), 0.05, &ski);
    assert_stays(&mut world, body, 5.0, 0.001);
    let (mut world, body) = slope_with(&fixed(plane()), 44.0, sledge(90.0), 0.05, &ski);
    assert_stays(&mut world, body, 5.0, 0.001);
    let (mut world, body) = slope_with(&fixed(plane()), angle + 0.5, sledge(0.0), 0.05, &ski);
    world.run(0.5);
    assert_near(length(acceleration(&mut world, body, 1.0)) / downhill(angle + 0.5, 0.2), 1.0, 0.005);
}

#[test]
fn a_long_ski_resists_turning_by_its_friction_across() {
    let ski = dynamic(cuboid([1.0, 0.02, 0.05])).spinning([0.0, 10.0, 0.0]);
    let (mut world, body) = level_with(ski, 0.02, &grained(0.0, 0.5));
    world.run(0.25);
    let braking = 0.5 * G * 3.0 / (1.0 + 0.05 * 0.05);
    assert_near(floats(world.state(body).angular_velocity)[1], 10.0 - 0.25 * braking, 0.05);
}

#[test]
fn a_grain_that_stands_on_end_leaves_the_plain_friction() {
    let upright = material(0.5, |material| material.friction_direction = Some(Vec3::Y));
    let (mut world, body) = level_with(sledge(0.0).moving([3.0, 0.0, 4.0]), 0.05, &upright);
    assert_near_vector(acceleration(&mut world, body, 0.5), [-0.3 * G, 0.0, -0.4 * G], 0.02);
}

again_with_xpbd![a_skate_glides_down_a_slope_along_its_blade_and_never_sideways,];
