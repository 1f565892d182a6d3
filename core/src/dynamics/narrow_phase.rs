//! Finds each pair's contacts, and hands them the impulses of the contacts that they replace.

use super::constraints::{contact_link, inertial};
use super::contact::{ContactRecord, Pair, PairFlags};
use super::integrate::Frame;
use super::motion::Motion;
use super::placement::{Layout, Placed, Traits};
use super::sifting::are_clearly_apart;
use super::touch::{Touch, Treatment, find_touches, relative_pose, tolerance_of};
use super::{CHUNK, one_way};
use crate::collision::{MAX_PATCHES, Manifold, Patches};
use crate::math::narrow::Vec64;
use crate::solver::{Link, Surface, Tuning};
use crate::support::{NONE, Team, heap_size, prefetch, push, reserve, set_length};
use alloc::vec::Vec;

/// The most contacts that a chunk of pairs can make.
const CHUNK_CAPACITY: usize = CHUNK * MAX_PATCHES;
/// How many pairs ahead their colliders are fetched.
const LOOKAHEAD: usize = 3;

/// The contacts of a chunk of pairs.
#[derive(Default)]
pub struct Chunk {
    pub touches: Vec<Touch>,
    /// One for each touch that is not dropped.
    pub links: Vec<Link>,
    /// The pairs that touched and now have no contact, each with its last manifold.
    pub endings: Vec<([u32; 2], Manifold)>,
    /// Whether a pair's proxies have parted.
    pub has_ended_pair: bool,
    /// Whether a pair has an event to report.
    pub has_news: bool,
}

heap_size!(Chunk { buffers: [touches, links, endings] });

#[derive(Default)]
pub struct NarrowPhase {
    pub(super) chunks: Vec<Chunk>,
    /// One for each thread.
    patches: Vec<Patches>,
    /// Those that a hook has set.
    surfaces: Vec<Surface>,
}

heap_size!(NarrowPhase { buffers: [surfaces], parts: [chunks, patches] });

/// What the narrow phase reads.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub layout: Layout<'a>,
    pub frames: &'a [Frame],
    pub motions: &'a [Motion],
    /// Those of the last step.
    pub contacts: &'a [ContactRecord],
    pub tuning: &'a Tuning,
}

impl NarrowPhase {
    pub fn collide(&mut self, pairs: &mut [Pair], surroundings: Surroundings, team: Team) {
        set_length(&mut self.chunks, pairs.len().div_ceil(CHUNK));
        self.surfaces.clear();
        self.patches.resize_with(team.size(), Patches::with_room);
        let tasks = self.chunks.iter_mut().zip(pairs.chunks_mut(CHUNK)).enumerate();
        team.for_each_with(&mut self.patches, tasks, |patches, (index, (chunk, pairs))| {
            // The lists are filled on the stack, since chunks share cache lines.
            let mut filled = core::mem::take(chunk);
            filled.fill(index * CHUNK_CAPACITY, pairs, surroundings, patches);
            *chunk = filled;
        });
    }

    pub fn append_links(&self, links: &mut Vec<Link>) {
        reserve(links, links.len() + self.contact_count());
        self.chunks.iter().for_each(|chunk| links.extend_from_slice(&chunk.links));
    }

    pub fn contact_count(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.touches.len()).sum()
    }

    #[inline(always)]
    pub fn touch(&self, source: u32) -> &Touch {
        &self.chunks[source as usize / CHUNK_CAPACITY].touches[source as usize % CHUNK_CAPACITY]
    }

    /// Every contact, with what the solver knows it by.
    pub fn touches(&self) -> impl Iterator<Item = (u32, &Touch)> {
        let starts = (0..).step_by(CHUNK_CAPACITY);
        starts.zip(&self.chunks).flat_map(|(start, chunk)| (start..).zip(&chunk.touches))
    }

    /// The surface that a hook has given a contact.
    #[inline(always)]
    pub fn surface(&self, touch: &Touch) -> Option<&Surface> {
        self.surfaces.get(touch.treatment.0 as usize)
    }

    /// Gives a contact a surface, or drops it for none. [`Self::relink`] must follow.
    pub fn treat(&mut self, source: u32, surface: Option<Surface>) {
        let treatment = surface.map_or(Treatment::DROPPED, |surface| Treatment(push(&mut self.surfaces, surface)));
        self.chunks[source as usize / CHUNK_CAPACITY].touches[source as usize % CHUNK_CAPACITY].treatment = treatment;
    }

    pub fn relink(&mut self, surroundings: Surroundings) {
        for (start, chunk) in (0..).step_by(CHUNK_CAPACITY).zip(&mut self.chunks) {
            chunk.links.clear();
            for (source, touch) in (start..).zip(&chunk.touches).filter(|(_, touch)| !touch.is_dropped()) {
                let placed = touch.colliders.map(|collider| surroundings.layout.get(collider));
                let bodies = placed.map(|placed| inertial(surroundings.frames, placed.motion));
                let position = relative_pose(placed).position;
                chunk.links.push(contact_link(touch, source, placed, bodies, position, surroundings.tuning));
            }
        }
    }
}

