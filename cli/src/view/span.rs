//! Which ticks a page shows.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use detent_net::Replay;

use super::source::Source;
use crate::arguments::{MAX_VIEW_STEPS, ViewOptions};
use crate::failure::Failure;

const DEFAULT_STEPS: u64 = 600;

pub struct Span {
    /// The tick of each frame. There is at least one.
    pub ticks: Vec<u64>,
    /// Of two replays, the first tick whose recorded checksums differ.
    pub recorded_difference: Option<u64>,
    pub note: Option<String>,
}

impl Span {
    pub fn choose(sources: &[Source], options: &ViewOptions) -> Result<Self, Failure> {
        let (first, last) = shared_ticks(sources, options.from)?.into_inner();
        let replays: Vec<&Replay> = sources.iter().filter_map(Source::replay).collect();
        let recorded_difference = replays.get(1).and_then(|other| replays[0].first_difference(other));
        let has_every_tick = sources.iter().all(|source| source.unplayable().is_none());
        let default_steps = match (replays.is_empty(), has_every_tick) {
            (true, _) => DEFAULT_STEPS,
            (false, true) => MAX_VIEW_STEPS,
            (false, false) => u64::MAX,
        };
        let steps = options.steps.unwrap_or(default_steps);
        // A difference that would lie past the end is put in the middle.
        let late_difference = recorded_difference.filter(|&tick| tick - first > steps);
        let from = options.from.or(late_difference.map(|tick| tick - steps / 2)).unwrap_or(first);
        let to = from.saturating_add(steps).min(last);
        let ticks = if has_every_tick { (from..=to).collect() } else { snapshot_ticks(sources, from..=to)? };
        let is_cut = options.steps.is_none() && !replays.is_empty() && to < last;
        let note = is_cut.then(|| format!("the replay goes on to tick {last}; --from {to} shows more"));
        Ok(Self { ticks, recorded_difference, note })
    }
}

/// It fails if there are none, or if the tick that was asked for is not among them.
fn shared_ticks(sources: &[Source], wanted: Option<u64>) -> Result<RangeInclusive<u64>, Failure> {
    let latest = sources.iter().max_by_key(|source| source.tick()).expect("there is a file");
    let shortest = sources.iter().min_by_key(|source| *source.ticks().end()).expect("there is a file");
    let (first, last) = (latest.tick(), *shortest.ticks().end());
    match wanted {
        _ if first > last => {
            let other = latest.path.display();
            Err(Failure::input(shortest.path, format!("it ends at tick {last}, and {other} starts at tick {first}")))
        }
        Some(tick) if tick < first => {
            Err(Failure::input(latest.path, format!("it starts at tick {first}, after --from {tick}")))
        }
        Some(tick) if tick > last => {
            Err(Failure::input(shortest.path, format!("it ends at tick {last}, before --from {tick}")))
        }
        _ => Ok(first..=last),
    }
}

/// Those of each replay that cannot be played.
fn snapshot_ticks(sources: &[Source], range: RangeInclusive<u64>) -> Result<Vec<u64>, Failure> {
    let all: BTreeSet<u64> = sources.iter().filter_map(Source::unplayable).flat_map(Replay::snapshot_ticks).collect();
    let ticks: Vec<u64> = all.range(range.clone()).copied().take(MAX_VIEW_STEPS as usize + 1).collect();
    if !ticks.is_empty() {
        return Ok(ticks);
    }
    let (from, to) = range.into_inner();
    let before = all.range(..from).next_back().expect("a replay has a snapshot at its first tick");
    let source = sources.iter().find(|source| source.unplayable().is_some()).expect("one cannot be played");
    let cause =
        format!("it cannot be played, and has no snapshot from tick {from} to {to}; the one before is at {before}");
    Err(Failure::input(source.path, cause))
}
