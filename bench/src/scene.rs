//! The part of the scene format that the samples use, for engines that cannot read it themselves.
//!
//! Any other field is an error, so that no engine is timed on less than the scene asks for.

use anyhow::{Context, Result};
use detent_core::math::Quat;
use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    pub config: Config,
    pub bodies: Vec<Body>,
    pub joints: Vec<Joint>,
    #[serde(default)]
    ragdolls: Vec<IgnoredAny>,
    /// In the order of their ticks.
    #[serde(default)]
    pub timeline: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Entry {
    pub tick: usize,
    #[serde(flatten)]
    pub operation: Operation,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
pub enum Operation {
    AddBody { body: Body },
    RemoveBody { body: usize },
    SetVelocity { body: usize, velocity: [f32; 3] },
}

impl Scene {
    pub fn parse(text: &str) -> Result<Self> {
        let mut scene: Self = serde_json::from_str(text).context("the harness cannot read the scene")?;
        scene.timeline.sort_by_key(|entry| entry.tick);
        if !scene.ragdolls.is_empty() {
            crate::bones::add_bones(&mut scene, text)?;
        }
        Ok(scene)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub gravity: [f32; 3],
    pub tick_rate: f32,
    pub substeps: u8,
    pub sleep: bool,
}

impl Config {
    pub fn seconds_per_tick(&self) -> f32 {
        1.0 / self.tick_rate
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    #[serde(rename = "type")]
    pub kind: BodyKind,
    pub position: [f32; 3],
    /// A unit quaternion, `[x, y, z, w]`.
    #[serde(default = "no_rotation")]
    pub rotation: [f32; 4],
    pub colliders: Vec<Collider>,
    /// What takes the place of its colliders' mass.
    #[serde(skip)]
    pub mass: Option<Mass>,
}

/// In a body's frame.
#[derive(Clone, Copy)]
pub struct Mass {
    pub mass: f32,
    pub center: [f32; 3],
    pub inertia: [[f32; 3]; 3],
}

fn no_rotation() -> [f32; 4] {
    [0.0, 0.0, 0.0, 1.0]
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum BodyKind {
    Dynamic,
    Static,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collider {
    pub shape: Shape,
    pub density: f32,
    pub friction: f32,
    pub restitution: f32,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    Sphere {
        radius: f32,
    },
    Box {
        half_extents: [f32; 3],
    },
    Capsule {
        half_height: f32,
        radius: f32,
    },
    /// A capsule between two points of its body.
    #[serde(skip)]
    Bone {
        ends: [[f32; 3]; 2],
        radius: f32,
    },
    Mesh {
        vertices: Vec<[f32; 3]>,
        triangles: Vec<[u32; 3]>,
    },
}

/// Bodies that share a joint do not collide.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Joint {
    Ball {
        bodies: [usize; 2],
        anchors: [[f32; 3]; 2],
    },
    #[serde(skip)]
    Limb(Limb),
}

/// A hinge or a cone-twist joint, with friction.
pub struct Limb {
    pub bodies: [usize; 2],
    pub anchors: [[f32; 3]; 2],
    /// The joint's axes in each body's frame. It twists about X.
    pub frames: [Quat; 2],
    /// That of its twist, in radians.
    pub range: [f32; 2],
    /// How far it swings about Y and Z, in radians, unless it is a hinge.
    pub swing: Option<[f32; 2]>,
    /// In N·m.
    pub friction: f32,
}
