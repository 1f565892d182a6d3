//! Refuses limits, motors and springs that make no sense.

use super::def::{JointDef, JointType};
use super::drive::{JointAxis, JointLimits, Motor, MotorMode, RotationMotor, Spring, SwingLimits};
use crate::error::{Result, check_range, check_rotation, check_vector, invalid, within_field};
use crate::limits::*;
use crate::math::Fix128;
use alloc::format;
use core::fmt::Display;

/// All that [`Settings`](super::Settings) keep.
pub fn check_settings(def: &JointDef) -> Result<()> {
    check_what_it_takes(def)?;
    let range = match def.joint_type {
        JointType::Distance | JointType::Spring => [Fix128::ZERO, MAX_JOINT_POSITION],
        JointType::ConeTwist => HALF_TURNS,
        _ => ANYWHERE,
    };
    within("limits", def.limits.map_or(Ok(()), |limits| check_limits(&limits, range)))?;
    within("swing_limits", def.swing_limits.as_ref().map_or(Ok(()), check_swing))?;
    within("motor", check_motor(&def.motor))?;
    within("rotation_motor", check_rotation_motor(&def.rotation_motor))?;
    check_spring(Some(def.spring))?;
    check_range("max_force", def.max_force, Fix128::ZERO, MAX_JOINT_FORCE)?;
    check_vector("ground_anchors[0]", def.ground_anchors[0], MAX_POSITION)?;
    check_vector("ground_anchors[1]", def.ground_anchors[1], MAX_POSITION)?;
    if def.joint_type == JointType::SixAxis { check_axes(def) } else { Ok(()) }
}

const ANYWHERE: [Fix128; 2] = [Fix128::from_bits(-MAX_JOINT_POSITION.to_bits()), MAX_JOINT_POSITION];
/// A little over π, so that π in any rounding is within.
const HALF_TURN: Fix128 = Fix128::from_ratio(31_416, 10_000);
const HALF_TURNS: [Fix128; 2] = [Fix128::from_bits(-HALF_TURN.to_bits()), HALF_TURN];

fn within(owner: impl Display, result: Result<()>) -> Result<()> {
    result.map_err(|error| within_field(owner, error))
}

fn check_what_it_takes(def: &JointDef) -> Result<()> {
    use JointType::*;
    let is_set = |axes: &[JointAxis; 3]| *axes != [JointAxis::FREE; 3];
    let parts: [(&str, bool, &[JointType]); 6] = [
        ("limits", def.limits.is_some(), &[Hinge, Slider, Distance, Spring, ConeTwist]),
        ("swing_limits", def.swing_limits.is_some(), &[ConeTwist, SixAxis]),
        ("motor", def.motor.mode != MotorMode::Off, &[Hinge, Slider, Distance, Spring]),
        ("rotation_motor", def.rotation_motor.mode != MotorMode::Off, &[Ball, ConeTwist, SixAxis, Mouse]),
        ("linear", is_set(&def.linear), &[SixAxis]),
        ("angular", is_set(&def.angular), &[SixAxis]),
    ];
    match parts.iter().find(|(_, is_given, takers)| *is_given && !takers.contains(&def.joint_type)) {
        Some((field, ..)) => Err(invalid(*field, format!("must not be set on a {} joint", def.joint_type.name()))),
        None => Ok(()),
    }
}

fn check_axes(def: &JointDef) -> Result<()> {
    let angles = if def.angular.iter().filter(|axis| axis.locked).count() >= 2 { ANYWHERE } else { HALF_TURNS };
    for (name, axes, range) in [("linear", &def.linear, ANYWHERE), ("angular", &def.angular, angles)] {
        for (index, axis) in axes.iter().enumerate() {
            let limits = axis.limits.map_or(Ok(()), |limits| check_limits(&limits, range));
            within(format_args!("{name}[{index}].limits"), limits)?;
            within(format_args!("{name}[{index}].motor"), check_motor(&axis.motor))?;
        }
    }
    if def.swing_limits.is_some() && def.angular[1..].iter().any(|axis| axis.locked || axis.limits.is_some()) {
        return Err(invalid("swing_limits", "must not be set while angular[1] or angular[2] is locked or limited"));
    }
    let is_driven = |axis: &JointAxis| !axis.locked && axis.motor.mode != MotorMode::Off;
    if def.rotation_motor.mode != MotorMode::Off && def.angular.iter().any(is_driven) {
        return Err(invalid("rotation_motor", "must be off while an axis in angular has a motor"));
    }
    Ok(())
}

fn check_spring(spring: Option<Spring>) -> Result<()> {
    let Spring { stiffness, damping, .. } = spring.unwrap_or_default();
    check_range("spring.stiffness", stiffness, Fix128::ZERO, MAX_JOINT_STIFFNESS)?;
    check_range("spring.damping", damping, Fix128::ZERO, MAX_JOINT_STIFFNESS)
}

fn check_limits(limits: &JointLimits, [least, most]: [Fix128; 2]) -> Result<()> {
    check_range("low", limits.low, least, most)?;
    check_range("high", limits.high, limits.low, most)?;
    check_spring(limits.spring)
}

fn check_swing(swing: &SwingLimits) -> Result<()> {
    check_range("angles[0]", swing.angles[0], Fix128::ZERO, HALF_TURN)?;
    check_range("angles[1]", swing.angles[1], Fix128::ZERO, HALF_TURN)?;
    check_spring(swing.spring)
}

fn check_motor(motor: &Motor) -> Result<()> {
    check_range("force", motor.force, -MAX_JOINT_FORCE, MAX_JOINT_FORCE)?;
    check_range("velocity", motor.velocity, -MAX_SPEED, MAX_SPEED)?;
    check_range("position", motor.position, -MAX_JOINT_POSITION, MAX_JOINT_POSITION)?;
    check_range("max_force", motor.max_force, Fix128::ZERO, MAX_JOINT_FORCE)?;
    check_spring(Some(motor.spring))
}

fn check_rotation_motor(motor: &RotationMotor) -> Result<()> {
    check_vector("torque", motor.torque, MAX_JOINT_FORCE)?;
    check_vector("velocity", motor.velocity, MAX_ANGULAR_SPEED)?;
    check_rotation("rotation", motor.rotation)?;
    check_range("max_torque", motor.max_torque, Fix128::ZERO, MAX_JOINT_FORCE)?;
    check_spring(Some(motor.spring))
}
