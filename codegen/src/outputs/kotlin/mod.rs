//! The Kotlin SDK: a facade in Rust for UniFFI to export, the public classes over it, and their test vectors' calls.

mod classes;
mod functions;
mod names;
mod types;
mod vectors;

use super::{File, Output, Source};
use crate::render;
use crate::sdk::Sdk;
use anyhow::{Context, Result};
use classes::KotlinClass;
use minijinja::context;
use types::Types;

const LIBRARY: &str = "sdk-kotlin/src/main/kotlin/detent/generated";
const TESTS: &str = "sdk-kotlin/tests/generated";

pub const OUTPUT: Output = Output { name: "the Kotlin SDK", folders: &[LIBRARY, TESTS], generate };

fn generate(source: Source) -> Result<Vec<File>> {
    let sdk = Sdk::new(source.api, &names::SPELLING)?;
    let types = Types(&sdk);
    let mut templates = render::templates(source.root);
    templates.add_filter("kdoc", names::kdoc);
    templates.add_filter("int_literal", names::int_literal);
    let file =
        |path, template, context| Ok(File { path, text: render::tidy(&render::text(&templates, template, context)?) });

    let mut files = vec![source.rust_file(
        "sdk-kotlin/facade/src/functions.rs",
        "kotlin/facade.rs.jinja",
        context!(api => source.api),
    )];
    for class in &sdk.classes {
        let class = KotlinClass::new(class, types).with_context(|| format!("in the class `{}`", class.name))?;
        let path = format!("{LIBRARY}/{}.kt", class.name);
        files.push(file(path, "kotlin/file.kt.jinja", context!(class, constants => sdk.constants)));
    }
    files.push(file(format!("{TESTS}/MathsFunctions.kt"), "kotlin/vectors.kt.jinja", vectors::context(types)?));
    files.into_iter().collect()
}
