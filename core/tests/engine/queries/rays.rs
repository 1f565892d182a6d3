//! Rays against solids.

use super::model::{Point, assert_first_contact};
use super::stage::*;
use crate::rig::*;

/// Checks one ray against the model, from `lead` metres further back than `start`. It tells whether the ray hit.
fn check_ray(prop: &Prop, world: &World, [start, aim]: [Point; 2], lead: f64, end: f64, tolerance: f64) -> bool {
    let direction = (prop.world(aim) - prop.world(start)).normalize();
    let ray = Ray::new(prop.world(start) - direction * fix(lead), direction).up_to(fix(lead) + fix(end));
    let (hit, heading) = (world.cast_ray(&ray, ALL).unwrap(), prop.local_direction(direction));
    let found = hit.map(|hit| (hit.distance - fix(lead)).to_f64());
    assert_first_contact(found, |at| prop.model.signed_distance(start + heading * at), end, tolerance, &prop.name);
    assert_eq!(world.cast_ray_any(&ray, ALL).unwrap(), hit.is_some());
    assert_eq!(world.cast_ray_all(&ray, ALL).unwrap(), Vec::from_iter(hit));
    let Some(Hit { point, normal, distance, .. }) = hit else { return false };
    assert!(length(ray.origin + direction * distance - point) <= tolerance, "{}", prop.name);
    // Only the right normal leads away from the surface by as much as is walked along it.
    let step = 1e4 * tolerance;
    let height = prop.model.signed_distance(prop.local(point + normal * fix(step)));
    assert!((height - step).abs() <= tolerance && normal.dot(direction).is_negative(), "{}: {height}", prop.name);
    true
}

#[test]
fn random_rays_agree_with_brute_force() {
    each_prop(1, |rng, prop, world, size| {
        let mut hits = 0;
        for _ in 0..60 {
            let ends = [scatter(rng, 4.0 * size), scatter(rng, 1.5 * size)];
            if prop.model.signed_distance(ends[0]) > 0.0 {
                let end = between(rng, 1.0, 8.0) * size;
                hits += usize::from(check_ray(prop, world, ends, 0.0, end, 3e-9 + 2e-8 * size));
            }
        }
        assert!(hits >= 5, "{}: {hits}", prop.name);
    });
}

#[test]
fn rays_along_the_axes_agree_with_brute_force() {
    let mut rng = Rng::new(2);
    for (name, shape) in movable_shapes(1.0) {
        let prop = Prop::new(name, shape, Pose::IDENTITY);
        for round in 0..36 {
            let aim = if round < 6 { Point([0.0, -0.1, 0.0]) } else { scatter(&mut rng, 1.2) };
            let back = Point([0, 1, 2].map(|axis| if axis == round % 3 { [3.0, -3.0][round % 2] } else { 0.0 }));
            check_ray(&prop, &prop.alone().0, [aim + back, aim], 0.0, 6.0, 2e-8);
        }
    }
}

#[test]
fn a_ray_from_far_away_is_as_precise() {
    each_prop(3, |rng, prop, world, size| {
        for (lead, error) in [(100.0, 1e-7), (1e4, 0.0), (1e9, 1e-8), (9e11, 1e-5)] {
            let ends = [direction(rng) * (3.0 * size), scatter(rng, size)];
            if prop.name != "plane" {
                check_ray(prop, world, ends, lead, 6.0 * size, error + 3e-9 + 2e-8 * size);
            }
        }
    });
}

