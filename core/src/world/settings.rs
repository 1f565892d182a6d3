//! The settings of a world.

use crate::dynamics::drowsiness::Thresholds;
use crate::error::{Result, check_range, check_vector};
use crate::limits::{MAX_GRAVITY, MAX_SLEEP_TIME, MAX_SPEED, MAX_SUBSTEPS, MAX_TICK_RATE};
use crate::math::narrow::Fix64;
use crate::math::{Fix128, Vec3};
use crate::solver::{Firmness, LaneSet, Tuning};
use bytemuck::{Pod, Zeroable};

pub use crate::solver::SolverType;

/// The settings of a world. Peers must agree on all of them: compare [`World::law_id`](crate::World::law_id).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// In m/s². 9.81 down the Y axis by default.
    pub gravity: Vec3,
    /// Ticks a second. 60 by default.
    pub tick_rate: u32,
    /// How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
    pub substeps: u32,
    /// Which solver that is. [`SolverType::Tgs`] by default.
    pub solver: SolverType,
    /// Whether resting bodies fall asleep. On by default.
    pub sleep: bool,
    /// A body rests while no point of it is faster than about this, in m/s. 0.05 by default.
    pub sleep_speed: Fix128,
    /// For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default.
    pub sleep_time: Fix128,
    /// Where the world's [generator](crate::World::rng) starts, when the world is made or reset.
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        let gravity = Vec3::new(Fix128::ZERO, Fix128::from_ratio(-981, 100), Fix128::ZERO);
        let (sleep_speed, sleep_time) = (Fix128::from_ratio(1, 20), Fix128::HALF);
        Self {
            gravity,
            tick_rate: 60,
            substeps: 4,
            solver: SolverType::Tgs,
            sleep: true,
            sleep_speed,
            sleep_time,
            seed: 0,
        }
    }
}

const SLEEP: u64 = 1;
const XPBD: u64 = 1 << 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct SettingsRecord {
    pub gravity: Vec3,
    pub tick_rate: u32,
    pub substeps: u32,
    flags: u64,
    sleep_speed: Fix128,
    sleep_time: Fix128,
    pub seed: u64,
}

impl SettingsRecord {
    /// Checks settings, and keeps them.
    pub fn new(settings: &Settings) -> Result<Self> {
        let Settings { gravity, tick_rate, substeps, solver, sleep, sleep_speed, sleep_time, seed } = *settings;
        check_vector("gravity", gravity, MAX_GRAVITY)?;
        check_range("tick_rate", tick_rate, 1, MAX_TICK_RATE)?;
        check_range("substeps", substeps, 1, MAX_SUBSTEPS)?;
        check_range("sleep_speed", sleep_speed, Fix128::ZERO, MAX_SPEED)?;
        check_range("sleep_time", sleep_time, Fix128::ZERO, MAX_SLEEP_TIME)?;
        let flags = if sleep { SLEEP } else { 0 } | if solver == SolverType::Xpbd { XPBD } else { 0 };
        Ok(Self { gravity, tick_rate, substeps, flags, sleep_speed, sleep_time, seed })
    }

    pub fn settings(&self) -> Settings {
        let Self { gravity, tick_rate, substeps, sleep_speed, sleep_time, seed, .. } = *self;
        Settings {
            gravity,
            tick_rate,
            substeps,
            solver: self.solver(),
            sleep: self.allows_sleep(),
            sleep_speed,
            sleep_time,
            seed,
        }
    }

    pub fn solver(&self) -> SolverType {
        if self.flags & XPBD != 0 { SolverType::Xpbd } else { SolverType::Tgs }
    }

    pub fn tuning(&self, lanes: LaneSet, firmness: Firmness) -> Tuning {
        Tuning::new(lanes, self.solver(), self.tick_rate, self.substeps, firmness)
    }

    pub fn allows_sleep(&self) -> bool {
        self.flags & SLEEP != 0
    }

    pub fn sleep_thresholds(&self) -> Thresholds {
        let ticks = Fix64::narrow(self.sleep_time * Fix128::from(self.tick_rate)) >> 32;
        Thresholds { speed: Fix64::narrow(self.sleep_speed), ticks: (ticks.0 as u32).max(1), tick_rate: self.tick_rate }
    }
}
