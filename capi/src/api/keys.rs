//! The `user_data` of what a prefab has spawned.

use super::DetentStatus;
use crate::error::{Error, Result};
use detent_scene::keys;

/// The instance that a key belongs to, or 0 if this `user_data` is not from a spawn.
pub fn keys_get_instance(key: u64) -> u64 {
    keys::instance(key).unwrap_or(0)
}

/// The number of the prefab that a key comes from. For any other `user_data` it fails with `DETENT_STATUS_NOT_FOUND`.
pub fn keys_get_prefab_number(key: u64) -> Result<u32> {
    keys::prefab_number(key)
        .ok_or_else(|| Error::new(DetentStatus::NOT_FOUND, format_args!("{key} is not from a spawn")))
}

/// One hash for two, in which their order counts. Use it to make a `game_hash` of a level's and its prefabs'.
pub fn combine_hashes(first: u64, second: u64) -> u64 {
    detent_scene::combine_hashes(first, second)
}
