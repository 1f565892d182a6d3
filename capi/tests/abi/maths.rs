//! Each function of the maths gives the engine's bits.

use crate::calls::{assert_same, fix, vec3};
use crate::scene::Scene;
use bytemuck::cast;
use detent::api::*;
use detent_core::math::{Fix128, Mat3, Pose, Quat, Rng, Vec3};

fn number(text: &str) -> Fix128 {
    text.parse().unwrap()
}

fn vector(seed: u64) -> Vec3 {
    Rng::new(seed).unit_vector() * number("3.5")
}

fn rotation(seed: u64) -> Quat {
    Rng::new(seed).rotation()
}

#[test]
fn constants() {
    assert_same(get!(detent_fix128_min_value()), Fix128::MIN);
    assert_same(get!(detent_fix128_max_value()), Fix128::MAX);
    assert_same(get!(detent_fix128_epsilon()), Fix128::EPSILON);
    assert_same(get!(detent_fix128_pi()), Fix128::PI);
    assert_same(get!(detent_fix128_tau()), Fix128::TAU);
    assert_same(get!(detent_fix128_half_pi()), Fix128::FRAC_PI_2);
    assert_same(get!(detent_fix128_e()), Fix128::E);
    assert_same(get!(detent_fix128_ln_2()), Fix128::LN_2);
    assert_same(get!(detent_quat_identity()), Quat::IDENTITY);
    assert_same(get!(detent_mat3_identity()), Mat3::IDENTITY);
    assert_same(get!(detent_pose_identity()), Pose::IDENTITY);
}

#[test]
fn arithmetic() {
    let (a, b, c) = (number("-2.625"), number("1.7"), number("0.3"));
    let [c_a, c_b, c_c] = [a, b, c].map(cast);
    assert_same(get!(detent_fix128_add(c_a, c_b)), a + b);
    assert_same(get!(detent_fix128_sub(c_a, c_b)), a - b);
    assert_same(get!(detent_fix128_mul(c_a, c_b)), a * b);
    assert_same(get!(detent_fix128_div(c_a, c_b)), a / b);
    assert_same(get!(detent_fix128_rem(c_a, c_b)), a % b);
    assert_same(get!(detent_fix128_neg(c_a)), -a);
    assert_same(get!(detent_fix128_saturating_add(cast(Fix128::MAX), c_b)), Fix128::MAX);
    assert_same(get!(detent_fix128_saturating_sub(cast(Fix128::MIN), c_b)), Fix128::MIN);
    assert_same(get!(detent_fix128_saturating_mul(cast(Fix128::MAX), c_a)), Fix128::MIN);
    assert_same(get!(detent_fix128_min(c_a, c_b)), a);
    assert_same(get!(detent_fix128_max(c_a, c_b)), b);
    assert_same(get!(detent_fix128_clamp(c_a, c_c, c_b)), c);
    assert_same(get!(detent_fix128_lerp(c_a, c_b, c_c)), a.lerp(b, c));
    assert_eq!([c_a, c_c, c_b].map(|left| get!(detent_fix128_compare(left, c_c))), [-1, 0, 1]);
}

#[test]
fn rounding() {
    for value in ["-2.625", "2.5", "1.25"].map(number) {
        assert_same(get!(detent_fix128_abs(cast(value))), value.abs());
        assert_same(get!(detent_fix128_signum(cast(value))), value.signum());
        assert_same(get!(detent_fix128_floor(cast(value))), value.floor());
        assert_same(get!(detent_fix128_ceil(cast(value))), value.ceil());
        assert_same(get!(detent_fix128_round(cast(value))), value.round());
        assert_same(get!(detent_fix128_trunc(cast(value))), value.trunc());
        assert_same(get!(detent_fix128_fract(cast(value))), value.fract());
        assert_same(get!(detent_fix128_to_int(cast(value))), value.to_int());
    }
}

#[test]
fn functions() {
    let (a, b, c) = (number("-2.625"), number("1.7"), number("0.3"));
    let [c_a, c_b, c_c] = [a, b, c].map(cast);
    assert_same(get!(detent_fix128_sqrt(c_c)), c.sqrt());
    assert_same(get!(detent_fix128_exp(c_c)), c.exp());
    assert_same(get!(detent_fix128_ln(c_c)), c.ln());
    assert_same(get!(detent_fix128_to_radians(c_c)), c.to_radians());
    assert_same(get!(detent_fix128_to_degrees(c_c)), c.to_degrees());
    assert_same(get!(detent_fix128_sin(c_c)), c.sin());
    assert_same(get!(detent_fix128_cos(c_c)), c.cos());
    assert_same(get!(detent_fix128_tan(c_c)), c.tan());
    assert_same(get!(detent_fix128_asin(c_c)), c.asin());
    assert_same(get!(detent_fix128_acos(c_c)), c.acos());
    assert_same(get!(detent_fix128_atan(c_c)), c.atan());
    assert_same(get!(detent_fix128_sin_cos(c_a)), [a.sin(), a.cos()]);
    assert_same(get!(detent_fix128_atan2(c_a, c_b)), a.atan2(b));
    assert_same(get!(detent_fix128_pow(c_b, c_a)), b.pow(a));
    assert_same(get!(detent_fix128_pow(c_a, fix("3"))), a.powi(3));
    assert_same(get!(detent_fix128_pow_int(c_a, -3)), a.powi(-3));
}

