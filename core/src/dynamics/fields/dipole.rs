//! The force and the torque of one magnetic dipole on another.

use super::active::Active;
use super::arithmetic::{polar, product, term};
use super::load::{Sums, held};
use super::subject::Subject;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};

/// `μ0 / 4π`, in N/A².
const MAGNETIC_CONSTANT: Fix128 = Fix128::from_ratio(1, 10_000_000);
const THREE: Fix128 = Fix128::from_int(3);

pub struct Magnet {
    pub moment: Vec3,
    pub body_moment: Vec3,
    pub susceptibility: Fix128,
    pub core_radius: Fix128,
}

impl Magnet {
    pub fn act(&self, sums: &mut Sums, field: &Active, subject: &Subject) {
        let ((axis, size), (direction, distance)) = (polar(self.moment), polar(subject.center - field.position));
        let reach = distance.max(self.core_radius);
        // It shrinks within the core, which takes the force to 0, and the flux to that inside a magnetised ball.
        let outward = direction * (distance / reach);
        let inside = THREE * (Fix128::ONE - outward.length_squared());
        let pattern = outward * (THREE * axis.dot(outward)) + axis * (inside - Fix128::ONE);
        // `4π H` is this times the pattern. It is at most 2e18.
        let intensity = size / reach / reach / reach;
        let flux_gain = intensity * MAGNETIC_CONSTANT * subject.tick;
        let force_pattern = |moment: Vec3| {
            let (own, other) = (axis.dot(outward), moment.dot(outward));
            moment * own + axis * other + outward * (axis.dot(moment) - Fix128::from_int(5) * own * other)
        };
        let mut pull = |direction: Vec3, moment_per_mass: Fix128| {
            sums.gain += term(force_pattern(direction), product([flux_gain, moment_per_mass, THREE / reach]));
        };
        // An induced moment lies along the flux, so it has no torque.
        pull(pattern, product([self.susceptibility, intensity / (Fix128::TWO * Fix128::TAU)]));
        if self.body_moment != Vec3::ZERO {
            let (own_axis, own_size) = polar(self.body_moment);
            let own_axis = subject.rotation.rotate(Vec64::narrow(own_axis)).widen();
            pull(own_axis, own_size * subject.inverse_mass);
            let twist = product([flux_gain, own_size * subject.inverse_mass]);
            sums.moment += term(own_axis.cross(pattern), twist);
            sums.spin_stiffness += held(product([twist, subject.tick, polar(pattern).1, subject.agility()]));
        }
        sums.varies = true;
    }
}
