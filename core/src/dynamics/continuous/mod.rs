//! Continuous collision.

use super::Catalog;
use super::contact::{Pair, PairFlags};
use super::integrate::Frame;
use super::motion::Motion;
use super::placement::Layout;
use super::space::{Located, Space};
use crate::support::Team;

/// What the sweeps read.
pub struct SweepScene<'a> {
    /// See `BodyRecord::is_continuous`, `ColliderRecord::is_one_way` and
    /// `one_way::STEEPEST`.
    pub catalog: Catalog<'a>,
    /// The static colliders with their tree, and the awake ones where they were before the step. Sensors are among them.
    pub layout: Layout<'a>,
    /// The velocities that the step started with, by motion.
    pub frames: &'a [Frame],
    /// Only for `group(Class::Asleep)`, and for locating those colliders. A contact wakes them at the next step.
    pub sleepers: Space<'a>,
    pub pairs: &'a [Pair],
    pub tick_rate: u32,
}

impl SweepScene<'_> {
    /// Whether no filter keeps two colliders apart, and no platform or hook has just let one through the other.
    pub fn may_hit(&self, colliders: [u32; 2]) -> bool {
        self.catalog.may_collide(colliders)
            && Pair::find(self.pairs, colliders).is_none_or(|pair| !pair.flags.contains(PairFlags::DROPPED))
    }
}

/// The memory that sweeps work in.
#[derive(Default)]
pub struct Sweeps {}

impl Sweeps {
    /// Takes back what the bodies, which have just moved, did after they hit something.
    pub fn hold_back(&mut self, _scene: &SweepScene, _motions: &mut [Motion], _team: Team) {}
}

/// Whether two colliders that overlap neither before a tick nor after it met on the way. Each is given before and after.
/// It is asked of every trigger and collider whose swept bounds overlap, so slow pairs must cost next to nothing.
pub fn crosses(_first: &[Located; 2], _second: &[Located; 2]) -> bool {
    false
}
