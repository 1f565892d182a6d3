//! `detent convert`.

use crate::arguments::ConvertOptions;
use crate::failure::Failure;
use crate::out_file::OutFile;
use crate::{input, output};

pub fn convert(ConvertOptions { file, out, import }: &ConvertOptions) -> Result<(), Failure> {
    let out_file = OutFile::apart_from(out, &[file], "the file to convert")?;
    let conversion =
        detent_scene::convert_file(file, &import.options()).map_err(|cause| Failure::input(file, cause))?;
    // With IN and OUT swapped, a copy of the scene would take the place of its glTF file.
    if !conversion.scene.is_from_gltf() {
        return Err(Failure::input(file, "this is a scene file already, and only glTF files are converted"));
    }
    input::print_notes(file, &conversion.scene);
    out_file.save(conversion.text.as_bytes())?;
    let world = &conversion.scene.world;
    let (bodies, colliders, joints) = (world.body_count(), world.collider_count(), world.joint_count());
    output::print_lines(&[format!(
        "wrote {}; bodies: {bodies}, colliders: {colliders}, joints: {joints}",
        out.display()
    )])
}
