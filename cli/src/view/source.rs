//! The states of one file, in the order of their ticks.

use std::ops::RangeInclusive;
use std::path::Path;

use detent_net::Replay;

use crate::arguments::ViewOptions;
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::playback::Playback;
use crate::simulation::Simulation;

pub struct Source<'a> {
    pub path: &'a Path,
    pub simulation: Simulation,
    playback: Option<Playback<'a>>,
    /// Why only its snapshots can be shown.
    obstacle: Option<String>,
    /// The first tick at which playing did not give the recorded checksum.
    first_desync: Option<u64>,
    /// Whether it has desynced, and no snapshot has come since.
    is_lost: bool,
}

impl<'a> Source<'a> {
    pub fn open(path: &'a Path, options: &ViewOptions) -> Result<Self, Failure> {
        let machine = options.machine;
        let (simulation, obstacle, playback) = match input::load(path, &options.import.options())? {
            Input::State(mut scene) => {
                machine.configure(&mut scene.world)?;
                (Simulation::new(*scene), None, None)
            }
            Input::Replay(replay) => {
                let mut playback = Playback { path, replay, machine, shows_progress: false };
                let (simulation, obstacle) = playback.load_snapshot(playback.replay.first_tick())?;
                (simulation, obstacle, Some(playback))
            }
        };
        Ok(Self { path, simulation, playback, obstacle, first_desync: None, is_lost: false })
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.playback.as_ref().map(|playback| &*playback.replay)
    }

    pub fn tick(&self) -> u64 {
        self.simulation.scene.world.tick()
    }

    /// The ticks that are still to come, with the present one.
    pub fn ticks(&self) -> RangeInclusive<u64> {
        self.tick()..=self.replay().map_or(u64::MAX, Replay::last_tick)
    }

    /// The replay, if it cannot be played.
    pub fn unplayable(&self) -> Option<&Replay> {
        self.replay().filter(|_| self.obstacle.is_some())
    }

    /// Goes on to a tick; or to the latest state before it, if that one cannot be had. Each step is reported.
    pub fn advance_to(&mut self, tick: u64, mut on_step: impl FnMut()) -> Result<(), Failure> {
        self.skip_to_snapshot(tick)?;
        while self.tick() < tick && self.obstacle.is_none() && !self.is_lost {
            self.step()?;
            on_step();
        }
        Ok(())
    }

    /// A single step is played even where a snapshot follows, so that it is timed.
    fn skip_to_snapshot(&mut self, tick: u64) -> Result<(), Failure> {
        let (now, can_step) = (self.tick(), self.obstacle.is_none() && !self.is_lost);
        let Some(playback) = self.playback.as_mut().filter(|_| !can_step || tick > now + 1) else { return Ok(()) };
        let nearest = playback.replay.snapshot_ticks().rfind(|&snapshot| snapshot <= tick);
        if let Some(snapshot) = nearest.filter(|&snapshot| snapshot > now) {
            (self.simulation, self.is_lost) = (playback.load_snapshot(snapshot)?.0, false);
        }
        Ok(())
    }

    fn step(&mut self) -> Result<(), Failure> {
        let now = self.tick();
        let Some(playback) = &mut self.playback else {
            return self.simulation.step().map_err(|error| Failure::input(self.path, error));
        };
        match playback.play_to(now + 1, &mut self.simulation) {
            // The state that it reached is not the recorded one, so it must not be shown.
            Err(Failure::Desync { tick, .. }) => {
                (self.simulation, self.is_lost) = (playback.state_at(now)?, true);
                self.first_desync.get_or_insert(tick);
                self.skip_to_snapshot(now + 1)
            }
            outcome => outcome,
        }
    }

    /// What a reader should know of the states that it gave.
    pub fn note(&self) -> Option<String> {
        let name = self.name();
        let unplayable =
            self.obstacle.as_ref().map(|why| format!("only the snapshots of {name} are shown, since {why}"));
        let desync = |tick| {
            format!(
                "playing {name} gives another checksum than it recorded at tick {tick}, so it stands still until its next snapshot"
            )
        };
        unplayable.or(self.first_desync.map(desync))
    }

    /// Without its folder, which is nobody's business when a page is passed on.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into()
    }
}
