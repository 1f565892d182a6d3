//! Finds what is in each trigger once the bodies have moved, and tells what entered and left.
//!
//! Triggers have no pairs. An overlap is looked at again only if one of its colliders is awake or was edited.
//!
//! A collider that is near very many that it could overlap is *busy*. Busy colliders search last, in order, for as long as
//! the world has room for more overlaps. So thousands of triggers at one point cannot make millions.

use super::pair::{overlap, plane_normal};
use crate::dynamics::continuous::crosses;
use crate::dynamics::event::{EventRecord, EventType, Parties};
use crate::dynamics::placement::{Layout, Placed, Traits};
use crate::dynamics::space::{Class, Space};
use crate::dynamics::{CHUNK, Catalog};
use crate::limits::MAX_NEARBY_COLLIDERS;
use crate::spatial::{Bounds, Tree};
use crate::support::{NONE, Team, heap_size, push, set_length};
use crate::warnings::Warnings;
use alloc::{borrow::Cow, vec::Vec};
use arrayvec::ArrayVec;
use core::ops::ControlFlow;

/// Busy colliders may take the world up to this many overlaps, and this many more for each collider.
const ROOM: usize = 1 << 17;
const ROOM_PER_COLLIDER: usize = 16;

/// What the search reads.
#[derive(Clone, Copy)]
pub struct TriggerScene<'a> {
    /// The colliders after the step. Only the sleepers' tree is used.
    pub space: Space<'a>,
    /// The colliders before it.
    pub layout: Layout<'a>,
    pub has_sleepers: bool,
    /// The colliders that were edited, or put to sleep, in order.
    pub unsettled: &'a [u32],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sighting {
    /// They overlap now.
    Inside,
    /// They met during the tick.
    Crossed,
}

/// What some searches found.
#[derive(Default)]
struct Findings {
    sightings: Vec<(Parties, Sighting)>,
    /// The colliders that have put off their search, each with its bounds.
    busy: Vec<(u32, Bounds)>,
}

heap_size!(Findings { buffers: [sightings, busy] });

impl Findings {
    fn clear(&mut self) {
        self.sightings.clear();
        self.busy.clear();
    }
}

#[derive(Default)]
pub struct Triggers {
    /// For each awake collider, bounds around where it was and where it is.
    swept: Vec<Bounds>,
    /// The awake triggers, by their proxies, and a tree over them.
    moving: Vec<u32>,
    tree: Tree,
    /// What each chunk of proxies found.
    found: Vec<Findings>,
    all: Findings,
}

heap_size!(Triggers { buffers: [swept, moving], parts: [tree, found, all] });

impl Triggers {
    pub fn update(
        &mut self,
        scene: TriggerScene,
        overlaps: &mut Vec<Parties>,
        events: &mut Vec<EventRecord>,
        team: Team,
    ) -> Warnings {
        self.place_awake(scene, team);
        let Self { swept, moving, tree, found, all } = self;
        let (lookout, awake) = (Lookout { scene, moving, tree }, &scene.layout.moving.placed);
        set_length(found, awake.len().div_ceil(CHUNK));
        team.for_each(found.iter_mut().zip(awake.chunks(CHUNK).zip(swept.chunks(CHUNK))), |(found, (awake, swept))| {
            found.clear();
            awake.iter().zip(swept).for_each(|(placed, bounds)| lookout.search(placed, bounds, found));
        });
        all.clear();
        for chunk in found {
            all.sightings.extend_from_slice(&chunk.sightings);
            all.busy.extend_from_slice(&chunk.busy);
        }
        let catalog = scene.space.catalog;
        for &collider in scene.unsettled {
            if catalog.colliders.is_live(collider) && catalog.class_of(collider) != Class::Awake {
                let placed = Placed::resting(catalog, collider);
                lookout.search(&placed, &placed.bounds, all);
            }
        }
        let kept = overlaps.iter().filter(|overlap| scene.is_settled(overlap));
        all.sightings.extend(kept.map(|&overlap| (overlap, Sighting::Inside)));
        let warnings = lookout.search_around_busy(all);
        all.sightings.sort_unstable();
        all.sightings.dedup_by_key(|sighting| sighting.0);
        self.report(overlaps, events);
        warnings
    }

