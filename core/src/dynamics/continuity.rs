//! What a contact keeps from one step to the next: its manifold while the pair hardly moves, and its impulses.

use super::contact::ContactRecord;
use super::touch::Touch;
use crate::collision::{MAX_POINTS, Manifold, RelativePose, Tolerance};
use crate::math::narrow::{Fix64, Quat64, Vec64};

/// The cosine of 25°: a manifold whose normal turned further is another one.
const SAME_CONTACT: Fix64 = Fix64::ratio(9, 10);

/// How the second collider has moved against the first since their contacts were found.
pub struct Drift {
    shift: Vec64,
    /// A small rotation vector.
    turn: Vec64,
}

impl Drift {
    /// The drift, unless a point within `reach` of the second collider's origin may have moved by more than the slop.
    #[inline(always)]
    pub fn if_slight(then: &RelativePose, now: &RelativePose, reach: Fix64, tolerance: Tolerance) -> Option<Self> {
        let shift = now.position - then.position;
        let room = tolerance.slop() - shift.taxicab_length();
        if room.is_negative() {
            return None;
        }
        let Quat64 { vector, scalar } = now.rotation.times_roughly(then.rotation.inverse());
        let turn = (vector + vector).negated_if(scalar.is_negative());
        (turn.taxicab_length() * reach <= room).then_some(Self { shift, turn })
    }

    #[inline(always)]
    pub fn openings(&self, manifold: &Manifold) -> [i32; MAX_POINTS] {
        let normal = manifold.normal();
        let (lift, tilt) = (normal.dot_exact(self.shift), normal.cross(self.turn));
        let mut openings = [0; MAX_POINTS];
        for (index, opening) in openings[..manifold.count()].iter_mut().enumerate() {
            *opening = (lift + tilt.dot_exact(manifold.offset(index))).round_within(Fix64(i32::MAX.into())).0 as i32;
        }
        openings
    }
}

/// Passes each old contact's impulses to the new one with the nearest normal, and each old point's to the nearest point.
///
/// Nearness needs no names for features, which change at random between flush boxes and across the triangles of a mesh.
/// A round first collider may roll by any angle in a step, so its normal says nothing.
#[inline(always)]
pub fn inherit(touches: &mut [Touch], old: &[ContactRecord], is_round: bool) {
    let mut taken = 0u32;
    for old in old {
        let agreement = |index: usize| touches[index].record.manifold.normal().dot(old.manifold.normal());
        let open = (0..touches.len()).filter(|index| taken >> index & 1 == 0);
        let best = if is_round {
            open.max()
        } else {
            open.map(|index| (agreement(index), index)).max().filter(|best| best.0 >= SAME_CONTACT).map(|best| best.1)
        };
        let Some(index) = best else { continue };
        taken |= 1 << index;
        let new = &mut touches[index].record;
        new.impulses = old.impulses.passed_on(old.manifold.count(), |point| {
            let distance = |&other: &usize| (new.manifold.offset(other) - old.manifold.offset(point)).taxicab_length();
            if new.manifold.count() == 1 { 0 } else { (0..new.manifold.count()).min_by_key(distance).unwrap_or(0) }
        });
    }
}
