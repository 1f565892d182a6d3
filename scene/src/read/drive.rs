//! What holds and drives a joint along its free axes: springs, limits and motors.

use detent_core::limits::{MAX_JOINT_FORCE, MAX_JOINT_STIFFNESS};
use detent_core::math::Fix128;
use detent_core::{JointAxis, JointLimits, Motor, MotorMode, RotationMotor, Spring, SwingLimits};

use crate::error::Result;
use crate::json::{Node, Object};

/// Which way an axis moves, and so whether its motor may speak of torque.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Movement {
    Linear,
    Angular,
}

const MODES: &[(&str, MotorMode)] = &[
    ("off", MotorMode::Off),
    ("force", MotorMode::Force),
    ("velocity", MotorMode::Velocity),
    ("position", MotorMode::Position),
];
const AXES: &[(&str, JointAxis)] = &[("free", JointAxis::FREE), ("locked", JointAxis::LOCKED)];
/// Both keep a spring's stiffness and damping within the engine's range.
const MAX_FREQUENCY: Fix128 = Fix128::from_int(10_000);
const MAX_DAMPING_RATIO: Fix128 = Fix128::from_int(1000);

/// A stiffness, or a damping.
pub fn coefficient(node: Node) -> Result<Fix128> {
    node.number_up_to(MAX_JOINT_STIFFNESS)
}

pub fn spring(node: Node) -> Result<Spring> {
    let object = node.object(&["stiffness", "damping", "per_mass", "frequency", "damping_ratio"])?;
    if object.get("frequency").or(object.get("damping_ratio")).is_some() {
        object.forbid(&["stiffness", "damping", "per_mass"], "beside \"frequency\" or \"damping_ratio\"")?;
        let ratio = object.optional("damping_ratio", |ratio| ratio.number_up_to(MAX_DAMPING_RATIO))?;
        let frequency = object.required("frequency")?.number_up_to(MAX_FREQUENCY)?;
        return Ok(Spring::from_frequency(frequency, ratio.unwrap_or(Fix128::ONE)));
    }
    let mut spring = Spring::default();
    object.set("stiffness", &mut spring.stiffness, coefficient)?;
    object.set("damping", &mut spring.damping, coefficient)?;
    object.set("per_mass", &mut spring.per_mass, Node::boolean)?;
    Ok(spring)
}

/// `[low, high]`, or an object that may add a spring.
pub fn limits(node: Node) -> Result<JointLimits> {
    if !node.is_object() {
        let [low, high] = node.array("numbers (low, high)", |bound| bound.number())?;
        return Ok(JointLimits::new(low, high));
    }
    let object = node.object(&["low", "high", "spring"])?;
    let mut limits = JointLimits::new(object.required("low")?.number()?, object.required("high")?.number()?);
    object.set("spring", &mut limits.spring, |node| node.or_null(spring))?;
    Ok(limits)
}

/// One angle or two, or an object that may add a spring.
pub fn swing_limits(node: Node) -> Result<SwingLimits> {
    let cone = |angles: Node| angles.one_or_each().map(|[about_y, about_z]| SwingLimits::new(about_y, about_z));
    if !node.is_object() {
        return cone(node);
    }
    let object = node.object(&["angles", "spring"])?;
    let mut limits = cone(object.required("angles")?)?;
    object.set("spring", &mut limits.spring, |node| node.or_null(spring))?;
    Ok(limits)
}

pub fn motor(node: Node, movement: Movement) -> Result<Motor> {
    let torques: &[&str] = if movement == Movement::Angular { &["torque", "max_torque"] } else { &[] };
    let object = node.object(&[torques, &["mode", "force", "velocity", "position", "spring", "max_force"]].concat())?;
    let (force, max_force) = (spelling(&object, "force", "torque")?, spelling(&object, "max_force", "max_torque")?);
    let mut motor = Motor::OFF;
    motor.mode = mode(&object, force, "position")?;
    object.set(force, &mut motor.force, |node| node.number_within(MAX_JOINT_FORCE))?;
    object.set("velocity", &mut motor.velocity, Node::number)?;
    object.set("position", &mut motor.position, Node::number)?;
    object.set("spring", &mut motor.spring, spring)?;
    object.set(max_force, &mut motor.max_force, |node| node.number_up_to(MAX_JOINT_FORCE))?;
    Ok(motor)
}

pub fn rotation_motor(node: Node) -> Result<RotationMotor> {
    let object = node.object(&["mode", "torque", "velocity", "rotation", "spring", "max_torque"])?;
    let mut motor = RotationMotor::OFF;
    motor.mode = mode(&object, "torque", "rotation")?;
    object.set("torque", &mut motor.torque, Node::vector)?;
    object.set("velocity", &mut motor.velocity, Node::vector)?;
    object.set("rotation", &mut motor.rotation, Node::rotation)?;
    object.set("spring", &mut motor.spring, spring)?;
    object.set("max_torque", &mut motor.max_torque, Node::number)?;
    Ok(motor)
}

/// The three axes of a six-axis joint's `linear` or `angular`.
pub fn axes(node: Node, movement: Movement) -> Result<[JointAxis; 3]> {
    node.array("axes", |item| axis(item, movement))
}

fn axis(node: Node, movement: Movement) -> Result<JointAxis> {
    if node.is_string() {
        return node.choice("axis", AXES);
    }
    if !node.is_object() {
        return Err(node.mismatch("\"free\", \"locked\" or an object"));
    }
    let (object, mut axis) = (node.object(&["locked", "limits", "motor"])?, JointAxis::FREE);
    object.set("locked", &mut axis.locked, Node::boolean)?;
    object.set("limits", &mut axis.limits, |node| node.or_null(limits))?;
    object.set("motor", &mut axis.motor, |node| motor(node, movement))?;
    Ok(axis)
}

/// Which of its two names a motor uses for a field.
fn spelling(motor: &Object, linear: &'static str, angular: &'static str) -> Result<&'static str> {
    if motor.get(angular).is_none() {
        return Ok(linear);
    }
    motor.forbid(&[linear], &format!("beside \"{angular}\", which means the same")).map(|()| angular)
}

/// Without a `mode`, a motor aims at what it names, and may name nothing that it would then ignore.
fn mode(motor: &Object, force: &str, target: &str) -> Result<MotorMode> {
    let (mode, idle): (_, &[&str]) = match motor.get("mode") {
        Some(word) => (word.choice("mode", MODES)?, &[]),
        None if motor.get(target).is_some() => (MotorMode::Position, &[force]),
        None if motor.get(force).is_some() => (MotorMode::Force, &["velocity", "spring"]),
        None => (MotorMode::Velocity, &["spring"]),
    };
    let aim = match mode {
        MotorMode::Position => motor.required("spring").map(|_| target)?,
        MotorMode::Force => force,
        _ => "velocity",
    };
    motor.forbid(idle, &format!("on a motor that aims at a {aim}, which would ignore it")).map(|()| mode)
}
