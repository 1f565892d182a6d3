//! The indices that a file gives to the parts of its world.

use detent_core::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, JointHandle, RagdollHandle, VehicleHandle,
    World,
};

/// One of a scene's bodies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneBody {
    /// Its handle in the scene's world. A removed body keeps its index, with a stale handle.
    pub handle: BodyHandle,
    /// Its `name`, if it has one. Names need not be unique.
    pub name: Option<String>,
    /// The index of the glTF node that it was made from, if it was.
    pub node: Option<u32>,
    /// The handles of its `colliders` in the file's order, which need not be that of [`World::body_colliders`].
    pub colliders: Vec<ColliderHandle>,
}

impl SceneBody {
    /// A body that no file lists.
    pub(crate) fn of_world(world: &World, handle: BodyHandle) -> Self {
        let mut body = Self::default();
        body.bind(world, handle);
        body
    }

    /// Makes it stand for a body whose colliders the engine has made.
    pub(crate) fn bind(&mut self, world: &World, handle: BodyHandle) {
        (self.handle, self.colliders) = (handle, world.body_colliders(handle).into_iter().flatten().collect());
    }
}

/// One of a scene's ragdolls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneRagdoll {
    /// Its handle in the scene's world. A removed ragdoll keeps its index, with a stale handle.
    pub handle: RagdollHandle,
    /// Its `name`, if it has one.
    pub name: Option<String>,
    /// The `name` of each bone. It is empty for a ragdoll that no file lists.
    pub bone_names: Vec<Option<String>>,
}

impl SceneRagdoll {
    pub(crate) fn unnamed(handle: RagdollHandle) -> Self {
        Self { handle, ..Self::default() }
    }
}

/// Each kind in index order, with places for those that the timeline has yet to add.
#[derive(Debug, Default)]
pub struct Parts {
    pub bodies: Vec<SceneBody>,
    pub joints: Vec<JointHandle>,
    pub fields: Vec<FieldHandle>,
    pub characters: Vec<CharacterHandle>,
    pub vehicles: Vec<VehicleHandle>,
    pub ragdolls: Vec<SceneRagdoll>,
    pub clips: Vec<ClipHandle>,
}

/// How many of each kind have an index at some time.
#[derive(Clone, Copy, Debug)]
pub struct Counts {
    pub bodies: usize,
    pub joints: usize,
    pub fields: usize,
    pub characters: usize,
    pub vehicles: usize,
    pub ragdolls: usize,
    pub clips: usize,
}

impl Parts {
    /// In the world's own order, without names.
    pub fn of_world(world: &World) -> Self {
        Self {
            bodies: world.bodies().map(|handle| SceneBody::of_world(world, handle)).collect(),
            joints: world.joints().collect(),
            fields: world.fields().collect(),
            characters: world.characters().collect(),
            vehicles: world.vehicles().collect(),
            ragdolls: world.ragdolls().map(SceneRagdoll::unnamed).collect(),
            clips: world.clips().collect(),
        }
    }

    pub fn counts(&self) -> Counts {
        Counts {
            bodies: self.bodies.len(),
            joints: self.joints.len(),
            fields: self.fields.len(),
            characters: self.characters.len(),
            vehicles: self.vehicles.len(),
            ragdolls: self.ragdolls.len(),
            clips: self.clips.len(),
        }
    }
}

/// Gives the next index to a part that is about to be created.
pub fn reserve<T: Default>(list: &mut Vec<T>) -> usize {
    list.push(T::default());
    list.len() - 1
}
