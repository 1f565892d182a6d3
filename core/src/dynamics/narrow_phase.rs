//! Finds each pair's contacts, and hands them the impulses of the contacts that they replace.

use super::CHUNK;
use super::constraints::{contact_link, inertial};
use super::contact::{ContactRecord, Origin, Pair};
use super::continuity::{Drift, inherit};
use super::integrate::Frame;
use super::placement::{Layout, Placed};
use crate::collision::{MAX_PATCHES, MAX_POINTS, Patches, RelativePose, Tolerance, collide, is_costly, rolls};
use crate::math::narrow::{Fix64, Product, Quat64, Vec64};
use crate::shape::Geometry;
use crate::solver::{Impulses, Link, Solver, Tuning};
use crate::support::{NONE, Team, prefetch, reserve, set_length, take_front};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// The most contacts that a chunk of pairs can make.
const CHUNK_CAPACITY: usize = CHUNK * MAX_PATCHES;
/// How many pairs ahead their colliders are fetched.
const LOOKAHEAD: usize = 3;

/// A contact during a step.
pub struct Touch {
    pub record: ContactRecord,
    /// How far each point of a reused manifold has opened since it was found, in 2^-32 m.
    openings: [i32; MAX_POINTS],
    pub colliders: [u32; 2],
    pub motions: [u32; 2],
}

impl Touch {
    #[inline(always)]
    pub fn separations(&self) -> [Fix64; MAX_POINTS] {
        core::array::from_fn(|point| self.record.manifold.separations[point] + Fix64(self.openings[point].into()))
    }
}

/// The contacts of a chunk of pairs.
#[derive(Default)]
struct Chunk {
    touches: Vec<Touch>,
    links: Vec<Link>,
    /// Whether a pair's proxies have parted.
    has_ended_pair: bool,
}

#[derive(Default)]
pub struct NarrowPhase {
    chunks: Vec<Chunk>,
    /// One for each thread.
    patches: Vec<Patches>,
}

/// What the narrow phase reads.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub layout: Layout<'a>,
    pub frames: &'a [Frame],
    /// Those of the last step.
    pub contacts: &'a [ContactRecord],
    pub tuning: &'a Tuning,
}

impl NarrowPhase {
    pub fn collide(&mut self, pairs: &mut [Pair], surroundings: Surroundings, team: Team) {
        set_length(&mut self.chunks, pairs.len().div_ceil(CHUNK));
        self.patches.resize_with(team.size(), Patches::default);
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

    fn contact_count(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.touches.len()).sum()
    }

    #[inline(always)]
    pub fn touch(&self, source: u32) -> &Touch {
        &self.chunks[source as usize / CHUNK_CAPACITY].touches[source as usize % CHUNK_CAPACITY]
    }

    /// Keeps this step's contacts, whose links start at `first_link`, and drops the pairs that have parted.
    pub fn store(
        &self,
        pairs: &mut Vec<Pair>,
        contacts: &mut Vec<ContactRecord>,
        solver: &Solver,
        first_link: usize,
        team: Team,
    ) {
        set_length(contacts, self.contact_count());
        let (mut rest, mut next) = (&mut contacts[..], 0);
        let tasks = self.chunks.iter().zip(pairs.chunks_mut(CHUNK)).map(|(chunk, pairs)| {
            next += chunk.touches.len();
            (chunk, pairs, take_front(&mut rest, chunk.touches.len()), next - chunk.touches.len())
        });
        team.for_each(tasks, |(chunk, pairs, contacts, first)| {
            for ((contact, touch), link) in contacts.iter_mut().zip(&chunk.touches).zip(first_link + first..) {
                *contact = ContactRecord { impulses: *solver.impulses(link), ..touch.record };
            }
            let mut first = first as u32;
            for pair in pairs.iter_mut().filter(|pair| pair.first_contact != NONE) {
                pair.first_contact = first;
                first += pair.contact_count;
            }
        });
        if self.chunks.iter().any(|chunk| chunk.has_ended_pair) {
            pairs.retain(|pair| pair.first_contact != NONE);
        }
    }
}

