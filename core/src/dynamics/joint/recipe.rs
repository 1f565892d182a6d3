//! What follows from a joint's definition alone: its frame on each body, and its rules.

use super::def::{JointDef, JointType};
use super::measures::Measure;
use super::rules::{Rule, make_a_limb, rules_of};
use super::winding::{Counting, JointAngles, wheel_phase};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Quat, Vec3};
use crate::solver::JointImpulses;
use crate::support::{HeapSize, block_size};
use alloc::sync::Arc;

/// Wheels whose axles pass closer than this to each other's anchor have no line of centres, in m.
const COAXIAL: Fix64 = Fix64::ratio(1, 1_000);

#[derive(Clone, Default)]
pub struct Recipe {
    pub(super) rules: Arc<[Rule]>,
    pub(super) row_count: u8,
    /// Whether any rule depends on how the bodies are turned, beyond where that puts the anchors.
    pub(super) is_oriented: bool,
    /// Whether any rule has a force or a spring.
    pub(super) is_driven: bool,
    /// Whether a motor keeps up a velocity.
    pub(super) runs: bool,
    pub(super) has_turner: bool,
    pub(super) is_limb: bool,
    /// Whether its first rule is a pin, and all the others only turn.
    pub(super) is_pinned: bool,
    pub(super) counting: Counting,
    /// The joint's axis that twist is about.
    pub twist_axis: usize,
    /// From the joint's axes to each body's.
    pub frames: [Quat64; 2],
    /// From the second frame to the first, at rest.
    pub(super) rest_turn: Quat64,
    /// From the first anchor to the second at rest, in the first frame. It is zero along locked axes.
    pub rest_travel: Vec64,
    pub(super) ratio: Fix128,
    /// Those of a pulley.
    pub(super) ground_anchors: Option<Arc<[Vec3; 2]>>,
    /// A rack's direction, in the second frame.
    pub rack_axis: Vec64,
}

impl HeapSize for Recipe {
    fn heap_size(&self) -> usize {
        block_size(&self.rules) + self.ground_anchors.as_ref().map_or(0, block_size)
    }
}

fn narrow(rotation: Quat) -> Quat64 {
    Quat64::from_any(rotation).unwrap_or_default()
}

impl Recipe {
    /// For a definition that was read from a sound record.
    pub(super) fn new(def: &JointDef) -> Self {
        let rest = def.rest.unwrap_or_default();
        let (first, second_axis) = (first_frame(def), def.axes[1].normalize());
        let mut second = rest.rotation.conjugate() * first;
        if has_two_axes(def.joint_type) {
            second = Quat::from_rotation_arc(second.rotate(Vec3::X), second_axis) * second;
        }
        let separation = Vec64::narrow(first.inverse_rotate(rest.transform_point(def.anchors[1]) - def.anchors[0]));
        let mut recipe = Self {
            frames: [narrow(first), narrow(second)],
            rest_turn: narrow(first.conjugate() * rest.rotation * second),
            rest_travel: Vec64::from_fn(|axis| if is_pinned(def, axis) { Fix64::ZERO } else { separation[axis] }),
            ratio: def.ratio,
            ground_anchors: (def.joint_type == JointType::Pulley).then(|| Arc::new(def.ground_anchors)),
            rack_axis: Vec64::narrow(second.inverse_rotate(second_axis)),
            ..Self::default()
        };
        (recipe.counting, recipe.twist_axis) = recipe.counting_of(def);
        recipe.with_drives(def)
    }

    /// The same frames, with the limits and motors of another definition.
    pub fn with_drives(&self, def: &JointDef) -> Self {
        let rules = rules_of(def, self);
        Self {
            row_count: rules.iter().map(Rule::row_count).sum::<usize>() as u8,
            is_oriented: rules.iter().any(Rule::is_oriented),
            is_driven: rules.iter().any(|rule| !rule.is_locked()),
            runs: rules.iter().any(Rule::runs),
            has_turner: rules.iter().any(|rule| matches!(rule, Rule::Turn(_))),
            is_limb: make_a_limb(&rules),
            is_pinned: matches!(&rules[..], [Rule::Pin, rest @ ..] if rest.iter().all(Rule::only_turns)),
            rules: rules.into(),
            ..self.clone()
        }
    }

