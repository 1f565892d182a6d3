//! Breaks lines, since the generator cannot count on a Swift formatter.

use crate::render::LINE_WIDTH;

const INDENT: &str = "    ";

/// `head(items)tail` for a place that is `depth` levels deep: on one line if it fits, and else with an item a line.
pub fn wrap(head: &str, items: &[String], tail: &str, depth: usize) -> Vec<String> {
    let line = format!("{head}{}{tail}", items.join(", "));
    if items.is_empty() || depth * INDENT.len() + line.len() <= LINE_WIDTH {
        return vec![line];
    }
    let items = items.join(",\n");
    let items = items.lines().map(|item| format!("{INDENT}{item}"));
    [head.to_owned()].into_iter().chain(items).chain([tail.to_owned()]).collect()
}

/// [`wrap`] for templates, which have already indented the first line.
pub fn wrap_filter(items: Vec<String>, head: &str, tail: &str, depth: usize) -> String {
    wrap(head, &items, tail, depth).join(&format!("\n{}", INDENT.repeat(depth)))
}

/// Puts lines, one level deeper, between a line that opens a brace and one that closes it.
pub fn block(opening: String, lines: Vec<String>) -> Vec<String> {
    let inner = lines.into_iter().map(|line| format!("{INDENT}{line}"));
    [opening].into_iter().chain(inner).chain(["}".into()]).collect()
}