#[test]
fn conversions() {
    assert_same(get!(detent_fix128_from_int(-7)), Fix128::from_int(-7));
    assert_same(get!(detent_fix128_from_ratio(-1, 3)), Fix128::from_ratio(-1, 3));
    assert_same(get!(detent_fix128_parse(c"-2.5e-3".as_ptr())), Fix128::from_ratio(-1, 400));
    assert_same(get!(detent_fix128_from_double(0.1)), Fix128::from_f64(0.1).unwrap());
    assert_same(get!(detent_fix128_from_float(0.1)), Fix128::from_f32(0.1).unwrap());
    assert_same(get!(detent_fix128_to_double(fix("0.1"))), 0.1_f64);
    assert_same(get!(detent_fix128_to_float(fix("0.1"))), 0.1_f32);
    assert_eq!(get_text!(detent_fix128_format(fix("-0.1"))), "-0.1");
    assert_eq!(get_text!(detent_fix128_format_decimals(fix("2.675"), 1)), "2.7");
}

#[test]
fn the_longest_text_fits_the_documented_sizes() {
    let longest = cast(Fix128::MIN + Fix128::EPSILON);
    assert_eq!(get_bytes!(detent_fix128_format(longest)).len(), 42);
    assert_eq!(get_bytes!(detent_fix128_format_decimals(longest, 64)).len(), 22 + 64);
}

#[test]
fn vectors() {
    let (u, v, t) = (vector(1), vector(2), number("0.3"));
    let [c_u, c_v]: [DetentVec3; 2] = [u, v].map(cast);
    assert_same(get!(detent_vec3_from_ints(1, 2, 3)), Vec3::from_ints(1, 2, 3));
    assert_same(get!(detent_vec3_add(&c_u, &c_v)), u + v);
    assert_same(get!(detent_vec3_sub(&c_u, &c_v)), u - v);
    assert_same(get!(detent_vec3_neg(&c_u)), -u);
    assert_same(get!(detent_vec3_mul_scalar(&c_u, cast(t))), u * t);
    assert_same(get!(detent_vec3_div_scalar(&c_u, cast(t))), u / t);
    assert_same(get!(detent_vec3_lerp(&c_u, &c_v, cast(t))), u.lerp(v, t));
    assert_same(get!(detent_vec3_abs(&vec3(-1, 2, -3))), vec3(1, 2, 3));
    assert_same(get!(detent_vec3_dot(&c_u, &c_v)), u.dot(v));
    assert_same(get!(detent_vec3_cross(&c_u, &c_v)), u.cross(v));
    assert_same(get!(detent_vec3_distance(&c_u, &c_v)), u.distance(v));
    assert_same(get!(detent_vec3_min(&c_u, &c_v)), u.min(v));
    assert_same(get!(detent_vec3_max(&c_u, &c_v)), u.max(v));
    assert_same(get!(detent_vec3_length(&c_u)), u.length());
    assert_same(get!(detent_vec3_length_squared(&c_u)), u.length_squared());
    assert_same(get!(detent_vec3_normalize(&c_u)), u.normalize());
}

#[test]
fn quaternions() {
    let (u, v, t) = (vector(1), vector(2), number("0.3"));
    let [c_u, c_v]: [DetentVec3; 2] = [u, v].map(cast);
    let (p, q) = (rotation(3), rotation(4));
    let [c_p, c_q]: [DetentQuat; 2] = [p, q].map(cast);
    assert_same(get!(detent_quat_from_axis_angle(&c_u, cast(t))), Quat::from_axis_angle(u, t));
    assert_same(get!(detent_quat_from_rotation_vector(&c_u)), Quat::from_rotation_vector(u));
    assert_same(get!(detent_quat_from_rotation_arc(&c_u, &c_v)), Quat::from_rotation_arc(u, v));
    assert_same(get!(detent_quat_from_mat3(&Mat3::from_quat(p).into())), Quat::from_mat3(Mat3::from_quat(p)));
    assert_same(get!(detent_quat_to_rotation_vector(&c_p)), p.to_rotation_vector());
    assert_same(get!(detent_quat_mul(&c_p, &c_q)), p * q);
    assert_same(get!(detent_quat_neg(&c_p)), -p);
    assert_same(get!(detent_quat_conjugate(&c_p)), p.conjugate());
    assert_same(get!(detent_quat_dot(&c_p, &c_q)), p.dot(q));
    assert_same(get!(detent_quat_normalize(&Quat::new(t, t, t, t).into())), [Fix128::HALF; 4]);
    assert_same(get!(detent_quat_rotate(&c_p, &c_u)), p.rotate(u));
    assert_same(get!(detent_quat_inverse_rotate(&c_p, &c_u)), p.inverse_rotate(u));
    assert_same(get!(detent_quat_slerp(&c_p, &c_q, cast(t))), p.slerp(q, t));
}

