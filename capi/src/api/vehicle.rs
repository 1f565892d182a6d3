//! Adding, driving, reading, changing and removing vehicles.

use super::convert::{element_mut, respelled};
use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::{VehicleDef, World};

/// Names a vehicle, which is wheels under a dynamic body, within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentVehicle {
    /// Zero names nothing.
    pub bits: u64,
}

/// Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
/// starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
pub fn world_create_vehicle(
    world: &mut World,
    wheels: &[DetentWheelDef],
    axles: &[DetentAxleDef],
    def: &DetentVehicleDef,
) -> Result<DetentVehicle> {
    let mut def = def.to_core(VehicleDef::default())?;
    fit_wheels(&mut def, wheels, axles);
    Ok(world.create_vehicle(&def).map_err(with_own_field_names)?.into())
}

/// Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box around
/// them, tuned to the body's mass and size and to the world's gravity.
///
/// `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
/// rear left and rear right.
pub fn world_create_car(
    world: &mut World,
    chassis: DetentBody,
    forward: &DetentVec3,
    up: &DetentVec3,
) -> Result<DetentVehicle> {
    // As in every call, a stale handle is blamed before any value.
    world.body_state(chassis.to_core())?;
    let def = world.car_def(chassis.to_core(), forward.to_core(), up.to_core())?;
    Ok(world.create_vehicle(&def)?.into())
}

/// How many vehicles the world has.
pub fn world_get_vehicle_count(world: &World) -> u32 {
    world.vehicle_count() as u32
}

/// Every vehicle, in an order that is the same on every peer.
pub fn world_get_vehicles(world: &World) -> Vec<DetentVehicle> {
    world.vehicles().map(Into::into).collect()
}

/// Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
pub fn vehicle_remove(world: &mut World, vehicle: DetentVehicle) -> Result<()> {
    Ok(world.remove_vehicle(vehicle.to_core())?)
}

/// Whether the vehicle exists in its world: it was created, and has not been removed.
pub fn vehicle_is_valid(world: &World, vehicle: DetentVehicle) -> bool {
    world.contains_vehicle(vehicle.to_core())
}

/// The body that the wheels carry.
pub fn vehicle_get_chassis(world: &World, vehicle: DetentVehicle) -> Result<DetentBody> {
    Ok(world.vehicle_def(vehicle.to_core())?.chassis.into())
}

/// A vehicle's settings. Change fields and pass them to `detent_vehicle_set_def`.
pub fn vehicle_get_def(world: &World, vehicle: DetentVehicle) -> Result<DetentVehicleDef> {
    world.vehicle_def(vehicle.to_core())?.try_into()
}

/// Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis, if
/// anything did change.
pub fn vehicle_set_def(world: &mut World, vehicle: DetentVehicle, def: &DetentVehicleDef) -> Result<()> {
    let def = def.to_core(world.vehicle_def(vehicle.to_core())?)?;
    Ok(world.set_vehicle_def(vehicle.to_core(), &def)?)
}

/// Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
pub fn vehicle_set_wheels(
    world: &mut World,
    vehicle: DetentVehicle,
    wheels: &[DetentWheelDef],
    axles: &[DetentAxleDef],
) -> Result<()> {
    change(world, vehicle, |def| {
        fit_wheels(def, wheels, axles);
        Ok(())
    })
}

/// How many wheels a vehicle has.
pub fn vehicle_get_wheel_count(world: &World, vehicle: DetentVehicle) -> Result<u32> {
    Ok(world.vehicle_def(vehicle.to_core())?.wheels.len() as u32)
}

/// One of a vehicle's wheels, by its index.
pub fn vehicle_get_wheel_def(world: &World, vehicle: DetentVehicle, wheel: u32) -> Result<DetentWheelDef> {
    Ok((*element_mut(&mut world.vehicle_def(vehicle.to_core())?.wheels, "wheel", wheel)?).into())
}

/// Changes one of a vehicle's wheels.
pub fn vehicle_set_wheel_def(
    world: &mut World,
    vehicle: DetentVehicle,
    wheel: u32,
    def: &DetentWheelDef,
) -> Result<()> {
    change(world, vehicle, |whole| element_mut(&mut whole.wheels, "wheel", wheel).map(|old| *old = def.to_core()))
}

/// How many axles a vehicle has.
pub fn vehicle_get_axle_count(world: &World, vehicle: DetentVehicle) -> Result<u32> {
    Ok(world.vehicle_def(vehicle.to_core())?.axles.len() as u32)
}

/// One of a vehicle's axles, by its index.
pub fn vehicle_get_axle_def(world: &World, vehicle: DetentVehicle, axle: u32) -> Result<DetentAxleDef> {
    Ok((*element_mut(&mut world.vehicle_def(vehicle.to_core())?.axles, "axle", axle)?).into())
}

