//! One JSON value, and the ways to read it.

use std::borrow::Cow;

use detent_core::Error;

use super::place::Place;
use super::{children, spelling};
use crate::error::{Result, SceneError, excerpt};

/// A value whose syntax is sound.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// A slice of the file, without space around it.
    pub(super) text: &'a str,
    pub(super) place: Place<'a>,
}

impl<'a> Node<'a> {
    pub fn invalid(&self, cause: impl Into<String>) -> SceneError {
        SceneError::Invalid(self.place.problem(self.text, cause.into()))
    }

    pub fn unsupported(&self, feature: &str) -> SceneError {
        let cause = format!("this version of Detent does not support {feature} yet");
        SceneError::Unsupported(self.place.problem(self.text, cause))
    }

    /// Places the engine's refusal of this value as a whole.
    pub fn refusal(&self, error: Error) -> SceneError {
        match error {
            Error::InvalidValue { reason, .. } => self.invalid(reason),
            other => self.invalid(other.to_string()),
        }
    }

    pub fn mismatch(&self, expected: &str) -> SceneError {
        let found = match self.text.as_bytes()[0] {
            b'{' => "an object".into(),
            b'[' => "a list".into(),
            b'"' => format!("the text \"{}\"", excerpt(&self.text[1..self.text.len() - 1])),
            _ => excerpt(self.text),
        };
        self.invalid(format!("must be {expected}, but is {found}"))
    }

    /// Its JSON as written.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// For a part that can be taken away, which `null` does.
    pub fn or_null<T>(self, read: impl FnOnce(Self) -> Result<T>) -> Result<Option<T>> {
        (self.text != "null").then(|| read(self)).transpose()
    }

    pub fn boolean(self) -> Result<bool> {
        self.text.parse().map_err(|_| self.mismatch("true or false"))
    }

    pub fn string(self) -> Result<Cow<'a, str>> {
        if !self.is_string() {
            return Err(self.mismatch("text in quotes"));
        }
        if !self.text.contains('\\') {
            return Ok(Cow::Borrowed(&self.text[1..self.text.len() - 1]));
        }
        serde_json::from_str(self.text).map_err(|_| self.invalid("has a \\u escape that is half of a surrogate pair"))
    }

    /// Bytes, written as two hex digits each.
    pub fn bytes(self) -> Result<Vec<u8>> {
        let digits = self.string()?;
        // The decoder would blame a byte, which may be only part of a character.
        if let Some(stray) = digits.chars().find(|character| !character.is_ascii_hexdigit()) {
            return Err(self.invalid(format!("must hold only hex digits, but holds \"{}\"", stray.escape_debug())));
        }
        let odd = |_| self.invalid(format!("must hold two hex digits for each byte, but holds {}", digits.len()));
        hex::decode(&*digits).map_err(odd)
    }

    /// The value that a table gives for this word.
    pub fn choice<T: Copy>(self, kind: &str, table: &[(&str, T)]) -> Result<T> {
        let word = self.string()?;
        if let Some(&(_, value)) = table.iter().find(|(name, _)| *name == word) {
            return Ok(value);
        }
        let names: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
        Err(self.unknown_name(kind, &word, &names))
    }

    pub fn unknown_name(self, kind: &str, word: &str, known: &[&str]) -> SceneError {
        self.invalid(format!("unknown {kind} \"{}\"; {}", excerpt(word), spelling::advice(word, known)))
    }

    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.text.starts_with('[')
    }

    /// Whether it is a list whose first item is a list.
    pub fn starts_with_list(self) -> bool {
        self.text.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('['))
    }

    /// How many items a list holds.
    pub fn count(self) -> Result<usize> {
        let mut count = 0;
        self.for_each(|_| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// Refuses a list that is too long, before any of its items is read.
    pub fn at_most(self, limit: u32) -> Result<Self> {
        // An item and its comma take at least two bytes.
        if self.text.len() / 2 <= limit as usize {
            return Ok(self);
        }
        match self.count()? {
            count if count <= limit as usize => Ok(self),
            count => Err(self.invalid(format!("must hold at most {limit}, but holds {count}"))),
        }
    }

    pub fn for_each(self, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
        if !self.is_list() {
            return Err(self.mismatch("a list"));
        }
        let mut count = 0;
        children::for_each(self.text, |_, text| {
            count += 1;
            visit(Node { text, place: Place::Item(&self.place, count - 1) })
        })
    }

    pub fn list<T>(self, mut read: impl FnMut(Node) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.for_each(|item| read(item).map(|item| items.push(item)))?;
        Ok(items)
    }

    /// A list's items, to be read in any order.
    pub fn items(&self) -> Result<Vec<Node<'_>>> {
        if !self.is_list() {
            return Err(self.mismatch("a list"));
        }
        let mut items = Vec::new();
        children::for_each(self.text, |_, text| {
            items.push(Node { text, place: Place::Item(&self.place, items.len()) });
            Ok(())
        })?;
        Ok(items)
    }

    /// A list of exactly `N` items, which a message calls `kind`.
    pub fn array<T: Copy + Default, const N: usize>(
        self,
        kind: &str,
        mut read: impl FnMut(Node) -> Result<T>,
    ) -> Result<[T; N]> {
        if !self.is_list() {
            return Err(self.mismatch(&format!("a list of {N} {kind}")));
        }
        let (mut items, mut count) = ([T::default(); N], 0);
        self.for_each(|item| {
            count += 1;
            items.get_mut(count - 1).map_or(Ok(()), |slot| read(item).map(|item| *slot = item))
        })?;
        if count == N { Ok(items) } else { Err(self.invalid(format!("must hold {N} {kind}, but holds {count}"))) }
    }
}
