//! A replay as bytes: a signature, a version, and records that each carry their own hash, so that a file which ends
//! anywhere is sound up to its last whole record.

use crate::error::{Error, Result};
use borsh::{BorshDeserialize, BorshSerialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The version of the replay format that this build writes.
pub const REPLAY_VERSION: u32 = 1;
/// The high byte and the line ending show whether a transfer treated the file as text, as in PNG.
const SIGNATURE: &[u8; 12] = b"\x89DETENT-RP\r\n";
pub const FIRST_RECORD: usize = SIGNATURE.len() + size_of::<u32>();

/// The first record.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub struct Header {
    pub semantics_id: u32,
    pub player_count: u32,
    pub input_size: u32,
    pub game_hash: u64,
    pub first_tick: u64,
    pub first_checksum: u64,
}

/// The first byte of a record.
pub mod kind {
    /// A [`Header`](super::Header).
    pub const HEADER: u8 = 1;
    /// A tick as a `u64`, and the snapshot of that tick.
    pub const SNAPSHOT: u8 = 2;
    /// The checksum after the next tick, a byte with a bit for each player in the game, and their inputs.
    pub const TICK: u8 = 3;
    /// Nothing more: the recording was finished.
    pub const END: u8 = 4;
}

/// Whether bytes start as a replay does. It says nothing of the rest.
pub fn is_replay(bytes: &[u8]) -> bool {
    bytes.starts_with(&SIGNATURE[..SIGNATURE.len() - 2])
}

pub fn refusal(cause: impl Into<String>) -> Error {
    Error::InvalidReplay(cause.into())
}

pub fn preamble() -> Vec<u8> {
    [&SIGNATURE[..], &REPLAY_VERSION.to_le_bytes()].concat()
}

pub fn check_preamble(bytes: &[u8]) -> Result<()> {
    if detent_core::is_snapshot(bytes) {
        return Err(refusal("this is a snapshot"));
    }
    if !is_replay(bytes) {
        return Err(refusal("it does not start as a Detent replay does"));
    }
    let (signature, version) = bytes.get(..FIRST_RECORD).ok_or_else(too_short)?.split_at(SIGNATURE.len());
    if signature != SIGNATURE {
        return Err(refusal("its line endings were converted, as if it were text; copy it as a binary file"));
    }
    match bytemuck::pod_read_unaligned::<u32>(version) {
        REPLAY_VERSION => Ok(()),
        other => Err(refusal(format!("it has version {other}, and this build reads version {REPLAY_VERSION}"))),
    }
}

pub fn too_short() -> Error {
    refusal("it is cut short or damaged before the end of its first snapshot")
}

/// A record for this offset: the length of its kind and contents, those, and a hash. The offset seeds the hash, so
/// that a record is sound only in its own place.
pub fn seal(offset: u64, kind: u8, contents: &[&[u8]]) -> Vec<u8> {
    let length = 1 + contents.iter().map(|part| part.len()).sum::<usize>();
    let mut record = [&(length as u32).to_le_bytes()[..], &[kind]].concat();
    contents.iter().for_each(|part| record.extend_from_slice(part));
    record.extend_from_slice(&hash(offset, &record));
    record
}

fn hash(offset: u64, covered: &[u8]) -> [u8; 4] {
    (xxh3_64_with_seed(covered, offset) as u32).to_le_bytes()
}

pub struct Record<'a> {
    pub kind: u8,
    pub contents: &'a [u8],
    /// Where its contents start in the file.
    pub start: usize,
    /// Where the next record starts.
    pub next: usize,
}

/// The record at an offset, if it is whole and sound.
pub fn open(file: &[u8], offset: usize) -> Option<Record<'_>> {
    let rest = file.get(offset..)?;
    let length = u32::from_le_bytes(*rest.first_chunk()?) as usize;
    let (covered, rest) = rest.split_at_checked(length.checked_add(size_of::<u32>())?)?;
    let stated = rest.first_chunk().filter(|&stated| *stated == hash(offset as u64, covered))?;
    let (&kind, contents) = covered[size_of::<u32>()..].split_first()?;
    let end = offset + covered.len();
    Some(Record { kind, contents, start: end - contents.len(), next: end + stated.len() })
}

/// Whether a file with an unsound record at this offset ends as a finished recording does, wherever its last record now
/// lies. A snapshot or an input may hold the same first bytes as that, so within a torn record the hash must fit too.
pub fn seems_finished(file: &[u8], unsound: usize) -> bool {
    let end = seal(0, kind::END, &[]);
    let Some(offset) = file.len().checked_sub(end.len()) else { return false };
    file[offset..].starts_with(&end[..end.len() - 4]) && (open(file, offset).is_some() || !is_torn(&file[unsound..]))
}

/// Whether bytes start as a tick or a snapshot does, and stop before its end.
fn is_torn(record: &[u8]) -> bool {
    let Some((&length, [kind::TICK | kind::SNAPSHOT, ..])) = record.split_first_chunk() else { return false };
    (record.len() as u64) < u64::from(u32::from_le_bytes(length)) + 2 * size_of::<u32>() as u64
}
