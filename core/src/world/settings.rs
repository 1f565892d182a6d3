//! The settings of a world.

use crate::error::{Result, check_range, check_vector};
use crate::limits::{MAX_GRAVITY, MAX_SUBSTEPS, MAX_TICK_RATE};
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable};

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
    /// Whether resting bodies are allowed to sleep. On by default. It is kept and compared, but this version puts no
    /// body to sleep.
    pub sleep: bool,
    /// Where the world's [generator](crate::World::rng) starts, when the world is made or reset.
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        let gravity = Vec3::new(Fix128::ZERO, Fix128::from_ratio(-981, 100), Fix128::ZERO);
        Self { gravity, tick_rate: 60, substeps: 4, sleep: true, seed: 0 }
    }
}

const SLEEP: u64 = 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct SettingsRecord {
    pub gravity: Vec3,
    pub tick_rate: u32,
    pub substeps: u32,
    flags: u64,
    pub seed: u64,
}

impl SettingsRecord {
    /// Checks settings, and keeps them.
    pub fn new(settings: &Settings) -> Result<Self> {
        let Settings { gravity, tick_rate, substeps, sleep, seed } = *settings;
        check_vector("gravity", gravity, MAX_GRAVITY)?;
        check_range("tick_rate", tick_rate, 1, MAX_TICK_RATE)?;
        check_range("substeps", substeps, 1, MAX_SUBSTEPS)?;
        Ok(Self { gravity, tick_rate, substeps, flags: if sleep { SLEEP } else { 0 }, seed })
    }

    pub fn settings(&self) -> Settings {
        let Self { gravity, tick_rate, substeps, flags, seed } = *self;
        Settings { gravity, tick_rate, substeps, sleep: flags & SLEEP != 0, seed }
    }
}
