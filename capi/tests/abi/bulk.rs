//! Calls on many bodies do what single calls would, or nothing.

use crate::calls::{fix, vec3};
use crate::scene::{Scene, engine_handle};
use bytemuck::{Zeroable, cast};
use detent::api::*;
use detent_core::limits::{MAX_ANGULAR_SPEED, MAX_POSITION, MAX_SPEED};
use detent_core::math::{Fix128, Quat, Vec3};

const STATE_SIZE: usize = size_of::<DetentBodyState>();

fn moving_state() -> DetentBodyState {
    DetentBodyState {
        position: vec3(1, 2, 3),
        velocity: vec3(4, 5, 6),
        angular_velocity: vec3(7, 8, 9),
        ..Default::default()
    }
}

#[test]
fn reads_match_single_reads() {
    let scene = Scene::new();
    let (world, bodies) = (scene.world, [scene.body, scene.ground, scene.body]);
    let def = DetentBodyDef { user_data: 9, ..get_sized!(detent_body_get_def(world, scene.body)) };
    ok!(detent_body_set_def(world, scene.body, &def));
    get!(detent_world_step_many(world, 5));
    let states = bodies.map(|body| get_sized!(detent_body_get_state(world, body)));
    assert_eq!(get_list!(detent_world_get_body_states(world, bodies.as_ptr(), 3)), states);
    let poses = bodies.map(|body| get!(detent_body_get_pose(world, body)));
    assert_eq!(get_list!(detent_world_get_body_poses(world, bodies.as_ptr(), 3)), poses);
    assert_eq!(get_list!(detent_world_get_body_user_data(world, bodies.as_ptr(), 3)), [9, 0, 9]);
}

#[test]
fn writes_match_single_writes() {
    let (scene, mut twin, state) = (Scene::new(), Scene::twin(), moving_state());
    let (world, bodies) = (scene.world, [scene.ground, scene.body]);
    let [ground, body] = bodies.map(engine_handle);
    ok!(detent_world_set_body_states(world, bodies.as_ptr(), 2, [state; 2].as_ptr(), 2, STATE_SIZE));
    let pose = DetentPose { position: state.position, rotation: state.rotation };
    twin.set_pose(ground, cast(pose)).unwrap();
    twin.set_pose(body, cast(pose)).unwrap();
    twin.set_velocity(body, cast(state.velocity)).unwrap();
    twin.set_angular_velocity(body, cast(state.angular_velocity)).unwrap();
    scene.assert_matches(&twin);

    ok!(detent_world_set_body_poses(world, bodies.as_ptr(), 2, [DetentPose::default(), pose].as_ptr(), 2));
    twin.set_pose(ground, Default::default()).unwrap();
    twin.set_pose(body, cast(pose)).unwrap();
    scene.assert_matches(&twin);

    ok!(detent_world_set_kinematic_targets(world, &scene.platform, 1, &pose, 1));
    twin.set_kinematic_target(engine_handle(scene.platform), cast(pose)).unwrap();
    scene.assert_matches(&twin);
}

#[test]
fn one_bad_state_stops_them_all() {
    let (scene, good) = (Scene::new(), moving_state());
    let bodies = [scene.platform, scene.body];
    let past = |limit: Fix128| Vec3::new(Fix128::ZERO, Fix128::ZERO, -limit - Fix128::EPSILON).into();
    for (bad, cause) in [
        (DetentBodyState { position: past(MAX_POSITION), ..good }, "states[1]: position"),
        (DetentBodyState { rotation: Zeroable::zeroed(), ..good }, "states[1]: rotation"),
        (DetentBodyState { velocity: past(MAX_SPEED), ..good }, "states[1]: velocity"),
        (DetentBodyState { angular_velocity: past(MAX_ANGULAR_SPEED), ..good }, "states[1]: angular_velocity"),
    ] {
        refused!(
            detent_world_set_body_states(scene.world, bodies.as_ptr(), 2, [good, bad].as_ptr(), 2, STATE_SIZE),
            INVALID_VALUE,
            cause
        );
        scene.assert_unchanged();
    }
}

