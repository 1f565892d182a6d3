//! The joints of one step.

use super::integrate::Frame;
use super::joint::{JointFrame, JointImpulses};
use super::motion::Motion;
use super::{CHUNK, Catalog};
use crate::solver::{Link, Solver, Tuning};
use crate::support::{Team, set_length};
use alloc::vec::Vec;

/// Every joint at the start of a step, by its index.
#[derive(Default)]
pub struct JointFrames(Vec<(JointFrame, Option<Link>)>);

impl JointFrames {
    pub fn update(
        &mut self,
        catalog: Catalog,
        motions: &[Motion],
        frames: &[Frame],
        impulses: &[JointImpulses],
        tuning: &Tuning,
        team: Team,
    ) {
        set_length(&mut self.0, catalog.joints.slot_count() as usize);
        team.for_each(self.0.chunks_mut(CHUNK).enumerate(), |(chunk, slots)| {
            for ((frame, link), joint) in slots.iter_mut().zip((chunk * CHUNK) as u32..) {
                *link = None;
                if catalog.joints.is_live(joint) {
                    *frame = JointFrame::new(catalog.joints.record(joint), catalog.bodies, motions);
                    *link = frame.link(joint, frames, &impulses[joint as usize], tuning);
                }
            }
        });
    }

    #[inline(always)]
    pub fn frame(&self, source: u32) -> &JointFrame {
        &self.0[source as usize].0
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.0.iter().filter_map(|&(_, link)| link)
    }

    /// Keeps the impulses of the joints, whose links come first.
    pub fn store(&self, impulses: &mut [JointImpulses], solver: &Solver) {
        let mut solved = (0..).map(|link| solver.impulses(link).joint_rows());
        for (impulses, (_, link)) in impulses.iter_mut().zip(&self.0) {
            let rows = link.and_then(|_| solved.next()).unwrap_or_default();
            *impulses = rows;
        }
    }
}
