//! Making one hash of several, as for a session's `game_hash`.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// One hash for two, in which their order counts. It is the same in every release.
pub fn combine_hashes(first: u64, second: u64) -> u64 {
    xxh3_64_with_seed(&second.to_le_bytes(), first)
}
