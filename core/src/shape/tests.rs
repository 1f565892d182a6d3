//! What the other modules rely on in a [`Geometry`].

use super::*;
use crate::math::Rng;
use crate::spatial::Bounds;
use alloc::vec::Vec;

/// From 1 mm to 8 km, evenly in the logarithm.
fn size(rng: &mut Rng) -> Fix128 {
    MIN_SIZE * Fix128::from_int(1 << rng.below(23)) * rng.fix_range(Fix128::ONE, Fix128::TWO)
}

fn convex_shapes(rng: &mut Rng) -> [Shape; 6] {
    let [half_height, bottom_radius, top_radius] = [(); 3].map(|()| size(rng));
    let sizes = Vec3::new(half_height, bottom_radius, top_radius);
    let on_ellipsoid = |_| solid::scale_by(rng.unit_vector(), sizes.max(Vec3::splat(Fix128::from_ratio(1, 100))));
    [
        Shape::TaperedCapsule { half_height, bottom_radius, top_radius },
        Shape::TaperedCylinder { half_height, bottom_radius, top_radius },
        Shape::Cone { half_height, radius: top_radius },
        Shape::Ellipsoid { radii: sizes },
        Shape::Wedge { half_extents: sizes },
        Shape::Hull(Hull::new(&(0..60).map(on_ellipsoid).collect::<Vec<_>>()).unwrap()),
    ]
}

/// How far a shape reaches along a unit direction, from its closed form in wide numbers.
fn height(shape: &Shape, direction: Vec3) -> Fix128 {
    let (up, across) = (direction.y, Vec3::new(direction.x, Fix128::ZERO, direction.z).length());
    match *shape {
        Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
            (bottom_radius - half_height * up).max(top_radius + half_height * up)
        }
        Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
            (bottom_radius * across - half_height * up).max(top_radius * across + half_height * up)
        }
        Shape::Cone { half_height, radius } => (radius * across - half_height * up).max(half_height * up),
        Shape::Ellipsoid { radii } => solid::scale_by(radii, direction).length(),
        Shape::Wedge { half_extents } => {
            let Vec3 { x, y, z } = solid::scale_by(half_extents, direction);
            x.abs() + (z - y).abs().max(-y - z)
        }
        Shape::Hull(ref hull) => hull.vertices().map(|vertex| vertex.dot(direction)).max().unwrap(),
        _ => unreachable!(),
    }
}

#[test]
fn support_points_inner_balls_and_bounds_agree_with_the_closed_forms_at_every_size() {
    let mut rng = Rng::new(1);
    for shape in (0..150).flat_map(|_| convex_shapes(&mut rng)).collect::<Vec<_>>() {
        let geometry = shape.geometry();
        let Geometry::Convex(convex) = &geometry else { unreachable!() };
        let slack = Fix64(4 + (geometry.reach().0 >> 29)).widen();
        let random = (0..20).map(|_| rng.unit_vector()).collect::<Vec<_>>();
        for direction in random.into_iter().chain([Vec3::X, Vec3::Y, -Vec3::Y, -Vec3::Z]) {
            let (point, expected) = (convex.support(Vec64::narrow(direction)).widen(), height(&shape, direction));
            assert!((point.dot(direction) - expected).abs() <= slack, "{shape:?} along {direction:?}");
            assert!(point.length() <= geometry.reach().widen() + slack, "{shape:?}");
            let ball = geometry.inner_center().widen().dot(direction) + geometry.thickness().widen();
            assert!(ball <= expected + slack && geometry.thickness() > Fix64::ratio(1, 10_000), "{shape:?}");
        }
        let rotation = Quat64::from_any(rng.rotation()).unwrap().to_matrix();
        let [high, low] = [Fix128::ONE, -Fix128::ONE]
            .map(|sign| Vec3::from_array(rotation.0.map(|row| height(&shape, row.widen() * sign) * sign)));
        let exact = Bounds::around((high + low) * Fix128::HALF, Vec64::narrow((high - low) * Fix128::HALF));
        let found = geometry.bounds(Vec3::ZERO, &rotation, Fix64::ZERO);
        assert!(found.fattened(Fix64::ZERO, Vec64::ZERO).contains(&exact), "{shape:?}");
        assert!(exact.fattened(Fix64::narrow(slack * Fix128::from_int(4)), Vec64::ZERO).contains(&found), "{shape:?}");
    }
}

