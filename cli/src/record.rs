//! `--record`: writes a run as a replay without players.

use std::fs::File;

use detent_net::{Recorder, ReplayInfo};
use detent_scene::{SCENE_ATTACHMENT, Scene};

use crate::failure::Failure;
use crate::out_file::OutFile;

pub struct Recording<'a> {
    out: &'a OutFile<'a>,
    recorder: Recorder<File>,
    /// In ticks, counted from the first.
    snapshot_interval: u64,
}

impl<'a> Recording<'a> {
    /// An earlier file stays as it was until the new one is a replay that opens.
    pub fn start(out: &'a OutFile, snapshot_interval: u32, scene: &Scene) -> Result<Self, Failure> {
        let attachments = [(SCENE_ATTACHMENT, &scene.attachment()[..])];
        let recorder = out.save_with(|file| Recorder::new(file, &ReplayInfo::default(), &scene.world, &attachments))?;
        Ok(Self { out, recorder, snapshot_interval: snapshot_interval.into() })
    }

    /// Call it after each step.
    pub fn add_tick(&mut self, scene: &Scene) -> Result<(), Failure> {
        self.recorder.record_tick([], scene.world.checksum()).map_err(|cause| self.out.failure(cause))?;
        if (scene.world.tick() - self.recorder.first_tick()).is_multiple_of(self.snapshot_interval) {
            let attachments = [(SCENE_ATTACHMENT, &scene.attachment()[..])];
            self.recorder.record_snapshot(&scene.world, &attachments).map_err(|cause| self.out.failure(cause))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Failure> {
        let finished = self.recorder.finish().and_then(|file| Ok(file.sync_all()?));
        finished.map_err(|cause| self.out.failure(cause))
    }
}
