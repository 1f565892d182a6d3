//! Euler's equations for a body that spins freely.

use super::mass::Inertia;
use crate::math::narrow::{Fix64, Mat64, Product, Vec64};

/// A body that turns by more than half this many radians a tick keeps its axis: no tick could show it tumble.
const MAX_STEPS: i64 = 32;

/// How the angular velocity of a body changes over a tick, in the world's axes.
///
/// The implicit midpoint rule keeps both the energy and the size of the angular momentum. Two iterations nearly reach
/// it, and any energy that they add is taken back.
#[inline]
pub fn spin_change(inertia: &Inertia, world_axes: &Mat64, spin: Vec64, tick: Fix64) -> Vec64 {
    let steps = ((spin.taxicab_length() * tick).0 >> 31) + 1;
    if steps > MAX_STEPS {
        return Vec64::ZERO;
    }
    let half_rates = inertia.imbalance * Fix64(if steps == 1 { tick.0 / 2 } else { tick.0 / (2 * steps) });
    let half_change = |at: Vec64| Vec64::from_fn(|axis| half_rates[axis] * at[(axis + 1) % 3] * at[(axis + 2) % 3]);
    let before = world_axes * spin;
    // A turn about a principal axis, as of a wheel or in a flat game, stays as it is.
    if half_change(before) == Vec64::ZERO {
        return Vec64::ZERO;
    }
    let mut after = before;
    for _ in 0..steps {
        let half = half_change(after + half_change(after + half_change(after)));
        after += half + half;
    }
    let energy = |spin: Vec64| Vec64::from_fn(|axis| spin[axis] * inertia.moments[axis]).dot_exact(spin);
    let (allowed, reached): (Product, Product) = (energy(before), energy(after));
    if reached > allowed {
        after = after * allowed.fraction_of(reached);
    }
    world_axes.transpose_mul(after - before)
}
