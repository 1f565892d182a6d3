//! `.gltf` and `.glb` files. They are loaded without a folder, so no file that one names is ever opened.

use crate::json::Donors;
use crate::{Dice, Target, exercise, files};
use bytemuck::{cast_slice, pod_read_unaligned};
use detent_scene::{GltfAxes, LoadOptions};
use std::sync::LazyLock;

pub const TARGET: Target = Target { name: "gltf", run, seeds, mutate };

/// The bytes of a `.glb` before its JSON.
const HEADER_SIZE: usize = 20;

fn run(bytes: &[u8]) {
    let mut options = LoadOptions::default();
    options.static_level = true;
    options.axes = [GltfAxes::Gltf, GltfAxes::Unity, GltfAxes::Unreal][bytes.len() % 3];
    let Ok(conversion) = detent_scene::convert(bytes, &options).map_err(|error| error.to_string()) else { return };
    let converted = detent_scene::load(conversion.text.as_bytes()).expect("a conversion is a scene file");
    assert_eq!(converted.world.checksum(), conversion.scene.world.checksum());
    exercise::scene(converted);
}

fn texts() -> Vec<Vec<u8>> {
    files::read(&["examples/gltf", "fuzz/seeds"], "gltf")
}

/// A text whose buffer has no URI gets [`buffer`].
fn seeds() -> Vec<Vec<u8>> {
    let has_uri = |text: &[u8]| text.windows(5).any(|word| word == b"\"uri\"");
    texts().into_iter().map(|text| if has_uri(&text) { text } else { glb(&text, &buffer()) }).collect()
}

/// The corners of a tetrahedron at byte 0, its triangles at 48, four joints and weights at 72 and 88, and a matrix at 152.
fn buffer() -> Vec<u8> {
    let corners: [f32; 12] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0];
    let triangles: [u16; 12] = [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3];
    let weights = [[1.0_f32, 0.0, 0.0, 0.0]; 4];
    let identity: [f32; 16] = std::array::from_fn(|index| f32::from(index % 5 == 0));
    [cast_slice(&corners), cast_slice(&triangles), &[0_u8; 16][..], cast_slice(&weights), cast_slice(&identity)]
        .concat()
}

fn glb(text: &[u8], buffer: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let length = HEADER_SIZE + text.len() + 8 + buffer.len();
    let header = [*b"glTF", word(2), word(length), word(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &word(buffer.len()), b"BIN\0", buffer].concat()
}

fn mutate(bytes: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    static DONORS: LazyLock<Donors> = LazyLock::new(|| Donors::new(&texts()));
    if !bytes.starts_with(b"glTF") {
        return DONORS.mutate(bytes, dice);
    }
    let (header, rest) = bytes.split_at_checked(HEADER_SIZE)?;
    let (text, rest) = rest.split_at_checked(pod_read_unaligned::<u32>(&header[12..16]) as usize)?;
    let mut buffer = rest.get(8..)?.to_vec();
    if !dice.one_in(5) {
        return Some(glb(&DONORS.mutate(text, dice)?, &buffer));
    }
    let number = [crate::extremes::real(dice) as f32, f32::from_bits(dice.bits() as u32)];
    *dice.pick_mut(buffer.as_chunks_mut().0)? = dice.choose(number).to_le_bytes();
    Some(glb(text, &buffer))
}
