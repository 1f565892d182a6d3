//! A bad value gets a status and a message that names it, and changes nothing.

use crate::calls::{fix, vec3};
use crate::scene::Scene;
use bytemuck::Zeroable;
use detent::api::*;
use detent_core::math::Fix128;
use std::ptr::null_mut;

#[test]
fn floats_must_be_finite_and_in_range() {
    for value in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        refused!(detent_fix128_from_double(value) -> out, INVALID_VALUE, "value: must not be NaN or infinite");
        refused!(detent_fix128_from_float(value as f32) -> out, INVALID_VALUE, "value: must not be NaN or infinite");
    }
    refused!(detent_fix128_from_double(1e19) -> out, OVERFLOW, "overflows");
}

#[test]
fn text_must_be_a_number() {
    refused!(detent_fix128_parse(c"1,5".as_ptr()) -> out, INVALID_VALUE, "text: unexpected character ','");
    refused!(detent_fix128_parse(c"\xff".as_ptr()) -> out, INVALID_VALUE, "text: must be UTF-8");
    refused!(detent_fix128_parse(c"1e19".as_ptr()) -> out, OVERFLOW, "text: number is outside");
    refused!(detent_fix128_format_decimals(fix("1"), 65, null_mut(), 0) -> out, INVALID_VALUE, "decimals");
}

#[test]
fn overflow_is_a_status() {
    let (least, huge) = (Fix128::MIN.into(), vec3(i64::MAX, i64::MAX, 0));
    refused!(detent_fix128_add(least, least) -> out, OVERFLOW, "overflows");
    refused!(detent_fix128_div(least, fix("0.5")) -> out, OVERFLOW, "overflows");
    refused!(detent_fix128_neg(least) -> out, OVERFLOW, "overflows");
    refused!(detent_fix128_exp(fix("44")) -> out, OVERFLOW, "overflows");
    refused!(detent_fix128_pow(fix("10"), fix("19")) -> out, OVERFLOW, "overflows");
    refused!(detent_fix128_from_ratio(i64::MIN, -1) -> out, OVERFLOW, "overflows");
    refused!(detent_vec3_length(&huge) -> out, OVERFLOW, "overflows");
}

#[test]
fn arguments_must_be_in_a_functions_domain() {
    let ([zero, one, minus_two], nothing) = (["0", "1", "-2"].map(fix), vec3(0, 0, 0));
    refused!(detent_fix128_div(one, zero) -> out, INVALID_VALUE, "divisor: must not be zero");
    refused!(detent_fix128_rem(one, zero) -> out, INVALID_VALUE, "divisor: must not be zero");
    refused!(detent_fix128_from_ratio(1, 0) -> out, INVALID_VALUE, "denominator");
    refused!(detent_fix128_clamp(one, one, zero) -> out, INVALID_VALUE, "high");
    refused!(detent_fix128_sqrt(minus_two) -> out, INVALID_VALUE, "must not be negative");
    refused!(detent_fix128_ln(zero) -> out, INVALID_VALUE, "must be positive");
    refused!(detent_fix128_asin(minus_two) -> out, INVALID_VALUE, "between -1 and 1");
    refused!(detent_fix128_pow(minus_two, fix("0.5")) -> out, INVALID_VALUE, "exponent: must be an integer");
    refused!(detent_fix128_pow(zero, minus_two) -> out, INVALID_VALUE, "base");
    refused!(detent_fix128_pow_int(zero, -1) -> out, INVALID_VALUE, "base");
    refused!(detent_vec3_div_scalar(&nothing, zero) -> out, INVALID_VALUE, "divisor");
    refused!(detent_vec3_normalize(&nothing) -> out, INVALID_VALUE, "vector: must not be zero");
    refused!(detent_quat_from_axis_angle(&nothing, one) -> out, INVALID_VALUE, "axis");
    refused!(detent_quat_from_rotation_arc(&nothing, &vec3(1, 0, 0)) -> out, INVALID_VALUE, "start");
    refused!(detent_quat_from_rotation_arc(&vec3(1, 0, 0), &nothing) -> out, INVALID_VALUE, "end");
    refused!(detent_mat3_inverse(&DetentMat3::zeroed()) -> out, INVALID_VALUE, "singular");
}

#[test]
fn an_empty_range_draws_nothing() {
    let (scene, start) = (Scene::new(), get!(detent_rng_from_seed(1)));
    let mut rng = start;
    refused!(detent_rng_next_below(&mut rng, 0) -> out, INVALID_VALUE, "bound");
    refused!(detent_rng_next_int_range(&mut rng, 3, 3) -> out, INVALID_VALUE, "high");
    refused!(detent_world_random_fix128_range(scene.world, fix("2"), fix("1")) -> out, INVALID_VALUE, "high");
    assert_eq!(rng, start);
    scene.assert_unchanged();
}

