//! Which colliders meet.

use super::Catalog;
use super::collider::ColliderRecord;
use super::contact::in_order_of_rank;
use crate::support::reserve;
use alloc::vec::Vec;

/// Pairs of bodies, or of colliders, that ignore each other. It is sorted, and holds each pair both ways round.
pub type Ignored = Vec<[u32; 2]>;

pub fn is_ignored(list: &Ignored, pair: [u32; 2]) -> bool {
    list.binary_search(&pair).is_ok()
}

pub fn set_ignored(list: &mut Ignored, [first, second]: [u32; 2], ignored: bool) {
    for pair in [[first, second], [second, first]] {
        match (list.binary_search(&pair), ignored) {
            (Err(position), true) => {
                reserve(list, list.len() + 1);
                list.insert(position, pair);
            }
            (Ok(position), false) => _ = list.remove(position),
            _ => {}
        }
    }
}

/// The pairs that start with an index.
pub fn ignored_by(list: &Ignored, index: u32) -> &[[u32; 2]] {
    &list[list.partition_point(|pair| pair[0] < index)..list.partition_point(|pair| pair[0] <= index)]
}

/// Drops the pairs of something that is removed.
pub fn forget_ignored(list: &mut Ignored, index: u32) {
    if !ignored_by(list, index).is_empty() {
        list.retain(|pair| !pair.contains(&index));
    }
}

fn layers_meet(first: &ColliderRecord, second: &ColliderRecord) -> bool {
    if first.group != 0 && first.group == second.group {
        return first.group > 0;
    }
    first.layers & second.mask != 0 && second.layers & first.mask != 0
}

impl Catalog<'_> {
    #[inline]
    pub fn ignores_any(self) -> bool {
        !self.ignored_bodies.is_empty() || !self.ignored_colliders.is_empty()
    }

    /// Two colliders in order of rank, if they exist and may collide.
    pub fn pair_of(self, colliders: [u32; 2]) -> Option<[u32; 2]> {
        let exist = colliders.iter().all(|&collider| self.colliders.is_live(collider));
        let ranked = || in_order_of_rank(colliders.map(|index| (index, &self.colliders.derived(index).geometry)));
        (exist && self.may_collide(colliders)).then(ranked)
    }

    /// Whether two colliders are on different bodies, and no filter keeps them from meeting.
    pub fn may_meet(self, colliders: [u32; 2]) -> bool {
        let [first, second] = colliders.map(|collider| self.colliders.record(collider));
        first.body != second.body
            && layers_meet(first, second)
            && !is_ignored(self.ignored_bodies, [first.body, second.body])
            && !is_ignored(self.ignored_colliders, colliders)
    }

    /// Whether two colliders push each other where they touch.
    pub fn may_collide(self, colliders: [u32; 2]) -> bool {
        let records = colliders.map(|collider| self.colliders.record(collider));
        let [(first, first_derived), (second, second_derived)] = records.map(|record| self.bodies.get(record.body));
        let mut shared_joints = first_derived.joints.intersection(&second_derived.joints);
        !records.iter().any(|record| record.is_sensor())
            && (first.is_dynamic() || second.is_dynamic())
            && self.may_meet(colliders)
            && shared_joints.all(|&joint| self.joints.record(joint).collides_connected())
    }
}
