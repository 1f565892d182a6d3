//! The description of a character, and its input.

use super::convert::Enum;
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{CharacterDef, CharacterInput};

/// What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCharacterControl(pub u32);

impl DetentCharacterControl {
    /// Each step walks, jumps and drops it as its input says.
    pub const INPUT: Self = Self(0);
    /// The game moves it with `detent_character_move`, and adds gravity itself.
    pub const MANUAL: Self = Self(1);
}

/// Describes a character: an upright capsule that is moved by sweeps, and not by forces. In C, start from
/// `detent_character_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCharacterDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What moves it. The fields from `speed` to `jump_buffer_time` are for `DETENT_CHARACTER_CONTROL_INPUT`, the
    /// default.
    pub control: DetentCharacterControl,
    /// Its group, as for a collider. 0 by default.
    pub group: i32,
    /// Whether `gravity` counts.
    pub has_gravity: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// Where its feet are, in m: the lowest point of its capsule.
    pub position: DetentVec3,
    /// How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis.
    pub rotation: DetentQuat,
    /// In m/s, with that of what carries it.
    pub velocity: DetentVec3,
    /// The radius of its capsule, in m. 0.3 by default.
    pub radius: DetentFix128,
    /// From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default.
    pub height: DetentFix128,
    /// Its height while it crouches, in m. 1.2 by default. In use it is held between twice `radius` and `height`.
    pub crouch_height: DetentFix128,
    /// The highest step that it walks up, in m. 0.35 by default.
    pub step_height: DetentFix128,
    /// The deepest drop that it walks down without leaving the ground, in m. 0.5 by default.
    pub snap_distance: DetentFix128,
    /// The steepest slope that it stands and walks on, in rad. pi/4 by default.
    pub max_slope: DetentFix128,
    /// In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default.
    pub mass: DetentFix128,
    /// The largest force with which it pushes dynamic bodies, in N. 500 by default.
    pub max_push_force: DetentFix128,
    /// How fast it walks, in m/s at right angles to its way up. 5 by default.
    pub speed: DetentFix128,
    /// How fast it walks while it crouches, in m/s. 2.5 by default.
    pub crouch_speed: DetentFix128,
    /// How fast it starts, turns and stops on the ground, in m/s^2. 40 by default.
    pub acceleration: DetentFix128,
    /// How fast it steers in the air, in m/s^2. 10 by default.
    pub air_acceleration: DetentFix128,
    /// How fast it leaves the ground in a jump, in m/s. 5 by default.
    pub jump_speed: DetentFix128,
    /// With `has_gravity`: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own
    /// way up.
    pub gravity: DetentFix128,
    /// The fastest that gravity makes it fall, in m/s. 55 by default.
    pub max_fall_speed: DetentFix128,
    /// For how long it can still jump after it has walked off an edge, in s. 0.1 by default.
    pub coyote_time: DetentFix128,
    /// For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default.
    pub jump_buffer_time: DetentFix128,
    /// A bit for each layer that it is on, as for a collider. Only the lowest by default.
    pub layers: u64,
    /// A bit for each layer that it meets. All by default.
    pub mask: u64,
    /// The game's own. It is the `user_data` of the character's body.
    pub user_data: u64,
}

impl Growable for DetentCharacterDef {
    const FIRST_SIZE: usize = 472;
}

impl Definition for DetentCharacterDef {}

impl Default for DetentCharacterDef {
    fn default() -> Self {
        CharacterDef::default().try_into().expect("the defaults have names")
    }
}

impl TryFrom<CharacterDef> for DetentCharacterDef {
    type Error = Error;

    fn try_from(def: CharacterDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            control: def.control.try_into()?,
            group: def.group,
            has_gravity: def.gravity.is_some().into(),
            padding: [0; 3],
            position: def.position.into(),
            rotation: def.rotation.into(),
            velocity: def.velocity.into(),
            radius: def.radius.into(),
            height: def.height.into(),
            crouch_height: def.crouch_height.into(),
            step_height: def.step_height.into(),
            snap_distance: def.snap_distance.into(),
            max_slope: def.max_slope.into(),
            mass: def.mass.into(),
            max_push_force: def.max_push_force.into(),
            speed: def.speed.into(),
            crouch_speed: def.crouch_speed.into(),
            acceleration: def.acceleration.into(),
            air_acceleration: def.air_acceleration.into(),
            jump_speed: def.jump_speed.into(),
            gravity: def.gravity.unwrap_or_default().into(),
            max_fall_speed: def.max_fall_speed.into(),
            coyote_time: def.coyote_time.into(),
            jump_buffer_time: def.jump_buffer_time.into(),
            layers: def.layers,
            mask: def.mask,
            user_data: def.user_data,
        })
    }
}

impl DetentCharacterDef {
    pub(super) fn to_core(self) -> Result<CharacterDef> {
        let mut def = CharacterDef::default();
        def.position = self.position.to_core();
        def.rotation = self.rotation.to_core();
        def.velocity = self.velocity.to_core();
        def.radius = self.radius.to_core();
        def.height = self.height.to_core();
        def.crouch_height = self.crouch_height.to_core();
        def.step_height = self.step_height.to_core();
        def.snap_distance = self.snap_distance.to_core();
        def.max_slope = self.max_slope.to_core();
        def.mass = self.mass.to_core();
        def.max_push_force = self.max_push_force.to_core();
        def.control = self.control.to_core("control")?;
        def.speed = self.speed.to_core();
        def.crouch_speed = self.crouch_speed.to_core();
        def.acceleration = self.acceleration.to_core();
        def.air_acceleration = self.air_acceleration.to_core();
        def.jump_speed = self.jump_speed.to_core();
        def.gravity = self.has_gravity.to_bool("has_gravity")?.then_some(self.gravity.to_core());
        def.max_fall_speed = self.max_fall_speed.to_core();
        def.coyote_time = self.coyote_time.to_core();
        def.jump_buffer_time = self.jump_buffer_time.to_core();
        def.layers = self.layers;
        def.mask = self.mask;
        def.group = self.group;
        def.user_data = self.user_data;
        Ok(def)
    }
}

/// Describes a person at rest with their feet at the world's origin.
pub fn character_def_default() -> DetentCharacterDef {
    DetentCharacterDef::default()
}

/// What a player holds down. It stays as it is until it is set again. In C, start from
/// `detent_character_input_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCharacterInput {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The jump button. The character jumps once for each step in which this is on and was off in the step before.
    pub jump: DetentBool,
    /// The crouch button. Once it is off, the character stands up as soon as there is room.
    pub crouch: DetentBool,
    /// Unused.
    pub padding: [u8; 2],
    /// Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored.
    pub movement: DetentVec3,
}

impl Growable for DetentCharacterInput {
    const FIRST_SIZE: usize = 56;
}

impl Definition for DetentCharacterInput {}

impl Default for DetentCharacterInput {
    fn default() -> Self {
        CharacterInput::default().into()
    }
}

impl From<CharacterInput> for DetentCharacterInput {
    fn from(input: CharacterInput) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            jump: input.jump.into(),
            crouch: input.crouch.into(),
            padding: [0; 2],
            movement: input.movement.into(),
        }
    }
}

impl DetentCharacterInput {
    pub(super) fn to_core(self) -> Result<CharacterInput> {
        let mut input = CharacterInput::default();
        input.movement = self.movement.to_core();
        input.jump = self.jump.to_bool("jump")?;
        input.crouch = self.crouch.to_bool("crouch")?;
        Ok(input)
    }
}

/// Standing still, with no button held.
pub fn character_input_default() -> DetentCharacterInput {
    DetentCharacterInput::default()
}