#[test]
fn matrices() {
    let (u, v, t) = (vector(1), vector(2), number("0.3"));
    let [c_u, c_v]: [DetentVec3; 2] = [u, v].map(cast);
    let (m, n) = (Mat3::from_rows(u, v, vector(3)), Mat3::from_quat(rotation(4)));
    let [c_m, c_n]: [DetentMat3; 2] = [m, n].map(cast);
    assert_same(get!(detent_mat3_from_diagonal(&c_u)), Mat3::from_diagonal(u));
    assert_same(get!(detent_mat3_from_quat(&rotation(4).into())), n);
    assert_same(get!(detent_mat3_transpose(&c_m)), m.transpose());
    assert_same(get!(detent_mat3_determinant(&c_m)), m.determinant());
    assert_same(get!(detent_mat3_inverse(&c_m)), m.inverse());
    assert_same(get!(detent_mat3_add(&c_m, &c_n)), m + n);
    assert_same(get!(detent_mat3_sub(&c_m, &c_n)), m - n);
    assert_same(get!(detent_mat3_mul(&c_m, &c_n)), m * n);
    assert_same(get!(detent_mat3_mul_vec3(&c_m, &c_v)), m * v);
    assert_same(get!(detent_mat3_mul_scalar(&c_m, cast(t))), m * t);
}

#[test]
fn poses() {
    let (p, q, point) = (Pose::new(vector(1), rotation(2)), Pose::new(vector(3), rotation(4)), vector(5));
    assert_same(get!(detent_pose_transform_point(&p.into(), &point.into())), p.transform_point(point));
    assert_same(get!(detent_pose_inverse_transform_point(&p.into(), &point.into())), p.inverse_transform_point(point));
    assert_same(get!(detent_pose_inverse(&p.into())), p.inverse());
    assert_same(get!(detent_pose_mul(&p.into(), &q.into())), p * q);
}

#[test]
fn a_generator() {
    let (mut rng, mut twin) = (get!(detent_rng_from_seed_and_stream(7, 9)), Rng::with_stream(7, 9));
    assert_same(get!(detent_rng_from_seed(7)), Rng::new(7));
    assert_same(get!(detent_rng_next_u32(&mut rng)), twin.next_u32());
    assert_same(get!(detent_rng_next_u64(&mut rng)), twin.next_u64());
    assert_same(get!(detent_rng_next_below(&mut rng, 1000)), twin.below(1000));
    assert_same(get!(detent_rng_next_int_range(&mut rng, -5, 500)), twin.range(-5, 500));
    assert_same(get!(detent_rng_next_fix128(&mut rng)), twin.next_fix());
    assert_same(
        get!(detent_rng_next_fix128_range(&mut rng, fix("-1"), fix("4"))),
        twin.fix_range(number("-1"), number("4")),
    );
    assert_same(get!(detent_rng_next_unit_vector(&mut rng)), twin.unit_vector());
    assert_same(get!(detent_rng_next_rotation(&mut rng)), twin.rotation());
    assert_same(rng, twin);
}

#[test]
fn the_worlds_generator() {
    let (scene, mut twin) = (Scene::new(), Rng::with_stream(7, 9));
    ok!(detent_world_set_rng(scene.world, &twin.into()));
    assert_same(get!(detent_world_random_u32(scene.world)), twin.next_u32());
    assert_same(get!(detent_world_random_u64(scene.world)), twin.next_u64());
    assert_same(get!(detent_world_random_below(scene.world, 1000)), twin.below(1000));
    assert_same(get!(detent_world_random_int_range(scene.world, -5, 500)), twin.range(-5, 500));
    assert_same(get!(detent_world_random_fix128(scene.world)), twin.next_fix());
    assert_same(
        get!(detent_world_random_fix128_range(scene.world, fix("-1"), fix("4"))),
        twin.fix_range(number("-1"), number("4")),
    );
    assert_same(get!(detent_world_random_unit_vector(scene.world)), twin.unit_vector());
    assert_same(get!(detent_world_random_rotation(scene.world)), twin.rotation());
    assert_same(get!(detent_world_get_rng(scene.world)), twin);
}
