//! A world's mechanical energy.

use super::*;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::World;

/// The energy of all dynamic bodies, in J. A sum past the range of `DetentFix128`, 9.2e18, is its largest or smallest
/// value.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentEnergy {
    /// The kinetic energy of the motion of their centres of mass.
    pub linear: DetentFix128,
    /// The kinetic energy of their spin.
    pub rotational: DetentFix128,
    /// What gravity would give them on the way to the world's origin, with each body's gravity scale.
    pub potential: DetentFix128,
    /// The sum of the three.
    pub total: DetentFix128,
}

impl Growable for DetentEnergy {
    const FIRST_SIZE: usize = 64;
}

/// The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
pub fn world_get_energy(world: &World) -> DetentEnergy {
    let energy = world.energy();
    DetentEnergy {
        linear: energy.linear.into(),
        rotational: energy.rotational.into(),
        potential: energy.potential.into(),
        total: energy.total.into(),
    }
}
