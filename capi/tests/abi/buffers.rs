//! Short, empty and overlapping buffers.

use crate::calls::{assert_untouched, fix, untouched, vec3};
use crate::scene::Scene;
use detent::api::*;
use std::ptr::{null, null_mut};

#[test]
fn a_short_buffer_gets_only_the_needed_length() {
    let (scene, mut count) = (Scene::new(), 0);
    let mut bodies: [DetentBody; 2] = untouched();
    refused!(
        detent_world_get_bodies(scene.world, bodies.as_mut_ptr(), 2, 8, &mut count),
        BUFFER_TOO_SMALL,
        "needs room for 3"
    );
    assert_eq!(count, 3);
    assert_untouched(&bodies);

    let mut bytes: [u8; 4] = untouched();
    refused!(
        detent_fix128_format(fix("1.25"), bytes.as_mut_ptr().cast(), 4, &mut count),
        BUFFER_TOO_SMALL,
        "room for 5"
    );
    refused!(
        detent_world_save_snapshot(scene.world, bytes.as_mut_ptr(), 4, &mut count),
        BUFFER_TOO_SMALL,
        "has room for 4"
    );
    assert_eq!(count, Scene::twin().snapshot().unwrap().len());
    assert_untouched(&bytes);
}

#[test]
fn a_long_buffer_is_written_only_as_far_as_needed() {
    let (scene, mut count) = (Scene::new(), 0);
    let mut joints: [DetentJoint; 2] = untouched();
    ok!(detent_world_get_joints(scene.world, joints.as_mut_ptr(), 2, 8, &mut count));
    assert_eq!((count, joints), (1, [scene.joint, untouched()]));
}

#[test]
fn a_refused_read_writes_no_element() {
    let scene = Scene::new();
    let (bodies, mut out) = ([scene.body, DetentBody::default()], untouched::<[u64; 2]>());
    let (world, bodies) = (scene.world, bodies.as_ptr());
    refused!(detent_world_get_body_user_data(world, bodies, 2, out.as_mut_ptr(), 2, 8) -> out, STALE_HANDLE, "bodies[1]");
    assert_untouched(&out);
}

#[test]
fn an_empty_array_may_be_null() {
    let (scene, mut count) = (Scene::new(), 1);
    ok!(detent_world_set_body_poses(scene.world, null(), 0, null(), 0));
    ok!(detent_world_get_body_user_data(scene.world, null(), 0, null_mut(), 0, 8, &mut count));
    assert_eq!(count, 0);
}

#[test]
fn an_output_may_overlap_an_input() {
    let mut vector = vec3(1, 0, 0);
    let both = &raw mut vector;
    ok!(detent_vec3_cross(both, &vec3(0, 1, 0), both));
    ok!(detent_vec3_add(both, both, both));
    assert_eq!(vector, vec3(0, 0, 2));

    let scene = Scene::new();
    let mut bodies = [scene.body, scene.ground];
    let both = bodies.as_mut_ptr();
    ok!(detent_world_get_body_user_data(scene.world, both, 2, both.cast(), 2, 8, &mut 0));
    assert_eq!(bodies.map(|body| body.bits), [0, 0]);
}
