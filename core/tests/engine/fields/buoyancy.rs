//! Floating, against closed forms and against clouds of points that fill each shape.

use super::*;
use std::array::from_fn;
use std::f64::consts::PI;

type Point = [f64; 3];

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn behind_all(vertices: Vec<Vec3>, triangles: &[[u32; 3]]) -> Box<dyn Fn(Point) -> bool> {
    let corners = triangles.iter().map(|corners| corners.map(|corner| vertices[corner as usize]));
    let planes: Vec<_> = corners.map(|[a, b, c]| (floats((b - a).cross(c - a)), floats(a))).collect();
    Box::new(move |point| planes.iter().all(|&(normal, corner)| dot(normal, point) < dot(normal, corner)))
}

/// Whether a point is in a shape, from the shape's definition.
fn inside(shape: &Shape) -> Box<dyn Fn(Point) -> bool> {
    let frustum = |sizes: [Fix128; 3]| -> Box<dyn Fn(Point) -> bool> {
        let [half, bottom, top] = sizes.map(Fix128::to_f64);
        Box::new(move |[x, y, z]| y.abs() < half && x.hypot(z) < bottom + (top - bottom) * (y / half + 1.0) / 2.0)
    };
    // The distance to a ball that slides and grows along the axis is least where its derivative is 0.
    let balls = |sizes: [Fix128; 3]| -> Box<dyn Fn(Point) -> bool> {
        let [half, bottom, top] = sizes.map(Fix128::to_f64);
        let slope = (top - bottom) / (2.0 * half);
        Box::new(move |[x, y, z]| {
            let height = (y + x.hypot(z) * slope / (1.0 - slope * slope).sqrt()).clamp(-half, half);
            x.hypot(z).hypot(y - height) < bottom + slope * (height + half)
        })
    };
    let within = |size: Vec3, test: fn(Point) -> bool| -> Box<dyn Fn(Point) -> bool> {
        let size = floats(size);
        Box::new(move |point| test(from_fn(|axis| point[axis] / size[axis])))
    };
    match *shape {
        Shape::Sphere { radius } => within(Vec3::splat(radius), |point| dot(point, point) < 1.0),
        Shape::Ellipsoid { radii } => within(radii, |point| dot(point, point) < 1.0),
        Shape::Box { half_extents } => within(half_extents, |point| point.iter().all(|part| part.abs() < 1.0)),
        Shape::Wedge { half_extents } => within(half_extents, |[x, y, z]| x.abs().max(-y).max(-z) < 1.0 && y < -z),
        Shape::Capsule { half_height, radius } => balls([half_height, radius, radius]),
        Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
            balls([half_height, bottom_radius, top_radius])
        }
        Shape::Cylinder { half_height, radius } => frustum([half_height, radius, radius]),
        Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
            frustum([half_height, bottom_radius, top_radius])
        }
        Shape::Cone { half_height, radius } => frustum([half_height, radius, Fix128::ZERO]),
        Shape::Torus { major_radius, minor_radius } => {
            let [major, minor] = [major_radius, minor_radius].map(Fix128::to_f64);
            Box::new(move |[x, y, z]| (x.hypot(z) - major).hypot(y) < minor)
        }
        Shape::Hull(ref hull) => behind_all(hull.vertices().collect(), hull.triangles()),
        Shape::Mesh(ref mesh) => behind_all(mesh.vertices().collect(), mesh.triangles()),
        _ => unreachable!("it cannot move"),
    }
}

/// Evenly spread points in a shape that reaches no further than 1 along any axis, and the volume that each stands for.
fn cloud(shape: &Shape, count: u32) -> (Vec<Point>, f64) {
    let (is_inside, root) = (inside(shape), 1.220_744_084_605_759_5_f64);
    let steps = [1, 2, 3].map(|power| root.powi(-power));
    let points = (0..count).map(|index| steps.map(|step| (step * f64::from(index)).fract() * 2.0 - 1.0));
    (points.filter(|&point| is_inside(point)).collect(), 8.0 / f64::from(count))
}

/// The points that are below the world's origin when their body has this pose.
fn wet(points: &[Point], pose: BodyState) -> impl Iterator<Item = &Point> {
    let (up, height) = (floats(pose.rotation.inverse_rotate(Vec3::Y)), pose.position.y.to_f64());
    points.iter().filter(move |&&point| dot(up, point) + height < 0.0)
}

fn sea() -> World {
    let mut world = earth();
    add(&mut world, FieldType::water(Fix128::ZERO));
    world
}

