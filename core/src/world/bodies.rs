//! Adding, reading, changing and removing bodies.

use super::World;
use super::colliders::check_shape_suits;
use super::state::{State, catalog};
use crate::dynamics::body::{BodyDef, BodyRecord, BodyState, BodyType};
use crate::dynamics::broad_phase::Edit;
use crate::dynamics::event::RemovedBody;
use crate::dynamics::filter::forget_ignored;
use crate::dynamics::mass::{MassProperties, MassSums};
use crate::dynamics::motion::Motion;
use crate::dynamics::{BodyHandle, Catalog, ColliderHandle, JointHandle};
use crate::error::{Error, Result, check_rotation, check_vector};
use crate::limits::{MAX_ANGULAR_SPEED, MAX_POSITION, MAX_SPEED};
use crate::math::narrow::Quat64;
use crate::math::{Pose, Vec3};
use crate::support::{NONE, push};
use alloc::vec::Vec;

impl World {
    /// Adds a body. It collides once it has [colliders](Self::create_collider).
    pub fn create_body(&mut self, def: &BodyDef) -> Result<BodyHandle> {
        let (state, record) = (&mut self.state, BodyRecord::new(def)?);
        let rotation = check_rotation("rotation", def.rotation)?;
        if state.bodies.is_full() {
            return Err(Error::Full("body"));
        }
        let body = state.bodies.insert(record);
        state.bodies.derived_mut(body).set_mass(&record, MassSums::default());
        if def.body_type != BodyType::Static {
            state.add_motion(body);
            state.set_motion(body, def, rotation);
            state.rouse(body);
        }
        Ok(BodyHandle(state.bodies.handle(body)))
    }

    /// Removes a body, with its colliders and its joints.
    pub fn remove_body(&mut self, body: BodyHandle) -> Result<()> {
        let state = &mut self.state;
        let body = state.find_body(body)?;
        state.drop_characters_of(body);
        state.drop_vehicles_of(body);
        state.drop_ragdolls_of(body);
        state.disturb_body(body);
        forget_ignored(&mut state.ignored_bodies, body);
        for &collider in core::mem::take(&mut state.bodies.derived_mut(body).colliders).iter() {
            state.discard_collider(collider);
        }
        while let Some(&joint) = state.bodies.derived(body).joints.first() {
            state.discard_joint(joint);
        }
        state.remove_motion(body);
        state.body_game_data.set(body, &[]);
        let user_data = state.bodies.record(body).user_data;
        if user_data != 0 {
            state.removed_bodies.push(RemovedBody { body: BodyHandle(state.bodies.handle(body)), user_data });
        }
        state.bodies.remove(body);
        Ok(())
    }

    /// Whether a handle names a body of this world.
    pub fn contains_body(&self, body: BodyHandle) -> bool {
        self.state.find_body(body).is_ok()
    }

    /// How many bodies it has.
    pub fn body_count(&self) -> usize {
        self.state.bodies.len() as usize
    }

    /// Every body, in an order that is the same on every peer.
    pub fn bodies(&self) -> impl Iterator<Item = BodyHandle> {
        self.state.bodies.indices().map(|body| BodyHandle(self.state.bodies.handle(body)))
    }

    /// Every dynamic or kinematic body, in an order that is the same on every peer: first those that are awake. Static
    /// bodies add nothing to its cost.
    pub fn moving_bodies(&self) -> impl Iterator<Item = BodyHandle> {
        self.state.moving_bodies().map(|body| BodyHandle(self.state.bodies.handle(body)))
    }

    /// A body's colliders, in an order that is the same on every peer.
    pub fn body_colliders(&self, body: BodyHandle) -> Result<impl ExactSizeIterator<Item = ColliderHandle>> {
        let colliders = &self.state.bodies.derived(self.state.find_body(body)?).colliders;
        Ok(colliders.iter().map(|&collider| ColliderHandle(self.state.colliders.handle(collider))))
    }

    /// A body's joints, in an order that is the same on every peer.
    pub fn body_joints(&self, body: BodyHandle) -> Result<impl ExactSizeIterator<Item = JointHandle>> {
        let joints = &self.state.bodies.derived(self.state.find_body(body)?).joints;
        Ok(joints.iter().map(|&joint| JointHandle(self.state.joints.handle(joint))))
    }

    /// Where a body is and how it moves.
    pub fn body_state(&self, body: BodyHandle) -> Result<BodyState> {
        Ok(self.state.body_state(self.state.find_body(body)?))
    }

