//! The principal axes of an inertia, by Jacobi's rotations.

use crate::math::{Fix128, Mat3, Quat, Vec3};

/// Each rotation zeroes the largest product of inertia, and they shrink quadratically: about 10 are needed.
const MAX_ROTATIONS: usize = 32;
/// A product of inertia this much smaller than the sum of the moments is rounding.
const NEGLIGIBLE: Fix128 = Fix128::from_bits(1 << 14);

/// The rotation that takes the principal axes of a symmetric matrix to its own, and its value along each of them.
pub fn principal_axes(matrix: Mat3) -> (Quat, [Fix128; 3]) {
    let mut rotation = Quat::IDENTITY;
    let mut turned = matrix.rows.map(Vec3::to_array);
    let negligible = (turned[0][0] + turned[1][1] + turned[2][2]).abs() * NEGLIGIBLE + Fix128::from_bits(16);
    for _ in 0..MAX_ROTATIONS {
        let product = |axis: usize| turned[(axis + 1) % 3][(axis + 2) % 3];
        let axis = (0..3).max_by_key(|&axis| product(axis).abs()).unwrap_or(0);
        if product(axis).abs() <= negligible {
            break;
        }
        let difference = turned[(axis + 1) % 3][(axis + 1) % 3] - turned[(axis + 2) % 3][(axis + 2) % 3];
        let twice = Fix128::TWO * if difference.is_negative() { -product(axis) } else { product(axis) };
        let angle = Fix128::HALF * twice.atan2(difference.abs());
        rotation = (rotation * Quat::from_axis_angle([Vec3::X, Vec3::Y, Vec3::Z][axis], angle)).normalize();
        let axes = Mat3::from_quat(rotation);
        turned = (axes.transpose() * matrix * axes).rows.map(Vec3::to_array);
    }
    (rotation, [turned[0][0], turned[1][1], turned[2][2]])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn a_turned_diagonal_is_found_again() {
        let mut rng = Rng::new(6);
        for expected in [[1, 2, 3], [5, 5, 1], [1, 1_000_000, 1_000_001]] {
            let axes = Mat3::from_quat(rng.rotation());
            let diagonal = Mat3::from_diagonal(Vec3::from_array(expected.map(Fix128::from_int)));
            let matrix = axes * diagonal * axes.transpose();
            let (rotation, moments) = principal_axes(matrix);
            let found = Mat3::from_quat(rotation);
            let error = found * Mat3::from_diagonal(Vec3::from_array(moments)) * found.transpose() - matrix;
            assert!(error.rows.iter().all(|row| row.length() < Fix128::from_ratio(1, 100_000_000)));
        }
    }
}
