//! What the state keeps of colliders that are near each other, and of where they touch.

use crate::collision::{MAX_PATCHES, Manifold, RelativePose};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::shape::Geometry;
use crate::solver::Impulses;
use crate::support::{HeapSize, buffer_size};
use alloc::{boxed::Box, vec::Vec};
use bytemuck::{Pod, Zeroable};
use core::ops::Range;
use once_cell::race::OnceBox;

/// Two colliders whose proxies overlap. Pairs are kept in the order of their keys, so the order of contacts depends on
/// neither the trees nor the history.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Pair {
    /// In order of rank.
    pub colliders: [u32; 2],
    pub first_contact: u32,
    pub contact_count: u16,
    pub flags: PairFlags,
}

/// What is known of a pair that has contacts.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct PairFlags(u16);

bitflags::bitflags! {
    impl PairFlags: u16 {
        /// Its begin has been reported, and its end has not.
        const TOUCHING = 1;
        /// A collider asks for an event in every step.
        const PERSISTS = 1 << 1;
        /// A one-way platform holds it.
        const HELD = 1 << 2;
        /// A one-way platform lets it through.
        const PASSING = 1 << 3;
        /// A platform or a hook dropped all its contacts in the last step.
        const DROPPED = 1 << 5;
        /// It began or ended in this step, and that is still to be reported.
        const CHANGED = 1 << 4;
    }
}

/// Finds a collider's pairs in a sorted list. It is built when first needed, and must go when the list changes.
#[derive(Default)]
pub struct PairIndex(OnceBox<Vec<(u32, u32)>>);

impl HeapSize for PairIndex {
    fn heap_size(&self) -> usize {
        self.0.get().map_or(0, |entries| size_of_val(entries) + buffer_size(entries))
    }
}

impl PairIndex {
    /// The pairs of a collider that touch.
    pub fn touching<'a>(&'a self, pairs: &'a [Pair], collider: u32) -> impl Iterator<Item = &'a Pair> {
        let entries = self.0.get_or_init(|| {
            let touching = pairs.iter().zip(0..).filter(|(pair, _)| pair.flags.contains(PairFlags::TOUCHING));
            let mut entries: Vec<_> =
                touching.flat_map(|(pair, index)| pair.colliders.map(|own| (own, index))).collect();
            entries.sort_unstable();
            Box::new(entries)
        });
        let own = entries[entries.partition_point(|entry| entry.0 < collider)..].iter();
        own.take_while(move |entry| entry.0 == collider).map(|entry| &pairs[entry.1 as usize])
    }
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

    /// The pair of two colliders, in either order, in a sorted list.
    pub fn find(pairs: &[Self], [first, second]: [u32; 2]) -> Option<&Self> {
        let find = |colliders| pairs.binary_search_by_key(&Self::key_of(colliders), Self::key).ok();
        find([first, second]).or_else(|| find([second, first])).map(|position| &pairs[position])
    }

    /// Whether the step can read it safely, given how many contacts there are.
    pub fn is_sound(&self, contact_count: usize) -> bool {
        self.contact_count as usize <= MAX_PATCHES
            && (self.contact_count != 0 || self.flags.is_empty())
            && !self.flags.contains(PairFlags::CHANGED)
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
    /// How the first collider was turned in that step. The manifold is in its axes, and it may have rolled on since.
    pub axes: PackedRotation,
}

/// A rotation in Q1.30.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct PackedRotation(pub [i32; 4]);

impl PackedRotation {
    #[inline(always)]
    pub fn new(rotation: Quat64) -> Self {
        let [x, y, z] = rotation.vector.pack_direction();
        Self([x, y, z, (rotation.scalar >> 2).0 as i32])
    }

    fn is_sound(self) -> bool {
        self.0.iter().map(|&part| i128::from(part).pow(2)).sum::<i128>() <= (1 << 60) + (1 << 50)
    }

    #[inline(always)]
    pub fn rotation(self) -> Quat64 {
        let [x, y, z, w] = self.0;
        Quat64 { vector: Vec64::unpack_direction([x, y, z]), scalar: Fix64(i64::from(w) << 2) }
    }
}

/// The pose of a pair when its manifolds were found. They are reused while it hardly changes.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Origin {
    position: Vec64,
    rotation: PackedRotation,
}

impl Origin {
    #[inline(always)]
    pub fn new(&RelativePose { position, rotation }: &RelativePose) -> Self {
        Self { position, rotation: PackedRotation::new(rotation) }
    }

    #[inline(always)]
    pub fn pose(&self) -> RelativePose {
        RelativePose { position: self.position, rotation: self.rotation.rotation() }
    }
}

impl ContactRecord {
    /// Whether the step can read it safely.
    pub fn is_sound(&self) -> bool {
        self.manifold.is_sound()
            && self.impulses.is_sound()
            && self.axes.is_sound()
            && self.origin.rotation.is_sound()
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
