//! Times of impact.

use super::model::{Point, assert_first_contact};
use super::stage::*;
use crate::rig::*;

#[test]
fn a_ball_meets_each_tumbling_shape_when_brute_force_says() {
    let (mut rng, mut hits) = (Rng::new(1), 0);
    for (size, out) in SETTINGS {
        for prop in props(&mut rng, size, out) {
            let mut tumbling = MovingShape::new(prop.shape.clone(), prop.pose);
            (tumbling.velocity, tumbling.angular_velocity) =
                (scatter(&mut rng, size).fixed(), scatter(&mut rng, 3.0).fixed());
            let start = direction(&mut rng) * (3.0 * size);
            let closing = scatter(&mut rng, 1.5 * size) - start;
            let mut ball =
                MovingShape::new(sphere(0.2 * size), Pose::from_position(prop.pose.position + start.fixed()));
            ball.velocity = tumbling.velocity + closing.fixed();
            let impact = tumbling.time_of_impact(&ball, Fix128::TWO).unwrap();
            let rotation = |time| Quat::from_rotation_vector(tumbling.angular_velocity * time) * prop.pose.rotation;
            // Time is counted in the distance that the fastest point could cover.
            let speed = closing.length() + 6.0 * size;
            let center = |time: f64| Point::of(rotation(fix(time)).inverse_rotate((start + closing * time).fixed()));
            let gap = |way: f64| prop.model.distance(center(way / speed)) - 0.2 * size;
            assert_first_contact(impact.map(|it| it.time.to_f64() * speed), gap, 2.0 * speed, 1e-4 * size, &prop.name);
            if let Some(Impact { time, point, normal, .. }) = impact {
                let center = ball.pose.position + ball.velocity * time;
                assert!(length(point + normal * fix(0.2 * size) - center) < 1e-3 * size, "{}", prop.name);
                hits += 1;
            }
        }
    }
    assert!(hits > 30, "{hits}");
}

#[test]
fn bodies_meet_at_their_present_velocities() {
    let mut world = space();
    let floor = fixed(plane()).add(&mut world);
    let left = dynamic(sphere(1.0)).at([-1e7, 5.0, 0.0]).moving([15_000.0, 0.0, 0.0]).add(&mut world);
    let right = kinematic(cube(2.0)).at([2.0, 5.0, 0.0]).moving([-5_000.0, 0.0, 0.0]).add(&mut world);
    let falling = dynamic(cone(1.0, 1.0)).at([0.0, 7.0, 0.0]).moving([100.0, -2.0, 0.0]).add(&mut world);
    let impact = |first, second, time| world.body_time_of_impact(first, second, fix(time)).unwrap();
    let head_on = impact(left, right, 1_000.0).unwrap();
    assert_near(head_on.time.to_f64(), 500.0, 1e-8);
    assert_near_vector(head_on.point, [-2_499_999.0, 5.0, 0.0], 1e-4);
    assert_near_vector(head_on.normal, [1.0, 0.0, 0.0], 1e-6);
    let [first, second] = [left, right].map(|body| world.only_collider(body));
    assert_eq!(
        (head_on.colliders, world.time_of_impact(first, second, fix(1_000.0))),
        ([first, second], Ok(Some(head_on)))
    );
    assert_eq!([impact(left, right, 499.9), impact(left, floor, 1_000.0)], [None; 2]);
    for (landing, up) in [(impact(floor, falling, 4.0).unwrap(), 1.0), (impact(falling, floor, 4.0).unwrap(), -1.0)] {
        assert_near(landing.time.to_f64(), 3.0, 1e-5);
        assert_near_vector(landing.normal, [0.0, up, 0.0], 1e-6);
        assert!(length(landing.point - vector([300.0, 0.0, 0.0])) < 1.01);
    }
}

#[test]
fn a_collider_swings_about_its_bodys_centre() {
    let mut world = space();
    let floor = fixed(plane()).add(&mut world);
    let mut arm = kinematic(sphere(0.5)).at([0.0, 1.5, 0.0]).spinning([0.0, 0.0, -1.0]);
    arm.collider.position = vector([2.0, 0.0, 0.0]);
    let arm = arm.add(&mut world);
    let mut sensor = ColliderDef::new(sphere(5.0));
    sensor.sensor = true;
    let sensor = world.create_collider(arm, &sensor).unwrap();
    let impact = world.body_time_of_impact(arm, floor, fix(100.0)).unwrap().unwrap();
    assert_near(impact.time.to_f64(), 0.5f64.asin(), 1e-5);
    assert_near_vector(impact.point, [3f64.sqrt(), 0.0, 0.0], 1e-4);
    let now = world.time_of_impact(sensor, world.only_collider(floor), Fix128::ZERO).unwrap();
    assert_eq!(now.map(|impact| impact.time), Some(Fix128::ZERO));
}
