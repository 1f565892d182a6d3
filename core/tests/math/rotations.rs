//! Rotations and poses keep their documented bounds.

use detent_core::math::{Fix128, Mat3, Pose, Quat, Rng, Vec3};

use crate::inputs::{any, any_vector, fix};
use crate::reference::{Bound, Real, cross, dot, length, normalize, power_of_two, real};

fn reals(vector: Vec3) -> [Real; 3] {
    vector.to_array().map(real)
}

fn exact_unit(rotation: Quat) -> [Real; 4] {
    normalize(rotation.to_array().map(real))
}

fn exact_rotation(axis: Vec3, angle: Real) -> [Real; 4] {
    let half = angle / real(2);
    let sine = half.sin();
    let [x, y, z] = normalize(reals(axis)).map(|component| component * sine.clone());
    [x, y, z, half.cos()]
}

/// `(w² − u·u)·v + 2(u·v)·u + 2w·(u × v)`, where `u` is the vector part.
fn exact_rotate(rotation: Quat, vector: [Real; 3]) -> [Real; 3] {
    let [x, y, z, w] = exact_unit(rotation);
    let part = [x, y, z];
    let weights = [w.clone() * w.clone() - dot(&part, &part), real(2) * dot(&part, &vector), real(2) * w];
    let normal = cross(&part, &vector);
    [0, 1, 2].map(|i| dot(&weights, &[vector[i].clone(), part[i].clone(), normal[i].clone()]))
}

/// Rotations by any angle, by tiny ones, and by nearly half a turn.
fn rotations(count: usize) -> impl Iterator<Item = Quat> {
    let mut rng = Rng::new(1);
    (0..count).map(move |index| match index % 3 {
        0 => rng.rotation(),
        1 => Quat::from_rotation_vector(any_vector(&mut rng, 64)).normalize(),
        _ => Quat::from_axis_angle(rng.unit_vector(), Fix128::PI + any(&mut rng, 60)).normalize(),
    })
}

#[test]
fn from_an_axis() {
    let mut rng = Rng::new(2);
    let (mut by_angle, mut by_vector) = (Bound::new("from_axis_angle", 2.0), Bound::new("from_rotation_vector", 3.0));
    for (axis, angle) in (0..1000).map(|_| (any_vector(&mut rng, 127), any(&mut rng, 127))) {
        let Some(rotation) = Quat::checked_from_axis_angle(axis, angle) else { continue };
        by_angle.check_all(rotation.to_array(), exact_rotation(axis, real(angle)), (axis, angle));
        let exact = exact_rotation(axis, length(&reals(axis)));
        by_vector.check_all(Quat::from_rotation_vector(axis).to_array(), exact, axis);
    }
    assert_eq!(Quat::checked_from_axis_angle(Vec3::ZERO, Fix128::ONE), None);
    assert_eq!(Quat::from_rotation_vector(Vec3::ZERO), Quat::IDENTITY);
}

#[test]
fn to_a_rotation_vector() {
    let mut bound = Bound::new("to_rotation_vector", 8.0);
    for rotation in rotations(1500).filter(|&rotation| rotation != Quat::IDENTITY) {
        let [x, y, z, w] = exact_unit(rotation);
        let angle = w.abs().acos() * real(if rotation.w.is_negative() { -2 } else { 2 });
        let exact = normalize([x, y, z]).map(|component| component * angle.clone());
        bound.check_all(rotation.to_rotation_vector().to_array(), exact, rotation);
    }
    assert_eq!((-Quat::IDENTITY).to_rotation_vector(), Vec3::ZERO);
}

#[test]
fn rotating_a_vector() {
    let mut rng = Rng::new(3);
    let mut bound = Bound::new("rotate, beyond 4·|v|", 3.0);
    for rotation in rotations(10_000) {
        let vector = any_vector(&mut rng, 125);
        let allowance = length(&reals(vector)) * power_of_two(-62);
        for (actual, exact) in rotation.rotate(vector).to_array().into_iter().zip(exact_rotate(rotation, reals(vector)))
        {
            bound.check_absolute(Some(actual), exact, allowance.clone(), (rotation, vector));
        }
    }
}

