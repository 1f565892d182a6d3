//! Adding, reading, changing and removing joints.

use super::World;
use super::state::{State, catalog};
use crate::dynamics::event::EventRecord;
use crate::dynamics::joint::{
    Joint, JointDef, JointLimits, JointState, JointType, Motor, Recipe, RotationMotor, Settings, Standing,
};
use crate::dynamics::{BodyHandle, Catalog, JointHandle};
use crate::error::{Error, Result, check_direction, check_vector, invalid};
use crate::limits::{MAX_POSITION, MAX_SIZE};
use crate::math::{Pose, Vec3};
use crate::support::{push, set_length};
use alloc::format;

impl World {
    /// Joins two bodies.
    pub fn create_joint(&mut self, def: &JointDef) -> Result<JointHandle> {
        let state = &mut self.state;
        let joint = state.check_joint(def, None)?;
        if state.joints.is_full() {
            return Err(Error::Full("joint"));
        }
        let index = state.joints.insert(joint.record);
        set_length(&mut state.joint_impulses, state.joints.slot_count() as usize);
        set_length(&mut state.joint_angles, state.joints.slot_count() as usize);
        joint.recipe.recount(&mut state.joint_angles[index as usize]);
        state.keep_joint(index, &joint);
        state.connect(index);
        Ok(JointHandle(state.joints.handle(index)))
    }

    /// Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand.
    pub fn joint_def_at(
        &self,
        joint_type: JointType,
        bodies: [BodyHandle; 2],
        point: Vec3,
        axis: Vec3,
    ) -> Result<JointDef> {
        let poses = self.state.poses_of(bodies)?;
        check_vector("point", point, MAX_POSITION)?;
        let axis = check_direction("axis", axis)?;
        let anchors = poses.map(|pose| pose.inverse_transform_point(point));
        let axes = poses.map(|pose| pose.rotation.inverse_rotate(axis));
        Ok(JointDef { axes, ..JointDef::new(joint_type, bodies, anchors) })
    }

    /// Removes a joint.
    pub fn remove_joint(&mut self, joint: JointHandle) -> Result<()> {
        self.state.discard_joint(self.state.find_joint(joint)?);
        Ok(())
    }

    /// Whether a handle names a joint of this world. A broken one still counts.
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
        Ok(self.state.joint_def(self.state.find_joint(joint)?))
    }

    /// Changes anything about a joint, even its type or its bodies.
    pub fn set_joint_def(&mut self, joint: JointHandle, def: &JointDef) -> Result<()> {
        self.state.set_joint(self.state.find_joint(joint)?, def)
    }

    /// A joint's position, its speed, and the force that it carried in the last step.
    pub fn joint_state(&self, joint: JointHandle) -> Result<JointState> {
        Ok(self.state.standing(self.state.find_joint(joint)?).state())
    }

    /// Changes a joint's `motor`.
    pub fn set_joint_motor(&mut self, joint: JointHandle, motor: &Motor) -> Result<()> {
        self.state.change_joint(self.state.find_joint(joint)?, |def| def.motor = *motor)
    }

    /// Changes a joint's `rotation_motor`.
    pub fn set_joint_rotation_motor(&mut self, joint: JointHandle, motor: &RotationMotor) -> Result<()> {
        self.state.change_joint(self.state.find_joint(joint)?, |def| def.rotation_motor = *motor)
    }

    /// Changes a joint's `limits`, or takes them away.
    pub fn set_joint_limits(&mut self, joint: JointHandle, limits: Option<JointLimits>) -> Result<()> {
        self.state.change_joint(self.state.find_joint(joint)?, |def| def.limits = limits)
    }

    /// Moves a mouse joint's first anchor to a point of the world.
    pub fn set_joint_target(&mut self, joint: JointHandle, point: Vec3) -> Result<()> {
        let mut def = self.joint_def(joint)?;
        if def.joint_type != JointType::Mouse {
            return Err(invalid("joint", format!("must be a mouse joint, but is a {} joint", def.joint_type.name())));
        }
        check_vector("point", point, MAX_POSITION)?;
        def.anchors[0] = self.state.poses_of(def.bodies)?[0].inverse_transform_point(point);
        check_vector("point", def.anchors[0], MAX_SIZE)
            .map_err(|_| invalid("point", format!("must be within {MAX_SIZE} m of the joint's first body")))?;
        self.set_joint_def(joint, &def)
    }
}

impl State {
    pub(super) fn find_joint(&self, joint: JointHandle) -> Result<u32> {
        self.joints.find(joint.0).ok_or(Error::StaleHandle("joint"))
    }

    fn poses_of(&self, bodies: [BodyHandle; 2]) -> Result<[Pose; 2]> {
        Ok([self.find_body(bodies[0])?, self.find_body(bodies[1])?].map(|body| self.body_state(body).pose()))
    }

    pub(super) fn joint_def(&self, joint: u32) -> JointDef {
        self.joints.record(joint).def(self.joint_settings.get(joint), &self.bodies)
    }

