//! What can be read of a character.

use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{CharacterMove, CharacterState};

/// What is under a character.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentGroundState(pub u32);

impl DetentGroundState {
    /// Nothing.
    pub const AIRBORNE: Self = Self(0);
    /// Ground that it can stand on.
    pub const GROUNDED: Self = Self(1);
    /// A slope that is too steep to stand on.
    pub const SLIDING: Self = Self(2);
}

/// Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name nothing
/// and its numbers are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCharacterState {
    /// Whether it stands, slides or flies.
    pub ground_state: DetentGroundState,
    /// The triangle of `ground_collider`, if it has any.
    pub ground_part: u32,
    /// The number of the ground's material.
    pub ground_material: u32,
    /// Whether it crouches.
    pub crouching: DetentBool,
    /// Whether it jumped in the last step.
    pub jumped: DetentBool,
    /// Whether a wall or a steep slope has stopped it since the last step began.
    pub hit_wall: DetentBool,
    /// Whether a ceiling has stopped it since the last step began.
    pub hit_ceiling: DetentBool,
    /// Whether it overlaps something and has no room to get out, as between a lift and a ceiling.
    pub crushed: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
    /// Where its feet are, in m.
    pub position: DetentVec3,
    /// How it is turned.
    pub rotation: DetentQuat,
    /// In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on.
    pub velocity: DetentVec3,
    /// The body that it stands or slides on.
    pub ground_body: DetentBody,
    /// The collider that it stands or slides on.
    pub ground_collider: DetentCollider,
    /// Where it touches the ground, in the world.
    pub ground_point: DetentVec3,
    /// A unit vector out of the ground. On the edge of a step it is that of the tread.
    pub ground_normal: DetentVec3,
    /// How fast the ground carries it, in m/s. It is zero unless it is grounded.
    pub ground_velocity: DetentVec3,
    /// How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading.
    pub ground_turn: DetentFix128,
}

impl Growable for DetentCharacterState {
    const FIRST_SIZE: usize = 360;
}

impl TryFrom<CharacterState> for DetentCharacterState {
    type Error = Error;

    fn try_from(state: CharacterState) -> Result<Self> {
        Ok(Self {
            ground_state: state.ground_state.try_into()?,
            ground_part: state.ground_part,
            ground_material: state.ground_material,
            crouching: state.crouching.into(),
            jumped: state.jumped.into(),
            hit_wall: state.hit_wall.into(),
            hit_ceiling: state.hit_ceiling.into(),
            crushed: state.crushed.into(),
            padding: [0; 7],
            position: state.position.into(),
            rotation: state.rotation.into(),
            velocity: state.velocity.into(),
            ground_body: state.ground_body.into(),
            ground_collider: state.ground_collider.into(),
            ground_point: state.ground_point.into(),
            ground_normal: state.ground_normal.into(),
            ground_velocity: state.ground_velocity.into(),
            ground_turn: state.ground_turn.into(),
        })
    }
}

/// What happened in one `detent_character_move`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCharacterMove {
    /// What is under it now.
    pub ground_state: DetentGroundState,
    /// Whether a wall or a steep slope stopped it.
    pub hit_wall: DetentBool,
    /// Whether a ceiling stopped it.
    pub hit_ceiling: DetentBool,
    /// Unused.
    pub padding: [u8; 2],
    /// How far it really went, in m.
    pub displacement: DetentVec3,
}

impl Growable for DetentCharacterMove {
    const FIRST_SIZE: usize = 56;
}

impl TryFrom<CharacterMove> for DetentCharacterMove {
    type Error = Error;

    fn try_from(moved: CharacterMove) -> Result<Self> {
        Ok(Self {
            ground_state: moved.ground_state.try_into()?,
            hit_wall: moved.hit_wall.into(),
            hit_ceiling: moved.hit_ceiling.into(),
            padding: [0; 2],
            displacement: moved.displacement.into(),
        })
    }
}
