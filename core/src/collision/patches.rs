//! Gathers a pair's contact points by normal and material, and reduces each group to a manifold.

use super::feature::Features;
use super::reduce::reduce;
use super::{ALIGNED, MAX_POINTS, Manifold, Point, Tolerance};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Face, Geometry, Topology};
use crate::support::{HeapSize, buffer_size};
use alloc::{boxed::Box, vec::Vec};
use arrayvec::ArrayVec;

/// The most manifolds of one pair. Only a mesh or a torus makes more than one.
pub const MAX_PATCHES: usize = 8;
/// How many patches may gather before the least useful must go.
const MAX_GATHERED: usize = 32;
/// The cosine of 2°: normals this close share a manifold.
const SAME_NORMAL: Fix64 = Fix64::ratio(9_994, 10_000);

/// Where on each shape a point lies.
#[derive(Clone, Copy, Default)]
pub(super) struct Source {
    pub parts: [u32; 2],
    pub materials: [u32; 2],
}

impl Source {
    #[inline(always)]
    pub fn set(&mut self, side: usize, mesh: &Geometry, face: &Face) {
        (self.parts[side], self.materials[side]) = (face.source, mesh.material_at(face.source));
    }
}

#[derive(Clone, Copy)]
struct Patch {
    normal: Vec64,
    /// That of its deepest point.
    source: Source,
    /// The least separation of its points.
    gap: Fix64,
    /// Which of the lists holds its points.
    list: usize,
}

/// The contact points of one pair, in memory that is reused.
pub struct Patches {
    /// Whether each shape, if it is an open mesh, also collides on its back. A mesh on a dynamic body must, since it
    /// can land on either side.
    pub two_sided: [bool; 2],
    pub(super) tolerance: Tolerance,
    /// That of the points that are added next.
    pub(super) source: Source,
    patches: ArrayVec<Patch, MAX_GATHERED>,
    lists: [Vec<Point>; MAX_GATHERED],
    /// A bit for each list that a patch has.
    taken: u32,
    /// Scratch for the faces of a mesh that are near the other shape.
    pub(super) faces: [Vec<u32>; 2],
    features: Option<Box<Features>>,
}

impl HeapSize for Patches {
    fn heap_size(&self) -> usize {
        let lists = self.lists.iter().map(buffer_size).chain(self.faces.iter().map(buffer_size));
        lists.sum::<usize>() + self.features.heap_size()
    }
}

impl Default for Patches {
    fn default() -> Self {
        Self {
            two_sided: [false; 2],
            tolerance: Tolerance { margin: Fix64::ZERO },
            source: Source::default(),
            patches: ArrayVec::new(),
            lists: Default::default(),
            taken: 0,
            faces: Default::default(),
            features: None,
        }
    }
}

impl Patches {
    /// Room for two boxes from the start. Which thread meets a pair first is chance, and a steady step must not allocate.
    pub fn with_room() -> Self {
        let mut patches = Self::default();
        patches.lists[0].reserve(2 * MAX_POINTS);
        patches
    }

    #[inline(always)]
    pub(super) fn reset(&mut self, tolerance: Tolerance) {
        (self.tolerance, self.source, self.taken) = (tolerance, Source::default(), 0);
        self.patches.clear();
    }

    /// Adds those points that are within the margin, and says whether there were any.
    #[inline(always)]
    pub(super) fn add(&mut self, normal: Vec64, points: impl IntoIterator<Item = Point>) -> bool {
        let margin = self.tolerance.margin;
        let mut index = None;
        for point in points.into_iter().filter(|point| point.separation <= margin) {
            let index = *index.get_or_insert_with(|| self.patch_for(normal));
            let patch = &mut self.patches[index];
            if point.separation < patch.gap {
                (patch.gap, patch.source.parts) = (point.separation, self.source.parts);
            }
            self.lists[patch.list % MAX_GATHERED].push(point);
        }
        index.is_some()
    }

