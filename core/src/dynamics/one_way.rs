//! Platforms that are solid only from above.

use super::contact::PairFlags;
use super::placement::{Placed, Traits};
use super::touch::{Touch, Treatment};
use crate::collision::Tolerance;
use crate::math::narrow::{Fix64, Vec64};

/// The cosine of 60°: a platform holds only what it pushes within this angle of its Y axis.
pub const STEEPEST: Fix64 = Fix64::ratio(1, 2);

/// Drops the contacts that a platform lets through. `travel` is the second collider's against the first in a tick, in
/// the first's axes.
#[cold]
pub fn sift(touches: &mut [Touch], placed: [&Placed; 2], travel: Vec64, tolerance: Tolerance, flags: &mut PairFlags) {
    let before = *flags;
    flags.remove(PairFlags::HELD | PairFlags::PASSING);
    // The normal points from the first to the second, so the second's own way up is against it.
    let ups = [Vec64::Y, -placed[0].matrix.transpose_mul(placed[1].matrix.column(1))];
    for touch in touches {
        let (normal, depth) = (touch.record.manifold.normal(), -touch.separation());
        let faces = |side: usize| !placed[side].traits.contains(Traits::ONE_WAY) || normal.dot(ups[side]) >= STEEPEST;
        let (closing, is_passing) = (-travel.dot(normal), before.contains(PairFlags::PASSING));
        // A body that was passing lands only once it is clear and coming back. Any other may have fallen in during the
        // last tick.
        let lands = match is_passing {
            true => depth <= tolerance.slop() && !closing.is_negative(),
            false => depth <= (tolerance.margin + closing).max(tolerance.slop()),
        };
        if faces(0) && faces(1) && (lands || before.contains(PairFlags::HELD)) {
            flags.insert(PairFlags::HELD);
        } else {
            touch.treatment = Treatment::DROPPED;
            flags.insert(PairFlags::PASSING);
        }
    }
}
