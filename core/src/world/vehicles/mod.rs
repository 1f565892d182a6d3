//! Adding, changing, steering and removing vehicles.

mod car;
mod reading;
mod sleep;
mod stepping;

use super::World;
use super::state::State;
use super::validate::{require, same_record};
use crate::control::vehicle::bounded::Bounded;
use crate::control::vehicle::motion::VehicleMotion;
use crate::control::vehicle::public::{VehicleDef, VehicleInput};
use crate::control::vehicle::record::VehicleRecord;
use crate::control::vehicle::setup::Setup;
use crate::dynamics::{BodyHandle, VehicleHandle};
use crate::error::{Error, Result, check_range, invalid};
use alloc::{sync::Arc, vec::Vec};

impl World {
    /// Puts wheels under a dynamic body, and wakes it. They start in first gear, and roll as fast as the body moves.
    pub fn create_vehicle(&mut self, def: &VehicleDef) -> Result<VehicleHandle> {
        let state = &mut self.state;
        let (chassis, setup) = (state.find_chassis(def.chassis)?, Setup::new(def)?);
        if state.vehicles.is_full() {
            return Err(Error::Full("vehicle"));
        }
        let (record, parts) = VehicleRecord::new(def);
        let motion = VehicleMotion::new(&setup, state.airspeed(chassis, &setup));
        let vehicle = state.vehicles.insert(record);
        *state.vehicles.derived_mut(vehicle) = Some(Arc::new(setup));
        state.vehicle_parts.set(vehicle, &parts);
        state.vehicle_motions.set(vehicle, &motion.to_bytes());
        state.rouse(chassis);
        Ok(VehicleHandle(state.vehicles.handle(vehicle)))
    }

    /// Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
    pub fn remove_vehicle(&mut self, vehicle: VehicleHandle) -> Result<()> {
        let vehicle = self.state.find_vehicle(vehicle)?;
        self.state.discard_vehicle(vehicle);
        Ok(())
    }

    /// Whether a handle names a vehicle of this world.
    pub fn contains_vehicle(&self, vehicle: VehicleHandle) -> bool {
        self.state.find_vehicle(vehicle).is_ok()
    }

    /// How many vehicles it has.
    pub fn vehicle_count(&self) -> usize {
        self.state.vehicles.len() as usize
    }

    /// Every vehicle, in an order that is the same on every peer.
    pub fn vehicles(&self) -> impl Iterator<Item = VehicleHandle> {
        self.state.vehicles.indices().map(|vehicle| VehicleHandle(self.state.vehicles.handle(vehicle)))
    }

    /// All of a vehicle's settings. Change them and pass them to [`Self::set_vehicle_def`].
    pub fn vehicle_def(&self, vehicle: VehicleHandle) -> Result<VehicleDef> {
        Ok(self.state.vehicle_setup(self.state.find_vehicle(vehicle)?).def.clone())
    }

    /// Changes anything about a vehicle but its chassis, even how many wheels it has. Each wheel keeps the spin of the
    /// one that had its place in the list. If anything did change, it wakes the chassis.
    pub fn set_vehicle_def(&mut self, vehicle: VehicleHandle, def: &VehicleDef) -> Result<()> {
        let state = &mut self.state;
        let vehicle = state.find_vehicle(vehicle)?;
        if *def == state.vehicle_setup(vehicle).def {
            return Ok(());
        }
        if def.chassis != state.vehicles.record(vehicle).chassis {
            return Err(invalid("chassis", "cannot be changed: make a new vehicle"));
        }
        let setup = Setup::new(def)?;
        let ((record, parts), chassis) = (VehicleRecord::new(def), state.chassis_of(vehicle));
        let speed = state.airspeed(chassis, &setup);
        state.change_vehicle_motion(vehicle, |motion| motion.fit(&setup, speed));
        *state.vehicles.record_mut(vehicle) = record;
        *state.vehicles.derived_mut(vehicle) = Some(Arc::new(setup));
        state.vehicle_parts.set(vehicle, &parts);
        state.rouse_chassis(vehicle);
        Ok(())
    }

    /// What the driver of a vehicle does.
    pub fn vehicle_input(&self, vehicle: VehicleHandle) -> Result<VehicleInput> {
        Ok(self.state.vehicle_motion(self.state.find_vehicle(vehicle)?).controls.input())
    }

    /// Sets what the driver does from now on. It wakes the chassis if the input is new.
    pub fn set_vehicle_input(&mut self, vehicle: VehicleHandle, input: &VehicleInput) -> Result<()> {
        let vehicle = self.state.find_vehicle(vehicle)?;
        input.check()?;
        self.state.change_vehicle_motion(vehicle, |motion| motion.controls.set_input(input));
        Ok(())
    }

