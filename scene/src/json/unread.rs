//! A field that a type of serde's has no place for.

use serde_ignored::Path;

use super::{Node, children};
use crate::error::{Problem, excerpt};

/// The way to it from the file's top value.
pub struct UnreadField(Vec<Step>);

enum Step {
    Field(String),
    Item(usize),
}

impl UnreadField {
    pub(super) fn new(path: &Path) -> Self {
        let (parent, step) = match path {
            Path::Root => return Self(Vec::new()),
            Path::Map { parent, key } => (parent, Some(Step::Field(key.clone()))),
            Path::Seq { parent, index } => (parent, Some(Step::Item(*index))),
            Path::Some { parent } | Path::NewtypeStruct { parent } | Path::NewtypeVariant { parent } => (parent, None),
        };
        let mut field = Self::new(parent);
        field.0.extend(step);
        field
    }

    /// The names of the fields that it lies in, and last its own.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(|step| if let Step::Field(name) = step { Some(name.as_str()) } else { None })
    }

    /// It scans the text once for each step, to find the line and the column.
    pub fn problem(&self, top: Node, cause: &str) -> Problem {
        let (mut place, mut spot, mut value) = (String::new(), top.text, top);
        for step in &self.0 {
            place += &match step {
                Step::Field(name) => format!(".{}", excerpt(name)),
                Step::Item(index) => format!("[{index}]"),
            };
            (spot, value.text) = step.child_of(value).unwrap_or((spot, value.text));
        }
        Problem { place: place.trim_start_matches('.').to_owned(), ..top.place.problem(spot, cause.into()) }
    }
}

impl Step {
    /// Where the child starts, and its value.
    fn child_of<'a>(&self, parent: Node<'a>) -> Option<(&'a str, &'a str)> {
        // Where a file repeats a field, the search may have gone into another value than the reader did.
        let fits = match self {
            Self::Field(_) => parent.is_object(),
            Self::Item(_) => parent.is_list(),
        };
        if !fits {
            return None;
        }
        let (mut found, mut count) = (None, 0);
        let search = children::for_each(parent.text, |name, value| {
            match self {
                Self::Field(wanted) if Node { text: name, ..parent }.string()? == **wanted => {
                    found = Some((name, value))
                }
                Self::Item(wanted) if count == *wanted => found = Some((value, value)),
                _ => {}
            }
            count += 1;
            Ok(())
        });
        search.ok().and(found)
    }
}
