//! `detent convert`.

use std::io::Write;

use crate::arguments::ConvertOptions;
use crate::failure::Failure;
use crate::terminal::printable;
use crate::{input, output, save};

pub fn convert(ConvertOptions { file, out, import }: &ConvertOptions) -> Result<(), Failure> {
    save::check_apart(out, &[file], "the file to convert")?;
    let conversion =
        detent_scene::convert_file(file, &import.options()).map_err(|cause| Failure::input(file, cause))?;
    input::print_notes(file, &conversion.scene);
    save::replace(out, |draft| Ok(draft.write_all(conversion.text.as_bytes())?))
        .map_err(|cause| Failure::write("save", out, cause))?;
    let world = &conversion.scene.world;
    let (bodies, colliders, joints) = (world.body_count(), world.collider_count(), world.joint_count());
    let line = format!("wrote {}; bodies: {bodies}, colliders: {colliders}, joints: {joints}", out.display());
    output::print(|output| writeln!(output, "{}", printable(&line))).map(drop)
}
