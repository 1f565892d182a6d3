//! Adding, reading, changing and removing joints.

use super::World;
use super::state::State;
use crate::dynamics::JointHandle;
use crate::dynamics::joint::{JointDef, JointRecord};
use crate::error::{Error, Result};
use crate::support::set_length;

impl World {
    /// Joins two bodies.
    pub fn create_joint(&mut self, def: &JointDef) -> Result<JointHandle> {
        let state = &mut self.state;
        let record = state.joint_record(def)?;
        if state.joints.is_full() {
            return Err(Error::Full("joint"));
        }
        let joint = state.joints.insert(record);
        set_length(&mut state.joint_impulses, state.joints.slot_count() as usize);
        state.connect(joint);
        Ok(JointHandle(state.joints.handle(joint)))
    }

    /// Removes a joint.
    pub fn remove_joint(&mut self, joint: JointHandle) -> Result<()> {
        self.state.discard_joint(self.state.find_joint(joint)?);
        Ok(())
    }

    /// Whether a handle names a joint of this world.
    pub fn contains_joint(&self, joint: JointHandle) -> bool {
        self.state.find_joint(joint).is_ok()
    }

    /// How many joints it has.
    pub fn joint_count(&self) -> usize {
        self.state.joints.len() as usize
    }

    /// Every joint, in an order that is the same on every peer.
    pub fn joints(&self) -> impl Iterator<Item = JointHandle> {
        self.state.joints.indices().map(|joint| JointHandle(self.state.joints.handle(joint)))
    }

    /// All of a joint as it is now. Change fields and pass it to [`Self::set_joint_def`].
    pub fn joint_def(&self, joint: JointHandle) -> Result<JointDef> {
        Ok(self.state.joints.record(self.state.find_joint(joint)?).def(&self.state.bodies))
    }

    /// Changes anything about a joint, even its bodies.
    pub fn set_joint_def(&mut self, joint: JointHandle, def: &JointDef) -> Result<()> {
        let state = &mut self.state;
        let (joint, record) = (state.find_joint(joint)?, state.joint_record(def)?);
        let old = state.joints.record(joint);
        if *old == record {
            return Ok(());
        }
        let reconnects = (old.bodies, old.collides_connected()) != (record.bodies, record.collides_connected());
        state.rouse_joined(joint);
        if reconnects {
            state.disconnect(joint);
        }
        *state.joints.record_mut(joint) = record;
        if reconnects {
            state.connect(joint);
        }
        Ok(())
    }
}

impl State {
    fn find_joint(&self, joint: JointHandle) -> Result<u32> {
        self.joints.find(joint.0).ok_or(Error::StaleHandle("joint"))
    }

    fn joint_record(&self, def: &JointDef) -> Result<JointRecord> {
        JointRecord::new([self.find_body(def.bodies[0])?, self.find_body(def.bodies[1])?], def)
    }

    fn connect(&mut self, joint: u32) {
        self.rouse_joined(joint);
        self.indexes.set_joint_awake(joint, true);
        for body in self.joints.record(joint).bodies {
            self.bodies.derived_mut(body).joints.insert(joint);
        }
        self.recheck_joined(joint);
    }

    fn disconnect(&mut self, joint: u32) {
        self.rouse_joined(joint);
        self.indexes.set_joint_awake(joint, false);
        for body in self.joints.record(joint).bodies {
            self.bodies.derived_mut(body).joints.remove(&joint);
        }
        self.joint_impulses[joint as usize] = Default::default();
        self.recheck_joined(joint);
    }

    fn recheck_joined(&mut self, joint: u32) {
        let record = self.joints.record(joint);
        if !record.collides_connected() {
            self.recheck_between(record.bodies);
        }
    }

    /// Every pair between two bodies has a collider of each, so it is enough to recheck the one with fewer.
    pub(super) fn recheck_between(&mut self, bodies: [u32; 2]) {
        let [first, second] = bodies.map(|body| (self.bodies.derived(body).colliders.len(), body));
        self.recheck_colliders(first.min(second).1);
    }

    pub(super) fn discard_joint(&mut self, joint: u32) {
        self.disconnect(joint);
        self.joints.remove(joint);
    }
}
