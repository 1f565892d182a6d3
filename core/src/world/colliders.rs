//! Adding, reading, changing and removing colliders.

use super::World;
use super::state::State;
use crate::dynamics::body::{BodyRecord, BodyType};
use crate::dynamics::broad_phase::Edit;
use crate::dynamics::collider::{ColliderDef, ColliderRecord};
use crate::dynamics::filter::forget_ignored;
use crate::dynamics::mass::MassSums;
use crate::dynamics::placement::Proxy;
use crate::dynamics::space::Class;
use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::error::{Error, Result, invalid};
use crate::shape::Shape;
use crate::support::{NONE, push};

impl World {
    /// Fixes a collider to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they are.
    pub fn create_collider(&mut self, body: BodyHandle, def: &ColliderDef) -> Result<ColliderHandle> {
        let state = &mut self.state;
        let body = state.find_body(body)?;
        let record = ColliderRecord::new(body, def)?;
        let sums = state.sums_with(body, state.mass_sums(body)?, &record.def(def.shape.clone()))?;
        if state.colliders.is_full() {
            return Err(Error::Full("collider"));
        }
        state.rouse(body);
        let collider = state.colliders.insert(record);
        state.indexes.sensor_count += u32::from(record.is_sensor());
        state.colliders.derived_mut(collider).geometry = def.shape.geometry();
        state.bodies.derived_mut(body).colliders.insert(collider);
        state.set_mass_sums(body, sums);
        state.enter_collider(collider);
        Ok(ColliderHandle(state.colliders.handle(collider)))
    }

    /// Removes a collider from its body.
    pub fn remove_collider(&mut self, collider: ColliderHandle) -> Result<()> {
        let state = &mut self.state;
        let collider = state.find_collider(collider)?;
        state.check_no_character_needs(collider)?;
        let body = state.colliders.record(collider).body;
        let sums = state.sums_without(collider)?;
        state.disturb_collider(collider);
        state.set_mass_sums(body, sums);
        state.bodies.derived_mut(body).colliders.remove(&collider);
        state.discard_collider(collider);
        Ok(())
    }

    /// Whether a handle names a collider of this world.
    pub fn contains_collider(&self, collider: ColliderHandle) -> bool {
        self.state.find_collider(collider).is_ok()
    }

    /// How many colliders it has.
    pub fn collider_count(&self) -> usize {
        self.state.colliders.len() as usize
    }

    /// Every collider, body by body, in an order that is the same on every peer.
    pub fn colliders(&self) -> impl Iterator<Item = ColliderHandle> {
        self.bodies().flat_map(|body| self.body_colliders(body)).flatten()
    }

    /// The body that a collider is fixed to.
    pub fn collider_body(&self, collider: ColliderHandle) -> Result<BodyHandle> {
        let body = self.state.colliders.record(self.state.find_collider(collider)?).body;
        Ok(BodyHandle(self.state.bodies.handle(body)))
    }

    /// All of a collider as it is now. Change fields and pass it to [`Self::set_collider_def`].
    pub fn collider_def(&self, collider: ColliderHandle) -> Result<ColliderDef> {
        Ok(self.state.colliders.def(self.state.find_collider(collider)?))
    }

    /// Changes anything about a collider, even its shape. It wakes what it touches, unless only `user_data` differs.
    pub fn set_collider_def(&mut self, collider: ColliderHandle, def: &ColliderDef) -> Result<()> {
        self.state.change_collider(self.state.find_collider(collider)?, def)
    }
}

/// Refuses a plane or a height field on a body that can move.
pub(super) fn check_shape_suits(shape: &Shape, body: &BodyRecord) -> Result<()> {
    if shape.is_static_only() && body.body_type() != BodyType::Static {
        return Err(invalid("shape", "a plane or a height field can only be on a static body"));
    }
    Ok(())
}

impl State {
    pub(super) fn find_collider(&self, collider: ColliderHandle) -> Result<u32> {
        self.colliders.find(collider.0).ok_or(Error::StaleHandle("collider"))
    }

