//! Packs tables of integers that change little from one to the next. `cli/page/src/chunk.js` unpacks them.
//!
//! A chunk is a zlib stream of variable-length integers. Each table gives its frame, its count of rows, and then each
//! column: a mode, and unless that says that they are all zero, the errors of that mode's prediction.

use std::iter;

/// Numbers in a table have at most this many bits with their sign, so that JavaScript's doubles hold every error.
pub const VALUE_BITS: u32 = 48;
/// Added to a mode whose errors are all zero.
const IS_EXACT: u64 = 4;
/// The weights of the last table and of the one before it, by mode: zero, no change, and a steady change.
const PREDICTORS: [[i64; 2]; 3] = [[0, 0], [1, 0], [2, -1]];
/// Higher levels take twice as long on this data, and save about 2%.
const COMPRESSION_LEVEL: u8 = 3;

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL)
}

pub struct Chunk {
    pub frames: Vec<usize>,
    pub bytes: Vec<u8>,
}

/// The last two tables, the later one first. Rows that they lack count as zeros.
#[derive(Default)]
struct History([Vec<i64>; 2]);

impl History {
    fn predict(&self, [last, earlier]: [i64; 2], index: usize) -> i64 {
        let value = |table: &[i64]| table.get(index).copied().unwrap_or(0);
        last * value(&self.0[0]) + earlier * value(&self.0[1])
    }

    fn push(&mut self, table: Vec<i64>) {
        self.0.swap(0, 1);
        self.0[0] = table;
    }
}

#[derive(Default)]
pub struct ChunkWriter {
    frames: Vec<usize>,
    value_count: usize,
    bytes: Vec<u8>,
    history: History,
}

impl ChunkWriter {
    /// Adds a table, which is given row by row.
    pub fn push(&mut self, frame: usize, table: Vec<i64>, width: usize) {
        self.write(frame as u64);
        self.write((table.len() / width) as u64);
        for column in 0..width {
            self.write_column(&table, column, width);
        }
        self.frames.push(frame);
        self.value_count += table.len();
        self.history.push(table);
    }

    /// A page unpacks a whole chunk to show one frame, so this bounds the time that a jump takes.
    pub fn is_full(&self) -> bool {
        self.frames.len() >= 256 || self.value_count >= 1 << 20
    }

    /// `None` if it is empty.
    pub fn finish(self) -> Option<Chunk> {
        (!self.frames.is_empty()).then(|| Chunk { bytes: deflate(&self.bytes), frames: self.frames })
    }

    fn write_column(&mut self, table: &[i64], column: usize, width: usize) {
        let history = &self.history;
        let errors = |mode: usize| {
            let error = move |index: usize| zigzag(table[index] - history.predict(PREDICTORS[mode], index));
            (column..table.len()).step_by(width).map(error)
        };
        let bits = |mode| errors(mode).map(|error| u64::from(u64::BITS - error.leading_zeros())).sum::<u64>();
        let (bits, mode) = (0..PREDICTORS.len()).map(|mode| (bits(mode), mode)).min().expect("there are predictors");
        if bits == 0 {
            return write_integer(&mut self.bytes, mode as u64 + IS_EXACT);
        }
        iter::once(mode as u64).chain(errors(mode)).for_each(|value| write_integer(&mut self.bytes, value));
    }

    fn write(&mut self, value: u64) {
        write_integer(&mut self.bytes, value);
    }
}

impl Chunk {
    /// Hands out each frame with its table.
    pub fn unpack(&self, width: usize, mut take: impl FnMut(usize, &[i64])) {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&self.bytes).expect("this process packed it");
        let (mut bytes, mut history) = (bytes.into_iter(), History::default());
        for _ in &self.frames {
            let [frame, rows] = [(); 2].map(|()| read_integer(&mut bytes) as usize);
            let mut table = vec![0; rows * width];
            for column in 0..width {
                let mode = read_integer(&mut bytes);
                for index in (column..table.len()).step_by(width) {
                    let error = if mode < IS_EXACT { unzigzag(read_integer(&mut bytes)) } else { 0 };
                    table[index] = history.predict(PREDICTORS[(mode % IS_EXACT) as usize], index) + error;
                }
            }
            take(frame, &table);
            history.push(table);
        }
    }
}

/// Splits a number into a count of 2^`bits` and the rest, with a sign, so that a small number has a count of zero.
pub fn split(value: i128, bits: u32) -> [i128; 2] {
    let count = (value + (1 << (bits - 1))) >> bits;
    [count, value - (count << bits)]
}

fn zigzag(value: i64) -> u64 {
    ((value << 1) ^ (value >> 63)) as u64
}

fn unzigzag(code: u64) -> i64 {
    (code >> 1) as i64 ^ -((code & 1) as i64)
}

/// Seven bits a byte, the lowest first, with the top bit set in all but the last.
fn write_integer(bytes: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn read_integer(bytes: &mut impl Iterator<Item = u8>) -> u64 {
    let mut value = 0;
    for (byte, shift) in bytes.zip((0..).step_by(7)) {
        value |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            break;
        }
    }
    value
}
