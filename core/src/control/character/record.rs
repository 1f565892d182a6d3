//! What seldom changes of a character. Its pose and its filter are kept by its body and its collider.

use super::def::{CharacterControl, CharacterDef};
use crate::dynamics::collider::ColliderDef;
use crate::error::{Result, check_range, check_rotation, check_vector, invalid};
use crate::limits::*;
use crate::math::narrow::Fix64;
use crate::math::{Fix128, Quat, Vec3};
use crate::shape::Shape;
use crate::support::heap_size;
use alloc::format;
use bytemuck::{Pod, Zeroable};

/// Declares the record, with the range of each number that it keeps as it was given.
macro_rules! record {
    ($($field:ident: $low:expr, $high:expr;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
        #[repr(C)]
        pub struct CharacterRecord {
            pub body: u32,
            pub collider: u32,
            is_manual: u32,
            has_gravity: u32,
            gravity: Fix128,
            $(pub $field: Fix128,)*
        }

        impl CharacterRecord {
            /// Checks a definition, and keeps it.
            pub fn new(body: u32, collider: u32, def: &CharacterDef) -> Result<Self> {
                $(check_range(stringify!($field), def.$field, $low, $high)?;)*
                check_the_rest(def)?;
                Ok(Self {
                    body,
                    collider,
                    is_manual: (def.control == CharacterControl::Manual).into(),
                    has_gravity: def.gravity.is_some().into(),
                    gravity: def.gravity.unwrap_or_default(),
                    $($field: def.$field,)*
                })
            }

            /// Its definition, with defaults for what it does not keep.
            pub fn def(&self) -> CharacterDef {
                CharacterDef {
                    control: if self.is_manual() { CharacterControl::Manual } else { CharacterControl::Input },
                    gravity: (self.has_gravity != 0).then_some(self.gravity),
                    $($field: self.$field,)*
                    ..CharacterDef::default()
                }
            }
        }
    };
}

record! {
    radius: MIN_CHARACTER_RADIUS, MAX_CHARACTER_HEIGHT * Fix128::HALF;
    height: Fix128::ZERO, MAX_CHARACTER_HEIGHT;
    crouch_height: Fix128::ZERO, MAX_CHARACTER_HEIGHT;
    step_height: Fix128::ZERO, MAX_CHARACTER_HEIGHT;
    snap_distance: Fix128::ZERO, MAX_CHARACTER_HEIGHT;
    max_slope: Fix128::ZERO, MAX_CHARACTER_SLOPE;
    mass: MIN_MASS, MAX_MASS;
    max_push_force: Fix128::ZERO, MAX_FORCE;
    speed: Fix128::ZERO, MAX_SPEED;
    crouch_speed: Fix128::ZERO, MAX_SPEED;
    acceleration: Fix128::ZERO, MAX_CHARACTER_ACCELERATION;
    air_acceleration: Fix128::ZERO, MAX_CHARACTER_ACCELERATION;
    jump_speed: Fix128::ZERO, MAX_SPEED;
    max_fall_speed: Fix128::ZERO, MAX_SPEED;
    coyote_time: Fix128::ZERO, MAX_JUMP_GRACE;
    jump_buffer_time: Fix128::ZERO, MAX_JUMP_GRACE;
}

fn check_the_rest(def: &CharacterDef) -> Result<()> {
    // A ball's height may come out a little short, when it and the radius were rounded apart.
    if Fix64::narrow(def.height) + Fix64(2) < Fix64::narrow(def.radius + def.radius) {
        return Err(invalid("height", format!("must be at least twice the radius, but is {}", def.height)));
    }
    check_vector("position", def.position, MAX_POSITION)?;
    check_rotation("rotation", def.rotation)?;
    check_vector("velocity", def.velocity, MAX_SPEED)?;
    def.gravity.map_or(Ok(()), |gravity| check_range("gravity", gravity, Fix128::ZERO, MAX_GRAVITY))
}

impl CharacterRecord {
    pub fn is_manual(&self) -> bool {
        self.is_manual != 0
    }

    /// In m/s².
    pub fn gravity(&self, of_world: Vec3) -> Fix128 {
        if self.has_gravity != 0 { self.gravity } else { of_world.length() }
    }
}

/// A character's measures in narrow numbers, in m.
#[derive(Clone, Copy, Default)]
pub struct Build {
    pub radius: Fix64,
    /// Standing, and crouching.
    heights: [Fix64; 2],
    pub step_height: Fix64,
    pub snap_distance: Fix64,
    /// Of the steepest slope that it walks on.
    pub cosine: Fix64,
    pub sine: Fix64,
}

heap_size!(Build {});

impl Build {
    pub fn new(record: &CharacterRecord) -> Self {
        /// A slope that is meant to be at the limit must not fail by rounding. In rad.
        const ALLOWANCE: Fix128 = Fix128::from_ratio(1, 1_000);
        let (sine, cosine) = (record.max_slope + ALLOWANCE).sin_cos();
        let radius = Fix64::narrow(record.radius);
        let heights = [record.height, record.crouch_height.min(record.height)];
        Self {
            radius,
            heights: heights.map(|height| Fix64::narrow(height).max(radius + radius)),
            step_height: Fix64::narrow(record.step_height),
            snap_distance: Fix64::narrow(record.snap_distance),
            cosine: Fix64::narrow(cosine),
            sine: Fix64::narrow(sine),
        }
    }

    pub fn height(&self, crouches: bool) -> Fix64 {
        self.heights[usize::from(crouches)]
    }

    /// How far its collider lies inside its capsule. The solver cannot move that collider, so it must be clear of the
    /// dynamic bodies that the character stands on.
    pub fn skin(&self) -> Fix64 {
        self.radius >> 4
    }

    /// How deep a sweep may graze a surface without hitting it. This is what lets it slide across seams.
    pub fn slop(&self) -> Fix64 {
        self.radius >> 11
    }

    /// Gives a collider the character's shape.
    pub fn fit(&self, collider: &mut ColliderDef, crouches: bool) {
        let middle = self.height(crouches) >> 1;
        let (half_height, radius) = ((middle - self.radius).widen(), (self.radius - self.skin()).widen());
        collider.shape = Shape::Capsule { half_height, radius };
        (collider.position, collider.rotation) = (Vec3::Y * middle.widen(), Quat::IDENTITY);
    }
}
