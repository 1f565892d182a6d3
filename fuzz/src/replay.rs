//! Replays. The hashes of their records, and of the snapshots in those, are made to fit.

use crate::snapshot::{self, OTHER_SEMANTICS};
use crate::{Dice, Target, exercise, extremes, files};
use detent_core::{SEMANTICS_ID, World};
use detent_net::{Recorder, Replay, ReplayInfo};
use detent_scene::{SCENE_ATTACHMENT, Scene};
use std::time::Duration;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub const TARGET: Target = Target { name: "replay", run, seeds, mutate };

const PREAMBLE_SIZE: usize = 16;
const HEADER: u8 = 1;
const SNAPSHOT: u8 = 2;
/// Where a record of that kind has them, counting its kind.
const HEADER_TICK_AT: usize = 21;
const SNAPSHOT_AT: usize = 9;
/// How many ticks a seed has, and the most that one call plays.
const TICKS: u64 = 6;

struct File {
    preamble: Vec<u8>,
    /// The kind and the contents of each.
    records: Vec<Vec<u8>>,
    /// What follows the last whole record.
    rest: Vec<u8>,
}

impl File {
    fn read(bytes: &[u8]) -> Self {
        let (preamble, mut rest) = bytes.split_at(PREAMBLE_SIZE.min(bytes.len()));
        let records = std::iter::from_fn(|| {
            let (length, after) = rest.split_first_chunk()?;
            let (record, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            rest = after.get(4..)?;
            Some(record.to_vec())
        });
        Self { preamble: preamble.to_vec(), records: records.collect(), rest: rest.to_vec() }
    }

    fn seal(self) -> Vec<u8> {
        let mut bytes = self.preamble;
        for mut record in self.records {
            match &mut record[..] {
                [HEADER, rest @ ..] if !rest.starts_with(&OTHER_SEMANTICS.to_le_bytes()) => {
                    rest.iter_mut().zip(SEMANTICS_ID.to_le_bytes()).for_each(|(byte, own)| *byte = own);
                }
                [SNAPSHOT, rest @ ..] if rest.len() >= SNAPSHOT_AT => {
                    let sealed = snapshot::reseal(&record[SNAPSHOT_AT..]);
                    record.splice(SNAPSHOT_AT.., sealed);
                }
                _ => {}
            }
            let covered = [&(record.len() as u32).to_le_bytes(), &record[..]].concat();
            let hash = xxh3_64_with_seed(&covered, bytes.len() as u64) as u32;
            bytes.extend(covered.into_iter().chain(hash.to_le_bytes()));
        }
        [bytes, self.rest].concat()
    }

    /// Makes the header and the first snapshot's record agree with the world that this holds.
    fn adopt_first_snapshot(&mut self) -> Option<()> {
        let [header, first, ..] = &mut self.records[..] else { return None };
        let mut world = World::default();
        world.load_snapshot(&snapshot::reseal(first.get(SNAPSHOT_AT..)?)).ok()?;
        first[1..SNAPSHOT_AT].copy_from_slice(&world.tick().to_le_bytes());
        let stated = header.get_mut(HEADER_TICK_AT..)?.first_chunk_mut::<16>()?;
        *stated = bytemuck::cast([world.tick(), world.checksum()]);
        Some(())
    }
}

/// Makes the hashes of a replay fit its contents.
pub fn reseal(bytes: &[u8]) -> Vec<u8> {
    File::read(bytes).seal()
}

fn run(bytes: &[u8]) {
    let Ok(mut replay) = Replay::from_bytes(reseal(bytes)).map_err(|error| error.to_string()) else { return };
    let (first, last) = (replay.first_tick(), replay.last_tick());
    let _ = (replay.stints(), replay.inputs_at(first), replay.inputs_at(last), replay.checksum_at(last));
    assert_eq!(replay.first_difference(&replay), None);
    let mut world = World::default();
    let attachments = replay.load_snapshot(&mut world, first).expect("its first snapshot loaded when it was opened");
    let mut scene = Scene::resume(world, &attachments).unwrap_or_else(|_| World::default().into());
    let _ = replay.update(Duration::from_millis(40));
    play(&mut replay, &mut scene);
    let _ = replay.play_to(last);
    play(&mut replay, &mut scene);
    for tick in [first + 1, last.saturating_sub(1)] {
        let _ = replay.seek(&mut scene.world, tick);
        play(&mut replay, &mut scene);
    }
    exercise::read(&scene.world);
}

fn play(replay: &mut Replay, scene: &mut Scene) {
    for _ in 0..TICKS {
        let Ok(Some(tick)) = replay.next_tick(&scene.world) else { break };
        let _ = (tick.inputs().count(), tick.standard_input(0), tick.emit(1, None, b"effect"));
        let _ = scene.step();
    }
    let _ = (replay.draw_poses(&scene.world).count(), replay.effects());
}

/// Each has a second snapshot, and players who come and go. Every other one was cut off.
fn seeds() -> Vec<Vec<u8>> {
    let record = |(index, text): (u32, Vec<u8>)| {
        let (mut scene, mut info) = (detent_scene::load(&text).unwrap(), ReplayInfo::default());
        (info.player_count, info.input_size) = (index + 1, 16);
        let attachment = scene.attachment();
        let mut recorder = Recorder::new(Vec::new(), &info, &scene.world, &[(SCENE_ATTACHMENT, &attachment)]).unwrap();
        for tick in 0..TICKS as u32 {
            scene.step().unwrap();
            let inputs = (0..info.player_count).map(|player| ((tick + player) % 4 != 0).then_some(&[1; 16][..]));
            recorder.record_tick(inputs, scene.world.checksum()).unwrap();
            if tick == 3 {
                recorder.record_snapshot(&scene.world, &[]).unwrap();
            }
        }
        if index % 2 == 0 { recorder.finish().unwrap() } else { recorder.output().clone() }
    };
    (0..8).zip(files::read(&["fuzz/seeds"], "json")).map(record).collect()
}

fn mutate(bytes: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    let mut file = File::read(bytes);
    let [index, other] = [(); 2].map(|()| dice.below(file.records.len()));
    let record = file.records.get_mut(index)?;
    match dice.below(12) {
        0 => drop(file.records.remove(index)),
        1 => file.records.swap(index, other),
        2 => file.records.insert(other, file.records[index].clone()),
        3 => record.resize(dice.below(record.len() + 20), 0),
        4 => return Some(bytes[..dice.below(bytes.len())].to_vec()),
        5..=7 => {
            let head = record.len().min(40);
            extremes::spoil_number(record.get_mut(1..head)?, dice);
        }
        _ => {
            let mut snapshots: Vec<_> = file.records.iter_mut().filter(|it| it.starts_with(&[SNAPSHOT])).collect();
            let record = dice.pick_mut(&mut snapshots)?;
            let changed = snapshot::mutate(record.get(SNAPSHOT_AT..)?, dice)?;
            record.splice(SNAPSHOT_AT.., changed);
            // A panic is the target's to report, when it loads the same bytes.
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| file.adopt_first_snapshot()));
        }
    }
    Some(file.seal())
}
