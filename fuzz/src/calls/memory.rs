//! What earlier calls gave, for later ones to take: handles, definitions, poses, snapshots and all the rest.

use crate::dice::Dice;
use bytemuck::{Pod, pod_collect_to_vec};
use std::any::TypeId;
use std::collections::BTreeMap;

/// For each type, its lists from the oldest on. A single value is a list of one.
#[derive(Default)]
pub struct Memory(BTreeMap<TypeId, Vec<Vec<u8>>>);

impl Memory {
    pub fn keep(&mut self, element_type: TypeId, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.0.entry(element_type).or_default().push(bytes.to_vec());
        }
    }

    pub fn first<T: Pod>(&self) -> Option<T> {
        pod_collect_to_vec(self.0.get(&TypeId::of::<T>())?.first()?).first().copied()
    }

    pub fn latest<T: Pod>(&self) -> Option<Vec<T>> {
        self.0.get(&TypeId::of::<T>())?.last().map(|bytes| pod_collect_to_vec(bytes))
    }

    /// The latest is the likeliest, so that calls build on each other.
    pub fn any_list<T: Pod>(&self, dice: &mut Dice) -> Option<Vec<T>> {
        let any = dice.pick(self.0.get(&TypeId::of::<T>())?)?;
        if dice.one_in(2) { self.latest() } else { Some(pod_collect_to_vec(any)) }
    }

    pub fn any<T: Pod>(&self, dice: &mut Dice) -> Option<T> {
        let list = self.any_list(dice)?;
        dice.pick(&list).copied()
    }
}
