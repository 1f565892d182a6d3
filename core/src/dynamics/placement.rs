//! Where each collider is in the world during a step.

use super::motion::Motion;
use super::space::{Class, Located};
use super::{CHUNK, Catalog};
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::shape::Geometry;
use crate::spatial::{Bounds, Tree};
use crate::support::{NONE, Team, heap_size, prefetch, set_length};
use alloc::{sync::Arc, vec, vec::Vec};
use bytemuck::{Pod, Zeroable};
use once_cell::race::OnceBox;

/// The most by which a proxy's bounds exceed its collider's at rest, in m.
const FAT_MARGIN: Fix64 = Fix64::ratio(4, 100);
/// How many ticks of motion a proxy's bounds anticipate.
const FORESIGHT: Fix64 = Fix64::from_int(3);

/// A collider that can move, with bounds that hold it for some ticks. Pairs exist where such bounds overlap.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Proxy {
    pub bounds: Bounds,
    pub collider: u32,
    /// Whether a sleeper may be within the bounds: [`Proxy::ALONE`], [`Proxy::NEAR_SLEEPER`] or [`Proxy::UNSURE`].
    pub company: u16,
    /// Whether it lacks pairs with others of a crowd: [`Proxy::UNCROWDED`], [`Proxy::NEWLY_CROWDED`] or [`Proxy::CROWDED`].
    pub crowding: u16,
}

impl Proxy {
    pub const UNSURE: u16 = 0;
    pub const ALONE: u16 = 1;
    pub const NEAR_SLEEPER: u16 = 2;

    pub const UNCROWDED: u16 = 0;
    pub const NEWLY_CROWDED: u16 = 1;
    pub const CROWDED: u16 = 2;

    pub fn new(collider: u32) -> Self {
        Self { bounds: Bounds::EMPTY, collider, company: Self::UNSURE, crowding: Self::UNCROWDED }
    }
}

bitflags::bitflags! {
    /// What lets the step skip the records of most colliders.
    #[derive(Clone, Copy, Default)]
    pub struct Traits: u16 {
        /// Its body is dynamic and has no joint.
        const LOOSE = 1;
        /// It is a sensor, or a filter may keep it from some collider.
        const CHOOSY = 1 << 1;
        const HAS_MATERIAL = 1 << 2;
        const ONE_WAY = 1 << 3;
        const PERSIST_EVENTS = 1 << 4;
        const SENSOR = 1 << 5;
        const DYNAMIC = 1 << 6;
        const CONTINUOUS = 1 << 7;
        const CROWDED = 1 << 8;
    }
}

/// A collider in the world. Fields that are read together lie together, to touch few cache lines.
#[derive(Clone, Default)]
#[repr(C, align(64))]
pub struct Placed {
    /// Its own bounds, with the contact margin.
    pub bounds: Bounds,
    /// Its proxy's bounds.
    pub fat_bounds: Bounds,
    pub geometry: Geometry,
    pub origin: Vec3,
    pub rotation: Quat64,
    pub matrix: Mat64,
    /// From its body's centre of mass to its origin.
    pub lever: Vec64,
    pub friction: Fix64,
    pub restitution: Fix64,
    /// The index of its body's motion, or [`NONE`] if that is static.
    pub motion: u32,
    pub collider: u32,
    pub body: u32,
    pub traits: Traits,
    /// Whether its proxy's bounds were renewed in this step.
    pub moved: bool,
    /// Its proxy's bounds before that.
    pub previous_bounds: Bounds,
}

impl Placed {
    #[inline(always)]
    pub fn prefetch_pose(&self) {
        prefetch(&self.geometry);
        prefetch(&self.origin);
        prefetch(&self.matrix);
        prefetch(&self.motion);
    }

    /// A collider that is not awake.
    pub fn resting(catalog: Catalog, collider: u32) -> Self {
        Self::new(catalog, collider, &[])
    }

    /// A collider by itself, without its proxy.
    pub fn new(catalog: Catalog, collider: u32, motions: &[Motion]) -> Self {
        let mut placed = Self::default();
        placed.set(catalog, collider, motions);
        (placed.fat_bounds, placed.previous_bounds) = (placed.bounds, placed.bounds);
        placed
    }

    #[inline(always)]
    pub fn located(&self) -> Located<'_> {
        Located { geometry: &self.geometry, origin: self.origin, rotation: self.rotation, lever: self.lever }
    }

    #[inline(always)]
    fn set(&mut self, catalog: Catalog, collider: u32, motions: &[Motion]) {
        let (record, located) = (catalog.colliders.record(collider), catalog.locate(collider, motions));
        let (body, body_derived) = catalog.bodies.get(record.body);
        (self.origin, self.rotation, self.lever) = (located.origin, located.rotation, located.lever);
        self.matrix = self.rotation.to_matrix();
        self.geometry = located.geometry.clone();
        self.bounds = located.bounds_with(&self.matrix);
        (self.friction, self.restitution) = (Fix64::narrow(record.friction), Fix64::narrow(record.restitution));
        self.traits = Traits::empty();
        self.traits.set(Traits::LOOSE, body.is_dynamic() && body_derived.joints.is_empty());
        self.traits.set(Traits::DYNAMIC, body.is_dynamic());
        self.traits.set(Traits::CONTINUOUS, body.is_continuous());
        self.traits.set(Traits::CHOOSY, record.is_choosy());
        self.traits.set(Traits::HAS_MATERIAL, record.material != 0 || self.geometry.has_materials());
        self.traits.set(Traits::ONE_WAY, record.is_one_way());
        self.traits.set(Traits::PERSIST_EVENTS, record.has_persist_events());
        self.traits.set(Traits::SENSOR, record.is_sensor());
        (self.motion, self.collider, self.body) = (body_derived.motion, collider, record.body);
    }
}