fn frictionless_sea(density: f64) -> World {
    let (mut world, [surface_height, linear_drag, angular_drag]) = (earth(), [Fix128::ZERO; 3]);
    let (density, velocity) = (fix(density), Vec3::ZERO);
    add(&mut world, FieldType::Buoyancy { surface_height, density, linear_drag, angular_drag, velocity });
    world
}

/// The volume that a body displaces, and its first moment about the vertical through the centre of mass, from the first
/// tick in a fluid without drag.
fn displacement(part: Part) -> (f64, [f64; 2]) {
    let mut world = frictionless_sea(0.01);
    let body = part.with(|body| (body.gravity_scale, body.gyroscopic) = (Fix128::ZERO, false)).add(&mut world);
    world.run(1.0 / 60.0);
    let (per_impulse, turning) = (60.0 / (0.01 * G), floats(world.angular_momentum(body)));
    (world.momentum(body).y.to_f64() * per_impulse, [turning[2] * per_impulse, -turning[0] * per_impulse])
}

#[test]
fn every_shape_displaces_its_submerged_volume_at_its_centroid_in_any_pose() {
    let mut rng = Rng::new(1);
    for (name, shape) in movable_shapes(1.0) {
        let (points, each) = cloud(&shape, 1_000_000);
        let tolerance = points.len() as f64 * each * 1e-3;
        let aligned = [0.0, 0.1, 90.0, 89.9, 180.0].map(|degrees| turn([1.0, 0.0, 0.0], degrees));
        let rotations: Vec<Quat> = aligned.into_iter().chain((0..15).map(|_| rng.rotation())).collect();
        for (index, rotation) in rotations.into_iter().enumerate() {
            let height = [-3.0, 3.0].get(index.wrapping_sub(18)).map_or(rng.next_fix().to_f64() * 1.6 - 0.8, |&it| it);
            let part = dynamic(shape.clone()).at([0.0, height, 0.0]).turned(rotation).density(1.0);
            let mut world = space();
            let body = part.add(&mut world);
            let center = floats(world.mass_properties(body).unwrap().center_of_mass);
            let (mut volume, mut moment) = (0.0, [0.0; 3]);
            for point in wet(&points, world.state(body)) {
                (volume, moment) = (volume + each, from_fn(|axis| moment[axis] + (point[axis] - center[axis]) * each));
            }
            let ([x, _, z], (found, [found_x, found_z])) =
                (floats(rotation.rotate(vector(moment))), displacement(part));
            let error = (found - volume).abs().max((found_x - x).abs()).max((found_z - z).abs());
            assert!(error < tolerance, "{name}, pose {index}: {found} for {volume}, {found_x} for {x}");
        }
    }
}

#[test]
fn tiny_huge_and_thin_shapes_displace_half_of_themselves_when_cut_through_their_centres() {
    let solids = |size: f64| {
        let (ball, block) = ((sphere(size), 4.0 / 3.0 * PI), (cube(size * 2.0), 8.0));
        let round = [(capsule(size, size), 10.0 / 3.0 * PI), (torus(size * 3.0, size), 6.0 * PI * PI)];
        [ball, block].into_iter().chain(round).map(move |(shape, volume)| (shape, volume * size.powi(3)))
    };
    let thin =
        [(torus(100.0, 0.01), 0.02 * PI * PI), (cuboid([5_000.0, 0.01, 5_000.0]), 2e6), (cylinder(5_000.0, 0.01), PI)];
    let mut rng = Rng::new(3);
    for (shape, volume) in solids(0.002).chain(solids(3_000.0)).chain(thin) {
        let mass = fix((volume * 1e4).clamp(1e-3, 1e9));
        let part = dynamic(shape.clone()).turned(rng.rotation()).density(0.0).with(|body| body.mass = Some(mass));
        let found = displacement(part.with(|body| body.locks = AxisLocks::ANGULAR)).0;
        assert!((found / volume - 0.5).abs() < 1e-3, "{shape:?}: {found} of {volume}");
    }
}

#[test]
fn every_shape_of_density_400_floats_two_fifths_under() {
    let mut rng = Rng::new(2);
    for (name, shape) in movable_shapes(1.0) {
        let mut world = sea();
        let body = dynamic(shape.clone()).at([0.0, 2.0, 0.0]).turned(rng.rotation()).density(400.0).add(&mut world);
        world.run(30.0);
        let (points, _) = cloud(&shape, 100_000);
        let share = wet(&points, world.state(body)).count() as f64 / points.len() as f64;
        assert!((share - 0.4).abs() < 0.003 && world.velocity(body)[1].abs() < 0.01, "{name}: {share}");
    }
}

