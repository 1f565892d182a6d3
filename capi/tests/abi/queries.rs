//! Queries and sensors, on a ball of radius 0.5 at (2, 2, 0) over a floor.

use crate::calls::{assert_near, fix, vec3};
use crate::scene::Scene;
use detent::api::*;
use std::ptr::null;

const CLOSE: f64 = 1e-3;

fn down_from(x: i64) -> DetentRay {
    get!(detent_ray_from_direction(&vec3(x, 10, 0), &vec3(0, -3, 0)))
}

fn at(position: DetentVec3) -> DetentPose {
    DetentPose { position, ..Default::default() }
}

#[test]
fn a_ray_hits_the_ball_and_then_the_floor() {
    let (scene, ray, all) = (Scene::new(), down_from(2), get_sized!(detent_query_filter_default()));
    let hit = get_optional!(detent_world_cast_ray(scene.world, &ray, &all, null(), 0)).unwrap();
    assert_eq!(
        (hit.is_hit.0, hit.kind, hit.body, hit.collider),
        (1, DetentObjectKind::COLLIDER, scene.body, scene.collider)
    );
    for (actual, expected) in [(hit.distance, 7.5), (hit.point.y, 2.5), (hit.normal.y, 1.0), (hit.depth, 0.0)] {
        assert_near(actual, expected, CLOSE);
    }
    let hits = get_list!(detent_world_cast_ray_all(scene.world, &ray, &all, null(), 0));
    assert_eq!((hits.len(), hits[0], hits[1].body), (2, hit, scene.ground));

    let short = get!(detent_ray_between(&vec3(2, 10, 0), &vec3(2, 3, 0)));
    assert_eq!(get_optional!(detent_world_cast_ray(scene.world, &short, &all, null(), 0)), None);
    assert_eq!([ray, short].map(|it| get!(detent_world_cast_ray_any(scene.world, &it, &all, null(), 0)).0), [1, 0]);
    let batch = get_list!(detent_world_cast_rays(scene.world, [short, ray].as_ptr(), 2, &all, null(), 0));
    assert_eq!(batch, [DetentHit::default(), hit]);
    refused!(detent_world_cast_ray_any(scene.world, &DetentRay::default(), &all, null(), 0) -> out, INVALID_VALUE, "direction");
    scene.assert_unchanged();
}

#[test]
fn each_part_of_a_filter_hides_what_it_names() {
    let (scene, all, off) = (Scene::new(), DetentQueryFilter::default(), false.into());
    let Scene { world, ground, platform, body, shape, .. } = scene;
    let def = DetentColliderDef { position: vec3(2, 3, 0), layers: 2, ..Default::default() };
    get!(detent_body_create_collider(world, platform, shape, &def));
    let def = DetentColliderDef { position: vec3(2, 8, 0), sensor: true.into(), ..Default::default() };
    get!(detent_body_create_collider(world, ground, shape, &def));
    let (corners, facing_down) = ([vec3(0, 7, -1), vec3(9, 7, -1), vec3(0, 7, 9)], DetentTriangle { a: 0, b: 1, c: 2 });
    let ceiling = get!(detent_shape_create_mesh(corners.as_ptr(), 3, &facing_down, 1));
    get!(detent_body_create_collider(world, ground, ceiling, &Default::default()));
    for (filter, ignored, expected) in [
        (all, &[][..], &[platform, body, ground][..]),
        (all, &[ground, platform], &[body]),
        (DetentQueryFilter { mask: 2, ..all }, &[], &[platform]),
        (DetentQueryFilter { static_bodies: off, ..all }, &[], &[platform, body]),
        (DetentQueryFilter { kinematic_bodies: off, ..all }, &[], &[body, ground]),
        (DetentQueryFilter { dynamic_bodies: off, ..all }, &[], &[platform, ground]),
        (DetentQueryFilter { sensors: true.into(), ..all }, &[body], &[ground, platform, ground]),
        (DetentQueryFilter { back_faces: true.into(), ..all }, &[platform], &[ground, body, ground]),
    ] {
        let hits = get_list!(detent_world_cast_ray_all(world, &down_from(2), &filter, ignored.as_ptr(), ignored.len()));
        assert_eq!(hits.iter().map(|hit| hit.body).collect::<Vec<_>>(), expected, "{filter:?}");
    }
}

#[test]
fn shapes_are_cast_and_overlapped() {
    let (scene, all, upright) = (Scene::new(), DetentQueryFilter::default(), DetentQuat::default());
    let Scene { world, shape, .. } = scene;
    let hit = get_optional!(detent_world_cast_shape(world, shape, &upright, &down_from(2), &all, null(), 0)).unwrap();
    assert_near(hit.distance, 7.0, CLOSE);
    let hits = get_list!(detent_world_cast_shape_all(world, shape, &upright, &down_from(2), &all, null(), 0));
    assert_eq!((hits.len(), hits[0]), (2, hit));

    let ball = [DetentOverlap { collider: scene.collider, body: scene.body, ..Default::default() }];
    assert_eq!(get_list!(detent_world_overlap_point(world, &vec3(2, 2, 0), &all, null(), 0)), ball);
    assert_eq!(get_list!(detent_world_overlap_box(world, &vec3(1, 1, 0), &vec3(2, 3, 1), &all, null(), 0)), ball);
    assert_eq!(get_list!(detent_world_overlap_shape(world, shape, &at(vec3(2, 2, 0)), &all, null(), 0)), ball);
    assert_eq!(get_list!(detent_world_overlap_shape(world, shape, &at(vec3(2, 4, 0)), &all, null(), 0)), []);
}

