//! Names and tooltips as Unreal writes them, and the names that it refuses.

use crate::model::Type;
use crate::render;
use crate::sdk::{Class, Spelling};
use anyhow::{Result, ensure};
use heck::{ToTitleCase, ToUpperCamelCase};
use std::collections::BTreeSet;

/// Leaves room for a tab and the comment's star in a line of 120.
const TOOLTIP_WIDTH: usize = 112;

/// What a name cannot be: words of UnrealHeaderTool's, pins that every node has, members of `UObject`, and macros of
/// Windows that are in Pascal case.
const RESERVED: &str = "True False Self Then Execute ReturnValue GetClass GetFlags GetName GetOuter GetWorld Modify \
    Rename Serialize StaticClass StaticStruct CopyFile CreateEvent CreateFile DeleteFile DrawText GetCurrentTime \
    GetMessage GetObject LoadString MoveFile PostMessage SendMessage SetPort Yield";

/// A tooltip is plain text, within a comment that it must not end.
pub const SPELLING: Spelling = Spelling {
    separator: ".",
    member: |member| member.name.to_upper_camel_case(),
    field: |name| name.to_upper_camel_case(),
    parameter: |name| name.to_upper_camel_case(),
    value: |name| name.to_upper_camel_case(),
    prose: within_comment,
    code: within_comment,
};

fn within_comment(text: &str) -> String {
    text.replace("*/", "* /").replace("/*", "/ *")
}

/// The name of a property or a pin, from snake case.
pub fn variable(name: &str, used: &Type) -> String {
    format!("{}{}", if *used == Type::Bool { "b" } else { "" }, name.to_upper_camel_case())
}

/// A name as the editor shows it.
pub fn title(name: &str) -> String {
    name.to_title_case()
}

/// Where the editor's menu lists a class's nodes.
pub fn category(class: &Class) -> String {
    format!("Detent|{}{}", if class.is_maths { "Maths|" } else { "" }, title(&class.name))
}

/// Refuses the names of one scope if Unreal would. It compares them without regard to case.
pub fn check<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut seen = BTreeSet::new();
    for name in names {
        ensure!(!RESERVED.split(' ').any(|word| word.eq_ignore_ascii_case(name)), "Unreal reserves `{name}`");
        ensure!(seen.insert(name.to_lowercase()), "Unreal would see `{name}` twice");
    }
    Ok(())
}

/// The comment that UnrealHeaderTool turns into a tooltip.
pub fn tooltip(paragraphs: Vec<String>, indent: &str) -> String {
    let text = render::wrap(&paragraphs.join("\n\n"), "", TOOLTIP_WIDTH);
    if !text.contains('\n') {
        return format!("{indent}/** {text} */");
    }
    let lines: Vec<_> = text.lines().map(|line| format!("{indent} * {line}").trim_end().to_owned()).collect();
    format!("{indent}/**\n{}\n{indent} */", lines.join("\n"))
}