    /// Checks a definition, and measures what it leaves open. `old` is the joint that it replaces.
    fn check_joint(&self, def: &JointDef, old: Option<u32>) -> Result<Joint> {
        let bodies = [self.find_body(def.bodies[0])?, self.find_body(def.bodies[1])?];
        let kept = old.map(|old| self.joints.record(old)).filter(|old| old.bodies == bodies);
        Joint::new(def, bodies, self.poses_of(def.bodies)?, kept)
    }

    fn keep_joint(&mut self, index: u32, joint: &Joint) {
        if *self.joints.record(index) != joint.record {
            *self.joints.record_mut(index) = joint.record;
        }
        self.joint_settings.set(index, joint.settings.bytes());
        *self.joints.derived_mut(index) = joint.recipe.clone();
    }

    pub(super) fn set_joint(&mut self, index: u32, def: &JointDef) -> Result<()> {
        let (joint, old) = (self.check_joint(def, Some(index))?, *self.joints.record(index));
        if old == joint.record && self.joint_settings.get(index) == joint.settings.bytes() {
            return Ok(());
        }
        let reconnects = old.connection() != joint.record.connection();
        self.rouse_joined(index);
        if reconnects {
            self.disconnect(index);
        }
        if !old.counts_alike(&joint.record) {
            self.joint_angles[index as usize] = Default::default();
            joint.recipe.recount(&mut self.joint_angles[index as usize]);
        }
        self.renumber_impulses(index, &joint.recipe);
        self.keep_joint(index, &joint);
        if reconnects {
            self.connect(index);
        }
        Ok(())
    }

    /// Changes only limits and motors. It is quicker than [`Self::set_joint`], since the joint's frames stay.
    pub(super) fn change_joint(&mut self, index: u32, change: impl FnOnce(&mut JointDef)) -> Result<()> {
        let mut def = self.joint_def(index);
        change(&mut def);
        let settings = Settings::new(&def)?;
        if self.joint_settings.get(index) != settings.bytes() {
            let record = *self.joints.record(index);
            let recipe = self.joints.derived(index).with_drives(&record.def(settings.bytes(), &self.bodies));
            self.rouse_joined(index);
            self.renumber_impulses(index, &recipe);
            self.keep_joint(index, &Joint { record, settings, recipe });
        }
        Ok(())
    }

    /// Lets the rows that a joint keeps go on carrying their loads.
    fn renumber_impulses(&mut self, index: u32, recipe: &Recipe) {
        let impulses = &mut self.joint_impulses[index as usize];
        *impulses = recipe.inherit(self.joints.derived(index), impulses);
    }

    /// After a body's teleport, makes its joints count the jump in the way that stays within their limits.
    pub(super) fn recount_turns(&mut self, body: u32) {
        for &joint in self.bodies.derived(body).joints.iter() {
            self.joints.derived(joint).recount(&mut self.joint_angles[joint as usize]);
        }
    }

    pub(super) fn standing(&self, joint: u32) -> Standing<'_> {
        let (angles, impulses) = (&self.joint_angles[joint as usize], &self.joint_impulses[joint as usize]);
        let substep_rate = self.settings.tick_rate * self.settings.substeps;
        Standing::new(catalog!(self), joint, &self.motions, (angles, impulses), substep_rate)
    }

    /// Turns off a joint that carried too much in this step, and reports it.
    pub(super) fn break_if_overloaded(&mut self, joint: u32) {
        let Some(load) = self.standing(joint).overload() else { return };
        let bodies = self.joints.record(joint).bodies.map(|body| BodyHandle(self.bodies.handle(body)));
        let mut event = EventRecord::of_break(JointHandle(self.joints.handle(joint)), bodies);
        (event.point, event.normal) = (load.point, load.direction.pack_direction());
        event.impulse = load.force / self.settings.tick_rate.into();
        push(&mut self.events, event);
        self.disconnect(joint);
        self.joints.record_mut(joint).disable();
        self.connect(joint);
    }

    /// Keeps a joint's bodies from sleep, if its motor is running.
    pub(super) fn keep_awake_if_running(&mut self, joint: u32) {
        let motions = self.joints.record(joint).bodies.map(|body| self.bodies.derived(body).motion as usize);
        let is_drowsy = |&motion: &usize| self.motions.get(motion).is_some_and(|motion| motion.slow_ticks > 0);
        if self.joints.record(joint).is_enabled() && motions.iter().any(is_drowsy) && self.standing(joint).is_running()
        {
            for motion in motions {
                if let Some(motion) = self.motions.get_mut(motion) {
                    motion.slow_ticks = 0;
                }
            }
        }
    }

    fn connect(&mut self, joint: u32) {
        self.rouse_joined(joint);
        self.indexes.set_joint_awake(joint, self.joints.record(joint).is_enabled());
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
        if !record.lets_collide() {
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
        self.joint_angles[joint as usize] = Default::default();
        self.joint_settings.set(joint, &[]);
        self.joints.remove(joint);
    }
}
