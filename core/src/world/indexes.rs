//! What speeds up searches of the state. It follows from the rest, so it is in no checksum or snapshot.

use super::part::Part;
use super::state::{State, catalog};
use crate::dynamics::Catalog;
use crate::dynamics::contact::PairIndex;
use crate::dynamics::space::{Class, Roster, Space};
use crate::support::{HeapSize, heap_size};
use alloc::vec::Vec;

#[derive(Default)]
pub struct Indexes {
    /// By class.
    pub rosters: [Roster; 3],
    /// Of the state's `pairs`.
    pub pairs: PairIndex,
    /// The enabled joints without a sleeping body, in order.
    pub awake_joints: Vec<u32>,
    pub sensor_count: u32,
    /// Whether the world's split step was begun from this state. A restore, a load and a reset all clear it.
    pub step_is_open: bool,
}

heap_size!(Indexes { buffers: [awake_joints], parts: [rosters, pairs] });

impl Indexes {
    /// Drops what a step outdates.
    pub fn forget_motion(&mut self) {
        self.rosters[Class::Awake as usize].forget();
        (self.pairs, self.step_is_open) = Default::default();
    }

    pub fn set_joint_awake(&mut self, joint: u32, is_awake: bool) {
        match (self.awake_joints.binary_search(&joint), is_awake) {
            (Err(position), true) => self.awake_joints.insert(position, joint),
            (Ok(position), false) => _ = self.awake_joints.remove(position),
            _ => {}
        }
    }
}

impl Part for Indexes {
    fn memory(&self) -> usize {
        self.heap_size()
    }

    fn copy_from(&mut self, source: &Self) {
        self.forget_motion();
        for class in [Class::Static, Class::Asleep] {
            self.rosters[class as usize].share(&source.rosters[class as usize]);
        }
        self.awake_joints.copy_from(&source.awake_joints);
        self.sensor_count = source.sensor_count;
    }
}

impl State {
    pub fn space(&self) -> Space<'_> {
        Space {
            catalog: self.catalog(),
            motions: &self.motions,
            proxies: &self.proxies,
            rosters: &self.indexes.rosters,
        }
    }

    /// Notes where a collider now is.
    pub(super) fn relist(&mut self, collider: u32) {
        let catalog = catalog!(self);
        let bounds = || Some(catalog.locate(collider, &self.motions).bounds());
        self.indexes.rosters[catalog.class_of(collider) as usize].note(collider, bounds);
    }

    /// Notes where a body's colliders now are.
    pub(super) fn relist_body(&mut self, body: u32) {
        self.bodies.derived(body).colliders.clone().iter().for_each(|&collider| self.relist(collider));
    }
}
