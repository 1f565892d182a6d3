//! How much a world holds.

use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::World;

/// The size of a world. It follows from the state, so it is the same on every peer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCounters {
    /// Bodies of every type.
    pub bodies: u64,
    /// The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    pub awake_bodies: u64,
    /// Colliders, triggers among them.
    pub colliders: u64,
    /// Joints, enabled or not.
    pub joints: u64,
    /// The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none.
    pub pairs: u64,
    /// The patches in which colliders touch, awake or asleep.
    pub contacts: u64,
    /// Those of them without a sleeping body.
    pub awake_contacts: u64,
    /// The corners of all the patches, of which each has from 1 to 4.
    pub contact_points: u64,
    /// The groups of awake dynamic bodies that touch or are joined. A body by itself is one.
    pub awake_islands: u64,
    /// The groups of sleeping bodies.
    pub sleeping_islands: u64,
}

impl Growable for DetentCounters {
    const FIRST_SIZE: usize = 80;
}

/// The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so they
/// differ between peers. What it shares with checkpoints or with other worlds counts in full.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMemoryUsage {
    /// The sum of all the parts.
    pub total: u64,
    /// All that a checkpoint saves, and the trees that search it.
    pub state: u64,
    /// What steps work in. It is kept so that they need not allocate.
    pub scratch: u64,
    /// The meshes, hulls and height fields of its colliders, each once.
    pub geometry: u64,
}

impl Growable for DetentMemoryUsage {
    const FIRST_SIZE: usize = 32;
}

/// Counts what the world holds, in one pass over its bodies, pairs and joints.
pub fn world_get_counters(world: &World) -> DetentCounters {
    let counters = world.counters();
    DetentCounters {
        bodies: counters.bodies as u64,
        awake_bodies: counters.awake_bodies as u64,
        colliders: counters.colliders as u64,
        joints: counters.joints as u64,
        pairs: counters.pairs as u64,
        contacts: counters.contacts as u64,
        awake_contacts: counters.awake_contacts as u64,
        contact_points: counters.contact_points as u64,
        awake_islands: counters.awake_islands as u64,
        sleeping_islands: counters.sleeping_islands as u64,
    }
}

/// Measures the world's memory, in one pass over all that it holds.
pub fn world_get_memory_usage(world: &World) -> DetentMemoryUsage {
    let usage = world.memory_usage();
    let [total, state, scratch, geometry] =
        [usage.total(), usage.state, usage.scratch, usage.geometry].map(|it| it as u64);
    DetentMemoryUsage { total, state, scratch, geometry }
}