#[test]
fn needles_and_plates_are_hit_precisely() {
    let (long, thin) = (1_000.0, 0.001);
    let shapes = [
        (capsule(long, thin), [thin, long, thin]),
        (cylinder(long, thin), [thin, long, thin]),
        (cylinder(thin, long), [long, thin, long]),
        (cone(long, thin), [thin, long, thin]),
        (cone(thin, long), [long, thin, long]),
        (tapered_capsule(long, thin, 3.0 * thin), [thin, long, thin]),
        (tapered_capsule(thin, 1.0, 2.0), [2.0; 3]),
        (cuboid([long, thin, thin]), [long, thin, thin]),
        (ellipsoid([thin, 10.0, 1.0]), [thin, 10.0, 1.0]),
        (torus(long, thin), [thin; 3]),
        (torus(1.0, 1.0), [1.0; 3]),
    ];
    let mut rng = Rng::new(4);
    for (shape, extents) in shapes {
        let center = if let Shape::Torus { major_radius, .. } = shape { Vec3::X * major_radius } else { Vec3::ZERO };
        let prop = Prop::new(&format!("{shape:?}"), shape, Pose::new(Vec3::ZERO, rng.rotation()));
        let mut hits = 0;
        for _ in 0..40 {
            let aim = Point::of(center) + Point(extents.map(|extent| between(&mut rng, -extent, extent)));
            let start = aim + direction(&mut rng) * 6.0;
            if prop.model.signed_distance(start) > 0.0 {
                hits += usize::from(check_ray(&prop, &prop.alone().0, [start, aim], 0.0, 12.0, 5e-6));
            }
        }
        assert!(hits >= 4, "{}: {hits}", prop.name);
    }
}

#[test]
fn a_ray_does_not_hit_what_it_starts_in() {
    each_prop(5, |rng, prop, world, size| {
        for _ in 0..30 {
            let start = scatter(rng, size);
            if prop.model.signed_distance(start) < 0.0 && !prop.name.starts_with("torus") {
                let hit = world.cast_ray(&Ray::new(prop.world(start), rng.unit_vector()), ALL).unwrap();
                assert_eq!(hit, None, "{}", prop.name);
            }
        }
    });
}

#[test]
fn a_ray_that_starts_on_a_surface_hits_only_on_its_way_in() {
    for shape in
        [sphere(1.0), cube(2.0), capsule(0.5, 0.5), cylinder(1.0, 1.0), ellipsoid([2.0, 1.0, 0.5]), box_mesh([1.0; 3])]
    {
        let world = Prop::new("", shape, Pose::IDENTITY).alone().0;
        let [down, up] =
            [-1.0, 1.0].map(|way| world.cast_ray_all(&ray([0.0, 1.0, 0.0], [0.0, way, 0.0]), ALL).unwrap());
        assert_eq!((distances(&down), down[0].normal, up), (vec![0.0], Vec3::Y, vec![]));
    }
}

#[test]
fn a_torus_has_a_hole_and_can_be_entered_again() {
    let world = Prop::new("", torus(2.0, 0.5), Pose::IDENTITY).alone().0;
    let hits = |origin, direction| distances(&world.cast_ray_all(&ray(origin, direction), ALL).unwrap());
    assert_eq!(hits([1.499, 5.0, 0.0], [0.0, -1.0, 0.0]), [0.0; 0]);
    assert_eq!(hits([2.0, 5.0, 0.0], [0.0, -1.0, 0.0]), [4.5]);
    assert_eq!(hits([0.0; 3], [1.0, 0.0, 1.0]), [1.5]);
    assert_eq!(hits([2.0, 0.0, 0.0], [-1.0, 0.0, 0.0]), [3.5]);
}

#[test]
fn hits_come_by_distance_and_then_by_collider() {
    let mut world = space();
    let bodies = [9.0, 3.0, 6.0, 3.0].map(|x| dynamic(cube(2.0)).at([x, 0.0, 0.0]).add(&mut world));
    let along = ray([0.0; 3], [1e-9, 0.0, 0.0]);
    let hits = world.cast_ray_all(&along, ALL).unwrap();
    assert_eq!(Vec::from_iter(hits.iter().map(|hit| hit.body)), [1, 3, 2, 0].map(|index| bodies[index]));
    assert_eq!(distances(&hits), [2.0, 2.0, 5.0, 8.0]);
    assert_eq!((hits[0].kind, hits[0].collider), (ObjectKind::Collider, world.only_collider(bodies[1])));
    let rays = [
        along,
        along.up_to(fix(1.99)),
        Ray::between(Vec3::ZERO, vector([2.0, 0.0, 0.0])),
        Ray::between(Vec3::X, Vec3::X),
    ];
    assert_eq!(world.cast_rays(&rays, ALL).unwrap(), [Some(hits[0]), None, Some(hits[0]), None]);
}
