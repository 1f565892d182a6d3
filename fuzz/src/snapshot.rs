//! Snapshots. Their hashes are made to fit, so that the checks behind those are reached.

use crate::json::Donors;
use crate::{Dice, Target, exercise, extremes, scene};
use borsh::{BorshDeserialize, BorshSerialize};
use detent_core::SEMANTICS_ID;
use detent_scene::SCENE_ATTACHMENT;
use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub const TARGET: Target = Target { name: "snapshot", run, seeds, mutate };

/// An input with this semantics id is of another build. Any other id stands for this build's, so findings outlast it.
pub const OTHER_SEMANTICS: u32 = 0;

#[derive(BorshSerialize, BorshDeserialize)]
struct Snapshot {
    signature_and_version: [u8; 16],
    semantics_id: u32,
    sections: Vec<Section>,
    hash: u128,
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
struct Section {
    role: u8,
    name: String,
    version: u32,
    bytes: Vec<u8>,
}

fn run(bytes: &[u8]) {
    if let Ok(scene) = detent_scene::load(&reseal(bytes)).map_err(|error| error.to_string()) {
        exercise::scene(scene);
    }
}

/// Makes the hashes of a snapshot fit its contents.
pub fn reseal(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = match borsh::from_slice::<Snapshot>(bytes) {
        Ok(mut snapshot) => {
            if snapshot.semantics_id != OTHER_SEMANTICS {
                snapshot.semantics_id = SEMANTICS_ID;
            }
            for section in snapshot.sections.iter_mut().filter(|section| section.name == "sleepers") {
                reseal_islands(&mut section.bytes);
            }
            borsh::to_vec(&snapshot).unwrap()
        }
        Err(_) => bytes.to_vec(),
    };
    detent_samples::forgery::reseal(&mut bytes);
    bytes
}

/// The pool of sleepers holds a digest of each island, in the slots whose generation is odd.
fn reseal_islands(section: &mut Vec<u8>) -> Option<()> {
    let (mut pool, islands): (Vec<u8>, Vec<[Vec<u8>; 3]>) = borsh::from_slice(section).ok()?;
    let slots = pool.get_mut(4..)?.as_chunks_mut::<16>().0;
    for (slot, island) in slots.iter_mut().filter(|slot| slot[0] % 2 == 1).zip(&islands) {
        let digest = island.iter().fold(0, |seed, bytes| xxh3_64_with_seed(bytes, seed));
        slot[8..].copy_from_slice(&digest.to_le_bytes());
    }
    *section = borsh::to_vec(&(pool, islands)).ok()?;
    Some(())
}

/// Each scene after its first tick, with most of its timeline to come, and once it has had time to land and sleep.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for text in scene::seeds() {
        let mut scene = detent_scene::load(&text).unwrap();
        for ticks in [1, 45] {
            (0..ticks).for_each(|_| _ = scene.step().unwrap());
            seeds.push(scene.snapshot().unwrap());
        }
    }
    seeds
}

pub fn mutate(bytes: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    let mut snapshot: Snapshot = borsh::from_slice(bytes).ok()?;
    let index = dice.below(snapshot.sections.len());
    let section = snapshot.sections.get_mut(index)?;
    match dice.below(40) {
        0 => snapshot.semantics_id = dice.choose([OTHER_SEMANTICS, SEMANTICS_ID]),
        1 => drop(snapshot.sections.remove(index)),
        2 => section.bytes.extend_from_within(dice.below(section.bytes.len()) / 4 * 4..),
        3 => section.bytes.truncate(dice.below(section.bytes.len()) / 4 * 4),
        _ if section.name == SCENE_ATTACHMENT => {
            section.bytes = Donors::new(std::slice::from_ref(&section.bytes)).mutate(&section.bytes, dice)?
        }
        4 => *section = donor(&section.name, dice)?,
        _ => (0..dice.choose([1, 1, 1, 2, 3])).for_each(|_| extremes::spoil_number(&mut section.bytes, dice)),
    }
    borsh::to_vec(&snapshot).ok()
}

/// The section with this name of another world.
fn donor(name: &str, dice: &mut Dice) -> Option<Section> {
    static DONORS: LazyLock<Vec<Snapshot>> =
        LazyLock::new(|| seeds().iter().map(|seed| borsh::from_slice(seed).unwrap()).collect());
    dice.pick(&DONORS)?.sections.iter().find(|section| section.name == name).cloned()
}
