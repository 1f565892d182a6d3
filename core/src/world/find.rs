//! Finding objects by their `user_data`, which outlasts a rollback where a handle may not.

use super::World;
use crate::error::{Error, Result};
use crate::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, JointHandle, RagdollHandle, VehicleHandle,
};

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

    /// A force field's `user_data`.
    pub fn field_user_data(&self, field: FieldHandle) -> Result<u64> {
        let fields = &self.state.fields;
        fields.find(field.0).map(|index| fields.record(index).user_data).ok_or(Error::StaleHandle("field"))
    }

    /// A clip's `user_data`.
    pub fn clip_user_data(&self, clip: ClipHandle) -> Result<u64> {
        let clips = &self.state.clips;
        clips.find(clip.0).map(|index| clips.record(index).user_data).ok_or(Error::StaleHandle("clip"))
    }
}
