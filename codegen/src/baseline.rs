//! The baseline of the C ABI: one line for each thing that a compiled program relies on. Lines are only ever added.

use crate::model::{Api, Type, TypeKind};
use crate::sdk::{FieldLayout, Sdk, Spelling};
use anyhow::{Result, ensure};
use regex::Regex;
use std::collections::BTreeSet;

/// Where it is kept, from the root of the workspace.
pub const PATH: &str = "promises/c-abi.txt";

/// The baseline with what an API and its header add to it. It is an error if they no longer hold all of it.
pub fn extend(baseline: &str, api: &Api, header: &str) -> Result<String> {
    let facts = [declarations(header)?, layouts(api)?].concat();
    let (promised, held): (BTreeSet<_>, BTreeSet<_>) =
        (baseline.lines().collect(), facts.iter().map(String::as_str).collect());
    let broken: Vec<_> = promised.difference(&held).copied().collect();
    ensure!(
        broken.is_empty(),
        "this breaks the C ABI. Undo it or, if these lines were never released, delete them from {PATH}:\n{}",
        broken.join("\n")
    );
    let added = facts.iter().map(String::as_str).filter(|fact| !promised.contains(fact));
    Ok(baseline.lines().chain(added).flat_map(|line| [line, "\n"]).collect())
}

/// The header's constants, enums and functions. Parameters keep their names, which callers write in the SDKs.
fn declarations(header: &str) -> Result<Vec<String>> {
    let declaration = Regex::new(r"(?m)^(#define DETENT_\w+ .+|typedef uint\w+ \w+;|\w[\w *]*detent_\w+\([^;]*;)")?;
    let on_one_line =
        |text: &str| text.split_whitespace().filter(|&word| word != "struct").collect::<Vec<_>>().join(" ");
    Ok(declaration.find_iter(header).map(|found| on_one_line(found.as_str()).replace("(struct ", "(")).collect())
}

/// Each struct's size and fields. Padding counts, since a program may have left anything in it.
fn layouts(api: &Api) -> Result<Vec<String>> {
    let mut facts = Vec::new();
    for class in Sdk::new(api, &Spelling::PLAIN)?.classes {
        let (Some(layout), name) = (&class.layout, &class.name) else { continue };
        facts.push(match api.definition_of(&Type::Named(name.clone())).map(|definition| &definition.kind) {
            Some(TypeKind::Struct { first_size: Some(size), .. }) => format!("Detent{name} grows from {size} bytes"),
            _ => format!("Detent{name} has {} bytes", layout.size),
        });
        facts.extend(layout.fields.iter().map(|field| format!("Detent{name}.{}", describe(field))));
    }
    Ok(facts)
}

fn describe(FieldLayout { field, offset, size }: &FieldLayout) -> String {
    let type_name = match &field.field_type {
        Type::Primitive(name) => name.clone(),
        Type::Named(name) => format!("Detent{name}"),
        Type::Bool => "DetentBool".into(),
        Type::Text => "char".into(),
    };
    format!("{} is {type_name} at {offset}..{}", field.name, offset + size)
}