#[test]
fn a_cone_holds_the_circle_inscribed_in_its_outline() {
    let cone = Shape::Cone { half_height: Fix128::TWO, radius: Fix128::from_int(3) }.geometry();
    assert!((cone.thickness() - Fix64::ratio(3, 2)).abs().0 < 16);
    assert!((cone.inner_center()[1] + Fix64::ratio(1, 2)).abs().0 < 16);
}

#[test]
fn a_polytope_links_its_faces_edges_and_vertices() {
    let mut rng = Rng::new(2);
    for geometry in (0..20).flat_map(|_| convex_shapes(&mut rng)).map(|shape| shape.geometry()) {
        let Geometry::Convex(Convex::Hull(hull)) = geometry else { continue };
        let polytope @ Polytope { vertices, faces, .. } = hull.polytope();
        let mut sides = Vec::new();
        for (face, corners) in (0..).zip(faces.iter().map(|face| &face.corners)) {
            sides.extend(corners.iter().zip(corners.iter().cycle().skip(1)));
            assert!(corners.iter().all(|&corner| polytope.faces_around(corner as usize).contains(&face)));
        }
        assert_eq!(vertices.len() + faces.len(), sides.len() / 2 + 2);
        assert!(sides.iter().all(|&(from, to)| sides.contains(&(to, from))));
        for (normal, offset, corners) in faces.iter().map(|face| (face.normal, face.offset, &face.corners)) {
            assert!(vertices.iter().all(|vertex| normal.dot(*vertex) <= offset));
            let slack = (hull.reach() >> 12).min(Fix64::ratio(5, 1_000));
            assert!(corners.iter().all(|&corner| normal.dot(vertices[corner as usize]) >= offset - slack));
        }
    }
}

#[test]
fn a_torus_is_a_closed_chain_of_segments_near_its_ring() {
    for (major, minor, count, stray) in [(100, 100, 16, 1), (350, 150, 32, 1), (1_000, 250, 32, 3), (8_000, 10, 64, 5)]
    {
        let torus = Torus { major: Fix64::ratio(major, 1_000), minor: Fix64::ratio(minor, 1_000) };
        assert_eq!(torus.segment_count(), count);
        for index in 0..count {
            let [start, end] = torus.segment(index);
            assert_eq!(end, torus.segment((index + 1) % count)[0]);
            assert!(start.cross(end)[1].is_negative());
            for point in [start, start.lerp(end, Fix64::ratio(1, 2))] {
                assert!((point - torus.nearest_on_ring(point)).length() <= Fix64::ratio(stray, 1_000));
                assert!((point.length() - torus.major).abs() <= Fix64::ratio(stray, 1_000));
            }
        }
    }
}

#[test]
fn faces_keep_the_numbers_and_materials_that_the_user_gave() {
    let sources = |mesh: &Mesh| mesh.topology().faces.iter().map(|face| face.source).collect::<Vec<_>>();
    let triangles = [[0, 0, 1], [0, 1, 2], [1, 2, 0], [2, 1, 0]];
    let mesh = Mesh::with_materials(&[Vec3::X, Vec3::Y, Vec3::Z], &triangles, &[5, 6, 7, 8]).unwrap();
    assert_eq!((sources(&mesh), mesh.material_at(3)), ([1, 3].into(), 8));

    let (heights, holes) = ([Fix128::ZERO; 9], [false, true, false, false]);
    let field = HeightField::with_cells(3, 3, &heights, [Fix128::ONE; 2], &holes, &[1, 2, 3, 4]).unwrap();
    assert_eq!(sources(&field.0), [0, 1, 4, 5, 6, 7]);
    assert!(field.0.topology().faces.iter().all(|face| face.normal() == Vec64::Y));
    let geometry = Shape::HeightField(field).geometry();
    assert_eq!([1, 4, 5, 6].map(|part| geometry.material_at(part)), [1, 3, 3, 4]);
}
