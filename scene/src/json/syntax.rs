//! Checks that a whole file is JSON, and explains where it is not.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_path_to_error::{Path, Segment};

use super::place::Place;
use super::{Node, UnreadField};
use crate::error::{Location, Problem, Result, SceneError, excerpt};
use crate::limits::MAX_NESTING;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The file's top value.
pub fn parse(bytes: &[u8]) -> Result<Node<'_>> {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let refusal = |offset, cause| SceneError::Invalid(Problem::of_file(cause, Some(Location::after(&bytes[..offset]))));
    let file = str::from_utf8(bytes)
        .map_err(|error| refusal(error.valid_up_to(), "the file is neither UTF-8 text nor a snapshot".to_owned()))?;
    if let Some(offset) = excess_nesting(bytes) {
        return Err(refusal(offset, format!("lists and objects are nested more than {MAX_NESTING} deep")));
    }
    let top: &RawValue = serde_json::from_str(file).map_err(|error| SceneError::Invalid(explain(file, error)))?;
    Ok(Node { text: top.get(), place: Place::Top(file) })
}

/// The offset of the first bracket beyond the limit. `serde_json` sets no limit on a value that it leaves as text.
fn excess_nesting(bytes: &[u8]) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    bytes.iter().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_NESTING
    })
}

/// Goes through a broken file again, value by value, which finds the place and a more exact cause.
fn explain(file: &str, error: serde_json::Error) -> Problem {
    if file.trim().is_empty() {
        return Problem::of_file("the file is empty", None);
    }
    if file.trim_start().starts_with('<') {
        return Problem::of_file("this is a web page or XML, and not JSON", None);
    }
    let (place, error) = match serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(file)) {
        Err(traced) if traced.inner().line() == error.line() => (place(traced.path()), traced.into_inner()),
        Ok(AnyValue) | Err(_) => (String::new(), error),
    };
    let (before, rest) = file.as_bytes().split_at(offset(file, &error));
    let message = message(&error);
    let cause = match rest {
        [b'/', b'/' | b'*', ..] | [b'#', ..] => "comments are not allowed; put notes in \"extras\"",
        [b'N', b'a', b'N', ..] | [b'I', b'n', b'f', ..] => "a number must be finite",
        _ => &message,
    };
    // Serde stops at the bracket after a trailing comma, which may be lines further on.
    let before = match (before.trim_ascii_end(), rest) {
        ([before_comma @ .., b','], [b']' | b'}', ..]) => before_comma,
        _ => before,
    };
    Problem { place, cause: format!("invalid JSON: {cause}"), location: Some(Location::after(before)) }
}

impl<'a> Node<'a> {
    /// Reads the file's top value into a type that serde describes, and hands out each field that the type lacks.
    pub fn deserialize<T: Deserialize<'a>>(self, mut on_unread: impl FnMut(UnreadField)) -> Result<T> {
        let mut source = serde_json::Deserializer::from_str(self.text);
        let mut on_ignored = |path: serde_ignored::Path| on_unread(UnreadField::new(&path));
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut source, &mut on_ignored)).map_err(
            |traced| {
                let spot = &self.text[self.text.floor_char_boundary(offset(self.text, traced.inner()))..];
                let problem = self.place.problem(spot, one_line(&message(traced.inner())));
                SceneError::Invalid(Problem { place: place(traced.path()), ..problem })
            },
        )
    }
}

fn offset(text: &str, error: &serde_json::Error) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    (line_start + error.column().saturating_sub(1)).min(text.len())
}

fn message(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause).to_owned()
}

/// Serde's messages quote the file's own text, whole and unescaped.
fn one_line(message: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    message.chars().take(MOST_CHARACTERS).map(|it| if it.is_control() { ' ' } else { it }).collect()
}

fn place(path: &Path) -> String {
    let step = |segment: &Segment| match segment {
        Segment::Seq { index } => format!("[{index}]"),
        Segment::Map { key } => format!(".{}", excerpt(key)),
        _ => String::new(),
    };
    path.iter().map(step).collect::<String>().trim_start_matches('.').to_owned()
}

/// Visits every value and keeps none. Serde's `IgnoredAny` would skip them, and leave no path.
struct AnyValue;

impl<'a> Deserialize<'a> for AnyValue {
    fn deserialize<Source: Deserializer<'a>>(source: Source) -> std::result::Result<Self, Source::Error> {
        source.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($kind:ty)?)),*) => {$(
        fn $method<E>(self $(, _: $kind)?) -> std::result::Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'a> Visitor<'a> for AnyValue {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<Items: SeqAccess<'a>>(self, mut items: Items) -> std::result::Result<Self, Items::Error> {
        while let Some(Self) = items.next_element()? {}
        Ok(self)
    }

    fn visit_map<Fields: MapAccess<'a>>(self, mut fields: Fields) -> std::result::Result<Self, Fields::Error> {
        while fields.next_entry::<String, Self>()?.is_some() {}
        Ok(self)
    }
}
