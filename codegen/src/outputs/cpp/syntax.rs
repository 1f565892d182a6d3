//! C++'s names and lines.

use crate::render::LINE_WIDTH;
use heck::ToLowerCamelCase;

/// Those of C++20 that are one word in lower case, as only a parameter's name can be.
const KEYWORDS: &str = "alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const \
    consteval constexpr constinit continue decltype default delete do double else enum explicit export extern false \
    float for friend goto if inline int long mutable namespace new noexcept not nullptr operator or private protected \
    public register requires return short signed sizeof static struct switch template this throw true try typedef \
    typeid typename union unsigned using virtual void volatile while xor";

/// A parameter's name, from snake case.
pub fn variable(name: &str) -> String {
    let suffix = if KEYWORDS.split(' ').any(|keyword| keyword == name) { "_" } else { "" };
    name.to_lower_camel_case() + suffix
}

/// Indents a line, and breaks it after commas until it fits.
pub fn wrapped(line: &str, indent: &str) -> String {
    let own_indent = &line[..line.len() - line.trim_start().len()];
    let mut lines = vec![indent.to_owned()];
    for piece in line.split_inclusive(", ") {
        let last = lines.last_mut().expect("there is a first line");
        if last.len() > indent.len() && last.len() + piece.trim_end().len() > LINE_WIDTH {
            lines.push(format!("{indent}{own_indent}        {piece}"));
        } else {
            last.push_str(piece);
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
