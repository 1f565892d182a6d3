//! How much force each body carries.

use super::World;
use super::state::State;
use crate::dynamics::BodyHandle;
use crate::math::{Fix128, Vec3};
use alloc::{vec, vec::Vec};

/// What a dynamic body carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodyLoad {
    /// The body.
    pub body: BodyHandle,
    /// The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
    /// so a box under another carries three times the weight of one.
    pub load: Fix128,
}

impl World {
    /// The load on every dynamic body in the last step, or when it fell asleep, in the order of [`Self::bodies`].
    pub fn body_loads(&self) -> Vec<BodyLoad> {
        let (bodies, loads) = (&self.state.bodies, self.state.loads());
        let dynamic = bodies.indices().filter(|&body| bodies.record(body).is_dynamic());
        dynamic.map(|body| BodyLoad { body: BodyHandle(bodies.handle(body)), load: loads[body as usize] }).collect()
    }
}

impl State {
    /// For each slot of `bodies`, in N. It is zero unless the slot holds a dynamic body.
    pub(super) fn loads(&self) -> Vec<Fix128> {
        let mut loads = vec![Fix128::ZERO; self.bodies.slot_count() as usize];
        for (body, force) in self.contact_loads().chain(self.joint_loads()).chain(self.wheel_loads()) {
            if self.bodies.record(body).is_dynamic() {
                loads[body as usize] = loads[body as usize].saturating_add(force);
            }
        }
        loads
    }

    fn contact_loads(&self) -> impl Iterator<Item = (u32, Fix128)> {
        self.touching_pairs().flat_map(|(pair, records)| {
            let scale = self.catalog().reduced_mass(pair.colliders) * Fix128::from(self.settings.tick_rate);
            // Friction lies across the normal, so the normal's direction does not matter to the size.
            let sizes = records.iter().map(|record| {
                let [pressure, friction] = [record.impulses.total_load(), record.impulses.total_friction().length()];
                Vec3::new(pressure.widen(), friction.widen(), Fix128::ZERO).length()
            });
            let force = sizes.fold(Fix128::ZERO, Fix128::saturating_add).saturating_mul(scale);
            pair.colliders.map(|collider| (self.colliders.record(collider).body, force))
        })
    }

    fn joint_loads(&self) -> impl Iterator<Item = (u32, Fix128)> {
        let enabled = self.joints.indices().filter(|&joint| self.joints.record(joint).is_enabled());
        enabled.flat_map(|joint| self.joints.record(joint).bodies.into_iter().zip(self.standing(joint).pulls()))
    }

    /// Each wheel loads its chassis, and what it stands on.
    fn wheel_loads(&self) -> impl Iterator<Item = (u32, Fix128)> {
        self.vehicles.indices().flat_map(move |vehicle| {
            let chassis = self.chassis_of(vehicle);
            self.vehicle_motion(vehicle).wheels.into_iter().flat_map(move |wheel| {
                let push = Vec3::from_array(wheel.push.map(|part| part.widen())).length();
                let force = push.saturating_mul(self.bodies.derived(chassis).inertia.mass);
                let ground = self.colliders.find(wheel.ground.0).map(|ground| self.colliders.record(ground).body);
                ground.into_iter().chain([chassis]).map(move |body| (body, force))
            })
        })
    }
}
