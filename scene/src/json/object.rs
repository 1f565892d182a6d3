//! A JSON object, whose fields can be read in any order.

use std::borrow::Cow;

use detent_core::Error;

use super::place::Place;
use super::{Node, children, spelling};
use crate::error::{Result, SceneError};

pub struct Object<'a> {
    node: Node<'a>,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: Cow<'a, str>,
    /// The name's slice of the file.
    spot: &'a str,
    value: &'a str,
}

impl<'a> Node<'a> {
    /// An object that may hold these fields, each once.
    pub fn object(self, known: &[&str]) -> Result<Object<'a>> {
        let object = self.tagged_object()?;
        object.allow(known).map(|()| object)
    }

    /// An object whose fields depend on one of them. Read its [`Object::tag`], then call [`Object::allow`].
    pub fn tagged_object(self) -> Result<Object<'a>> {
        if !self.is_object() {
            return Err(self.mismatch("an object"));
        }
        let mut fields = Vec::new();
        children::for_each(self.text, |spot, value| {
            let name = Node { text: spot, place: self.place }.string()?;
            fields.push(Field { name, spot, value });
            Ok(())
        })?;
        Ok(Object { node: self, fields })
    }
}

impl<'a> Object<'a> {
    pub fn node(&self) -> Node<'a> {
        self.node
    }
}

impl Object<'_> {
    /// Refuses any other field, and a repeated one.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        for (index, field) in self.fields.iter().enumerate() {
            if !known.contains(&&*field.name) {
                return Err(self.unknown(field, known));
            }
            // Earlier fields are known and distinct, so there are few of them.
            if self.fields[..index].iter().any(|earlier| earlier.name == field.name) {
                return Err(self.child(&field.name, field.spot).invalid("repeated field"));
            }
        }
        Ok(())
    }

    /// Refuses known fields where they make no sense, which `circumstance` puts in words.
    pub fn forbid(&self, names: &[&str], circumstance: &str) -> Result<()> {
        let misplaced = names.iter().find_map(|name| self.get(name));
        misplaced.map_or(Ok(()), |node| Err(node.invalid(format!("must not be given {circumstance}"))))
    }

    /// A fault of the object as a whole.
    pub fn invalid(&self, cause: impl Into<String>) -> SceneError {
        self.node.invalid(cause)
    }

    pub fn get(&self, name: &str) -> Option<Node<'_>> {
        self.fields.iter().find(|field| field.name == name).map(|field| self.child(&field.name, field.value))
    }

    pub fn required(&self, name: &str) -> Result<Node<'_>> {
        self.get(name).ok_or_else(|| self.child(name, self.node.text).invalid("is required, but missing"))
    }

    /// A required field that is read before [`Self::allow`], so it has to look out for its own misspelling.
    pub fn tag(&self, name: &str) -> Result<Node<'_>> {
        self.required(name).map_err(|missing| {
            let misspelt = self.fields.iter().find(|field| spelling::nearest(&field.name, &[name]).is_some());
            misspelt.map_or(missing, |field| self.unknown(field, &[name]))
        })
    }

    pub fn optional<'a, T>(&'a self, name: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    /// Replaces a default, if the field is there.
    pub fn set<'a, T>(&'a self, name: &str, target: &mut T, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<()> {
        self.get(name).map_or(Ok(()), |node| read(node).map(|value| *target = value))
    }

    /// Places the engine's refusal of what this object describes. The engine names fields as scenes do.
    pub fn refusal(&self, error: Error) -> SceneError {
        let Error::InvalidValue { field, reason } = error else { return self.node.invalid(error.to_string()) };
        let value = field.split(['.', '[']).next().and_then(|name| self.get(name));
        self.child(&field, value.unwrap_or(self.node).text).invalid(reason)
    }

    fn unknown(&self, field: &Field, known: &[&str]) -> SceneError {
        self.child(&field.name, field.spot).invalid(format!("unknown field; {}", spelling::advice(&field.name, known)))
    }

    fn child<'a>(&'a self, name: &'a str, text: &'a str) -> Node<'a> {
        Node { text, place: Place::Field(&self.node.place, name) }
    }
}