    fn place_awake(&mut self, scene: TriggerScene, team: Team) {
        let Self { swept, moving, tree, .. } = self;
        let awake = &scene.layout.moving.placed[..];
        set_length(swept, awake.len());
        team.for_each(swept.chunks_mut(CHUNK).zip(awake.chunks(CHUNK)), |(swept, awake)| {
            for (bounds, placed) in swept.iter_mut().zip(awake) {
                *bounds = placed.bounds.union(&scene.space.locate(placed.collider).bounds());
            }
        });
        moving.clear();
        moving.extend((0..awake.len() as u32).filter(|&proxy| is_trigger(&awake[proxy as usize])));
        tree.update(moving.len(), |item| swept[moving[item] as usize]);
    }

    /// Exits come first, so that a body which goes from one trigger to the next is never in both.
    fn report(&self, overlaps: &mut Vec<Parties>, events: &mut Vec<EventRecord>) {
        let sightings = &self.all.sightings;
        let mut tell = |event_type, parties: &Parties| {
            push(events, EventRecord::new(event_type, *parties));
        };
        let is_inside = |overlap: &Parties| sightings.binary_search(&(*overlap, Sighting::Inside)).is_ok();
        overlaps.iter().filter(|overlap| !is_inside(overlap)).for_each(|left| tell(EventType::TriggerExit, left));
        for (parties, sighting) in sightings.iter().filter(|(parties, _)| overlaps.binary_search(parties).is_err()) {
            tell(EventType::TriggerEnter, parties);
            if *sighting == Sighting::Crossed {
                tell(EventType::TriggerExit, parties);
            }
        }
        overlaps.clear();
        overlaps.extend(sightings.iter().filter(|it| it.1 == Sighting::Inside).map(|it| it.0));
    }
}

fn is_trigger(placed: &Placed) -> bool {
    placed.traits.contains(Traits::SENSOR)
}

/// A scene with its awake triggers.
#[derive(Clone, Copy)]
struct Lookout<'a> {
    scene: TriggerScene<'a>,
    moving: &'a [u32],
    tree: &'a Tree,
}

impl Lookout<'_> {
    /// Looks at what a collider may overlap within `bounds`, unless it is busy.
    fn search(&self, placed: &Placed, bounds: &Bounds, found: &mut Findings) {
        let mut near = ArrayVec::<u32, { MAX_NEARBY_COLLIDERS as usize }>::new();
        let list =
            |other| if near.try_push(other).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        match self.each_near(placed, bounds, list) {
            ControlFlow::Continue(()) => self.scene.look_at_each(placed, &near, &mut found.sightings),
            ControlFlow::Break(()) => found.busy.push((placed.collider, *bounds)),
        }
    }

    /// Warns if there is no room for all.
    fn search_around_busy(&self, Findings { sightings, busy }: &mut Findings) -> Warnings {
        let room = ROOM + ROOM_PER_COLLIDER * self.scene.space.catalog.colliders.len() as usize;
        let (mut taken, mut near) = (sightings.len(), Vec::new());
        busy.sort_unstable_by_key(|&(collider, _)| collider);
        for (collider, bounds) in busy {
            let placed = self.scene.placed(*collider);
            near.clear();
            _ = self.each_near(&placed, bounds, |other| {
                near.push(other);
                ControlFlow::Continue(())
            });
            taken += near.len();
            if taken > room {
                return Warnings::CROWD;
            }
            self.scene.look_at_each(&placed, &near, sightings);
        }
        Warnings::empty()
    }

    /// Visits the colliders within `bounds` that may make an overlap with one: the static and the sleeping ones, and for
    /// one that is awake the awake triggers too.
    #[inline(always)]
    fn each_near(
        &self,
        placed: &Placed,
        bounds: &Bounds,
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let TriggerScene { space, layout: Layout { level, moving }, has_sleepers, .. } = self.scene;
        let mut offer =
            |other: u32, is_wanted: bool| match is_wanted && self.scene.may_overlap([placed.collider, other]) {
                true => visit(other),
                false => ControlFlow::Continue(()),
            };
        level.tree.try_query(bounds, |item| {
            let other = &level.placed[item as usize];
            offer(other.collider, is_trigger(placed) || is_trigger(other))
        })?;
        if has_sleepers {
            space.group(Class::Asleep).try_overlapping(bounds, |other| {
                offer(other, is_trigger(placed) || space.catalog.colliders.record(other).is_sensor())
            })?;
        }
        if placed.motion == NONE {
            return ControlFlow::Continue(());
        }
        self.tree.try_query(bounds, |item| {
            let trigger = moving.placed[self.moving[item as usize] as usize].collider;
            // Two triggers find each other, and one is enough.
            offer(trigger, !is_trigger(placed) || placed.collider < trigger)
        })
    }
}

