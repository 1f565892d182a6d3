//! The `DllImport`s and their structs, by csbindgen.

use crate::outputs::Source;
use crate::render;
use crate::sdk::{ClassKind, Sdk};
use anyhow::{Result, anyhow};
use std::collections::BTreeSet;
use std::fs;

/// Unity's iOS players define the first symbol, and the NuGet package's assembly for iOS has the second.
const LINKS_STATICALLY: &str = "(UNITY_IOS && !UNITY_EDITOR) || DETENT_STATIC";

pub fn generate(Source { api, root }: Source, sdk: &Sdk) -> Result<String> {
    // csbindgen reads and writes only files.
    let folder = tempfile::tempdir()?;
    let (aliases_path, output_path) = (folder.path().join("aliases.rs"), folder.path().join("Imports.cs"));
    fs::write(&aliases_path, aliases(sdk))?;

    let topics: BTreeSet<_> = api.types.iter().map(|definition| format!("api/{}.rs", definition.topic)).collect();
    let inputs = ["boundary/last_error.rs", "ffi.rs"].into_iter().chain(topics.iter().map(String::as_str));
    let inputs = inputs.map(|path| root.join("capi/src").join(path)).chain([aliases_path]);
    let structs = sdk.classes.iter().filter(|class| class.layout.is_some());
    inputs
        .fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file)
        .always_included_types(structs.map(|class| format!("Detent{}", class.name)))
        .csharp_namespace("Detent.Interop")
        .csharp_class_name("Imports")
        .csharp_class_accessibility("internal")
        .csharp_dll_name("detent")
        .csharp_dll_name_if(LINKS_STATICALLY, "__Internal")
        .generate_csharp_file(&output_path)
        .map_err(|error| anyhow!("csbindgen: {error}"))?;
    Ok(render::tidy(fs::read_to_string(output_path)?.trim()))
}

/// csbindgen would make a struct of each `repr(transparent)` number, and 32-bit x86 returns a struct through a hidden
/// pointer. These aliases keep them numbers.
fn aliases(sdk: &Sdk) -> String {
    let enums = sdk.classes.iter().filter(|class| matches!(class.kind, ClassKind::Enum | ClassKind::Flags));
    enums.map(|class| format!("type Detent{} = u32;\n", class.name)).chain(["type DetentBool = u8;".into()]).collect()
}
