//! Runs each vehicle before a step, and hands the step its forces.

use crate::control::vehicle::contact::Stance;
use crate::control::vehicle::ground::Footing;
use crate::control::vehicle::rows::{Mover, Movers, Units};
use crate::control::vehicle::tick::{Push, Support, tick};
use crate::dynamics::motion::Input;
use crate::limits::{MAX_ANGULAR_SPEED, MAX_FORCE, MAX_SPEED, MAX_TORQUE};
use crate::math::narrow::Mat64;
use crate::math::{Fix128, Vec3};
use crate::warnings::Warnings;
use crate::world::state::State;
use alloc::{vec, vec::Vec};

impl State {
    /// Before a step, when the state is as it is between steps.
    pub(in crate::world) fn steer_vehicles(&mut self) -> Warnings {
        let mut warnings = Warnings::empty();
        for vehicle in 0..self.vehicles.slot_count() {
            if self.vehicles.is_live(vehicle) && self.wake_if_disturbed(vehicle) {
                warnings |= self.steer_vehicle(vehicle);
            }
        }
        warnings
    }

    fn steer_vehicle(&mut self, vehicle: u32) -> Warnings {
        let (setup, chassis) = (self.vehicle_setup(vehicle).clone(), self.chassis_of(vehicle));
        let caster = self.caster(vehicle);
        let (axes, footings) = (caster.axes, caster.cast_all());
        self.share_wakefulness(chassis, &footings);

        let units = Units::new(self.bodies.derived(chassis).inertia.mass, self.settings.tick_rate);
        let (mut movers, supports) = self.movers(chassis, &footings);
        self.add_known_forces(&mut movers.chassis, &units);
        let mut motion = self.vehicle_motion(vehicle);
        let outcome = tick(Stance { setup: &setup, units: &units, axes }, &mut motion, &supports, &mut movers);
        self.vehicle_motions.set(vehicle, &motion.to_bytes());
        self.add_pushes(&outcome.pushes, &movers, &units);
        if outcome.is_busy {
            self.limit_rest(chassis, 0);
        }
        let is_at_limit = motion.wheels.iter().any(|wheel| wheel.spin.abs() == MAX_ANGULAR_SPEED.into());
        if is_at_limit { Warnings::ANGULAR_SPEED } else { Warnings::empty() }
    }

    pub(super) fn movers(&self, chassis: u32, footings: &[Option<Footing>]) -> (Movers, Vec<Support>) {
        let mass = self.bodies.derived(chassis).inertia.mass;
        let mut grounds: Vec<Mover> = Vec::new();
        let mut index_of = |body: u32| {
            grounds.iter().position(|ground| ground.body == body).unwrap_or_else(|| {
                grounds.push(self.mover(body, mass));
                grounds.len() - 1
            })
        };
        let supports = footings.iter().map(|footing| footing.map(|it| (it, index_of(it.body)))).collect();
        (Movers { chassis: self.mover(chassis, mass), grounds }, supports)
    }

    fn mover(&self, body: u32, chassis_mass: Fix128) -> Mover {
        let (motion, (record, derived)) = (self.motion_of(body), self.bodies.get(body));
        let (inertia, locks, gives_way) =
            (&derived.inertia, record.locks(), record.is_dynamic() && !record.is_asleep());
        let (velocity, spin) = match self.inputs.get(motion.input as usize).filter(|_| !record.is_dynamic()) {
            Some(input) => {
                let (velocity, spin) = motion.velocities_to_target(input, self.settings.tick_rate.into());
                (velocity.within(MAX_SPEED), spin.within(MAX_ANGULAR_SPEED))
            }
            None if motion.arrived != 0 => (Vec3::ZERO, Vec3::ZERO),
            None => (motion.velocity, motion.spin),
        };
        let whitening = || inertia.whitening(&inertia.world_axes(motion.rotation), locks.angular());
        Mover {
            body,
            center: motion.center,
            rotation: motion.rotation,
            velocity,
            spin,
            lightness: gives_way.then(|| (chassis_mass / inertia.mass).into()),
            whitening: if gives_way { whitening() } else { Mat64::ZERO },
            locked: locks.linear(),
            change: Default::default(),
        }
    }

    /// Gravity, and the game's own forces.
    fn add_known_forces(&self, chassis: &mut Mover, units: &Units) {
        let gravity = self.settings.gravity * self.bodies.record(chassis.body).gravity_scale;
        chassis.gain(gravity / units.tick_rate.into(), Vec3::ZERO);
        if let Some(input) = self.inputs.get(self.motion_of(chassis.body).input as usize) {
            let impulse = |load: Vec3| Vec3::from_array(load.to_array().map(|load| units.impulse(load).widen()));
            chassis.gain(impulse(input.force), impulse(input.torque));
        }
    }

    fn add_pushes(&mut self, pushes: &[Push], movers: &Movers, units: &Units) {
        let add = |(impulse, moment): &mut (Vec3, Vec3), mover: &Mover, push: &Push| {
            *impulse += push.impulse;
            *moment += (push.point - mover.center).cross(push.impulse);
        };
        let (mut own, mut reactions) = (Default::default(), vec![Default::default(); movers.grounds.len()]);
        for push in pushes {
            add(&mut own, &movers.chassis, push);
            if let Some(index) = push.ground.filter(|&index| movers.grounds[index].lightness.is_some()) {
                add(&mut reactions[index], &movers.grounds[index], push);
            }
        }
        let factor = units.mass * units.tick_rate.into();
        self.add_quiet_load(movers.chassis.body, own, factor);
        for (ground, load) in movers.grounds.iter().zip(reactions).filter(|(ground, _)| ground.lightness.is_some()) {
            self.add_quiet_load(ground.body, load, -factor);
        }
    }

    /// Unlike the game's forces, it does not keep a body awake.
    fn add_quiet_load(&mut self, body: u32, (impulse, moment): (Vec3, Vec3), factor: Fix128) {
        let Input { force, torque, .. } = self.input_mut(self.bodies.derived(body).motion as usize);
        *force = (*force + impulse.saturating_mul(factor).within(MAX_FORCE)).within(MAX_FORCE);
        *torque = (*torque + moment.saturating_mul(factor).within(MAX_TORQUE)).within(MAX_TORQUE);
    }
}
