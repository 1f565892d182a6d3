//! A character and its input, as users describe them.

use crate::math::{Fix128, Quat, Vec3};

/// What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CharacterControl {
    /// Each step walks, jumps and drops it as its [input](crate::World::set_character_input) says.
    #[default]
    Input = 0,
    /// The game [moves it](crate::World::move_character), and adds gravity itself.
    Manual = 1,
}

/// Describes a character. Start from [`CharacterDef::new`] or the default, and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CharacterDef {
    /// Where its feet are, in m: the lowest point of its capsule.
    pub position: Vec3,
    /// How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis.
    pub rotation: Quat,
    /// In m/s, with that of what carries it.
    pub velocity: Vec3,
    /// The radius of its capsule, in m. 0.3 by default.
    pub radius: Fix128,
    /// From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default.
    pub height: Fix128,
    /// Its height while it crouches, in m. 1.2 by default. In use it is held between twice `radius` and `height`.
    pub crouch_height: Fix128,
    /// The highest step that it walks up, in m. 0.35 by default.
    pub step_height: Fix128,
    /// The deepest drop that it walks down without leaving the ground, in m. 0.5 by default.
    pub snap_distance: Fix128,
    /// The steepest slope that it stands and walks on, in rad. π/4 by default.
    pub max_slope: Fix128,
    /// In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default.
    pub mass: Fix128,
    /// The largest force with which it pushes dynamic bodies, in N. 500 by default.
    pub max_push_force: Fix128,
    /// What moves it. The fields from `speed` to `jump_buffer_time` are for [`CharacterControl::Input`], the default.
    pub control: CharacterControl,
    /// How fast it walks, in m/s at right angles to its way up. 5 by default.
    pub speed: Fix128,
    /// How fast it walks while it crouches, in m/s. 2.5 by default.
    pub crouch_speed: Fix128,
    /// How fast it starts, turns and stops on the ground, in m/s². 40 by default.
    pub acceleration: Fix128,
    /// How fast it steers in the air, in m/s². 10 by default.
    pub air_acceleration: Fix128,
    /// How fast it leaves the ground in a jump, in m/s. 5 by default.
    pub jump_speed: Fix128,
    /// Its gravity in m/s², in place of the strength of the world's. Either pulls against its own way up.
    pub gravity: Option<Fix128>,
    /// The fastest that gravity makes it fall, in m/s. 55 by default.
    pub max_fall_speed: Fix128,
    /// For how long it can still jump after it has walked off an edge, in s. 0.1 by default.
    pub coyote_time: Fix128,
    /// For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default.
    pub jump_buffer_time: Fix128,
    /// A bit for each layer that it is on, as for a [collider](crate::ColliderDef). Only the lowest by default.
    pub layers: u64,
    /// A bit for each layer that it meets. All by default.
    pub mask: u64,
    /// Its group, as for a collider. 0 by default.
    pub group: i32,
    /// The game's own. It is the `user_data` of the character's body.
    pub user_data: u64,
}

impl Default for CharacterDef {
    fn default() -> Self {
        Self::new(Vec3::ZERO)
    }
}

impl CharacterDef {
    /// A person at rest with their feet at a position, and every other field at its default.
    pub fn new(position: Vec3) -> Self {
        let (whole, ratio) = (Fix128::from_int, Fix128::from_ratio);
        Self {
            position,
            rotation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
            radius: ratio(3, 10),
            height: ratio(9, 5),
            crouch_height: ratio(6, 5),
            step_height: ratio(7, 20),
            snap_distance: Fix128::HALF,
            max_slope: Fix128::FRAC_PI_2 * Fix128::HALF,
            mass: whole(70),
            max_push_force: whole(500),
            control: CharacterControl::Input,
            speed: whole(5),
            crouch_speed: ratio(5, 2),
            acceleration: whole(40),
            air_acceleration: whole(10),
            jump_speed: whole(5),
            gravity: None,
            max_fall_speed: whole(55),
            coyote_time: ratio(1, 10),
            jump_buffer_time: ratio(1, 10),
            layers: 1,
            mask: u64::MAX,
            group: 0,
            user_data: 0,
        }
    }
}

/// What a player holds down. It stays as it is until it is set again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CharacterInput {
    /// Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored.
    pub movement: Vec3,
    /// The jump button. The character jumps once for each step in which this is on and was off in the step before.
    pub jump: bool,
    /// The crouch button. Once it is off, the character stands up as soon as there is room.
    pub crouch: bool,
}

impl CharacterInput {
    /// Walking, with no button held.
    pub const fn new(movement: Vec3) -> Self {
        Self { movement, jump: false, crouch: false }
    }
}
