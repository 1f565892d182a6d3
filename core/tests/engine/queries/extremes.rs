//! Nothing within the limits overflows, and the answers there still hang together.

use super::stage::*;
use crate::rig::*;

/// Often one of the two ends, and otherwise spread evenly over the powers of ten.
fn extreme(rng: &mut Rng, low: f64, high: f64) -> f64 {
    between(rng, low.ln() - 4.0, high.ln() + 4.0).exp().clamp(low, high)
}

fn extreme_vector(rng: &mut Rng, high: f64) -> Vec3 {
    vector([0; 3].map(|_| extreme(rng, 1e-9, high) * [-1.0, 0.0, 1.0][rng.below(3) as usize]))
}

fn extreme_shape(rng: &mut Rng) -> Shape {
    let [a, b, c] = [0; 3].map(|_| extreme(rng, 0.0011, 10_000.0));
    match rng.below(13) {
        0 => sphere(a),
        1 => capsule(a, b),
        2 => cuboid([a, b, c]),
        3 => tapered_capsule(a, b, c),
        4 => cylinder(a, b),
        5 => tapered_cylinder(a, b, c),
        6 => cone(a, b),
        7 => ellipsoid([a, b, c]),
        8 => wedge([a, b, c]),
        9 => torus(a.max(b), a.min(b)),
        10 => box_mesh([a, b, c]),
        11 => height_field(2, a, |x, z| if x * z > 0.0 { b } else { -c }),
        _ => movable_shapes(a.max(0.01)).swap_remove(10).1,
    }
}

fn extreme_pose(rng: &mut Rng, near: Vec3) -> Pose {
    let (range, limit) = (extreme(rng, 1.0, 2e12), Vec3::splat(limits::MAX_POSITION));
    let position = (near + extreme_vector(rng, range)).min(limit).max(-limit);
    Pose::new(position, if rng.below(2) == 0 { Quat::IDENTITY } else { rng.rotation() })
}

fn assert_unit(normal: Vec3) {
    assert_near(length(normal), 1.0, 1e-6);
}

#[test]
fn every_query_survives_the_limits() {
    let seeds = std::env::var("DETENT_TEST_SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    for seed in 0..10 * seeds {
        let (rng, mut world) = (&mut Rng::new(seed), space());
        let place = extreme_pose(rng, Vec3::ZERO);
        let shape = if seed % 10 == 0 { Shape::Plane { normal: rng.unit_vector() } } else { extreme_shape(rng) };
        let target = fixed(shape).turned(place.rotation).with(|body| body.position = place.position).add(&mut world);
        let (shape, pose) = (extreme_shape(rng), extreme_pose(rng, place.position));
        let towards = Some(place.position + extreme_vector(rng, 1e4) - pose.position).filter(|&it| it != Vec3::ZERO);
        let path = Ray::new(pose.position, towards.unwrap_or(Vec3::splat(Fix128::MIN)));
        let hits = [
            world.cast_ray(&path, ALL),
            world.cast_ray(&path.up_to(Fix128::ZERO), ALL),
            world.cast_shape(&shape, pose.rotation, &path, ALL),
            world.closest_point(pose.position, Fix128::MAX, ALL),
            world.closest_to_shape(&shape, pose, Fix128::MAX, ALL),
        ]
        .map(Result::unwrap);
        hits.iter().flatten().for_each(|hit| assert_unit(hit.normal));
        let (nearest, size) = (hits[3].unwrap().distance.to_f64(), 1e4);
        assert!(hits[0].is_none_or(|hit| hit.distance.to_f64() >= nearest - 1e-6 * (nearest + size)), "seed {seed}");
        world.overlap_point(pose.position, ALL).unwrap();
        world.overlap_shape(&shape, pose, ALL).unwrap();
        world.overlap_box(pose.position.min(place.position), pose.position.max(place.position), ALL).unwrap();

        let mut mover =
            kinematic(if let Shape::HeightField(_) = shape { cube(1.0) } else { shape }).turned(pose.rotation);
        mover.collider.position = extreme_vector(rng, 1e4);
        mover.body.position = pose.position;
        mover.body.velocity = path.direction.normalize() * fix(extreme(rng, 1e-6, 19_999.0));
        mover.body.angular_velocity = extreme_vector(rng, 5_000.0);
        let time = extreme(rng, 1e-6, 1_000.0).min(100.0 / length(mover.body.angular_velocity));
        let mover = mover.add(&mut world);
        if let Some(impact) = world.body_time_of_impact(mover, target, fix(time)).unwrap() {
            assert!(Fix128::ZERO <= impact.time && impact.time <= fix(time));
            assert_unit(impact.normal);
        }
        let mut lidar = Lidar::ring(3);
        (lidar.position, lidar.range) = (extreme_vector(rng, 1e4), Fix128::MAX);
        world.scan_lidar(mover, &lidar, ALL).unwrap();
    }
}

#[test]
fn an_inertial_sensor_survives_the_limits() {
    for tick_rate in [1, limits::MAX_TICK_RATE] {
        let mut settings = Settings::default();
        (settings.tick_rate, settings.gravity) = (tick_rate, Vec3::splat(limits::MAX_GRAVITY));
        let mut world = World::new(&settings).unwrap();
        let body = kinematic(cube(1.0)).moving([2e4; 3]).spinning([5e3; 3]).add(&mut world);
        let mut sample = world.imu_sample(body).unwrap();
        sample.velocity = -sample.velocity;
        world.step_many(100);
        let reading = world.read_imu(body, at([1e4, -1e4, 0.0]), &sample).unwrap();
        assert_near(length(reading.specific_force) / (7.5e7 * 2e8f64.sqrt()), 1.0, 1e-4);
    }
}
