//! The `user_data` of objects, which outlasts a rollback where a handle may not, and finding them by it.

use super::World;
use crate::dynamics::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, JointHandle, RagdollHandle, VehicleHandle,
};
use crate::error::{Error, Result};

macro_rules! finders {
    ($($name:ident: $pool:ident, $handle:ident, $noun:literal;)*) => {$(
        #[doc = concat!("The first ", $noun, " with this `user_data`. It looks through them all, so keep the handle.")]
        pub fn $name(&self, user_data: u64) -> Option<$handle> {
            let pool = &self.state.$pool;
            let index = pool.indices().find(|&index| pool.record(index).user_data == user_data)?;
            Some($handle(pool.handle(index)))
        }
    )*};
}

macro_rules! readers {
    ($($name:ident: $pool:ident, $handle:ident, $noun:literal;)*) => {$(
        #[doc = concat!("A ", $noun, "'s `user_data`.")]
        pub fn $name(&self, handle: $handle) -> Result<u64> {
            let pool = &self.state.$pool;
            pool.find(handle.0).map(|index| pool.record(index).user_data).ok_or(Error::StaleHandle($noun))
        }
    )*};
}

impl World {
    finders! {
        find_body: bodies, BodyHandle, "body";
        find_collider: colliders, ColliderHandle, "collider";
        find_joint: joints, JointHandle, "joint";
        find_field: fields, FieldHandle, "force field";
        find_vehicle: vehicles, VehicleHandle, "vehicle";
        find_ragdoll: ragdolls, RagdollHandle, "ragdoll";
        find_clip: clips, ClipHandle, "clip";
    }

    /// The first character with this `user_data`. It looks through them all, so keep the handle.
    pub fn find_character(&self, user_data: u64) -> Option<CharacterHandle> {
        let state = &self.state;
        let has_it = |&index: &u32| state.bodies.record(state.characters.record(index).body).user_data == user_data;
        state.characters.indices().find(has_it).map(|index| CharacterHandle(state.characters.handle(index)))
    }

    readers! {
        collider_user_data: colliders, ColliderHandle, "collider";
        joint_user_data: joints, JointHandle, "joint";
        field_user_data: fields, FieldHandle, "field";
        vehicle_user_data: vehicles, VehicleHandle, "vehicle";
        clip_user_data: clips, ClipHandle, "clip";
    }

    /// A character's `user_data`, which is its body's.
    pub fn character_user_data(&self, character: CharacterHandle) -> Result<u64> {
        self.body_user_data(self.character_body(character)?)
    }
}
