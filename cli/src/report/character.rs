//! A character in a report.

use detent_core::{CharacterHandle, CharacterState, GroundState};

use super::indices::Indices;
use crate::json::Exact;

#[derive(serde::Serialize)]
pub struct CharacterReport {
    body: Option<usize>,
    position: [Exact; 3],
    rotation: [Exact; 4],
    velocity: [Exact; 3],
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
    point: [Exact; 3],
    normal: [Exact; 3],
    velocity: [Exact; 3],
    turn: Exact,
}

impl CharacterReport {
    /// `None` once the character is removed.
    pub fn new(character: CharacterHandle, indices: &Indices) -> Option<Self> {
        let world = &indices.scene.world;
        let state = world.character_state(character).ok()?;
        Some(Self {
            body: indices.body(world.character_body(character).ok()?),
            position: state.position.to_array().map(Exact),
            rotation: state.rotation.to_array().map(Exact),
            velocity: state.velocity.to_array().map(Exact),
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
            point: state.ground_point.to_array().map(Exact),
            normal: state.ground_normal.to_array().map(Exact),
            velocity: state.ground_velocity.to_array().map(Exact),
            turn: Exact(state.ground_turn),
        }
    }
}
