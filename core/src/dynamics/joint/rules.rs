//! The rules that each type of joint is made of.

use super::def::{JointDef, JointType};
use super::drive::{JointAxis, JointLimits, Motor, MotorMode, RotationMotor, Spring, SwingLimits};
use super::measures::Measure;
use super::recipe::Recipe;
use super::winding::Counting;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;
use core::mem::discriminant;

/// A limit this far away is never reached.
const OPEN: Fix64 = Fix64::from_int(1 << 27);
/// A cone that is narrower than this either way is a slit, and gets a pair of limits about each axis. In radians.
const NARROWEST_CONE: Fix128 = Fix128::from_ratio(1, 64);

/// A [`RotationMotor`] in the joint's first frame.
#[derive(Clone, Copy)]
pub struct Turner {
    pub mode: MotorMode,
    pub torque: Vec3,
    pub velocity: Vec64,
    /// From the second frame to the first.
    pub target: Quat64,
    pub spring: Spring,
    pub max_torque: Fix128,
}

#[derive(Clone, Copy)]
pub enum Rule {
    /// The anchors stay together.
    Pin,
    /// The frames stay together.
    Weld,
    /// The frames' axes of twist stay together.
    Align,
    Hold(Measure, Fix64),
    /// A spring, with its largest force, pulls the anchors together.
    Drag(Spring, Fix128),
    Turn(Turner),
    /// The spring of a spring joint.
    Stretch(Motor),
    /// A motor, and the hard limits that it must not fight.
    Drive(Measure, Motor, [Fix64; 2]),
    Limit(Measure, [Fix64; 2], Option<Spring>),
}

impl Rule {
    pub fn row_count(&self) -> usize {
        match self {
            Self::Pin | Self::Weld | Self::Drag(..) | Self::Turn(_) => 3,
            Self::Align => 2,
            Self::Hold(..) | Self::Stretch(_) | Self::Drive(..) | Self::Limit(..) => 1,
        }
    }

    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Pin | Self::Weld | Self::Align | Self::Hold(..))
    }

    fn measure(&self) -> Option<&Measure> {
        match self {
            Self::Hold(measure, _) | Self::Drive(measure, ..) | Self::Limit(measure, ..) => Some(measure),
            _ => None,
        }
    }

    pub fn is_oriented(&self) -> bool {
        match self.measure() {
            Some(measure) => !matches!(measure, Measure::Distance | Measure::Ropes),
            None => matches!(self, Self::Weld | Self::Align | Self::Turn(_)),
        }
    }

    /// Whether its rows have moments and no forces.
    pub fn only_turns(&self) -> bool {
        match self.measure() {
            Some(measure) => matches!(measure, Measure::Twist | Measure::Turns | Measure::Swing(_) | Measure::Cone(_)),
            None => matches!(self, Self::Weld | Self::Align | Self::Turn(_)),
        }
    }

    /// Whether it is a motor that keeps up a velocity.
    pub fn runs(&self) -> bool {
        let (mode, spring, is_moving, most) = match self {
            Self::Drive(_, motor, _) => (motor.mode, motor.spring, motor.velocity != Fix128::ZERO, motor.max_force),
            Self::Turn(turner) => (turner.mode, turner.spring, turner.velocity != Vec64::ZERO, turner.max_torque),
            _ => return false,
        };
        // Without stiffness, a spring has no place to come to rest at.
        let only_damps =
            mode == MotorMode::Position && spring.stiffness == Fix128::ZERO && spring.damping > Fix128::ZERO;
        (mode == MotorMode::Velocity || only_damps) && is_moving && most != Fix128::ZERO
    }

    /// Whether it has the same rows as another, whatever their numbers.
    pub fn does_the_job_of(&self, other: &Self) -> bool {
        let measures = [self, other].map(Self::measure);
        let are_cones = measures.iter().all(|measure| matches!(measure, Some(Measure::Cone(_))));
        discriminant(self) == discriminant(other) && (are_cones || measures[0] == measures[1])
    }
}

/// Whether some rules make the joint of a limb: pinned, with hard limits, and with friction or a muscle.
pub fn make_a_limb(rules: &[Rule]) -> bool {
    let has = |is_wanted: fn(&Rule) -> bool| rules.iter().any(is_wanted);
    has(|rule| matches!(rule, Rule::Pin))
        && has(|rule| matches!(rule, Rule::Limit(.., None)))
        && has(|rule| matches!(rule, Rule::Drive(..) | Rule::Turn(_)))
        && !has(|rule| rule.runs() || matches!(rule, Rule::Limit(.., Some(_))))
}

