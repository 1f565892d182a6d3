//! Keeps the list of pairs: those colliders whose proxies overlap and which may touch.

use super::contact::{Pair, PairFlags, in_order_of_rank};
use super::event::{EventRecord, EventType, Parties};
use super::placement::{Layout, Placed, Proxy, Traits};
use super::space::Class;
use super::{BodyHandle, CHUNK, Catalog, ColliderHandle};
use crate::spatial::{Bounds, Tree};
use crate::support::{NONE, Team, fill, heap_size, prefetch, push, set_length};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

/// A collider that was edited since the last step.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Edit {
    pub collider: u32,
    /// [`Edit::RECHECK`] or [`Edit::FORGET`].
    pub kind: u32,
    /// What it and its body were called, for the events that follow its removal.
    handle: ColliderHandle,
    body: BodyHandle,
}

impl Edit {
    /// It may have to meet other colliders than before.
    pub const RECHECK: u32 = 1;
    /// Besides, its contacts no longer mean anything: it is gone, or has another shape.
    pub const FORGET: u32 = 2;

    pub fn new(catalog: Catalog, collider: u32, kind: u32) -> Self {
        let Parties { colliders, bodies } = catalog.parties([collider; 2]);
        Self { collider, kind, handle: colliders[0], body: bodies[0] }
    }
}

/// A pair that is missing from the list.
#[derive(Clone, Copy)]
struct Addition {
    pair: Pair,
    /// How many existing pairs come before it.
    position: u32,
}

#[derive(Default)]
pub struct BroadPhase {
    tree: Tree,
    /// For each collider, the index of the first of its strongest edits, or [`NONE`].
    edited: Vec<u32>,
    /// What each chunk of proxies found.
    found: Vec<Vec<Addition>>,
    additions: Vec<Addition>,
}

heap_size!(BroadPhase { buffers: [edited, additions], chunked: [found], parts: [tree] });

/// What a search for new pairs reads.
#[derive(Clone, Copy)]
struct Search<'a> {
    catalog: Catalog<'a>,
    pairs: &'a [Pair],
}

impl Search<'_> {
    /// Notes the pair of two colliders of different bodies that overlap, unless it is forbidden or known.
    fn consider(self, first: &Placed, second: &Placed, found: &mut Vec<Addition>) {
        let colliders = in_order_of_rank([(first.collider, &first.geometry), (second.collider, &second.geometry)]);
        let Err(position) = self.pairs.binary_search_by_key(&Pair::key_of(colliders), Pair::key) else { return };
        let (catalog, traits) = (self.catalog, first.traits | second.traits);
        let is_plain = traits.contains(Traits::LOOSE) && !traits.contains(Traits::CHOOSY) && !catalog.ignores_any();
        if is_plain || catalog.may_collide(colliders) {
            found.push(Addition { pair: Pair { colliders, ..Pair::default() }, position: position as u32 });
        }
    }

    /// As `consider`, but it skips the search for two that overlapped before, and so were dealt with then.
    #[inline(always)]
    fn consider_if_new(self, first: &Placed, second: &Placed, found: &mut Vec<Addition>) {
        if first.body != second.body && !first.previous_bounds.overlaps(&second.previous_bounds) {
            self.consider(first, second, found);
        }
    }
}

impl BroadPhase {
    /// Drops the pairs that edits have ended, and makes each edited collider look for its pairs afresh.
    pub fn apply_edits(
        &mut self,
        (catalog, edits): (Catalog, &[Edit]),
        proxies: &mut [Proxy],
        pairs: &mut Vec<Pair>,
        events: &mut Vec<EventRecord>,
    ) {
        if edits.is_empty() {
            return;
        }
        fill(&mut self.edited, catalog.colliders.slot_count() as usize, NONE);
        for (edit, index) in edits.iter().zip(0..) {
            let strongest = &mut self.edited[edit.collider as usize];
            if edits.get(*strongest as usize).is_none_or(|earlier| earlier.kind < edit.kind) {
                *strongest = index;
            }
            if let Some(proxy) = proxies.get_mut(catalog.colliders.derived(edit.collider).proxy as usize) {
                proxy.bounds = Bounds::EMPTY;
            }
        }
        pairs.retain(|pair| {
            let own = pair.colliders.map(|collider| edits.get(self.edited[collider as usize] as usize));
            let lasts = match own.iter().flatten().map(|edit| edit.kind).max() {
                None => true,
                Some(Edit::RECHECK) => catalog.pair_of(pair.colliders) == Some(pair.colliders),
                Some(_) => false,
            };
            if !lasts && pair.flags.contains(PairFlags::TOUCHING) {
                let names = [0, 1]
                    .map(|side| own[side].copied().unwrap_or_else(|| Edit::new(catalog, pair.colliders[side], 0)));
                let parties = Parties { colliders: names.map(|it| it.handle), bodies: names.map(|it| it.body) };
                push(events, EventRecord::new(EventType::ContactEnd, parties));
            }
            lasts
        });
    }

