//! Finds each pair's contacts, and hands them the impulses of the contacts that they replace.

use super::CHUNK;
use super::constraints::{contact_link, inertial};
use super::contact::{ContactRecord, Pair};
use super::integrate::Frame;
use super::placement::{Layout, Placed};
use crate::collision::{MAX_PATCHES, MAX_POINTS, Manifold, Patches, RelativePose, Tolerance, collide};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::shape::Geometry;
use crate::solver::{Impulses, Link, Solver, Tuning};
use crate::support::{NONE, Team, set_length, take_front};
use alloc::vec::Vec;

/// The most contacts that a chunk of pairs can make.
const CHUNK_CAPACITY: usize = CHUNK * MAX_PATCHES;
/// The cosine of 25°: a manifold whose normal turned further is another one.
const SAME_CONTACT: Fix64 = Fix64::ratio(9, 10);

/// A contact during a step.
pub struct Touch {
    pub record: ContactRecord,
    /// The manifold's separations, brought up to date if it is reused.
    pub separations: [Fix64; MAX_POINTS],
    pub colliders: [u32; 2],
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
        crate::support::reserve(links, links.len() + self.contact_count());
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
                *contact = ContactRecord { manifold: touch.record.manifold, impulses: *solver.impulses(link) };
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
        for pair in pairs {
            let placed = [surroundings.layout.get(pair.colliders[0]), surroundings.layout.get(pair.colliders[1])];
            let start = self.touches.len();
            if placed[0].bounds.overlaps(&placed[1].bounds) {
                let pose = relative_pose(placed);
                update_pair(pair, placed, &pose, &surroundings.contacts[pair.contacts()], patches, &mut self.touches);
                let bodies =
                    [inertial(surroundings.frames, placed[0].motion), inertial(surroundings.frames, placed[1].motion)];
                for (touch, source) in self.touches[start..].iter().zip((first_source + start) as u32..) {
                    self.links.push(contact_link(touch, source, placed, bodies, pose.position, surroundings.tuning));
                }
            } else if !placed[0].fat_bounds.overlaps(&placed[1].fat_bounds) {
                (pair.first_contact, self.has_ended_pair) = (NONE, true);
            }
            pair.contact_count = (self.touches.len() - start) as u32;
        }
    }
}

/// For colliders whose bounds overlap.
#[inline(always)]
fn relative_pose([first, second]: [&Placed; 2]) -> RelativePose {
    let offset = second.origin - first.origin;
    let position = match first.geometry {
        // A plane's origin may be anywhere, so it is taken to be right under the other shape.
        Geometry::Plane(normal) => {
            let height = crate::math::narrow::Product((&first.matrix * normal).widen().dot(offset).to_bits());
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
fn update_pair(
    pair: &mut Pair,
    [first, second]: [&Placed; 2],
    pose: &RelativePose,
    old: &[ContactRecord],
    patches: &mut Patches,
    touches: &mut Vec<Touch>,
) {
    let tolerance = Tolerance::for_thickness(first.geometry.thickness().min(second.geometry.thickness()));
    let colliders = pair.colliders;
    // The other kinds of pair cost less to collide than to reuse.
    let is_costly = matches!(first.geometry, Geometry::Box(_) | Geometry::Mesh(_))
        && !matches!(second.geometry, Geometry::Sphere(_));
    if is_costly
        && !old.is_empty()
        && let Some(drift) = Drift::if_slight(&pair.pose, pose, second.geometry.reach(), tolerance)
    {
        let reused = |record: &ContactRecord| Touch {
            record: *record,
            separations: drift.separations(&record.manifold),
            colliders,
        };
        return touches.extend(old.iter().map(reused));
    }
    collide(&first.geometry, &second.geometry, pose, tolerance, patches);
    let start = touches.len();
    for patch in 0..patches.len() {
        let manifold = patches.manifold(patch);
        let record = ContactRecord { manifold, impulses: Impulses::default() };
        touches.push(Touch { record, separations: manifold.separations, colliders });
    }
    if is_costly && patches.len() > 0 {
        pair.pose = *pose;
    }
    inherit(&mut touches[start..], old, matches!(first.geometry, Geometry::Sphere(_) | Geometry::Capsule(_)));
}

/// How the second collider has moved against the first since their contacts were found.
struct Drift {
    shift: Vec64,
    /// A small rotation vector.
    turn: Vec64,
}

impl Drift {
    /// The drift, unless a point within `reach` of the second collider's origin may have moved by more than the slop.
    #[inline(always)]
    fn if_slight(then: &RelativePose, now: &RelativePose, reach: Fix64, tolerance: Tolerance) -> Option<Self> {
        let shift = now.position - then.position;
        let room = tolerance.slop() - shift.taxicab_length();
        if room.is_negative() {
            return None;
        }
        let Quat64 { vector, scalar } = now.rotation * then.rotation.inverse();
        let turn = (vector + vector).negated_if(scalar.is_negative());
        (turn.taxicab_length() * reach <= room).then_some(Self { shift, turn })
    }

    #[inline(always)]
    fn separations(&self, manifold: &Manifold) -> [Fix64; MAX_POINTS] {
        let normal = manifold.normal();
        let (lift, tilt) = (normal.dot_exact(self.shift), normal.cross(self.turn));
        let mut separations = manifold.separations;
        for (index, separation) in separations[..manifold.count()].iter_mut().enumerate() {
            *separation += (lift + tilt.dot_exact(manifold.offset(index))).round();
        }
        separations
    }
}

/// Passes each old contact's impulses to the new one with the nearest normal, and each old point's to the nearest point.
///
/// Nearness needs no names for features, which change at random between flush boxes and across the triangles of a mesh.
/// A round first collider may roll by any angle in a step, so its normal says nothing.
#[inline(always)]
fn inherit(touches: &mut [Touch], old: &[ContactRecord], is_round: bool) {
    let mut taken = 0u32;
    for old in old {
        let agreement = |index: usize| touches[index].record.manifold.normal().dot(old.manifold.normal());
        let open = (0..touches.len()).filter(|index| taken >> index & 1 == 0);
        let best = if is_round {
            open.max()
        } else {
            open.map(|index| (agreement(index), index)).max().filter(|best| best.0 >= SAME_CONTACT).map(|best| best.1)
        };
        let Some(index) = best else { continue };
        taken |= 1 << index;
        let new = &mut touches[index].record;
        (new.impulses.friction, new.impulses.twist) = (old.impulses.friction, old.impulses.twist);
        for point in 0..old.manifold.count() {
            let distance = |&other: &usize| (new.manifold.offset(other) - old.manifold.offset(point)).taxicab_length();
            let nearest =
                if new.manifold.count() == 1 { Some(0) } else { (0..new.manifold.count()).min_by_key(distance) };
            new.impulses.rows[nearest.unwrap_or(0)] += old.impulses.rows[point];
        }
    }
}