/// The solver takes locked rows first. Limits come last, so that they have the last word.
pub fn rules_of(def: &JointDef, recipe: &Recipe) -> Vec<Rule> {
    let mut rules = Rules(Vec::with_capacity(4));
    let own_axis = JointAxis { locked: false, limits: def.limits, motor: def.motor };
    let length = def.length.unwrap_or_default();
    match def.joint_type {
        JointType::Ball => rules.0.push(Rule::Pin),
        JointType::Fixed => rules.0.extend([Rule::Pin, Rule::Weld]),
        JointType::Hinge => {
            rules.0.extend([Rule::Pin, Rule::Align]);
            rules.add_axis(Measure::Turns, &own_axis);
        }
        JointType::Slider => {
            rules.add_axes(&[own_axis, JointAxis::LOCKED, JointAxis::LOCKED], &[JointAxis::LOCKED; 3], recipe)
        }
        JointType::Distance if def.limits.is_none() && def.motor.mode == MotorMode::Off => {
            rules.0.push(if length == Fix128::ZERO {
                Rule::Pin
            } else {
                Rule::Hold(Measure::Distance, Fix64::narrow(length))
            });
        }
        JointType::Distance => rules.add_axis(Measure::Distance, &own_axis),
        JointType::Spring => {
            rules.0.push(Rule::Stretch(Motor::position(length, def.spring, def.max_force)));
            rules.add_axis(Measure::Distance, &own_axis);
        }
        JointType::ConeTwist => {
            rules.0.push(Rule::Pin);
            rules.add_axis(Measure::Twist, &own_axis);
        }
        JointType::SixAxis => rules.add_axes(&def.linear, &def.angular, recipe),
        JointType::Pulley => {
            let longest = Fix64::narrow(length / def.ratio.max(Fix128::ONE));
            rules.0.push(Rule::Limit(Measure::Ropes, [-OPEN, longest], None));
        }
        JointType::Gear => rules.0.push(Rule::Hold(Measure::Gears, Fix64::ZERO)),
        JointType::RackAndPinion => rules.0.push(Rule::Hold(Measure::Teeth, Fix64::ZERO)),
        JointType::Mouse => rules.0.push(Rule::Drag(def.spring, def.max_force)),
    }
    rules.add_cone(def.swing_limits);
    rules.add_turner(&def.rotation_motor, recipe);
    rules.0.sort_by_key(|rule| (!rule.is_locked(), matches!(rule, Rule::Limit(..))));
    rules.0
}

struct Rules(Vec<Rule>);

impl Rules {
    fn add_axes(&mut self, linear: &[JointAxis; 3], angular: &[JointAxis; 3], recipe: &Recipe) {
        if linear.iter().all(|axis| axis.locked) {
            self.0.push(Rule::Pin);
        } else {
            (0..3).for_each(|axis| self.add_axis(Measure::Travel(axis), &linear[axis]));
        }
        if angular.iter().all(|axis| axis.locked) {
            self.0.push(Rule::Weld);
        } else if matches!(recipe.counting, Counting::Twist) {
            self.0.push(Rule::Align);
            self.add_axis(Measure::Turns, &angular[recipe.twist_axis]);
        } else {
            self.add_axis(Measure::Twist, &angular[0]);
            (1..3).for_each(|axis| self.add_axis(Measure::Swing(axis), &angular[axis]));
        }
    }

    fn add_axis(&mut self, measure: Measure, axis: &JointAxis) {
        let mut range = axis.limits.map_or([-OPEN, OPEN], |limits| [limits.low, limits.high].map(Fix64::narrow));
        let spring = axis.limits.and_then(|limits| limits.spring);
        if axis.locked {
            return self.0.push(Rule::Hold(measure, Fix64::ZERO));
        }
        if spring.is_none() && range[0] == range[1] {
            let is_pinned = measure == Measure::Distance && range[0] == Fix64::ZERO;
            return self.0.push(if is_pinned { Rule::Pin } else { Rule::Hold(measure, range[0]) });
        }
        // The ends of a slack rope pass each other freely.
        if measure == Measure::Distance && range[0] == Fix64::ZERO {
            range[0] = -OPEN;
        }
        if axis.motor.mode != MotorMode::Off {
            self.0.push(Rule::Drive(measure, axis.motor, if spring.is_none() { range } else { [-OPEN, OPEN] }));
        }
        if axis.limits.is_some() {
            self.0.push(Rule::Limit(measure, range, spring));
        }
    }

    fn add_cone(&mut self, swing: Option<SwingLimits>) {
        let Some(SwingLimits { angles, spring }) = swing else { return };
        if angles.iter().all(|&angle| angle >= NARROWEST_CONE) {
            return self.0.push(Rule::Limit(Measure::Cone(angles.map(Fix64::narrow)), [-OPEN, Fix64::ZERO], spring));
        }
        for (axis, angle) in (1..).zip(angles) {
            let limits = Some(JointLimits { low: -angle, high: angle, spring });
            self.add_axis(Measure::Swing(axis), &JointAxis { limits, ..JointAxis::FREE });
        }
    }

    fn add_turner(&mut self, motor: &RotationMotor, recipe: &Recipe) {
        let &RotationMotor { mode, torque, velocity, rotation, spring, max_torque } = motor;
        if mode == MotorMode::Off {
            return;
        }
        let (frame, rotation) = (recipe.frames[0], Quat64::from_any(rotation).unwrap_or_default());
        let torque = if torque.length() > max_torque { torque.normalize() * max_torque } else { torque };
        self.0.push(Rule::Turn(Turner {
            mode,
            torque: frame.widen().inverse_rotate(torque),
            velocity: frame.inverse().rotate(Vec64::narrow(velocity)),
            target: (frame.inverse() * rotation * frame * recipe.rest_turn).renormalized(),
            spring,
            max_torque,
        }));
    }
}
