//! Queries against meshes and height fields.

use super::model::{Point, Triangle, as_mesh, assert_first_contact, least, triangles_of};
use super::stage::*;
use crate::rig::*;

fn hills(size: f64) -> impl Fn(f64, f64) -> f64 + Copy {
    move |x, z| 0.3 * size * (5.0 * x / size).sin() * (4.0 * z / size).cos()
}

/// Calls `check` with hills as a mesh and as a height field in each setting, their triangles and their size.
fn each_terrain(seed: u64, mut check: impl FnMut(&mut Rng, &Prop, &World, &[Triangle], f64)) {
    let mut rng = Rng::new(seed);
    for (size, out) in SETTINGS {
        let pose = Pose::new((direction(&mut rng) * out).fixed(), rng.rotation());
        let mut prop = Prop::new(&format!("hills of {size} m, {out} m out"), grid(8, size / 4.0, hills(size)), pose);
        let triangles = triangles_of(&as_mesh(prop.shape.clone()));
        check(&mut rng, &prop, &prop.alone().0, &triangles, size);
        prop.shape = height_field(8, size / 4.0, hills(size));
        check(&mut rng, &prop, &prop.alone().0, &triangles, size);
    }
}

#[test]
fn a_ray_finds_every_triangle_that_brute_force_does() {
    each_terrain(1, |rng, prop, world, triangles, size| {
        for round in 0..100 {
            let mut filter = QueryFilter::default();
            filter.back_faces = round % 2 == 0;
            let (start, aim) = (scatter(rng, 2.0 * size), scatter(rng, size));
            let heading = (aim - start).unit();
            let crossing = |(triangle, part): (&Triangle, u32)| {
                let closing = -triangle.normal().dot(heading);
                let distance = triangle.height(start) / closing;
                let is_met = distance >= 0.0 && triangle.distance(start + heading * distance) < 1e-12 * size;
                (is_met && (closing > 0.0 || filter.back_faces)).then_some((distance, part, closing))
            };
            let mut expected: Vec<_> = triangles.iter().zip(0..).filter_map(crossing).collect();
            expected.sort_by(|a, b| a.0.total_cmp(&b.0));
            let ray = Ray::new(prop.world(start), prop.world(aim) - prop.world(start));
            let hits = world.cast_ray_all(&ray, &filter).unwrap();
            assert_eq!(hits.len(), expected.len(), "{}", prop.name);
            assert_eq!(world.cast_ray(&ray, &filter).unwrap(), hits.first().copied());
            for (hit, (distance, part, closing)) in hits.iter().zip(expected) {
                assert_eq!(hit.part, part);
                assert_near(hit.distance.to_f64(), distance, (3e-9 + 2e-8 * size) / closing.abs());
                let normal = triangles[part as usize].normal() * closing.signum();
                assert!((prop.local_direction(hit.normal) - normal).length() < 1e-6);
            }
        }
    });
}

#[test]
fn no_ray_slips_through_an_edge_or_a_vertex_or_counts_it_twice() {
    each_terrain(2, |rng, prop, world, triangles, size| {
        for triangle in triangles.iter().filter(|it| it.0.iter().all(|corner| corner.length() < 0.9 * size)) {
            let [a, b, c] = triangle.0;
            for aim in [a, b + (c - b) * 0.5, a + (b - a) * between(rng, 0.0, 1.0)] {
                let start = aim + (Point([0.0, 3.0, 0.0]) + scatter(rng, 0.5)) * size;
                let hits =
                    world.cast_ray_all(&Ray::new(prop.world(start), prop.world(aim) - prop.world(start)), ALL).unwrap();
                assert!(matches!(hits[..], [hit] if (prop.local(hit.point) - aim).length() < 1e-6 * size), "{hits:?}");
            }
        }
    });
    let world = Prop::new("", grid(4, 1.0, |_, _| 0.0), Pose::IDENTITY).alone().0;
    for place in 0..81 {
        let [x, z] = [place % 9, place / 9].map(|step| f64::from(step) / 2.0 - 2.0);
        assert_eq!(distances(&world.cast_ray_all(&ray([x, 3.0, z], [0.0, -1.0, 0.0]), ALL).unwrap()), [3.0]);
    }
}

