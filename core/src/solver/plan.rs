//! Cuts a step's constraints into work that threads can do side by side. The cut follows from the state alone.
//!
//! A *cell* is a list of bodies and a list of links. A *job* is solved by itself, and is either one cell of small
//! islands, or one large island: several *regions* that each own their bodies, then a *seam* of the links between them.

use super::firmness::{Firmness, REVIEW_TICKS};
use super::islands::Islands;
use super::problem::{Link, Problem};
use super::units::Scale;
use crate::math::narrow::{Fix64, Vec64};
use crate::support::{Buckets, NONE, fill, heap_size, reserve, set_length};
use alloc::vec::Vec;
use core::ops::Range;

/// Small islands are packed until they have this many bodies: enough to fill the lanes, and few enough for the cache.
const PACK_SIZE: u32 = 128;
/// An island with more bodies is cut into regions. It never gets firmer, which bounds what that can cost.
const LARGE_ISLAND: u32 = 384;
/// The most bodies in a region. Smaller regions would lengthen the seam, which one thread solves.
const REGION_SIZE: u32 = 640;

/// The cell of the bodies that have no link.
const FREE_CELL: u32 = 0;

#[derive(Clone, Copy)]
pub struct Job {
    first_cell: usize,
    region_count: usize,
    /// That of all its islands.
    pub firmness: Firmness,
}

impl Job {
    pub fn is_large(self) -> bool {
        self.region_count > 1
    }

    pub fn regions(self) -> Range<usize> {
        self.first_cell..self.first_cell + self.region_count
    }

    /// Its regions, and its seam if it is large.
    pub fn cells(self) -> Range<usize> {
        self.first_cell..self.regions().end + usize::from(self.is_large())
    }
}

/// A body of a large island while that is cut.
#[derive(Clone, Copy)]
struct Member {
    /// From the island's first body, in about millimetres.
    position: [i32; 3],
    body: u32,
}

#[derive(Default)]
pub struct Plan {
    pub jobs: Vec<Job>,
    pub islands: Islands,
    /// One placeholder for each cell and then every body, by cell. So each cell starts with its placeholder.
    seats: Buckets,
    /// For each of those, its cell and then its *seat*: its position in `seats`.
    keys: Vec<u32>,
    cell_count: usize,
    /// The seam of each cell's job.
    seams: Vec<u32>,
    /// The cell of each body.
    cells: Vec<u32>,
    /// Every link, by cell.
    pub links: Buckets,
    /// For each link, its position in `links`.
    pub link_positions: Vec<u32>,
    /// The bodies of all large islands, grouped by island.
    members: Vec<Member>,
    /// For each large island, its job and where its next member goes.
    large: Vec<(Job, usize)>,
}

heap_size!(Plan {
    buffers: [jobs, keys, seams, cells, link_positions, members, large],
    parts: [islands, seats, links],
});

impl Plan {
    pub fn build(&mut self, problem: &impl Problem, links: &mut [Link], tick: u64) {
        self.islands.find(problem.body_count(), links);
        self.islands.find_firmness(links, tick.is_multiple_of(REVIEW_TICKS));
        self.assign_cells(problem);
        self.cut_large_islands();
        self.keys.clear();
        reserve(&mut self.keys, self.cell_count + self.cells.len());
        self.keys.extend((0..self.cell_count as u32).chain(self.cells.iter().copied()));
        self.seats.sort(&mut self.keys, self.cell_count);
        set_length(&mut self.link_positions, links.len());
        for (key, link) in self.link_positions.iter_mut().zip(&*links) {
            let [first, second] = link.bodies;
            let cell = self.cells[first.min(second) as usize];
            let crosses = self.cells.get(first.max(second) as usize).is_some_and(|&other| other != cell);
            *key = if crosses { self.seams[cell as usize] } else { cell };
        }
        self.links.sort(&mut self.link_positions, self.cell_count);
    }

    fn add_job(&mut self, region_count: usize, firmness: Firmness) -> Job {
        let job = Job { first_cell: self.cell_count, region_count, firmness };
        self.cell_count = job.cells().end;
        self.seams.resize(self.cell_count, self.cell_count as u32 - 1);
        self.jobs.push(job);
        job
    }

