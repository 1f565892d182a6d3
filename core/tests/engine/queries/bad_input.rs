//! Each bad argument is refused by its name.

use super::stage::*;
use crate::rig::*;

#[track_caller]
fn assert_refuses<T: std::fmt::Debug>(result: Result<T>, name: &str) {
    assert!(matches!(&result, Err(Error::InvalidValue { field, .. }) if field == name), "{name}: {result:?}");
}

const NO_ROTATION: Quat = Quat::new(Fix128::ZERO, Fix128::ZERO, Fix128::ZERO, Fix128::ZERO);
const BEYOND: Vec3 = Vec3::splat(Fix128::MAX);

#[test]
fn bad_rays_shapes_and_filters_are_refused() {
    let (world, good, ball) = (space(), Ray::new(Vec3::ZERO, Vec3::X), sphere(1.0));
    assert_refuses(world.cast_ray(&Ray::new(BEYOND, Vec3::X), ALL), "origin");
    assert_refuses(world.cast_ray(&Ray::between(BEYOND, -BEYOND), ALL), "origin");
    assert_refuses(world.cast_ray_any(&Ray::new(Vec3::X, Vec3::ZERO), ALL), "direction");
    assert_refuses(world.cast_ray_all(&good.up_to(-Fix128::EPSILON), ALL), "max_distance");
    assert_refuses(world.cast_rays(&[good, Ray::new(Vec3::X, Vec3::ZERO)], ALL), "rays[1].direction");
    assert_refuses(world.cast_rays(&vec![good; limits::MAX_RAYS as usize + 1], ALL), "rays");
    let crowd = vec![BodyHandle::default(); limits::MAX_IGNORED_BODIES as usize + 1];
    assert_refuses(world.cast_ray(&good, &QueryFilter::ignoring(&crowd)), "ignored_bodies");
    assert_refuses(world.cast_shape(&sphere(0.0), Quat::IDENTITY, &good, ALL), "shape.radius");
    assert_refuses(world.cast_shape(&plane(), Quat::IDENTITY, &good, ALL), "shape");
    assert_refuses(world.cast_shape_all(&ball, NO_ROTATION, &good, ALL), "rotation");
    assert_refuses(world.overlap_point(BEYOND, ALL), "point");
    assert_refuses(world.overlap_box(-BEYOND, Vec3::ZERO, ALL), "min");
    assert_refuses(world.overlap_box(Vec3::X, Vec3::Y, ALL), "max");
    assert_refuses(world.overlap_shape(&ball, Pose::from_position(BEYOND), ALL), "position");
    assert_refuses(world.closest_point(BEYOND, Fix128::ONE, ALL), "point");
    assert_refuses(world.closest_to_shape(&ball, Pose::IDENTITY, -Fix128::ONE, ALL), "max_distance");
}

#[test]
fn bad_pairs_and_times_are_refused() {
    let mut world = space();
    let parts = [fixed(plane()), fixed(plane()), dynamic(sphere(1.0)).spinning([100.0, 0.0, 0.0])];
    let bodies = parts.map(|part| part.add(&mut world));
    let [floor, other_floor, top] = bodies.map(|body| world.only_collider(body));
    assert_eq!(world.closest_points(top, ColliderHandle::default()), Err(Error::StaleHandle("collider")));
    assert_refuses(world.closest_points(top, top), "second");
    assert_refuses(world.closest_points(floor, other_floor), "second");
    assert_refuses(world.body_time_of_impact(bodies[2], bodies[2], Fix128::ONE), "second");
    for time in [-1.0, 101.0, 1_001.0] {
        assert_refuses(world.time_of_impact(floor, top, fix(time)), "max_time");
    }
    let (still, mut fast) = (MovingShape::new(cube(1.0), Pose::IDENTITY), MovingShape::new(cube(1.0), Pose::IDENTITY));
    fast.velocity = BEYOND;
    assert_refuses(still.time_of_impact(&fast, Fix128::ONE), "other.velocity");
}

#[test]
fn bad_instruments_are_refused() {
    let mut world = space();
    let body = dynamic(sphere(1.0)).add(&mut world);
    let scan = |change: fn(&mut Lidar)| {
        let mut lidar = Lidar::ring(2_000);
        change(&mut lidar);
        world.scan_lidar(body, &lidar, ALL)
    };
    assert_refuses(scan(|lidar| lidar.position = BEYOND), "position");
    assert_refuses(scan(|lidar| lidar.rotation = NO_ROTATION), "rotation");
    assert_refuses(scan(|lidar| *lidar = Lidar::ring(0)), "columns");
    assert_refuses(scan(|lidar| lidar.rows = 2_000), "rows");
    assert_refuses(scan(|lidar| *lidar = Lidar::fan(2, Fix128::MIN)), "min_azimuth");
    assert_refuses(scan(|lidar| lidar.max_azimuth = -Fix128::ONE), "max_azimuth");
    assert_refuses(scan(|lidar| lidar.max_elevation = Fix128::TWO), "max_elevation");
    assert_refuses(scan(|lidar| lidar.range = -Fix128::ONE), "range");
    let mut sample = world.imu_sample(body).unwrap();
    assert_refuses(world.read_imu(body, Pose::IDENTITY, &sample), "previous.tick");
    world.step();
    assert_refuses(world.read_imu(body, Pose::from_position(BEYOND), &sample), "mount.position");
    sample.velocity = BEYOND;
    assert_refuses(world.read_imu(body, Pose::IDENTITY, &sample), "previous.velocity");
    assert_eq!(world.read_body_contact_sensor(BodyHandle::default()), Err(Error::StaleHandle("body")));
}
