//! Moving through the air, and down steep slopes.

use super::ground::{Ground, LEAST_LEAN};
use super::mover::{MAX_SLIDES, Mover};
use super::planes::{Plane, nearest_allowed};
use crate::math::narrow::{Fix64, Vec64};
use alloc::vec::Vec;

/// Where a flight came down.
pub struct Landing {
    pub ground: Ground,
    /// The share of the travel that is left.
    pub left: Fix64,
}

impl Mover<'_> {
    /// Slides along what is in its way, until it comes down on ground.
    pub fn fly(&mut self, mut travel: Vec64) -> Option<Landing> {
        let (mut planes, mut left) = (Vec::new(), Fix64::ONE);
        let descends = travel.dot(self.up).is_negative();
        while planes.len() < MAX_SLIDES {
            let stop = self.advance(nearest_allowed(travel, &planes).unwrap_or_default() * left)?;
            self.hits.push(stop.touch);
            left = left * stop.left;
            if let Some(ground) = descends.then(|| self.footing(stop.touch)).flatten() {
                return Some(Landing { ground, left });
            }
            travel = self.without_climbing(travel, stop.touch.normal);
            planes.push(Plane::touching(stop.touch.normal));
        }
        None
    }

    /// Takes from a motion the level part that goes into a steep slope. Sliding would turn that into height.
    pub fn without_climbing(&self, motion: Vec64, normal: Vec64) -> Vec64 {
        let is_steep = normal.dot(self.up) > LEAST_LEAN && !self.is_walkable(normal);
        let outward = self.outward(normal).filter(|_| is_steep).unwrap_or_default();
        motion - outward * motion.dot(outward).min(Fix64::ZERO)
    }
}
