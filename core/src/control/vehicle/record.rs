//! A vehicle's definition as the state keeps it: a record, and a list of numbers.

use super::def::{AxleDef, TorquePoint, VehicleDef, WheelCast, WheelDef};
use super::numbers::Numbers;
use crate::dynamics::BodyHandle;
use crate::math::{Fix128, Vec3};
use alloc::{vec, vec::Vec};
use bytemuck::{Pod, Zeroable, cast_slice, pod_read_unaligned};

const SPHERE_CAST: u32 = 1;
const ANTI_LOCK: u32 = 1 << 1;
const TRACTION_CONTROL: u32 = 1 << 2;
const AUTOMATIC: u32 = 1 << 3;
const STABILITY_CONTROL: u32 = 1 << 4;

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct VehicleRecord {
    pub chassis: BodyHandle,
    mask: u64,
    pub user_data: u64,
    flags: u32,
    /// Of the wheels, the axles, the torque curve and the gears.
    lengths: [u8; 4],
    forward: Vec3,
    up: Vec3,
}

/// Calls `visit` with all that the record lacks, in the order in which it is stored.
fn each_number(def: &mut VehicleDef, mut visit: impl FnMut(&mut Fix128)) {
    def.numbers().for_each(|number| visit(number.value));
    for wheel in &mut def.wheels {
        [&mut wheel.position.x, &mut wheel.position.y, &mut wheel.position.z].into_iter().for_each(&mut visit);
        wheel.numbers().for_each(|number| visit(number.value));
    }
    for axle in &mut def.axles {
        let mut wheels = Fix128::from_raw(axle.wheels[0].into(), axle.wheels[1].into());
        visit(&mut wheels);
        axle.wheels = [wheels.hi as u32, wheels.lo as u32];
        axle.numbers().for_each(|number| visit(number.value));
    }
    def.torque_curve.iter_mut().flat_map(Numbers::numbers).for_each(|number| visit(number.value));
    def.gear_ratios.iter_mut().for_each(visit);
}

impl VehicleRecord {
    /// The record of a valid definition, and the bytes of its numbers.
    pub fn new(def: &VehicleDef) -> (Self, Vec<u8>) {
        let VehicleDef { chassis, mask, user_data, forward, up, .. } = *def;
        let flag = |flag: u32, set: bool| if set { flag } else { 0 };
        let flags = flag(SPHERE_CAST, def.cast == WheelCast::Sphere)
            | flag(ANTI_LOCK, def.anti_lock)
            | flag(TRACTION_CONTROL, def.traction_control)
            | flag(STABILITY_CONTROL, def.stability_control)
            | flag(AUTOMATIC, def.automatic);
        let lengths = [def.wheels.len(), def.axles.len(), def.torque_curve.len(), def.gear_ratios.len()];
        let mut numbers = Vec::new();
        each_number(&mut def.clone(), |number| numbers.push(*number));
        let record = Self { chassis, mask, user_data, flags, lengths: lengths.map(|it| it as u8), forward, up };
        (record, cast_slice(&numbers).to_vec())
    }

    /// The definition that it stands for, which is still to be checked. Numbers that are missing read as 0.
    pub fn def(&self, bytes: &[u8]) -> VehicleDef {
        let Self { chassis, mask, user_data, flags, lengths, forward, up } = *self;
        let [wheels, axles, points, gears] = lengths.map(usize::from);
        let mut def = VehicleDef {
            mask,
            user_data,
            forward,
            up,
            cast: if flags & SPHERE_CAST != 0 { WheelCast::Sphere } else { WheelCast::Ray },
            anti_lock: flags & ANTI_LOCK != 0,
            traction_control: flags & TRACTION_CONTROL != 0,
            stability_control: flags & STABILITY_CONTROL != 0,
            automatic: flags & AUTOMATIC != 0,
            wheels: vec![WheelDef::default(); wheels],
            axles: vec![AxleDef::default(); axles],
            torque_curve: vec![TorquePoint::default(); points],
            gear_ratios: vec![Fix128::ZERO; gears],
            ..VehicleDef::new(chassis)
        };
        let mut numbers = bytes.chunks_exact(size_of::<Fix128>()).map(pod_read_unaligned);
        each_number(&mut def, |number| *number = numbers.next().unwrap_or_default());
        def
    }
}