impl Chunk {
    fn fill(&mut self, first_source: usize, pairs: &mut [Pair], surroundings: Surroundings, patches: &mut Patches) {
        self.touches.clear();
        self.links.clear();
        self.has_ended_pair = false;
        let placed =
            |pair: &Pair| [surroundings.layout.get(pair.colliders[0]), surroundings.layout.get(pair.colliders[1])];
        // Most pairs are apart, and only their bounds are read. Sifting them first lets the rest be fetched early.
        let mut close = ArrayVec::<usize, CHUNK>::new();
        pairs.iter().flat_map(placed).for_each(Placed::prefetch_bounds);
        for (index, pair) in pairs.iter_mut().enumerate() {
            let [first, second] = placed(pair);
            if first.bounds.overlaps(&second.bounds) {
                close.push(index);
                continue;
            }
            pair.contact_count = 0;
            if !first.fat_bounds.overlaps(&second.fat_bounds) {
                (pair.first_contact, self.has_ended_pair) = (NONE, true);
            }
        }
        for (position, &index) in close.iter().enumerate() {
            if let Some(&later) = close.get(position + LOOKAHEAD) {
                placed(&pairs[later]).into_iter().for_each(Placed::prefetch_pose);
                prefetch(&surroundings.contacts[pairs[later].contacts()]);
            }
            let pair = &mut pairs[index];
            pair.contact_count =
                self.add(first_source, placed(pair), &surroundings.contacts[pair.contacts()], surroundings, patches);
        }
    }

    /// Adds the contacts of two colliders whose bounds overlap, and returns how many there are.
    #[inline(always)]
    fn add(
        &mut self,
        first_source: usize,
        placed: [&Placed; 2],
        old: &[ContactRecord],
        surroundings: Surroundings,
        patches: &mut Patches,
    ) -> u32 {
        let bodies = [inertial(surroundings.frames, placed[0].motion), inertial(surroundings.frames, placed[1].motion)];
        bodies.into_iter().for_each(prefetch);
        let (start, pose) = (self.touches.len(), relative_pose(placed));
        let travel =
            || placed[0].matrix.transpose_mul((bodies[1].velocity - bodies[0].velocity) * surroundings.tuning.tick);
        find_touches(placed, &pose, travel, old, patches, &mut self.touches);
        for (touch, source) in self.touches[start..].iter().zip((first_source + start) as u32..) {
            self.links.push(contact_link(touch, source, placed, bodies, pose.position, surroundings.tuning));
        }
        (self.touches.len() - start) as u32
    }
}

/// For colliders whose bounds overlap.
#[inline(always)]
fn relative_pose([first, second]: [&Placed; 2]) -> RelativePose {
    let offset = second.origin - first.origin;
    let position = match first.geometry {
        // A plane's origin may be anywhere, so it is taken to be right under the other shape.
        Geometry::Plane(normal) => {
            let height = Product((&first.matrix * normal).widen().dot(offset).to_bits());
            normal * height.round_within(Fix64::from_int(100_000))
        }
        _ => first.matrix.transpose_mul(Vec64::narrow(offset)),
    };
    let is_ball = matches!(second.geometry, Geometry::Sphere(_));
    RelativePose {
        position,
        rotation: if is_ball { Quat64::IDENTITY } else { first.rotation.inverse() * second.rotation },
    }
}

#[inline(always)]
fn find_touches(
    [first, second]: [&Placed; 2],
    pose: &RelativePose,
    travel: impl Fn() -> Vec64,
    old: &[ContactRecord],
    patches: &mut Patches,
    touches: &mut Vec<Touch>,
) {
    let tolerance = Tolerance::for_thickness(first.geometry.thickness().min(second.geometry.thickness()));
    let (colliders, motions) = ([first.collider, second.collider], [first.motion, second.motion]);
    if is_costly(&first.geometry, &second.geometry)
        && let Some(record) = old.first()
        && let Some(drift) = Drift::if_slight(&record.origin.pose(), pose, second.geometry.reach(), tolerance)
    {
        let reused =
            |&record: &ContactRecord| Touch { record, openings: drift.openings(&record.manifold), colliders, motions };
        return touches.extend(old.iter().map(reused));
    }
    collide([&first.geometry, &second.geometry], pose, travel, tolerance, patches);
    let start = touches.len();
    for patch in 0..patches.len() {
        let record = ContactRecord {
            manifold: patches.manifold(patch),
            impulses: Impulses::default(),
            origin: Origin::new(pose),
        };
        touches.push(Touch { record, openings: [0; MAX_POINTS], colliders, motions });
    }
    inherit(&mut touches[start..], old, rolls(&first.geometry));
}
