//! Gets states out of a replay: from its snapshots, and between them by playing its scene's timeline.

use std::path::Path;

use detent_core::{Attachments, World};
use detent_net::{Error, Replay};
use detent_scene::{SCENE_ATTACHMENT, Scene};

use crate::arguments::Machine;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::simulation::Simulation;

pub struct Playback<'a> {
    pub path: &'a Path,
    pub replay: Box<Replay>,
    pub machine: Machine,
    pub shows_progress: bool,
}

impl Playback<'_> {
    /// The state at a tick, by way of the nearest snapshot before it.
    pub fn state_at(&mut self, tick: u64) -> Result<Simulation, Failure> {
        let (first, last) = (self.replay.first_tick(), self.replay.last_tick());
        let nearest = self.replay.snapshot_ticks().rfind(|&snapshot| snapshot <= tick).filter(|_| tick <= last);
        let outside = || Failure::input(self.path, format!("it holds ticks {first} to {last}, and not tick {tick}"));
        let nearest = nearest.ok_or_else(outside)?;
        let (mut simulation, obstacle) = self.load_snapshot(nearest)?;
        if nearest == tick {
            return Ok(simulation);
        }
        let Some(obstacle) = obstacle else {
            return self.play_to(tick, &mut simulation).map(|()| simulation);
        };
        let next = self.replay.snapshot_ticks().find(|&snapshot| snapshot > tick);
        let near = next.map_or(format!("is at tick {nearest}"), |next| format!("are at ticks {nearest} and {next}"));
        Err(Failure::input(self.path, format!("tick {tick} has no snapshot (the nearest {near}), and {obstacle}")))
    }

    /// Plays every tick, and loads every snapshot. It gives the reason instead, if the replay cannot be played.
    pub fn verify(&mut self) -> Result<Option<String>, Failure> {
        let (mut simulation, obstacle) = self.load_snapshot(self.replay.first_tick())?;
        if obstacle.is_some() {
            return Ok(obstacle);
        }
        self.play_to(self.replay.last_tick(), &mut simulation)?;
        let later: Vec<u64> = self.replay.snapshot_ticks().skip(1).collect();
        later.into_iter().try_for_each(|tick| self.load_snapshot(tick).map(drop)).map(|()| None)
    }

    fn obstacle(&self, attachments: &Attachments) -> Option<String> {
        if self.replay.check_playable().is_err() {
            let (recorded, own) = (self.replay.semantics_id(), detent_core::SEMANTICS_ID);
            return Some(format!("playing it takes a build with semantics id {recorded}; this one has {own}"));
        }
        let is_of_a_scene = self.replay.info().player_count == 0 && attachments.contains_key(SCENE_ATTACHMENT);
        (!is_of_a_scene).then(|| "playing it takes the tick code of the game that recorded it".into())
    }

    /// It also gives the reason why the command cannot play on from there, if there is one.
    pub fn load_snapshot(&mut self, tick: u64) -> Result<(Simulation, Option<String>), Failure> {
        let mut world = World::default();
        self.machine.configure(&mut world)?;
        let attachments = self.replay.load_snapshot(&mut world, tick).map_err(|error| failure(self.path, error))?;
        let scene = Scene::resume(world, &attachments).map_err(|error| Failure::input(self.path, error))?;
        Ok((Simulation::new(scene), self.obstacle(&attachments)))
    }

    /// Steps the state that was loaded last, and checks each tick against the recording.
    pub fn play_to(&mut self, tick: u64, simulation: &mut Simulation) -> Result<(), Failure> {
        let mut progress = Progress::new(tick - simulation.scene.world.tick(), self.shows_progress);
        self.replay.play_to(tick).map_err(|error| failure(self.path, error))?;
        while self.replay.next_tick(&simulation.scene.world).map_err(|error| failure(self.path, error))?.is_some() {
            simulation.step().map_err(|error| Failure::input(self.path, error))?;
            progress.advance();
        }
        Ok(())
    }
}

fn failure(path: &Path, error: Error) -> Failure {
    match error {
        Error::Desync { tick, .. } => {
            Failure::Desync { tick, message: format!("{}: {error}", path.display()), details: Vec::new() }
        }
        _ => Failure::input(path, error),
    }
}
