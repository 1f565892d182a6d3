//! Angles of narrow rotations. Every bone needs several in every tick, which is too many for the 128-bit functions.

use crate::math::narrow::{Fix64, Quat64, Vec64};

/// The axis times the angle in radians, the short way round, to about 1e-8.
pub fn rotation_vector(turn: Quat64) -> Vec64 {
    let Some((axis, sine)) = turn.vector.direction_and_length() else { return Vec64::ZERO };
    let half = sine.atan2(turn.scalar.abs());
    axis * (half + half).negated_if(turn.scalar.is_negative())
}

/// The turn about `vector` by its length in radians.
pub fn turn_by(vector: Vec64) -> Quat64 {
    Quat64::from_rotation_vector(vector).renormalized()
}

/// Turns from one rotation toward another at a steady rate, the short way round. Both ends are exact.
pub fn slerp(from: Quat64, to: Quat64, fraction: Fix64) -> Quat64 {
    match fraction {
        _ if from == to => from,
        Fix64::ZERO => from,
        Fix64::ONE => to,
        _ => (from * turn_by(rotation_vector(from.inverse() * to) * fraction)).renormalized(),
    }
}
