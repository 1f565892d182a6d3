//! The world's mechanical energy.

use super::World;
use crate::dynamics::mass::Inertia;
use crate::dynamics::motion::Motion;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, ProductSum, Vec3};

/// The energy of all dynamic bodies, in J. A sum past the range of [`Fix128`], 9.2e18, is its largest or smallest value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Energy {
    /// The kinetic energy of the motion of their centres of mass.
    pub linear: Fix128,
    /// The kinetic energy of their spin.
    pub rotational: Fix128,
    /// What gravity would give them on the way to the world's origin, with each body's gravity scale.
    pub potential: Fix128,
    /// The sum of the three.
    pub total: Fix128,
}

impl World {
    /// The energy of its dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
    pub fn energy(&self) -> Energy {
        let state = &self.state;
        let mut sums = [ProductSum::ZERO; 4];
        for body in state.moving_bodies().filter(|&body| state.bodies.record(body).is_dynamic()) {
            let ((record, derived), motion) = (state.bodies.get(body), state.motion_of(body));
            let mass = derived.inertia.mass;
            // The limits keep each factor in range, but not the products, so those are summed in more bits.
            let products = [
                (mass, motion.velocity.length_squared() * Fix128::HALF),
                (mass, gyration_velocity(&derived.inertia, &motion).length_squared() * Fix128::HALF),
                (mass * record.gravity_scale, -state.settings.gravity.dot(motion.center)),
            ];
            for (kind, (left, right)) in products.into_iter().enumerate() {
                (sums[kind], sums[3]) = (sums[kind].plus(left, right), sums[3].plus(left, right));
            }
        }
        let [linear, rotational, potential, total] = sums.map(ProductSum::saturate);
        Energy { linear, rotational, potential, total }
    }
}

/// The spin about each principal axis times the radius of gyration about it, in m/s.
fn gyration_velocity(inertia: &Inertia, motion: &Motion) -> Vec3 {
    let spin = &inertia.world_axes(motion.rotation) * Vec64::narrow(motion.spin);
    Vec3::from_array([0, 1, 2].map(|axis| spin[axis].widen() / inertia.inverse_radii[axis].widen()))
}
