use crate::rig::*;

#[test]
fn free_fall_for_3_s_gives_g_t() {
    let mut world = earth();
    let falling = dynamic(sphere(0.5)).add(&mut world);
    let rising = dynamic(sphere(0.5)).at([9.0, 0.0, 0.0]).with(|body| body.gravity_scale = fix(-0.5)).add(&mut world);
    world.run(3.0);
    assert_near_vector(world.state(falling).velocity, [0.0, -G * 3.0, 0.0], 1e-9);
    assert_near_vector(world.state(rising).velocity, [0.0, G * 1.5, 0.0], 1e-9);
    // Each of the 720 substeps adds its gravity before it moves.
    assert_near(world.position(falling)[1], -0.5 * G * 3.0 * (3.0 + 1.0 / 240.0), 1e-9);
}

#[test]
fn a_box_spinning_about_its_middle_axis_flips_and_keeps_its_momentum() {
    let mut world = space();
    let book = dynamic(cuboid([0.1, 0.5, 1.0])).spinning([0.03, 3.0, 0.03]).add(&mut world);
    let (energy, momentum) = (world.kinetic_energy(book), world.angular_momentum(book));
    let mut lowest = 1.0f64;
    for _ in 0..600 {
        world.step();
        lowest = lowest.min(world.state(book).rotation.rotate(Vec3::Y).y.to_f64());
        assert!(world.kinetic_energy(book) <= energy * (1.0 + 1e-7));
        assert_near_vector(world.angular_momentum(book), floats(momentum), 0.05 * length(momentum));
    }
    assert!(lowest < -0.95);
}

#[test]
fn without_gyroscopic_torque_the_angular_velocity_stays() {
    let mut world = space();
    let book =
        dynamic(cuboid([0.1, 0.5, 1.0])).spinning([1.0, 3.0, 2.0]).with(|body| body.gyroscopic = false).add(&mut world);
    world.run(2.0);
    assert_eq!(world.state(book).angular_velocity, vector([1.0, 3.0, 2.0]));
    let expected = Quat::from_rotation_vector(vector([2.0, 6.0, 4.0]));
    assert_near(world.state(book).rotation.dot(expected).to_f64().abs(), 1.0, 1e-8);
}

/// A box of 6 kg, whose inertia is 6.5, 5 and 2.5 kg·m², at (1, 2, 3).
fn brick(world: &mut World) -> BodyHandle {
    dynamic(cuboid([0.5, 1.0, 1.5])).density(1.0).at([1.0, 2.0, 3.0]).add(world)
}

#[test]
fn forces_and_torques_add_up_and_last_one_tick() {
    let mut world = space();
    let body = brick(&mut world);
    world.apply_force(body, vector([240.0, 0.0, 0.0])).unwrap();
    world.apply_force_at_point(body, vector([120.0, 0.0, 0.0]), vector([1.0, 3.0, 3.0])).unwrap();
    world.apply_torque(body, vector([0.0, 0.0, -180.0])).unwrap();
    world.step_many(3);
    assert_near_vector(world.state(body).velocity, [1.0, 0.0, 0.0], 1e-12);
    assert_near_vector(world.state(body).angular_velocity, [0.0, 0.0, -2.0], 1e-8);
}

#[test]
fn impulses_change_the_velocities_at_once() {
    let mut world = space();
    let body = brick(&mut world);
    world.apply_impulse(body, vector([0.0, 12.0, 0.0])).unwrap();
    world.apply_impulse_at_point(body, vector([0.0, 0.0, 6.0]), vector([1.5, 2.0, 3.0])).unwrap();
    world.apply_angular_impulse(body, vector([13.0, 0.0, 0.0])).unwrap();
    assert_near_vector(world.state(body).velocity, [0.0, 2.0, 1.0], 1e-12);
    assert_near_vector(world.state(body).angular_velocity, [2.0, -0.6, 0.0], 1e-8);
    assert_near_vector(world.velocity_at_point(body, vector([1.0, 2.0, 4.0])).unwrap(), [-0.6, 0.0, 1.0], 1e-8);
}

#[test]
fn a_force_on_a_body_in_contact_overcomes_its_friction() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    let slider = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).add(&mut world);
    for _ in 0..120 {
        world.apply_force(slider, vector([8_000.0, 0.0, 0.0])).unwrap();
        world.step();
    }
    assert_near(world.velocity(slider)[0], 2.0 * (8.0 - 0.6 * G), 0.03);
}

