//! The Swift SDK.

mod call;
mod classes;
mod layout;
mod methods;
mod names;
mod types;
mod vectors;

use super::{File, Output, Source};
use crate::render;
use crate::sdk::{ClassKind, Sdk, Spelling};
use anyhow::{Context, Result};
use classes::SwiftClass;
use minijinja::context;
use std::fs;

const SOURCES: &str = "sdk-swift/Sources/Detent/Generated";
const TESTS: &str = "sdk-swift/Tests/DetentTests/Generated";

const SPELLING: Spelling = Spelling {
    member: names::reference,
    field: names::camel_case,
    parameter: names::camel_case,
    value: names::camel_case,
    ..Spelling::PLAIN
};

pub const OUTPUT: Output = Output { name: "the Swift SDK", folders: &[SOURCES, TESTS], generate };

fn generate(source: Source) -> Result<Vec<File>> {
    let sdk = Sdk::new(source.api, &SPELLING)?;
    let header = fs::read_to_string(source.root.join("include/detent.h")).context("cannot read the C header")?;
    let mut templates = render::templates(source.root);
    templates.add_filter("wrap", layout::wrap_filter);

    let mut files = Vec::new();
    let mut maths = Vec::new();
    for class in &sdk.classes {
        let swift = SwiftClass::new(class, &sdk, &header).with_context(|| format!("in the class `{}`", class.name))?;
        let text = render::text(&templates, template_of(class.kind), context! { class => swift })?;
        files.push(File {
            path: names::respell_types(&format!("{SOURCES}/{}.swift", class.name)),
            text: names::respell_types(&text),
        });
        maths.extend(class.is_maths.then_some(swift));
    }
    let context = context! { classes => maths, cases => vectors::cases(&sdk)? };
    let text = render::text(&templates, "swift/vectors.swift.jinja", context)?;
    files.push(File { path: format!("{TESTS}/MathsFunctions.swift"), text });
    Ok(files)
}

fn template_of(kind: ClassKind) -> &'static str {
    match kind {
        ClassKind::Enum | ClassKind::Flags => "swift/numbers.swift.jinja",
        ClassKind::Resource => "swift/resource.swift.jinja",
        ClassKind::Handle => "swift/handle.swift.jinja",
        ClassKind::Struct | ClassKind::Definition => "swift/struct.swift.jinja",
        ClassKind::Namespace => "swift/namespace.swift.jinja",
    }
}
