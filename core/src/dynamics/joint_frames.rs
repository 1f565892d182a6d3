//! The joints of one step.

use super::integrate::Frame;
use super::joint::{JointFrame, JointImpulses};
use super::motion::Motion;
use super::{CHUNK, Catalog};
use crate::solver::{Link, Solver, Tuning};
use crate::support::{Team, set_length};
use alloc::vec::Vec;

#[derive(Default)]
struct Entry {
    joint: u32,
    frame: JointFrame,
    link: Option<Link>,
}

/// Every joint that is awake, at the start of a step.
#[derive(Default)]
pub struct JointFrames(Vec<Entry>);

impl JointFrames {
    pub fn update(
        &mut self,
        (catalog, joints): (Catalog, &[u32]),
        motions: &[Motion],
        frames: &[Frame],
        impulses: &[JointImpulses],
        tuning: &Tuning,
        team: Team,
    ) {
        set_length(&mut self.0, joints.len());
        team.for_each(self.0.chunks_mut(CHUNK).enumerate(), |(chunk, entries)| {
            for (entry, source) in entries.iter_mut().zip((chunk * CHUNK) as u32..) {
                let joint = joints[source as usize];
                let frame = JointFrame::new(catalog.joints.record(joint), catalog.bodies, motions);
                *entry = Entry { joint, frame, link: frame.link(source, frames, &impulses[joint as usize], tuning) };
            }
        });
    }

    #[inline(always)]
    pub fn joint(&self, source: u32) -> u32 {
        self.0[source as usize].joint
    }

    #[inline(always)]
    pub fn frame(&self, source: u32) -> &JointFrame {
        &self.0[source as usize].frame
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.0.iter().filter_map(|entry| entry.link)
    }

    /// Keeps the impulses of the joints, whose links come first.
    pub fn store(&self, impulses: &mut [JointImpulses], solver: &Solver) {
        let mut solved = (0..).map(|link| solver.impulses(link).joint_rows());
        for entry in &self.0 {
            impulses[entry.joint as usize] = entry.link.and_then(|_| solved.next()).unwrap_or_default();
        }
    }
}
