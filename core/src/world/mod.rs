//! The world: its API, its state and its step.

mod bodies;
mod characters;
mod colliders;
mod contacts;
mod counters;
mod diff;
mod drawing;
mod energy;
mod fields;
mod filters;
mod find;
mod forces;
mod game_data;
mod geometry;
mod indexes;
mod islands;
mod joints;
mod loads;
mod materials;
mod memory;
mod part;
mod profile;
mod queries;
mod ragdolls;
mod ring;
mod rollback;
mod sensors;
mod settings;
mod sleep;
mod snapshot;
mod split;
mod state;
mod step;
mod validate;
mod vehicles;

pub use contacts::Contact;
use core::mem::take;
pub use counters::Counters;
pub use diff::Difference;
pub use energy::Energy;
pub use geometry::GeometryLibrary;
pub use loads::BodyLoad;
pub use memory::MemoryUsage;
pub use ring::CheckpointRing;
pub use rollback::{Checkpoint, SEMANTICS_ID};
pub use settings::{Settings, SolverType};
pub use snapshot::{Attachments, SNAPSHOT_VERSION, is_snapshot, snapshot_attachment, snapshot_omitted_geometry};
pub use split::{StepPause, StepPhase};

use crate::error::{Result, check_range, invalid};
use crate::limits::MAX_THREADS;
use crate::math::Rng;
use crate::solver::LaneSet;
use crate::support::{Team, Workers};
use crate::warnings::Warnings;
use alloc::{boxed::Box, format};
use settings::SettingsRecord;
use split::Split;
use state::State;
use step::{Run, Scratch, Work, advance};

/// With fewer moving bodies, waking the threads takes longer than the step.
const FEWEST_BODIES_FOR_THREADS: usize = 128;

/// A simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
///
/// A call that returns an error has changed nothing.
pub struct World {
    state: State,
    scratch: Scratch,
    split: Box<Split>,
    /// None for one thread.
    workers: Option<Workers<Run>>,
    lanes: LaneSet,
}

impl Default for World {
    fn default() -> Self {
        Self::new(&Settings::default()).expect("the default settings are valid")
    }
}

impl core::fmt::Debug for World {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        formatter
            .debug_struct("World")
            .field("tick", &self.tick())
            .field("bodies", &self.body_count())
            .finish_non_exhaustive()
    }
}

/// The vector lanes that this CPU offers to this build: `avx512`, `avx2`, `neon`, `simd128` or `portable`.
pub fn available_lanes() -> &'static str {
    LaneSet::best().name()
}

impl World {
    /// An empty world at tick 0. It runs on the calling thread, and on the best lanes that the CPU has.
    pub fn new(settings: &Settings) -> Result<Self> {
        let state = State::new(SettingsRecord::new(settings)?);
        Ok(Self { state, scratch: Scratch::default(), split: Box::default(), workers: None, lanes: LaneSet::best() })
    }

    /// Makes it a new world with the same settings, threads and lanes. Handles start again too, so drop the old ones.
    pub fn reset(&mut self) {
        self.state = State::new(self.state.settings.0);
    }

    /// Its settings.
    pub fn settings(&self) -> Settings {
        self.state.settings.settings()
    }

    /// Changes its settings, from the next step on. A new gravity wakes every body, as does turning sleep off.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<()> {
        let old = core::mem::replace(&mut self.state.settings.0, SettingsRecord::new(settings)?);
        if old.gravity != settings.gravity || (old.allows_sleep() && !settings.sleep) {
            self.state.wake_islands(|_, _| true);
            self.state.motions.iter_mut().for_each(|motion| (motion.request, motion.slow_ticks) = (0, 0));
        }
        Ok(())
    }

    /// Advances one tick, and returns the limits that it reached.
    pub fn step(&mut self) -> Warnings {
        self.step_many(1)
    }

    /// Advances several ticks, exactly as that many calls of [`Self::step`] would. Only the last one's
    /// [events](Self::events) are left to read.
    pub fn step_many(&mut self, ticks: u32) -> Warnings {
        match ticks {
            0 => Warnings::empty(),
            _ if self.state.indexes.step_is_open => self.finish_open_step() | self.step_many(ticks - 1),
            _ => self.run(Work::Ticks(ticks)),
        }
    }

    fn run(&mut self, work: Work) -> Warnings {
        let Self { state, scratch, workers, lanes, .. } = self;
        let Some(workers) = workers.as_mut().filter(|_| state.motions.len() >= FEWEST_BODIES_FOR_THREADS) else {
            return advance(state, scratch, *lanes, work, Team::ALONE);
        };
        let run = Run { state: take(state), scratch: take(scratch), lanes: *lanes, work, warnings: Warnings::empty() };
        let run = workers.run(run);
        (*state, *scratch) = (run.state, run.scratch);
        run.warnings
    }

    /// How many ticks it has advanced.
    pub fn tick(&self) -> u64 {
        self.state.clock.tick
    }

    /// Every limit that it has reached since tick 0. They rewind with the rest of the state.
    pub fn warnings(&self) -> Warnings {
        Warnings::from_bits_truncate(self.state.clock.warnings)
    }

    /// The game's generator of random numbers. It is part of the state, so it rewinds, and the engine never draws on it.
    pub fn rng(&self) -> &Rng {
        &self.state.clock.rng
    }

    /// The generator, to draw from or to replace.
    pub fn rng_mut(&mut self) -> &mut Rng {
        &mut self.state.clock.rng
    }

    /// How many threads a step uses.
    pub fn thread_count(&self) -> u32 {
        self.workers.as_ref().map_or(1, Workers::count)
    }

    /// Starts that many threads for the steps of this world. With 1, the default, it steps on the calling thread.
    pub fn set_thread_count(&mut self, threads: u32) -> Result<()> {
        check_range("threads", threads, 1, MAX_THREADS)?;
        if threads != self.thread_count() {
            self.workers = (threads > 1).then(|| Workers::new(threads)).transpose()?;
        }
        Ok(())
    }

    /// The vector lanes that it runs on: `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn lanes(&self) -> &'static str {
        self.lanes.name()
    }

    /// Chooses between the CPU's best lanes, the default, and the portable ones.
    pub fn set_simd(&mut self, enabled: bool) {
        self.lanes = if enabled { LaneSet::best() } else { LaneSet::Portable };
    }

    /// Runs on the [lanes](Self::lanes) of this name, to test or time what a lesser CPU would run.
    pub fn set_lanes(&mut self, name: &str) -> Result<()> {
        let lanes = LaneSet::available().find(|lanes| lanes.name() == name);
        self.lanes = lanes.ok_or_else(|| invalid("lanes", format!("this CPU has none called {name:?}")))?;
        Ok(())
    }
}
