//! The API's types in Swift, and their conversions to and from C.

use crate::model::Type;
use crate::sdk::{ClassKind, Sdk};
use anyhow::{Context, Result, bail};

/// A type whose values have the same bytes in Swift and in C, unless it is a resource.
pub struct SwiftType {
    /// In Swift. For a handle, it is the type that knows its world.
    pub name: String,
    /// As Swift imports it from the header.
    pub c_name: String,
    pub form: Form,
}

/// How a value holds its C counterpart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It is the same.
    Number,
    Bool,
    /// In `rawValue`: an enum or flags.
    RawRepresentable,
    /// In `raw`, as do the next two.
    Struct,
    Handle,
    Resource,
}

impl SwiftType {
    pub fn new(used: &Type, sdk: &Sdk) -> Result<Self> {
        match used {
            Type::Primitive(name) => {
                let name = number(name)?;
                Ok(Self { name: name.into(), c_name: name.into(), form: Form::Number })
            }
            Type::Bool => Ok(Self { name: "Bool".into(), c_name: "DetentBool".into(), form: Form::Bool }),
            Type::Text => bail!("text can only be a whole parameter or a whole output"),
            Type::Named(name) => {
                let class = sdk.class_of(used);
                let form = match class.with_context(|| format!("unknown type `{name}`"))?.kind {
                    ClassKind::Enum | ClassKind::Flags => Form::RawRepresentable,
                    ClassKind::Struct | ClassKind::Definition => Form::Struct,
                    ClassKind::Handle => Form::Handle,
                    ClassKind::Resource => Form::Resource,
                    ClassKind::Namespace => bail!("`{name}` is not a type"),
                };
                Ok(Self { name: name.clone(), c_name: format!("Detent{name}"), form })
            }
        }
    }

    /// Its name in a field or an array, where a handle is its bits alone.
    pub fn stored_name(&self) -> String {
        if self.form == Form::Handle { format!("{}Handle", self.name) } else { self.name.clone() }
    }

    pub fn to_c(&self, value: &str) -> String {
        match self.form {
            Form::Number => value.into(),
            Form::Bool => format!("{value} ? 1 : 0"),
            Form::RawRepresentable => format!("{value}.rawValue"),
            Form::Struct | Form::Handle | Form::Resource => format!("{value}.raw"),
        }
    }

    pub fn to_swift(&self, value: &str) -> String {
        match self.form {
            Form::Number => value.into(),
            Form::Bool => format!("{value} != 0"),
            Form::RawRepresentable => format!("{}(rawValue: {value})", self.name),
            Form::Struct | Form::Handle | Form::Resource => format!("{}(raw: {value})", self.stored_name()),
        }
    }

    /// What C calls its `sizeof`.
    pub fn c_size(&self) -> String {
        format!("MemoryLayout<{}>.stride", self.c_name)
    }
}

fn number(name: &str) -> Result<&'static str> {
    Ok(match name {
        "u8" => "UInt8",
        "u32" => "UInt32",
        "u64" => "UInt64",
        "i32" => "Int32",
        "i64" => "Int64",
        "f32" => "Float",
        "f64" => "Double",
        _ => bail!("unknown type `{name}`"),
    })
}
