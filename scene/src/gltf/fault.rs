//! Errors and notes that name a place in a glTF file.

use std::fmt::Display;

use detent_core::math::{Fix128, Quat, Vec3};

use crate::error::{Problem, Result, SceneError};

pub const PHYSICS: &str = "extensions.KHR_physics_rigid_bodies";

pub fn problem(place: impl Display, cause: impl Into<String>) -> Problem {
    Problem { place: place.to_string(), cause: cause.into(), location: None }
}

pub fn invalid(place: impl Display, cause: impl Into<String>) -> SceneError {
    SceneError::Invalid(problem(place, cause))
}

pub fn unsupported(place: impl Display, cause: impl Into<String>) -> SceneError {
    SceneError::Unsupported(problem(place, cause))
}

pub fn of_file(cause: impl Into<String>) -> SceneError {
    invalid("", cause)
}

/// The place of a node's `motion`, `collider`, `trigger` or `joint`.
pub fn on_node(node: usize, part: &str) -> String {
    format!("nodes[{node}].{PHYSICS}.{part}")
}

pub fn between(place: impl Display, number: Fix128, least: Fix128, most: Fix128) -> Result<Fix128> {
    match (least..=most).contains(&number) {
        true => Ok(number),
        false => Err(invalid(place, format!("must be between {least} and {most}, but is {number}"))),
    }
}

pub fn within(place: impl Display, vector: Vec3, limit: Fix128) -> Result<Vec3> {
    vector.to_array().into_iter().try_for_each(|it| between(&place, it, -limit, limit).map(drop)).map(|()| vector)
}

pub fn unit(place: impl Display, rotation: Quat) -> Result<Quat> {
    rotation.checked_normalize().ok_or_else(|| invalid(place, "must not be zero"))
}
