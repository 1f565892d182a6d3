//! What the state keeps of colliders that are near each other, and of where they touch.

use super::Catalog;
use crate::collision::{MAX_PATCHES, Manifold, RelativePose};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::shape::Geometry;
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
        self.contact_count as usize <= MAX_PATCHES
            && u64::from(self.first_contact) + u64::from(self.contact_count) <= contact_count as u64
    }
}

/// A manifold, with the impulses that it last carried.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct ContactRecord {
    pub manifold: Manifold,
    pub impulses: Impulses,
    pub origin: Origin,
}

/// The pose of a pair when its manifolds were found. They are reused while it hardly changes.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Origin {
    position: Vec64,
    /// In Q1.30.
    rotation: [i32; 4],
}

impl Origin {
    #[inline(always)]
    pub fn new(&RelativePose { position, rotation }: &RelativePose) -> Self {
        let [x, y, z] = rotation.vector.pack_direction();
        Self { position, rotation: [x, y, z, (rotation.scalar >> 2).0 as i32] }
    }

    #[inline(always)]
    pub fn pose(&self) -> RelativePose {
        let [x, y, z, w] = self.rotation;
        let rotation = Quat64 { vector: Vec64::unpack_direction([x, y, z]), scalar: Fix64(i64::from(w) << 2) };
        RelativePose { position: self.position, rotation }
    }
}

impl ContactRecord {
    /// Whether the step can read it safely.
    pub fn is_sound(&self) -> bool {
        self.manifold.is_sound()
            && self.impulses.is_sound()
            && all_within(&self.origin.position, Fix64::from_int(200_000))
    }
}

/// Whether a record of narrow numbers has none beyond a limit.
pub fn all_within(record: &impl Pod, limit: Fix64) -> bool {
    bytemuck::cast_slice::<_, i64>(core::slice::from_ref(record))
        .iter()
        .all(|number| number.unsigned_abs() <= limit.0 as u64)
}

/// Two colliders in the order that their pair has them.
#[inline]
pub fn in_order_of_rank([(first, first_shape), (second, second_shape)]: [(u32, &Geometry); 2]) -> [u32; 2] {
    if (first_shape.rank(), second) > (second_shape.rank(), first) { [first, second] } else { [second, first] }
}

impl Catalog<'_> {
    /// Two colliders in order of rank, if they exist and may touch.
    pub fn pair_of(self, [first, second]: [u32; 2]) -> Option<[u32; 2]> {
        if !self.colliders.is_live(first) || !self.colliders.is_live(second) {
            return None;
        }
        let [(first_record, first_derived), (second_record, second_derived)] =
            [first, second].map(|index| self.colliders.get(index));
        let ranked = in_order_of_rank([(first, &first_derived.geometry), (second, &second_derived.geometry)]);
        self.may_touch([first_record.body, second_record.body]).then_some(ranked)
    }

    /// Whether two bodies' colliders may touch.
    pub fn may_touch(self, bodies: [u32; 2]) -> bool {
        let [(first, first_derived), (second, second_derived)] = bodies.map(|body| self.bodies.get(body));
        let mut shared_joints = first_derived.joints.intersection(&second_derived.joints);
        bodies[0] != bodies[1]
            && (first.is_dynamic() || second.is_dynamic())
            && shared_joints.all(|&joint| self.joints.record(joint).collides_connected())
    }
}
