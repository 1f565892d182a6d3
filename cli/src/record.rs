//! `--record`: writes a run as a replay without players.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use detent_net::{Recorder, ReplayInfo};
use detent_scene::{SCENE_ATTACHMENT, Scene};

use crate::failure::Failure;
use crate::save;

pub struct Recording<'a> {
    path: &'a Path,
    recorder: Recorder<File>,
    /// In ticks, counted from the first.
    snapshot_interval: u64,
}

impl<'a> Recording<'a> {
    /// An earlier file at the path stays as it was until the new one is a replay that opens.
    pub fn start(path: &'a Path, snapshot_interval: u32, scene: &Scene) -> Result<Self, Failure> {
        let attachments = [(SCENE_ATTACHMENT, &scene.attachment()[..])];
        let recorder = save::replace(path, |file| {
            Ok(Recorder::new(file.try_clone()?, &ReplayInfo::default(), &scene.world, &attachments)?)
        });
        let recorder = recorder.map_err(|cause| failure(path, cause))?;
        Ok(Self { path, recorder, snapshot_interval: snapshot_interval.into() })
    }

    /// Call it after each step.
    pub fn add_tick(&mut self, scene: &Scene) -> Result<(), Failure> {
        self.recorder.record_tick([], scene.world.checksum()).map_err(|cause| failure(self.path, cause))?;
        if (scene.world.tick() - self.recorder.first_tick()).is_multiple_of(self.snapshot_interval) {
            let attachments = [(SCENE_ATTACHMENT, &scene.attachment()[..])];
            self.recorder.record_snapshot(&scene.world, &attachments).map_err(|cause| failure(self.path, cause))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Failure> {
        let finished = self.recorder.finish().and_then(|file| Ok(file.sync_all()?));
        finished.map_err(|cause| failure(self.path, cause))
    }
}

pub fn failure(path: &Path, cause: impl Into<Box<dyn Error>>) -> Failure {
    Failure::write("record", path, cause)
}
