//! A world, with the order and the names that its file gave.

use detent_core::{BodyHandle, JointHandle, World};

/// A world, with the order and the names that its file gave to bodies and joints.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The simulation.
    pub world: World,
    pub(crate) bodies: Vec<SceneBody>,
    pub(crate) joints: Vec<JointHandle>,
}

/// One of a scene's bodies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneBody {
    /// Its handle in the scene's world. A removed body keeps its index, with a stale handle.
    pub handle: BodyHandle,
    /// Its `name`, if it has one. Names need not be unique.
    pub name: Option<String>,
}

impl Scene {
    /// Its bodies, in index order.
    pub fn bodies(&self) -> &[SceneBody] {
        &self.bodies
    }

    /// The handles of its bodies, in index order.
    pub fn body_handles(&self) -> impl ExactSizeIterator<Item = BodyHandle> {
        self.bodies.iter().map(|body| body.handle)
    }

    /// The handles of its joints, in index order. A removed joint keeps its index, with a stale handle.
    pub fn joint_handles(&self) -> impl ExactSizeIterator<Item = JointHandle> {
        self.joints.iter().copied()
    }
}
