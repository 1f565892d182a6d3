//! A vehicle, its input, and the entries that act on one.

use detent_core::limits::{MAX_GEARS, MAX_TORQUE_POINTS};
use detent_core::{BodyHandle, BodyType, TorquePoint, VehicleDef, VehicleInput, WheelCast, WheelDef, World};

use super::entry::allow;
use super::{filter, index, wheel};
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::{Operation, VehicleAction};
use crate::parts::reserve;
use crate::stage::Stage;

/// Those that an entry can change.
const SETTINGS: &[&str] = &[
    "forward",
    "up",
    "wheels",
    "axles",
    "cast",
    "mask",
    "max_slope",
    "min_ground_mass",
    "ackermann",
    "steering_rate",
    "steering_fade_speed",
    "anti_lock",
    "traction_control",
    "stability_control",
    "weight_transfer",
    "drag",
    "downforce",
    "torque_curve",
    "idle_speed",
    "max_engine_speed",
    "engine_inertia",
    "engine_braking",
    "gear_ratios",
    "reverse_ratio",
    "final_drive",
    "automatic",
    "shift_up_speed",
    "shift_down_speed",
    "shift_time",
    "user_data",
];
const INPUTS: &[&str] = &["throttle", "brake", "steering", "handbrake"];
const CASTS: &[(&str, WheelCast)] = &[("ray", WheelCast::Ray), ("sphere", WheelCast::Sphere)];

/// Also gives the operation that creates the same vehicle again.
pub fn create(node: Node, stage: &mut Stage) -> Result<Operation> {
    let object = node.object(&[&["chassis", "all_wheels", "input", "extras"], SETTINGS].concat())?;
    let objection = |body_type| (body_type != BodyType::Dynamic).then_some("is not dynamic, and so is no chassis");
    let chassis = index::suitable_body(object.required("chassis")?, stage, objection)?;
    let def = Box::new(definition(&object, stage.body(chassis), stage.world)?);
    let vehicle = reserve(&mut stage.parts.vehicles);
    let mut steps = vec![Operation::Vehicle(vehicle, VehicleAction::Add { chassis, def }).tried(&object, stage)?];
    if let Some(shared) = all_wheels(&object)?.filter(|_| object.get("wheels").is_none()) {
        let action = VehicleAction::SetWheels(None, wheel::change(&shared)?);
        steps.push(Operation::Vehicle(vehicle, action).tried(&shared, stage)?);
    }
    if let Some(input) = object.optional("input", |input| input.object(INPUTS))? {
        steps.push(Operation::Vehicle(vehicle, input_action(&input)?).tried(&input, stage)?);
    }
    Ok(Operation::All(steps))
}

/// Without `wheels` of its own, it starts from the car that suits its chassis.
fn definition(object: &Object, chassis: BodyHandle, world: &World) -> Result<VehicleDef> {
    let change = change(object)?;
    let def = change.applied_to(VehicleDef::new(chassis));
    if object.get("wheels").is_some() {
        return Ok(def);
    }
    Ok(change.applied_to(world.car_def(chassis, def.forward, def.up).map_err(|error| object.refusal(error))?))
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["vehicle"])?;
    create(entry.required("vehicle")?, stage)
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Vehicle(subject(entry, SETTINGS, stage)?, VehicleAction::Set(change(entry)?)))
}

pub fn set_wheel(entry: &Object, stage: &Stage) -> Result<Operation> {
    let vehicle = subject(entry, &[&["wheel", "position"], wheel::SETTINGS].concat(), stage)?;
    let count = stage.world.vehicle_def(stage.parts.vehicles[vehicle]).map_or(0, |def| def.wheels.len());
    let wheel = entry.optional("wheel", |wheel| index::below(wheel, "wheel", count, stage))?;
    if wheel.is_none() {
        entry.forbid(&["position"], "without a \"wheel\", since all would be in one place")?;
    }
    Ok(Operation::Vehicle(vehicle, VehicleAction::SetWheels(wheel, wheel::change(entry)?)))
}

pub fn set_input(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Vehicle(subject(entry, INPUTS, stage)?, input_action(entry)?))
}

pub fn set_gear(entry: &Object, stage: &Stage) -> Result<Operation> {
    let vehicle = subject(entry, &["gear"], stage)?;
    Ok(Operation::Vehicle(vehicle, VehicleAction::SetGear(entry.required("gear")?.integer()?)))
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Vehicle(subject(entry, &[], stage)?, VehicleAction::Remove))
}

/// The vehicle that an entry with these further fields acts on.
fn subject(entry: &Object, fields: &[&str], stage: &Stage) -> Result<usize> {
    allow(entry, &[&["vehicle"], fields].concat())?;
    let exists = |&vehicle: &_| stage.world.contains_vehicle(vehicle);
    index::existing(entry.required("vehicle")?, "vehicle", &stage.parts.vehicles, exists, stage)
}

fn all_wheels<'a>(vehicle: &'a Object) -> Result<Option<Object<'a>>> {
    vehicle.optional("all_wheels", |node| node.object(wheel::SETTINGS))
}

fn change(object: &Object) -> Result<Change<VehicleDef>> {
    let shared = all_wheels(object)?.map(|shared| wheel::change(&shared)).transpose()?.unwrap_or_default();
    Ok(read_change!(object => VehicleDef {
        forward: Node::vector,
        up: Node::vector,
        wheels: |list| wheel::wheels(list, shared.applied_to(WheelDef::default())),
        axles: wheel::axles,
        cast: |word| word.choice("cast", CASTS),
        mask: filter::layers,
        max_slope: Node::number,
        min_ground_mass: Node::number,
        ackermann: Node::number,
        steering_rate: Node::number,
        steering_fade_speed: Node::number,
        anti_lock: Node::boolean,
        traction_control: Node::boolean,
        stability_control: Node::boolean,
        weight_transfer: Node::number,
        drag: Node::number,
        downforce: Node::number,
        torque_curve: |list| list.at_most(MAX_TORQUE_POINTS)?.list(torque_point),
        idle_speed: Node::number,
        max_engine_speed: Node::number,
        engine_inertia: Node::number,
        engine_braking: Node::number,
        gear_ratios: |list| list.at_most(MAX_GEARS)?.list(|ratio| ratio.number()),
        reverse_ratio: Node::number,
        final_drive: Node::number,
        automatic: Node::boolean,
        shift_up_speed: Node::number,
        shift_down_speed: Node::number,
        shift_time: Node::number,
        user_data: Node::whole::<u64>,
    }))
}

fn torque_point(node: Node) -> Result<TorquePoint> {
    let point = node.object(&["speed", "torque"])?;
    Ok(TorquePoint::new(point.required("speed")?.number()?, point.required("torque")?.number()?))
}

fn input_action(object: &Object) -> Result<VehicleAction> {
    Ok(VehicleAction::SetInput(read_change!(object => VehicleInput {
        throttle: Node::number,
        brake: Node::number,
        steering: Node::number,
        handbrake: Node::number,
    })))
}
