//! What users read of a character.

use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::math::{Fix128, Quat, Vec3};

/// What is under a character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroundState {
    /// Nothing.
    #[default]
    Airborne = 0,
    /// Ground that it can stand on.
    Grounded = 1,
    /// A slope that is too steep to stand on.
    Sliding = 2,
}

/// Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name nothing
/// and its numbers are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CharacterState {
    /// Where its feet are, in m.
    pub position: Vec3,
    /// How it is turned.
    pub rotation: Quat,
    /// In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on.
    pub velocity: Vec3,
    /// Whether it stands, slides or flies.
    pub ground_state: GroundState,
    /// The body that it stands or slides on.
    pub ground_body: BodyHandle,
    /// The collider that it stands or slides on.
    pub ground_collider: ColliderHandle,
    /// The triangle of that collider, if it has any.
    pub ground_part: u32,
    /// The number of the ground's material.
    pub ground_material: u32,
    /// Where it touches the ground, in the world.
    pub ground_point: Vec3,
    /// A unit vector out of the ground. On the edge of a step it is that of the tread.
    pub ground_normal: Vec3,
    /// How fast the ground carries it, in m/s. It is zero unless it is grounded.
    pub ground_velocity: Vec3,
    /// How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading.
    pub ground_turn: Fix128,
    /// Whether it crouches.
    pub crouching: bool,
    /// Whether it jumped in the last step.
    pub jumped: bool,
    /// Whether a wall or a steep slope has stopped it since the last step began.
    pub hit_wall: bool,
    /// Whether a ceiling has stopped it since the last step began.
    pub hit_ceiling: bool,
    /// Whether it overlaps something and has no room to get out, as between a lift and a ceiling.
    pub crushed: bool,
}

/// What happened in one [move](crate::World::move_character).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CharacterMove {
    /// How far it really went, in m.
    pub displacement: Vec3,
    /// What is under it now.
    pub ground_state: GroundState,
    /// Whether a wall or a steep slope stopped it.
    pub hit_wall: bool,
    /// Whether a ceiling stopped it.
    pub hit_ceiling: bool,
}
