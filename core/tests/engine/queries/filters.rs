//! What each query sees.

use super::stage::*;
use crate::rig::*;

#[test]
fn every_query_obeys_every_field_of_the_filter() {
    let mut world = space();
    let mut parts = [fixed(cube(1.0)), kinematic(cube(1.0)), dynamic(cube(1.0)), dynamic(cube(1.0)), fixed(cube(1.0))];
    (parts[3].collider.layers, parts[3].collider.mask, parts[4].collider.sensor) = (1 << 63, 0, true);
    let bodies: Vec<_> =
        parts.into_iter().zip(1..).map(|(part, x)| part.at([f64::from(2 * x), 0.0, 0.0]).add(&mut world)).collect();
    let with = |change: fn(&mut QueryFilter)| {
        let mut filter = QueryFilter::default();
        change(&mut filter);
        filter
    };
    let ignored = [bodies[2], BodyHandle::default(), bodies[0]];
    let cases: [(QueryFilter, &[usize]); 8] = [
        (QueryFilter::default(), &[0, 1, 2, 3]),
        (QueryFilter::layers(1 << 63), &[3]),
        (QueryFilter::layers(0), &[]),
        (QueryFilter::ignoring(&ignored), &[1, 3]),
        (with(|filter| filter.static_bodies = false), &[1, 2, 3]),
        (with(|filter| filter.kinematic_bodies = false), &[0, 2, 3]),
        (with(|filter| filter.dynamic_bodies = false), &[0, 1]),
        (with(|filter| filter.sensors = true), &[0, 1, 2, 3, 4]),
    ];
    let (path, ball) = (ray([0.0; 3], [1.0, 0.0, 0.0]), sphere(0.1));
    for (filter, seen) in &cases {
        let seen: Vec<_> = seen.iter().map(|&index| bodies[index]).collect();
        for hits in [world.cast_ray_all(&path, filter), world.cast_shape_all(&ball, Quat::IDENTITY, &path, filter)] {
            assert_eq!(Vec::from_iter(hits.unwrap().iter().map(|hit| hit.body)), seen);
        }
        let points = (1..6).flat_map(|x| world.overlap_point(Vec3::from_ints(2 * x, 0, 0), filter).unwrap()).collect();
        let in_box = world.overlap_box(Vec3::ZERO, vector([20.0; 3]), filter).unwrap();
        for overlaps in [points, in_box, world.overlap_shape(&sphere(20.0), Pose::IDENTITY, filter).unwrap()] {
            assert_eq!(Vec::from_iter(overlaps.iter().map(|overlap| overlap.body)), seen);
        }
        let firsts = [
            world.cast_ray(&path, filter),
            world.cast_rays(&[path], filter).map(|hits| hits[0]),
            world.cast_shape(&ball, Quat::IDENTITY, &path, filter),
            world.closest_point(Vec3::ZERO, Fix128::MAX, filter),
            world.closest_to_shape(&ball, Pose::IDENTITY, Fix128::MAX, filter),
        ];
        assert_eq!(firsts.map(|hit| hit.unwrap().map(|hit| hit.body)), [seen.first().copied(); 5]);
        assert_eq!(world.cast_ray_any(&path, filter), Ok(!seen.is_empty()));
    }
}
