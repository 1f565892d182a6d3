//! A bone as the state keeps it, and the rotations that its joint allows.

use super::def::{BoneDef, BoneJointType};
use super::limits::{is_surely_within, twist_and_swing, within_arc, within_ellipse};
use super::turn::turn_by;
use crate::dynamics::{BodyHandle, JointHandle};
use crate::error::{Result, check_direction, check_each, check_range, check_rotation, check_vector, invalid};
use crate::limits::{MAX_BONES, MAX_SIZE};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Mat3, Pose, Quat, Vec3};
use crate::support::NONE;
use alloc::{format, vec::Vec};
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct BoneRecord {
    /// The game may remove the body and the joint, so these are handles and not indices.
    pub body: BodyHandle,
    pub joint: JointHandle,
    /// [`NONE`] for the root.
    pub parent: u32,
    joint_type: u32,
    pub offset: Vec64,
    pub rest: Quat64,
    /// Its rotation in its parent's frame when all its angles are zero.
    pub center: Quat64,
    /// Turns X onto its axis and Y onto its secondary axis, in its own frame.
    pub frame: Quat64,
    /// The least and the greatest angle about its axis.
    pub range: [Fix64; 2],
    pub swing: [Fix64; 2],
}

/// Checks the bones' joints and parents. The records have no bodies yet.
pub fn check_skeleton(bones: &[BoneDef]) -> Result<Vec<BoneRecord>> {
    if !(1..=MAX_BONES as usize).contains(&bones.len()) {
        return Err(invalid("bones", format!("must have between 1 and {MAX_BONES} bones, but has {}", bones.len())));
    }
    check_each("bones", bones.iter().zip(0..), |(def, index)| BoneRecord::new(def, index))
}

fn check_parent(parent: Option<u32>, index: u32) -> Result<u32> {
    match parent {
        None if index == 0 => Ok(NONE),
        Some(parent) if parent < index => Ok(parent),
        _ if index == 0 => Err(invalid("parent", "must be none, since the first bone is the root")),
        _ => Err(invalid("parent", "must be the index of an earlier bone")),
    }
}

fn joint_frame(axis: Vec3, secondary_axis: Vec3) -> Result<Quat64> {
    /// The sine of the least angle between the two axes.
    const LEAST_SINE: Fix128 = Fix128::from_ratio(1, 1_000_000);
    let x = check_direction("axis", axis)?;
    let Some(secondary) = secondary_axis.checked_normalize() else {
        return check_rotation("axis", Quat::from_rotation_arc(Vec3::X, x));
    };
    let z = Some(x.cross(secondary)).filter(|z| z.length() >= LEAST_SINE);
    let z = z.ok_or_else(|| invalid("secondary_axis", "must not be along `axis`"))?.normalize();
    check_rotation("axis", Quat::from_mat3(Mat3::from_rows(x, z.cross(x), z).transpose()))
}

impl BoneRecord {
    fn new(def: &BoneDef, index: u32) -> Result<Self> {
        let parent = check_parent(def.parent, index)?;
        check_vector("position", def.position, MAX_SIZE)?;
        let rest = check_rotation("rotation", def.rotation)?;
        let lean = check_rotation("limit_center", def.limit_center)?;
        check_range("min_angle", def.min_angle, -Fix128::PI, Fix128::PI)?;
        check_range("max_angle", def.max_angle, def.min_angle, Fix128::PI)?;
        def.swing.into_iter().try_for_each(|angle| check_range("swing", angle, Fix128::ZERO, Fix128::PI))?;
        let joint_type = if parent == NONE { BoneJointType::Ball } else { def.joint_type };
        Ok(Self {
            body: BodyHandle::default(),
            joint: JointHandle::default(),
            parent,
            joint_type: joint_type as u32,
            offset: Vec64::narrow(def.position),
            rest,
            center: if joint_type == BoneJointType::Fixed { rest } else { (rest * lean).renormalized() },
            frame: joint_frame(def.axis, def.secondary_axis)?,
            range: [def.min_angle, def.max_angle].map(Fix64::narrow),
            swing: def.swing.map(Fix64::narrow),
        })
    }

    /// Whether the API could have made it, at this index of a skeleton.
    pub fn is_sound(&self, index: u32) -> bool {
        let [low, high] = self.range;
        check_parent(self.parent(), index).is_ok()
            && (self.joint_type as usize) < BoneJointType::ALL.len()
            && (index != 0 || self.joint_type() == BoneJointType::Ball)
            && check_vector("", self.offset.widen(), MAX_SIZE).is_ok()
            && [self.rest, self.center, self.frame].into_iter().all(Quat64::is_unit)
            && [-Fix64::PI, low, high, Fix64::PI].is_sorted()
            && self.swing.iter().all(|angle| (Fix64::ZERO..=Fix64::PI).contains(angle))
    }

    pub fn parent(&self) -> Option<u32> {
        (self.parent != NONE).then_some(self.parent)
    }

    pub fn joint_type(&self) -> BoneJointType {
        BoneJointType::ALL[self.joint_type as usize]
    }

    pub fn rest_pose(&self) -> Pose {
        Pose::new(self.offset.widen(), self.rest.widen())
    }

    /// One of its joint's axes, in its own frame.
    pub fn axis(&self, axis: usize) -> Vec64 {
        self.frame.rotate(Vec64::along(axis, Fix64::ONE))
    }

    /// How many of its joint's axes it can turn about.
    pub fn freedoms(&self) -> usize {
        match self.joint_type() {
            BoneJointType::Fixed => 0,
            BoneJointType::Hinge => 1,
            BoneJointType::ConeTwist | BoneJointType::Ball => 3,
        }
    }

    /// The twist about the joint's X, and the swing about its Y and Z, of a rotation in the parent's frame.
    pub fn angles(&self, rotation: Quat64) -> Vec64 {
        twist_and_swing(self.turn(rotation))
    }

    /// A rotation in the parent's frame, as the shorter turn from the centre of the limits in the joint's frame.
    #[inline(always)]
    fn turn(&self, rotation: Quat64) -> Quat64 {
        self.center.times_roughly(self.frame).inverse().times_roughly(rotation.times_roughly(self.frame)).shorter()
    }

    /// Undoes [`Self::angles`].
    pub fn rotation_at(&self, Vec64([twist, y, z]): Vec64) -> Quat64 {
        let turn = turn_by(Vec64([Fix64::ZERO, y, z])) * turn_by(Vec64::along(0, twist));
        (self.center * self.frame * turn * self.frame.inverse()).renormalized()
    }

    /// A rotation near this one that its joint allows.
    pub fn allow(&self, rotation: Quat64) -> Quat64 {
        self.allow_with(rotation, Fix64::ZERO)
    }

    /// The same, with each limit wider by `slack` radians.
    pub fn allow_with(&self, rotation: Quat64, slack: Fix64) -> Quat64 {
        let ([low, high], swing) = match self.joint_type() {
            BoneJointType::Ball => return rotation,
            BoneJointType::Fixed => Default::default(),
            BoneJointType::Hinge => (self.range, Default::default()),
            BoneJointType::ConeTwist => (self.range, self.swing),
        };
        let (turn, range, swing) = (self.turn(rotation), [low - slack, high + slack], swing.map(|angle| angle + slack));
        if is_surely_within(turn, range, swing) {
            return rotation;
        }
        let angles = twist_and_swing(turn);
        let [y, z] = within_ellipse([angles[1], angles[2]], swing);
        let allowed = Vec64([within_arc(angles[0], range), y, z]);
        if allowed == angles { rotation } else { self.rotation_at(allowed) }
    }
}
