//! Keeps the list of pairs: those colliders whose proxies overlap and which may touch. Only a
//! [crowd](super::crowd) goes without some.

use super::contact::{Pair, PairFlags, in_order_of_rank};
use super::crowd::{Crowd, Neighbourhood};
use super::event::{EventRecord, EventType, Parties};
use super::placement::{Layout, Placed, Proxy, Traits};
use super::space::Class;
use super::{BodyHandle, CHUNK, Catalog, ColliderHandle};
use crate::limits::MAX_NEARBY_COLLIDERS;
use crate::spatial::{Bounds, Tree};
use crate::support::{NONE, Team, fill, heap_size, prefetch, push, set_length};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use core::ops::ControlFlow;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// One collider that gains more pairs than this in a step may be in a crowd.
const MOST_GAINED: usize = MAX_NEARBY_COLLIDERS as usize;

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
    crowd: Crowd,
    /// Whether the last search for pairs gathered it.
    has_crowd: bool,
}

heap_size!(BroadPhase { buffers: [edited, additions], chunked: [found], parts: [tree, crowd] });

/// What a search for new pairs reads.
#[derive(Clone, Copy)]
struct Search<'a> {
    near: Neighbourhood<'a>,
    pairs: &'a [Pair],
}

impl Search<'_> {
    /// Notes the pair of two colliders of different bodies that overlap, unless it is forbidden or known.
    fn consider(self, first: &Placed, second: &Placed, found: &mut Vec<Addition>) {
        let colliders = in_order_of_rank([(first.collider, &first.geometry), (second.collider, &second.geometry)]);
        let Err(position) = self.pairs.binary_search_by_key(&Pair::key_of(colliders), Pair::key) else { return };
        if self.near.may_collide(first, second) {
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

    /// Finds the new pairs of a proxy that was renewed. It breaks off if they are too many.
    #[inline]
    fn around_renewed(self, placed: &Placed, found: &mut Vec<Addition>) -> ControlFlow<()> {
        let (Neighbourhood { layout, tree, .. }, most) = (self.near, found.len() + MOST_GAINED);
        let mut consider = |other: &Placed| {
            // Two that both moved find each other, and one is enough.
            if !other.moved || other.collider > placed.collider {
                self.consider_if_new(placed, other, found);
            }
            while_within(found, most)
        };
        // Neighbours wait in a short list, so that they are fetched from memory side by side.
        let mut waiting = ArrayVec::<&Placed, 32>::new();
        tree.try_query(&placed.fat_bounds, |other| {
            let other = &layout.moving.placed[other as usize];
            prefetch(&other.moved);
            prefetch(&other.previous_bounds.max);
            if waiting.try_push(other).is_ok() { ControlFlow::Continue(()) } else { consider(other) }
        })?;
        waiting.into_iter().try_for_each(consider)?;
        layout.level.tree.try_query(&placed.fat_bounds, |other| {
            self.consider_if_new(placed, &layout.level.placed[other as usize], found);
            while_within(found, most)
        })
    }

    /// The same, for a static collider that was edited.
    fn around_edited(self, placed: &Placed, found: &mut Vec<Addition>) -> ControlFlow<()> {
        let (Neighbourhood { layout, tree, .. }, most) = (self.near, found.len() + MOST_GAINED);
        tree.try_query(&placed.bounds, |other| {
            self.consider(placed, &layout.moving.placed[other as usize], found);
            while_within(found, most)
        })
    }

    /// Finds every missing pair of an awake collider, apart from those within a crowd.
    fn around_any(self, placed: &Placed, crowd: &Crowd, found: &mut Vec<Addition>) {
        let (Neighbourhood { layout, tree, .. }, is_crowded) = (self.near, crowd.holds(placed.collider));
        // Those outside a crowd find those in it, which so need not go through each other.
        if !is_crowded {
            tree.query(&placed.fat_bounds, |other| {
                let other = &layout.moving.placed[other as usize];
                if other.body != placed.body && (other.collider > placed.collider || crowd.holds(other.collider)) {
                    self.consider(placed, other, found);
                }
            });
        }
        layout.level.tree.query(&placed.fat_bounds, |other| {
            let other = &layout.level.placed[other as usize];
            if !is_crowded || !crowd.holds(other.collider) {
                self.consider(placed, other, found);
            }
        });
    }
}

#[inline(always)]
fn while_within(found: &[Addition], most: usize) -> ControlFlow<()> {
    if found.len() <= most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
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

    /// Adds the pairs of proxies that were renewed, and of static colliders that were edited. At any sign of a crowd it
    /// goes through all colliders, and drops the pairs that the crowd goes without.
    pub fn add_pairs(
        &mut self,
        (catalog, edits): (Catalog, &[Edit]),
        layout: Layout,
        tick: u64,
        (pairs, events): (&mut Vec<Pair>, &mut Vec<EventRecord>),
        team: Team,
    ) {
        let moving = &layout.moving.placed[..];
        // A crowd can also gather so slowly that no collider gains much in one step.
        self.has_crowd =
            layout.moving.traits.contains(Traits::CROWDED) || pairs.len() / MOST_GAINED > moving.len() + MOST_GAINED;
        if !self.has_crowd && edits.is_empty() && !moving.iter().any(|placed| placed.moved) {
            return;
        }
        let mut tree = core::mem::take(&mut self.tree);
        tree.update(moving.len(), |proxy| moving[proxy].fat_bounds);
        set_length(&mut self.found, moving.len().div_ceil(CHUNK));
        let near = Neighbourhood { catalog, layout, tree: &tree };
        self.has_crowd = self.has_crowd || self.find_new(Search { near, pairs }, edits, team).is_break();
        if self.has_crowd {
            self.crowd.gather(near, tick, team);
            self.thin_out(catalog, pairs, events);
            self.find_all(Search { near, pairs }, team);
        }
        self.tree = tree;
        self.additions.sort_unstable_by_key(|addition| addition.pair.key());
        self.additions.dedup_by_key(|addition| addition.pair.key());
        merge(pairs, &self.additions);
    }

    /// What [`Self::add_pairs`] found, if it had cause to look. It may be empty.
    pub fn crowd(&self) -> Option<&Crowd> {
        self.has_crowd.then_some(&self.crowd)
    }

    /// It breaks off if any collider gains too many pairs. Which one is seen first makes no difference.
    fn find_new(&mut self, search: Search, edits: &[Edit], team: Team) -> ControlFlow<()> {
        let (Neighbourhood { catalog, layout, .. }, is_broken) = (search.near, AtomicBool::new(false));
        team.for_each(self.found.iter_mut().zip(layout.moving.placed.chunks(CHUNK)), |(found, chunk)| {
            found.clear();
            let mut renewed = chunk.iter().filter(|placed| placed.moved);
            if !is_broken.load(Relaxed) && renewed.any(|placed| search.around_renewed(placed, found).is_break()) {
                is_broken.store(true, Relaxed);
            }
        });
        if is_broken.into_inner() {
            return ControlFlow::Break(());
        }
        self.additions.clear();
        self.additions.extend(self.found.iter().flatten());
        for edit in edits {
            let is_static =
                catalog.colliders.is_live(edit.collider) && catalog.class_of(edit.collider) == Class::Static;
            if core::mem::replace(&mut self.edited[edit.collider as usize], NONE) != NONE && is_static {
                search.around_edited(layout.get(edit.collider), &mut self.additions)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn thin_out(&self, catalog: Catalog, pairs: &mut Vec<Pair>, events: &mut Vec<EventRecord>) {
        pairs.retain(|pair| {
            let ends = self.crowd.leaves_out(pair.colliders);
            if ends && pair.flags.contains(PairFlags::TOUCHING) {
                push(events, EventRecord::new(EventType::ContactEnd, catalog.parties(pair.colliders)));
            }
            !ends
        });
    }

    fn find_all(&mut self, search: Search, team: Team) {
        let (layout, crowd) = (search.near.layout, &self.crowd);
        team.for_each(self.found.iter_mut().zip(layout.moving.placed.chunks(CHUNK)), |(found, chunk)| {
            found.clear();
            chunk.iter().for_each(|placed| search.around_any(placed, crowd, found));
        });
        self.additions.clear();
        self.additions.extend(self.found.iter().flatten());
        for [first, second] in crowd.picked() {
            search.consider(layout.get(first), layout.get(second), &mut self.additions);
        }
    }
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
