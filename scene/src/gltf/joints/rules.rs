//! A joint's limits and drives, taken apart into rules that the engine has.

use detent_core::limits::{MAX_JOINT_FORCE, MAX_JOINT_POSITION, MAX_JOINT_STIFFNESS, MAX_SPEED};
use detent_core::math::Fix128;

use crate::error::{Problem, Result};
use crate::gltf::extensions::{Drive, DriveMode, JointDescription, Limit, Movement};
use crate::gltf::fault::{PHYSICS, between, invalid, problem};
use crate::gltf::text::{Fields, list, short};
use crate::gltf::values::{HUGE, Number, Whole, or};
use crate::limits::MAX_GLTF_JOINT_PARTS;

#[derive(Clone)]
pub struct Range {
    pub low: Fix128,
    pub high: Fix128,
    /// None for a hard one.
    pub spring: Option<Fields>,
}

#[derive(Clone)]
pub enum Rule {
    /// Along or about one axis.
    Range(Movement, usize, Range),
    Motor(Movement, usize, Fields),
    /// Of the swing away from an axis.
    Cone(usize, Range),
    /// Of the distance from the line along an axis.
    Tube(usize, Range),
    Distance(Range),
}

impl Range {
    /// The one value that a hard range allows.
    pub fn held_at(&self) -> Option<Fix128> {
        (self.low == self.high && self.spring.is_none()).then_some(self.low)
    }

    /// From minus this to plus this, with the same spring.
    pub fn either_way(&self, most: Fix128) -> Self {
        Self { low: -most, high: most, spring: self.spring.clone() }
    }

    /// As a scene's `limits`.
    pub fn text(&self, least: Fix128, most: Fix128) -> String {
        let [low, high] = [self.low, self.high].map(|bound| short(bound.clamp(least, most)));
        match &self.spring {
            Some(spring) => Fields::default().with("low", low).with("high", high).with("spring", spring).to_string(),
            None => list([low, high]),
        }
    }
}

struct Reader<'a> {
    /// Whether travel counts the other way, as it does in a mirrored world.
    is_reversed: bool,
    rules: Vec<Rule>,
    notes: &'a mut Vec<Problem>,
}

pub fn read(index: usize, joint: &JointDescription, is_reversed: bool, notes: &mut Vec<Problem>) -> Result<Vec<Rule>> {
    let place = format!("{PHYSICS}.physicsJoints[{index}]");
    if joint.limits.len().max(joint.drives.len()) > MAX_GLTF_JOINT_PARTS {
        return Err(invalid(place, format!("must have at most {MAX_GLTF_JOINT_PARTS} limits, and as many drives")));
    }
    let mut reader = Reader { is_reversed, rules: Vec::new(), notes };
    for (number, limit) in joint.limits.iter().enumerate() {
        reader.limit(&format!("{place}.limits[{number}]"), limit, &joint.limits)?;
    }
    for (number, drive) in joint.drives.iter().enumerate() {
        reader.drive(&format!("{place}.drives[{number}]"), drive)?;
    }
    Ok(reader.rules)
}

