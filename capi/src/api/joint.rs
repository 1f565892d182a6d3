//! Adding, reading, changing and removing joints.

use super::convert::{not_one_of, renamed, unnamed};
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{JointDef, JointType, World};

/// Names a joint within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJoint {
    /// Zero names nothing.
    pub bits: u64,
}

/// What a joint allows.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointType(pub u32);

impl DetentJointType {
    /// The anchors stay together, and the bodies turn freely about them.
    pub const BALL: Self = Self(0);

    fn to_core(self) -> Result<JointType> {
        match self {
            Self::BALL => Ok(JointType::Ball),
            Self(other) => Err(not_one_of("joint_type", other, "DetentJointType")),
        }
    }

    fn from_core(joint_type: &JointType) -> Result<Self> {
        match joint_type {
            JointType::Ball => Ok(Self::BALL),
            other => Err(unnamed(other)),
        }
    }
}

/// Describes a joint. Its bodies must be set. In C, start from `detent_joint_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What it allows. A ball joint by default.
    pub joint_type: DetentJointType,
    /// One of the bodies that it joins. It does nothing while neither is dynamic.
    pub body_a: DetentBody,
    /// The other body.
    pub body_b: DetentBody,
    /// A point in the frame of `body_a`, in m.
    pub anchor_a: DetentVec3,
    /// A point in the frame of `body_b`, in m.
    pub anchor_b: DetentVec3,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
    /// Whether the two bodies still collide with each other. Off by default.
    pub collide_connected: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl Growable for DetentJointDef {
    const FIRST_SIZE: usize = 136;
}

impl Definition for DetentJointDef {}

impl Default for DetentJointDef {
    fn default() -> Self {
        Self::from_core(&JointDef::ball(Default::default(), Default::default())).expect("a ball joint has a name")
    }
}

impl DetentJointDef {
    fn from_core(def: &JointDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            joint_type: DetentJointType::from_core(&def.joint_type)?,
            body_a: def.bodies[0].into(),
            body_b: def.bodies[1].into(),
            anchor_a: def.anchors[0].into(),
            anchor_b: def.anchors[1].into(),
            user_data: def.user_data,
            collide_connected: def.collide_connected.into(),
            padding: [0; 7],
        })
    }

    fn to_core(self) -> Result<JointDef> {
        let bodies = [self.body_a.to_core(), self.body_b.to_core()];
        let mut def = JointDef::ball(bodies, [self.anchor_a.to_core(), self.anchor_b.to_core()]);
        def.joint_type = self.joint_type.to_core()?;
        def.user_data = self.user_data;
        def.collide_connected = self.collide_connected.to_bool("collide_connected")?;
        Ok(def)
    }
}

/// Describes a ball joint between the origins of two bodies that are still to be set.
pub fn joint_def_default() -> DetentJointDef {
    DetentJointDef::default()
}

/// Joins two bodies.
pub fn world_create_joint(world: &mut World, def: &DetentJointDef) -> Result<DetentJoint> {
    Ok(world.create_joint(&def.to_core()?).map_err(with_own_field_names)?.into())
}

/// How many joints the world has.
pub fn world_get_joint_count(world: &World) -> u32 {
    world.joint_count() as u32
}

/// Every joint, in an order that is the same on every peer.
pub fn world_get_joints(world: &World) -> Vec<DetentJoint> {
    world.joints().map(Into::into).collect()
}

/// Removes a joint.
pub fn joint_remove(world: &mut World, joint: DetentJoint) -> Result<()> {
    Ok(world.remove_joint(joint.to_core())?)
}

/// Whether the joint exists in its world: it was created, and has not been removed.
pub fn joint_is_valid(world: &World, joint: DetentJoint) -> bool {
    world.contains_joint(joint.to_core())
}

/// All of a joint as it is now. Change fields and pass it to `detent_joint_set_def`.
pub fn joint_get_def(world: &World, joint: DetentJoint) -> Result<DetentJointDef> {
    DetentJointDef::from_core(&world.joint_def(joint.to_core())?)
}

/// Changes anything about a joint, even its bodies.
pub fn joint_set_def(world: &mut World, joint: DetentJoint, def: &DetentJointDef) -> Result<()> {
    world.set_joint_def(joint.to_core(), &def.to_core()?).map_err(with_own_field_names)
}

/// A joint's `user_data`.
pub fn joint_get_user_data(world: &World, joint: DetentJoint) -> Result<u64> {
    Ok(world.joint_def(joint.to_core())?.user_data)
}

/// The engine holds a joint's pairs in arrays, and blames them by those names.
fn with_own_field_names(error: detent_core::Error) -> Error {
    renamed(error, |field| match field {
        "bodies" => Some("body_a and body_b"),
        "anchors[0]" => Some("anchor_a"),
        "anchors[1]" => Some("anchor_b"),
        _ => None,
    })
}
