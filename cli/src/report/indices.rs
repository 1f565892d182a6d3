//! From the engine's handles to a scene's indices.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::hash::Hash;

use detent_core::{BodyHandle, ClipHandle, ColliderHandle, JointHandle};
use detent_scene::Scene;

/// Each gives `None` for the handle that names nothing, and for what a game made outside its scene. A table is made
/// only when it is first asked, so a scene of plain bodies pays for none.
pub struct Indices<'a> {
    pub scene: &'a Scene,
    bodies: Table<BodyHandle>,
    joints: Table<JointHandle>,
    clips: Table<ClipHandle>,
}

type Table<Handle> = OnceCell<HashMap<Handle, usize>>;

impl<'a> Indices<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, bodies: Table::new(), joints: Table::new(), clips: Table::new() }
    }

    pub fn body(&self, body: BodyHandle) -> Option<usize> {
        find(body, &self.bodies, self.scene.body_handles())
    }

    /// Among those of its body.
    pub fn collider(&self, body: BodyHandle, collider: ColliderHandle) -> Option<usize> {
        self.scene.bodies()[self.body(body)?].colliders.iter().position(|&other| other == collider)
    }

    pub fn joint(&self, joint: JointHandle) -> Option<usize> {
        find(joint, &self.joints, self.scene.joint_handles())
    }

    pub fn clip(&self, clip: ClipHandle) -> Option<usize> {
        find(clip, &self.clips, self.scene.clip_handles())
    }
}

fn find<Handle: Default + Eq + Hash>(
    handle: Handle,
    table: &Table<Handle>,
    in_order: impl Iterator<Item = Handle>,
) -> Option<usize> {
    table.get_or_init(|| in_order.zip(0..).collect()).get(&handle).copied().filter(|_| handle != Handle::default())
}