    /// Whole turns can be counted only where two bodies turn about one axis.
    fn counting_of(&self, def: &JointDef) -> (Counting, usize) {
        let mut free_axes = (0..3).filter(|&axis| !def.angular[axis].locked);
        match (def.joint_type, free_axes.next(), free_axes.next()) {
            (JointType::Hinge, ..) => (Counting::Twist, 0),
            (JointType::SixAxis, Some(axis), None) => (Counting::Twist, axis),
            (JointType::RackAndPinion, ..) => (Counting::Pinion, 0),
            (JointType::Gear, ..) => {
                let lines = [self.rest_travel, self.rest_turn.inverse().rotate(self.rest_travel)];
                let are_apart = lines.iter().all(|line| line[1].abs().max(line[2].abs()) >= COAXIAL);
                (if are_apart { Counting::Wheels(lines.map(wheel_phase)) } else { Counting::CoaxialWheels }, 0)
            }
            _ => (Counting::Nothing, 0),
        }
    }

    /// Makes an angle that counts whole turns come out within its limits after a jump, if they allow at most one turn.
    pub fn recount(&self, [estimate, _]: &mut JointAngles) {
        /// Where the limits meet, it keeps the end that it was near. In radians.
        const LOYALTY: Fix128 = Fix128::from_ratio(1, 10);
        let range = self.rules.iter().find_map(|rule| match *rule {
            Rule::Limit(Measure::Turns, range, _) => Some(range.map(Fix64::widen)),
            Rule::Hold(Measure::Turns, angle) => Some([angle.widen(); 2]),
            _ => None,
        });
        if let Some([low, high]) = range.filter(|&[low, high]| high - low <= Fix128::TAU + LOYALTY) {
            let middle = (low + high) * Fix128::HALF;
            *estimate = (*estimate).clamp(middle - LOYALTY, middle + LOYALTY);
        }
    }

    /// Each measure that is kept within a range, or at a value other than zero.
    pub fn limits(&self) -> impl Iterator<Item = (Measure, [Fix64; 2])> {
        self.rules.iter().filter_map(|rule| match *rule {
            Rule::Limit(measure, range, _) => Some((measure, range)),
            Rule::Hold(measure, value) if value != Fix64::ZERO => Some((measure, [value; 2])),
            _ => None,
        })
    }

    /// Each rule, with its first row.
    pub(super) fn numbered_rules(&self) -> impl Iterator<Item = (usize, &Rule)> {
        self.rules.iter().scan(0, |next, rule| Some((core::mem::replace(next, *next + rule.row_count()), rule)))
    }

    /// The impulses of another recipe's rows, for those of its rules that this one has too.
    pub fn inherit(&self, old: &Self, impulses: &JointImpulses) -> JointImpulses {
        let mut kept = JointImpulses { peak: impulses.peak, ..JointImpulses::default() };
        for (to, rule) in self.numbered_rules() {
            if let Some((from, _)) = old.numbered_rules().find(|(_, old)| old.does_the_job_of(rule)) {
                let count = rule.row_count();
                kept.last[to..][..count].copy_from_slice(&impulses.last[from..][..count]);
                kept.mean[to..][..count].copy_from_slice(&impulses.mean[from..][..count]);
            }
        }
        kept
    }
}

fn first_frame(def: &JointDef) -> Quat {
    let axis = def.axes[0].normalize();
    let frame = Quat::from_rotation_arc(Vec3::X, axis);
    let Some(wanted) = def.secondary_axis.checked_normalize().map(|it| frame.inverse_rotate(it)) else { return frame };
    frame * Quat::from_axis_angle(Vec3::X, wanted.z.atan2(wanted.y))
}

/// Whether the second of its `axes` is the X of its second frame.
fn has_two_axes(joint_type: JointType) -> bool {
    use JointType::*;
    matches!(joint_type, Hinge | Slider | ConeTwist | SixAxis | Gear)
}

/// Whether the anchors are held together along one of the joint's axes.
fn is_pinned(def: &JointDef, axis: usize) -> bool {
    use JointType::*;
    match def.joint_type {
        Ball | Fixed | Hinge | ConeTwist | Mouse => true,
        Slider => axis != 0,
        SixAxis => def.linear[axis].locked,
        Distance | Spring | Pulley | Gear | RackAndPinion => false,
    }
}
