//! Takes one job through all the substeps of a step, while its rows are in the cache.

use super::bodies::LaneBody;
use super::cell::{Cell, Context, advance};
use super::impulses::Impulses;
use super::joint::JointImpulses;
use super::plan::Job;
use super::problem::Problem;
use super::tuning::{BOUNCE_PASSES, SolverType, Tuning};
use super::units::Scale;
use crate::support::{Team, heap_size};
use alloc::vec::Vec;

/// A job, with its share of what the solver writes.
pub struct Task<'a> {
    pub job: Job,
    /// One for each of its seats.
    pub bodies: &'a mut [LaneBody],
    /// One for each of its seats.
    pub scales: &'a mut [Scale],
    /// One for each of its links.
    pub impulses: &'a mut [Impulses],
}

/// The memory that one thread solves jobs in.
#[derive(Default)]
pub struct Workspace {
    regions: Vec<Cell>,
    seam: Cell,
    /// The islands that need a coarser scale.
    escaped: Vec<u32>,
    /// Those of the jobs that it has solved in this step, each with its source.
    pub joint_impulses: Vec<(u32, JointImpulses)>,
}

heap_size!(Workspace { buffers: [escaped, joint_impulses], parts: [regions, seam] });

/// Some regions, with their share of what the solver writes.
struct Regions<'a> {
    cells: &'a mut [Cell],
    bodies: &'a mut [LaneBody],
    impulses: &'a mut [Impulses],
    /// Whether the next pass takes them from last to first.
    backward: bool,
}

/// Work on one region, with its bodies and its impulses.
trait Pass: Fn(&mut Cell, &mut [LaneBody], &mut [Impulses]) + Sync {}
impl<F: Fn(&mut Cell, &mut [LaneBody], &mut [Impulses]) + Sync> Pass for F {}

impl Regions<'_> {
    /// Works on every region. Each pass starts where the last one ended, since that is what the cache still holds.
    fn each(&mut self, team: Team, work: &impl Pass) {
        self.split(team, team.size(), work);
        self.backward = !self.backward;
    }

    /// Always sharing the halves among `threads` in the same way tends to keep each region on one core.
    fn split(&mut self, team: Team, threads: usize, work: &impl Pass) {
        if let [cell] = self.cells {
            let bodies = &mut self.bodies[..cell.seats.len()];
            return work(cell, bodies, self.impulses);
        }
        let (lower, upper) = self.cells.split_at_mut(self.cells.len() / 2);
        let bodies = self.bodies.split_at_mut(upper[0].seats.start - lower[0].seats.start);
        let impulses = self.impulses.split_at_mut(upper[0].links.start - lower[0].links.start);
        let mut first = Regions { cells: lower, bodies: bodies.0, impulses: impulses.0, backward: self.backward };
        let mut second = Regions { cells: upper, bodies: bodies.1, impulses: impulses.1, backward: self.backward };
        if self.backward && threads <= 1 {
            core::mem::swap(&mut first, &mut second);
        }
        team.join(|| first.split(team, threads / 2, work), || second.split(team, threads / 2, work));
    }
}

impl Workspace {
    pub fn solve<P: Problem>(&mut self, context: &Context<P>, mut task: Task, team: Team) {
        let (plan, job) = (context.plan, task.job);
        if self.regions.len() < job.regions().len() {
            self.regions.resize_with(job.regions().len(), Cell::default);
        }
        for (region, cell) in self.regions.iter_mut().zip(job.regions()) {
            (region.seats, region.links) = (plan.seats(cell..cell + 1), plan.links.span(cell..cell + 1));
        }
        self.seam.seats = plan.seats(job.cells());
        self.seam.links = plan.links.span(job.regions().end..job.cells().end);
        for (scale, seat) in task.scales.iter_mut().zip(plan.seats(job.cells())) {
            *scale = plan.scale_at(seat);
        }
        loop {
            self.attempt(context, &mut task, team);
            if !self.coarsen(context, &mut task) {
                break;
            }
        }
        for cell in self.regions[..job.regions().len()].iter().chain([&self.seam]) {
            cell.store_joint_impulses(&mut self.joint_impulses, context.tuning);
        }
    }