impl TriggerScene<'_> {
    /// Whether neither collider of an overlap can have changed.
    fn is_settled(&self, overlap: &Parties) -> bool {
        let Catalog { colliders, .. } = self.space.catalog;
        overlap.colliders.iter().all(|handle| {
            colliders.find(handle.0).is_some_and(|collider| {
                self.space.catalog.class_of(collider) != Class::Awake
                    && self.unsettled.binary_search(&collider).is_err()
            })
        })
    }

    /// A collider before the step.
    fn placed(&self, collider: u32) -> Cow<'_, Placed> {
        match self.space.catalog.class_of(collider) {
            Class::Asleep => Cow::Owned(Placed::resting(self.space.catalog, collider)),
            _ => Cow::Borrowed(self.layout.get(collider)),
        }
    }

    /// For each of two colliders, whether it is a trigger that heeds such as the other.
    fn senses(&self, colliders: [u32; 2]) -> [bool; 2] {
        let catalog = self.space.catalog;
        [0, 1].map(|side| {
            let record = catalog.colliders.record(colliders[side]);
            record.is_sensor() && !(record.ignores_static() && catalog.class_of(colliders[1 - side]) == Class::Static)
        })
    }

    fn may_overlap(&self, colliders: [u32; 2]) -> bool {
        self.senses(colliders) != [false; 2] && self.space.catalog.may_meet(colliders)
    }

    fn look_at_each(&self, placed: &Placed, others: &[u32], found: &mut Vec<(Parties, Sighting)>) {
        others.iter().for_each(|&other| self.look_at([placed, &self.placed(other)], found));
    }

    /// `before` are two colliders before the step that [may overlap](Self::may_overlap).
    fn look_at(&self, mut before: [&Placed; 2], found: &mut Vec<(Parties, Sighting)>) {
        // The answer must not depend on which of the two was searching.
        before.sort_unstable_by_key(|placed| placed.collider);
        let colliders = before.map(|placed| placed.collider);
        // Nearly any two planes meet somewhere, which tells nobody anything.
        let planes = before.map(|placed| plane_normal(&placed.located()).is_some());
        if planes == [true; 2] {
            return;
        }
        let [first, second] = before.map(|placed| [placed.located(), self.space.locate(placed.collider)]);
        let inside = if planes[1] { overlap(&second[1], &first[1]) } else { overlap(&first[1], &second[1]) };
        let sighting = match inside.is_some() {
            true => Sighting::Inside,
            false if crosses(&first, &second) => Sighting::Crossed,
            false => return,
        };
        let senses = self.senses(colliders);
        for side in (0..2).filter(|&side| senses[side]) {
            found.push((self.space.catalog.parties([colliders[side], colliders[1 - side]]), sighting));
        }
    }
}
