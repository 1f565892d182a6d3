//! The Unreal plugin's structs, enums and Blueprint nodes.

mod calls;
mod names;
mod nodes;
mod pins;
mod types;

use super::{File, Output, Source};
use crate::render;
use crate::sdk::{Class, ClassKind, Sdk};
use anyhow::{Context, Result};
use minijinja::{Value, context};
use nodes::Node;
use serde::Serialize;
use types::Reflected;

const HEADERS: &str = "unreal-plugin/Source/Detent/Public/Generated";
const SOURCES: &str = "unreal-plugin/Source/Detent/Private/Generated";
const TESTS: &str = "unreal-tests/tests/nodes/generated";

/// The files of nodes. There are few, since each costs a compiler the engine's headers again.
const GROUPS: [&str; 3] = ["Maths", "World", "Object"];

pub const OUTPUT: Output = Output { name: "the Unreal plugin", folders: &[HEADERS, SOURCES, TESTS], generate };

/// A Blueprint function library: the nodes of one class.
#[derive(Serialize)]
struct Library<'a> {
    class: &'a str,
    title: String,
    category: String,
    group: &'static str,
    is_comparable: bool,
    nodes: Vec<Node<'a>>,
}

impl<'a> Library<'a> {
    fn new(class: &'a Class, sdk: &'a Sdk) -> Result<Self> {
        let node = |member| Node::new(member, class, sdk).with_context(|| format!("in `{}`", member.function));
        let nodes: Vec<_> = class.members.iter().map(node).collect::<Result<_>>()?;
        names::check(nodes.iter().map(|node| node.name.as_str()).chain(["Equal", "NotEqual"]))?;
        let group = match class.kind {
            _ if class.is_maths => "Maths",
            ClassKind::Handle => "World",
            _ if class.name == "World" => "World",
            _ => "Object",
        };
        let (title, category) = (names::title(&class.name), names::category(class));
        Ok(Self { class: &class.name, title, category, group, is_comparable: types::is_comparable(class), nodes })
    }
}

fn generate(source: Source) -> Result<Vec<File>> {
    let sdk = Sdk::new(source.api, &names::SPELLING)?;
    let reflect = |class| Reflected::new(class, &sdk).with_context(|| format!("in `{}`", class.name));
    let types = sdk.classes.iter().filter(|class| class.kind != ClassKind::Namespace).map(reflect);
    let libraries = sdk.classes.iter().filter(|class| !class.members.is_empty()).map(|class| Library::new(class, &sdk));

    let mut templates = render::templates(source.root);
    templates.add_filter("tooltip", names::tooltip);
    templates.add_global("types", Value::from_serialize(types.collect::<Result<Vec<_>>>()?));
    templates.add_global("libraries", Value::from_serialize(libraries.collect::<Result<Vec<_>>>()?));

    let mut files = vec![
        (format!("{HEADERS}/DetentEnums.h"), "enums.h", ""),
        (format!("{HEADERS}/DetentTypes.h"), "types.h", ""),
        (format!("{SOURCES}/DetentTypes.cpp"), "types.cpp", ""),
        (format!("{TESTS}/NodeLists.cpp"), "lists.cpp", ""),
    ];
    for group in GROUPS {
        files.push((format!("{HEADERS}/Detent{group}Nodes.h"), "nodes.h", group));
        files.push((format!("{SOURCES}/Detent{group}Nodes.cpp"), "nodes.cpp", group));
    }
    let fill = |(path, template, group)| {
        Ok(File { path, text: render::text(&templates, &format!("unreal/{template}.jinja"), context!(group))? })
    };
    files.into_iter().map(fill).collect()
}