#[test]
fn the_engine_takes_the_most_extreme_state_that_passes_the_checks() {
    let scene = Scene::new();
    let [position, velocity, angular_velocity] =
        [MAX_POSITION, MAX_SPEED, MAX_ANGULAR_SPEED].map(|limit| Vec3::splat(limit).into());
    for w in [Fix128::EPSILON, Fix128::MIN] {
        let rotation = Quat::new(Fix128::ZERO, Fix128::ZERO, Fix128::ZERO, w).into();
        let state = DetentBodyState { position, rotation, velocity, angular_velocity };
        ok!(detent_world_set_body_states(scene.world, &scene.body, 1, &state, 1, STATE_SIZE));
        assert_eq!(get!(detent_body_get_velocity(scene.world, scene.body)), velocity);
    }
}

#[test]
fn one_bad_body_or_pose_stops_them_all() {
    let scene = Scene::new();
    let (world, stale, mixed) = (scene.world, [scene.platform, DetentBody::default()], [scene.platform, scene.body]);
    let good = DetentPose { position: vec3(1, 2, 3), ..Default::default() };
    let far = DetentPose { position: DetentVec3 { x: fix("2e12"), ..good.position }, ..good };
    let (poses, states) = ([good, good, far], [moving_state(); 2]);
    refused!(
        detent_world_set_body_states(world, stale.as_ptr(), 2, states.as_ptr(), 2, STATE_SIZE),
        STALE_HANDLE,
        "bodies[1]"
    );
    refused!(detent_world_set_body_poses(world, stale.as_ptr(), 2, poses.as_ptr(), 2), STALE_HANDLE, "bodies[1]");
    refused!(
        detent_world_set_body_poses(world, mixed.as_ptr(), 2, poses.as_ptr(), 1),
        INVALID_VALUE,
        "each of 2 bodies"
    );
    refused!(
        detent_world_set_body_poses(world, mixed.as_ptr(), 2, poses[1..].as_ptr(), 2),
        INVALID_VALUE,
        "poses[1]: position"
    );
    refused!(detent_world_set_kinematic_targets(world, mixed.as_ptr(), 2, poses.as_ptr(), 2), WRONG_TYPE, "bodies[1]");
    refused!(
        detent_world_set_kinematic_targets(world, [scene.platform; 3].as_ptr(), 3, poses.as_ptr(), 3),
        INVALID_VALUE,
        "targets[2]"
    );
    scene.assert_unchanged();
}

#[test]
fn writing_back_what_was_read_wakes_no_sleeper() {
    let scene = Scene::new();
    let (world, ball) = (scene.world, scene.body);
    ok!(detent_joint_remove(world, scene.joint));
    let def = DetentColliderDef { position: vec3(1, 0, 1), ..Default::default() };
    ok!(detent_collider_set_def(world, scene.collider, &def));
    let turned = DetentQuat { y: fix("0.3"), ..Default::default() };
    ok!(detent_body_set_pose(world, ball, &DetentPose { position: vec3(0, 1, 0), rotation: turned }));
    get!(detent_world_step_many(world, 120));
    assert_eq!(get!(detent_body_is_sleeping(world, ball)), true.into());

    let (bodies, checksum) = ([scene.ground, scene.platform, ball], scene.checksum());
    let states = get_list!(detent_world_get_body_states(world, bodies.as_ptr(), 3));
    ok!(detent_world_set_body_states(world, bodies.as_ptr(), 3, states.as_ptr(), 3, STATE_SIZE));
    let poses = get_list!(detent_world_get_body_poses(world, bodies.as_ptr(), 3));
    ok!(detent_world_set_body_poses(world, bodies.as_ptr(), 3, poses.as_ptr(), 3));
    assert_eq!(scene.checksum(), checksum);
    assert_eq!(get!(detent_body_is_sleeping(world, ball)), true.into());
}