#[test]
fn damping_is_exponential() {
    let mut world = space();
    let part = dynamic(sphere(0.5)).moving([10.0, 0.0, 0.0]).spinning([0.0, 10.0, 0.0]);
    let body = part.with(|body| (body.linear_damping, body.angular_damping) = (fix(0.5), fix(2.0))).add(&mut world);
    world.run(2.0);
    assert_near(world.velocity(body)[0], 10.0 * (-1f64).exp(), 1e-3);
    assert_near(length(world.state(body).angular_velocity), 10.0 * (-4f64).exp(), 1e-3);
}

#[test]
fn a_body_locked_to_a_plane_stays_in_it_through_oblique_contacts() {
    let mut world = earth();
    fixed(Shape::Plane { normal: vector([0.3, 1.0, 0.4]) }).add(&mut world);
    let locks = AxisLocks::LINEAR_Z | AxisLocks::ANGULAR_X | AxisLocks::ANGULAR_Y;
    let part = dynamic(cuboid([0.5, 0.3, 0.4])).at([0.0, 2.0, 0.0]).moving([1.0, 0.0, 5.0]).spinning([3.0, 3.0, 3.0]);
    let body = part.with(|body| body.locks = locks).add(&mut world);
    world.apply_impulse_at_point(body, vector([50.0, 0.0, 500.0]), vector([0.5, 2.3, 0.4])).unwrap();
    world.run(4.0);
    let BodyState { position, rotation, .. } = world.state(body);
    assert_eq!([position.z, rotation.x, rotation.y], [Fix128::ZERO; 3]);
    let height = position.dot(vector([0.3, 1.0, 0.4]).normalize()).to_f64();
    assert!((0.3..0.75).contains(&height) && rotation.z != Fix128::ZERO, "{height}");
}

#[test]
fn a_body_with_one_free_axis_has_its_full_inertia_about_that() {
    let mut world = space();
    let part = dynamic(cuboid([0.5, 1.0, 1.5])).density(1.0).turned(turn([1.0, 0.0, 0.0], 30.0));
    let body = part.with(|body| body.locks = AxisLocks::ANGULAR_X | AxisLocks::ANGULAR_Z).add(&mut world);
    world.apply_angular_impulse(body, vector([5.0, 1.0, 5.0])).unwrap();
    assert_near_vector(world.state(body).angular_velocity, [0.0, 1.0 / (0.75 * 5.0 + 0.25 * 2.5), 0.0], 1e-8);
}

#[test]
fn a_kinematic_body_arrives_exactly_carries_its_load_and_then_stays() {
    let mut world = earth();
    let lift = kinematic(cuboid([3.0, 0.5, 3.0])).add(&mut world);
    let load = dynamic(cube(1.0)).at([0.0, 1.0, 0.0]).add(&mut world);
    let mut target = Pose::IDENTITY;
    for tick in 1..=120 {
        let time = f64::from(tick) / 60.0;
        target = Pose::new(vector([time * time, time * time, 0.0]), turn([0.0, 1.0, 0.0], 10.0 * time * time));
        world.set_kinematic_target(lift, target).unwrap();
        world.step();
        assert_eq!(world.state(lift).position, target.position);
    }
    assert_near_vector(world.state(load).position, [4.0, 5.0, 0.0], 0.02);
    assert_near(world.state(load).rotation.dot(target.rotation).to_f64(), 1.0, 1e-4);
    assert_near_vector(world.state(lift).velocity, [4.0, 4.0, 0.0], 0.03);
    world.run(0.5);
    assert_eq!((world.state(lift).position, world.state(lift).velocity), (target.position, Vec3::ZERO));
}

#[test]
fn a_kinematic_body_with_a_velocity_pushes_dynamic_bodies_and_passes_through_static_ones() {
    let mut world = space();
    let ram = kinematic(cube(1.0)).moving([2.0, 0.0, 0.0]).add(&mut world);
    fixed(cube(0.5)).at([1.0, 0.0, 0.0]).add(&mut world);
    let pushed = dynamic(cube(0.8)).at([3.0, 0.0, 0.0]).add(&mut world);
    world.run(3.0);
    assert_near_vector(world.state(ram).position, [6.0, 0.0, 0.0], 1e-12);
    assert_near_vector(world.state(pushed).velocity, [2.0, 0.0, 0.0], 0.01);
}
