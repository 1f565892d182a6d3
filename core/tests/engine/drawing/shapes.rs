use super::*;
use std::collections::BTreeSet;

fn outline(shape: &Shape) -> Vec<DebugLine> {
    let mut drawing = DebugDrawing::default();
    shape.debug_draw(&DebugDrawSettings::default(), &mut drawing).unwrap();
    drawing.lines
}

fn distinct_count(lines: &[DebugLine]) -> usize {
    let key = |line: &DebugLine| BTreeSet::from([line.start, line.end].map(Vec3::to_array));
    lines.iter().map(key).collect::<BTreeSet<_>>().len()
}

/// `gap` is zero on the surface, given the distance from Y and the height.
#[track_caller]
fn assert_lies_on(shape: &Shape, gap: impl Fn(f64, f64) -> f64) {
    ends(&outline(shape)).map(floats).for_each(|[x, y, z]| assert_near(gap(x.hypot(z), y), 0.0, 1e-8));
}

#[test]
fn round_shapes_are_drawn_on_their_surfaces() {
    assert_eq!(outline(&sphere(2.0)).len(), 3 * CIRCLE);
    assert_lies_on(&sphere(2.0), |r, y| r.hypot(y) - 2.0);
    assert_lies_on(&capsule(1.0, 0.5), |r, y| r.hypot((y.abs() - 1.0).max(0.0)) - 0.5);
    assert_lies_on(&capsule(0.0, 0.5), |r, y| r.hypot(y) - 0.5);
    assert_lies_on(&cylinder(1.0, 0.5), |r, y| (r - 0.5).abs() + (y.abs() - 1.0).abs());
    assert_lies_on(&cone(1.0, 0.5), |r, y| r - (1.0 - y) / 4.0);
    assert_lies_on(&tapered_cylinder(1.0, 1.0, 3.0), |r, y| r - 2.0 - y);
    assert_lies_on(&torus(2.0, 0.5), |r, y| (r - 2.0).hypot(y) - 0.5);
    assert_lies_on(&ellipsoid([2.0, 0.5, 2.0]), |r, y| (r / 2.0).hypot(y / 0.5) - 1.0);
}

#[test]
fn a_tapered_capsule_has_a_cone_that_touches_both_balls() {
    // Its slope is 30°, so it leaves the balls at heights of -1 + 1.5 / 2 and 1 + 0.5 / 2.
    let (shape, cosine) = (tapered_capsule(1.0, 1.5, 0.5), 0.75_f64.sqrt());
    assert_lies_on(&shape, |r, y| if y < 0.0 { r.hypot(y + 1.0) - 1.5 } else { r.hypot(y - 1.0) - 0.5 });
    assert_has_line(&outline(&shape), [1.5 * cosine, -0.25, 0.0], [0.5 * cosine, 1.25, 0.0]);
    assert_lies_on(&tapered_capsule(0.1, 0.5, 2.0), |r, y| r.hypot(y - 0.1) - 2.0);
}

#[test]
fn each_outline_spans_its_shapes_bounds() {
    for size in [0.01, 1.0, 5_000.0] {
        for (_, shape) in movable_shapes(size) {
            let [low, high] = shape.local_bounds().unwrap().map(floats);
            assert_fills(&outline(&shape), low, high, size * 0.02);
        }
    }
}

#[test]
fn flat_shapes_have_each_edge_once() {
    let corners = (0..8).map(|bits| [1, 2, 4].map(|bit| f64::from(bits & bit))).collect::<Vec<_>>();
    let extents = [0.5, 1.0, 2.0];
    for (shape, edges) in [(cuboid(extents), 12), (hull(&corners), 12), (wedge(extents), 9), (box_mesh(extents), 18)] {
        assert_eq!([outline(&shape).len(), distinct_count(&outline(&shape))], [edges; 2], "{shape:?}");
    }
    let mut lengths: Vec<f64> = outline(&cuboid(extents)).iter().map(|line| length(span(line))).collect();
    lengths.sort_by(f64::total_cmp);
    assert_eq!(lengths, [[1.0; 4], [2.0; 4], [4.0; 4]].concat());
}

#[test]
fn a_height_field_has_no_line_across_a_hole() {
    let field = |holes: &[bool]| {
        let heights = (0..16).map(|index| fix(f64::from(index))).collect::<Vec<_>>();
        outline(&Shape::HeightField(HeightField::with_cells(4, 4, &heights, [Fix128::ONE; 2], holes, &[]).unwrap()))
    };
    // Three cells each way have 24 sides and 9 diagonals. The middle cell has only its diagonal to itself.
    let (whole, holed) = (field(&[]), field(&std::array::from_fn::<_, 9, _>(|cell| cell == 0 || cell == 4)));
    assert_eq!([whole.len(), distinct_count(&whole), holed.len()], [33, 33, 33 - 3 - 1]);
    assert_has_line(&whole, [0.5, 6.0, -0.5], [-0.5, 9.0, 0.5]);
    assert!(holed.iter().map(|line| floats(line.start + line.end)).all(|[x, _, z]| [x, z] != [0.0; 2]));
}

#[test]
fn a_plane_is_a_grid_with_its_normal() {
    let normal = vector([0.0, 0.6, 0.8]);
    let lines = outline(&Shape::Plane { normal: normal * fix(7.0) });
    let (grid, arrow) = lines.split_at(2 * 21);
    ends(grid).for_each(|end| assert_near(end.dot(normal).to_f64(), 0.0, 1e-7));
    grid.iter().for_each(|line| assert_near(length(span(line)), 20.0, 1e-7));
    assert_eq!(arrow.len(), ARROW);
    assert_near_vector(span(&arrow[0]), floats(normal * fix(MARKER)), 1e-8);
}

#[test]
fn a_collider_is_drawn_at_its_pose_even_at_the_edge_of_the_world() {
    let terrain = [("plane", plane()), ("terrain", height_field(3, 1.0, |x, z| x * z))];
    for (name, shape) in movable_shapes(0.5).into_iter().chain(terrain) {
        let body = Pose::new(vector([1e12, -1e12, 3.0]), turn([1.0, 2.0, 3.0], 50.0));
        let own = Pose::new(vector([1.0, 2.0, 0.5]), turn([0.0, 0.0, 1.0], 90.0));
        let mut part = fixed(shape.clone()).at(floats(body.position)).turned(body.rotation);
        (part.collider.position, part.collider.rotation) = (own.position, own.rotation);
        let mut world = space();
        let handle = part.add(&mut world);
        let (found, local) = (draw(&world, DebugLayers::SHAPES).lines, outline(&shape));
        assert!(found.len() == local.len() && found.iter().all(|line| line.body == handle), "{name}");
        for (found, local) in ends(&found).zip(ends(&local)) {
            // A plane's grid may lie any way round its normal.
            let kept = |it: Vec3| if name == "plane" { Vec3::Y * it.y } else { it };
            assert_near_vector(kept((body * own).inverse_transform_point(found)), floats(kept(local)), 1e-7);
        }
    }
}

#[test]
fn an_invalid_shape_is_refused() {
    let refusal = sphere(0.0).debug_draw(&DebugDrawSettings::default(), &mut DebugDrawing::default());
    assert!(refusal.unwrap_err().to_string().starts_with("radius"));
}
