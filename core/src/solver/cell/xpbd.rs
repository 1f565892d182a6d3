//! The passes of extended position-based dynamics, after Müller, Macklin, Chentanez, Jeschke and Kim (2020).
//!
//! They run on the rows of the soft step. A body's place after a substep of length `h` is its last plus `h` times its
//! velocity, so moving it by `Δx` is adding `Δx / h` to its lanes, and the velocity that XPBD derives from its places is
//! already there. A row's error at the predicted place is `h` times its speed plus its last error, and its multiplier is
//! `h` times its impulse.

use super::Cell;
use crate::solver::bodies::LaneBody;
use crate::solver::lanes::on_lanes;
use crate::solver::tuning::Tuning;
use crate::solver::units::coefficient;

impl Cell {
    /// Corrects the predicted places, with multipliers that start at zero.
    pub fn project(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        self.joints.iter_mut().for_each(|batch| batch.forget_impulses());
        self.solve_joints::<false>(bodies, tuning);
        each_batch!(tuning, self.contacts, project(bodies, tuning), fetching prefetch_rows);
        each_rolling!(tuning, self, project(bodies));
    }

    /// Takes back the speed that the corrections gave, and lets friction act on what is left.
    pub fn solve_velocities(&mut self, bodies: &mut [LaneBody], tuning: &Tuning, substeps: u32) {
        let progress = coefficient(tuning.progress(substeps));
        self.solve_joints::<true>(bodies, tuning);
        each_batch!(tuning, self.contacts, solve_velocities(bodies, tuning, progress), fetching prefetch_rows);
        each_rolling!(tuning, self, relax(bodies));
    }
}
