//! For tests that alter a snapshot.

use xxhash_rust::xxh3::xxh3_128;

/// The size of the hash that ends a snapshot, in bytes.
pub const HASH_SIZE: usize = size_of::<u128>();

/// Makes that hash fit, so that the checks behind it are reached. Bytes that are too few to hold one stay as they are.
pub fn reseal(snapshot: &mut [u8]) {
    if let Some((covered, hash)) = snapshot.split_last_chunk_mut() {
        *hash = xxh3_128(covered).to_le_bytes();
    }
}
