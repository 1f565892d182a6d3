//! The phase of a step that finds the fields which reach each body, and adds up what they do.

use super::Fields;
use super::active::Active;
use super::arithmetic::{product, term};
use super::def::FieldType;
use super::dipole::Magnet;
use super::fluids::{Liquid, blow};
use super::load::{Load, Sums};
use super::radial::Profile;
use super::record::listed_bodies;
use super::subject::{BARE_LAYERS, Subject};
use crate::dynamics::motion::Motion;
use crate::dynamics::placement::Placed;
use crate::dynamics::{CHUNK, Catalog};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::spatial::{Bounds, Tree};
use crate::support::{Blobs, Team, fill, heap_size, push, set_length};
use alloc::vec::Vec;

/// What the fields read.
pub struct FieldScene<'a> {
    pub catalog: Catalog<'a>,
    pub fields: &'a Fields,
    /// By the index of the field, the bodies that it is limited to.
    pub field_bodies: &'a Blobs,
    /// Of the bodies that are awake.
    pub motions: &'a [Motion],
    /// The colliders of those bodies, in no order.
    pub placed: &'a [Placed],
    pub gravity: Vec3,
    pub tick_rate: u32,
}

/// The union of a body's colliders.
#[derive(Clone, Copy, Default)]
struct Extent {
    bounds: Bounds,
    layers: u64,
}

/// The fields that are enabled, arranged so that a body finds its own without looking at the others.
#[derive(Default)]
struct Directory {
    /// Those without a list of bodies, with a tree over them.
    open: Vec<Active>,
    tree: Tree,
    listed: Vec<Active>,
    /// The index of a motion, and that in `listed` of a field that names its body. Sorted, and each once.
    entries: Vec<[u32; 2]>,
}

heap_size!(Directory { buffers: [open, listed, entries], parts: [tree] });

/// What the fields do to each body in one step.
#[derive(Default)]
pub struct FieldLoads {
    directory: Directory,
    extents: Vec<Extent>,
    /// One for each motion, or none at all if no field is enabled.
    loads: Vec<Option<Load>>,
}

heap_size!(FieldLoads { buffers: [extents, loads], parts: [directory] });

impl FieldLoads {
    pub fn update(&mut self, scene: &FieldScene, team: Team) {
        if scene.fields.len() == 0 || scene.motions.is_empty() || !self.directory.update(scene) {
            return self.loads.clear();
        }
        fill(&mut self.extents, scene.motions.len(), Extent::default());
        for placed in scene.placed {
            let extent = &mut self.extents[placed.motion as usize];
            extent.bounds = extent.bounds.union(&placed.bounds);
            extent.layers |= scene.catalog.colliders.record(placed.collider).layers;
        }
        set_length(&mut self.loads, scene.motions.len());
        let (directory, extents, tick) = (&self.directory, &self.extents, Fix128::ONE / Fix128::from(scene.tick_rate));
        team.for_each(self.loads.chunks_mut(CHUNK).enumerate(), |(chunk, loads)| {
            for (load, motion) in loads.iter_mut().zip(chunk * CHUNK..) {
                *load = directory.weigh(scene, motion, &extents[motion], tick);
            }
        });
    }

    /// The load on a body, if any field reaches it.
    #[inline]
    pub fn get(&self, motion: usize) -> Option<&Load> {
        self.loads.get(motion)?.as_ref()
    }

    /// Whether fields reach a body that, at rest and touching nothing, would start to move. A float at its waterline
    /// would not.
    pub fn pushes(&self, motion: usize) -> bool {
        self.get(motion).is_some_and(|load| load.pushes)
    }
}

