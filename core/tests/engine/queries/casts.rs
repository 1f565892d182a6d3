//! Casts of shapes.

use super::model::{Point, assert_first_contact};
use super::stage::*;
use crate::rig::*;

#[test]
fn a_ball_cast_at_each_shape_agrees_with_brute_force() {
    each_prop(1, |rng, prop, world, size| {
        let (radius, mut hits) = (0.2 * size, 0);
        for _ in 0..24 {
            let start = direction(rng) * (3.0 * size);
            let (heading, end) = ((scatter(rng, 2.0 * size) - start).unit(), between(rng, 2.0, 7.0) * size);
            let gap = |at| prop.model.distance(start + heading * at) - radius;
            if gap(0.0) > 0.0 {
                let path = Ray::new(prop.world(start), prop.pose.rotation.rotate(heading.fixed())).up_to(fix(end));
                let hit = world.cast_shape(&sphere(radius), rng.rotation(), &path, ALL).unwrap();
                assert_first_contact(hit.map(|hit| hit.distance.to_f64()), gap, end, 1e-5 * size, &prop.name);
                assert!(hit.is_none_or(|hit| prop.distance(hit.point).abs() < 1e-5 * size), "{}", prop.name);
                hits += hit.iter().count();
            }
        }
        assert!(hits >= 3, "{}: {hits}", prop.name);
    });
}

#[test]
fn each_shape_cast_at_a_ball_from_any_distance_agrees_with_brute_force() {
    let mut rng = Rng::new(2);
    for (size, out) in SETTINGS {
        for prop in props(&mut rng, size, out) {
            for lead in [0.0, 1e4, 1e9] {
                let (center, radius) = (direction(&mut rng) * (3.0 * size), 0.2 * size);
                let heading = (center - scatter(&mut rng, 1.5 * size)).unit();
                let world = Prop::new("", sphere(radius), Pose::from_position(prop.world(center))).alone().0;
                let direction = prop.pose.rotation.rotate(heading.fixed()).normalize();
                let path = Ray::new(prop.pose.position - direction * fix(lead), direction);
                let hit = world.cast_shape(&prop.shape, prop.pose.rotation, &path, ALL).unwrap();
                let gap = |at| prop.model.distance(center - heading * at) - radius;
                assert_first_contact(
                    hit.map(|hit| (hit.distance - fix(lead)).to_f64()),
                    gap,
                    6.0 * size,
                    1e-5 * size,
                    &prop.name,
                );
            }
        }
    }
}

/// A touch is the first if the point is on both shapes, and a plane through it parts them and faces the motion.
#[test]
fn every_convex_shape_stops_at_its_first_touch_of_every_other() {
    each_convex_pair(3, |rng, [first, second], world, size| {
        let start = direction(rng) * (4.0 * size);
        let path = Ray::between(first.world(start), first.world(scatter(rng, 0.1 * size)));
        let hit = world.cast_shape(&second.shape, second.pose.rotation, &path, ALL).unwrap().unwrap();
        second.pose.position = path.origin + path.direction.normalize() * hit.distance;
        let errors = [
            first.distance(hit.point),
            second.distance(hit.point),
            first.overshoot(hit.point, hit.normal),
            second.overshoot(hit.point, -hit.normal),
        ];
        assert!(errors.iter().all(|error| error.abs() < 1e-5 * size), "{} and {}: {errors:?}", first.name, second.name);
        assert!(Point::of(hit.normal).dot(Point::of(path.direction)) < 0.0);
    });
}

#[test]
fn a_shape_that_was_cast_onto_a_mesh_slides_off_its_rim() {
    let mut rng = Rng::new(4);
    for floor in [grid(4, 1.0, |_, _| 0.0), box_mesh([2.0, 0.1, 2.0])] {
        let floor = Prop::new("", floor, Pose::new(Vec3::ZERO, rng.rotation()));
        let (world, turned) = (floor.alone().0, |direction| floor.pose.rotation.rotate(vector(direction)));
        for prop in props(&mut rng, 0.3, 0.0) {
            let cast = |path: &Ray| world.cast_shape(&prop.shape, prop.pose.rotation, path, ALL).unwrap();
            let down = Ray::new(turned([-0.6, 2.0, 0.7]), turned([0.0, -1.0, 0.0]));
            let landed = down.origin + down.direction * cast(&down).unwrap().distance;
            assert_eq!(cast(&Ray::new(landed, turned([1.0, 0.0, -0.3]))), None, "{}", prop.name);
        }
    }
}

#[test]
fn a_start_in_overlap_gives_the_way_out_and_a_touch_lets_a_shape_slide() {
    for floor in floors() {
        let mut world = space();
        floor.add(&mut world);
        fixed(cube(2.0)).at([5.0, 1.0, 0.0]).add(&mut world);
        let hits = |height, direction| {
            let path = ray([0.0, height, 0.0], direction);
            let hits = world.cast_shape_all(&capsule(0.5, 0.5), Quat::IDENTITY, &path, ALL).unwrap();
            assert_eq!(
                world.cast_shape(&capsule(0.5, 0.5), Quat::IDENTITY, &path, ALL).unwrap(),
                hits.first().copied()
            );
            hits
        };
        let sunk = hits(0.9, [1.0, 0.0, 0.0]);
        assert_eq!(distances(&sunk), [0.0, 3.5]);
        assert_near(sunk[0].depth.to_f64(), 0.1, 1e-6);
        assert_near_vector(sunk[0].normal, [0.0, 1.0, 0.0], 1e-6);
        assert_eq!(distances(&hits(1.0, [1.0, 0.0, 0.0])), [3.5]);
        assert_eq!(distances(&hits(1.0, [0.0, 1.0, 0.0])), [0.0; 0]);
        assert_eq!(distances(&hits(1.0, [0.0, -1.0, 0.0])), [0.0]);
    }
}
