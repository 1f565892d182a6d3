//! Finds what is in each trigger once the bodies have moved, and tells what entered and left.
//!
//! Triggers have no pairs. An overlap is looked at again only if one of its colliders is awake or was edited.

use super::pair::{overlap, plane_normal};
use crate::dynamics::continuous::crosses;
use crate::dynamics::event::{EventRecord, EventType, Parties};
use crate::dynamics::placement::{Layout, Placed, Traits};
use crate::dynamics::space::{Class, Space};
use crate::dynamics::{CHUNK, Catalog};
use crate::spatial::{Bounds, Tree};
use crate::support::{Team, heap_size, push, set_length};
use alloc::vec::Vec;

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

#[derive(Default)]
pub struct Triggers {
    /// For each awake collider, bounds around where it was and where it is.
    swept: Vec<Bounds>,
    /// The awake triggers, by their proxies, and a tree over them.
    moving: Vec<u32>,
    tree: Tree,
    /// What each chunk of proxies found.
    found: Vec<Vec<(Parties, Sighting)>>,
    sightings: Vec<(Parties, Sighting)>,
}

heap_size!(Triggers { buffers: [swept, moving, sightings], chunked: [found], parts: [tree] });

impl Triggers {
    pub fn update(
        &mut self,
        scene: TriggerScene,
        overlaps: &mut Vec<Parties>,
        events: &mut Vec<EventRecord>,
        team: Team,
    ) {
        self.search_around_awake(scene, team);
        self.sightings.clear();
        self.sightings.extend(self.found.iter().flatten());
        let catalog = scene.space.catalog;
        for &collider in scene.unsettled {
            if catalog.colliders.is_live(collider) && catalog.class_of(collider) != Class::Awake {
                let placed = Placed::resting(catalog, collider);
                scene.search_the_still(&placed, &placed.bounds, &mut self.sightings);
            }
        }
        let kept = overlaps.iter().filter(|overlap| scene.is_settled(overlap));
        self.sightings.extend(kept.map(|&overlap| (overlap, Sighting::Inside)));
        self.sightings.sort_unstable();
        self.sightings.dedup_by_key(|sighting| sighting.0);
        self.report(overlaps, events);
    }

    fn search_around_awake(&mut self, scene: TriggerScene, team: Team) {
        let Self { swept, moving, tree, found, .. } = self;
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
        set_length(found, awake.len().div_ceil(CHUNK));
        let (swept, moving, tree) = (&*swept, &*moving, &*tree);
        team.for_each(
            found.iter_mut().zip(awake.chunks(CHUNK).zip(swept.chunks(CHUNK))),
            |(found, (awake_chunk, swept))| {
                found.clear();
                for (placed, bounds) in awake_chunk.iter().zip(swept) {
                    scene.search_the_still(placed, bounds, found);
                    tree.query(bounds, |item| {
                        let trigger = &awake[moving[item as usize] as usize];
                        // Two triggers find each other, and one is enough.
                        if !is_trigger(placed) || placed.collider < trigger.collider {
                            scene.look_at([placed, trigger], found);
                        }
                    });
                }
            },
        );
    }

    /// Exits come first, so that a body which goes from one trigger to the next is never in both.
    fn report(&self, overlaps: &mut Vec<Parties>, events: &mut Vec<EventRecord>) {
        let mut tell = |event_type, parties: &Parties| {
            push(events, EventRecord::new(event_type, *parties));
        };
        let is_inside = |overlap: &Parties| self.sightings.binary_search(&(*overlap, Sighting::Inside)).is_ok();
        overlaps.iter().filter(|overlap| !is_inside(overlap)).for_each(|left| tell(EventType::TriggerExit, left));
        for (parties, sighting) in self.sightings.iter().filter(|(parties, _)| overlaps.binary_search(parties).is_err())
        {
            tell(EventType::TriggerEnter, parties);
            if *sighting == Sighting::Crossed {
                tell(EventType::TriggerExit, parties);
            }
        }
        overlaps.clear();
        overlaps.extend(self.sightings.iter().filter(|it| it.1 == Sighting::Inside).map(|it| it.0));
    }
}

fn is_trigger(placed: &Placed) -> bool {
    placed.traits.contains(Traits::SENSOR)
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

    /// Looks at the static and the sleeping colliders within `bounds`.
    fn search_the_still(&self, placed: &Placed, bounds: &Bounds, found: &mut Vec<(Parties, Sighting)>) {
        let (catalog, level) = (self.space.catalog, self.layout.level);
        level.tree.query(bounds, |item| {
            let other = &level.placed[item as usize];
            if is_trigger(placed) || is_trigger(other) {
                self.look_at([placed, other], found);
            }
        });
        if self.has_sleepers {
            self.space.group(Class::Asleep).overlapping(bounds, |other| {
                if is_trigger(placed) || catalog.colliders.record(other).is_sensor() {
                    self.look_at([placed, &Placed::resting(catalog, other)], found);
                }
            });
        }
    }

    fn senses(&self, trigger: &Placed, other: &Placed) -> bool {
        let catalog = self.space.catalog;
        let is_ignored = || {
            catalog.colliders.record(trigger.collider).ignores_static()
                && catalog.class_of(other.collider) == Class::Static
        };
        is_trigger(trigger) && !is_ignored()
    }

    /// `before` are two colliders before the step, of which at least one is a trigger.
    fn look_at(&self, mut before: [&Placed; 2], found: &mut Vec<(Parties, Sighting)>) {
        // The answer must not depend on which of the two was searching.
        before.sort_unstable_by_key(|placed| placed.collider);
        let colliders = before.map(|placed| placed.collider);
        // Nearly any two planes meet somewhere, which tells nobody anything.
        let planes = before.map(|placed| plane_normal(&placed.located()).is_some());
        let senses = [0, 1].map(|side| self.senses(before[side], before[1 - side]));
        if planes == [true; 2] || senses == [false; 2] || !self.space.catalog.may_meet(colliders) {
            return;
        }
        let [first, second] = before.map(|placed| [placed.located(), self.space.locate(placed.collider)]);
        let inside = if planes[1] { overlap(&second[1], &first[1]) } else { overlap(&first[1], &second[1]) };
        let sighting = match inside.is_some() {
            true => Sighting::Inside,
            false if crosses(&first, &second) => Sighting::Crossed,
            false => return,
        };
        for side in (0..2).filter(|&side| senses[side]) {
            found.push((self.space.catalog.parties([colliders[side], colliders[1 - side]]), sighting));
        }
    }
}