impl Directory {
    /// Returns whether any field may act.
    fn update(&mut self, scene: &FieldScene) -> bool {
        self.open.clear();
        self.listed.clear();
        self.entries.clear();
        let bodies = scene.catalog.bodies;
        for field in scene.fields.indices().filter(|&field| scene.fields.record(field).is_enabled()) {
            let record = scene.fields.record(field);
            let active = Active::new(record, scene.tick_rate);
            if !record.is_listed() {
                push(&mut self.open, active);
                continue;
            }
            let index = push(&mut self.listed, active);
            let live = listed_bodies(scene.field_bodies.get(field)).filter_map(|body| bodies.find(body.0));
            let motions = live.map(|body| bodies.derived(body).motion);
            let awake = motions.filter(|&motion| (motion as usize) < scene.motions.len());
            self.entries.extend(awake.map(|motion| [motion, index]));
        }
        self.entries.sort_unstable();
        self.entries.dedup();
        self.tree.update(self.open.len(), |field| self.open[field].bounds);
        !self.open.is_empty() || !self.entries.is_empty()
    }

    fn weigh(&self, scene: &FieldScene, index: usize, extent: &Extent, tick: Fix128) -> Option<Load> {
        let motion = &scene.motions[index];
        let (body, derived) = scene.catalog.bodies.get(motion.body);
        if !body.is_dynamic() {
            return None;
        }
        let layers = if derived.colliders.is_empty() { BARE_LAYERS } else { extent.layers };
        let path = Vec64::narrow(motion.velocity) * Fix64::narrow(tick);
        let bounds = extent.bounds.union(&Bounds::around(motion.center, Vec64::ZERO)).fattened(Fix64::ZERO, path);
        let (mut tally, mut is_reached) = (None, false);
        let mut visit = |field: &Active| {
            if field.mask & layers != 0 {
                let start = || (Subject::new(scene.catalog, motion, tick, scene.gravity), Sums::default());
                let (subject, sums) = tally.get_or_insert_with(start);
                is_reached |= act(sums, field, subject);
            }
        };
        self.tree.query(&bounds, |field| visit(&self.open[field as usize]));
        let entries = &self.entries[self.entries.partition_point(|entry| (entry[0] as usize) < index)..];
        let named = entries.iter().take_while(|entry| entry[0] as usize == index);
        named
            .map(|entry| &self.listed[entry[1] as usize])
            .filter(|field| field.bounds.overlaps(&bounds))
            .for_each(visit);
        tally.filter(|_| is_reached).map(|(subject, sums)| sums.settle(&subject))
    }
}

/// Adds what one field does to a body, and returns whether it may have done anything.
fn act(sums: &mut Sums, field: &Active, subject: &Subject) -> bool {
    let is_instant = matches!(field.field_type, FieldType::Explosion { .. });
    if !field.is_fluid() && !field.reaches(if is_instant { subject.motion.center } else { subject.center }) {
        return false;
    }
    match field.field_type {
        FieldType::Directional { vector, mode } => sums.gain += term(vector, subject.gain_per_strength(mode)),
        FieldType::Point { strength, mode, falloff, radius, core_radius } => {
            Profile { mode, falloff, radius, core_radius }.attract(sums, field, subject, strength);
        }
        FieldType::Vortex { strength, pull, lift, mode, falloff, radius, core_radius } => {
            Profile { mode, falloff, radius, core_radius }.whirl(sums, field, subject, [strength, pull, lift]);
        }
        FieldType::Explosion { strength, mode, falloff, radius, core_radius } => {
            Profile { mode, falloff, radius, core_radius }.explode(sums, field, subject, strength);
        }
        FieldType::Drag { linear_drag, quadratic_drag, angular_drag, mode } => {
            let per_tick = |drag: Fix128| product([drag, subject.gain_per_strength(mode)]);
            sums.add_drag(subject, Vec3::ZERO, per_tick(linear_drag), per_tick(quadratic_drag));
            sums.add_spin_drag(angular_drag * subject.tick);
        }
        FieldType::Wind { velocity, density, drag_coefficient, .. } => {
            blow(sums, field, subject, velocity, density, drag_coefficient);
        }
        FieldType::Buoyancy { density, linear_drag, angular_drag, velocity, .. } => {
            return Liquid { density, linear_drag, angular_drag, velocity }.lift(sums, field, subject);
        }
        FieldType::MagneticDipole { moment, body_moment, susceptibility, core_radius } => {
            Magnet { moment, body_moment, susceptibility, core_radius }.act(sums, field, subject);
        }
    }
    true
}
