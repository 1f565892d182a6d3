//! Splits a list or an object into the text of its children, without collecting them.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::Result;

/// Visits each child in order, until a visit fails. The text must be a sound JSON list or object. A child of an
/// object comes with its name, still in quotes, and a child of a list with an empty one.
pub fn for_each<'a>(text: &'a str, mut visit: impl FnMut(&'a str, &'a str) -> Result<()>) -> Result<()> {
    let mut outcome = Ok(());
    let split = serde_json::Deserializer::from_str(text).deserialize_any(Children(|name, value| {
        outcome = visit(name, value);
        outcome.is_ok()
    }));
    outcome.map(|()| split.expect("the file's syntax was checked as a whole"))
}

/// Its function says whether to go on.
struct Children<Visit>(Visit);

impl<'a, Visit: FnMut(&'a str, &'a str) -> bool> Children<Visit> {
    fn visit<E: Error>(&mut self, name: &'a str, value: &'a RawValue) -> std::result::Result<(), E> {
        if (self.0)(name, value.get()) { Ok(()) } else { Err(E::custom("stopped")) }
    }
}

impl<'a, Visit: FnMut(&'a str, &'a str) -> bool> Visitor<'a> for Children<Visit> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<Items: SeqAccess<'a>>(mut self, mut items: Items) -> std::result::Result<(), Items::Error> {
        while let Some(item) = items.next_element()? {
            self.visit("", item)?;
        }
        Ok(())
    }

    fn visit_map<Fields: MapAccess<'a>>(mut self, mut fields: Fields) -> std::result::Result<(), Fields::Error> {
        while let Some((name, value)) = fields.next_entry::<&RawValue, _>()? {
            self.visit(name.get(), value)?;
        }
        Ok(())
    }
}
