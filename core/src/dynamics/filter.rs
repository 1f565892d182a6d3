//! Which colliders meet.

use super::Catalog;
use super::collider::ColliderRecord;
use super::contact::in_order_of_rank;
use super::joint::JointRecord;
use crate::support::Blobs;
use alloc::vec::Vec;

/// For each body, or each collider, the others that it ignores, in order. Their indices are big-endian, so that they
/// sort as their bytes do.
pub type Ignored = Blobs;

fn entries(list: &Ignored, index: u32) -> &[[u8; 4]] {
    list.get(index).as_chunks().0
}

pub fn is_ignored(list: &Ignored, [first, second]: [u32; 2]) -> bool {
    entries(list, first).binary_search(&second.to_be_bytes()).is_ok()
}

pub fn ignored_by(list: &Ignored, index: u32) -> impl ExactSizeIterator<Item = u32> {
    entries(list, index).iter().map(|&other| u32::from_be_bytes(other))
}

pub fn set_ignored(list: &mut Ignored, [first, second]: [u32; 2], ignored: bool) {
    for (own, other) in [(first, second.to_be_bytes()), (second, first.to_be_bytes())] {
        let mut others = entries(list, own).to_vec();
        match (others.binary_search(&other), ignored) {
            (Err(position), true) => others.insert(position, other),
            (Ok(position), false) => _ = others.remove(position),
            _ => {}
        }
        list.set(own, others.as_flattened());
    }
}

/// Drops the pairs of something that is removed.
pub fn forget_ignored(list: &mut Ignored, index: u32) {
    let others: Vec<u32> = ignored_by(list, index).collect();
    list.set(index, &[]);
    others.into_iter().for_each(|other| set_ignored(list, [index, other], false));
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
        let fewer_joints = core::cmp::min_by_key(&first_derived.joints, &second_derived.joints, |joints| joints.len());
        let bodies = records.map(|record| record.body);
        let keeps_apart =
            |joint: &JointRecord| bodies.iter().all(|body| joint.bodies.contains(body)) && !joint.lets_collide();
        !records.iter().any(|record| record.is_sensor())
            && (first.is_dynamic() || second.is_dynamic())
            && self.may_meet(colliders)
            && !fewer_joints.iter().any(|&joint| keeps_apart(self.joints.record(joint)))
    }
}
