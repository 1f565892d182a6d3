//! When vehicles sleep. Wheels make no contacts, so a chassis and its ground are separate islands, and are tied here.

use crate::control::vehicle::ground::Footing;
use crate::control::vehicle::motion::WheelMotion;
use crate::dynamics::alarms::is_under_way;
use crate::dynamics::motion::Motion;
use crate::math::Fix128;
use crate::world::state::State;

/// A sleeping vehicle casts its wheels once in this many ticks, to notice the ground that the game has changed.
const TICKS_BETWEEN_LOOKS: u64 = 8;

impl State {
    /// Says whether the vehicle takes part in the next step.
    pub(super) fn wake_if_disturbed(&mut self, vehicle: u32) -> bool {
        let chassis = self.chassis_of(vehicle);
        if self.bodies.record(chassis).is_asleep() && self.is_disturbed(vehicle) {
            self.rouse(chassis);
        }
        let record = self.bodies.record(chassis);
        record.is_dynamic() && !record.is_asleep()
    }

    fn is_disturbed(&self, vehicle: u32) -> bool {
        let motion = self.vehicle_motion(vehicle);
        let has_lost_ground = |wheel: &WheelMotion| match self.colliders.find(wheel.ground.0) {
            Some(collider) => self.is_astir(self.colliders.record(collider).body),
            None => wheel.ground != Default::default(),
        };
        let has_new_ground = || {
            let wheels = motion.wheels.iter().zip(&self.vehicle_setup(vehicle).def.wheels);
            wheels.zip(self.caster(vehicle).cast_all()).any(|((wheel, def), now)| !wheel.stands_as(def, now.as_ref()))
        };
        motion.controls.input().throttle != Fix128::ZERO
            || motion.wheels.iter().any(has_lost_ground)
            || (self.clock.tick.wrapping_add(vehicle.into()).is_multiple_of(TICKS_BETWEEN_LOOKS) && has_new_ground())
    }

    /// Whether a body is dynamic and awake, or kinematic and under way.
    fn is_astir(&self, body: u32) -> bool {
        let (record, derived) = self.bodies.get(body);
        let motion = self.motions.get(derived.motion as usize);
        motion.is_some_and(|motion| record.is_dynamic() || is_under_way(motion, &self.inputs))
    }

    /// A chassis that moves keeps its ground awake. One that rests waits until its ground sleeps, which would otherwise
    /// lose the weight.
    pub(super) fn share_wakefulness(&mut self, chassis: u32, footings: &[Option<Footing>]) {
        let motion = self.motion_of(chassis);
        let is_moving = motion.slow_ticks == 0 && motion.request != Motion::SLEEP;
        for footing in footings.iter().flatten().filter(|footing| footing.touches) {
            if is_moving && self.bodies.record(footing.body).is_dynamic() {
                self.rouse(footing.body);
            }
            if footing.is_conveyor() || self.is_astir(footing.body) {
                self.limit_rest(chassis, 1);
            }
        }
    }

    /// Lets an awake body count no more than some ticks towards its sleep.
    pub(super) fn limit_rest(&mut self, body: u32, ticks: u32) {
        let slow_ticks = &mut self.motions[self.bodies.derived(body).motion as usize].slow_ticks;
        *slow_ticks = ticks.min(*slow_ticks);
    }
}
