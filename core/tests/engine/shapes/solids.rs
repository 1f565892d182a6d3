use super::*;
use std::f64::consts::PI;

#[test]
fn mass_and_inertia_match_the_closed_forms_from_a_millimetre_to_ten_kilometres() {
    let sizes: [[f64; 3]; 5] = [[0.7, 0.5, 0.2], [1e-3; 3], [1e4; 3], [1e4, 2e-3, 1e-3], [1e-3, 1e4, 3.0]];
    for [h, r, s] in sizes {
        let upright = |across: f64, along: f64| diagonal([across, along, across]);
        let rod = upright(r * r / 4.0 + h * h / 3.0, r * r / 2.0);
        let spike = upright(0.15 * (r * r + h * h), 0.3 * r * r);
        let egg = diagonal([r * r + s * s, h * h + s * s, h * h + r * r].map(|sum| sum / 5.0));
        let ring = upright(r * r / 2.0 + 0.625 * s * s, r * r + 0.75 * s * s);
        let (x, y, z, mixed) = (h * h / 3.0, r * r * 2.0 / 9.0, s * s * 2.0 / 9.0, r * s / 9.0);
        let ramp = [[y + z, 0.0, 0.0], [0.0, x + z, mixed], [0.0, mixed, x + y]];
        let cases = [
            (cylinder(h, r), 2.0 * PI * h * r * r, [0.0; 3], rod),
            (cone(h, r), 2.0 / 3.0 * PI * h * r * r, [0.0, -h / 2.0, 0.0], spike),
            (tapered_cylinder(h, 0.0, r), 2.0 / 3.0 * PI * h * r * r, [0.0, h / 2.0, 0.0], spike),
            (ellipsoid([h, r, s]), 4.0 / 3.0 * PI * h * r * s, [0.0; 3], egg),
            (torus(r, s), 2.0 * PI * PI * r * s * s, [0.0; 3], ring),
            (wedge([h, r, s]), 4.0 * h * r * s, [0.0, -r / 3.0, -s / 3.0], ramp),
        ];
        for (shape, volume, center, gyration) in cases {
            assert_spread(&shape, (volume, center, gyration), 1e-9);
        }
        assert_spread(&tapered_capsule(h, r, r), spread(&capsule(h, r)), 1e-9);

        // Vertices are rounded to 2^-32 m, which shows at 1 mm.
        let corners = [-h, h].map(|x| [[x, -r, -s], [x, -r, s], [x, r, -s]]);
        assert_spread(&hull(corners.as_flattened()), spread(&wedge([h, r, s])), 1e-6);
        assert_spread(&box_mesh([h, r, s]), box_spread([h, r, s], [0.0; 3]), 1e-6);
    }
}

/// The sums over thin discs.
fn sliced([low, high]: [f64; 2], radius: impl Fn(f64) -> f64) -> (f64, [f64; 3], [[f64; 3]; 3]) {
    let step = (high - low) / 2_000.0;
    let slices: Vec<_> =
        (0..2_000).map(|index| low + (f64::from(index) + 0.5) * step).map(|y| (y, radius(y))).collect();
    let sum = |of: &dyn Fn(f64, f64) -> f64| slices.iter().map(|&(y, r)| of(y, r) * PI * r * r * step).sum::<f64>();
    let volume = sum(&|_, _| 1.0);
    let center = sum(&|y, _| y) / volume;
    let across = sum(&|y, r| r * r / 4.0 + (y - center).powi(2)) / volume;
    (volume, [0.0, center, 0.0], diagonal([across, sum(&|_, r| r * r / 2.0) / volume, across]))
}

#[test]
fn tapered_shapes_match_the_sum_of_their_slices() {
    for [h, bottom, top] in [[1.0, 0.8, 0.3], [0.3, 0.2, 0.7], [0.1, 0.2, 0.9], [0.25, 1.0, 0.5_f64]] {
        let between = |fraction: f64| bottom + (top - bottom) * fraction;
        assert_spread(&tapered_cylinder(h, bottom, top), sliced([-h, h], |y| between((y + h) / (2.0 * h))), 1e-6);
        // A tapered capsule is the union of all the balls between its two.
        let ball = |y: f64, at: f64| (between(at).powi(2) - (y + h - 2.0 * h * at).powi(2)).max(0.0);
        let widest = |y: f64| (0..=500).map(|step| ball(y, f64::from(step) / 500.0)).fold(0.0, f64::max).sqrt();
        let ends = [(-h - bottom).min(h - top), (h + top).max(bottom - h)];
        assert_spread(&tapered_capsule(h, bottom, top), sliced(ends, widest), 2e-5);
    }
}

#[test]
fn a_turned_collider_takes_its_centre_of_mass_with_it() {
    let (mut world, mut part) = (space(), dynamic(cone(2.0, 1.0)));
    (part.collider.position, part.collider.rotation) = (vector([0.0, 5.0, 0.0]), turn([0.0, 0.0, 1.0], 90.0));
    let body = part.add(&mut world);
    let MassProperties { mass, center_of_mass, inertia, .. } = world.mass_properties(body).unwrap();
    assert_near_vector(center_of_mass, [1.0, 5.0, 0.0], 1e-8);
    assert_near_vector(inertia * Vec3::ONE / mass, [0.3, 0.75, 0.75], 1e-8);

    part.collider.position = vector([10_000.0, 0.0, 0.0]);
    assert_refused(world.create_collider(body, &part.collider), "position: puts the shape's centre of mass");
}

#[test]
fn sizes_outside_the_limits_are_refused_by_name() {
    let cases = [
        (cylinder(0.0, 1.0), "half_height"),
        (cone(1.0, 0.0), "radius"),
        (tapered_capsule(-1.0, 1.0, 1.0), "half_height"),
        (tapered_capsule(0.0, 1.0, 0.0), "top_radius"),
        (tapered_cylinder(1.0, 0.0, 0.0), "bottom_radius"),
        (tapered_cylinder(1.0, 1.0, -0.1), "top_radius"),
        (ellipsoid([1.0, 2e4, 1.0]), "radii"),
        (wedge([1.0, 1.0, 0.0]), "half_extents"),
        (torus(1.0, 1.1), "minor_radius"),
        (torus(1e18, 1.0), "major_radius"),
    ];
    for (shape, field) in cases {
        assert_refused(shape.volume(), field);
        assert_refused(shape.local_bounds(), field);
    }
}

#[test]
fn local_bounds_are_tight() {
    for radius in [0.01, 1.0, 10_000.0] {
        for (name, shape) in movable_shapes(radius) {
            let [low, high] = shape.local_bounds().unwrap().map(floats);
            let furthest = (0..3).map(|axis| high[axis].max(-low[axis])).fold(0.0, f64::max);
            assert!((furthest - radius).abs() < 1e-7 * radius, "{name}: {furthest}");
        }
    }
    let bounds = [[-1.0, -3.0, -1.0], [1.0, 2.5, 1.0]].map(vector);
    assert_eq!(tapered_capsule(2.0, 1.0, 0.5).local_bounds(), Ok(bounds));
    assert_refused(plane().local_bounds(), "shape: a plane has no bounds");
}
