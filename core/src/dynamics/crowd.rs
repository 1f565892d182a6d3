//! Finds the colliders that lie in each other in such numbers that their pairs would grow with the square, and picks the
//! few pairs that those keep.
//!
//! A collider is *busy* if it is near more than [`MAX_NEARBY_COLLIDERS`], as a ground or a raft may well be. It is
//! *crowded* if it is also near many that are busy, and it counts as busy for as long as that lasts. Only pairs of two
//! busy colliders are ever left out. All that is counted or picked follows from the bounds, never from a tree's shape.

use super::contact::Pair;
use super::placement::{Layout, Placed, Traits};
use super::{CHUNK, Catalog};
use crate::limits::MAX_NEARBY_COLLIDERS;
use crate::spatial::{Bounds, Tree};
use crate::support::{NONE, Team, fill, heap_size, push, set_length};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::ControlFlow;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A busy collider is crowded if it is near more busy ones than this.
const MOST_BUSY_NEIGHBOURS: u32 = 64;
/// How many members a crowded collider picks among those that could carry it, and how many among all.
const SUPPORTS: usize = 16;
const PARTNERS: usize = 8;
/// How many members it looks through for each, so that time grows only in proportion to the crowd.
const HORIZON: usize = 8_192;
/// Partners change after this many ticks, so that no two stay in each other for never having met.
const SHUFFLE_TICKS: u64 = 16;

/// The colliders of a step, with a tree over those that are awake.
#[derive(Clone, Copy)]
pub struct Neighbourhood<'a> {
    pub catalog: Catalog<'a>,
    pub layout: Layout<'a>,
    pub tree: &'a Tree,
}

