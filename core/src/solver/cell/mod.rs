//! The batches of one cell of the plan, and each pass over them.

mod results;

use super::bodies::{LaneBody, Sides, kick};
use super::colouring::{Colouring, Entry};
use super::contact_batch::ContactBatch;
use super::contact_intake::Intake;
use super::joint::JointBatch;
use super::lanes::{Column, Lanes, WIDTH, each_lane, on_lanes};
use super::plan::Plan;
use super::problem::{Contact, Link, Problem};
use super::rolling::RollingBatch;
use super::tuning::{SolverType, Tuning};
use super::units::{COEFFICIENT_BITS, Scale, coefficient};
use crate::support::{NONE, Team, heap_size, set_length, set_length_with};
use alloc::vec::Vec;
use bytemuck::Zeroable;
use core::ops::Range;

/// All that the cells of a step read.
pub struct Context<'a, P> {
    pub problem: &'a P,
    pub links: &'a [Link],
    pub plan: &'a Plan,
    pub tuning: &'a Tuning,
}

/// Calls a pass of each batch, in its one-sided or its two-sided form. With `fetching`, it first calls that method of
/// the next batch.
macro_rules! each_batch {
    ($tuning:expr, $batches:expr, $pass:ident($($argument:expr),*) $(, fetching $fetch:ident)?) => {
        if !$batches.is_empty() {
            on_lanes!($tuning.lanes, |lanes| for index in 0..$batches.len() {
                $(if let Some(next) = $batches.get(index + 1) {
                    next.$fetch();
                })?
                let batch = &mut $batches[index];
                match batch.sides.two_sided {
                    true => batch.$pass::<_, true>(lanes, $($argument),*),
                    false => batch.$pass::<_, false>(lanes, $($argument),*),
                }
            })
        }
    };
}

/// As [`each_batch`], for a cell's rows against rolling.
macro_rules! each_rolling {
    ($tuning:expr, $cell:expr, $pass:ident($($argument:expr),*)) => {
        if !$cell.rolling.is_empty() {
            on_lanes!($tuning.lanes, |lanes| for batch in &mut $cell.rolling {
                let owner = &mut $cell.contacts[batch.owner];
                match owner.sides.two_sided {
                    true => batch.$pass::<_, true>(lanes, owner, $($argument),*),
                    false => batch.$pass::<_, false>(lanes, owner, $($argument),*),
                }
            })
        }
    };
}

// After the macros, which they use.
mod joints;
mod xpbd;

#[derive(Default)]
pub struct Cell {
    joints: Vec<JointBatch>,
    contacts: Vec<ContactBatch>,
    rolling: Vec<RollingBatch>,
    /// What forces add to the velocity of each seat in a substep. A seam has none.
    kicks: Vec<Column>,
    colouring: Colouring,
    /// The seats of the bodies that it may touch. The first is a placeholder.
    pub seats: Range<usize>,
    /// Its links' positions in the plan.
    pub links: Range<usize>,
}

heap_size!(Cell { buffers: [contacts, rolling, kicks], parts: [joints, colouring] });

impl Sides {
    /// Gives the next lane to a link, and returns that lane.
    #[inline(always)]
    fn add_lane(&mut self, entry: &Entry, scales: &[Scale]) -> usize {
        let lane = self.count % WIDTH;
        [self.bodies[0][lane], self.bodies[1][lane]] = entry.seats;
        (self.links[lane], self.swapped.0[lane]) = (entry.link, -i32::from(entry.swapped));
        self.scales.0[lane] = scales[entry.seats[1] as usize].0.into();
        (self.count, self.two_sided) = (lane + 1, entry.seats[0] != 0);
        lane
    }
}

/// For the few contacts that are asked for a second time.
#[inline(never)]
fn contact_at<'a>(problem: &'a impl Problem, entry: &Entry) -> Contact<'a> {
    problem.contact(entry.source)
}

/// Fills a batch for each range of entries. A thread that has nothing else to do takes half of those that are left.
fn fill_batches<B: Send>(
    batches: &mut [B],
    ranges: &[Range<usize>],
    team: Team,
    fill: &(impl Fn(&mut B, Range<usize>) + Sync),
) {
    const FEWEST_TO_SHARE: usize = 16;
    if team.size() > 1 && batches.len() >= FEWEST_TO_SHARE {
        let (batches, ranges) = (batches.split_at_mut(batches.len() / 2), ranges.split_at(ranges.len() / 2));
        return team
            .join(|| fill_batches(batches.0, ranges.0, team, fill), || fill_batches(batches.1, ranges.1, team, fill));
    }
    for (batch, range) in batches.iter_mut().zip(ranges) {
        fill(batch, range.clone());
    }
}

impl Cell {
    /// Starts its bodies' step. `scales` has one scale for each of its seats.
    pub fn seat_bodies<P: Problem>(&mut self, context: &Context<P>, bodies: &mut [LaneBody], scales: &[Scale]) {
        bodies.fill(LaneBody::default());
        set_length(&mut self.kicks, bodies.len());
        for ((slot, seat), &scale) in self.kicks.iter_mut().zip(self.seats.clone()).zip(scales) {
            let inertial = context.plan.body_at(seat).map(|body| context.problem.body(body));
            *slot = inertial.map_or_else(Column::default, |body| kick(body, scale, context.tuning.substep_share));
        }
    }

