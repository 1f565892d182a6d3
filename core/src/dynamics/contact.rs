//! What the state keeps of colliders that are near each other, and of where they touch.

use super::Catalog;
use crate::collision::{MAX_PATCHES, Manifold, RelativePose};
use crate::math::narrow::Fix64;
use crate::solver::Impulses;
use bytemuck::{Pod, Zeroable};
use core::ops::Range;

/// Two colliders whose proxies overlap. Pairs are kept in the order of their keys, so the order of contacts depends on
/// neither the trees nor the history.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Pair {
    /// In order of rank.
    pub colliders: [u32; 2],
    pub first_contact: u32,
    pub contact_count: u32,
    /// Their pose when their contacts were last found. They are reused while it hardly changes.
    pub pose: RelativePose,
}

impl Pair {
    #[inline(always)]
    pub fn key_of([first, second]: [u32; 2]) -> u64 {
        u64::from(second) << 32 | u64::from(first)
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        Self::key_of(self.colliders)
    }

    #[inline(always)]
    pub fn contacts(&self) -> Range<usize> {
        self.first_contact as usize..self.first_contact as usize + self.contact_count as usize
    }

    /// Whether the step can read it safely, given how many contacts there are.
    pub fn is_sound(&self, contact_count: usize) -> bool {
        let RelativePose { position, rotation } = self.pose;
        self.contact_count as usize <= MAX_PATCHES
            && u64::from(self.first_contact) + u64::from(self.contact_count) <= contact_count as u64
            && all_within(&position, Fix64::from_int(200_000))
            && all_within(&rotation, Fix64::from_int(2))
    }
}

/// A manifold, with the impulses that it last carried.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct ContactRecord {
    pub manifold: Manifold,
    pub impulses: Impulses,
}

impl ContactRecord {
    /// Whether the step can read it safely.
    pub fn is_sound(&self) -> bool {
        self.manifold.is_sound() && all_within(&self.impulses, Fix64::from_int(1 << 26))
    }
}

/// Whether a record of narrow numbers has none beyond a limit.
pub fn all_within(record: &impl Pod, limit: Fix64) -> bool {
    bytemuck::cast_slice::<_, i64>(core::slice::from_ref(record))
        .iter()
        .all(|number| number.unsigned_abs() <= limit.0 as u64)
}

impl Catalog<'_> {
    /// Two colliders in order of rank, if they exist and may touch.
    pub fn pair_of(self, [first, second]: [u32; 2]) -> Option<[u32; 2]> {
        if !self.colliders.is_live(first) || !self.colliders.is_live(second) {
            return None;
        }
        let [(first_record, first_derived), (second_record, second_derived)] =
            [first, second].map(|index| self.colliders.get(index));
        let in_order = (first_derived.geometry.rank(), second) > (second_derived.geometry.rank(), first);
        self.may_touch([first_record.body, second_record.body]).then_some(if in_order {
            [first, second]
        } else {
            [second, first]
        })
    }

    fn may_touch(self, bodies: [u32; 2]) -> bool {
        let [(first, first_derived), (second, second_derived)] = bodies.map(|body| self.bodies.get(body));
        let mut shared_joints = first_derived.joints.intersection(&second_derived.joints);
        bodies[0] != bodies[1]
            && (first.is_dynamic() || second.is_dynamic())
            && shared_joints.all(|&joint| self.joints.record(joint).collides_connected())
    }
}