impl Chunk {
    fn fill(&mut self, first_source: usize, pairs: &mut [Pair], surroundings: Surroundings, patches: &mut Patches) {
        self.touches.clear();
        self.links.clear();
        self.endings.clear();
        self.has_ended_pair = false;
        let placed =
            |pair: &Pair| [surroundings.layout.get(pair.colliders[0]), surroundings.layout.get(pair.colliders[1])];
        // Most pairs are apart, and only their bounds are read. Sifting them first lets the rest be fetched early.
        let (mut close, mut close_count) = ([0; CHUNK], 0);
        for (index, pair) in pairs.iter_mut().enumerate() {
            let [first, second] = placed(pair);
            // Which pairs are close cannot be predicted, so nothing branches on that alone.
            let (is_close, lasts) =
                (first.bounds.overlaps(&second.bounds), first.fat_bounds.overlaps(&second.fat_bounds));
            close[close_count % CHUNK] = index;
            close_count += usize::from(is_close);
            if u16::from(!is_close) * pair.contact_count != 0 {
                self.part(pair, surroundings.contacts);
            }
            if !lasts {
                (pair.first_contact, self.has_ended_pair) = (NONE, true);
            }
        }
        let close = &close[..close_count];
        for (position, &index) in close.iter().enumerate() {
            if let Some(&later) = close.get(position + LOOKAHEAD) {
                placed(&pairs[later]).into_iter().for_each(Placed::prefetch_pose);
                prefetch(&surroundings.contacts[pairs[later].contacts()]);
            }
            let pair = &mut pairs[index];
            if pair.contact_count != 0 || !are_clearly_apart(placed(pair)) {
                self.add(first_source, pair, placed(pair), surroundings, patches);
            }
        }
    }

    /// Leaves a pair without contacts.
    #[inline]
    fn part(&mut self, pair: &mut Pair, contacts: &[ContactRecord]) {
        if pair.flags.contains(PairFlags::TOUCHING) {
            self.endings.push((pair.colliders, contacts[pair.first_contact as usize].manifold));
        }
        (pair.contact_count, pair.flags) = (0, PairFlags::empty());
    }

    /// Adds the contacts of two colliders whose bounds overlap.
    #[inline(always)]
    fn add(
        &mut self,
        first_source: usize,
        pair: &mut Pair,
        placed: [&Placed; 2],
        surroundings: Surroundings,
        patches: &mut Patches,
    ) {
        let bodies = [inertial(surroundings.frames, placed[0].motion), inertial(surroundings.frames, placed[1].motion)];
        bodies.into_iter().for_each(prefetch);
        let (start, pose, tolerance) = (self.touches.len(), relative_pose(placed), tolerance_of(placed));
        let (old, travel) = (&surroundings.contacts[pair.contacts()], || surroundings.travel(placed));
        find_touches(placed, &pose, (travel, tolerance), old, patches, &mut self.touches);
        let touches = &mut self.touches[start..];
        if touches.is_empty() {
            return self.part(pair, surroundings.contacts);
        }
        let traits = placed[0].traits | placed[1].traits;
        if traits.contains(Traits::ONE_WAY) {
            one_way::sift(touches, placed, travel(), tolerance, &mut pair.flags);
        }
        pair.contact_count = touches.len() as u16;
        pair.flags.set(PairFlags::PERSISTS, traits.contains(Traits::PERSIST_EVENTS));
        for (touch, source) in touches.iter_mut().zip((first_source + start) as u32..) {
            let reach = if pair.flags.contains(PairFlags::TOUCHING) { tolerance.slop() } else { tolerance.slop() >> 5 };
            touch.is_close = touch.separation() <= reach;
            if !touch.is_dropped() {
                self.links.push(contact_link(touch, source, placed, bodies, pose.position, surroundings.tuning));
            }
        }
    }
}

impl Surroundings<'_> {
    /// How far the second collider moves against the first in a tick, in the first's axes.
    fn travel(&self, placed: [&Placed; 2]) -> Vec64 {
        let motions = placed.map(|placed| self.motions.get(placed.motion as usize));
        let [first, second] = motions.map(|motion| motion.map_or(Vec64::ZERO, |it| Vec64::narrow(it.velocity)));
        placed[0].matrix.transpose_mul((second - first) * self.tuning.tick)
    }
}
