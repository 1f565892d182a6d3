//! A rough test that rules out most pairs of capsules whose bounds overlap. Bounds fit a slanted limb badly.

use super::placement::Placed;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Capsule, Geometry};

/// The test counts in 2^-16, so that its products fit 64 bits.
const BITS: u32 = 16;
/// It is for capsules that reach no further than this, in m.
const LONGEST: Fix64 = Fix64::from_int(8);
/// Covers the largest contact margin and all rounding, in m.
const ALLOWANCE: Fix64 = Fix64::ratio(22, 1_000);

type Rough = [i64; 3];

#[inline(always)]
fn rough(vector: Vec64) -> Rough {
    core::array::from_fn(|axis| vector[axis].0 >> (32 - BITS))
}

#[inline(always)]
fn dot(a: Rough, b: Rough) -> i64 {
    (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) >> BITS
}

/// Whether two colliders whose bounds overlap surely have no contact.
#[inline(always)]
pub fn are_clearly_apart([first, second]: [&Placed; 2]) -> bool {
    let (&Geometry::Capsule(own), &Geometry::Capsule(other)) = (&first.geometry, &second.geometry) else {
        return false;
    };
    // The first of a pair is the larger.
    own.half_height + own.radius <= LONGEST
        && are_apart(
            [own, other],
            [first.matrix.column(1), second.matrix.column(1)],
            Vec64::narrow(second.origin - first.origin),
        )
}

/// It walks toward the nearest points of the two cores, and tries the line between them as a separating axis.
#[inline(always)]
fn are_apart(capsules: [Capsule; 2], directions: [Vec64; 2], offset: Vec64) -> bool {
    let (own, other, offset) = (rough(directions[0]), rough(directions[1]), rough(offset));
    let [own_half, other_half] = capsules.map(|capsule| capsule.half_height.0 >> (32 - BITS));
    let (cosine, along_own, along_other) = (dot(own, other), dot(offset, own), dot(offset, other));
    let (mut on_own, mut on_other) = (along_own.max(-own_half).min(own_half), 0);
    for _ in 0..2 {
        on_other = (((cosine * on_own) >> BITS) - along_other).max(-other_half).min(other_half);
        on_own = (((cosine * on_other) >> BITS) + along_own).max(-own_half).min(own_half);
    }
    let axis: Rough =
        core::array::from_fn(|axis| offset[axis] + ((other[axis] * on_other - own[axis] * on_own) >> BITS));
    let exact_dot = |with: Rough| axis[0] * with[0] + axis[1] * with[1] + axis[2] * with[2];
    // This is the gap between the cores times the axis's length.
    let gap = exact_dot(offset) - ((exact_dot(own).abs() * own_half + exact_dot(other).abs() * other_half) >> BITS);
    let reach = (capsules[0].radius + capsules[1].radius + ALLOWANCE).0 >> (32 - BITS);
    (gap > 0) & (i128::from(gap) * i128::from(gap) > i128::from(reach * reach) * i128::from(exact_dot(axis)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Fix128, Rng};

    /// By trying a thousand points of one core against the other.
    fn gap(capsules: [Capsule; 2], directions: [Vec64; 2], offset: Vec64) -> Fix64 {
        let distance = |step: i64| {
            let point = offset + directions[1] * (capsules[1].half_height * Fix64::ratio(step, 500));
            (point - directions[0] * point.dot(directions[0]).within(capsules[0].half_height)).length()
        };
        (-500..=500).map(distance).min().unwrap() - capsules[0].radius - capsules[1].radius
    }

    #[test]
    fn it_rules_out_most_capsules_that_are_apart_and_none_within_the_margin() {
        let (mut rng, mut apart, mut ruled_out) = (Rng::new(11), 0, 0);
        for size in [Fix128::from_ratio(1, 50), Fix128::HALF, Fix128::from_int(6)].into_iter().cycle().take(3_000) {
            let mut length = |share: i64| Fix64::narrow(rng.next_fix() * size / Fix128::from_int(share));
            let capsules = [(); 2].map(|()| Capsule { half_height: length(1), radius: length(3) });
            let offset = length(1) * Fix64::ratio(3, 2);
            let [first, second, heading] = [(); 3].map(|()| Vec64::narrow(rng.unit_vector()));
            let (gap, is_ruled_out) = (
                gap(capsules, [first, second], heading * offset),
                are_apart(capsules, [first, second], heading * offset),
            );
            assert!(!is_ruled_out || gap > Fix64::ratio(2, 100));
            (apart, ruled_out) = (apart + u32::from(gap > ALLOWANCE), ruled_out + u32::from(is_ruled_out));
        }
        assert!(ruled_out * 10 > apart * 8, "{ruled_out} of {apart}");
    }
}
