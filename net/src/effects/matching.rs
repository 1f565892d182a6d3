//! Which events of a new simulation are the same as those that a rollback undid.

use super::effect::{EffectEvent, Occurrence};
use detent_core::{BodyHandle, ColliderHandle, EventType, JointHandle};
use std::cmp::Ordering;

/// What the same event always has in common. Its triangle, its numbers and its data may all change with a guess.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Engine(EventType, [BodyHandle; 2], [ColliderHandle; 2], JointHandle),
    Game(u32, Option<BodyHandle>),
}

/// An event that has no partner yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<'a> {
    subject: Subject,
    data: &'a [u8],
    tick: u64,
    index: usize,
    reach: u64,
}

impl Occurrence {
    /// By how many ticks it can move and be the same. A persist event tells only of its own tick.
    pub fn reach(&self, max_shift: u64) -> u64 {
        match &self.event {
            EffectEvent::Engine(event) if event.event_type == EventType::ContactPersist => 0,
            _ => max_shift,
        }
    }
}

fn candidates<'a>(occurrences: impl Iterator<Item = &'a Occurrence>, max_shift: u64) -> Vec<Candidate<'a>> {
    let candidate = |(index, occurrence): (usize, &'a Occurrence)| {
        let (subject, data) = match &occurrence.event {
            EffectEvent::Engine(event) => {
                (Subject::Engine(event.event_type, event.bodies, event.colliders, event.joint), &[][..])
            }
            EffectEvent::Game(event) => (Subject::Game(event.event_type, event.body), event.data()),
        };
        Candidate { subject, data, tick: occurrence.tick, index, reach: occurrence.reach(max_shift) }
    };
    occurrences.enumerate().map(candidate).collect()
}

/// For each fresh event, the index of the undone one that it repeats, if any.
///
/// The best likenesses go first, so that a newcomer cannot take the place of an event that came again as it was: equal
/// data before other data, and for each of those the same tick before a shift.
pub fn find_repeats<'a>(
    fresh: &'a [Occurrence],
    undone: impl Iterator<Item = &'a Occurrence>,
    max_shift: u64,
) -> Vec<Option<usize>> {
    let mut repeats = vec![None; fresh.len()];
    let (mut fresh, mut undone) = (candidates(fresh.iter(), max_shift), candidates(undone, max_shift));
    for heeds_data in [true, false] {
        for side in [&mut fresh, &mut undone] {
            if !heeds_data {
                side.iter_mut().for_each(|candidate| candidate.data = &[]);
            }
            side.sort_unstable();
        }
        for may_shift in [false, true] {
            undone = pair_off(&fresh, undone, may_shift, &mut repeats);
            fresh.retain(|candidate| repeats[candidate.index].is_none());
        }
    }
    repeats
}

/// Gives each fresh candidate the earliest undone one in reach, which makes as many pairs as there can be. Both lists
/// are sorted. Returns the undone ones that are left.
fn pair_off<'a>(
    fresh: &[Candidate],
    mut undone: Vec<Candidate<'a>>,
    may_shift: bool,
    repeats: &mut [Option<usize>],
) -> Vec<Candidate<'a>> {
    let mut fresh = fresh.iter().peekable();
    undone.retain(|old| {
        let reach = if may_shift { old.reach } else { 0 };
        let compare = |new: &Candidate| {
            let timing = if new.tick.abs_diff(old.tick) <= reach { Ordering::Equal } else { new.tick.cmp(&old.tick) };
            (new.subject, new.data).cmp(&(old.subject, old.data)).then(timing)
        };
        while fresh.next_if(|new| compare(new).is_lt()).is_some() {}
        let Some(new) = fresh.next_if(|new| compare(new).is_eq()) else { return true };
        repeats[new.index] = Some(old.index);
        false
    });
    undone
}
