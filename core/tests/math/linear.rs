//! Vector, matrix and quaternion algebra rounds once, at every scale.

use std::array;
use std::mem::offset_of;

use detent_core::math::{Fix128, Mat3, Pose, Quat, Rng, Vec3};

use crate::inputs::{any, any_components, any_vector, fix, pairs};
use crate::reference::{Bound, assert_nearest, cross, dot, length, normalize, power_of_two, real};

#[test]
fn layouts_match_the_c_abi() {
    assert_eq!([offset_of!(Fix128, hi), offset_of!(Fix128, lo), offset_of!(Pose, rotation)], [0, 8, 48]);
    assert_eq!([size_of::<Vec3>(), size_of::<Quat>(), size_of::<Mat3>(), size_of::<Pose>()], [48, 64, 144, 112]);
    assert_eq!((Quat::default(), Pose::default()), (Quat::IDENTITY, Pose::IDENTITY));
}

#[test]
fn dot_and_cross_round_once() {
    let mut rng = Rng::new(1);
    for (first, second) in pairs(10_000) {
        let left = Vec3::new(first, any(&mut rng, 110), any(&mut rng, 90));
        let right = Vec3::new(second, any(&mut rng, 90), any(&mut rng, 110));
        let (exact_left, exact_right) = (left.to_array().map(real), right.to_array().map(real));
        assert_nearest(left.checked_dot(right), dot(&exact_left, &exact_right), (left, right));
        let exact = cross(&exact_left, &exact_right);
        match left.checked_cross(right) {
            Some(product) => (0..3).for_each(|i| assert_nearest(Some(product.to_array()[i]), exact[i].clone(), left)),
            None => assert!(exact.iter().any(|component| component.abs() >= real(Fix128::MAX))),
        }
    }
    assert_eq!(Vec3::splat(Fix128::MIN).cross(Vec3::splat(Fix128::MAX)), Vec3::ZERO);
    assert_eq!(Quat::from_array([Fix128::MIN; 4]).checked_dot(Quat::from_array([Fix128::MIN; 4])), None);
}

#[test]
fn lengths_and_directions_hold_at_every_scale() {
    let mut rng = Rng::new(2);
    let mut bound = Bound::new("normalize", 0.501);
    let edges = pairs(2000).map(|(first, second)| [first, second, first, second]);
    for components @ [x, y, z, _] in edges.chain((0..10_000).map(|_| any_components(&mut rng, 127))) {
        let vector = Vec3::new(x, y, z);
        assert_nearest(vector.checked_length(), length(&vector.to_array().map(real)), vector);
        if vector != Vec3::ZERO {
            bound.check_all(vector.normalize().to_array(), normalize(vector.to_array().map(real)), vector);
            let unit = Quat::from_array(components).normalize();
            bound.check_all(unit.to_array(), normalize(components.map(real)), components);
        }
    }
    assert_eq!(Vec3::ZERO.checked_normalize(), None);
    assert_eq!(Quat::from_array([Fix128::ZERO; 4]).checked_normalize(), None);
}

#[test]
fn vector_known_answers() {
    let (left, right) = (Vec3::from_ints(1, -2, 3), Vec3::from_ints(3, 1, -3));
    assert_eq!((left + right, left - right), (Vec3::from_ints(4, -1, 0), Vec3::from_ints(-2, -3, 6)));
    assert_eq!((left.min(right), left.max(right)), (Vec3::from_ints(1, -2, -3), Vec3::from_ints(3, 1, 3)));
    assert_eq!((-left * fix("4") / fix("2")).abs(), Vec3::from_ints(2, 4, 6));
    assert_eq!((left.distance(right), left.length_squared()), (fix("7"), fix("14")));
    assert_eq!(left.lerp(right, Fix128::TWO), Vec3::from_ints(5, 4, -9));
    assert_eq!(Vec3::X.cross(Vec3::Y), Vec3::Z);
}

#[test]
fn products_of_integers() {
    let quat = |components: [i64; 4]| Quat::from_array(components.map(Fix128::from_int));
    assert_eq!(quat([2, 3, 4, 1]) * quat([6, 7, 8, 5]), quat([12, 30, 24, -60]));

    let matrix = |rows: [[i64; 3]; 3]| Mat3 { rows: rows.map(|[x, y, z]| Vec3::from_ints(x, y, z)) };
    let (forward, backward) =
        (matrix([[1, 2, 3], [0, 1, 4], [5, 6, 0]]), matrix([[-24, 18, 5], [20, -15, -4], [-5, 4, 1]]));
    assert_eq!((forward.inverse(), forward * backward), (backward, Mat3::IDENTITY));
    assert_eq!(forward * Vec3::from_ints(1, 10, 100), Vec3::from_ints(321, 410, 65));
    assert_eq!(forward * Mat3::from_diagonal(Vec3::Y), matrix([[0, 2, 0], [0, 1, 0], [0, 6, 0]]));
    assert_eq!(forward + forward - forward * Fix128::TWO, Mat3::ZERO);
}

#[test]
fn determinants_and_inverses_hold_at_every_scale() {
    let mut rng = Rng::new(3);
    let mut bound = Bound::new("Mat3::inverse", 0.5);
    for _ in 0..4000 {
        let matrix = Mat3 { rows: array::from_fn(|_| any_vector(&mut rng, 127)) };
        let rows = matrix.rows.map(|row| row.to_array().map(real));
        let cofactors = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| cross(&rows[i], &rows[j]));
        let determinant = dot(&rows[0], &cofactors[0]);
        assert_nearest(matrix.checked_determinant(), determinant.clone(), matrix);
        let mut exact = cofactors.into_iter().flatten().map(|cofactor| cofactor / determinant.clone());
        let Some(inverse) = matrix.checked_inverse() else {
            assert!(determinant == real(0) || exact.any(|entry| entry.abs() >= real(Fix128::MAX)), "{matrix:?}");
            continue;
        };
        for (entry, exact) in inverse.transpose().rows.into_iter().flat_map(Vec3::to_array).zip(exact) {
            bound.check_relative(Some(entry), exact, power_of_two(-124), matrix);
        }
    }
}

#[test]
fn a_singular_matrix_has_no_inverse() {
    let mut rng = Rng::new(4);
    for _ in 0..100 {
        let (first, second) = (any_vector(&mut rng, 125), any_vector(&mut rng, 125));
        assert_eq!(Mat3::from_rows(first, second, first + second).checked_inverse(), None);
    }
}