#[test]
fn arcs_reach_parallel_and_opposite_targets() {
    let mut rng = Rng::new(4);
    let mut bound = Bound::new("from_rotation_arc", 16.0);
    for index in 0..12_000 {
        let from = if index % 5 == 0 { Vec3::X + any_vector(&mut rng, 30) } else { rng.unit_vector() };
        let to = [from, -from, rng.unit_vector(), -from * fix("3")][index % 4] + any_vector(&mut rng, 60);
        let arc = Quat::from_rotation_arc(from, to);
        let reached = exact_rotate(arc, normalize(reals(from)));
        let miss = [0, 1, 2].map(|i| reached[i].clone() - normalize(reals(to))[i].clone());
        bound.check(Some(Fix128::ZERO), length(&miss), (from, to));
        assert!(from.dot(Vec3::new(arc.x, arc.y, arc.z)).abs() < fix("1e-18"), "the arc is not the least");
    }
    assert_eq!(Quat::from_rotation_arc(Vec3::Y, Vec3::Y), Quat::IDENTITY);
    assert_eq!(Quat::from_rotation_arc(Vec3::X, -Vec3::X).rotate(Vec3::X), -Vec3::X);
    assert_eq!(Quat::checked_from_rotation_arc(Vec3::X, Vec3::ZERO), None);
}

#[test]
fn to_and_from_a_matrix() {
    let (mut to_matrix, mut from_matrix) = (Bound::new("Mat3::from_quat", 4.0), Bound::new("from_mat3", 4.0));
    for rotation in rotations(5000) {
        let matrix = Mat3::from_quat(rotation);
        for axis in [Vec3::X, Vec3::Y, Vec3::Z] {
            to_matrix.check_all((matrix * axis).to_array(), exact_rotate(rotation, reals(axis)), rotation);
        }
        let recovered = Quat::from_mat3(matrix);
        assert!(!recovered.w.is_negative());
        let aligned = if recovered.dot(rotation).is_negative() { -rotation } else { rotation };
        from_matrix.check_all(recovered.to_array(), exact_unit(aligned), rotation);
    }
}

#[test]
fn slerp_follows_the_short_great_circle() {
    let mut rng = Rng::new(5);
    let mut bound = Bound::new("slerp", 8.0);
    for step in rotations(900) {
        let (start, fraction) = (rng.rotation(), rng.next_fix());
        let end = (start * step).normalize();
        let (exact_start, exact_end) = (exact_unit(start), exact_unit(end));
        // At half a turn both ways are equally short.
        if start == end || start.dot(end).abs() <= Fix128::EPSILON {
            continue;
        }
        let angle = dot(&exact_start, &exact_end).abs().acos();
        let start_weight = (angle.clone() * (real(1) - real(fraction))).sin();
        let weights = [start_weight, (angle * real(fraction)).sin() * real(start.dot(end).signum())];
        let exact = normalize([0, 1, 2, 3].map(|i| dot(&weights, &[exact_start[i].clone(), exact_end[i].clone()])));
        bound.check_all(start.slerp(end, fraction).to_array(), exact, (start, end, fraction));
        assert_eq!(start.slerp(start, fraction), start);
    }
}

#[test]
fn poses_compose_and_invert() {
    // A third of a turn about (1, 1, 1) takes x to y exactly.
    let outer = Pose::new(Vec3::from_ints(10, 20, 30), Quat::from_array([Fix128::HALF; 4]));
    let inner = Pose::new(Vec3::X, Quat::from_axis_angle(Vec3::Z, Fix128::PI));
    let point = Vec3::from_ints(1, 2, 3);
    assert_eq!(outer.transform_point(point), Vec3::from_ints(13, 21, 32));
    assert_eq!(outer.inverse_transform_point(Vec3::from_ints(13, 21, 32)), point);
    assert_eq!((outer * inner).transform_point(point), Vec3::from_ints(13, 20, 28));
    assert_eq!(outer * outer.inverse(), Pose::IDENTITY);
    assert_eq!(Pose::from_position(Vec3::splat(Fix128::MAX)).checked_transform_point(point), None);
}

#[test]
fn checked_forms_never_panic() {
    let mut rng = Rng::new(6);
    let extremes = [Fix128::MIN, Fix128::MAX, Fix128::ZERO, Fix128::EPSILON, Fix128::ONE, -Fix128::ONE];
    let mut value = || extremes[rng.below(6) as usize];
    for _ in 0..20_000 {
        let rows @ [first, second, _] = [(); 3].map(|()| Vec3::new(value(), value(), value()));
        let [start, end] = [(); 2].map(|()| Quat::new(value(), value(), value(), value()));
        let _ = (Quat::from_rotation_vector(first), start.to_rotation_vector(), start.checked_slerp(end, value()));
        let _ = (Quat::checked_from_axis_angle(first, value()), Quat::checked_from_rotation_arc(first, second));
        let _ =
            (Quat::checked_from_mat3(Mat3 { rows }), Mat3::checked_from_quat(start), Mat3 { rows }.checked_inverse());
        let _ = Pose::new(first, start).checked_inverse().and_then(|pose| pose.checked_mul(Pose::new(second, end)));
    }
}