    /// Moves the pairs of islands that woke back into the list.
    pub fn take_back(&mut self, woken: &mut Vec<Pair>, pairs: &mut Vec<Pair>) {
        woken.sort_unstable_by_key(Pair::key);
        let position = |pair: &Pair| pairs.partition_point(|other| other.key() < pair.key()) as u32;
        self.additions.clear();
        self.additions.extend(woken.drain(..).map(|pair| Addition { position: position(&pair), pair }));
        merge(pairs, &self.additions);
    }

    /// Adds the pairs of proxies that were renewed, and of static colliders that were edited.
    pub fn add_pairs(&mut self, catalog: Catalog, layout: Layout, edits: &[Edit], pairs: &mut Vec<Pair>, team: Team) {
        let moving = &layout.moving.placed[..];
        if edits.is_empty() && !moving.iter().any(|placed| placed.moved) {
            return;
        }
        self.tree.update(moving.len(), |proxy| moving[proxy].fat_bounds);
        set_length(&mut self.found, moving.len().div_ceil(CHUNK));
        let (search, tree) = (Search { catalog, pairs }, &self.tree);
        team.for_each(self.found.iter_mut().zip(moving.chunks(CHUNK)), |(found, chunk)| {
            found.clear();
            for placed in chunk.iter().filter(|placed| placed.moved) {
                search_around(placed, layout, tree, search, found);
            }
        });
        self.additions.clear();
        self.additions.extend(self.found.iter().flatten());
        for edit in edits {
            let is_static =
                catalog.colliders.is_live(edit.collider) && catalog.class_of(edit.collider) == Class::Static;
            if core::mem::replace(&mut self.edited[edit.collider as usize], NONE) != NONE && is_static {
                let placed = layout.get(edit.collider);
                tree.query(&placed.bounds, |other| {
                    search.consider(placed, &moving[other as usize], &mut self.additions)
                });
            }
        }
        self.additions.sort_unstable_by_key(|addition| addition.pair.key());
        self.additions.dedup_by_key(|addition| addition.pair.key());
        merge(pairs, &self.additions);
    }
}

#[inline]
fn search_around(placed: &Placed, layout: Layout, tree: &Tree, search: Search, found: &mut Vec<Addition>) {
    let mut consider = |other: &Placed| {
        // Two that both moved find each other, and one is enough.
        if !other.moved || other.collider > placed.collider {
            search.consider_if_new(placed, other, found);
        }
    };
    // Neighbours wait in a short list, so that they are fetched from memory side by side.
    let mut waiting = ArrayVec::<&Placed, 32>::new();
    tree.query(&placed.fat_bounds, |other| {
        let other = &layout.moving.placed[other as usize];
        prefetch(&other.moved);
        prefetch(&other.previous_bounds.max);
        if waiting.try_push(other).is_err() {
            consider(other);
        }
    });
    waiting.into_iter().for_each(consider);
    layout.level.tree.query(&placed.fat_bounds, |other| {
        search.consider_if_new(placed, &layout.level.placed[other as usize], found);
    });
}

/// Inserts sorted additions in place, from the back, so that each pair moves once.
fn merge(pairs: &mut Vec<Pair>, additions: &[Addition]) {
    let mut end = pairs.len();
    set_length(pairs, end + additions.len());
    for (before, addition) in additions.iter().enumerate().rev() {
        let position = addition.position as usize;
        pairs.copy_within(position..end, position + before + 1);
        pairs[position + before] = addition.pair;
        end = position;
    }
}
