use super::*;
use std::f64::consts::{PI, TAU};

fn build(points: &[[f64; 3]]) -> Result<Hull> {
    Hull::new(&points.iter().copied().map(vector).collect::<Vec<_>>())
}

fn volume(hull: &Hull) -> f64 {
    Shape::Hull(hull.clone()).volume().unwrap().to_f64()
}

/// Turns and moves points, and rounds them to 32-bit floats as a modelling tool does.
fn exported(points: &[[f64; 3]], rotation: Quat, offset: f64) -> Vec<[f64; 3]> {
    points.iter().map(|&point| floats(rotation.rotate(vector(point))).map(|x| f64::from((x + offset) as f32))).collect()
}

/// `side³` points that fill a box.
fn lattice(side: u32, half_extents: [f64; 3]) -> Vec<[f64; 3]> {
    let at =
        |index: u32, axis: usize| f64::from(index / side.pow(axis as u32) % side) / f64::from(side - 1) * 2.0 - 1.0;
    (0..side.pow(3)).map(|index| [0, 1, 2].map(|axis| at(index, axis) * half_extents[axis])).collect()
}

fn circle(count: u32, radius: f64, y: f64) -> Vec<[f64; 3]> {
    let angle = |index: u32| TAU * f64::from(index) / f64::from(count);
    (0..count).map(|index| [radius * angle(index).cos(), y, radius * angle(index).sin()]).collect()
}

/// Checks that a hull is closed and convex, holds the points to within `slack`, and is built again from its vertices.
#[track_caller]
fn assert_sound(hull: &Hull, points: &[[f64; 3]], slack: f64) {
    let vertices: Vec<Vec3> = hull.vertices().collect();
    let sides: usize = hull.faces().map(<[u32]>::len).sum();
    assert_eq!((vertices.len() + hull.faces().len(), hull.triangles().len()), (sides / 2 + 2, 2 * vertices.len() - 4));
    for triangle in hull.triangles() {
        let [a, b, c] = triangle.map(|corner| vertices[corner as usize]);
        let normal = floats((b - a).cross(c - a).normalize());
        let (a, height) = (floats(a), |p: [f64; 3]| normal[0] * p[0] + normal[1] * p[1] + normal[2] * p[2]);
        assert!(vertices.iter().all(|&vertex| height(floats(vertex)) - height(a) < 1e-9));
        let furthest = points.iter().map(|&point| height(point) - height(a)).fold(0.0, f64::max);
        assert!(furthest <= slack, "a point is {furthest} m outside {hull:?}");
    }
    let again = Hull::new(&vertices).unwrap();
    assert!(again == *hull && again.triangles() == hull.triangles() && again.faces().eq(hull.faces()));
}

#[test]
fn a_turned_box_in_floats_has_six_faces_whatever_lies_on_and_in_it() {
    let mut rng = Rng::new(1);
    for (size, offset) in [(0.002, 0.0), (1.0, 0.0), (1.0, 300.0), (40.0, 5.0), (5_000.0, 0.0)] {
        for side in [2, 3, 4, 9, 14].repeat(4) {
            let points = exported(&lattice(side, [size, size * 0.5, size * 0.75]), rng.rotation(), offset);
            let hull = build(&points).unwrap();
            assert_eq!((hull.vertices().len(), hull.faces().len()), (8, 6), "{side}³ points, {size} m at {offset} m");
            assert_near(volume(&hull) / size.powi(3), 3.0, 1e-3);
            assert_sound(&hull, &points, size * 1e-4);
        }
    }
}

#[test]
fn a_prism_keeps_its_flat_caps_and_sides() {
    let mut rng = Rng::new(2);
    for count in [3, 5, 32, 128] {
        let points = exported(&[circle(count, 1.0, -0.5), circle(count, 1.0, 0.5)].concat(), rng.rotation(), 0.0);
        let hull = build(&points).unwrap();
        assert_eq!((hull.vertices().len(), hull.faces().len()), (2 * count as usize, count as usize + 2));
        assert_sound(&hull, &points, 1e-6);
    }
}

