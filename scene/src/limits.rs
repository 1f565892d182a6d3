//! How large a scene file may be. Below these limits, loading takes memory in proportion to the file's size.
//!
//! The values in a scene, and the size of a snapshot, have the [engine's limits](detent_core::limits).

/// The largest scene file, in bytes: 256 MiB.
pub const MAX_SCENE_BYTES: u64 = 256 << 20;
/// The most lists and objects that may be open at once, the scene itself included. Only `extras` can come near it.
pub const MAX_NESTING: usize = 100;
/// How many prefabs a game can number.
pub const MAX_PREFABS: u32 = 1 << 12;
/// How many different `user_data` the parts of one prefab can have.
pub const MAX_PREFAB_IDS: u32 = 1 << 12;
