//! Adding, reading, changing and removing force fields.

use super::World;
use super::state::State;
use super::validate::{require, same_record};
use crate::dynamics::FieldHandle;
use crate::dynamics::fields::active::Active;
use crate::dynamics::fields::def::FieldDef;
use crate::dynamics::fields::discard;
use crate::dynamics::fields::record::{FieldRecord, list_bytes, listed_bodies};
use crate::dynamics::fields::subject::BARE_LAYERS;
use crate::error::{Error, Result};
use alloc::vec::Vec;

impl World {
    /// Adds a force field, and wakes the bodies that it reaches.
    pub fn create_field(&mut self, def: &FieldDef) -> Result<FieldHandle> {
        let (state, record) = (&mut self.state, FieldRecord::new(def, 0)?);
        if state.fields.is_full() {
            return Err(Error::Full("field"));
        }
        let field = state.fields.insert(record);
        state.field_bodies.set(field, list_bytes(def));
        state.rouse_reached(field, true);
        Ok(FieldHandle(state.fields.handle(field)))
    }

    /// Removes a force field, and wakes the bodies that it reached.
    pub fn remove_field(&mut self, field: FieldHandle) -> Result<()> {
        let state = &mut self.state;
        let field = state.find_field(field)?;
        state.rouse_reached(field, true);
        discard(&mut state.fields, &mut state.field_bodies, field);
        Ok(())
    }

    /// Whether a handle names a force field of this world. That of an explosion is stale once it has gone off.
    pub fn contains_field(&self, field: FieldHandle) -> bool {
        self.state.find_field(field).is_ok()
    }

    /// How many force fields it has.
    pub fn field_count(&self) -> usize {
        self.state.fields.len() as usize
    }

    /// Every force field, in an order that is the same on every peer.
    pub fn fields(&self) -> impl Iterator<Item = FieldHandle> {
        self.state.fields.indices().map(|field| FieldHandle(self.state.fields.handle(field)))
    }

    /// All of a force field as it is now. Change it and pass it to [`Self::set_field_def`].
    pub fn field_def(&self, field: FieldHandle) -> Result<FieldDef> {
        Ok(self.state.field_def(self.state.find_field(field)?))
    }

    /// Changes anything about a force field, even its type. If anything did change, it wakes the bodies that the field
    /// reached before or reaches now.
    pub fn set_field_def(&mut self, field: FieldHandle, def: &FieldDef) -> Result<()> {
        let state = &mut self.state;
        let field = state.find_field(field)?;
        let old = state.fields.record(field);
        let record = FieldRecord::new(def, old.age)?;
        if record != *old || list_bytes(def) != state.field_bodies.get(field) {
            let mut moved = *old;
            (moved.position, moved.rotation) = (record.position, record.rotation);
            let seeks_bare = moved != record;
            state.rouse_reached(field, seeks_bare);
            *state.fields.record_mut(field) = record;
            state.field_bodies.set(field, list_bytes(def));
            state.rouse_reached(field, seeks_bare);
        }
        Ok(())
    }
}

impl State {
    fn find_field(&self, field: FieldHandle) -> Result<u32> {
        self.fields.find(field.0).ok_or(Error::StaleHandle("field"))
    }

    pub(super) fn field_def(&self, field: u32) -> FieldDef {
        self.fields.record(field).def(self.field_bodies.get(field))
    }

    /// Wakes the bodies that a field acts on, and for a fluid those that are close.
    ///
    /// Bodies without colliders are in no tree, so finding them takes a look at every sleeper. A field that follows
    /// something at every tick is spared that.
    fn rouse_reached(&mut self, field: u32, seeks_bare: bool) {
        let record = self.fields.record(field);
        if !record.is_enabled() {
            return;
        }
        let active = Active::new(record, self.settings.tick_rate);
        let mut reached = Vec::new();
        if record.is_listed() {
            reached.extend(listed_bodies(self.field_bodies.get(field)).filter_map(|body| self.bodies.find(body.0)));
        } else {
            self.rouse_within(&active.bounds, |state, collider| state.reaches_collider(&active, collider));
            if seeks_bare {
                let sleepers = self.sleepers.iter().flat_map(|(_, island)| &island.bodies);
                reached.extend(sleepers.filter(|&&body| self.bodies.derived(body).colliders.is_empty()));
            }
        }
        reached.retain(|&body| self.reaches_body(&active, body));
        reached.into_iter().for_each(|body| self.rouse(body));
    }

    fn reaches_body(&self, field: &Active, body: u32) -> bool {
        let colliders = &self.bodies.derived(body).colliders;
        if field.is_fluid() {
            return colliders.iter().any(|&collider| self.reaches_collider(field, collider));
        }
        let center = self.body_state(body).pose().transform_point(self.bodies.derived(body).inertia.center.widen());
        let is_on_layer = |&collider: &u32| self.colliders.record(collider).layers & field.mask != 0;
        field.reaches(center)
            && if colliders.is_empty() { BARE_LAYERS & field.mask != 0 } else { colliders.iter().any(is_on_layer) }
    }

    fn reaches_collider(&self, field: &Active, collider: u32) -> bool {
        let (record, derived) = self.colliders.get(collider);
        if !field.is_fluid() {
            return self.reaches_body(field, record.body);
        }
        let origin = self.body_state(record.body).pose().transform_point(record.position);
        let is_movable_solid = !record.is_sensor() && self.bodies.record(record.body).is_dynamic();
        is_movable_solid && record.layers & field.mask != 0 && field.is_near(origin, derived.geometry.reach())
    }

    /// Checks the fields of a state that was read from a snapshot.
    pub(super) fn adopt_fields(&mut self) -> Result<()> {
        for field in self.fields.indices() {
            let (record, def) = (self.fields.record(field), self.field_def(field));
            same_record("the force fields", field, record, FieldRecord::new(&def, record.age))?;
            require(list_bytes(&def) == self.field_bodies.get(field), "force fields' bodies")?;
        }
        require(self.field_bodies.iter().all(|(field, _)| self.fields.is_live(field)), "force fields' bodies")
    }
}