#[test]
fn random_clouds_of_any_proportions_give_sound_hulls_or_an_error() {
    let (mut rng, mut built) = (Rng::new(3), 0);
    for round in 0..400 {
        let sizes = [(); 3].map(|()| 10f64.powf(rng.fix_range(fix(-4.5), fix(3.7)).to_f64()));
        let count = rng.range(3, 120);
        let mut point = |_| match round % 3 {
            0 => floats(rng.unit_vector()),
            1 => [(); 3].map(|()| rng.fix_range(-Fix128::ONE, Fix128::ONE).to_f64()),
            _ => [(); 3].map(|()| rng.below(5) as f64 / 2.0 - 1.0),
        };
        let points: Vec<_> =
            (0..count).map(&mut point).map(|at| [0, 1, 2].map(|axis| at[axis] * sizes[axis])).collect();
        let points = exported(&points, if round % 2 == 0 { rng.rotation() } else { Quat::IDENTITY }, 0.0);
        match build(&points) {
            Ok(hull) => {
                let size = sizes.into_iter().fold(0.0, f64::max);
                assert_sound(&hull, &points, 1e-3 + (size * 1e-4).min(0.01));
                assert!(spread(&Shape::Hull(hull)).0 > 0.0);
                built += 1;
            }
            Err(error) => {
                assert!(count < 8 || sizes.into_iter().filter(|&size| size < 0.002).count() >= 2, "{sizes:?}: {error}");
            }
        }
    }
    assert!(built > 330);
}

#[test]
fn a_dense_cloud_keeps_the_points_that_stick_out_furthest() {
    let mut rng = Rng::new(4);
    let mut points: Vec<_> = (0..20_000).map(|_| floats(rng.unit_vector())).collect();
    points.push([0.0, 1.05, 0.0]);
    let hull = build(&points).unwrap();
    assert_eq!(hull.vertices().len(), limits::MAX_HULL_VERTICES as usize);
    assert!(hull.vertices().any(|vertex| vertex.y > fix(1.04)));
    assert_near(volume(&hull), 4.0 / 3.0 * PI, 0.14);
    assert_sound(&hull, &points, 0.025);

    points.reverse();
    assert_eq!(build(&points.repeat(2)), Ok(hull));
}

#[test]
fn a_flat_cloud_becomes_a_plate_of_two_millimetres() {
    let mut rng = Rng::new(5);
    let triangle = vec![[0.0; 3], [2.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
    for (points, area, faces) in
        [(triangle, 1.0, 5), (lattice(9, [1.0, 0.0, 2.0]), 8.0, 6), (circle(128, 1.0, 0.0), PI, 130)]
    {
        for rotation in [Quat::IDENTITY, rng.rotation(), rng.rotation()] {
            let points = exported(&points, rotation, 0.0);
            let hull = build(&points).unwrap();
            assert_near(volume(&hull), area * 0.002, area * 2e-6);
            assert_eq!(hull.faces().len(), faces);
            assert_sound(&hull, &points, 1e-5);
        }
    }
    let at_the_limit = [[1e4, 1e4, 1e4], [1e4, -1e4, 1e4], [1e4, 0.0, -1e4]];
    assert_sound(&build(&at_the_limit).unwrap(), &at_the_limit, 1e-5);
}

#[test]
fn a_cloud_without_a_hull_is_refused_with_the_cause() {
    assert_refused(build(&[]), "points: must hold at least 3");
    assert_refused(build(&[[1.0, 2.0, 3.0]; 9]), "points: all lie within 0.001 m of one point");
    let line = exported(&lattice(5, [3.0, 0.0, 0.0]), turn([1.0, 2.0, 3.0], 40.0), 0.0);
    assert_refused(build(&line), "points: all lie within 0.001 m of one line");
    assert_refused(build(&[[0.0; 3], [1.0; 3], [0.0, 1e5, 0.0]]), "points[2]: must be between");
    assert_refused(Hull::new(&vec![Vec3::ZERO; limits::MAX_HULL_POINTS as usize + 1]), "points: must hold at most");
}

#[test]
fn a_scale_may_be_uneven_or_mirrored_but_not_zero() {
    let hull = build(&exported(&lattice(2, [1.0; 3]), Quat::IDENTITY, 1.0)).unwrap();
    let scaled = hull.scaled(vector([-2.0, 0.5, 3.0])).unwrap();
    assert_sound(&scaled, &[], 0.0);
    assert_spread(&Shape::Hull(scaled), box_spread([2.0, 0.5, 3.0], [-2.0, 0.5, 3.0]), 1e-9);
    assert_refused(hull.scaled(vector([1.0, 0.0, 1.0])), "scale: must not be zero");
    assert_refused(hull.scaled(Vec3::splat(Fix128::MIN)), "scale: puts a vertex");
    assert_refused(hull.scaled(vector([1.0, 1e-5, 1e-5])), "scale: leaves points that");
}
