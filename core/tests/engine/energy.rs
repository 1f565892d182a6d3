//! The world's energy against closed forms.

use crate::rig::*;

fn add_extreme(world: &mut World, height: Fix128, change: impl FnOnce(&mut BodyDef)) {
    let mut def = BodyDef::new(BodyType::Dynamic, Vec3::splat(height));
    (def.mass, def.gravity_scale) = (Some(limits::MAX_MASS), limits::MAX_GRAVITY_SCALE);
    change(&mut def);
    world.create_body(&def).unwrap();
}

#[test]
fn a_turned_box_has_each_kind_and_other_types_of_body_have_none() {
    let mut world = earth();
    let mut part = dynamic(cuboid([0.5, 1.0, 1.5])).at([7.0, 4.0, 0.0]).turned(turn([0.0, 0.0, 1.0], 90.0));
    (part.body.velocity, part.body.angular_velocity) = (vector([3.0, 0.0, 4.0]), vector([2.0, 0.0, 1.0]));
    (part.body.gravity_scale, part.collider.position) = (fix(0.5), Vec3::X);
    part.add(&mut world);
    fixed(cube(1.0)).at([0.0, 9.0, 0.0]).add(&mut world);
    let platform = kinematic(cube(1.0)).at([0.0, 20.0, 0.0]).add(&mut world);
    world.set_velocity(platform, Vec3::X).unwrap();
    // It has 6,000 kg at a height of 5 m, and its own Y lies along the world's X.
    let moments = [1.0 + 9.0, 1.0 + 4.0].map(|squares| 6_000.0 * squares / 12.0);
    let expected = [3_000.0 * 25.0, (moments[0] * 4.0 + moments[1]) / 2.0, 6_000.0 * 0.5 * G * 5.0];
    let Energy { linear, rotational, potential, total, .. } = world.energy();
    assert_near_vector(Vec3::new(linear, rotational, potential), expected, 1e-2);
    assert_near(total.to_f64(), expected.iter().sum(), 1e-2);
}

#[test]
fn a_fall_keeps_the_total_and_a_sleeper_keeps_its_height() {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    let body = dynamic(cube(1.0)).at([0.0, 10.0, 0.0]).add(&mut world);
    world.run(1.0);
    assert_near(world.energy().linear.to_f64(), 500.0 * G * G, 1.0);
    assert_near(world.energy().total.to_f64(), 10_000.0 * G, 300.0);
    world.run(3.0);
    assert_eq!((world.is_sleeping(body), world.energy().linear), (Ok(true), Fix128::ZERO));
    assert_near(world.energy().total.to_f64(), 500.0 * G, 50.0);
}

#[test]
fn sums_saturate_at_the_limits() {
    let mut world = world_with_gravity([1e6; 3]);
    for _ in 0..20 {
        add_extreme(&mut world, limits::MAX_POSITION, |def| {
            def.inertia = Some(Mat3::from_diagonal(Vec3::splat(fix(2.4e18))));
            (def.velocity, def.angular_velocity) =
                (Vec3::splat(limits::MAX_SPEED), Vec3::splat(limits::MAX_ANGULAR_SPEED));
        });
    }
    let Energy { linear, rotational, potential, total, .. } = world.energy();
    assert_eq!([linear, rotational, potential, total], [Fix128::MAX, Fix128::MAX, Fix128::MIN, Fix128::MIN]);
}

#[test]
fn terms_past_the_range_may_cancel() {
    let mut world = world_with_gravity([0.0, -10.0, 0.0]);
    for height in [limits::MAX_POSITION, Fix128::ONE - limits::MAX_POSITION] {
        add_extreme(&mut world, height, |_| {});
    }
    assert_eq!(world.energy().potential, Fix128::from_int(10_000_000_000_000_000));
}