    /// All the substeps. The seam is solved between the regions' passes, because it touches the bodies of them all.
    fn attempt<P: Problem>(&mut self, context: &Context<P>, task: &mut Task, team: Team) {
        let (tuning, seam, scales) = (context.tuning, &mut self.seam, &*task.scales);
        let (impulses, seam_impulses) = task.impulses.split_at_mut(task.impulses.len() - seam.links.len());
        let mut regions = Regions {
            cells: &mut self.regions[..task.job.regions().len()],
            bodies: task.bodies,
            impulses,
            backward: false,
        };
        let first_seat = seam.seats.start;
        let build = |region: &mut Cell, bodies: &mut [LaneBody], _: &mut [Impulses]| {
            let scales = &scales[region.seats.start - first_seat..];
            region.seat_bodies(context, bodies, scales);
            region.build(context, scales, team);
        };
        team.join(|| regions.each(team, &build), || seam.build(context, scales, team));
        for substep in 1..=tuning.substeps {
            match tuning.solver {
                SolverType::Tgs => push_softly(&mut regions, seam, tuning, team),
                SolverType::Xpbd => project(&mut regions, seam, tuning, team),
            }
            regions.each(team, &|region: &mut Cell, bodies: &mut _, impulses: &mut _| {
                advance(bodies, tuning);
                relax(context, region, bodies, impulses, substep);
            });
            relax(context, seam, regions.bodies, seam_impulses, substep);
        }
        if seam.is_bouncy() || regions.cells.iter().any(Cell::is_bouncy) {
            for _ in 0..BOUNCE_PASSES {
                regions.each(team, &|region: &mut Cell, bodies: &mut _, _: &mut _| region.rebound(bodies, tuning));
                seam.rebound(regions.bodies, tuning);
            }
            regions
                .each(team, &|region: &mut Cell, _: &mut _, impulses: &mut _| region.store_bounces(impulses, tuning));
            seam.store_bounces(seam_impulses, tuning);
        }
    }

    /// Coarsens the scale of each island whose values left their bounds, and says whether there was one.
    fn coarsen<P: Problem>(&mut self, Context { plan, .. }: &Context<P>, task: &mut Task) -> bool {
        let island_at = |seat: usize| plan.body_at(seat).map(|body| plan.islands.roots[body as usize]);
        let cells = self.regions[..task.job.regions().len()].iter().chain([&self.seam]);
        self.escaped.clear();
        self.escaped.extend(cells.flat_map(Cell::escaped_seats).filter_map(island_at));
        if self.escaped.is_empty() {
            return false;
        }
        self.escaped.sort_unstable();
        for (scale, seat) in task.scales.iter_mut().zip(self.seam.seats.clone()) {
            if island_at(seat).is_some_and(|island| self.escaped.binary_search(&island).is_ok()) {
                *scale = scale.coarser();
            }
        }
        true
    }
}

/// The soft step's passes before the bodies move.
fn push_softly(regions: &mut Regions, seam: &mut Cell, tuning: &Tuning, team: Team) {
    seam.warm_start(regions.bodies, tuning);
    regions.each(team, &|region: &mut Cell, bodies: &mut _, _: &mut _| {
        region.accelerate(bodies, tuning);
        region.warm_start(bodies, tuning);
        region.solve(bodies, tuning);
    });
    seam.solve(regions.bodies, tuning);
}

/// XPBD's prediction of where the bodies will be, and its correction of that.
fn project(regions: &mut Regions, seam: &mut Cell, tuning: &Tuning, team: Team) {
    regions.each(team, &|region: &mut Cell, bodies: &mut _, _: &mut _| {
        region.accelerate(bodies, tuning);
        region.project(bodies, tuning);
    });
    seam.project(regions.bodies, tuning);
}

/// The pass after the bodies moved. The impulses are kept before any bounce, which the next step must not repeat.
fn relax<P: Problem>(
    context: &Context<P>,
    cell: &mut Cell,
    bodies: &mut [LaneBody],
    impulses: &mut [Impulses],
    substep: u32,
) {
    cell.rebuild_joints(context, bodies, substep);
    let tuning = context.tuning;
    match tuning.solver {
        SolverType::Tgs => cell.relax(bodies, tuning, substep),
        SolverType::Xpbd => cell.solve_velocities(bodies, tuning, substep),
    }
    if substep == tuning.substeps {
        cell.store_impulses(impulses, tuning);
    }
}
