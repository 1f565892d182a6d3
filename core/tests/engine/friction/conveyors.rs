use super::*;

fn belt(floor: Part, velocity: [f64; 3]) -> World {
    let mut world = earth();
    coated(&mut world, floor, &material(0.5, |material| material.surface_velocity = vector(velocity))).add(&mut world);
    world
}

#[test]
fn a_belt_takes_a_box_up_to_its_speed_at_mu_g_and_ignores_the_part_along_the_normal() {
    for floor in floors() {
        let mut world = belt(floor, [1.8, 5.0, -2.4]);
        let parcel = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).friction(1.0).add(&mut world);
        assert_near_vector(acceleration(&mut world, parcel, 0.5), [0.3 * G, 0.0, -0.4 * G], 0.03);
        world.run(1.0);
        assert_near_vector(world.state(parcel).velocity, [1.8, 0.0, -2.4], 1e-3);
    }
}

#[test]
fn a_ball_on_a_belt_ends_at_two_sevenths_of_its_speed() {
    let mut world = belt(fixed(plane()), [3.5, 0.0, 0.0]);
    let ball = dynamic(sphere(0.5)).at([0.0, 0.5, 0.0]).friction(1.0).add(&mut world);
    world.run(1.0);
    assert_near_vector(world.state(ball).velocity, [1.0, 0.0, 0.0], 0.01);
    assert_near_vector(world.state(ball).angular_velocity, [0.0, 0.0, 5.0], 0.05);
}

#[test]
fn a_belt_far_faster_than_any_body_still_pulls_at_mu_g() {
    let mut world = belt(fixed(plane()), [0.0, 0.0, 2_000.0]);
    let parcel = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).friction(1.0).add(&mut world);
    assert_near_vector(acceleration(&mut world, parcel, 1.0), [0.0, 0.0, 0.5 * G], 0.05);
}

#[test]
fn a_body_with_a_moving_surface_drives_itself_the_other_way() {
    let tracks = material(0.5, |material| material.surface_velocity = vector([2.0, 0.0, 0.0]));
    for floor in floors() {
        let (mut world, tank) = slope_with(&floor, 0.0, dynamic(cube(1.0)), 0.5, &tracks);
        world.run(1.0);
        assert_near_vector(world.state(tank).velocity, [-2.0, 0.0, 0.0], 1e-3);
    }
}

again_with_xpbd![a_belt_takes_a_box_up_to_its_speed_at_mu_g_and_ignores_the_part_along_the_normal,];