#[test]
fn distances_overlaps_and_casts_of_a_ball_agree_with_brute_force() {
    each_terrain(3, |rng, prop, world, triangles, size| {
        let distance = |point: Point| least(triangles.iter().map(|triangle| triangle.distance(point)));
        let (radius, tolerance) = (0.15 * size, 1e-8 + 2e-6 * size);
        for _ in 0..12 {
            let point = scatter(rng, size);
            let hit = world.closest_point(prop.world(point), Fix128::MAX, ALL).unwrap().unwrap();
            assert_near(hit.distance.to_f64(), distance(point), tolerance);
            assert!(triangles[hit.part as usize].distance(prop.local(hit.point)) <= tolerance);
            let overlaps = world.overlap_shape(&sphere(radius), Pose::from_position(prop.world(point)), ALL).unwrap();
            let first = triangles.iter().position(|triangle| triangle.distance(point) <= radius);
            assert_eq!(overlaps.first().map(|overlap| overlap.part as usize), first);

            let start = Point([0.0, size, 0.0]) + scatter(rng, 0.3 * size);
            let heading = (Point([0.0, -1.0, 0.0]) + scatter(rng, 0.4)).unit();
            let path = Ray::new(prop.world(start), prop.pose.rotation.rotate(heading.fixed()));
            let found = world.cast_shape(&sphere(radius), Quat::IDENTITY, &path, ALL).unwrap();
            let gap = |at| distance(start + heading * at) - radius;
            assert_first_contact(found.map(|hit| hit.distance.to_f64()), gap, 3.0 * size, tolerance, &prop.name);
        }
    });
}

#[test]
fn a_shape_passes_a_triangle_from_behind() {
    let sheet = Prop::new("", grid(2, 1.0, |_, _| 0.0), Pose::IDENTITY);
    for (side, expected) in [(1.0, true), (-1.0, false)] {
        let path = ray([0.2, 2.0 * side, 0.1], [0.0, -side, 0.0]);
        assert_eq!(sheet.alone().0.cast_shape(&cube(1.0), Quat::IDENTITY, &path, ALL).unwrap().is_some(), expected);
        let mut block = MovingShape::new(cube(1.0), Pose::from_position(path.origin));
        block.velocity = path.direction;
        let impact = block.time_of_impact(&MovingShape::new(sheet.shape.clone(), sheet.pose), fix(9.0));
        assert_eq!(impact.unwrap().is_some(), expected);
    }
}

#[test]
fn a_hit_names_the_material_of_its_cell_and_a_hole_lets_a_ray_through() {
    let field = HeightField::with_cells(4, 2, &[Fix128::ZERO; 8], [Fix128::ONE; 2], &[false, true, false], &[7, 8, 0]);
    let (mut world, mut ground) = (space(), fixed(Shape::HeightField(field.unwrap())));
    ground.collider.material = 3;
    ground.add(&mut world);
    let hit =
        |x| world.cast_ray(&ray([x, 1.0, 0.1], [0.0, -1.0, 0.0]), ALL).unwrap().map(|hit| (hit.part, hit.material));
    assert_eq!([-1.3, -0.7, 0.0, 1.3].map(hit), [Some((0, 7)), Some((1, 7)), None, Some((5, 3))]);
}

/// The points lie in line with the vertices and edges, where counting crossings goes wrong most easily.
#[test]
fn a_closed_mesh_holds_its_inside_but_not_its_cavity() {
    let (outer, inner) = (as_mesh(box_mesh([2.0; 3])), as_mesh(box_mesh([1.0; 3])));
    let vertices: Vec<Vec3> = outer.vertices().chain(inner.vertices()).collect();
    let cavity = inner.triangles().iter().map(|&[a, b, c]| [a + 8, c + 8, b + 8]);
    let mut triangles: Vec<[u32; 3]> = outer.triangles().iter().copied().chain(cavity).collect();
    let world_of = |triangles: &[[u32; 3]]| {
        Prop::new("", Shape::Mesh(Mesh::new(&vertices, triangles).unwrap()), Pose::IDENTITY).alone().0
    };
    let closed = world_of(&triangles);
    triangles.pop();
    let open = world_of(&triangles);
    for place in 0..11 * 11 * 11 {
        let point = [place % 11, place / 11 % 11, place / 121].map(|step| f64::from(step) / 2.0 - 2.5);
        let shell = point.map(f64::abs).into_iter().fold(0.0, f64::max);
        if shell != 1.0 && shell != 2.0 {
            assert_eq!(closed.overlap_point(vector(point), ALL).unwrap().len(), usize::from(shell == 1.5), "{point:?}");
            assert_eq!(closed.overlap_shape(&cube(0.2), at(point), ALL).unwrap().len(), usize::from(shell == 1.5));
            assert_eq!(open.overlap_point(vector(point), ALL).unwrap(), []);
        }
    }
}