/// Changes one of a vehicle's axles.
pub fn vehicle_set_axle_def(world: &mut World, vehicle: DetentVehicle, axle: u32, def: &DetentAxleDef) -> Result<()> {
    change(world, vehicle, |whole| element_mut(&mut whole.axles, "axle", axle).map(|old| *old = def.to_core()))
}

/// The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
pub fn vehicle_get_torque_curve(world: &World, vehicle: DetentVehicle) -> Result<Vec<DetentTorquePoint>> {
    Ok(world.vehicle_def(vehicle.to_core())?.torque_curve.into_iter().map(Into::into).collect())
}

/// Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them. Without
/// any, there is no engine.
pub fn vehicle_set_torque_curve(
    world: &mut World,
    vehicle: DetentVehicle,
    torque_curve: &[DetentTorquePoint],
) -> Result<()> {
    change(world, vehicle, |def| {
        def.torque_curve = torque_curve.iter().map(|point| point.to_core()).collect();
        Ok(())
    })
}

/// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
/// 0.92.
pub fn vehicle_get_gear_ratios(world: &World, vehicle: DetentVehicle) -> Result<Vec<DetentFix128>> {
    Ok(world.vehicle_def(vehicle.to_core())?.gear_ratios.into_iter().map(Into::into).collect())
}

/// Replaces a vehicle's forward gears.
pub fn vehicle_set_gear_ratios(world: &mut World, vehicle: DetentVehicle, gear_ratios: &[DetentFix128]) -> Result<()> {
    change(world, vehicle, |def| {
        def.gear_ratios = must_cast_slice(gear_ratios).to_vec();
        Ok(())
    })
}

/// What the driver of a vehicle does.
pub fn vehicle_get_input(world: &World, vehicle: DetentVehicle) -> Result<DetentVehicleInput> {
    Ok(world.vehicle_input(vehicle.to_core())?.into())
}

/// Sets what the driver does from now on. It wakes the chassis if the input is new.
pub fn vehicle_set_input(world: &mut World, vehicle: DetentVehicle, input: &DetentVehicleInput) -> Result<()> {
    Ok(world.set_vehicle_input(vehicle.to_core(), &input.to_core())?)
}

/// A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
pub fn vehicle_get_gear(world: &World, vehicle: DetentVehicle) -> Result<i32> {
    Ok(world.vehicle_state(vehicle.to_core())?.gear)
}

/// Starts a shift to another gear. Automatic gears go on from there.
pub fn vehicle_set_gear(world: &mut World, vehicle: DetentVehicle, gear: i32) -> Result<()> {
    Ok(world.set_vehicle_gear(vehicle.to_core(), gear)?)
}

/// A vehicle's speed, engine and gear.
pub fn vehicle_get_state(world: &World, vehicle: DetentVehicle) -> Result<DetentVehicleState> {
    Ok(world.vehicle_state(vehicle.to_core())?.into())
}

/// One wheel of a vehicle, by its index.
pub fn vehicle_get_wheel_state(world: &World, vehicle: DetentVehicle, wheel: u32) -> Result<DetentWheelState> {
    Ok(world.wheel_state(vehicle.to_core(), wheel)?.into())
}

/// Every wheel of a vehicle, in order.
pub fn vehicle_get_wheel_states(world: &World, vehicle: DetentVehicle) -> Result<Vec<DetentWheelState>> {
    Ok(world.wheel_states(vehicle.to_core())?.into_iter().map(Into::into).collect())
}

/// A vehicle's `user_data`.
pub fn vehicle_get_user_data(world: &World, vehicle: DetentVehicle) -> Result<u64> {
    Ok(world.vehicle_user_data(vehicle.to_core())?)
}

fn fit_wheels(def: &mut VehicleDef, wheels: &[DetentWheelDef], axles: &[DetentAxleDef]) {
    def.wheels = wheels.iter().map(|wheel| wheel.to_core()).collect();
    def.axles = axles.iter().map(|axle| axle.to_core()).collect();
}

fn change(world: &mut World, vehicle: DetentVehicle, edit: impl FnOnce(&mut VehicleDef) -> Result<()>) -> Result<()> {
    let mut def = world.vehicle_def(vehicle.to_core())?;
    edit(&mut def)?;
    world.set_vehicle_def(vehicle.to_core(), &def).map_err(with_own_field_names)
}

/// The engine holds an axle's wheels in an array, and blames them by that name.
fn with_own_field_names(error: detent_core::Error) -> Error {
    respelled(error, &[("].wheels:", "].wheel_a and wheel_b:")])
}