impl Reader<'_> {
    fn limit(&mut self, place: &str, limit: &Limit, all: &[Limit]) -> Result<()> {
        if limit.linear_axes.is_empty() && limit.angular_axes.is_empty() {
            return Err(invalid(place, "must have \"linearAxes\" or \"angularAxes\""));
        }
        let range = range(place, limit)?;
        let kinds = [
            (Movement::Linear, "linearAxes", &limit.linear_axes),
            (Movement::Angular, "angularAxes", &limit.angular_axes),
        ];
        for (movement, name, listed) in kinds {
            listed.iter().try_for_each(|&it| axis(&format!("{place}.{name}"), it).map(drop))?;
            let axes: Vec<usize> = (0..3).filter(|&axis| listed.iter().any(|it| **it == axis)).collect();
            match axes[..] {
                [] => {}
                _ if range.low <= -MAX_JOINT_POSITION && range.high >= MAX_JOINT_POSITION => {}
                [axis] if movement == Movement::Linear && self.is_reversed => {
                    self.rules.push(Rule::Range(
                        movement,
                        axis,
                        Range { low: -range.high, high: -range.low, ..range.clone() },
                    ));
                }
                [axis] => self.rules.push(Rule::Range(movement, axis, range.clone())),
                _ => self.round_limit(place, movement, &axes, range.clone(), all),
            }
        }
        Ok(())
    }

    /// One on two or three axes, which bounds a distance or an angle without a sign.
    fn round_limit(&mut self, place: &str, movement: Movement, axes: &[usize], range: Range, all: &[Limit]) {
        let other = (0..3).find(|axis| !axes.contains(axis));
        let mut note = |cause: &str| self.notes.push(problem(place, cause));
        if range.high <= Fix128::ZERO {
            return self
                .rules
                .extend(axes.iter().map(|&axis| Rule::Range(movement, axis, range.either_way(Fix128::ZERO))));
        }
        if movement == Movement::Linear && other.is_none_or(|axis| all.iter().any(|it| pins(it, axis))) {
            return self.rules.push(Rule::Distance(range));
        }
        if range.low > Fix128::ZERO {
            note("has a \"min\" above 0, which is left out");
        }
        match (movement, other) {
            (Movement::Linear, Some(axis)) if range.high < MAX_JOINT_POSITION => {
                self.rules.push(Rule::Tube(axis, range))
            }
            (Movement::Angular, Some(axis)) if range.high < Fix128::PI => self.rules.push(Rule::Cone(axis, range)),
            (Movement::Angular, None) if range.high < Fix128::PI => {
                note("limits the twist about X and the swing each, and not their sum");
                self.rules.extend([Rule::Range(movement, 0, range.either_way(range.high)), Rule::Cone(0, range)]);
            }
            _ => {}
        }
    }

    fn drive(&mut self, place: &str, drive: &Drive) -> Result<()> {
        let axis = axis(&format!("{place}.axis"), drive.axis)?;
        let stiffness =
            drive.position_target.map_or(Ok(Fix128::ZERO), |_| coefficient(place, "stiffness", drive.stiffness))?;
        let damping = coefficient(place, "damping", drive.damping)?;
        let max_force = between(format_args!("{place}.maxForce"), or(drive.max_force, HUGE), Fix128::ZERO, HUGE)?;
        let is_reversed = self.is_reversed && drive.movement == Movement::Linear;
        let target = |given: Option<Number>, most: Fix128| {
            let value = or(given, Fix128::ZERO).clamp(-most, most);
            short(if is_reversed { -value } else { value })
        };
        let spring =
            spring(stiffness, damping).with_some("per_mass", (drive.mode == DriveMode::Acceleration).then_some(true));
        let motor = Fields::default()
            .with("position", target(drive.position_target, MAX_JOINT_POSITION))
            .with("velocity", target(drive.velocity_target, MAX_SPEED))
            .with("spring", spring)
            .with_some("max_force", (max_force < MAX_JOINT_FORCE).then(|| short(max_force)));
        self.rules.extend((stiffness.max(damping) > Fix128::ZERO).then_some(Rule::Motor(drive.movement, axis, motor)));
        Ok(())
    }
}

fn range(place: &str, limit: &Limit) -> Result<Range> {
    let (low, high) = (or(limit.min, -HUGE), or(limit.max, HUGE));
    if low > high {
        return Err(invalid(place, format!("has a \"min\" of {low}, which is above its \"max\" of {high}")));
    }
    let (stiffness, damping) =
        (coefficient(place, "stiffness", limit.stiffness)?, coefficient(place, "damping", limit.damping)?);
    let is_soft = limit.stiffness.is_some() && stiffness < MAX_JOINT_STIFFNESS;
    Ok(Range { low, high, spring: is_soft.then(|| spring(stiffness, damping)) })
}

/// Whether a limit holds the travel along an axis at zero.
fn pins(limit: &Limit, axis: usize) -> bool {
    let is_zero = |bound: Option<Number>| bound.is_some_and(|it| it.0 == Fix128::ZERO);
    limit.linear_axes.iter().any(|it| **it == axis)
        && is_zero(limit.min)
        && is_zero(limit.max)
        && limit.stiffness.is_none()
}

fn axis(place: &str, Whole(axis): Whole) -> Result<usize> {
    if axis < 3 {
        Ok(axis)
    } else {
        Err(invalid(place, format!("index {axis} is out of range: the axes are 0, 1 and 2")))
    }
}

fn coefficient(place: &str, name: &str, given: Option<Number>) -> Result<Fix128> {
    between(
        format_args!("{place}.{name}"),
        or(given, Fix128::ZERO).min(MAX_JOINT_STIFFNESS),
        Fix128::ZERO,
        MAX_JOINT_STIFFNESS,
    )
}

fn spring(stiffness: Fix128, damping: Fix128) -> Fields {
    Fields::default().with("stiffness", stiffness).with("damping", damping)
}