    /// Gives each body of a small island its cell, and each body of a large one the index of its entry in `large`.
    fn assign_cells(&mut self, problem: &impl Problem) {
        fill(&mut self.cells, problem.body_count(), FREE_CELL);
        self.jobs.clear();
        self.seams.clear();
        self.large.clear();
        self.members.clear();
        self.cell_count = 1;
        let mut packs = [(FREE_CELL, PACK_SIZE); Firmness::COUNT];
        for body in 0..self.cells.len() {
            let root = self.islands.roots[body];
            let Some(&island) = self.islands.islands.get(root as usize) else { continue };
            if root as usize != body {
                self.cells[body] = self.cells[root as usize];
            } else if island.body_count > LARGE_ISLAND {
                let job = self.add_job(
                    island.body_count.div_ceil(REGION_SIZE).next_power_of_two().max(2) as usize,
                    Firmness::default(),
                );
                self.cells[body] = self.large.len() as u32;
                self.large.push((job, self.members.len()));
                self.members
                    .resize(self.members.len() + island.body_count as usize, Member { position: [0; 3], body: NONE });
            } else {
                let (pack, packed) = &mut packs[island.firmness.index()];
                if *packed >= PACK_SIZE {
                    (*pack, *packed) = (self.add_job(1, island.firmness).first_cell as u32, 0);
                }
                (self.cells[body], *packed) = (*pack, *packed + island.body_count);
            }
            if island.body_count > LARGE_ISLAND {
                let next = &mut self.large[self.cells[body] as usize].1;
                self.members[*next] = Member::new(problem, body as u32, root);
                *next += 1;
            }
        }
    }

    fn cut_large_islands(&mut self) {
        let mut start = 0;
        for &(job, end) in &self.large {
            bisect(&mut self.members[start..end], job.regions(), &mut self.cells);
            start = end;
        }
    }

    /// The seats of a run of cells.
    pub fn seats(&self, cells: Range<usize>) -> Range<usize> {
        self.seats.span(cells)
    }

    /// The seats of all jobs.
    pub fn busy_seats(&self) -> Range<usize> {
        self.seats(1..self.cell_count)
    }

    #[inline(always)]
    pub fn seat_of(&self, body: u32) -> usize {
        self.keys[self.cell_count + body as usize] as usize
    }

    /// The body in a seat, unless that is a placeholder's.
    #[inline(always)]
    pub fn body_at(&self, seat: usize) -> Option<u32> {
        self.seats.order[seat].checked_sub(self.cell_count as u32)
    }

    /// The scale that the island of a seat's body asks for.
    pub fn scale_at(&self, seat: usize) -> Scale {
        let island = |body: u32| self.islands.islands[self.islands.roots[body as usize] as usize];
        Scale(self.body_at(seat).map_or(0, |body| island(body).scale()))
    }
}

impl Member {
    fn new(problem: &impl Problem, body: u32, root: u32) -> Self {
        let offset = Vec64::narrow_within(problem.center(body) - problem.center(root), Fix64::from_int(1 << 19));
        Self { position: offset.pack(22), body }
    }
}

/// Shares bodies evenly among a power of two of cells, by halving their longest axis again and again.
fn bisect(members: &mut [Member], regions: Range<usize>, cells: &mut [u32]) {
    if regions.len() == 1 {
        return members.iter().for_each(|member| cells[member.body as usize] = regions.start as u32);
    }
    let spread = |axis: usize| {
        let coordinates = members.iter().map(|member| member.position[axis]);
        let (low, high) = coordinates.fold((i32::MAX, i32::MIN), |(low, high), next| (low.min(next), high.max(next)));
        high - low
    };
    let axis = (0..3).max_by_key(|&axis| spread(axis)).unwrap_or(0);
    let (half, middle) = (members.len() / 2, regions.start + regions.len() / 2);
    members.select_nth_unstable_by_key(half, |member| i64::from(member.position[axis]) << 32 | i64::from(member.body));
    let (lower, upper) = members.split_at_mut(half);
    bisect(lower, regions.start..middle, cells);
    bisect(upper, middle..regions.end, cells);
}
