//! A character in a report.

use detent_core::math::{Quat, Vec3};
use detent_core::{CharacterHandle, CharacterState, GroundState};

use super::indices::Indices;
use crate::json::Exact;

#[derive(serde::Serialize)]
pub struct CharacterReport {
    body: Option<usize>,
    position: Exact<Vec3>,
    rotation: Exact<Quat>,
    velocity: Exact<Vec3>,
    ground_state: &'static str,
    ground: Option<GroundReport>,
    crouching: bool,
    jumped: bool,
    hit_wall: bool,
    hit_ceiling: bool,
    crushed: bool,
}

#[derive(serde::Serialize)]
struct GroundReport {
    body: Option<usize>,
    collider: Option<usize>,
    part: u32,
    material: u32,
    point: Exact<Vec3>,
    normal: Exact<Vec3>,
    velocity: Exact<Vec3>,
    turn: Exact,
}

impl CharacterReport {
    /// `None` once the character is removed.
    pub fn new(character: CharacterHandle, indices: &Indices) -> Option<Self> {
        let world = &indices.scene.world;
        let state = world.character_state(character).ok()?;
        Some(Self {
            body: indices.body(world.character_body(character).ok()?),
            position: Exact(state.position),
            rotation: Exact(state.rotation),
            velocity: Exact(state.velocity),
            ground_state: match state.ground_state {
                GroundState::Grounded => "grounded",
                GroundState::Sliding => "sliding",
                _ => "airborne",
            },
            ground: (state.ground_state != GroundState::Airborne).then(|| GroundReport::new(&state, indices)),
            crouching: state.crouching,
            jumped: state.jumped,
            hit_wall: state.hit_wall,
            hit_ceiling: state.hit_ceiling,
            crushed: state.crushed,
        })
    }
}

impl GroundReport {
    fn new(state: &CharacterState, indices: &Indices) -> Self {
        Self {
            body: indices.body(state.ground_body),
            collider: indices.collider(state.ground_body, state.ground_collider),
            part: state.ground_part,
            material: state.ground_material,
            point: Exact(state.ground_point),
            normal: Exact(state.ground_normal),
            velocity: Exact(state.ground_velocity),
            turn: Exact(state.ground_turn),
        }
    }
}
