//! `detent replay`.

use std::io::{self, Write};

use detent_net::Replay;
use serde::Serialize;

use crate::arguments::ReplayOptions;
use crate::events::EventLog;
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::json::{self, hash};
use crate::playback::Playback;
use crate::{output, report, save, summary};

/// Of a longer list, people are shown the start and the end.
const MOST_SHOWN: usize = 12;

/// What a replay holds, as `--json` prints it.
#[derive(Serialize)]
struct Description {
    first_tick: u64,
    last_tick: u64,
    complete: bool,
    semantics_id: u32,
    game_hash: String,
    player_count: u32,
    input_size: u32,
    stints: Vec<Stint>,
    snapshots: Vec<u64>,
    checksum: String,
    verified: bool,
    /// Why it was not verified.
    reason: Option<String>,
    desync_tick: Option<u64>,
}

#[derive(Serialize)]
struct Stint {
    player: u32,
    first_tick: u64,
    end_tick: u64,
}

pub fn replay(options: &ReplayOptions) -> Result<(), Failure> {
    let path = &options.file;
    let Input::Replay(replay) = input::load(path, &Default::default())? else {
        return Err(Failure::input(path, "it is a scene or a snapshot, and no replay; use `detent run`"));
    };
    let mut playback = Playback { path, replay, machine: options.machine, shows_progress: !options.json };
    match options.tick {
        Some(tick) => show_state(&mut playback, tick, options),
        None => describe(&mut playback, options),
    }
}

fn show_state(playback: &mut Playback, tick: u64, options: &ReplayOptions) -> Result<(), Failure> {
    if let Some(path) = &options.save {
        save::check_apart(path, &[&options.file], "the replay itself")?;
    }
    let simulation = playback.state_at(tick)?;
    options.save.as_ref().map_or(Ok(()), |path| save::snapshot(path, &simulation.scene))?;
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

impl Description {
    fn new(replay: &Replay, reason: Option<String>, desync_tick: Option<u64>) -> Self {
        let (info, last_tick) = (replay.info(), replay.last_tick());
        let stint = |detent_net::Stint { player, first_tick, end_tick, .. }| Stint { player, first_tick, end_tick };
        Self {
            first_tick: replay.first_tick(),
            last_tick,
            complete: replay.is_complete(),
            semantics_id: replay.semantics_id(),
            game_hash: hash(info.game_hash),
            player_count: info.player_count,
            input_size: info.input_size,
            stints: replay.stints().into_iter().map(stint).collect(),
            snapshots: replay.snapshot_ticks().collect(),
            checksum: hash(replay.checksum_at(last_tick).expect("a replay has a checksum for each of its ticks")),
            verified: reason.is_none(),
            reason,
            desync_tick,
        }
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let ending = if self.complete { "" } else { "; the recording was cut off there" };
        writeln!(output, "ticks      {} to {}{ending}", self.first_tick, self.last_tick)?;
        writeln!(output, "checksum   {} at the end", self.checksum)?;
        writeln!(output, "semantics  id {}", self.semantics_id)?;
        self.write_players(output)?;
        writeln!(output, "snapshots  {}: at {}", self.snapshots.len(), abridged(&self.snapshots, u64::to_string))?;
        match &self.reason {
            None => writeln!(output, "verified   yes: playing it gives every tick's checksum"),
            Some(reason) => writeln!(output, "verified   no: {reason}"),
        }
    }

    fn write_players(&self, output: &mut impl Write) -> io::Result<()> {
        let Self { player_count, input_size, game_hash, .. } = self;
        if *player_count == 0 {
            return writeln!(output, "players    none");
        }
        writeln!(output, "players    {player_count}; input size: {input_size}, game hash: {game_hash}")?;
        (0..*player_count).try_for_each(|player| {
            let stints: Vec<_> = self.stints.iter().filter(|stint| stint.player == player).collect();
            let spans = abridged(&stints, |stint| format!("ticks {} to {}", stint.first_tick, stint.end_tick));
            writeln!(output, "player {player}   {}", if stints.is_empty() { "never came" } else { &spans })
        })
    }
}

fn abridged<T>(items: &[T], text: impl Fn(&T) -> String) -> String {
    let joined = |items: &[T]| items.iter().map(&text).collect::<Vec<_>>().join(", ");
    if items.len() <= MOST_SHOWN {
        return joined(items);
    }
    format!("{}, ..., {}", joined(&items[..MOST_SHOWN / 2]), joined(&items[items.len() - MOST_SHOWN / 2..]))
}
