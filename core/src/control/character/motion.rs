//! What changes every tick of a character.

use super::def::CharacterInput;
use super::report::GroundState;
use crate::dynamics::motion::is_within;
use crate::dynamics::{BodyHandle, ColliderHandle, ObjectKind};
use crate::limits::{MAX_LEVER, MAX_POSITION, MAX_SPEED};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::query::Hit;
use crate::support::NONE;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Flags(u32);

bitflags::bitflags! {
    impl Flags: u32 {
        const WANTS_JUMP = 1;
        const WANTS_CROUCH = 1 << 1;
        /// It wanted to jump in the last step.
        const HELD_JUMP = 1 << 2;
        const CROUCHING = 1 << 3;
        const GROUNDED = 1 << 4;
        const SLIDING = 1 << 5;
        const JUMPED = 1 << 6;
        const HIT_WALL = 1 << 7;
        const HIT_CEILING = 1 << 8;
        const CRUSHED = 1 << 9;
        /// Under manual control, the game has moved it since the last step.
        const MOVED = 1 << 10;
        /// It has left out some of a crowd of characters since the last step began.
        const CROWDED = 1 << 11;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct CharacterMotion {
    pub body: u32,
    pub character: u32,
    pub flags: Flags,
    /// In how many more steps it could jump.
    pub coyote_ticks: u32,
    /// In how many more steps it would jump.
    pub jump_ticks: u32,
    /// The body that it pushed in the last step, or [`NONE`].
    pub pushed: u32,
    pub movement: Vec3,
    /// Its velocity against `drift`.
    pub velocity: Vec64,
    /// The velocity of its ground, or what it has kept of that in the air.
    pub drift: Vec64,
    /// The velocity with which it gives way to a body that will run into it in the next step.
    pub shove: Vec64,
    /// How far the ground turned it in the last step, in rad.
    pub turn: Fix64,
    pub ground: HitRecord,
    /// Where it was when it found that ground. If its body is elsewhere, the game has put it there.
    pub place: Vec3,
    /// Where it was when the last step began.
    pub departure: Vec3,
    /// The centre of mass and the rotation of its ground at that time.
    pub ground_center: Vec3,
    pub ground_rotation: Quat64,
}

impl CharacterMotion {
    pub fn new(body: u32, character: u32) -> Self {
        Self { body, character, pushed: NONE, ground_rotation: Quat64::IDENTITY, ..Self::zeroed() }
    }

    pub fn is(&self, flag: Flags) -> bool {
        self.flags.contains(flag)
    }

    pub fn ground_state(&self) -> GroundState {
        match (self.is(Flags::GROUNDED), self.is(Flags::SLIDING)) {
            (true, _) => GroundState::Grounded,
            (false, true) => GroundState::Sliding,
            (false, false) => GroundState::Airborne,
        }
    }

    pub fn input(&self) -> CharacterInput {
        let (jump, crouch) = (self.is(Flags::WANTS_JUMP), self.is(Flags::WANTS_CROUCH));
        CharacterInput { movement: self.movement, jump, crouch }
    }

    pub fn world_velocity(&self) -> Vec64 {
        within_top_speed(self.velocity + self.drift)
    }

    /// Whether the API and the step could have made it.
    pub fn is_sound(&self) -> bool {
        Flags::all().contains(self.flags)
            && is_within(self.movement, MAX_SPEED)
            && is_within(self.velocity.widen(), MAX_SPEED + MAX_SPEED)
            && [self.drift, self.shove].iter().all(|velocity| is_within(velocity.widen(), MAX_SPEED))
            && [self.place, self.departure, self.ground_center].into_iter().all(is_in_the_world)
            && self.ground_rotation.is_unit()
            && self.ground.is_sound()
    }
}

pub fn within_top_speed(velocity: Vec64) -> Vec64 {
    velocity.within(Vec64([Fix64::narrow(MAX_SPEED); 3]))
}

fn is_in_the_world(point: Vec3) -> bool {
    is_within(point, MAX_POSITION + MAX_LEVER * Fix128::from_int(1_000))
}

/// A surface that a character ran into, or stands on. Its handles may have gone stale.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct HitRecord {
    /// The character's body.
    pub owner: u32,
    pub part: u32,
    pub material: u32,
    pub unused: u32,
    pub collider: ColliderHandle,
    pub body: BodyHandle,
    pub point: Vec3,
    pub normal: Vec64,
    /// How fast the character was going, in the world.
    pub velocity: Vec64,
}

impl HitRecord {
    pub fn hit(&self) -> Hit {
        let Self { part, material, collider, body, point, .. } = *self;
        let (kind, normal) = (ObjectKind::Collider, self.normal.widen());
        Hit { kind, collider, body, part, material, point, normal, ..Hit::default() }
    }

    pub fn is_sound(&self) -> bool {
        self.unused == 0
            && is_in_the_world(self.point)
            && is_within(self.normal.widen(), Fix128::TWO)
            && is_within(self.velocity.widen(), MAX_SPEED)
    }
}