    /// Builds the rows of its links. `scales` has one scale for each of its seats.
    pub fn build<P: Problem>(&mut self, context: &Context<P>, scales: &[Scale], team: Team) {
        // Joints come before contacts in the list of links, and the plan keeps that order.
        let order = &context.plan.links.order[self.links.clone()];
        let first_contact = self.links.start + order.partition_point(|&link| context.links[link as usize].points == 0);
        self.colour(context, self.links.start..first_contact);
        self.build_joints(context, scales, team);
        self.colour(context, first_contact..self.links.end);
        self.build_contacts(context, scales, team);
        self.build_rolling(context);
    }

    fn colour<P: Problem>(&mut self, Context { plan, links, .. }: &Context<P>, positions: Range<usize>) {
        let seat = |body: u32| if body == NONE { 0 } else { (plan.seat_of(body) - self.seats.start) as u32 };
        let entries = positions.map(|position| {
            let Link { bodies: [first, second], source, size, in_loop, .. } =
                links[plan.links.order[position] as usize];
            let swapped = second == NONE;
            let seats = if swapped { [0, seat(first)] } else { [seat(first), seat(second)] };
            Entry { link: position as u32, source, seats, swapped, size, in_loop }
        });
        self.colouring.colour(entries, self.seats.len());
    }

    fn build_contacts<P: Problem>(
        &mut self,
        Context { problem, tuning, .. }: &Context<P>,
        scales: &[Scale],
        team: Team,
    ) {
        let Colouring { entries, batches, .. } = &self.colouring;
        set_length_with(&mut self.contacts, batches.len(), ContactBatch::zeroed);
        fill_batches(&mut self.contacts, batches, team, &|batch, range| {
            // Within a colour, those with the most points come first.
            batch.clear(entries[range.start].size.into(), tuning.solver == SolverType::Xpbd);
            let mut intake = Intake::new();
            for index in range.clone() {
                entries.get(index + 4).inspect(|later| problem.prefetch_contact(later.source));
                entries.get(index + 2).inspect(|soon| problem.prefetch_contact_bodies(soon.source));
                let (entry, lane) = (&entries[index], batch.sides.add_lane(&entries[index], scales));
                batch.counts.0[lane] = entry.size.into();
                intake.set_lane(batch, lane, &problem.contact(entry.source), tuning);
            }
            let spreads = on_lanes!(tuning.lanes, |lanes| match batch.sides.two_sided {
                true => batch.set_rows::<_, true>(lanes, &intake, tuning),
                false => batch.set_rows::<_, false>(lanes, &intake, tuning),
            });
            for lane in each_lane(intake.special_lanes) {
                batch.set_special_grips(lane, &contact_at(*problem, &entries[range.start + lane]), &spreads);
            }
            each_batch!(tuning, *core::slice::from_mut(batch), finish());
        });
    }

    fn build_rolling<P: Problem>(&mut self, Context { problem, tuning, .. }: &Context<P>) {
        let Colouring { entries, batches, .. } = &self.colouring;
        let count = self.contacts.iter().filter(|owner| owner.rolling_lanes != 0).count();
        self.rolling.clear();
        set_length_with(&mut self.rolling, count, RollingBatch::zeroed);
        let owners = self.contacts.iter_mut().enumerate().filter(|(_, owner)| owner.rolling_lanes != 0);
        for (batch, (index, owner)) in self.rolling.iter_mut().zip(owners) {
            batch.owner = index;
            for lane in each_lane(owner.rolling_lanes) {
                batch.set_lane(owner, lane, &contact_at(*problem, &entries[batches[index].start + lane]), tuning);
            }
        }
        each_rolling!(tuning, self, finish());
    }

    /// Adds one substep of forces to the bodies' velocities.
    pub fn accelerate(&self, bodies: &mut [LaneBody], tuning: &Tuning) {
        on_lanes!(tuning.lanes, |lanes| for (body, kick) in bodies.iter_mut().zip(&self.kicks) {
            body.velocity = (lanes.load(&body.velocity) + lanes.load(kick)).store();
        });
    }

    pub fn warm_start(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        self.warm_start_joints(bodies, tuning);
        each_batch!(tuning, self.contacts, warm_start(bodies), fetching prefetch_rows);
        each_rolling!(tuning, self, warm_start(bodies));
    }

    pub fn solve(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        self.solve_joints::<false>(bodies, tuning);
        each_batch!(tuning, self.contacts, solve(bodies, tuning), fetching prefetch_points);
    }

    pub fn relax(&mut self, bodies: &mut [LaneBody], tuning: &Tuning, substeps: u32) {
        let progress = coefficient(tuning.progress(substeps));
        self.solve_joints::<true>(bodies, tuning);
        each_batch!(tuning, self.contacts, relax(bodies, tuning, progress), fetching prefetch_rows);
        each_rolling!(tuning, self, relax(bodies));
    }

    pub fn is_bouncy(&self) -> bool {
        self.contacts.iter().any(|batch| batch.bouncy)
    }

    pub fn rebound(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        each_batch!(tuning, self.contacts, rebound(bodies, tuning));
    }
}

/// Moves the bodies through one substep.
pub fn advance(bodies: &mut [LaneBody], tuning: &Tuning) {
    let share = coefficient(tuning.substep_share);
    on_lanes!(tuning.lanes, |lanes| for body in bodies {
        let moved = (lanes.splat(share) * lanes.load(&body.velocity)).round(COEFFICIENT_BITS);
        body.travel = (lanes.load(&body.travel) + moved).store();
    });
}