    /// Starts a shift to another gear: -1 is reverse, 0 is neutral, and 1 is first. Automatic gears go on from there.
    pub fn set_vehicle_gear(&mut self, vehicle: VehicleHandle, gear: i32) -> Result<()> {
        let state = &mut self.state;
        let vehicle = state.find_vehicle(vehicle)?;
        let (setup, tick_rate) = (state.vehicle_setup(vehicle).clone(), state.settings.tick_rate);
        let (lowest, highest) = setup.gear_range();
        check_range("gear", gear, lowest, highest)?;
        state.change_vehicle_motion(vehicle, |motion| motion.controls.shift(gear, &setup.def, tick_rate));
        Ok(())
    }
}

impl State {
    fn find_vehicle(&self, vehicle: VehicleHandle) -> Result<u32> {
        self.vehicles.find(vehicle.0).ok_or(Error::StaleHandle("vehicle"))
    }

    fn find_chassis(&self, body: BodyHandle) -> Result<u32> {
        let body = Some(self.find_body(body)?).filter(|&body| self.bodies.record(body).is_dynamic());
        body.ok_or(Error::WrongBodyType("only a dynamic body can be a chassis"))
    }

    pub(super) fn chassis_of(&self, vehicle: u32) -> u32 {
        self.find_body(self.vehicles.record(vehicle).chassis).expect("a vehicle goes with its chassis")
    }

    pub(super) fn vehicle_setup(&self, vehicle: u32) -> &Arc<Setup> {
        self.vehicles.derived(vehicle).as_ref().expect("a live vehicle has its setup")
    }

    pub(super) fn vehicle_motion(&self, vehicle: u32) -> VehicleMotion {
        VehicleMotion::from_bytes(self.vehicle_motions.get(vehicle))
    }

    /// How fast a chassis moves forward through the world, in m/s.
    fn airspeed(&self, chassis: u32, setup: &Setup) -> Bounded {
        let motion = self.motion_of(chassis);
        motion.velocity.dot(motion.rotation.widen().rotate(setup.axes.forward)).into()
    }

    /// Games pass on their players' input in every tick, so only a change wakes the chassis.
    fn change_vehicle_motion(&mut self, vehicle: u32, change: impl FnOnce(&mut VehicleMotion)) {
        let mut motion = self.vehicle_motion(vehicle);
        change(&mut motion);
        let bytes = motion.to_bytes();
        if bytes != self.vehicle_motions.get(vehicle) {
            self.vehicle_motions.set(vehicle, &bytes);
            self.rouse_chassis(vehicle);
        }
    }

    fn rouse_chassis(&mut self, vehicle: u32) {
        let chassis = self.chassis_of(vehicle);
        if self.bodies.record(chassis).is_dynamic() {
            self.rouse(chassis);
        }
    }

    fn discard_vehicle(&mut self, vehicle: u32) {
        self.rouse_chassis(vehicle);
        self.rouse_grounds(vehicle);
        self.vehicle_parts.set(vehicle, &[]);
        self.vehicle_motions.set(vehicle, &[]);
        self.vehicles.remove(vehicle);
    }

    /// Wakes the bodies that carry a vehicle's weight.
    fn rouse_grounds(&mut self, vehicle: u32) {
        for wheel in self.vehicle_motion(vehicle).wheels {
            let body = self.colliders.find(wheel.ground.0).map(|collider| self.colliders.record(collider).body);
            if let Some(body) = body.filter(|&body| self.bodies.record(body).is_dynamic()) {
                self.rouse(body);
            }
        }
    }

    /// Before a body is removed.
    pub(super) fn drop_vehicles_of(&mut self, body: u32) {
        let carried: Vec<u32> = self.vehicles.indices().filter(|&vehicle| self.chassis_of(vehicle) == body).collect();
        carried.into_iter().for_each(|vehicle| self.discard_vehicle(vehicle));
    }

    /// Checks what a snapshot held.
    pub(super) fn adopt_vehicles(&mut self) -> Result<()> {
        for vehicle in self.vehicles.indices().collect::<Vec<_>>() {
            let stored = (*self.vehicles.record(vehicle), self.vehicle_parts.get(vehicle).to_vec());
            let def = stored.0.def(&stored.1);
            let setup = self.find_body(def.chassis).and_then(|_| Setup::new(&def));
            let made = setup.as_ref().map(|_| VehicleRecord::new(&def)).map_err(Error::clone);
            same_record("the vehicles", vehicle, &stored, made)?;
            let setup = setup?;
            require(VehicleMotion::are_sound(self.vehicle_motions.get(vehicle), &setup), "vehicles' motions")?;
            *self.vehicles.derived_mut(vehicle) = Some(Arc::new(setup));
        }
        let mut owners = self.vehicle_parts.iter().chain(self.vehicle_motions.iter());
        require(owners.all(|(vehicle, _)| self.vehicles.is_live(vehicle)), "vehicles' parts")
    }
}