#[test]
fn distances_are_found() {
    let (scene, all, above) = (Scene::new(), DetentQueryFilter::default(), at(vec3(2, 5, 0)));
    let Scene { world, shape, collider, .. } = scene;
    let within =
        |reach| get_optional!(detent_world_get_closest_point(world, &above.position, fix(reach), &all, null(), 0));
    assert_near(within("3").unwrap().distance, 2.5, CLOSE);
    assert_eq!(within("2"), None);
    let hit = get_optional!(detent_world_get_closest_to_shape(world, shape, &above, fix("3"), &all, null(), 0));
    assert_near(hit.unwrap().distance, 2.0, CLOSE);

    let floor = get_list!(detent_body_get_colliders(world, scene.ground))[0];
    let to_floor = get_sized!(detent_collider_get_closest_points(world, collider, floor));
    let to_shape = get_sized!(detent_collider_get_closest_points_to_shape(world, collider, shape, &above));
    for (closest, expected) in [(to_floor, [1.5, -1.0, 1.5, 0.0]), (to_shape, [2.0, 1.0, 2.5, 4.5])] {
        let actual = [closest.distance, closest.normal.y, closest.point_a.y, closest.point_b.y];
        actual.into_iter().zip(expected).for_each(|(actual, expected)| assert_near(actual, expected, CLOSE));
    }
}

#[test]
fn impacts_are_foreseen() {
    let scene = Scene::new();
    let Scene { world, shape, body, ground, collider, .. } = scene;
    let floor = get_list!(detent_body_get_colliders(world, ground))[0];
    ok!(detent_body_set_velocity(world, body, &vec3(0, -3, 0)));
    let impact = get_optional!(detent_collider_get_time_of_impact(world, collider, floor, fix("1"))).unwrap();
    assert_eq!((impact.collider_a, impact.collider_b), (collider, floor));
    assert_near(impact.time, 0.5, 0.01);
    assert_near(impact.point.x, 2.0, CLOSE);
    assert_near(impact.normal.y, -1.0, CLOSE);
    assert_eq!(get_optional!(detent_body_get_time_of_impact(world, body, ground, fix("1"))), Some(impact));
    assert_eq!(get_optional!(detent_body_get_time_of_impact(world, body, ground, fix("0.25"))), None);

    let resting = get_sized!(detent_shape_motion_default());
    let nearing = DetentShapeMotion { position: vec3(5, 0, 0), velocity: vec3(-2, 0, 0), ..resting };
    let impact = get_optional!(detent_shape_get_time_of_impact(shape, &resting, shape, &nearing, fix("3"))).unwrap();
    assert_near(impact.time, 2.0, 0.01);
    assert_near(impact.normal.x, 1.0, CLOSE);
}

#[test]
fn a_lidar_scans_into_a_buffer_of_its_count() {
    let (scene, all) = (Scene::new(), DetentQueryFilter::default());
    let ring = get_sized!(detent_lidar_ring(4));
    let lidar = DetentLidar { rows: 2, min_elevation: fix("-0.5235988"), ..ring };
    let (mut hits, mut count) = (vec![DetentHit::default(); get!(detent_lidar_get_count(&lidar)) as usize], 0);
    let (out, size) = (hits.as_mut_ptr(), size_of::<DetentHit>());
    ok!(detent_body_scan_lidar(
        scene.world,
        scene.platform,
        &lidar,
        &all,
        null(),
        0,
        out,
        hits.len(),
        size,
        &mut count
    ));
    assert_eq!(hits.iter().map(|hit| hit.is_hit.0).collect::<Vec<_>>(), [1, 1, 1, 1, 0, 0, 0, 1]);
    assert_near(hits[0].distance, 4.0, CLOSE);
    assert_near(hits[7].distance, 1.5, CLOSE);

    let fan =
        DetentLidar { columns: 3, min_azimuth: fix("-1"), max_azimuth: fix("1"), ..get_sized!(detent_lidar_default()) };
    assert_eq!(get_sized!(detent_lidar_fan(3, fix("2"))), fan);
    assert_eq!(get!(detent_lidar_get_count(&DetentLidar { rows: u32::MAX, ..ring })), 0);
}

#[test]
fn a_resting_ball_feels_the_floor() {
    let scene = Scene::new();
    let Scene { world, body, .. } = scene;
    ok!(detent_joint_remove(world, scene.joint));
    assert_eq!(get_sized!(detent_body_read_contact_sensor(world, body)), DetentContactReading::default());
    get!(detent_world_step_many(world, 100));
    let sample = get!(detent_body_get_imu_sample(world, body));
    get!(detent_world_step(world));
    let felt = get_sized!(detent_body_read_imu(world, body, &Default::default(), &sample));
    assert_near(felt.specific_force.y, 9.81, 0.01);
    let reading = get_sized!(detent_collider_read_contact_sensor(world, scene.collider));
    assert_eq!((sample.tick, reading.touching.0, reading.count), (100, 1, 1));
    assert_near(reading.force.y, 523.6 * 9.81, 50.0);
}

#[test]
fn threads_query_one_world_at_once() {
    let scene = Scene::new();
    let cast = || get!(detent_world_cast_ray_any(scene.world, &down_from(2), &Default::default(), null(), 0));
    // This thread holds the world as a running query does.
    let meanwhile = |_: &detent_core::World| Ok(std::thread::scope(|scope| scope.spawn(cast).join().unwrap()));
    assert_eq!(detent::registry::read(scene.world, meanwhile).unwrap(), true.into());
}