    /// The patch with this normal and the current materials, or a new one.
    #[inline]
    fn patch_for(&mut self, normal: Vec64) -> usize {
        if let Some(index) = most_alike(&self.patches, normal, &self.source, SAME_NORMAL) {
            return index;
        }
        if self.patches.is_full() {
            self.thin_out(MAX_GATHERED / 2);
        }
        let list = self.taken.trailing_ones() as usize;
        self.taken |= 1 << list;
        self.lists[list].clear();
        self.patches.push(Patch { normal, source: self.source, gap: Fix64::MAX, list });
        self.patches.len() - 1
    }

    #[inline(always)]
    pub(super) fn is_two_sided(&self, side: usize, mesh: &Topology) -> bool {
        self.two_sided[side] && !mesh.is_closed
    }

    /// Lends out the scratch for features.
    #[inline(always)]
    pub(super) fn with_features(&mut self, work: impl FnOnce(&mut Features, &mut Self)) {
        let mut features = self.features.take().unwrap_or_default();
        work(&mut features, self);
        self.features = Some(features);
    }

    /// Leaves no more than [`MAX_PATCHES`].
    #[inline(always)]
    pub(super) fn finish(&mut self) {
        if self.patches.len() > MAX_PATCHES {
            self.thin_out(MAX_PATCHES);
        }
    }

    /// Keeps the deepest patch, then each time the one that adds most: it is deep, and unlike all that are kept. The
    /// points of the others join a patch with nearly their normal, if there is one.
    #[cold]
    fn thin_out(&mut self, count: usize) {
        let mut rest = core::mem::take(&mut self.patches);
        let slop = self.tolerance.slop();
        let deepest = rest.iter().map(|patch| patch.gap).min().unwrap_or_default();
        let mut novelties = [Fix64::from_int(8); MAX_GATHERED];
        while self.patches.len() < count {
            let worth = |&index: &usize| {
                let nearness = slop.fraction_of(slop + rest[index].gap - deepest);
                (nearness * nearness).times(novelties[rest[index].list])
            };
            let Some(index) = (0..rest.len()).max_by_key(worth) else { break };
            let kept = rest.remove(index);
            for patch in &rest {
                let other_material = Fix64::from_int((patch.source.materials != kept.source.materials).into());
                let difference = (patch.normal - kept.normal).taxicab_length() + (other_material >> 2);
                novelties[patch.list] = novelties[patch.list].min(difference);
            }
            self.patches.push(kept);
        }
        for patch in rest {
            self.taken &= !(1 << patch.list);
            let heir = most_alike(&self.patches, patch.normal, &patch.source, ALIGNED)
                .or_else(|| self.patches.iter().position(|kept| kept.normal.dot(patch.normal) >= ALIGNED));
            if let Some(heir) = heir
                && let Ok([from, to]) = self.lists.get_disjoint_mut([patch.list, self.patches[heir].list])
            {
                to.append(from);
            }
        }
    }

    /// The normal and the points of each patch.
    pub(super) fn edit(&mut self, mut change: impl FnMut(Vec64, &mut Vec<Point>)) {
        self.patches.iter().for_each(|patch| change(patch.normal, &mut self.lists[patch.list]));
    }

    pub fn len(&self) -> usize {
        self.patches.len()
    }

    /// `travel` gives how far the second shape moves against the first in a tick.
    #[inline]
    pub fn manifold(&self, patch: usize, travel: impl Fn() -> Vec64) -> Manifold {
        let Patch { normal, source, list, .. } = self.patches[patch];
        let (points, slop) = (&self.lists[list][..], self.tolerance.slop());
        let is_apart = |index: usize| {
            points[..index].iter().all(|other| (other.offset - points[index].offset).taxicab_length() > slop)
        };
        if points.len() <= MAX_POINTS && (1..points.len()).all(is_apart) {
            return Manifold::new(normal, source.parts, points);
        }
        Manifold::new(normal, source.parts, &reduce(normal, points, slop, travel().taxicab_length()))
    }
}

/// The patch of the same materials with the nearest normal, if the cosine between them is at least `least`.
#[inline(always)]
fn most_alike(patches: &[Patch], normal: Vec64, source: &Source, least: Fix64) -> Option<usize> {
    let alike = patches.iter().zip(0..).filter(|(patch, _)| patch.source.materials == source.materials);
    let (cosine, index) = alike.map(|(patch, index)| (patch.normal.dot(normal), index)).max()?;
    (cosine >= least).then_some(index)
}
