//! What Kotlin calls things, and how it writes doc comments.

use crate::render::{self, LINE_WIDTH};
use crate::sdk::{Member, Origin, Role, Spelling};
use heck::{ToLowerCamelCase, ToShoutySnakeCase};

/// Kotlin's hard keywords. The others are keywords only where no name can stand.
const KEYWORDS: &str = "as break class continue do else false for fun if in interface is null object package return \
    super this throw true try typealias typeof val var when while";

pub const SPELLING: Spelling = Spelling {
    separator: ".",
    member: |it| member(it).replace('`', ""),
    field: |name| name.to_lower_camel_case(),
    parameter: |name| name.to_lower_camel_case(),
    value: str::to_owned,
    prose: |prose| without_comment_marks(prose).replace('[', "\\[").replace('<', "&lt;"),
    code: |code| format!("`{}`", without_comment_marks(code)),
};

/// A field, a parameter or a function, from snake case.
pub fn identifier(name: &str) -> String {
    let name = name.trim_start_matches("r#").to_lower_camel_case();
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("`{name}`") } else { name }
}

pub fn member(member: &Member) -> String {
    match (member.role, member.function.as_str()) {
        (Role::Constant, _) => member.name.to_shouty_snake_case(),
        (Role::Destructor, _) => "close".into(),
        (_, "fix128_format") => "toString".into(),
        // In Kotlin, `toInt` would promise 32 bits and rounding towards zero.
        (_, "fix128_to_int") => "floorToLong".into(),
        _ => operator(member).map_or_else(|| identifier(member.property.as_ref().unwrap_or(&member.name)), Into::into),
    }
}

pub fn operator(member: &Member) -> Option<&'static str> {
    let operands = member.parameters.iter().filter(|parameter| parameter.origin == Origin::Caller).count();
    match (member.operator?, operands) {
        ("-", 0) => Some("unaryMinus"),
        ("+", 1) => Some("plus"),
        ("-", 1) => Some("minus"),
        ("*", 1) => Some("times"),
        ("/", 1) => Some("div"),
        ("%", 1) => Some("rem"),
        ("<=>", 1) => Some("compareTo"),
        _ => None,
    }
}

/// The function that UniFFI writes for a member.
pub fn native(member: &Member) -> String {
    identifier(&format!("detent_{}", member.function))
}

/// Paragraphs as a doc comment, on one line if they fit. It leaves room to be indented by `depth` columns.
pub fn kdoc(paragraphs: Vec<String>, depth: usize) -> String {
    let line = format!("/** {} */", paragraphs.concat());
    if paragraphs.len() == 1 && line.len() + depth <= LINE_WIDTH {
        return line;
    }
    format!("/**\n{}\n */", render::comment(&paragraphs, " * ", LINE_WIDTH - depth))
}

/// The `Int` with the bits of a `u32`.
pub fn int_literal(value: u32) -> String {
    if i32::try_from(value).is_ok() { value.to_string() } else { format!("{value:#x}.toInt()") }
}

/// Kotlin's comments nest, so an opening mark does as much harm as a closing one.
fn without_comment_marks(text: &str) -> String {
    text.replace("/*", "/ *").replace("*/", "* /")
}