    /// All of a body as it is now. Change fields and pass it to [`Self::set_body_def`].
    pub fn body_def(&self, body: BodyHandle) -> Result<BodyDef> {
        let body = self.state.find_body(body)?;
        Ok(self.state.bodies.record(body).def(self.state.body_state(body)))
    }

    /// Changes anything about a body, even its type. A change of type drops its pending forces or target.
    ///
    /// It wakes the body, unless only `user_data` differs.
    pub fn set_body_def(&mut self, body: BodyHandle, def: &BodyDef) -> Result<()> {
        let state = &mut self.state;
        let (body, record) = (state.find_body(body)?, BodyRecord::new(def)?);
        let rotation = check_rotation("rotation", def.rotation)?;
        state.check_type_suits_character(body, def.body_type)?;
        let old = state.bodies.record(body).awake();
        if *def == (BodyDef { user_data: def.user_data, ..old.def(state.body_state(body)) }) {
            if def.user_data != old.user_data {
                state.bodies.record_mut(body).user_data = def.user_data;
            }
            return Ok(());
        }
        let changes_type = record.body_type() != old.body_type();
        let sums = if changes_type { state.sum_masses(body, &record)? } else { state.mass_sums(body)? };
        if changes_type || old.given_mass() != record.given_mass() {
            sums.check(&record)?;
        }
        state.disturb_body(body);
        if record != old {
            *state.bodies.record_mut(body) = record;
            state.bodies.derived_mut(body).set_mass(&record, sums);
        }
        if changes_type {
            state.follow_change_of_type(body);
        } else if (record.position, record.rotation) != (old.position, old.rotation) {
            state.recheck_colliders(body);
            state.level.outdate();
        }
        state.set_motion(body, def, rotation);
        state.recount_turns(body);
        state.rouse(body);
        state.relist_body(body);
        Ok(())
    }

    /// A body's `user_data`.
    pub fn body_user_data(&self, body: BodyHandle) -> Result<u64> {
        Ok(self.state.bodies.record(self.state.find_body(body)?).user_data)
    }

    /// A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg·m².
    pub fn mass_properties(&self, body: BodyHandle) -> Result<MassProperties> {
        let body = self.state.find_body(body)?;
        let record = Some(self.state.bodies.record(body)).filter(|record| record.is_dynamic());
        let record = record.ok_or(Error::WrongBodyType("only a dynamic body has a mass"))?;
        Ok(self.state.mass_sums(body)?.properties(record))
    }

    /// Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
    pub fn set_pose(&mut self, body: BodyHandle, pose: Pose) -> Result<()> {
        let state = &mut self.state;
        let body = state.find_body(body)?;
        check_vector("position", pose.position, MAX_POSITION)?;
        let rotation = check_rotation("rotation", pose.rotation)?;
        let now = state.body_state(body);
        if (now.position, now.rotation) == (pose.position, rotation.widen()) {
            return Ok(());
        }
        state.disturb_body(body);
        let derived = state.bodies.derived(body);
        if let Some(motion) = state.motions.get_mut(derived.motion as usize) {
            motion.set_pose(pose.position, rotation, derived.inertia.center);
        } else {
            let record = state.bodies.record_mut(body);
            (record.position, record.rotation) = (pose.position, rotation);
            state.recheck_colliders(body);
            state.level.outdate();
        }
        state.recount_turns(body);
        state.relist_body(body);
        Ok(())
    }

    /// Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
    pub fn set_velocity(&mut self, body: BodyHandle, velocity: Vec3) -> Result<()> {
        check_vector("velocity", velocity, MAX_SPEED)?;
        self.state.change_velocities(body, |_, spin| (velocity, spin))
    }

    /// Sets the angular velocity of a dynamic or kinematic body, in rad/s.
    pub fn set_angular_velocity(&mut self, body: BodyHandle, angular_velocity: Vec3) -> Result<()> {
        check_vector("angular_velocity", angular_velocity, MAX_ANGULAR_SPEED)?;
        self.state.change_velocities(body, |velocity, _| (velocity, angular_velocity))
    }
}

impl State {
    pub(super) fn find_body(&self, body: BodyHandle) -> Result<u32> {
        self.bodies.find(body.0).ok_or(Error::StaleHandle("body"))
    }

    pub(super) fn moving_bodies(&self) -> impl Iterator<Item = u32> {
        let asleep = self.sleepers.iter().flat_map(|(_, island)| &island.bodies);
        self.motions.iter().map(|motion| motion.body).chain(asleep.copied())
    }

