//! Each shape is the engine's, and reads back as it was made.

use crate::calls::{assert_near, assert_same, fix, vec3};
use crate::scene::{Scene, engine_handle};
use bytemuck::cast_slice;
use detent::api::*;
use detent_core::math::{Fix128, Vec3};
use detent_core::{ColliderDef, HeightField, Hull, Mesh, Shape};
use std::ptr::null;

/// Checks a shape's type, and that a collider of it is one of the engine's shape.
#[track_caller]
fn assert_is(shape: DetentShape, shape_type: DetentShapeType, expected: Shape) {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    assert_eq!(get!(detent_shape_get_type(shape)), shape_type);
    get!(detent_body_create_collider(scene.world, scene.ground, shape, &Default::default()));
    twin.create_collider(engine_handle(scene.ground), &ColliderDef::new(expected)).unwrap();
    scene.assert_matches(&twin);
}

#[test]
fn round_shapes_keep_their_sizes() {
    let [half_height, radius, top_radius] = [3, 2, 1].map(Fix128::from_int);
    let (sizes, bottom_radius) = (["3", "2", "1"].map(fix), radius);
    let capsule = get!(detent_shape_create_tapered_capsule(sizes[0], sizes[1], sizes[2]));
    let frustum = get!(detent_shape_create_tapered_cylinder(sizes[0], sizes[1], sizes[2]));
    assert_is(
        capsule,
        DetentShapeType::TAPERED_CAPSULE,
        Shape::TaperedCapsule { half_height, bottom_radius, top_radius },
    );
    assert_is(
        frustum,
        DetentShapeType::TAPERED_CYLINDER,
        Shape::TaperedCylinder { half_height, bottom_radius, top_radius },
    );
    for shape in [capsule, frustum] {
        let radii = [get!(detent_shape_get_bottom_radius(shape)), get!(detent_shape_get_top_radius(shape))];
        assert_eq!([get!(detent_shape_get_half_height(shape)), radii[0], radii[1]], sizes);
        refused!(detent_shape_get_radius(shape) -> out, WRONG_TYPE, "must be a sphere");
    }
    let cylinder = get!(detent_shape_create_cylinder(sizes[0], sizes[1]));
    let cone = get!(detent_shape_create_cone(sizes[0], sizes[1]));
    assert_is(cylinder, DetentShapeType::CYLINDER, Shape::Cylinder { half_height, radius });
    assert_is(cone, DetentShapeType::CONE, Shape::Cone { half_height, radius });
    for shape in [cylinder, cone] {
        assert_eq!([get!(detent_shape_get_half_height(shape)), get!(detent_shape_get_radius(shape))], sizes[..2]);
    }
    assert_near(get!(detent_shape_get_volume(cone)), 8.0 * std::f64::consts::PI, 1e-6);

    let torus = get!(detent_shape_create_torus(sizes[1], sizes[2]));
    assert_is(torus, DetentShapeType::TORUS, Shape::Torus { major_radius: radius, minor_radius: top_radius });
    assert_eq!([get!(detent_shape_get_major_radius(torus)), get!(detent_shape_get_minor_radius(torus))], sizes[1..]);
    assert_eq!(get!(detent_shape_get_local_bounds(torus)), DetentBounds { min: vec3(-3, -1, -3), max: vec3(3, 1, 3) });
    refused!(detent_shape_create_torus(sizes[2], sizes[1]) -> out, INVALID_VALUE, "minor_radius");
}

#[test]
fn an_ellipsoid_and_a_wedge_keep_their_sizes() {
    let (sizes, engine_sizes) = (vec3(1, 2, 3), Vec3::from_ints(1, 2, 3));
    let (ellipsoid, wedge) = (get!(detent_shape_create_ellipsoid(&sizes)), get!(detent_shape_create_wedge(&sizes)));
    assert_is(ellipsoid, DetentShapeType::ELLIPSOID, Shape::Ellipsoid { radii: engine_sizes });
    assert_is(wedge, DetentShapeType::WEDGE, Shape::Wedge { half_extents: engine_sizes });
    assert_eq!([get!(detent_shape_get_radii(ellipsoid)), get!(detent_shape_get_half_extents(wedge))], [sizes; 2]);
    refused!(detent_shape_create_scaled(wedge, &sizes) -> out, WRONG_TYPE, "must be a mesh or a hull");
    refused!(detent_shape_get_local_bounds(get!(detent_shape_create_plane(&sizes))) -> out, WRONG_TYPE, "plane");
}

