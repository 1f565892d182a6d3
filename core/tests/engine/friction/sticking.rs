//! Static friction of 0.7, which holds up to 35°, and dynamic friction of 0.3, which holds up to 16.7°.

use super::*;

fn sticky() -> Material {
    material(0.3, |material| material.static_friction = Some(fix(0.7)))
}

fn block() -> Part {
    dynamic(cuboid([0.5, 0.25, 0.5]))
}

#[test]
fn a_block_stays_up_to_the_static_angle_and_then_slides_by_the_dynamic_coefficient() {
    for floor in floors() {
        let (mut world, body) = slope_with(&floor, 34.5, block(), 0.25, &sticky());
        assert_stays(&mut world, body, 10.0, 0.002);
        let (mut world, body) = slope_with(&floor, 35.5, block(), 0.25, &sticky());
        world.run(0.5);
        assert_near(length(acceleration(&mut world, body, 1.0)) / downhill(35.5, 0.3), 1.0, 0.005);
    }
}

#[test]
fn a_block_that_is_dropped_onto_a_slope_under_the_static_angle_stays() {
    for gap in [0.001, 0.005, 0.02, 0.04] {
        let (mut world, body) = slope_with(&fixed(plane()), 28.0, block(), 0.25 + gap, &sticky());
        world.run(0.5);
        assert_stays(&mut world, body, 2.0, 0.001);
    }
}

#[test]
fn between_the_two_angles_a_block_that_is_pushed_down_goes_on_and_one_that_is_pushed_up_stops() {
    let (mut world, body) = slope_with(&fixed(plane()), 28.0, block().moving([-0.3, 0.0, 0.0]), 0.25, &sticky());
    assert_near(length(acceleration(&mut world, body, 1.0)) / downhill(28.0, 0.3), 1.0, 0.005);
    for speed in (0..20).map(|step| 2.0 + 0.0071 * f64::from(step)) {
        let (mut world, body) = slope_with(&fixed(plane()), 28.0, block().moving([speed, 0.0, 0.0]), 0.25, &sticky());
        let start = world.state(body).position;
        world.run(1.0);
        assert_near(
            length(world.state(body).position - start) * 2.0 * downhill(28.0, -0.3) / (speed * speed),
            1.0,
            0.03,
        );
        assert_stays(&mut world, body, 1.0, 0.001);
    }
}

#[test]
fn a_force_breaks_a_block_loose_at_the_static_limit() {
    for (push, expected) in [(0.68, 0.0), (0.72, (0.72 - 0.3) * G)] {
        let (mut world, body) = level_with(block(), 0.25, &sticky());
        let force = vector([0.6, 0.0, 0.8]) * fix(push * G) * world.mass_properties(body).unwrap().mass;
        let speeds = [(); 2].map(|()| {
            for _ in 0..30 {
                world.apply_force(body, force).unwrap();
                world.step();
            }
            length(world.state(body).velocity)
        });
        assert_near((speeds[1] - speeds[0]) / 0.5, expected, 0.02);
    }
}

#[test]
fn a_spinning_block_is_braked_by_the_dynamic_coefficient() {
    let (mut world, body) = level_with(block().spinning([0.0, 20.0, 0.0]), 0.25, &sticky());
    world.run(1.0);
    assert_near(floats(world.state(body).angular_velocity)[1], 20.0 - 0.3 * G * 0.5f64.sqrt() * 6.0, 0.1);
}

#[test]
fn a_block_rides_a_platform_that_accelerates_under_the_static_limit() {
    let mut world = earth();
    let platform = kinematic(cuboid([2.0, 0.5, 2.0])).at([0.0, -0.5, 0.0]).friction(1.0).add(&mut world);
    let body = coated(&mut world, block().at([0.0, 0.25, 0.0]), &sticky()).add(&mut world);
    for tick in 0..120 {
        world.set_velocity(platform, vector([0.6 * G * f64::from(tick) / 60.0, 0.0, 0.0])).unwrap();
        world.step();
    }
    assert_near_vector(world.state(body).velocity, world.velocity(platform), 0.01);
}

#[test]
fn a_stack_on_a_slope_between_the_two_angles_never_starts_to_slide() {
    let (mut world, tilt) = (earth(), turn([0.0, 0.0, 1.0], 25.0));
    let mut material = sticky();
    material.friction_combine = CombineRule::Average;
    coated(&mut world, fixed(plane()).turned(tilt), &material).add(&mut world);
    let mut top = BodyHandle::default();
    for (row, column) in (0..8).flat_map(|row| (0..8 - row).map(move |column| (f64::from(row), f64::from(column)))) {
        let place = floats(tilt.rotate(vector([1.02 * (column + row / 2.0), 0.25 + row / 2.0, 0.0])));
        top = coated(&mut world, block().at(place).turned(tilt), &material).add(&mut world);
    }
    assert_stays(&mut world, top, 10.0, 0.03);
    assert_stays(&mut world, top, 5.0, 0.001);
}

again_with_xpbd![
    a_block_stays_up_to_the_static_angle_and_then_slides_by_the_dynamic_coefficient,
    a_block_that_is_dropped_onto_a_slope_under_the_static_angle_stays,
    between_the_two_angles_a_block_that_is_pushed_down_goes_on_and_one_that_is_pushed_up_stops,
    a_force_breaks_a_block_loose_at_the_static_limit,
    a_spinning_block_is_braked_by_the_dynamic_coefficient,
    a_block_rides_a_platform_that_accelerates_under_the_static_limit,
    a_stack_on_a_slope_between_the_two_angles_never_starts_to_slide,
];
