//! The way from the top of a file to a value. It becomes text only for an error.

use std::fmt;

use crate::error::{Location, Problem, excerpt};

#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// The top, with the file's whole text.
    Top(&'a str),
    Field(&'a Place<'a>, &'a str),
    Item(&'a Place<'a>, usize),
}

impl Place<'_> {
    /// A problem here. `spot` is a slice of the file's text, and its address gives the line and the column.
    pub fn problem(&self, spot: &str, cause: String) -> Problem {
        let file = self.file();
        let offset = spot.as_ptr().addr() - file.as_ptr().addr();
        Problem { place: self.to_string(), cause, location: Some(Location::after(&file.as_bytes()[..offset])) }
    }

    fn file(&self) -> &str {
        match self {
            Self::Top(file) => file,
            Self::Field(parent, _) | Self::Item(parent, _) => parent.file(),
        }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Top(_) => Ok(()),
            Self::Field(Self::Top(_), name) => formatter.write_str(&excerpt(name)),
            Self::Field(parent, name) => write!(formatter, "{parent}.{}", excerpt(name)),
            Self::Item(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}
