//! Takes islands out of the arrays that a step goes through.

use crate::dynamics::BodyHandle;
use crate::dynamics::contact::{Pair, PairFlags};
use crate::dynamics::drowsiness::Drowsiness;
use crate::dynamics::event::{EventRecord, EventType};
use crate::dynamics::placement::Proxy;
use crate::dynamics::sleepers::Island;
use crate::support::push;
use crate::world::state::State;
use alloc::collections::BTreeMap;

impl State {
    /// Puts the picked islands to sleep, and calls `fell` with each of their colliders.
    pub(in crate::world) fn fall_asleep(&mut self, drowsiness: &Drowsiness, mut fell: impl FnMut(u32)) {
        let mut islands = BTreeMap::<usize, Island>::new();
        for (index, motion) in self.motions.iter().enumerate() {
            if let Some(root) = drowsiness.picked_island(index) {
                islands.entry(root).or_default().bodies.push(motion.body);
            }
        }
        if islands.is_empty() {
            return;
        }
        self.hand_over_pairs(drowsiness, &mut islands);
        for island in islands.into_values() {
            let bodies = island.bodies.clone();
            let index = self.sleepers.insert(island);
            bodies.into_iter().for_each(|body| self.lay_down(body, index, &mut fell));
        }
        let is_asleep = |body: &u32| self.bodies.record(*body).is_asleep();
        self.indexes.awake_joints.retain(|&joint| !self.joints.record(joint).bodies.iter().any(is_asleep));
        self.proxies.iter_mut().for_each(|proxy| proxy.company = Proxy::UNSURE);
    }

    /// Pairs without a contact are dropped, since proxies look for theirs afresh when they wake.
    fn hand_over_pairs(&mut self, drowsiness: &Drowsiness, islands: &mut BTreeMap<usize, Island>) {
        let mut pairs = core::mem::take(&mut self.pairs);
        pairs.retain(|pair| {
            let motion_of = |collider| self.bodies.derived(self.colliders.record(collider).body).motion as usize;
            let motions = pair.colliders.map(motion_of).into_iter().filter(|&motion| motion < self.motions.len());
            let root = motions.filter_map(|motion| drowsiness.picked_island(motion)).next();
            let Some(island) = root.and_then(|root| islands.get_mut(&root)) else { return true };
            if pair.contact_count != 0 && self.bounds_overlap(pair.colliders) {
                island.pairs.push(Pair { first_contact: island.contacts.len() as u32, ..*pair });
                island.contacts.extend_from_slice(&self.contacts[pair.contacts()]);
            } else if pair.flags.contains(PairFlags::TOUCHING) {
                let parties = self.catalog().parties(pair.colliders);
                push(&mut self.events, EventRecord::new(EventType::ContactEnd, parties));
            }
            false
        });
        self.pairs = pairs;
    }

    pub(in crate::world) fn bounds_overlap(&self, colliders: [u32; 2]) -> bool {
        let [first, second] = colliders.map(|collider| self.space().locate(collider).bounds());
        first.overlaps(&second)
    }

    fn lay_down(&mut self, body: u32, island: u32, fell: &mut impl FnMut(u32)) {
        let (record, derived) = self.bodies.get(body);
        let (record, colliders) = (record.asleep(&self.motions[derived.motion as usize]), derived.colliders.clone());
        *self.bodies.record_mut(body) = record;
        self.bodies.derived_mut(body).island = island;
        self.remove_motion(body);
        for &collider in colliders.iter() {
            self.remove_proxy(collider);
            self.relist(collider);
            fell(collider);
        }
        push(&mut self.events, EventRecord::of_body(EventType::Sleep, BodyHandle(self.bodies.handle(body))));
    }
}
