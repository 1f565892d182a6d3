//! Checks that every begin gets one end. It is kept in the game's bytes, so that it rewinds.

use crate::rig::*;
use std::collections::BTreeSet;

/// What has begun and not ended: the type of the event that began it, and two handles.
pub struct Ledger(BTreeSet<[u64; 3]>);

impl Ledger {
    /// Books the events of the last step.
    pub fn keep(world: &mut World) {
        let numbers: Vec<[u64; 3]> = bytemuck::pod_collect_to_vec(world.game_data());
        let mut ledger = Self(numbers.into_iter().collect());
        world.events().for_each(|event| ledger.book(&event));
        ledger.compare_with(world);
        world.set_game_data(bytemuck::cast_slice(&ledger.0.into_iter().collect::<Vec<_>>())).unwrap();
    }

    fn book(&mut self, event: &Event) {
        use EventType::*;
        let [first, second] = event.colliders.map(ColliderHandle::to_bits);
        let is_in_order = match event.event_type {
            ContactBegin => self.0.insert([ContactBegin as u64, first, second]),
            ContactPersist => self.0.contains(&[ContactBegin as u64, first, second]),
            ContactEnd => self.0.remove(&[ContactBegin as u64, first, second]),
            TriggerEnter => self.0.insert([TriggerEnter as u64, first, second]),
            TriggerExit => self.0.remove(&[TriggerEnter as u64, first, second]),
            Sleep => self.0.insert([Sleep as u64, event.bodies[0].to_bits(), 0]),
            Wake => self.0.remove(&[Sleep as u64, event.bodies[0].to_bits(), 0]),
            JointBreak => event.joint != JointHandle::default() && event.colliders == [ColliderHandle::default(); 2],
            _ => false,
        };
        assert!(is_in_order, "{event:?}");
    }

    /// What is open must be just what the world says that it has.
    fn compare_with(&self, world: &World) {
        let mut present = BTreeSet::new();
        for body in world.bodies() {
            present.extend(world.is_sleeping(body).unwrap().then_some([EventType::Sleep as u64, body.to_bits(), 0]));
            for contact in world.body_contacts(body).unwrap() {
                let [first, second] = contact.colliders.map(ColliderHandle::to_bits);
                let [forward, back] =
                    [[first, second], [second, first]].map(|[a, b]| [EventType::ContactBegin as u64, a, b]);
                present.insert(if self.0.contains(&back) { back } else { forward });
            }
            for trigger in world.body_colliders(body).unwrap() {
                let inside = world.trigger_overlaps(trigger).unwrap().into_iter();
                present
                    .extend(inside.map(|other| [EventType::TriggerEnter as u64, trigger.to_bits(), other.to_bits()]));
            }
        }
        assert_eq!(self.0, present);
    }
}