#[test]
fn a_tilted_raft_rights_itself_and_drifts_with_the_current() {
    let mut world = earth();
    let mut river = FieldType::water(fix(5.0));
    if let FieldType::Buoyancy { velocity, .. } = &mut river {
        *velocity = Vec3::Z;
    }
    add(&mut world, river);
    let raft = dynamic(cuboid([2.0, 0.25, 1.5])).at([0.0, 5.0, 0.0]).turned(turn([1.0, 0.0, 1.0], 50.0));
    let raft = raft.density(400.0).add(&mut world);
    world.run(15.0);
    assert_near_vector(world.state(raft).rotation.rotate(Vec3::Y), [0.0, 1.0, 0.0], 1e-3);
    assert_near(world.position(raft)[1], 5.05, 1e-4);
    assert_near_vector(world.state(raft).velocity, [0.0, 0.0, 1.0], 1e-3);
}

#[test]
fn a_keel_rights_a_capsized_boat_whose_sensor_lifts_nothing() {
    let mut world = sea();
    let boat = dynamic(sphere(1.0)).turned(turn([1.0, 0.0, 0.0], 170.0)).density(0.0).add(&mut world);
    let mut keel = dynamic(sphere(0.5)).density(5_000.0).collider;
    keel.position = vector([0.0, -1.5, 0.0]);
    world.create_collider(boat, &keel).unwrap();
    (keel.sensor, keel.position) = (true, Vec3::X);
    world.create_collider(boat, &keel).unwrap();
    world.run(30.0);
    assert_near_vector(world.state(boat).rotation.rotate(Vec3::Y), [0.0, 1.0, 0.0], 1e-3);
    assert_near(world.position(boat)[1], 0.0, 1e-3);
}

#[test]
fn without_drag_a_block_bobs_with_its_period_and_keeps_its_height() {
    let mut world = frictionless_sea(1_000.0);
    let block = dynamic(cuboid([2.0, 0.5, 2.0])).at([0.0, 0.2, 0.0]).density(400.0).add(&mut world);
    for second in 1..=20 {
        world.run(1.0);
        assert_near(world.position(block)[1], 0.1 + 0.1 * ((G / 0.4).sqrt() * f64::from(second)).cos(), 0.003);
    }
}

#[test]
fn very_light_and_very_thin_floats_come_to_rest() {
    let floats = [(cuboid([0.5, 0.005, 0.5]), 20.0), (sphere(0.02), 80.0), (sphere(0.3), 2.0), (cube(0.004), 400.0)];
    for ((shape, density), height) in floats.into_iter().flat_map(|float| [(float.clone(), 0.5), (float, -2.0)]) {
        let mut world = sea();
        let float = dynamic(shape.clone()).at([0.0, height, 0.0]).turned(turn([1.0, 0.0, 0.3], 20.0));
        let float = float.density(density).add(&mut world);
        world.run(20.0);
        let state = world.state(float);
        assert!(length(state.velocity) < 1e-3 && length(state.angular_velocity) < 0.05, "{shape:?}: {state:?}");
        assert!(state.position.y.abs() < fix(0.3));
    }
}

#[test]
fn a_pool_floats_what_is_in_it_and_nothing_beside_or_below_it() {
    let mut world = earth();
    let pool = add(&mut world, FieldType::water(Fix128::TWO));
    edit(&mut world, pool, |def| def.region = FieldRegion::Box { half_extents: Vec3::splat(Fix128::TWO) });
    let places = [[0.0, 3.0, 0.0], [4.0, 1.0, 0.0], [0.0, -3.0, 0.0]];
    let [inside, beside, below] =
        places.map(|place| dynamic(cuboid([1.0, 0.5, 1.0])).at(place).density(200.0).add(&mut world));
    world.run(12.0);
    assert_near(world.position(inside)[1], 2.3, 1e-3);
    assert_near(world.velocity(beside)[1], -12.0 * G, 1e-6);
    assert_near(world.velocity(below)[1], -12.0 * G, 1e-6);
}

#[test]
fn a_stone_sinks_at_its_terminal_velocity_and_an_open_mesh_displaces_nothing() {
    let mut world = sea();
    let stone = dynamic(cube(1.0)).density(2_500.0).add(&mut world);
    let sheet = dynamic(grid(2, 1.0, |_, _| 0.0)).at([9.0, 0.0, 0.0]).add(&mut world);
    world.run(20.0);
    assert_near(world.velocity(stone)[1], -G * 1.5 / 2.0, 1e-4);
    assert_near(world.velocity(sheet)[1], -G * 20.0, 1e-6);
}
