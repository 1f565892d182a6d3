//! A definition that has been checked, with what follows from it.

use super::def::VehicleDef;
use super::numbers::{Numbers, check_gear_ratio};
use crate::error::{Result, check_count, check_direction, check_each, check_range, check_vector, invalid};
use crate::limits::*;
use crate::math::{Fix128, Vec3};
use crate::support::heap_size;
use alloc::{format, vec, vec::Vec};

/// A vehicle's directions: unit vectors at right angles.
#[derive(Clone, Copy)]
pub struct Axes {
    pub right: Vec3,
    pub up: Vec3,
    pub forward: Vec3,
}

impl Axes {
    /// `up` is kept, and `forward` is turned square to it.
    pub fn new(forward: Vec3, up: Vec3) -> Result<Self> {
        let (forward, up) = (check_direction("forward", forward)?, check_direction("up", up)?);
        let right = Some(forward.cross(up)).filter(|right| right.length() > Fix128::from_ratio(1, 1_000));
        let right = right.ok_or_else(|| invalid("forward", "must not be parallel to up"))?.normalize();
        Ok(Self { right, up, forward: up.cross(right) })
    }

    pub fn map(self, change: impl Fn(Vec3) -> Vec3) -> Self {
        Self { right: change(self.right), up: change(self.up), forward: change(self.forward) }
    }
}

pub struct Setup {
    pub def: VehicleDef,
    /// In the chassis's frame.
    pub axes: Axes,
    /// The cosine of `max_slope`.
    pub least_upness: Fix128,
    /// The sum of the axles' `drive`.
    total_drive: Fix128,
    /// Each wheel's share of the engine's torque.
    pub drive_shares: Vec<Fix128>,
    /// How far each wheel is to the right of the middle of them all, and ahead of it, in m.
    pub places: Vec<[Fix128; 2]>,
}

heap_size!(Setup { buffers: [drive_shares, places], parts: [def] });

impl Setup {
    pub fn new(def: &VehicleDef) -> Result<Self> {
        check_lengths(def)?;
        let (axes, mut def) = (Axes::new(def.forward, def.up)?, def.clone());
        def.check_numbers()?;
        check_range("idle_speed", def.idle_speed, Fix128::ZERO, def.max_engine_speed)?;
        check_wheels_and_axles(&mut def)?;
        check_engine_and_gears(&mut def)?;
        let middle = def.wheels.iter().fold(Vec3::ZERO, |sum, wheel| sum + wheel.position)
            / Fix128::from(def.wheels.len() as u32);
        let offsets = def.wheels.iter().map(|wheel| wheel.position - middle);
        let mut setup = Self {
            axes,
            least_upness: def.max_slope.cos(),
            total_drive: def.axles.iter().map(|axle| axle.drive).sum(),
            drive_shares: vec![Fix128::ZERO; def.wheels.len()],
            places: offsets.map(|offset| [offset.dot(axes.right), offset.dot(axes.forward)]).collect(),
            def,
        };
        for (index, axle) in setup.def.axles.iter().enumerate() {
            let share = setup.share_of_each_wheel(index);
            axle.wheels.into_iter().for_each(|wheel| setup.drive_shares[wheel as usize] += share);
        }
        Ok(setup)
    }

    /// The share of the engine's torque that an axle gives to each of its wheels.
    pub fn share_of_each_wheel(&self, axle: usize) -> Fix128 {
        self.def.axles[axle].drive.checked_div(self.total_drive).unwrap_or_default() * Fix128::HALF
    }

    /// The lowest gear and the highest.
    pub fn gear_range(&self) -> (i32, i32) {
        (-i32::from(self.def.reverse_ratio != Fix128::ZERO), self.def.gear_ratios.len() as i32)
    }

    /// Turns of the engine for each forward turn of the wheels.
    pub fn ratio(&self, gear: i32) -> Fix128 {
        self.def.final_drive
            * match gear {
                ..0 => -self.def.reverse_ratio,
                0 => Fix128::ZERO,
                _ => self.def.gear_ratios[gear as usize - 1],
            }
    }
}

fn check_lengths(def: &VehicleDef) -> Result<()> {
    if def.wheels.is_empty() {
        return Err(invalid("wheels", "must hold at least one"));
    }
    check_count("wheels", def.wheels.len(), MAX_WHEELS)?;
    check_count("axles", def.axles.len(), MAX_WHEELS)?;
    check_count("torque_curve", def.torque_curve.len(), MAX_TORQUE_POINTS)?;
    check_count("gear_ratios", def.gear_ratios.len(), MAX_GEARS)
}

fn check_wheels_and_axles(def: &mut VehicleDef) -> Result<()> {
    check_each("wheels", &mut def.wheels, |wheel| {
        check_vector("position", wheel.position, MAX_SIZE)?;
        wheel.check_numbers()
    })?;
    let last = def.wheels.len() as u32 - 1;
    check_each("axles", &mut def.axles, |axle| {
        axle.wheels.into_iter().try_for_each(|wheel| check_range("wheels", wheel, 0, last))?;
        axle.check_numbers()
    })?;
    Ok(())
}

fn check_engine_and_gears(def: &mut VehicleDef) -> Result<()> {
    let mut before = None;
    check_each("torque_curve", &mut def.torque_curve, |point| {
        point.check_numbers()?;
        match before.replace(point.speed) {
            Some(before) if before >= point.speed => Err(invalid("speed", "must be more than the one before")),
            _ => Ok(()),
        }
    })?;
    let mut ratios = def.gear_ratios.iter().enumerate();
    ratios.try_for_each(|(index, &ratio)| check_gear_ratio(&format!("gear_ratios[{index}]"), ratio))
}