    pub(super) fn body_state(&self, body: u32) -> BodyState {
        self.motion_of(body).state(self.bodies.derived(body).inertia.center)
    }

    /// How any body moves.
    pub(super) fn motion_of(&self, body: u32) -> Motion {
        let (record, derived) = self.bodies.get(body);
        self.motions.get(derived.motion as usize).copied().unwrap_or_else(|| record.resting_motion(body))
    }

    /// The velocities that took a kinematic body to its target are over, so they count as zero here.
    fn change_velocities(&mut self, body: BodyHandle, change: impl FnOnce(Vec3, Vec3) -> (Vec3, Vec3)) -> Result<()> {
        let body = self.find_body(body)?;
        if self.bodies.record(body).body_type() == BodyType::Static {
            return Err(Error::WrongBodyType("a static body has no velocity"));
        }
        let old = self.motion_of(body);
        let (velocity, spin) =
            if old.arrived != 0 { change(Vec3::ZERO, Vec3::ZERO) } else { change(old.velocity, old.spin) };
        self.set_velocities(body, velocity, spin);
        Ok(())
    }

    /// Sets the velocities of a body that is not static, and wakes it if they are new.
    pub(super) fn set_velocities(&mut self, body: u32, velocity: Vec3, spin: Vec3) {
        let old = self.motion_of(body);
        let mut new = Motion { arrived: 0, ..old };
        new.set_velocities(self.bodies.record(body), velocity, spin);
        if new != old {
            self.rouse(body);
            let motion = &mut self.motions[self.bodies.derived(body).motion as usize];
            (motion.velocity, motion.spin, motion.arrived) = (new.velocity, new.spin, 0);
        }
    }

    /// Gives a body that can move the pose and the velocities of a definition.
    fn set_motion(&mut self, body: u32, def: &BodyDef, rotation: Quat64) {
        let (record, derived) = self.bodies.get(body);
        let Some(motion) = self.motions.get_mut(derived.motion as usize) else { return };
        motion.set_pose(def.position, rotation, derived.inertia.center);
        if (motion.velocity, motion.spin) != (def.velocity, def.angular_velocity) {
            motion.arrived = 0;
        }
        motion.set_velocities(record, def.velocity, def.angular_velocity);
    }

    fn add_motion(&mut self, body: u32) {
        self.bodies.derived_mut(body).motion = push(&mut self.motions, Motion::new(body));
    }

    pub(super) fn remove_motion(&mut self, body: u32) {
        let index = core::mem::replace(&mut self.bodies.derived_mut(body).motion, NONE);
        if index != NONE {
            self.motions.swap_remove(index as usize);
            if let Some(moved) = self.motions.get(index as usize) {
                self.bodies.derived_mut(moved.body).motion = index;
            }
        }
    }

    /// The mass of a body's colliders: none unless it is dynamic.
    pub(super) fn mass_sums(&self, body: u32) -> Result<MassSums> {
        match self.bodies.get(body) {
            (record, _) if !record.is_dynamic() => Ok(MassSums::default()),
            (record, derived) => {
                derived.sums.as_deref().map_or_else(|| self.sum_masses(body, record), |&sums| Ok(sums))
            }
        }
    }

    /// The mass that a body's colliders would give it if it had this record, unless one of them does not suit that.
    pub(super) fn sum_masses(&self, body: u32, record: &BodyRecord) -> Result<MassSums> {
        self.bodies.derived(body).colliders.iter().try_fold(MassSums::default(), |sums, &collider| {
            let def = self.colliders.def(collider);
            check_shape_suits(&def.shape, record)?;
            if record.is_dynamic() { sums.plus(&MassSums::of(&def)?) } else { Ok(sums) }
        })
    }

    /// Gives a body the motion and the proxies that its new type needs.
    fn follow_change_of_type(&mut self, body: u32) {
        let colliders: Vec<u32> = self.bodies.derived(body).colliders.iter().copied().collect();
        colliders.iter().for_each(|&collider| self.withdraw_collider(collider, Edit::RECHECK));
        self.remove_motion(body);
        if self.bodies.record(body).body_type() != BodyType::Static {
            self.add_motion(body);
        }
        colliders.iter().for_each(|&collider| self.enter_collider(collider));
    }

    /// Has the next step look again at what a body's colliders may touch.
    pub(super) fn recheck_colliders(&mut self, body: u32) {
        let (catalog, colliders) = (catalog!(self), self.bodies.derived(body).colliders.iter());
        self.edits.extend(colliders.map(|&collider| Edit::new(catalog, collider, Edit::RECHECK)));
    }
}
