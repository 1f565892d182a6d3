//! Each shape is the one that the API would build, and a bad one is refused with its place.

use detent_core::math::{Fix128, Vec3};
use detent_core::{HeightField, Hull, Mesh, Shape};

use crate::support::*;

const CORNERS: &str = "[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]";
const GRID: &str = r#""type": "heightfield", "heights": [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]"#;

/// In a scene that has the materials "ice" and "mud".
fn with_materials(shape: &str) -> String {
    with_shape(shape).replacen('{', r#"{"materials": [{"name": "ice"}, {"name": "mud"}], "#, 1)
}

fn shape(fields: &str) -> Shape {
    first_collider(&with_materials(fields)).shape
}

#[test]
fn shapes_of_a_few_numbers() {
    let [half_height, bottom_radius, top_radius] = [1, 2, 3].map(tenths);
    let (upright, radius) = (r#""half_height": 0.1, "radius": 0.2"#, bottom_radius);
    let tapered = r#""half_height": 0.1, "bottom_radius": 0.2, "top_radius": 0.3"#;
    let cases = [
        ("cylinder", upright, Shape::Cylinder { half_height, radius }),
        ("cone", upright, Shape::Cone { half_height, radius }),
        ("cylinder", tapered, Shape::TaperedCylinder { half_height, bottom_radius, top_radius }),
        ("tapered_cylinder", tapered, Shape::TaperedCylinder { half_height, bottom_radius, top_radius }),
        ("capsule", tapered, Shape::TaperedCapsule { half_height, bottom_radius, top_radius }),
        ("tapered_capsule", tapered, Shape::TaperedCapsule { half_height, bottom_radius, top_radius }),
        ("ellipsoid", r#""radii": [1, 2, 3]"#, Shape::Ellipsoid { radii: vector(1, 2, 3) }),
        ("wedge", r#""half_extents": [1, 2, 3]"#, Shape::Wedge { half_extents: vector(1, 2, 3) }),
        (
            "torus",
            r#""major_radius": 0.3, "minor_radius": 0.2"#,
            Shape::Torus { major_radius: tenths(3), minor_radius: radius },
        ),
    ];
    for (name, fields, expected) in cases {
        assert_eq!(shape(&format!(r#""type": "{name}", {fields}"#)), expected);
    }
}

#[test]
fn hulls_and_meshes_take_a_scale() {
    let corners = [Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z];
    let hull = Hull::new(&corners).unwrap();
    let mesh = Mesh::with_materials(&corners, &[[0, 2, 1], [0, 1, 3], [0, 3, 2]], &[2, 0, 1]).unwrap();
    let faces = r#""triangles": [[0, 2, 1], [0, 1, 3], [0, 3, 2]], "materials": ["mud", 0, 1]"#;
    for (scale, factors) in [("2", vector(2, 2, 2)), ("[-1, 2, 3]", vector(-1, 2, 3))] {
        let read = shape(&format!(r#""type": "hull", "points": {CORNERS}, "scale": {scale}"#));
        assert_eq!(read, Shape::Hull(hull.scaled(factors).unwrap()));
        let read = shape(&format!(r#""type": "mesh", "vertices": {CORNERS}, {faces}, "scale": {scale}"#));
        assert_eq!(read, Shape::Mesh(mesh.scaled(factors).unwrap()));
    }
}

#[test]
fn a_mesh_can_move() {
    let faces = r#""triangles": [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]"#;
    let collider = format!(r#"{{"density": 6, "shape": {{"type": "mesh", "vertices": {CORNERS}, {faces}}}}}"#);
    let scene = load(&with_body(&format!(r#""colliders": [{collider}]"#)));
    assert_eq!(format!("{:.6}", scene.world.mass_properties(scene.bodies()[0].handle).unwrap().mass), "1.000000");
}

#[test]
fn a_height_field_has_rows_along_z() {
    let heights: Vec<_> = (1..=12).map(Fix128::from_int).collect();
    let field = |spacing: [i64; 2], holes: &[bool], materials: &[u32]| {
        Shape::HeightField(HeightField::with_cells(4, 3, &heights, spacing.map(tenths), holes, materials).unwrap())
    };
    assert_eq!(shape(&format!(r#"{GRID}, "spacing": 0.5, "holes": []"#)), field([5, 5], &[], &[]));
    let expected = field([5, 7], &[false, false, false, false, false, true], &[0, 1, 2, 2, 0, 0]);
    for holes in
        ["[[0, 0, 0], [0, 0, 1]]", "[ [false, false, false], [false, false, true]]", r#"[{"row": 1, "column": 2}]"#]
    {
        let more = format!(r#""spacing": [0.5, 0.7], "holes": {holes}, "materials": [[0, "ice", "mud"], [2, 0, 0]]"#);
        assert_eq!(shape(&format!("{GRID}, {more}")), expected);
    }
}

#[test]
fn bad_shapes() {
    let grid = |more: &str| format!(r#"{GRID}, "spacing": 1, {more}"#);
    let heights = |rows: &str| format!(r#""type": "heightfield", "spacing": 1, "heights": {rows}"#);
    let mesh = |more: &str| format!(r#""type": "mesh", "vertices": {CORNERS}, "triangles": [[0, 1, 2]], {more}"#);
    let cases = [
        (
            r#""type": "torus", "major_radius": 1, "minor_radius": 2"#.into(),
            "minor_radius: must be between 0.001 and 1,",
        ),
        (r#""type": "cylinder", "half_height": 1, "top_radius": 2"#.into(), "bottom_radius: is required"),
        (r#""type": "hull", "points": [[0, 0, 0], [1, 1, 1], [2, 2, 2]]"#.into(), "points: all lie within"),
        (format!(r#""type": "hull", "points": {CORNERS}, "scale": [1, 0, 1]"#), "scale: must not be zero"),
        (mesh(r#""scale": "big""#), "scale: must be a number, or a list of 3"),
        (mesh(r#""materials": [1, 1]"#), "materials: must hold 1, one for each triangle"),
        (mesh(r#""materials": ["Ice"]"#), r#"materials[0]: unknown material "Ice"; did you mean "ice"?"#),
        (mesh(r#""materials": [3]"#), "materials[0]: must be a material's name, or its number from 1 to 2"),
        (heights("[]"), "heights: must hold at least 2 rows"),
        (heights("[[0, 0]]"), "heights: must hold at least 2 rows of 2 heights, but holds 1 of 2"),
        (heights("[0, 0, 0, 0]"), "heights[0]: must be a row"),
        (heights("[[0, 0], [0, 0, 0]]"), "heights[1]: must hold 2 heights"),
        (heights("[[0, 0], [0, 1e5]]"), "heights[1][1]: must be between -10000 and 10000"),
        (format!(r#"{GRID}, "spacing": [1, 0]"#), "spacing: must be between"),
        (grid(r#""holes": [[0, 0, 0]]"#), "holes: must hold 2 rows"),
        (grid(r#""holes": [[0, 0, 0], [0, 2, 0]]"#), "holes[1][1]: must be true or 1"),
        (grid(r#""holes": [[1, 1, 1], [1, 1, 1]]"#), "holes: must leave at least one cell"),
        (grid(r#""holes": [{"row": 2, "column": 0}]"#), "holes[0].row: must be that of a cell, from 0 to 1"),
        (grid(r#""materials": [[0, 0, 0], [0, 0, 0, 0]]"#), "materials[1]: must hold 3 cells"),
    ];
    for (fields, expected) in cases {
        assert_refused(&with_materials(&fields), &format!("bodies[0].colliders[0].shape.{expected}"));
    }
}

#[test]
fn a_list_past_its_limit_is_refused_before_its_items_are_read() {
    let list = |count: usize| format!("[{}null]", "null,".repeat(count - 1));
    let hull = with_shape(&format!(r#""type": "hull", "points": {}"#, list((1 << 20) + 1)));
    assert_refused(&hull, "bodies[0].colliders[0].shape.points: must hold at most 1048576, but holds 1048577");
    let rows = list(2050).replacen("null", &list(2049), 1);
    let field = with_shape(&format!(r#""type": "heightfield", "spacing": 1, "heights": {rows}"#));
    assert_refused(&field, "bodies[0].colliders[0].shape.heights: must make at most 4194304 cells, but makes 4196352");
    assert_refused(&with_fields(&format!(r#""materials": {}"#, list(65537))), "materials: must hold at most 65536");
}

#[test]
fn colliders_share_a_listed_shape() {
    let file = |shape: &str, more: &str| {
        with_fields(&format!(r#""bodies": [{{"node": 7, "colliders": [{{"shape": {shape}}}]}}]{more}"#))
    };
    let (ball, list) = (r#"{"type": "sphere", "radius": 2}"#, r#", "shapes": [{"type": "sphere", "radius": 2}]"#);
    let scene = load(&file("0", list));
    assert_eq!((scene.world.checksum(), scene.bodies()[0].node), (load(&file(ball, "")).world.checksum(), Some(7)));
    assert_refused(&file("1", list), "bodies[0].colliders[0].shape: names shape 1, but there are only 1");
    let entry = r#", "timeline": [{"tick": 1, "op": "add_body", "body": {"colliders": [{"shape": 0}]}}]"#;
    assert_refused(&file("0", &[list, entry].concat()), "timeline[0].body.colliders[0].shape: must be written out");
}
