//! How much force each body carries.

use super::*;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::World;

/// What a dynamic body carries.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBodyLoad {
    /// The body.
    pub body: DetentBody,
    /// The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
    /// so a box under another carries three times the weight of one.
    pub load: DetentFix128,
}

impl Growable for DetentBodyLoad {
    const FIRST_SIZE: usize = 24;
}

/// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every peer.
pub fn world_get_body_loads(world: &World) -> Vec<DetentBodyLoad> {
    world.body_loads().into_iter().map(|it| DetentBodyLoad { body: it.body.into(), load: it.load.into() }).collect()
}
