//! A step in two halves, between which the game can drop or change contacts.
//!
//! The first half works on a copy of the state. So until the step is finished the world is as it was, and every other
//! call keeps its meaning.

use super::World;
use super::state::State;
use super::step::{Work, amend_contacts, describe_contacts};
use crate::dynamics::hook::StepContact;
use crate::error::{Error, Result, invalid, within_field};
use crate::profile::ProfilePhase;
use crate::support::{HeapSize, buffer_size};
use crate::warnings::Warnings;
use alloc::{format, vec::Vec};
use core::mem::swap;

/// Where a split step has paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepPhase {
    /// The contacts have been found, and nothing has been solved.
    Contacts = 0,
}

/// How far a split step has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepPause {
    /// Where it has paused.
    pub phase: StepPhase,
    /// How many substeps it has done.
    pub substep: u32,
}

/// What lies between the halves. It is kept, so that its memory is reused.
#[derive(Default)]
pub struct Split {
    /// The state after the first half.
    halfway: State,
    /// That of the state before it.
    checksum: u64,
    warnings: Warnings,
    contacts: Vec<StepContact>,
    /// The indices of those that the game changed.
    changed: Vec<u32>,
}

impl HeapSize for Split {
    fn heap_size(&self) -> usize {
        self.halfway.unshared_memory() + buffer_size(&self.contacts) + buffer_size(&self.changed)
    }
}

impl World {
    /// Advances one tick, and lets `hook` drop or change each contact before it is solved. The hook reads the world as
    /// it was before the step. If it gives a value that is out of range, nothing advances.
    pub fn step_with(&mut self, mut hook: impl FnMut(&Self, &mut StepContact)) -> Result<Warnings> {
        self.begin_step();
        let mut contacts = self.split.contacts.clone();
        contacts.iter_mut().for_each(|contact| hook(self, contact));
        self.set_step_contacts(&contacts).inspect_err(|_| self.state.indexes.step_is_open = false)?;
        Ok(self.step())
    }

    /// Finds the contacts of the next step, and pauses. [`Self::step`] finishes it; a restore, a load or another call of
    /// this one abandons it.
    ///
    /// Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and
    /// those that still exist keep what was set for them.
    pub fn begin_step(&mut self) -> StepPause {
        self.scratch.profiler.resume();
        self.state.seal();
        self.split.checksum = self.state.checksum();
        self.split.halfway.copy_from(&self.state);
        self.scratch.profiler.lap(ProfilePhase::Hooks);
        self.split.warnings = self.run(Work::FirstHalf);
        describe_contacts(&mut self.state, &self.scratch, &mut self.split.contacts);
        swap(&mut self.state, &mut self.split.halfway);
        self.split.changed.clear();
        self.state.indexes.step_is_open = true;
        self.scratch.profiler.lap(ProfilePhase::Hooks);
        StepPause { phase: StepPhase::Contacts, substep: 0 }
    }

    /// The contacts of the step that was [begun](Self::begin_step), in an order that is the same on every peer.
    pub fn step_contacts(&self) -> Result<&[StepContact]> {
        let refusal = || Error::Unsupported("no step is paused: begin one first".into());
        self.state.indexes.step_is_open.then_some(&self.split.contacts[..]).ok_or_else(refusal)
    }

    /// Writes back any of the [`Self::step_contacts`], in any order.
    pub fn set_step_contacts(&mut self, contacts: &[StepContact]) -> Result<()> {
        let known = self.step_contacts()?;
        let check = |(index, contact): (usize, &StepContact)| {
            let position = known.binary_search_by_key(&contact.key(), StepContact::key);
            let position = position.map_err(|_| invalid(format!("contacts[{index}]"), "is no contact of this step"))?;
            let changed = known[position].changed_to(contact);
            Ok((position, changed.map_err(|error| within_field(format_args!("contacts[{index}]"), error))?))
        };
        for (position, contact) in contacts.iter().enumerate().map(check).collect::<Result<Vec<_>>>()? {
            if core::mem::replace(&mut self.split.contacts[position], contact) != contact {
                self.split.changed.push(position as u32);
            }
        }
        Ok(())
    }

    /// The second half of a step that was begun.
    pub(super) fn finish_open_step(&mut self) -> Warnings {
        self.scratch.profiler.resume();
        let is_unchanged = self.state.checksum() == self.split.checksum;
        self.scratch.profiler.lap(ProfilePhase::Hooks);
        if is_unchanged {
            swap(&mut self.state, &mut self.split.halfway);
        } else {
            self.split.warnings = self.run(Work::FirstHalf);
        }
        let Split { contacts, changed, .. } = &mut *self.split;
        if !changed.is_empty() {
            changed.sort_unstable();
            let changed: Vec<StepContact> = changed.iter().map(|&position| contacts[position as usize]).collect();
            amend_contacts(&mut self.state, &mut self.scratch, self.lanes, &changed);
        }
        self.scratch.profiler.lap(ProfilePhase::Hooks);
        self.split.warnings | self.run(Work::SecondHalf)
    }
}
