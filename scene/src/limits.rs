//! How large a scene file may be. Below these limits, loading takes memory in proportion to the file's size.
//!
//! The values in a scene, and the size of a snapshot, have the [engine's limits](detent_core::limits).

/// The largest scene file, in bytes: 256 MiB. It also holds for the JSON of a glTF file, and for the scene made of it.
pub const MAX_SCENE_BYTES: u64 = 256 << 20;
/// The largest `.glb` file, in bytes: the 4 GiB that its header can state.
pub const MAX_GLB_BYTES: u64 = u32::MAX as u64;
/// The most vertices and indices in the colliders of a glTF file. A mesh counts once for each scale that it has.
pub const MAX_GLTF_ELEMENTS: u64 = 1 << 24;
/// The most limits that a joint of a glTF file can have, and the most drives.
pub const MAX_GLTF_JOINT_PARTS: usize = 32;
/// The most lists and objects that may be open at once, the scene itself included. Only `extras` can come near it.
pub const MAX_NESTING: usize = 100;
/// How many prefabs a game can number.
pub const MAX_PREFABS: u32 = 1 << 12;
/// How many different `user_data` the parts of one prefab can have.
pub const MAX_PREFAB_IDS: u32 = 1 << 12;
