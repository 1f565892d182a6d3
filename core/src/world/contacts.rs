//! Reading what happened in the last step, and what touches what.

use super::World;
use super::state::State;
use crate::dynamics::broad_phase::Edit;
use crate::dynamics::contact::{ContactRecord, Pair, PairFlags};
use crate::dynamics::event::{Event, EventRecord, Parties};
use crate::dynamics::reading::Site;
use crate::dynamics::{BodyHandle, ColliderHandle, ObjectKind};
use crate::error::Result;
use crate::math::{Fix128, Vec3};
use alloc::{collections::BTreeSet, vec::Vec};

/// A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contact {
    /// What sort of thing each is.
    pub kinds: [ObjectKind; 2],
    /// The body that was asked about, and the other.
    pub bodies: [BodyHandle; 2],
    /// The collider of each.
    pub colliders: [ColliderHandle; 2],
    /// The triangle of each collider, if it has any.
    pub parts: [u32; 2],
    /// The number of each one's material there.
    pub materials: [u32; 2],
    /// The middle of the patch, in the world.
    pub point: Vec3,
    /// The corners of the patch. The first `point_count` are used.
    pub points: [Vec3; 4],
    /// From 1 to 4.
    pub point_count: u32,
    /// From the first collider to the second.
    pub normal: Vec3,
    /// The smallest gap, in m; negative where they overlap.
    pub separation: Fix128,
    /// The mean force on the first body over the step, with friction, in N.
    pub force: Vec3,
}

impl World {
    /// What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
    /// come back with a restore.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event> {
        self.state.events.iter().map(EventRecord::event)
    }

    /// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
    pub fn body_contacts(&self, body: BodyHandle) -> Result<Vec<Contact>> {
        let state = &self.state;
        let colliders = &state.bodies.derived(state.find_body(body)?).colliders;
        let forgotten = state.forgotten_colliders();
        let mut contacts = Vec::new();
        for &own in colliders.iter() {
            state.each_touching_pair(own, |pair, records| {
                if !pair.colliders.iter().any(|collider| forgotten.contains(collider)) {
                    let records = records[pair.contacts()].iter();
                    contacts.extend(records.map(|record| state.read_contact(pair.colliders, record, own)));
                }
            });
        }
        contacts.sort_by_key(|contact| contact.colliders.map(|collider| collider.0 as u32));
        Ok(contacts)
    }

    /// The sum of the forces of a body's contacts on it, in N.
    pub fn body_contact_force(&self, body: BodyHandle) -> Result<Vec3> {
        let forces = self.body_contacts(body)?.into_iter().map(|contact| contact.force);
        Ok(forces.fold(Vec3::ZERO, Vec3::saturating_add))
    }

    /// The colliders that were in a trigger after the last step and still exist, in order.
    pub fn trigger_overlaps(&self, trigger: ColliderHandle) -> Result<Vec<ColliderHandle>> {
        self.state.find_collider(trigger)?;
        let overlaps = &self.state.overlaps[self.state.overlaps.partition_point(|it| it.colliders[0] < trigger)..];
        let own = overlaps.iter().take_while(|overlap| overlap.colliders[0] == trigger);
        Ok(own.map(|overlap| overlap.colliders[1]).filter(|&other| self.contains_collider(other)).collect())
    }
}

impl State {
    /// Those that were removed or reshaped since the last step, which leaves their pairs out of date.
    fn forgotten_colliders(&self) -> BTreeSet<u32> {
        self.edits.iter().filter(|edit| edit.kind == Edit::FORGET).map(|edit| edit.collider).collect()
    }

    /// Every pair that has contacts, awake or asleep, with those.
    pub(super) fn close_pairs(&self) -> impl Iterator<Item = (&Pair, &[ContactRecord])> {
        let awake = [&self.pairs, &self.woken_pairs].map(|pairs| (pairs, &self.contacts));
        let lists = awake.into_iter().chain(self.sleepers.iter().map(|(_, island)| (&island.pairs, &island.contacts)));
        let all = lists.flat_map(|(pairs, records)| pairs.iter().map(move |pair| (pair, records)));
        let forgotten = self.forgotten_colliders();
        all.filter(move |(pair, _)| pair.contact_count != 0 && !pair.colliders.iter().any(|it| forgotten.contains(it)))
            .map(|(pair, records)| (pair, &records[pair.contacts()]))
    }

    /// Those of [`Self::close_pairs`] that touch.
    pub(super) fn touching_pairs(&self) -> impl Iterator<Item = (&Pair, &[ContactRecord])> {
        self.close_pairs().filter(|(pair, _)| pair.flags.contains(PairFlags::TOUCHING))
    }

    /// Calls `found` with each pair, and the list that holds its contacts.
    fn each_touching_pair(&self, collider: u32, mut found: impl FnMut(&Pair, &[ContactRecord])) {
        let is_own = |pair: &&Pair| pair.flags.contains(PairFlags::TOUCHING) && pair.colliders.contains(&collider);
        let awake = self.indexes.pairs.touching(&self.pairs, collider).chain(self.woken_pairs.iter().filter(is_own));
        awake.for_each(|pair| found(pair, &self.contacts));
        let sleepers = self.sleepers_within(&self.space().locate(collider).bounds());
        let islands: BTreeSet<u32> = sleepers.into_iter().map(|sleeper| self.island_of(sleeper)).collect();
        for island in islands.into_iter().map(|island| self.sleepers.get(island)) {
            island.index.touching(&island.pairs, collider).for_each(|pair| found(pair, &island.contacts));
        }
    }

    /// A contact as the collider `own` sees it.
    pub(super) fn read_contact(&self, colliders: [u32; 2], record: &ContactRecord, own: u32) -> Contact {
        let (catalog, ContactRecord { manifold, impulses, axes, .. }) = (self.catalog(), record);
        let origin = self.space().locate(colliders[1]).origin;
        let site = Site::new(manifold, &manifold.separations(), &axes.rotation().to_matrix(), origin);
        let is_second = own == colliders[1];
        let push = site.normal.widen() * impulses.total_load().widen() + impulses.total_friction().widen();
        let scale = catalog.reduced_mass(colliders) * Fix128::from(self.settings.tick_rate);
        let force = if is_second { push } else { -push }.saturating_mul(scale);
        let order = |[first, second]: [u32; 2]| if is_second { [second, first] } else { [first, second] };
        let (colliders, parts) = (order(colliders), order(manifold.parts()));
        let Parties { colliders: handles, bodies } = catalog.parties(colliders);
        Contact {
            kinds: [ObjectKind::Collider; 2],
            bodies,
            colliders: handles,
            parts,
            materials: [0, 1].map(|side| catalog.material_number(colliders[side], parts[side])),
            point: site.center,
            points: site.points,
            point_count: manifold.count() as u32,
            normal: site.normal.negated_if(is_second).widen(),
            separation: site.separation.widen(),
            force,
        }
    }
}
