//! Where each collider is in the world during a step.

use super::motion::{Motion, center_and_rotation};
use super::{CHUNK, Catalog};
use crate::collision::Tolerance;
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::shape::Geometry;
use crate::spatial::{Bounds, Tree};
use crate::support::{NONE, Team, prefetch, set_length};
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
    unused: u32,
}

impl Proxy {
    pub fn new(collider: u32) -> Self {
        Self { bounds: Bounds::EMPTY, collider, unused: 0 }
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
    /// Whether its body is dynamic and has no joint, and so may touch any other body.
    pub is_loose: bool,
    /// Whether its proxy's bounds were renewed in this step.
    pub moved: bool,
    /// Its proxy's bounds before that.
    pub previous_bounds: Bounds,
}

impl Placed {
    #[inline(always)]
    pub fn prefetch_bounds(&self) {
        prefetch(&self.bounds);
        prefetch(&self.geometry);
    }

    #[inline(always)]
    pub fn prefetch_pose(&self) {
        prefetch(&self.geometry);
        prefetch(&self.origin);
        prefetch(&self.matrix);
        prefetch(&self.motion);
    }

    #[inline(always)]
    fn set(&mut self, catalog: Catalog, collider: u32, motions: &[Motion]) {
        let (record, derived) = catalog.colliders.get(collider);
        let (body, body_derived) = catalog.bodies.get(record.body);
        let (center, rotation) = center_and_rotation(body, body_derived, motions);
        let offset = Vec64::narrow(record.position) - body_derived.inertia.center;
        self.lever = if offset == Vec64::ZERO { offset } else { rotation.rotate(offset) };
        self.origin = center + self.lever.widen();
        self.rotation = if record.rotation == Quat64::IDENTITY { rotation } else { rotation * record.rotation };
        self.matrix = self.rotation.to_matrix();
        self.geometry = derived.geometry.clone();
        let margin = Tolerance::for_thickness(self.geometry.thickness()).margin;
        self.bounds = self.geometry.bounds(self.origin, &self.matrix, margin);
        (self.friction, self.restitution) = (Fix64::narrow(record.friction), Fix64::narrow(record.restitution));
        self.is_loose = body.is_dynamic() && body_derived.joints.is_empty();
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

impl Level {
    pub fn new(catalog: Catalog) -> Self {
        let colliders = catalog.colliders;
        let fixed: Vec<u32> =
            colliders.indices().filter(|&collider| colliders.derived(collider).proxy == NONE).collect();
        let mut indices = vec![NONE; fixed.last().map_or(0, |&last| last as usize + 1)];
        let mut placed = vec![Placed::default(); fixed.len()];
        for ((placed, collider), index) in placed.iter_mut().zip(fixed).zip(0..) {
            placed.set(catalog, collider, &[]);
            (placed.fat_bounds, placed.previous_bounds) = (placed.bounds, placed.bounds);
            indices[collider as usize] = index;
        }
        Self { tree: Tree::new(placed.len(), |index| placed[index].bounds), placed, indices }
    }
}

/// The place of a level, which is built when a step first needs it. Checkpoints share the place, so one that was saved
/// before that step gets the level too. The default has no place yet, so that it allocates nothing.
#[derive(Clone, Default)]
pub struct SharedLevel(Option<Arc<OnceBox<Level>>>);

impl SharedLevel {
    /// Leaves the level to those who share it, because a static collider has changed.
    pub fn outdate(&mut self) {
        self.0 = Some(Arc::default());
    }

    pub fn place(&mut self) -> Arc<OnceBox<Level>> {
        Arc::clone(self.0.get_or_insert_default())
    }
}

/// The colliders of bodies that can move, in the order of their proxies.
#[derive(Default)]
pub struct Placements {
    pub placed: Vec<Placed>,
    /// For each collider that has a proxy, that proxy's index. Other entries are left over.
    indices: Vec<u32>,
}

impl Placements {
    /// Places every collider that can move, and renews the proxies that no longer hold theirs.
    pub fn update(&mut self, catalog: Catalog, motions: &[Motion], proxies: &mut [Proxy], tick: Fix64, team: Team) {
        set_length(&mut self.placed, proxies.len());
        set_length(&mut self.indices, catalog.colliders.slot_count() as usize);
        for (proxy, index) in proxies.iter().zip(0..) {
            self.indices[proxy.collider as usize] = index;
        }
        let foresight = tick * FORESIGHT;
        team.for_each(proxies.chunks_mut(CHUNK).zip(self.placed.chunks_mut(CHUNK)), |(proxies, placed)| {
            for (proxy, placed) in proxies.iter_mut().zip(placed) {
                placed.set(catalog, proxy.collider, motions);
                placed.previous_bounds = proxy.bounds;
                placed.moved = !proxy.bounds.contains(&placed.bounds);
                if placed.moved {
                    let velocity = Vec64::narrow(motions[placed.motion as usize].velocity);
                    proxy.bounds = fattened(placed, velocity * foresight);
                }
                placed.fat_bounds = proxy.bounds;
            }
        });
    }
}

/// Bounds that stretch along a collider's path, but not so far that a fast crowd would all be paired with each other.
fn fattened(placed: &Placed, path: Vec64) -> Bounds {
    let thickness = placed.geometry.thickness();
    placed.bounds.fattened(FAT_MARGIN.min(thickness >> 1), path.within(Vec64([thickness + thickness; 3])))
}

/// Every collider in the world.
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
            _ => &self.moving.placed[self.moving.indices[collider as usize] as usize],
        }
    }
}