#[test]
fn shapes_must_be_possible() {
    refused!(detent_shape_create_sphere(fix("-1")) -> out, INVALID_VALUE, "radius: must be between");
    refused!(detent_shape_create_capsule(fix("-1"), fix("1")) -> out, INVALID_VALUE, "half_height");
    refused!(detent_shape_create_box(&vec3(1, 0, 1)) -> out, INVALID_VALUE, "half_extents");
    refused!(detent_shape_create_plane(&vec3(0, 0, 0)) -> out, INVALID_VALUE, "normal");
    let triangle = DetentTriangle { a: 0, b: 0, c: 1 };
    refused!(detent_shape_create_mesh(&vec3(0, 0, 0), 1, &triangle, 1) -> out, INVALID_VALUE, "triangles[0]");
}

#[test]
fn enums_and_flags_must_be_known() {
    let (scene, good, two) = (Scene::new(), DetentBodyDef::default(), DetentBool(2));
    for (def, cause) in [
        (DetentBodyDef { body_type: DetentBodyType(3), ..good }, "body_type: 3 is not"),
        (DetentBodyDef { locks: DetentAxisLocks(0x40), ..good }, "locks: 0x40"),
        (DetentBodyDef { locks: DetentAxisLocks(0x100), ..good }, "locks: 0x100"),
        (DetentBodyDef { gyroscopic: two, ..good }, "gyroscopic: must be 0 or 1"),
        (DetentBodyDef { has_mass: two, ..good }, "has_mass"),
        (DetentBodyDef { has_center_of_mass: two, ..good }, "has_center_of_mass"),
        (DetentBodyDef { has_inertia: two, ..good }, "has_inertia"),
    ] {
        refused!(detent_world_create_body(scene.world, &def) -> out, INVALID_VALUE, cause);
        refused!(detent_body_set_def(scene.world, scene.body, &def), INVALID_VALUE, cause);
    }
    refused!(detent_world_create(&DetentSettings { sleep: two, ..Default::default() }) -> out, INVALID_VALUE, "sleep");
    refused!(detent_warnings_describe(DetentWarnings(1 << 31), null_mut(), 0) -> out, INVALID_VALUE, "warnings");
    scene.assert_unchanged();
}

#[test]
fn a_joint_is_blamed_by_its_own_field_names() {
    let scene = Scene::new();
    let (good, far) = (get_sized!(detent_joint_get_def(scene.world, scene.joint)), vec3(1_000_000, 0, 0));
    for (def, cause) in [
        (DetentJointDef { joint_type: DetentJointType(99), ..good }, "joint_type: 99 is not"),
        (DetentJointDef { collide_connected: DetentBool(255), ..good }, "collide_connected"),
        (DetentJointDef { body_a: good.body_b, ..good }, "body_a and body_b"),
        (DetentJointDef { anchor_a: far, ..good }, "anchor_a"),
        (DetentJointDef { anchor_b: far, ..good }, "anchor_b"),
    ] {
        refused!(detent_world_create_joint(scene.world, &def) -> out, INVALID_VALUE, cause);
        refused!(detent_joint_set_def(scene.world, scene.joint, &def), INVALID_VALUE, cause);
    }
    refused!(detent_world_create_joint(scene.world, &DetentJointDef::default()) -> out, STALE_HANDLE, "body handle");
    scene.assert_unchanged();
}

#[test]
fn the_engines_refusals_come_through() {
    let scene = Scene::new();
    let Scene { world, body, shape, .. } = scene;
    let settings = DetentSettings::default();
    let collider = DetentColliderDef { density: fix("-1"), ..Default::default() };
    refused!(
        detent_world_set_settings(world, &DetentSettings { tick_rate: 0, ..settings }),
        INVALID_VALUE,
        "tick_rate"
    );
    refused!(detent_world_set_thread_count(world, 0), INVALID_VALUE, "threads");
    refused!(detent_body_set_velocity(world, body, &vec3(i64::MIN, 0, 0)), INVALID_VALUE, "velocity");
    refused!(detent_body_create_collider(world, body, shape, &collider) -> out, INVALID_VALUE, "density");
    refused!(detent_body_apply_force(world, scene.ground, &vec3(1, 0, 0)), WRONG_TYPE, "only a dynamic body");
    refused!(detent_shape_get_normal(shape) -> out, WRONG_TYPE, "must be a plane");
    refused!(detent_shape_get_mesh_hash(shape) -> out, WRONG_TYPE, "must be a mesh");
    scene.assert_unchanged();
}

#[test]
fn a_destroyed_handle_stays_stale() {
    let scene = Scene::new();
    ok!(detent_world_destroy(scene.world));
    let next = Scene::new();
    assert_eq!([scene.world, next.world].map(|world| get!(detent_world_is_valid(world)).0), [0, 1]);
    refused!(detent_world_step(scene.world) -> out, STALE_HANDLE, "world handle is stale");
    refused!(detent_world_destroy(scene.world), STALE_HANDLE, "world handle is stale");
}

#[test]
fn a_handle_of_another_kind_is_stale() {
    let scene = Scene::new();
    refused!(detent_world_step(DetentWorld { bits: scene.shape.bits }) -> out, STALE_HANDLE, "world handle");
    refused!(detent_shape_destroy(DetentShape { bits: scene.world.bits }), STALE_HANDLE, "shape handle");
    scene.assert_unchanged();
}
