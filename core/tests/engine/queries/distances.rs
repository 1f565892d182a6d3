//! Closest points.

use super::stage::*;
use crate::rig::*;

#[test]
fn the_closest_point_of_each_shape_agrees_with_brute_force() {
    each_prop(1, |rng, prop, world, size| {
        for _ in 0..30 {
            let point = prop.world(scatter(rng, 2.5 * size));
            let (expected, hit) =
                (prop.distance(point), world.closest_point(point, Fix128::MAX, ALL).unwrap().unwrap());
            let (found, tolerance) = (hit.distance - hit.depth, if expected < 0.0 { 1e-3 } else { 1e-5 } * size);
            let errors =
                [found.to_f64() - expected, prop.distance(hit.point), length(hit.point + hit.normal * found - point)];
            assert!(errors.iter().all(|error| error.abs() <= tolerance), "{} at {expected}: {errors:?}", prop.name);
            assert_eq!(world.closest_point(point, fix(size), ALL).unwrap().is_some(), expected < size);
        }
    });
}

/// No points are closer than two on the surfaces whose connecting line is normal to planes that touch there.
#[test]
fn the_closest_points_of_convex_shapes_have_parting_planes() {
    each_convex_pair(2, |rng, [first, second], world, size| {
        second.pose.position = first.world(direction(rng) * (between(rng, 0.8, 3.0) * size));
        let hit = world.closest_to_shape(&second.shape, second.pose, Fix128::MAX, ALL).unwrap().unwrap();
        let found = world.closest_points_to_shape(hit.collider, &second.shape, second.pose).unwrap();
        let ClosestPoints { distance, normal, points: [near, far], .. } = found;
        assert_eq!((hit.distance - hit.depth, hit.normal, hit.point), (distance, normal, near));
        let errors = [
            first.distance(near),
            second.distance(far),
            first.overshoot(near, normal),
            second.overshoot(far, -normal),
            length(near + normal * distance - far),
        ];
        let tolerance = if distance.is_negative() { 1e-3 } else { 1e-5 } * size;
        assert!(errors.iter().all(|error| error.abs() < tolerance), "{} and {}: {errors:?}", first.name, second.name);
    });
}

#[test]
fn colliders_are_measured_at_any_distance_and_in_either_order() {
    for gap in [-0.25, 3.0, 2e7, 9e11] {
        let mut world = space();
        let parts =
            [fixed(plane()), fixed(cube(2.0)).at([5.0, -1.0, 0.0]), dynamic(sphere(1.0)).at([5.0, gap + 1.0, 0.0])];
        let [floor, block, ball] = parts.map(|part| part.add(&mut world)).map(|body| world.only_collider(body));
        for below in [floor, block] {
            for (pair, order, up) in [([below, ball], [0, 1], 1.0), ([ball, below], [1, 0], -1.0)] {
                let found = world.closest_points(pair[0], pair[1]).unwrap();
                assert_near(found.distance.to_f64(), gap, 1e-6);
                assert_near_vector(found.normal, [0.0, up, 0.0], 1e-6);
                assert_near(found.points[order[0]].y.to_f64(), 0.0, 1e-6);
                assert_near_vector(found.points[order[1]], [5.0, gap, 0.0], 1e-6);
            }
        }
    }
}
