//! What a replay holds, for scripts and for people.

use std::io::{self, Write};

use detent_net::Replay;
use serde::Serialize;

use crate::json::hash;

/// Of a longer list, people are shown the start and the end.
const MOST_SHOWN: usize = 12;

#[derive(Serialize)]
pub struct Description {
    first_tick: u64,
    last_tick: u64,
    complete: bool,
    semantics_id: u32,
    game_hash: String,
    player_count: u32,
    input_size: u32,
    stints: Vec<Stint>,
    snapshot_ticks: Vec<u64>,
    checksum: String,
    verified: bool,
    unverified_reason: Option<String>,
    desync_tick: Option<u64>,
}

#[derive(Serialize)]
struct Stint {
    player: u32,
    first_tick: u64,
    end_tick: u64,
}

impl Description {
    pub fn new(replay: &Replay, unverified_reason: Option<String>, desync_tick: Option<u64>) -> Self {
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
            snapshot_ticks: replay.snapshot_ticks().collect(),
            checksum: hash(replay.checksum_at(last_tick).expect("a replay has a checksum for each of its ticks")),
            verified: unverified_reason.is_none(),
            unverified_reason,
            desync_tick,
        }
    }

    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let ending = if self.complete { "" } else { "; the recording was cut off there" };
        writeln!(output, "ticks      {} to {}{ending}", self.first_tick, self.last_tick)?;
        writeln!(output, "checksum   {} at the end", self.checksum)?;
        writeln!(output, "semantics  id {}", self.semantics_id)?;
        self.write_players(output)?;
        let snapshots = abridged(&self.snapshot_ticks, u64::to_string);
        writeln!(output, "snapshots  {}: at {snapshots}", self.snapshot_ticks.len())?;
        match &self.unverified_reason {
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