    pub(super) fn change_collider(&mut self, collider: u32, def: &ColliderDef) -> Result<()> {
        let old = *self.colliders.record(collider);
        let record = ColliderRecord::new(old.body, def)?;
        if record == old {
            return Ok(());
        }
        let mut renamed = old;
        renamed.user_data = record.user_data;
        if record == renamed {
            *self.colliders.record_mut(collider) = record;
            return Ok(());
        }
        let sums = self.sums_with(old.body, self.sums_without(collider)?, &record.def(def.shape.clone()))?;
        self.disturb_collider(collider);
        self.indexes.sensor_count =
            self.indexes.sensor_count + u32::from(record.is_sensor()) - u32::from(old.is_sensor());
        *self.colliders.record_mut(collider) = record;
        if record.shape != old.shape {
            self.colliders.derived_mut(collider).geometry = def.shape.geometry();
        }
        self.set_mass_sums(old.body, sums);
        self.relist(collider);
        self.note_edit(collider, if record.shape == old.shape { Edit::RECHECK } else { Edit::FORGET });
        Ok(())
    }

    /// A body's sums with one more collider, unless that does not suit the body.
    fn sums_with(&self, body: u32, sums: MassSums, def: &ColliderDef) -> Result<MassSums> {
        let record = self.bodies.record(body);
        check_shape_suits(&def.shape, record)?;
        let sums = if record.is_dynamic() { sums.plus(&MassSums::of(def)?)? } else { sums };
        sums.check(record).map(|()| sums)
    }

    /// The sums of a collider's body, without that collider.
    fn sums_without(&self, collider: u32) -> Result<MassSums> {
        let body = self.colliders.record(collider).body;
        let sums = self.mass_sums(body)?;
        Ok(if self.bodies.record(body).is_dynamic() {
            sums.minus(&MassSums::of(&self.colliders.def(collider))?)
        } else {
            sums
        })
    }

    /// Changes a dynamic body's mass, and leaves its origin where it is.
    fn set_mass_sums(&mut self, body: u32, sums: MassSums) {
        let record = *self.bodies.record(body);
        if record.is_dynamic() {
            let derived = self.bodies.derived_mut(body);
            let motion = &mut self.motions[derived.motion as usize];
            let origin = motion.state(derived.inertia.center).position;
            derived.set_mass(&record, sums);
            motion.set_pose(origin, motion.rotation, derived.inertia.center);
        }
    }

    fn note_edit(&mut self, collider: u32, kind: u32) {
        self.edits.push(Edit::new(self.catalog(), collider, kind));
        if self.colliders.derived(collider).proxy == NONE {
            self.level.outdate();
        }
    }

    /// Brings a collider into the broad phase. A new proxy looks for its pairs by itself.
    pub(super) fn enter_collider(&mut self, collider: u32) {
        if self.bodies.derived(self.colliders.record(collider).body).motion == NONE {
            self.note_edit(collider, Edit::RECHECK);
        } else {
            self.colliders.derived_mut(collider).proxy = push(&mut self.proxies, Proxy::new(collider));
        }
        self.relist(collider);
    }

    /// Takes a collider out of the broad phase, with an edit of this kind.
    pub(super) fn withdraw_collider(&mut self, collider: u32, kind: u32) {
        self.note_edit(collider, kind);
        if self.colliders.derived(collider).proxy == NONE {
            self.indexes.rosters[Class::Static as usize].note(collider, || None);
        }
        self.remove_proxy(collider);
    }

    pub(super) fn remove_proxy(&mut self, collider: u32) {
        let index = core::mem::replace(&mut self.colliders.derived_mut(collider).proxy, NONE);
        if index != NONE {
            self.indexes.rosters[Class::Awake as usize].note(collider, || None);
            self.proxies.swap_remove(index as usize);
            if let Some(moved) = self.proxies.get(index as usize) {
                self.colliders.derived_mut(moved.collider).proxy = index;
            }
        }
    }

    /// Frees a collider that its body no longer lists.
    pub(super) fn discard_collider(&mut self, collider: u32) {
        self.withdraw_collider(collider, Edit::FORGET);
        self.indexes.sensor_count -= u32::from(self.colliders.record(collider).is_sensor());
        forget_ignored(&mut self.ignored_colliders, collider);
        self.colliders.remove(collider);
    }
}
