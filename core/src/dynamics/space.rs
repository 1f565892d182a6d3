//! Finds colliders by where they are now, between steps or during one.
//!
//! Static, sleeping and awake colliders each have a tree, which is built when it is first asked for. Later changes go
//! into a short list beside it, so that edits and searches can alternate. What is found never depends on either.

use super::Catalog;
use super::body::BodyType;
use super::motion::{Motion, center_and_rotation};
use super::placement::Proxy;
use crate::collision::Tolerance;
use crate::math::Vec3;
use crate::math::narrow::{Mat64, Quat64, Vec64};
use crate::shape::Geometry;
use crate::spatial::{Bounds, Tree};
use crate::support::heap_size;
use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::ops::ControlFlow;
use once_cell::race::OnceBox;

/// How often a collider moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Static,
    Asleep,
    Awake,
}

/// A collider at its place in the world.
#[derive(Clone, Copy)]
pub struct Located<'a> {
    pub geometry: &'a Geometry,
    pub origin: Vec3,
    pub rotation: Quat64,
    /// From its body's centre of mass to its origin.
    pub lever: Vec64,
}

impl Located<'_> {
    /// Its bounds with the contact margin. `matrix` is its rotation's.
    #[inline(always)]
    pub fn bounds_with(&self, matrix: &Mat64) -> Bounds {
        self.geometry.bounds(self.origin, matrix, Tolerance::for_thickness(self.geometry.thickness()).margin)
    }

    /// Its bounds with the contact margin.
    pub fn bounds(&self) -> Bounds {
        self.bounds_with(&self.rotation.to_matrix())
    }
}

impl<'a> Catalog<'a> {
    /// `motions` may be empty for a collider that is not awake.
    #[inline(always)]
    pub fn locate(self, collider: u32, motions: &[Motion]) -> Located<'a> {
        let (record, derived) = self.colliders.get(collider);
        let (body, body_derived) = self.bodies.get(record.body);
        let (center, rotation) = center_and_rotation(body, body_derived, motions);
        let offset = Vec64::narrow(record.position) - body_derived.inertia.center;
        let lever = if offset == Vec64::ZERO { offset } else { rotation.rotate(offset) };
        let rotation = if record.rotation == Quat64::IDENTITY { rotation } else { rotation * record.rotation };
        Located { geometry: &derived.geometry, origin: center + lever.widen(), rotation, lever }
    }

    #[inline]
    pub fn class_of(self, collider: u32) -> Class {
        match self.bodies.record(self.colliders.record(collider).body) {
            body if body.body_type() == BodyType::Static => Class::Static,
            body if body.is_asleep() => Class::Asleep,
            _ => Class::Awake,
        }
    }
}

struct Base {
    tree: Tree,
    /// The collider of each item of the tree.
    colliders: Vec<u32>,
}

heap_size!(Base { buffers: [colliders], parts: [tree] });

/// The colliders of one class.
#[derive(Default)]
pub struct Roster {
    base: OnceBox<Arc<Base>>,
    /// Those that came, moved or went since, in order.
    recent: Vec<(u32, Option<Bounds>)>,
}

heap_size!(Roster { buffers: [recent], parts: [base] });

impl Roster {
    pub fn forget(&mut self) {
        self.base = OnceBox::new();
        self.recent.clear();
    }

    /// Notes a collider's new bounds, or that it has left.
    pub fn note(&mut self, collider: u32, bounds: impl FnOnce() -> Option<Bounds>) {
        let Some(base) = self.base.get() else { return };
        // Near the root of the count, the cost of reading the list balances that of building the tree again.
        let longest = 16 + 4 * base.colliders.len().isqrt();
        match self.recent.binary_search_by_key(&collider, |entry| entry.0) {
            Ok(position) => self.recent[position].1 = bounds(),
            Err(position) if self.recent.len() < longest => self.recent.insert(position, (collider, bounds())),
            Err(_) => self.forget(),
        }
    }

    /// Becomes a copy of `source` that shares its tree.
    pub fn share(&mut self, source: &Self) {
        if self.base.get().map(Arc::as_ptr) != source.base.get().map(Arc::as_ptr) {
            self.base = source.base.clone();
        }
        self.recent.clone_from(&source.recent);
    }
}

/// The colliders of one class, ready to be searched. Each is either a valid item of the tree, or recent.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub tree: &'a Tree,
    colliders: &'a [u32],
    recent: &'a [(u32, Option<Bounds>)],
}

impl Group<'_> {
    /// The collider that an item of the tree stands for, unless the item is out of date.
    #[inline]
    pub fn collider(&self, item: u32) -> Option<u32> {
        let collider = self.colliders[item as usize];
        self.recent.binary_search_by_key(&collider, |entry| entry.0).is_err().then_some(collider)
    }

    /// The colliders that the tree lacks, with their bounds.
    #[inline]
    pub fn recent(&self) -> impl Iterator<Item = (u32, &Bounds)> {
        self.recent.iter().filter_map(|(collider, bounds)| Some((*collider, bounds.as_ref()?)))
    }

    /// Calls `found` with every collider whose [bounds](Located::bounds) overlap these, in no fixed order.
    #[inline]
    pub fn overlapping(&self, bounds: &Bounds, mut found: impl FnMut(u32)) {
        _ = self.try_overlapping(bounds, |collider| {
            found(collider);
            ControlFlow::Continue(())
        });
    }

    /// As [`Self::overlapping`], until `found` breaks off.
    #[inline]
    pub fn try_overlapping(&self, bounds: &Bounds, mut found: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        self.tree.try_query(bounds, |item| self.collider(item).map_or(ControlFlow::Continue(()), &mut found))?;
        self.recent().filter(|(_, other)| other.overlaps(bounds)).try_for_each(|(collider, _)| found(collider))
    }
}

/// Every collider of a world, as it is now.
#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub catalog: Catalog<'a>,
    pub motions: &'a [Motion],
    pub proxies: &'a [Proxy],
    /// By class.
    pub rosters: &'a [Roster; 3],
}

impl<'a> Space<'a> {
    #[inline(always)]
    pub fn locate(&self, collider: u32) -> Located<'a> {
        self.catalog.locate(collider, self.motions)
    }

    #[inline]
    pub fn group(&self, class: Class) -> Group<'a> {
        let roster = &self.rosters[class as usize];
        let base = roster.base.get_or_init(|| Box::new(Arc::new(self.build(class))));
        Group { tree: &base.tree, colliders: &base.colliders, recent: &roster.recent }
    }

    #[cold]
    fn build(&self, class: Class) -> Base {
        let colliders: Vec<u32> = match class {
            Class::Awake => self.proxies.iter().map(|proxy| proxy.collider).collect(),
            _ => self.catalog.colliders.indices().filter(|&index| self.catalog.class_of(index) == class).collect(),
        };
        let bounds: Vec<Bounds> = colliders.iter().map(|&collider| self.locate(collider).bounds()).collect();
        Base { tree: Tree::new(bounds.len(), |item| bounds[item]), colliders }
    }
}
