//! What each type of the API is in C#, and how it crosses to the imports.

use crate::model::Type;
use crate::sdk::{ClassKind, Sdk};
use anyhow::{Result, bail};

/// A use of a type. Apart from text and resources, its public form has the memory layout of its native form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// The number with this keyword, and this name in `System`.
    Number(&'static str, &'static str),
    Bool,
    Text,
    Enum(&'a str),
    Struct(&'a str),
    Definition(&'a str),
    Handle(&'a str),
    Resource(&'a str),
}

impl<'a> Kind<'a> {
    pub fn of(used: &'a Type, sdk: &Sdk) -> Result<Self> {
        let name = match used {
            Type::Primitive(name) => return Self::number(name),
            Type::Bool => return Ok(Self::Bool),
            Type::Text => return Ok(Self::Text),
            Type::Named(name) => name,
        };
        Ok(match sdk.class_of(used).map(|class| class.kind) {
            Some(ClassKind::Enum | ClassKind::Flags) => Self::Enum(name),
            Some(ClassKind::Struct) => Self::Struct(name),
            Some(ClassKind::Definition) => Self::Definition(name),
            Some(ClassKind::Handle) => Self::Handle(name),
            Some(ClassKind::Resource) => Self::Resource(name),
            Some(ClassKind::Namespace) | None => bail!("unknown type `{name}`"),
        })
    }

    /// The kind of a field, an array's element or anything else that the library reaches through a pointer.
    pub fn in_memory(used: &'a Type, sdk: &Sdk) -> Result<Self> {
        match Self::of(used, sdk)? {
            Self::Resource(name) => bail!("a `{name}` has an owner in C#, so it cannot be a field or an element"),
            kind => Ok(kind),
        }
    }

    fn number(rust_name: &str) -> Result<Self> {
        Ok(match rust_name {
            "u8" => Self::Number("byte", "Byte"),
            "u32" => Self::Number("uint", "UInt32"),
            "u64" => Self::Number("ulong", "UInt64"),
            "i32" => Self::Number("int", "Int32"),
            "i64" => Self::Number("long", "Int64"),
            "f32" => Self::Number("float", "Single"),
            "f64" => Self::Number("double", "Double"),
            _ => bail!("unknown type `{rust_name}`"),
        })
    }

    /// The type in fields and spans.
    pub fn stored(self) -> String {
        match self {
            Self::Handle(name) => format!("{name}Handle"),
            _ => self.public(),
        }
    }

    /// The type in parameters and results, where a handle knows its world.
    pub fn public(self) -> String {
        match self {
            Self::Number(keyword, _) => keyword,
            Self::Bool => "bool",
            Self::Text => "string",
            Self::Enum(name) | Self::Struct(name) | Self::Definition(name) => name,
            Self::Handle(name) | Self::Resource(name) => name,
        }
        .into()
    }

    /// The type in the imports.
    pub fn native(self) -> String {
        match self {
            Self::Number(keyword, _) => keyword.into(),
            Self::Bool | Self::Text => "byte".into(),
            Self::Enum(_) => "uint".into(),
            _ => format!("Detent{}", self.public()),
        }
    }

    /// Converts an expression of the stored type to the native one.
    pub fn to_native(self, expression: &str) -> String {
        match self {
            Self::Number(..) => expression.into(),
            Self::Bool => format!("Convert.ToByte({expression})"),
            Self::Enum(_) => format!("(uint){expression}"),
            _ if expression == "this" => "ToNative()".into(),
            _ => format!("{expression}.ToNative()"),
        }
    }

    /// Converts an expression of the native type to the stored one.
    pub fn to_stored(self, expression: &str) -> String {
        match self {
            Self::Number(..) => expression.into(),
            Self::Bool => format!("{expression} != 0"),
            Self::Enum(name) => format!("({name}){expression}"),
            _ => format!("{}.FromNative({expression})", self.stored()),
        }
    }

    /// Converts a pointer to the stored type.
    pub fn to_native_pointer(self, pointer: &str) -> String {
        if matches!(self, Self::Number(..)) { pointer.into() } else { format!("({}*){pointer}", self.native()) }
    }
}
