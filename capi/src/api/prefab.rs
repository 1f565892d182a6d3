//! Prefabs: scene files that are spawned within a tick.

use super::scene_file::unknown_name;
use super::*;
use crate::error::{Error, Result};
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::World;
use detent_scene::Prefab;

/// Names a scene file whose contents can be added to any world, any number of times. The `user_data` of a part in the
/// file is its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentPrefab {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Prefab {
    type Handle = DetentPrefab;
    const NAME: &'static str = "prefab";
}

/// Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
pub fn prefab_create(bytes: &[u8], number: u32) -> Result<Prefab> {
    Ok(Prefab::load(bytes, number)?)
}

/// Reads a prefab from a path, as `detent_prefab_create` does from bytes.
pub fn prefab_open(path: &str, number: u32) -> Result<Prefab> {
    Prefab::load_file(path, number).map_err(|error| Error::from(error).about(path))
}

/// Destroys a prefab. What it has spawned stays.
pub fn prefab_destroy(prefab: DetentPrefab) -> Result<()> {
    registry::remove::<Prefab>(prefab)
}

/// Whether the prefab exists: it was created, and has not been destroyed.
pub fn prefab_is_valid(prefab: DetentPrefab) -> bool {
    registry::contains::<Prefab>(prefab)
}

/// The number that it was created with.
pub fn prefab_get_number(prefab: &Prefab) -> u32 {
    prefab.number()
}

/// A hash of its contents and its number, for peers to compare as part of their game's hash.
pub fn prefab_get_hash(prefab: &Prefab) -> u64 {
    prefab.hash()
}

/// The key of the part with an id, in an instance of this prefab. It fails with `DETENT_STATUS_NOT_FOUND` if the file
/// has no such id.
pub fn prefab_get_key(prefab: &Prefab, instance: u64, id: u64) -> Result<u64> {
    let number = prefab.number();
    if detent_scene::keys::prefab_number(instance) != Some(number) {
        return Err(Error::invalid("instance", format_args!("{instance} was not spawned from prefab {number}")));
    }
    let missing = || Error::new(DetentStatus::NOT_FOUND, format_args!("no part of prefab {number} has the id {id}"));
    prefab.key(instance, id).ok_or_else(missing)
}

/// The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid. It
/// fails as `detent_prefab_get_key` does.
pub fn prefab_find_body(prefab: &Prefab, world: &World, instance: u64, id: u64) -> Result<DetentBody> {
    Ok(world_find_body(world, prefab_get_key(prefab, instance, id)?))
}

/// The number that the material with this `name` has in a world, or `DETENT_STATUS_NOT_FOUND`.
pub fn prefab_find_material(prefab: &Prefab, name: &str) -> Result<u32> {
    prefab.material_number(name).ok_or_else(|| unknown_name("material", name))
}

/// Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. `cause` says who
/// spawns it, such as a player's number or another key. One cause can spawn several in a tick.
pub fn world_spawn(world: &mut World, prefab: &Prefab, pose: &DetentPose, cause: u64) -> Result<u64> {
    Ok(prefab.spawn(world, pose.to_core(), cause)?)
}

/// Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
pub fn world_despawn(world: &mut World, key: u64) -> bool {
    detent_scene::despawn(world, key)
}

/// The instances that have a body or a force field in the world, in rising order. Make and destroy views by this list,
/// since a rollback or a snapshot may change it.
pub fn world_get_instances(world: &World) -> Vec<u64> {
    detent_scene::instances(world)
}
