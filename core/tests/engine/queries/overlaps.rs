//! Overlaps of points, boxes and shapes.

use super::model::Point;
use super::stage::*;
use crate::rig::*;

#[test]
fn points_and_balls_overlap_where_brute_force_says() {
    each_prop(1, |rng, prop, world, size| {
        let mut inside = 0;
        for _ in 0..100 {
            let point = scatter(rng, 1.5 * size);
            let (distance, pose) = (prop.model.signed_distance(point), Pose::from_position(prop.world(point)));
            assert_eq!(
                world.overlap_point(pose.position, ALL).unwrap().len(),
                usize::from(distance < 0.0),
                "{}",
                prop.name
            );
            inside += usize::from(distance < 0.0);
            for radius in
                [distance - 1e-5 * size, distance + 1e-5 * size, 0.1 * size].into_iter().filter(|&it| it >= 0.001)
            {
                let overlaps = world.overlap_shape(&sphere(radius), pose, ALL).unwrap();
                assert_eq!(overlaps.len(), usize::from(distance < radius), "{}: {distance}, {radius}", prop.name);
            }
        }
        assert!((3..97).contains(&inside), "{}: {inside}", prop.name);
    });
}

#[test]
fn convex_shapes_begin_to_overlap_where_their_gap_closes() {
    each_convex_pair(2, |rng, [first, second], world, size| {
        second.pose.position = first.world(direction(rng) * (3.0 * size));
        let hit = world.closest_to_shape(&second.shape, second.pose, Fix128::MAX, ALL).unwrap().unwrap();
        let (near, far) = (hit.point, hit.point + hit.normal * hit.distance);
        let gap = -first.overshoot(near, hit.normal) - second.overshoot(near, -hit.normal);
        // A point that is just under the surface, on the way to one that is well inside.
        let under = |prop: &Prop, point: Vec3| point.lerp(prop.world(Point([0.0, -0.1 * size, 0.0])), fix(1e-3));
        assert!(first.distance(under(first, near)) < 0.0 && second.distance(under(second, far)) < 0.0);
        for (shift, expected) in
            [(hit.normal * fix(1e-5 * size - gap), 0), (under(first, near) - under(second, far), 1)]
        {
            let pose = Pose::new(second.pose.position + shift, second.pose.rotation);
            let overlaps = world.overlap_shape(&second.shape, pose, ALL).unwrap();
            assert_eq!(overlaps.len(), expected, "{} and {}", first.name, second.name);
        }
    });
}

#[test]
fn a_huge_box_overlaps_each_shape_once_a_side_reaches_it() {
    each_prop(3, |_, prop, world, size| {
        let everywhere = Vec3::splat(limits::MAX_POSITION);
        assert_eq!(world.overlap_box(-everywhere, everywhere, ALL).unwrap().len(), 1);
        for axis in [Vec3::X, Vec3::Y, Vec3::Z].into_iter().filter(|_| prop.name != "plane") {
            let side =
                |past: f64| prop.pose.position.dot(axis) + fix(prop.overshoot(prop.pose.position, axis) + past * size);
            let min = |past| -everywhere + axis * (limits::MAX_POSITION + side(past));
            let counts = [1e-5, -1e-5].map(|past| world.overlap_box(min(past), everywhere, ALL).unwrap().len());
            assert_eq!(counts, [0, 1], "{}", prop.name);
        }
    });
}

#[test]
fn a_box_finds_the_balls_and_the_plane_that_it_touches_in_order() {
    let (mut rng, mut world) = (Rng::new(4), space());
    let floor = fixed(Shape::Plane { normal: vector([1.0, -1.0, 0.0]) }).add(&mut world);
    let centers: Vec<Point> = (0..200).map(|_| scatter(&mut rng, 8.0)).collect();
    let balls: Vec<BodyHandle> =
        centers.iter().map(|center| dynamic(sphere(0.5)).at(center.0).add(&mut world)).collect();
    for round in 0..50 {
        let min = scatter(&mut rng, 5.0).0;
        let max = min.map(|low| low + between(&mut rng, 0.0, f64::from(round % 5)));
        let touches =
            |at: Point| (at - Point([0, 1, 2].map(|axis| at.0[axis].clamp(min[axis], max[axis])))).length() < 0.5;
        let touched = balls.iter().zip(&centers).filter(|(_, center)| touches(**center)).map(|(&ball, _)| ball);
        let expected: Vec<_> = (min[0] < max[1]).then_some(floor).into_iter().chain(touched).collect();
        let found = world.overlap_box(vector(min), vector(max), ALL).unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|overlap| overlap.body)), expected);
    }
}