#[test]
fn a_hull_keeps_the_corners_of_its_cloud() {
    let corners = (0..8).map(|bits| vec3(bits & 1, bits >> 1 & 1, bits >> 2));
    let points: Vec<_> = corners.chain([Vec3::splat(Fix128::HALF).into()]).collect();
    let (hull, expected) =
        (get!(detent_shape_create_hull(points.as_ptr(), 9)), Hull::new(cast_slice(&points)).unwrap());
    assert_eq!(get!(detent_shape_get_mesh_hash(hull)).bytes, expected.hash());
    let (vertices, triangles) =
        (get_list!(detent_shape_get_vertices(hull)), get_list!(detent_shape_get_triangles(hull)));
    assert!(vertices.len() == 8 && points[..8].iter().all(|corner| vertices.contains(corner)));
    assert_eq!(get_list!(detent_shape_get_face_sizes(hull)), [4; 6]);
    assert!(get_list!(detent_shape_get_face_corners(hull)).chunks(4).eq(expected.faces()));
    assert_is(hull, DetentShapeType::HULL, Shape::Hull(expected));

    let surface = get!(detent_shape_create_mesh(vertices.as_ptr(), 8, triangles.as_ptr(), triangles.len()));
    assert_eq!(get!(detent_shape_is_watertight(surface)), true.into());
    for shape in [hull, surface] {
        let mirrored = get!(detent_shape_create_scaled(shape, &vec3(-2, 3, 4)));
        assert_near(get!(detent_shape_get_volume(mirrored)), 24.0, 1e-6);
        assert_near(get!(detent_shape_get_local_bounds(mirrored)).min.x, -2.0, 1e-6);
    }
    refused!(detent_shape_create_hull(points.as_ptr(), 2) -> out, INVALID_VALUE, "points: must hold at least 3");
}

#[test]
fn a_mesh_has_a_material_for_each_triangle() {
    let vertices = [vec3(0, 0, 0), vec3(0, 0, 1), vec3(1, 0, 0)];
    let triangle = DetentTriangle { a: 0, b: 1, c: 2 };
    let mesh = get!(detent_shape_create_mesh_with_materials(vertices.as_ptr(), 3, &triangle, 1, &7, 1));
    let expected = Mesh::with_materials(cast_slice(&vertices), &[[0, 1, 2]], &[7]).unwrap();
    assert_is(mesh, DetentShapeType::MESH, Shape::Mesh(expected));
    assert_eq!(get_list!(detent_shape_get_materials(mesh)), [7]);
    assert_eq!(get!(detent_shape_is_watertight(mesh)), false.into());
}

#[test]
fn a_height_field_keeps_its_cells() {
    let (heights, [x, z]) = (["0", "1", "2", "3", "4", "5"].map(fix), ["0.5", "2"].map(fix));
    let (engine_heights, spacing) = (cast_slice(&heights), [Fix128::HALF, Fix128::TWO]);
    let plain = get!(detent_shape_create_height_field(3, 2, heights.as_ptr(), 6, x, z));
    let expected = HeightField::new(3, 2, engine_heights, spacing).unwrap();
    assert_eq!(get!(detent_shape_get_mesh_hash(plain)).bytes, expected.hash());

    let (holes, materials) = ([0, 1], [4, 5]);
    let field = get!(detent_shape_create_height_field_with_cells(
        3,
        2,
        heights.as_ptr(),
        6,
        x,
        z,
        holes.as_ptr(),
        2,
        materials.as_ptr(),
        2
    ));
    let expected = HeightField::with_cells(3, 2, engine_heights, spacing, &[false, true], &materials).unwrap();
    assert_is(field, DetentShapeType::HEIGHT_FIELD, Shape::HeightField(expected));
    assert_eq!([get!(detent_shape_get_columns(field)), get!(detent_shape_get_rows(field))], [3, 2]);
    assert_same([get!(detent_shape_get_spacing_x(field)), get!(detent_shape_get_spacing_z(field))], spacing);
    assert_eq!(get_list!(detent_shape_get_heights(field)), heights);
    assert_eq!(get_bytes!(detent_shape_get_holes(field)), holes);
    assert_eq!(get_list!(detent_shape_get_materials(field)), materials);

    refused!(
        detent_shape_create_height_field_with_cells(3, 2, heights.as_ptr(), 6, x, z, [0, 2].as_ptr(), 2, null(), 0) -> out,
        INVALID_VALUE,
        "holes[1]: must be 0 or 1"
    );
    refused!(detent_shape_create_height_field(3, 2, heights.as_ptr(), 6, x, fix("0")) -> out, INVALID_VALUE, "spacing_z");
}
