//! Brings islands back into the arrays that a step goes through.

use crate::dynamics::BodyHandle;
use crate::dynamics::contact::Pair;
use crate::dynamics::event::{EventRecord, EventType};
use crate::dynamics::motion::Motion;
use crate::dynamics::space::Class;
use crate::spatial::Bounds;
use crate::support::{NONE, push};
use crate::world::state::State;
use alloc::vec::Vec;

impl State {
    /// Wakes a body's island if it sleeps, and starts its wait for sleep again. A kinematic body then wakes what it
    /// touches at the next step.
    pub(in crate::world) fn rouse(&mut self, body: u32) {
        if self.bodies.record(body).is_asleep() {
            self.wake_island(self.bodies.derived(body).island);
        }
        if let Some(motion) = self.motions.get_mut(self.bodies.derived(body).motion as usize) {
            (motion.request, motion.slow_ticks) = (Motion::WAKE, 0);
        }
    }

    /// Rouses the body of each sleeping collider that overlaps `bounds` and that `picks` accepts.
    pub(in crate::world) fn rouse_within(&mut self, bounds: &Bounds, picks: impl Fn(&Self, u32) -> bool) {
        let mut found = self.sleepers_within(bounds);
        found.retain(|&collider| picks(self, collider));
        found.into_iter().for_each(|collider| self.rouse(self.colliders.record(collider).body));
    }

    /// The sleeping colliders that overlap `bounds`, in order.
    pub(in crate::world) fn sleepers_within(&self, bounds: &Bounds) -> Vec<u32> {
        let mut found = Vec::new();
        if !self.sleepers.is_empty() {
            self.space().group(Class::Asleep).overlapping(bounds, |collider| found.push(collider));
        }
        found.sort_unstable();
        found
    }

    pub(in crate::world) fn island_of(&self, collider: u32) -> u32 {
        self.bodies.derived(self.colliders.record(collider).body).island
    }

    /// Wakes a collider's body, and all that rests on it. It must come before the collider changes or moves.
    pub(in crate::world) fn disturb_collider(&mut self, collider: u32) {
        let body = self.colliders.record(collider).body;
        self.rouse(body);
        if !self.sleepers.is_empty() && !self.bodies.record(body).is_dynamic() {
            self.rouse_within(&self.space().locate(collider).bounds(), |state, sleeper| {
                Pair::find(&state.sleepers.get(state.island_of(sleeper)).pairs, [collider, sleeper]).is_some()
            });
        }
    }

    /// Wakes a body, and all that rests or hangs on it. It must come before the body changes or moves.
    pub(in crate::world) fn disturb_body(&mut self, body: u32) {
        self.rouse(body);
        if !self.sleepers.is_empty() && !self.bodies.record(body).is_dynamic() {
            let derived = self.bodies.derived(body);
            let (colliders, joints) = (derived.colliders.clone(), derived.joints.clone());
            colliders.iter().for_each(|&collider| self.disturb_collider(collider));
            joints.iter().for_each(|&joint| self.rouse_joined(joint));
        }
    }

    pub(in crate::world) fn rouse_joined(&mut self, joint: u32) {
        for body in self.joints.record(joint).bodies {
            if self.bodies.record(body).is_dynamic() {
                self.rouse(body);
            }
        }
    }

    /// Wakes each island for which `picks` holds.
    pub(in crate::world) fn wake_islands(&mut self, picks: impl Fn(&Self, u32) -> bool) {
        let picked: Vec<u32> = self.sleepers.0.indices().filter(|&island| picks(self, island)).collect();
        picked.into_iter().for_each(|island| self.wake_island(island));
    }

    pub(in crate::world) fn wake_island(&mut self, island: u32) {
        let island = self.sleepers.remove(island);
        for &body in &island.bodies {
            self.wake_alone(body);
            push(&mut self.coming_events, EventRecord::of_body(EventType::Wake, BodyHandle(self.bodies.handle(body))));
        }
        let first = self.contacts.len() as u32;
        self.contacts.extend_from_slice(&island.contacts);
        let pairs = island.pairs.iter().map(|pair| Pair { first_contact: first + pair.first_contact, ..*pair });
        self.woken_pairs.extend(pairs);
    }

    /// Gives a sleeping body its motion, its proxies and its joints again.
    fn wake_alone(&mut self, body: u32) {
        let record = *self.bodies.record(body);
        *self.bodies.record_mut(body) = record.awake();
        let derived = self.bodies.derived_mut(body);
        (derived.motion, derived.island) = (push(&mut self.motions, record.resting_motion(body)), NONE);
        let (colliders, joints) = (derived.colliders.clone(), derived.joints.clone());
        for &collider in colliders.iter() {
            self.indexes.rosters[Class::Asleep as usize].note(collider, || None);
            self.enter_collider(collider);
        }
        joints.iter().for_each(|&joint| self.indexes.set_joint_awake(joint, self.joints.record(joint).is_enabled()));
    }
}
