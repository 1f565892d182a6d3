//! Turns the engine's refusal of a part of the scene into an error about the glTF file.

use super::bodies::{Bodies, place_of};
use super::fault::{PHYSICS, invalid, on_node};
use super::joints::Joints;
use super::roles::Part;
use crate::error::{Problem, SceneError};

/// Where each item of the scene's lists comes from.
pub struct Origins {
    bodies: Vec<(usize, Vec<(usize, Part)>)>,
    shapes: Vec<String>,
    joints: Vec<usize>,
}

impl Origins {
    pub fn new(bodies: Bodies, joints: Joints) -> Self {
        Self { bodies: bodies.sources, shapes: bodies.shape_places, joints: joints.nodes }
    }

    pub fn blame(&self, error: SceneError) -> SceneError {
        let SceneError::Invalid(Problem { place, cause, .. }) = &error else { return error };
        match self.source(place).unwrap_or((PHYSICS.into(), place)) {
            (source, "") => invalid(source, cause),
            (source, field) => invalid(source, format!("its {field} {cause}")),
        }
    }

    /// The place in the file, and what is left of the place in the scene.
    fn source<'a>(&self, place: &'a str) -> Option<(String, &'a str)> {
        if let Some(((node, parts), rest)) = item(place, "bodies", &self.bodies) {
            let collider = item(rest, "colliders", parts).map(|(&part, rest)| (place_of(part), rest));
            return collider.or_else(|| Some((format!("nodes[{node}]"), rest)));
        }
        let joint = || item(place, "joints", &self.joints).map(|(&node, rest)| (on_node(node, "joint"), rest));
        item(place, "shapes", &self.shapes).map(|(source, rest)| (source.clone(), rest)).or_else(joint)
    }
}

/// The item that a place such as `bodies[3].mass` starts with, and the rest of the place.
fn item<'a, 'b, T>(place: &'a str, list_name: &str, list: &'b [T]) -> Option<(&'b T, &'a str)> {
    let (index, rest) = place.strip_prefix(list_name)?.strip_prefix('[')?.split_once(']')?;
    Some((list.get(index.parse::<usize>().ok()?)?, rest.trim_start_matches('.')))
}
