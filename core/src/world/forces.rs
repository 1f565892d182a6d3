//! Pushing bodies: forces, impulses and kinematic targets. Vectors and points are in the world's frame.

use super::World;
use super::state::State;
use crate::dynamics::BodyHandle;
use crate::dynamics::body::BodyType;
use crate::dynamics::motion::{Input, is_within, without};
use crate::error::{Error, Result, check_rotation, check_vector, invalid};
use crate::limits::*;
use crate::math::{Mat3, Pose, Vec3};
use crate::support::{NONE, push};
use alloc::format;

impl World {
    /// Pushes a dynamic body at its centre of mass throughout the next tick, in N. Forces add up.
    pub fn apply_force(&mut self, body: BodyHandle, force: Vec3) -> Result<()> {
        check_vector("force", force, MAX_FORCE)?;
        self.state.add_load(self.state.find_dynamic(body)?, force, Vec3::ZERO)
    }

    /// Pushes a dynamic body at a point throughout the next tick, in N.
    pub fn apply_force_at_point(&mut self, body: BodyHandle, force: Vec3, point: Vec3) -> Result<()> {
        check_vector("force", force, MAX_FORCE)?;
        let body = self.state.find_dynamic(body)?;
        self.state.add_load(body, force, lever(self.state.motion_of(body).center, point)?.cross(force))
    }

    /// Twists a dynamic body throughout the next tick, in N·m. Torques add up.
    pub fn apply_torque(&mut self, body: BodyHandle, torque: Vec3) -> Result<()> {
        check_vector("torque", torque, MAX_TORQUE)?;
        self.state.add_load(self.state.find_dynamic(body)?, Vec3::ZERO, torque)
    }

    /// Changes a dynamic body's momentum at once, in N·s.
    pub fn apply_impulse(&mut self, body: BodyHandle, impulse: Vec3) -> Result<()> {
        check_vector("impulse", impulse, MAX_IMPULSE)?;
        self.state.strike(self.state.find_dynamic(body)?, impulse, Vec3::ZERO)
    }

    /// Strikes a dynamic body at a point, in N·s.
    pub fn apply_impulse_at_point(&mut self, body: BodyHandle, impulse: Vec3, point: Vec3) -> Result<()> {
        check_vector("impulse", impulse, MAX_IMPULSE)?;
        let body = self.state.find_dynamic(body)?;
        self.state.strike(body, impulse, lever(self.state.motion_of(body).center, point)?.cross(impulse))
    }

    /// Changes a dynamic body's angular momentum at once, in N·m·s.
    pub fn apply_angular_impulse(&mut self, body: BodyHandle, impulse: Vec3) -> Result<()> {
        check_vector("impulse", impulse, MAX_TORQUE)?;
        self.state.strike(self.state.find_dynamic(body)?, Vec3::ZERO, impulse)
    }

    /// How fast a point moves if it is fixed to a body, in m/s.
    pub fn velocity_at_point(&self, body: BodyHandle, point: Vec3) -> Result<Vec3> {
        let motion = self.state.bodies.derived(self.state.find_body(body)?).motion;
        let Some(motion) = self.state.motions.get(motion as usize) else { return Ok(Vec3::ZERO) };
        Ok(motion.velocity + motion.spin.cross(lever(motion.center, point)?))
    }

    /// Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
    ///
    /// It arrives exactly, and stays there until it is given another target or a velocity.
    pub fn set_kinematic_target(&mut self, body: BodyHandle, target: Pose) -> Result<()> {
        let (record, derived) = self.state.bodies.get(self.state.find_body(body)?);
        if record.body_type() != BodyType::Kinematic {
            return Err(Error::WrongBodyType("only a kinematic body can have a target"));
        }
        check_vector("position", target.position, MAX_POSITION)?;
        let rotation = check_rotation("rotation", target.rotation)?;
        let input = self.state.input_mut(derived.motion as usize);
        (input.target_position, input.target_rotation) = (target.position, rotation);
        Ok(())
    }
}

fn lever(center: Vec3, point: Vec3) -> Result<Vec3> {
    let lever = point.checked_sub(center).filter(|&lever| is_within(lever, MAX_LEVER));
    lever.ok_or_else(|| invalid("point", format!("must be within {MAX_LEVER} m of the body's centre of mass")))
}

impl State {
    fn find_dynamic(&self, body: BodyHandle) -> Result<u32> {
        let body = Some(self.find_body(body)?).filter(|&body| self.bodies.record(body).is_dynamic());
        body.ok_or(Error::WrongBodyType("only a dynamic body takes forces and impulses"))
    }

    pub(super) fn input_mut(&mut self, motion: usize) -> &mut Input {
        let index = &mut self.motions[motion].input;
        if *index == NONE {
            *index = push(&mut self.inputs, Input::default());
        }
        &mut self.inputs[*index as usize]
    }

    fn add_load(&mut self, body: u32, force: Vec3, torque: Vec3) -> Result<()> {
        // Games pass on their players' input in every tick, and none must not keep a body awake.
        if (force, torque) == (Vec3::ZERO, Vec3::ZERO) {
            return Ok(());
        }
        let pending = self.inputs.get(self.motion_of(body).input as usize).copied().unwrap_or_default();
        let (force, torque) = (pending.force + force, pending.torque + torque);
        if !is_within(force, MAX_FORCE) {
            return Err(invalid("force", format!("would bring the sum of the body's forces past {MAX_FORCE} N")));
        }
        if !is_within(torque, MAX_TORQUE) {
            return Err(invalid("torque", format!("would bring the sum of the body's torques past {MAX_TORQUE} N·m")));
        }
        self.rouse(body);
        let input = self.input_mut(self.bodies.derived(body).motion as usize);
        (input.force, input.torque) = (force, torque);
        Ok(())
    }

    pub(super) fn strike(&mut self, body: u32, impulse: Vec3, moment: Vec3) -> Result<()> {
        let (motion, (record, derived)) = (self.motion_of(body), self.bodies.get(body));
        let (inertia, locks) = (&derived.inertia, record.locks());
        let velocity = motion.velocity + without(impulse, locks.linear()) / inertia.mass;
        if !is_within(velocity, MAX_SPEED) {
            return Err(invalid("impulse", format!("would take the body past the largest speed, {MAX_SPEED} m/s")));
        }
        let rows = inertia.whitening(&inertia.world_axes(motion.rotation), locks.angular()).0;
        let whitening = Mat3 { rows: rows.map(|row| row.widen()) };
        let spin = (without(moment, locks.angular()).checked_div(inertia.mass))
            .and_then(|moment| whitening.transpose().checked_mul_vec3(whitening.checked_mul_vec3(moment)?))
            .and_then(|change| motion.spin.checked_add(change))
            .filter(|&spin| is_within(spin, MAX_ANGULAR_SPEED));
        let reason = || format!("would take the body past the largest angular speed, {MAX_ANGULAR_SPEED} rad/s");
        self.set_velocities(body, velocity, spin.ok_or_else(|| invalid("impulse", reason()))?);
        Ok(())
    }
}
