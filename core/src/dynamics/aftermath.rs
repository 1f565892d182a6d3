//! Keeps a step's contacts for the next, and tells which began and ended.

use super::CHUNK;
use super::contact::{ContactRecord, Pair, PairFlags};
use super::event::{EventRecord, EventType};
use super::narrow_phase::{Chunk, NarrowPhase};
use super::reading::Witness;
use super::touch::Touch;
use crate::math::narrow::Fix64;
use crate::solver::{Impulses, Link, Solver};
use crate::support::{NONE, Team, push, set_length, take_front};
use alloc::vec::Vec;

/// What the solver made of the contacts.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub solver: &'a Solver,
    pub links: &'a [Link],
    /// Joints come before it.
    pub first_link: usize,
}

impl NarrowPhase {
    /// Keeps this step's contacts. Without a solution they keep the impulses that they inherited, and none begins.
    pub fn store(
        &mut self,
        pairs: &mut [Pair],
        contacts: &mut Vec<ContactRecord>,
        solution: Option<Solution>,
        team: Team,
    ) {
        set_length(contacts, self.contact_count());
        let (mut rest, mut next, mut next_link) = (&mut contacts[..], 0, 0);
        let tasks = self.chunks.iter_mut().zip(pairs.chunks_mut(CHUNK)).map(|(chunk, pairs)| {
            let firsts = (next, next_link);
            (next, next_link) = (next + chunk.touches.len(), next_link + chunk.links.len());
            (take_front(&mut rest, chunk.touches.len()), chunk, pairs, firsts)
        });
        team.for_each(tasks, |(contacts, chunk, pairs, (first, first_link))| {
            let solution = solution.map(|it| Solution { first_link: it.first_link + first_link, ..it });
            chunk.store_contacts(contacts, solution);
            chunk.store_pairs(pairs, contacts, first, solution.is_some());
        });
    }

    /// Adds the events of the contacts that were stored, and drops the pairs that have parted.
    pub fn report(
        &self,
        pairs: &mut Vec<Pair>,
        contacts: &[ContactRecord],
        witness: Witness,
        events: &mut Vec<EventRecord>,
    ) {
        for (colliders, manifold) in self.chunks.iter().flat_map(|chunk| &chunk.endings) {
            let last = (manifold, &manifold.separations());
            push(events, witness.event(EventType::ContactEnd, *colliders, last, Fix64::ZERO));
        }
        for (chunk, pairs) in self.chunks.iter().zip(pairs.chunks_mut(CHUNK)).filter(|(chunk, _)| chunk.has_news) {
            let mut touches = &chunk.touches[..];
            for pair in pairs.iter_mut().filter(|pair| pair.contact_count != 0) {
                let own;
                (own, touches) = touches.split_at(pair.contact_count.into());
                if let Some(event_type) = pair.take_news() {
                    push(events, describe(event_type, own, &contacts[pair.contacts()], witness));
                }
            }
        }
        if self.chunks.iter().any(|chunk| chunk.has_ended_pair) {
            pairs.retain(|pair| pair.first_contact != NONE);
        }
    }
}

impl Chunk {
    fn store_contacts(&self, contacts: &mut [ContactRecord], solution: Option<Solution>) {
        let mut link = 0;
        for (contact, touch) in contacts.iter_mut().zip(&self.touches) {
            let impulses = match solution {
                _ if touch.is_dropped() => Impulses::default(),
                Some(Solution { solver, links, first_link }) => {
                    solver.impulses(first_link + link).with_firmness(links[first_link + link].stress.firmness)
                }
                None => touch.record.impulses,
            };
            *contact = ContactRecord { impulses, ..touch.record };
            link += usize::from(!touch.is_dropped());
        }
    }

    /// `first` is where this chunk's `contacts` start among all.
    fn store_pairs(&mut self, pairs: &mut [Pair], contacts: &[ContactRecord], first: usize, is_solved: bool) {
        let (mut start, mut has_news) = (0, false);
        for pair in pairs.iter_mut().filter(|pair| pair.first_contact != NONE) {
            let own = start..start + usize::from(pair.contact_count);
            (pair.first_contact, start) = ((first + start) as u32, own.end);
            if !is_solved {
                continue;
            }
            let touches = |index: usize| {
                let touch = &self.touches[index];
                !touch.is_dropped() && (touch.is_close || contacts[index].impulses.total_load() > Fix64::ZERO)
            };
            let is_dropped = !own.is_empty() && self.touches[own.clone()].iter().all(Touch::is_dropped);
            pair.flags.set(PairFlags::DROPPED, is_dropped);
            let touching = own.into_iter().any(touches);
            pair.flags.set(PairFlags::CHANGED, touching != pair.flags.contains(PairFlags::TOUCHING));
            pair.flags.set(PairFlags::TOUCHING, touching);
            has_news |= pair.flags.intersects(PairFlags::CHANGED | PairFlags::PERSISTS);
        }
        self.has_news = has_news;
    }
}

impl Pair {
    fn take_news(&mut self) -> Option<EventType> {
        let flags = self.flags;
        self.flags.remove(PairFlags::CHANGED);
        match (flags.contains(PairFlags::CHANGED), flags.contains(PairFlags::TOUCHING)) {
            (true, true) => Some(EventType::ContactBegin),
            (true, false) => Some(EventType::ContactEnd),
            (false, touching) => (touching && flags.contains(PairFlags::PERSISTS)).then_some(EventType::ContactPersist),
        }
    }
}

/// The event of a pair has the impulse of all its contacts, and the place of the one that pushed hardest.
fn describe(event_type: EventType, touches: &[Touch], contacts: &[ContactRecord], witness: Witness) -> EventRecord {
    let load = |index: usize| contacts[index].impulses.total_load();
    let weight = |&index: &usize| (!touches[index].is_dropped(), load(index), -touches[index].separation());
    let touch = &touches[(0..touches.len()).max_by_key(weight).unwrap_or(0)];
    let total = (0..touches.len()).map(load).fold(Fix64::ZERO, Fix64::saturating_add);
    witness.event(event_type, touch.colliders, (&touch.record.manifold, &touch.separations()), total)
}
