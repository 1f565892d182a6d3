//! The `user_data` of what a [prefab](crate::Prefab) spawns.
//!
//! A key comes from the cause of a spawn and not from a counter, so a rollback that adds or drops another spawn leaves it
//! as it was. It also names the prefab, so that a peer who only has the world's contents can make the views.
//!
//! | bits, from the top | hold |
//! |---|---|
//! | 4 | `0xD`, which marks a key |
//! | 12 | the prefab's number |
//! | 36 | a hash of the cause, the tick, and how many spawns of that tick had the same cause |
//! | 12 | which part it is: the rank of its id among the prefab's. The key of the whole instance has 0 |

use crate::hash::combine_hashes;
use crate::limits::{MAX_PREFAB_IDS, MAX_PREFABS};

const MARK: u64 = 0xD;
const MARK_SHIFT: u32 = 60;
const PREFAB_SHIFT: u32 = MARK_SHIFT - MAX_PREFABS.ilog2();
const PART_BITS: u64 = MAX_PREFAB_IDS as u64 - 1;
const CAUSE_BITS: u64 = ((1 << PREFAB_SHIFT) - 1) & !PART_BITS;

/// The instance that a key belongs to, or nothing if this `user_data` is no key.
pub fn instance(key: u64) -> Option<u64> {
    (key >> MARK_SHIFT == MARK).then_some(key & !PART_BITS)
}

/// The number of the prefab that a key comes from, or nothing if this `user_data` is no key.
pub fn prefab_number(key: u64) -> Option<u32> {
    instance(key).map(|instance| (instance >> PREFAB_SHIFT) as u32 % MAX_PREFABS)
}

/// The instances that a spawn may take, from its first choice on.
pub(crate) fn candidates(prefab_number: u32, cause: u64, tick: u64) -> impl Iterator<Item = u64> {
    let (head, seed) = (MARK << MARK_SHIFT | u64::from(prefab_number) << PREFAB_SHIFT, combine_hashes(cause, tick));
    (0..).map(move |repeat| head | combine_hashes(seed, repeat) & CAUSE_BITS)
}
