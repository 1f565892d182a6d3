//! Reading vehicles. Wheels are cast afresh, so that they are drawn on the ground that is there now.

use crate::control::vehicle::bounded::Bounded;
use crate::control::vehicle::ground::Caster;
use crate::control::vehicle::motion::WheelMotion;
use crate::control::vehicle::public::{VehicleState, WheelState};
use crate::control::vehicle::tick::ground_velocity;
use crate::dynamics::VehicleHandle;
use crate::error::{Result, check_range};
use crate::math::{Fix128, Pose, Quat};
use crate::world::World;
use crate::world::state::State;
use alloc::vec::Vec;

/// A tyre skids at this many times its peak slip, which the driver's aids keep clear of.
const SKID: Bounded = Bounded::ratio(3, 2);

impl World {
    /// A vehicle's speed, engine and gear.
    pub fn vehicle_state(&self, vehicle: VehicleHandle) -> Result<VehicleState> {
        let state = &self.state;
        let vehicle = state.find_vehicle(vehicle)?;
        let (caster, controls) = (state.caster(vehicle), state.vehicle_motion(vehicle).controls);
        let (movers, supports) = state.movers(state.chassis_of(vehicle), &caster.cast_all());
        Ok(VehicleState {
            speed: ground_velocity(&supports, &movers).dot(caster.axes.forward),
            engine_speed: controls.engine_speed.widen(),
            gear: controls.gear,
            shifting: controls.shift_ticks != 0,
            steering: controls.steering.widen(),
            wheels_on_ground: supports.iter().flatten().filter(|(footing, _)| footing.touches).count() as u32,
        })
    }

    /// One wheel of a vehicle, by its place in the definition's list.
    pub fn wheel_state(&self, vehicle: VehicleHandle, wheel: u32) -> Result<WheelState> {
        let state = &self.state;
        let vehicle = state.find_vehicle(vehicle)?;
        let wheels = state.vehicle_motion(vehicle).wheels;
        check_range("wheel", wheel, 0, wheels.len() as u32 - 1)?;
        Ok(state.wheel_state(vehicle, &state.caster(vehicle), wheel as usize, &wheels[wheel as usize]))
    }

    /// Every wheel of a vehicle, in the order of the definition's list.
    pub fn wheel_states(&self, vehicle: VehicleHandle) -> Result<Vec<WheelState>> {
        Ok(self.state.wheel_states(self.state.find_vehicle(vehicle)?))
    }
}

impl State {
    pub(in crate::world) fn wheel_states(&self, vehicle: u32) -> Vec<WheelState> {
        let (caster, wheels) = (self.caster(vehicle), self.vehicle_motion(vehicle).wheels);
        wheels.iter().enumerate().map(|(index, wheel)| self.wheel_state(vehicle, &caster, index, wheel)).collect()
    }

    pub(super) fn caster(&self, vehicle: u32) -> Caster<'_> {
        let chassis = self.chassis_of(vehicle);
        Caster::new(self.space(), self.vehicle_setup(vehicle), chassis, self.body_state(chassis).pose())
    }

    fn wheel_state(&self, vehicle: u32, caster: &Caster, index: usize, motion: &WheelMotion) -> WheelState {
        let setup = self.vehicle_setup(vehicle);
        let (def, axes) = (&setup.def.wheels[index], setup.axes);
        let footing = caster.cast(def).filter(|footing| footing.touches);
        let length = footing.map_or(def.travel, |footing| footing.length.clamp(Fix128::ZERO, def.travel));
        let (steer_angle, roll_angle) = (motion.steer_angle.widen(), motion.roll_angle.widen());
        let turn = Quat::from_axis_angle(axes.up, -steer_angle) * Quat::from_axis_angle(axes.right, -roll_angle);
        let (hit, [backward, aside]) = (footing.map(|footing| footing.hit).unwrap_or_default(), motion.slip);
        WheelState {
            pose: Pose::new(caster.pose.transform_point(def.position - axes.up * length), caster.pose.rotation * turn),
            compression: def.travel - length,
            steer_angle,
            roll_angle,
            spin: motion.spin.widen(),
            on_ground: footing.is_some(),
            collider: hit.collider,
            body: hit.body,
            material: hit.material,
            point: hit.point,
            normal: hit.normal,
            load: motion.push[0].widen() * self.bodies.derived(self.chassis_of(vehicle)).inertia.mass,
            slip_ratio: backward.widen(),
            slip_angle: aside.widen().atan(),
            skidding: backward.hypot(aside) > SKID * def.peak_slip.into(),
        }
    }
}
