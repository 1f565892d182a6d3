//! The fields that weaken with distance from a point or an axis.

use super::active::Active;
use super::arithmetic::{polar, product, term};
use super::def::{Falloff, FieldMode};
use super::load::Sums;
use super::subject::Subject;
use crate::math::Fix128;

/// How a field's strength depends on distance.
#[derive(Clone, Copy)]
pub struct Profile {
    pub mode: FieldMode,
    pub falloff: Falloff,
    pub radius: Fix128,
    pub core_radius: Fix128,
}

impl Profile {
    /// What is left of a strength at a distance that is within the radius.
    fn weaken(&self, strength: Fix128, distance: Fix128) -> Fix128 {
        match self.falloff {
            Falloff::Linear => strength * (Fix128::ONE - distance / self.radius).max(Fix128::ZERO),
            Falloff::InverseSquare if distance > self.core_radius => {
                let ratio = self.core_radius / distance;
                strength * ratio * ratio
            }
            Falloff::Constant | Falloff::InverseSquare => strength,
        }
    }

    /// The share that is left within the core, where the direction turns about.
    fn softening(&self, distance: Fix128) -> Fix128 {
        if distance < self.core_radius { distance / self.core_radius } else { Fix128::ONE }
    }

    pub fn attract(&self, sums: &mut Sums, field: &Active, subject: &Subject, strength: Fix128) {
        let (inward, distance) = polar(field.position - subject.center);
        let strength = self.weaken(strength, distance) * self.softening(distance);
        sums.gain += term(inward, product([strength, subject.gain_per_strength(self.mode)]));
        sums.varies = true;
    }

    pub fn whirl(&self, sums: &mut Sums, field: &Active, subject: &Subject, strengths: [Fix128; 3]) {
        let (outward, distance) = polar(field.off_axis(subject.center - field.position));
        let [around, pull, lift] = strengths.map(|strength| self.weaken(strength, distance));
        let across = (field.up().cross(outward) * around - outward * pull) * self.softening(distance);
        sums.gain += term(across + field.up() * lift, subject.gain_per_strength(self.mode));
        sums.varies = true;
    }

    /// A body at the very centre is thrown along the field's Y axis.
    pub fn explode(&self, sums: &mut Sums, field: &Active, subject: &Subject, strength: Fix128) {
        let (outward, distance) = polar(subject.motion.center - field.position);
        let direction = if distance == Fix128::ZERO { field.up() } else { outward };
        sums.kick += term(direction, product([self.weaken(strength, distance), subject.response(self.mode)]));
    }
}
