//! The constraint solver: Erin Catto's soft step, in 32-bit lanes.
//!
//! Each substep applies forces, repeats the last impulses, solves with a soft push on errors, moves the bodies, and
//! solves again without that push. Bounces come last.

mod bodies;
mod cell;
mod colouring;
mod contact_batch;
mod contact_friction;
mod contact_intake;
mod contact_layout;
mod contact_points;
mod contact_projection;
mod contact_results;
mod contact_rows;
mod firmness;
mod grip;
mod impulses;
mod islands;
mod job;
mod joint;
mod lanes;
mod limit_shapes;
mod packed_body;
mod plan;
mod problem;
mod rolling;
mod tuning;
mod units;

pub use firmness::{Firmness, MAX_FIRMNESS, Stress, log};
pub use impulses::Impulses;
pub use islands::Islands;
pub use joint::{Elasticity, HUGE, JointImpulses, JointRow, JointRows, Law, Pin};
pub use lanes::LaneSet;
pub use problem::{Contact, Deflection, Inertial, Link, Outcome, Problem, Surface};
pub use tuning::{SolverType, Tuning, Tunings};
pub use units::Scale;

use crate::support::{NONE, Team, heap_size, set_length, take_front};
use alloc::vec::Vec;
use bodies::{LaneBody, decode};
use cell::Context;
use job::{Task, Workspace};
use plan::Plan;

/// The solver's memory, and the results of its last step. Nothing in it carries over to the next.
#[derive(Default)]
pub struct Solver {
    plan: Plan,
    workspaces: Vec<Workspace>,
    /// One for each busy seat of the plan.
    bodies: Vec<LaneBody>,
    /// One for each busy seat of the plan.
    scales: Vec<Scale>,
    /// One for each link, in the plan's order.
    impulses: Vec<Impulses>,
}

heap_size!(Solver { buffers: [bodies, scales, impulses], parts: [plan, workspaces] });

impl Solver {
    /// Cuts one step into jobs. In `links`, joints come before contacts.
    pub fn plan(&mut self, problem: &impl Problem, links: &mut [Link], tick: u64) {
        self.plan.build(problem, links, tick);
    }

    /// Solves the step that was [planned](Self::plan).
    pub fn solve(&mut self, problem: &impl Problem, links: &[Link], tunings: &Tunings, team: Team) {
        set_length(&mut self.bodies, self.plan.busy_seats().len());
        set_length(&mut self.scales, self.plan.busy_seats().len());
        set_length(&mut self.impulses, links.len());
        self.workspaces.resize_with(team.size(), Workspace::default);
        self.workspaces.iter_mut().for_each(|workspace| workspace.joint_impulses.clear());
        let Self { plan, workspaces, bodies, scales, impulses } = self;
        let context = |task: &Task| Context { problem, links, plan, tuning: &tunings[task.job.firmness.index()] };
        // The whole team shares each large job, so that only one workspace grows to that size.
        for task in tasks(plan, bodies, scales, impulses).filter(|task| task.job.is_large()) {
            workspaces[0].solve(&context(&task), task, team);
        }
        let small = tasks(plan, bodies, scales, impulses).filter(|task| !task.job.is_large());
        team.for_each_with(workspaces, small, |workspace, task| workspace.solve(&context(&task), task, team));
    }

    /// What became of a body, unless it was in free flight.
    #[inline(always)]
    pub fn outcome(&self, body: u32) -> Option<Outcome> {
        if self.plan.islands.roots[body as usize] == NONE {
            return None;
        }
        let seat = self.plan.seat_of(body) - self.plan.busy_seats().start;
        let (body, scale) = (&self.bodies[seat], self.scales[seat]);
        let [velocity_change, spin_change] = decode(&body.velocity, scale);
        let [mean_velocity_change, mean_spin_change] = decode(&body.travel, scale);
        (scale != Scale::ABANDONED).then_some(Outcome {
            velocity_change,
            mean_velocity_change,
            spin_change,
            mean_spin_change,
        })
    }

    /// What each joint carried, with its source, in no order.
    pub fn joint_impulses(&self) -> impl Iterator<Item = &(u32, JointImpulses)> {
        self.workspaces.iter().flat_map(|workspace| &workspace.joint_impulses)
    }

    /// Those of a contact.
    #[inline]
    pub fn impulses(&self, link: usize) -> &Impulses {
        &self.impulses[self.plan.link_positions[link] as usize]
    }

    /// For each body, the lowest body of its island in the last step; or [`NONE`] if it had no link.
    pub fn island_roots(&self) -> &[u32] {
        &self.plan.islands.roots
    }

    /// Whether an island's constraints were ignored, because no scale could hold them.
    pub fn abandoned_an_island(&self) -> bool {
        self.scales.contains(&Scale::ABANDONED)
    }
}

fn tasks<'a>(
    plan: &'a Plan,
    mut bodies: &'a mut [LaneBody],
    mut scales: &'a mut [Scale],
    mut impulses: &'a mut [Impulses],
) -> impl Iterator<Item = Task<'a>> + Send {
    plan.jobs.iter().map(move |&job| {
        let (seats, links) = (plan.seats(job.cells()).len(), plan.links.span(job.cells()).len());
        let (bodies, scales) = (take_front(&mut bodies, seats), take_front(&mut scales, seats));
        Task { job, bodies, scales, impulses: take_front(&mut impulses, links) }
    })
}
