//! `detent diff`.

use std::path::Path;

use detent_net::Replay;
use detent_scene::Scene;

use crate::arguments::{DiffOptions, Machine};
use crate::differences::{self, Difference};
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::playback::Playback;
use crate::{json, output};

#[derive(Default, serde::Serialize)]
struct Comparison {
    /// That of the first state that differs.
    tick: Option<u64>,
    differences: Vec<Difference>,
    /// What was compared, and what could not be.
    #[serde(skip)]
    notes: Vec<String>,
}

/// Returns whether the two agree.
pub fn diff(options: &DiffOptions) -> Result<bool, Failure> {
    let (path_a, path_b) = (&options.a, &options.b);
    let playback = |path, replay| Playback { path, replay, machine: Machine::default(), shows_progress: !options.json };
    let import = options.import.options();
    let comparison = match (input::load(path_a, &import)?, input::load(path_b, &import)?) {
        (Input::State(a), Input::State(b)) => of_states([&a, &b]),
        (Input::State(a), Input::Replay(b)) => of_states([&a, &playback(path_b, b).state_at(a.world.tick())?.scene]),
        (Input::Replay(a), Input::State(b)) => of_states([&playback(path_a, a).state_at(b.world.tick())?.scene, &b]),
        (Input::Replay(a), Input::Replay(b)) => of_replays([playback(path_a, a), playback(path_b, b)])?,
    };
    if options.json {
        comparison.notes.iter().for_each(|note| output::remark(&format!("note: {note}")));
        output::print(|output| json::write_line(output, &comparison))?;
    } else {
        output::print_lines(&comparison.lines([path_a, path_b]))?;
    }
    Ok(comparison.tick.is_none())
}

fn of_states(scenes: [&Scene; 2]) -> Comparison {
    let differences = differences::between(scenes);
    let tick = (!differences.is_empty()).then(|| scenes[0].world.tick().min(scenes[1].world.tick()));
    Comparison { tick, differences, notes: Vec::new() }
}

fn of_replays(mut playbacks: [Playback; 2]) -> Result<Comparison, Failure> {
    let mut notes = vec![shared_ticks(&playbacks)?];
    let [a, b] = playbacks.each_ref().map(|playback| &*playback.replay);
    if a.semantics_id() != b.semantics_id() {
        let [a, b] = [a, b].map(Replay::semantics_id);
        notes.push(format!("a has semantics id {a} and b has {b}, so the same calls need not give the same bits"));
    }
    let Some(tick) = a.first_difference(b) else { return Ok(Comparison { notes, ..Comparison::default() }) };
    let checksums = [a, b].map(|replay| replay.checksum_at(tick).expect("both replays have the tick"));
    let mut differences = differences::of_inputs([a, b], tick);
    let of_states = match playbacks.each_mut().map(|playback| playback.state_at(tick)) {
        [Ok(a), Ok(b)] => differences::between([&a.scene, &b.scene]),
        states => {
            notes.extend(states.into_iter().filter_map(Result::err).map(|why| format!("no state to compare: {why}")));
            Vec::new()
        }
    };
    // Snapshots under another semantics id can load as equal though the recorded checksums are not.
    differences.extend(if of_states.is_empty() { vec![Difference::of_checksums(checksums)] } else { of_states });
    Ok(Comparison { tick: Some(tick), differences, notes })
}

/// Says which ticks can be compared, and fails if none can.
fn shared_ticks([a, b]: &[Playback; 2]) -> Result<String, Failure> {
    let [first_a, first_b] = [a, b].map(|playback| playback.replay.first_tick());
    let [last_a, last_b] = [a, b].map(|playback| playback.replay.last_tick());
    let (first, last) = (first_a.max(first_b), last_a.min(last_b));
    let spans = format!("a has {first_a} to {last_a}, and b {first_b} to {last_b}");
    if first > last {
        return Err(Failure::input(a.path, format!("it shares no tick with {}: {spans}", b.path.display())));
    }
    Ok(format!("compared the shared ticks, {first} to {last} ({spans})"))
}

impl Comparison {
    fn lines(&self, paths: [&Path; 2]) -> Vec<String> {
        let [a, b] = paths.map(Path::display);
        let verdict = self.tick.map_or("agree".into(), |tick| format!("differ at tick {tick}"));
        let mut lines = vec![format!("{a} (a) and {b} (b) {verdict}")];
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.extend(differences::first_lines(&self.differences));
        lines
    }
}
