//! Takes a `.glb` file apart.

use super::fault::of_file;
use crate::error::Result;

pub const SIGNATURE: &[u8] = b"glTF";
const VERSION: u32 = 2;
const HEADER_BYTES: usize = 12;

/// The JSON of a file of either kind, and the binary chunk of a `.glb` that has one.
pub fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    if !bytes.starts_with(SIGNATURE) {
        return Ok((bytes, None));
    }
    let (version, length) = word(bytes, 4).zip(word(bytes, 8)).ok_or_else(|| cut_short("header"))?;
    if version != VERSION {
        return Err(of_file(format!("the .glb file has version {version}, and Detent reads version {VERSION}")));
    }
    let too_short = || of_file(format!("the .glb file is cut short: it has {} of its {length} bytes", bytes.len()));
    let whole = bytes.get(..length as usize).ok_or_else(too_short)?;
    let mut rest = whole.get(HEADER_BYTES..).unwrap_or_default();
    let json = next_chunk(&mut rest, b"JSON")?.ok_or_else(|| of_file("the .glb file does not start with its JSON"))?;
    // Some exporters pad the text with zeros, where spaces belong.
    let end = json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    Ok((&json[..end], next_chunk(&mut rest, b"BIN\0")?))
}

/// The next chunk's data, if it is of this kind.
fn next_chunk<'a>(rest: &mut &'a [u8], kind: &[u8; 4]) -> Result<Option<&'a [u8]>> {
    let Some(length) = word(rest, 0).filter(|_| rest.get(4..8) == Some(kind)) else { return Ok(None) };
    let (data, after) = rest[8..].split_at_checked(length as usize).ok_or_else(|| cut_short("last chunk"))?;
    *rest = after;
    Ok(Some(data))
}

fn word(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}

fn cut_short(part: &str) -> crate::error::SceneError {
    of_file(format!("the .glb file is cut short in its {part}"))
}
