//! `detent replay`.

mod description;

use self::description::Description;
use crate::arguments::ReplayOptions;
use crate::events::EventLog;
use crate::failure::Failure;
use crate::out_file::OutFile;
use crate::playback::Playback;
use crate::{input, json, output, report, summary};

pub fn replay(options: &ReplayOptions) -> Result<(), Failure> {
    let (path, replay) = (&options.file, input::load_replay(&options.file)?);
    let mut playback = Playback { path, replay, machine: options.machine, shows_progress: !options.json };
    match options.tick {
        Some(tick) => show_state(&mut playback, tick, options),
        None => describe(&mut playback, options),
    }
}

fn show_state(playback: &mut Playback, tick: u64, options: &ReplayOptions) -> Result<(), Failure> {
    let save = options.save.as_deref().map(|path| OutFile::apart_from(path, &[&options.file], "the replay itself"));
    let (save, simulation) = (save.transpose()?, playback.state_at(tick)?);
    save.map_or(Ok(()), |out| out.save_snapshot(&simulation.scene))?;
    // Only the last step's, so that they do not depend on where the snapshots are.
    let mut events = EventLog::new(options.json.then(|| options.events.clone()));
    events.note(&simulation.scene);
    let printed = output::print(|output| match options.json {
        true => report::write(output, &simulation, &events),
        false => summary::write(output, &simulation, &events),
    });
    printed.map(drop)
}

/// A replay that desyncs is described too, before the command fails.
fn describe(playback: &mut Playback, options: &ReplayOptions) -> Result<(), Failure> {
    let (reason, desync_tick, outcome) = match playback.verify() {
        Ok(obstacle) => (obstacle, None, Ok(())),
        Err(failure @ Failure::Desync { tick, .. }) => {
            (Some(format!("playing it gives another checksum at tick {tick}")), Some(tick), Err(failure))
        }
        Err(failure) => return Err(failure),
    };
    let description = Description::new(&playback.replay, reason, desync_tick);
    output::print(
        |output| if options.json { json::write_line(output, &description) } else { description.write(output) },
    )?;
    outcome
}
