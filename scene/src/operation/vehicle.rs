//! What can be done to a vehicle.

use detent_core::{Result, VehicleDef, VehicleInput, WheelDef};

use super::of_item;
use crate::change::Change;
use crate::stage::Stage;

#[derive(Debug)]
pub enum VehicleAction {
    Add {
        chassis: usize,
        def: Box<VehicleDef>,
    },
    Set(Change<VehicleDef>),
    /// One wheel, or else all of them.
    SetWheels(Option<usize>, Change<WheelDef>),
    SetInput(Change<VehicleInput>),
    SetGear(i32),
    Remove,
}

impl VehicleAction {
    pub fn apply(&self, index: usize, Stage { world, parts, .. }: &mut Stage) -> Result<()> {
        let vehicle = parts.vehicles[index];
        match self {
            Self::Add { chassis, def } => {
                let mut def = VehicleDef::clone(def);
                def.chassis = parts.bodies[*chassis].handle;
                world.create_vehicle(&def).map(|handle| parts.vehicles[index] = handle)
            }
            Self::Set(change) => {
                let def = change.applied_to(world.vehicle_def(vehicle)?);
                world.set_vehicle_def(vehicle, &def)
            }
            Self::SetWheels(only, change) => {
                let mut def = world.vehicle_def(vehicle)?;
                let chosen = def.wheels.iter_mut().enumerate().filter(|it| only.is_none_or(|only| only == it.0));
                chosen.for_each(|(_, wheel)| *wheel = change.applied_to(*wheel));
                world.set_vehicle_def(vehicle, &def).map_err(of_item)
            }
            Self::SetInput(change) => {
                let input = change.applied_to(world.vehicle_input(vehicle)?);
                world.set_vehicle_input(vehicle, &input)
            }
            Self::SetGear(gear) => world.set_vehicle_gear(vehicle, *gear),
            Self::Remove => world.remove_vehicle(vehicle),
        }
    }
}