/// The colliders of static bodies. It follows from their records, and is built again when one of them changes.
pub struct Level {
    pub placed: Vec<Placed>,
    pub tree: Tree,
    /// For each collider, its index in `placed`, or [`NONE`].
    indices: Vec<u32>,
}

heap_size!(Level { buffers: [placed, indices], parts: [tree] });

impl Level {
    pub fn new(catalog: Catalog) -> Self {
        let fixed = catalog.colliders.indices().filter(|&collider| catalog.class_of(collider) == Class::Static);
        let fixed: Vec<u32> = fixed.collect();
        let mut indices = vec![NONE; fixed.last().map_or(0, |&last| last as usize + 1)];
        fixed.iter().zip(0..).for_each(|(&collider, index)| indices[collider as usize] = index);
        let placed: Vec<Placed> = fixed.into_iter().map(|collider| Placed::resting(catalog, collider)).collect();
        Self { tree: Tree::new(placed.len(), |index| placed[index].bounds), placed, indices }
    }
}

/// The place of a level, which is built when a step first needs it. Checkpoints share the place, so one that was saved
/// before that step gets the level too. The default has no place yet, so that it allocates nothing.
#[derive(Clone, Default)]
pub struct SharedLevel(Option<Arc<OnceBox<Level>>>);

heap_size!(SharedLevel { parts: [0] });

impl SharedLevel {
    /// Leaves the level to those who share it, because a static collider has changed.
    pub fn outdate(&mut self) {
        self.0 = Some(Arc::default());
    }

    pub fn place(&mut self) -> Arc<OnceBox<Level>> {
        Arc::clone(self.0.get_or_insert_default())
    }
}

/// The colliders of bodies that are awake, in the order of their proxies.
#[derive(Default)]
pub struct Placements {
    pub placed: Vec<Placed>,
    /// For each collider that has a proxy, the index of that and of its motion. Other entries are left over.
    indices: Vec<[u32; 2]>,
    /// Those that any of them has.
    pub traits: Traits,
}

heap_size!(Placements { buffers: [placed, indices] });

impl Placements {
    /// Places the colliders from the proxy `first` on, and renews the proxies that no longer hold theirs.
    pub fn update(
        &mut self,
        catalog: Catalog,
        motions: &[Motion],
        (proxies, first): (&mut [Proxy], usize),
        tick: Fix64,
        team: Team,
    ) {
        set_length(&mut self.placed, proxies.len());
        set_length(&mut self.indices, catalog.colliders.slot_count() as usize);
        let foresight = tick * FORESIGHT;
        team.for_each(
            proxies[first..].chunks_mut(CHUNK).zip(self.placed[first..].chunks_mut(CHUNK)),
            |(proxies, placed)| {
                for (proxy, placed) in proxies.iter_mut().zip(placed) {
                    placed.set(catalog, proxy.collider, motions);
                    placed.traits.set(Traits::CROWDED, proxy.crowding != Proxy::UNCROWDED);
                    placed.previous_bounds = proxy.bounds;
                    placed.moved = !proxy.bounds.contains(&placed.bounds);
                    if placed.moved {
                        let velocity = Vec64::narrow(motions[placed.motion as usize].velocity);
                        (proxy.bounds, proxy.company) = (fattened(placed, velocity * foresight), Proxy::UNSURE);
                    }
                    placed.fat_bounds = proxy.bounds;
                }
            },
        );
        if first == 0 {
            self.traits = Traits::empty();
        }
        for (placed, index) in self.placed[first..].iter().zip(first as u32..) {
            self.indices[placed.collider as usize] = [index, placed.motion];
            self.traits |= placed.traits;
        }
    }
}

/// Bounds that stretch along a collider's path, but not so far that a fast crowd would all be paired with each other.
fn fattened(placed: &Placed, path: Vec64) -> Bounds {
    let thickness = placed.geometry.body_thickness();
    placed.bounds.fattened(FAT_MARGIN.min(thickness >> 1), path.within(Vec64([thickness + thickness; 3])))
}

/// Every collider that is static or awake.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub level: &'a Level,
    pub moving: &'a Placements,
}

impl<'a> Layout<'a> {
    #[inline(always)]
    pub fn get(self, collider: u32) -> &'a Placed {
        match self.level.indices.get(collider as usize) {
            Some(&index) if index != NONE => &self.level.placed[index as usize],
            _ => &self.moving.placed[self.moving.indices[collider as usize][0] as usize],
        }
    }

    /// As the `motion` of [`Self::get`], without waiting for that to arrive from memory.
    #[inline(always)]
    pub fn motion_of(self, collider: u32) -> u32 {
        match self.level.indices.get(collider as usize) {
            Some(&index) if index != NONE => NONE,
            _ => self.moving.indices[collider as usize][1],
        }
    }
}
