//! A session's replay. Only confirmed ticks go into it, and a failure to write never disturbs the match.

use super::Session;
use crate::error::{Error, Result};
use crate::replay::{Recorder, ReplayInfo};
use crate::tick::Tick;
use detent_core::{Checkpoint, World};
use detent_files::Destination;
use std::io::{self, Write};
use std::mem::take;
use std::path::Path;

pub enum Sink {
    Memory(Vec<u8>),
    Writer(Box<dyn Write + Send + Sync>),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Memory(memory) => memory.write(bytes),
            Self::Writer(writer) => writer.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Self::Writer(writer) = self { writer.flush() } else { Ok(()) }
    }
}

/// Where a recording is to go.
pub enum Target {
    Sink(Sink),
    /// An earlier file there stays as it was until the new one is a replay that opens.
    File(Destination),
}

impl Target {
    fn start(self, info: &ReplayInfo, world: &World) -> Result<Recorder<Sink>> {
        let start = |sink| Recorder::new(sink, info, world, &[]);
        match self {
            Self::Sink(sink) => start(sink),
            Self::File(destination) => destination.save_with(|file| start(Sink::Writer(Box::new(file)))),
        }
    }
}

#[derive(Default)]
pub enum Recording {
    #[default]
    Off,
    /// It has not been written to, since a joiner does not know its first state in advance.
    Armed(Target),
    On(Recorder<Sink>),
    Failed(Error),
    Finished(Sink),
}

impl Recording {
    fn write(&mut self, write: impl FnOnce(&mut Recorder<Sink>) -> Result<()>) {
        if let Self::On(recorder) = self
            && let Err(error) = write(recorder)
        {
            *self = Self::Failed(error);
        }
    }

    pub fn add_snapshot(&mut self, state: &Checkpoint) {
        self.write(|recorder| match state.tick() > recorder.first_tick() {
            true => recorder.record_snapshot(&World::from_checkpoint(state), &[]),
            false => Ok(()),
        });
    }
}

impl Session {
    /// Records a replay from the confirmed tick on. Each tick is written and flushed as it is confirmed.
    pub fn start_recording(&mut self, output: impl Write + Send + Sync + 'static) -> Result<()> {
        self.arm_recording(|| Ok(Target::Sink(Sink::Writer(Box::new(output)))))
    }

    /// Records a replay into a regular file. An earlier one is replaced only once the first snapshot is on the disk.
    pub fn start_recording_to_file(&mut self, path: impl AsRef<Path>) -> Result<()> {
        self.arm_recording(|| Ok(Target::File(Destination::new(path)?)))
    }

    /// Records a replay into memory, for [`Self::recording`].
    pub fn start_recording_in_memory(&mut self) -> Result<()> {
        self.arm_recording(|| Ok(Target::Sink(Sink::Memory(Vec::new()))))
    }

    /// Whether it is recording. That ends by itself if writing fails, and [`Self::stop_recording`] then says why.
    pub fn is_recording(&self) -> bool {
        matches!(self.recording, Recording::Armed(_) | Recording::On(_))
    }

    /// What has been recorded into memory, until the next recording starts.
    pub fn recording(&self) -> &[u8] {
        let sink = match &self.recording {
            Recording::On(recorder) => recorder.output(),
            Recording::Finished(sink) => sink,
            _ => return &[],
        };
        if let Sink::Memory(bytes) = sink { bytes } else { &[] }
    }

    /// Marks the replay as complete, or gives the error that ended it early. Dropping the session does the same.
    pub fn stop_recording(&mut self) -> Result<()> {
        self.begin_recording();
        self.recording = match take(&mut self.recording) {
            Recording::On(recorder) => Recording::Finished(recorder.finish()?),
            Recording::Failed(error) => return Err(error),
            other => other,
        };
        Ok(())
    }

    fn arm_recording(&mut self, open: impl FnOnce() -> Result<Target>) -> Result<()> {
        if self.is_recording() {
            return Err(Error::WrongState("the session is recording already".into()));
        }
        self.recording = Recording::Armed(open()?);
        Ok(())
    }

    /// Writes the first snapshot, if that is still to do.
    pub(super) fn begin_recording(&mut self) {
        self.recording = match take(&mut self.recording) {
            Recording::Armed(target) => {
                let (settings, world) = (&self.settings, World::from_checkpoint(self.timeline.confirmed_checkpoint()));
                let player_count = settings.player_peers.len() as u32;
                let info = ReplayInfo { player_count, input_size: settings.input_size, game_hash: settings.game_hash };
                target.start(&info, &world).map_or_else(Recording::Failed, Recording::On)
            }
            other => other,
        };
    }

    pub(super) fn record(&mut self, tick: &Tick, checksum: u64) {
        self.recording.write(|recorder| recorder.record_tick(tick.inputs(), checksum));
        // Peers take their snapshots at the same ticks, whenever they began, so that a diff has both states.
        if self.timeline.confirmed.is_multiple_of(self.settings.snapshot_interval.into()) {
            self.recording.add_snapshot(self.timeline.confirmed_checkpoint());
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Nobody is left to tell of a failure, and the replay opens without its last mark.
        let _ = self.stop_recording();
    }
}