impl Neighbourhood<'_> {
    /// Whether two colliders of different bodies push each other. Most need no look at their records.
    #[inline(always)]
    pub fn may_collide(self, first: &Placed, second: &Placed) -> bool {
        let traits = first.traits | second.traits;
        let is_plain =
            traits.contains(Traits::LOOSE) && !traits.contains(Traits::CHOOSY) && !self.catalog.ignores_any();
        is_plain || self.catalog.may_collide([first.collider, second.collider])
    }

    /// Whether a collider could be paired with more than `most` of those that `counts` accepts.
    fn has_more_than(self, placed: &Placed, most: u32, counts: impl Fn(&Placed) -> bool) -> bool {
        let (Layout { level, moving }, mut count) = (self.layout, 0);
        let mut outnumber = |tree: &Tree, items: &[Placed]| {
            let flow = tree.try_query(&placed.fat_bounds, |item| {
                let other = &items[item as usize];
                count += u32::from(other.body != placed.body && counts(other) && self.may_collide(placed, other));
                if count > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            flow.is_break()
        };
        outnumber(self.tree, &moving.placed) || (placed.motion != NONE && outnumber(&level.tree, &level.placed))
    }
}

/// A crowded collider, or a busy static one.
#[derive(Clone, Copy)]
struct Member {
    bounds: Bounds,
    collider: u32,
    is_dynamic: bool,
    /// The logarithm of its reach.
    size: u32,
}

impl Member {
    fn new(placed: &Placed) -> Self {
        let (is_dynamic, size) = (placed.traits.contains(Traits::DYNAMIC), (placed.geometry.reach().0 | 1).ilog2());
        Self { bounds: placed.fat_bounds, collider: placed.collider, is_dynamic, size }
    }

    fn could_carry(&self, other: &Self) -> bool {
        !self.is_dynamic || self.size > other.size + 1
    }
}

#[derive(Default)]
pub struct Crowd {
    /// Those that could carry most come first. It is empty unless a collider is crowded.
    members: Vec<Member>,
    /// For each collider.
    is_busy: Vec<bool>,
    is_member: Vec<bool>,
    /// The keys of the pairs of members that are kept, with the lower collider first. Sorted, and each once.
    picked: Vec<u64>,
    verdicts: Vec<bool>,
}

heap_size!(Crowd { buffers: [members, is_busy, is_member, picked, verdicts] });

impl Crowd {
    /// Finds the members, and the pairs that they keep.
    pub fn gather(&mut self, near: Neighbourhood, tick: u64, team: Team) {
        self.find_members(near, team);
        let lot = |member: &Member| xxh3_64_with_seed(&member.collider.to_le_bytes(), tick / SHUFFLE_TICKS);
        self.members.sort_by_cached_key(|it| (it.is_dynamic, Reverse(it.size), lot(it), it.collider));
        self.pick_pairs(near);
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn holds(&self, collider: u32) -> bool {
        self.is_member[collider as usize]
    }

    /// Whether two colliders go without a pair.
    pub fn leaves_out(&self, colliders: [u32; 2]) -> bool {
        colliders.iter().all(|&collider| self.holds(collider)) && self.picked.binary_search(&key_of(colliders)).is_err()
    }

    /// The pairs of members that are kept.
    pub fn picked(&self) -> impl Iterator<Item = [u32; 2]> {
        self.picked.iter().map(|&key| [key as u32, (key >> 32) as u32])
    }

    fn find_members(&mut self, near: Neighbourhood, team: Team) {
        let Self { members, is_busy, is_member, verdicts, .. } = self;
        let (awake, fixed) = (&near.layout.moving.placed[..], &near.layout.level.placed[..]);
        members.clear();
        fill(is_busy, near.catalog.colliders.slot_count() as usize, false);
        fill(is_member, is_busy.len(), false);
        let has_too_many = |placed: &Placed| {
            placed.traits.contains(Traits::CROWDED) || near.has_more_than(placed, MAX_NEARBY_COLLIDERS, |_| true)
        };
        sift(awake, verdicts, team, has_too_many).for_each(|placed| is_busy[placed.collider as usize] = true);
        if !verdicts.contains(&true) {
            return;
        }
        sift(fixed, verdicts, team, has_too_many).for_each(|placed| is_busy[placed.collider as usize] = true);
        let is_busy = |placed: &Placed| is_busy[placed.collider as usize];
        let is_crowded = |placed: &Placed| is_busy(placed) && near.has_more_than(placed, MOST_BUSY_NEIGHBOURS, is_busy);
        members.extend(sift(awake, verdicts, team, is_crowded).map(Member::new));
        if !members.is_empty() {
            members.extend(fixed.iter().filter(|placed| is_busy(placed)).map(Member::new));
        }
        members.iter().for_each(|member| is_member[member.collider as usize] = true);
    }

    /// Partners are drawn by lot. The nearest ones would push in every direction alike, and the crowd would not spread.
    fn pick_pairs(&mut self, near: Neighbourhood) {
        let Self { members, picked, .. } = self;
        picked.clear();
        for (position, member) in members.iter().enumerate().filter(|(_, member)| member.is_dynamic) {
            let placed = near.layout.get(member.collider);
            let meets = |other: &&Member| {
                let may_collide = |other: &Placed| other.body != placed.body && near.may_collide(placed, other);
                other.bounds.overlaps(&member.bounds) && may_collide(near.layout.get(other.collider))
            };
            let supports = members.iter().take_while(|other| other.could_carry(member)).take(HORIZON);
            let partners = members[position + 1..].iter().chain(&members[..position]).take(HORIZON);
            for other in supports.filter(meets).take(SUPPORTS).chain(partners.filter(meets).take(PARTNERS)) {
                push(picked, key_of([member.collider, other.collider]));
            }
        }
        picked.sort_unstable();
        picked.dedup();
    }
}

fn key_of([first, second]: [u32; 2]) -> u64 {
    Pair::key_of([first.min(second), first.max(second)])
}

/// The colliders that pass a test.
fn sift<'a>(
    placed: &'a [Placed],
    verdicts: &'a mut Vec<bool>,
    team: Team,
    passes: impl Fn(&Placed) -> bool + Sync,
) -> impl Iterator<Item = &'a Placed> {
    set_length(verdicts, placed.len());
    team.for_each(verdicts.chunks_mut(CHUNK).zip(placed.chunks(CHUNK)), |(verdicts, placed)| {
        verdicts.iter_mut().zip(placed).for_each(|(verdict, placed)| *verdict = passes(placed));
    });
    placed.iter().zip(&*verdicts).filter_map(|(placed, verdict)| verdict.then_some(placed))
}
