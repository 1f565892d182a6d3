use crate::rig::*;
use std::f64::consts::PI;

fn diagonal(inertia: Mat3) -> Vec3 {
    Vec3::new(inertia.rows[0].x, inertia.rows[1].y, inertia.rows[2].z)
}

#[test]
fn mass_and_inertia_match_the_closed_forms() {
    let (cylinder, ball) = (PI * 0.25 * 2.0, 4.0 / 3.0 * PI * 0.125);
    let across = cylinder * (3.0 * 0.25 + 4.0) / 12.0 + ball * (0.4 * 0.25 + 1.0 + 0.75 * 0.5);
    let cases = [
        (sphere(0.5), ball, [ball * 0.1; 3]),
        (cuboid([0.5, 1.0, 1.5]), 6.0, [6.5, 5.0, 2.5]),
        (capsule(1.0, 0.5), cylinder + ball, [across, cylinder * 0.125 + ball * 0.1, across]),
    ];
    for (shape, mass, inertia) in cases {
        let mut world = space();
        let body = dynamic(shape).density(1.0).add(&mut world);
        let properties = world.mass_properties(body).unwrap();
        assert_near(properties.mass.to_f64(), mass, 1e-12);
        assert_near_vector(diagonal(properties.inertia), inertia, 1e-12);
    }
}

/// Adds a cube of 3 kg at (2, 2, 0) to one of 1 kg at the origin.
fn dumbbell(world: &mut World) -> (BodyHandle, ColliderHandle) {
    let body = dynamic(cube(1.0)).density(1.0).at([5.0, 0.0, 0.0]).add(world);
    let mut weight = dynamic(cube(1.0)).density(3.0).collider;
    weight.position = vector([2.0, 2.0, 0.0]);
    (body, world.create_collider(body, &weight).unwrap())
}

#[test]
fn colliders_add_up_by_the_parallel_axis_theorem_and_leave_no_trace() {
    let mut world = space();
    let (body, weight) = dumbbell(&mut world);
    let properties = world.mass_properties(body).unwrap();
    assert_eq!((properties.mass, properties.center_of_mass), (fix(4.0), vector([1.5, 1.5, 0.0])));
    assert_near_vector(diagonal(properties.inertia), [4.0 / 6.0 + 3.0, 4.0 / 6.0 + 3.0, 4.0 / 6.0 + 6.0], 1e-12);
    assert_near(properties.inertia.rows[0].y.to_f64(), -3.0, 1e-12);
    assert_eq!(world.position(body), [5.0, 0.0, 0.0]);

    world.remove_collider(weight).unwrap();
    let plain = dynamic(cube(1.0)).density(1.0).add(&mut world);
    assert_eq!(world.mass_properties(body), world.mass_properties(plain));
    assert_eq!(world.position(body), [5.0, 0.0, 0.0]);
}

#[test]
fn a_lopsided_body_turns_about_its_centre_of_mass_with_its_whole_inertia() {
    let mut world = space();
    let (body, _) = dumbbell(&mut world);
    world.apply_angular_impulse(body, vector([1.0, 2.0, 3.0])).unwrap();
    assert_near_vector(world.angular_momentum(body), [1.0, 2.0, 3.0], 1e-7);
    world.run(3.0);
    let BodyState { position, rotation, .. } = world.state(body);
    assert_near_vector(position + rotation.rotate(vector([1.5, 1.5, 0.0])), [6.5, 1.5, 0.0], 1e-8);
    assert_near_vector(world.angular_momentum(body), [1.0, 2.0, 3.0], 0.15);
}

#[test]
fn a_given_mass_scales_the_inertia_and_a_given_inertia_replaces_it() {
    let mut world = space();
    let body = dynamic(cuboid([0.5, 1.0, 1.5])).with(|body| body.mass = Some(fix(12.0))).add(&mut world);
    assert_near_vector(diagonal(world.mass_properties(body).unwrap().inertia), [13.0, 10.0, 5.0], 1e-12);

    let mut def = world.body_def(body).unwrap();
    (def.inertia, def.center_of_mass) = (Some(Mat3::from_diagonal(vector([1.0, 2.0, 2.0]))), Some(Vec3::Y));
    world.set_body_def(body, &def).unwrap();
    world.apply_impulse_at_point(body, vector([12.0, 0.0, 0.0]), Vec3::ZERO).unwrap();
    assert_near_vector(world.state(body).velocity, [1.0, 0.0, 0.0], 1e-12);
    assert_near_vector(world.state(body).angular_velocity, [0.0, 0.0, 6.0], 1e-7);
}

#[test]
fn a_body_without_colliders_has_unit_mass_and_falls() {
    let mut world = earth();
    let body = world.create_body(&BodyDef::default()).unwrap();
    let properties = world.mass_properties(body).unwrap();
    assert_eq!((properties.mass, properties.inertia), (Fix128::ONE, Mat3::IDENTITY));
    world.run(1.0);
    assert_near(world.velocity(body)[1], -G, 1e-9);
}
