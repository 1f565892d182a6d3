use super::*;

#[test]
fn a_sliding_box_stops_after_v_squared_over_2_mu_g_in_any_direction_on_any_floor() {
    for floor in floors() {
        for (heading, yaw) in
            (0..24).map(|step| (f64::from(step * 15 + step % 4).to_radians(), f64::from(step % 3) * 20.0))
        {
            let mut world = earth();
            floor.add(&mut world);
            let direction = [heading.cos(), 0.0, heading.sin()];
            let slider = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).turned(turn([0.0, 1.0, 0.0], yaw));
            let slider = slider.moving(direction.map(|part| part * 6.0)).add(&mut world);
            world.run(2.0);
            let distance = 36.0 / (2.0 * 0.6 * G);
            assert_near_vector(
                world.state(slider).position,
                [direction[0] * distance, 0.5, direction[2] * distance],
                0.02 * distance,
            );
            assert!(length(world.state(slider).velocity) < 1e-3);
        }
    }
}

fn box_on_slope(floor: &Part, degrees: f64) -> (World, BodyHandle) {
    let mut world = earth();
    let slider = on_slope(&mut world, floor.clone(), degrees, dynamic(cube(1.0)), 0.5);
    (world, slider)
}

#[test]
fn a_box_on_25_degrees_creeps_under_2_mm_in_20_s() {
    for floor in floors() {
        let (mut world, slider) = box_on_slope(&floor, 25.0);
        let start = world.position(slider);
        world.run(20.0);
        assert_near_vector(world.state(slider).position, start, 0.002);
    }
}

#[test]
fn a_box_on_40_degrees_accelerates_at_g_sin_less_mu_g_cos() {
    for floor in floors() {
        let (mut world, slider) = box_on_slope(&floor, 40.0);
        world.run(3.0);
        let angle = 40f64.to_radians();
        let expected = G * (angle.sin() - 0.6 * angle.cos());
        assert_near(length(world.state(slider).velocity) / 3.0, expected, 0.01 * expected);
    }
}

#[test]
fn a_sliding_sphere_rolls_on_at_five_sevenths_of_its_speed() {
    for floor in floors() {
        let mut world = earth();
        floor.add(&mut world);
        let ball = dynamic(sphere(0.5)).at([0.0, 0.5, 0.0]).moving([5.6, 0.0, 4.2]).add(&mut world);
        world.run(3.0);
        assert_near_vector(world.state(ball).velocity, [4.0, 0.0, 3.0], 0.05);
        assert_near_vector(world.state(ball).angular_velocity, [6.0, 0.0, -8.0], 0.1);
    }
}

#[test]
fn a_frictionless_box_at_rest_wanders_under_1_mm_in_60_s() {
    for floor in floors() {
        let mut world = earth();
        floor.friction(0.0).add(&mut world);
        let resting =
            dynamic(cube(1.0)).at([0.3, 0.5, 0.2]).turned(turn([0.0, 1.0, 0.0], 17.0)).friction(0.0).add(&mut world);
        world.run(60.0);
        assert_near_vector(world.state(resting).position, [0.3, 0.5, 0.2], 0.001);
    }
}

#[test]
fn frictionless_shapes_cross_a_flat_mesh_without_catching_on_its_seams() {
    let lying = turn([1.0, 0.0, 0.3], 90.0);
    for part in [dynamic(cube(1.0)), dynamic(sphere(0.5)), dynamic(capsule(0.7, 0.5)).turned(lying)] {
        let mut world = earth();
        fixed(grid(80, 0.3, |_, _| 0.0)).friction(0.0).add(&mut world);
        let slider = part.at([-9.0, 0.5, -2.0]).moving([7.0, 0.0, 1.0]).friction(0.0).add(&mut world);
        for _ in 0..150 {
            world.step();
            assert_near(world.position(slider)[1], 0.5, 0.001);
        }
        assert_near_vector(world.state(slider).velocity, [7.0, 0.0, 1.0], 0.005);
    }
}

#[test]
fn a_box_that_spins_on_the_floor_is_braked_by_its_corners() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    let top = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).spinning([0.0, 20.0, 0.0]).add(&mut world);
    world.run(0.5);
    let braking = 0.6 * G * 0.5f64.sqrt() * 6.0;
    assert_near(floats(world.state(top).angular_velocity)[1], 20.0 - 0.5 * braking, 0.2);
}

#[test]
fn a_contact_takes_the_mean_friction() {
    let mut world = earth();
    fixed(plane()).friction(0.1).add(&mut world);
    let slider = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).moving([6.0, 0.0, 0.0]).friction(0.5).add(&mut world);
    world.run(1.0);
    assert_near(world.velocity(slider)[0], 6.0 - 0.3 * G, 0.02);
}

again_with_xpbd![
    a_sliding_box_stops_after_v_squared_over_2_mu_g_in_any_direction_on_any_floor,
    a_box_on_25_degrees_creeps_under_2_mm_in_20_s,
    a_box_on_40_degrees_accelerates_at_g_sin_less_mu_g_cos,
    a_sliding_sphere_rolls_on_at_five_sevenths_of_its_speed,
    a_frictionless_box_at_rest_wanders_under_1_mm_in_60_s,
    frictionless_shapes_cross_a_flat_mesh_without_catching_on_its_seams,
    a_box_that_spins_on_the_floor_is_braked_by_its_corners,
    a_contact_takes_the_mean_friction,
];
