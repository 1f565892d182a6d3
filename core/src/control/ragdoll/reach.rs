//! Inverse kinematics by damped least squares, after Wampler, and Nakamura and Hanafusa. The damping grows with the
//! error, so a chain that cannot reach settles and does not flap.

use super::bone::BoneRecord;
use super::turn::{rotation_vector, slerp, turn_by};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Mat3, Vec3};
use alloc::vec::Vec;

const MOST_STEPS: usize = 48;
/// A miss that ends the search, in lengths of the chain.
const TOLERANCE: Fix64 = Fix64::ratio(1, 100_000);
/// How much nearer a search from another pose must come to be preferred, in lengths of the chain.
const WORTH_A_CHANGE: Fix64 = Fix64::ratio(1, 2_000);
/// A further target is brought in to this many lengths of the chain, which leaves the best pose nearly the same.
const FURTHEST: Fix128 = Fix128::from_int(2);
/// One over the turn that finds out whether a limit is in the way, in 1/rad.
const PROBES_PER_RADIAN: i64 = 256;

/// A chain in the frame of its first bone's parent, from that bone's joint. Its unit of length is its own length.
pub struct Chain {
    bones: Vec<BoneRecord>,
    /// From each joint to the next, or to the point, in the bone's frame.
    spans: Vec<Vec64>,
    target: Vec64,
}

/// The rotations of a chain's bones, and how far they miss.
struct Attempt {
    rotations: Vec<Quat64>,
    miss: Fix64,
}

/// One way in which a bone can turn.
struct Freedom {
    bone: usize,
    /// In the bone's frame.
    axis: Vec64,
    /// How the point moves for each radian.
    effect: Vec64,
}

impl Chain {
    pub fn new(bones: Vec<BoneRecord>, point: Vec64, target: Vec3) -> Self {
        let spans: Vec<_> = bones.iter().skip(1).map(|bone| bone.offset).chain([point]).map(Vec64::widen).collect();
        let length = spans.iter().fold(Fix64(1).widen(), |sum, span| sum + span.length());
        let target = Vec64::narrow(target / length.max(target.length() / FURTHEST));
        Self { bones, spans: spans.into_iter().map(|span| Vec64::narrow(span / length)).collect(), target }
    }

    /// The rotations that come nearest to the target, within the bones' limits.
    pub fn solve(&self, start: Vec<Quat64>) -> Vec<Quat64> {
        let mut best = self.descend(start.clone());
        // A straight chain cannot tell which way to bend, and limits can trap one. So it tries from bent poses too.
        for (share, side) in [(4, 1), (1, 1), (1, -1)] {
            if best.miss <= WORTH_A_CHANGE || self.is_stretched(&best) {
                break;
            }
            let bend = |(bone, &from)| slerp(from, bent(bone, Fix64::from_int(side)), Fix64::ratio(1, share));
            let other = self.descend(self.bones.iter().zip(&start).map(bend).collect());
            if other.miss + WORTH_A_CHANGE < best.miss {
                best = other;
            }
        }
        best.rotations
    }

    /// Whether it misses only by what its length falls short.
    fn is_stretched(&self, attempt: &Attempt) -> bool {
        attempt.miss <= self.target.length() - Fix64::ONE + WORTH_A_CHANGE
    }

    fn descend(&self, mut rotations: Vec<Quat64>) -> Attempt {
        let mut best = Attempt { rotations: rotations.clone(), miss: Fix64::MAX };
        for _ in 0..MOST_STEPS {
            rotations.iter_mut().zip(&self.bones).for_each(|(rotation, bone)| *rotation = bone.allow(*rotation));
            let (joints, point) = self.place(&rotations);
            let error = self.target - point;
            let miss = error.length();
            if miss < best.miss {
                best.rotations.copy_from_slice(&rotations);
                best.miss = miss;
            }
            if miss <= TOLERANCE {
                break;
            }
            let freedoms = self.freedoms(&rotations, &joints, point);
            let levers = joints.iter().fold(Fix64::ZERO, |sum, &(pivot, _)| sum + (point - pivot).length());
            let (pull, mut travel) = (damped_pull(&freedoms, error, levers), Fix64::ZERO);
            for Freedom { bone, axis, effect } in freedoms {
                let turn = axis * effect.dot(pull);
                rotations[bone] = (rotations[bone] * turn_by(turn)).renormalized();
                travel += turn.taxicab_length();
            }
            if travel <= TOLERANCE {
                break;
            }
        }
        best
    }

    /// Where each joint is and how its bone is turned, and where the point is.
    fn place(&self, rotations: &[Quat64]) -> (Vec<(Vec64, Quat64)>, Vec64) {
        let (mut end, mut turn, mut joints) = (Vec64::ZERO, Quat64::IDENTITY, Vec::with_capacity(rotations.len()));
        for (&rotation, &span) in rotations.iter().zip(&self.spans) {
            turn = turn * rotation;
            joints.push((end, turn));
            end += turn.rotate(span);
        }
        (joints, end)
    }

    /// Where a limit stops a turn that would help, that freedom slides along the limit, or is lost.
    fn freedoms(&self, rotations: &[Quat64], joints: &[(Vec64, Quat64)], point: Vec64) -> Vec<Freedom> {
        let mut freedoms = Vec::with_capacity(3 * joints.len());
        for (index, (bone, &(pivot, turn))) in self.bones.iter().zip(joints).enumerate() {
            let effect = |axis: Vec64| turn.rotate(axis).cross(point - pivot);
            for axis in (0..bone.freedoms()).map(|axis| bone.axis(axis)) {
                let helpful = axis.negated_if(effect(axis).dot(self.target - point).is_negative());
                let probe = bone.allow(rotations[index] * turn_by(helpful * Fix64::ratio(1, PROBES_PER_RADIAN)));
                let axis = rotation_vector(rotations[index].inverse() * probe) * Fix64::from_int(PROBES_PER_RADIAN);
                // A probe that crosses half a turn of swing may come back far away.
                let axis = axis.within(Vec64([Fix64::ONE; 3]));
                freedoms.push(Freedom { bone: index, axis, effect: effect(axis) });
            }
        }
        freedoms
    }
}

/// A bone's rotation in the middle of its range about its axis, and halfway to its limit about the others.
fn bent(bone: &BoneRecord, side: Fix64) -> Quat64 {
    let [y, z] = bone.swing.map(|angle| (angle * side) >> 1);
    bone.allow(bone.rotation_at(Vec64([(bone.range[0] + bone.range[1]) >> 1, y, z])))
}

/// `(J Jᵀ + λ² I)⁻¹ error`, where the columns of `J` are the effects. Each freedom turns by its effect times this.
///
/// The point moves on arcs, which add up to the error times the sum of `levers` to the curvature. With half of that as
/// damping, no step overshoots by as much as it had to go.
fn damped_pull(freedoms: &[Freedom], error: Vec64, levers: Fix64) -> Vec64 {
    let damping = error.length() * (levers >> 1).max(Fix64::ratio(1, 4)) + TOLERANCE;
    let row = |axis: usize| {
        freedoms.iter().fold(Vec64::along(axis, damping), |row, it| row + it.effect * it.effect[axis]).widen()
    };
    let pull =
        Mat3::from_rows(row(0), row(1), row(2)).checked_inverse().and_then(|it| it.checked_mul_vec3(error.widen()));
    // The damping holds its length under 4.
    Vec64::narrow_within(pull.unwrap_or_default(), Fix64::from_int(4))
}
