//! Kotlin's type for each of the API's.

use crate::model::Type;
use crate::sdk::{Class, ClassKind, Member, Sdk};
use anyhow::{Context, Result, bail};

#[derive(Clone, Copy)]
pub struct Types<'a>(pub &'a Sdk);

impl<'a> Types<'a> {
    pub fn class(self, used: &Type) -> Option<&'a Class> {
        self.0.class_of(used)
    }

    pub fn is(self, used: &Type, kind: ClassKind) -> bool {
        self.class(used).is_some_and(|class| class.kind == kind)
    }

    /// The type as plain data. An unsigned integer is the signed one with the same bits, as is usual in Kotlin.
    pub fn plain(self, used: &Type) -> Result<String> {
        Ok(match used {
            Type::Bool => "Boolean".into(),
            Type::Text => "String".into(),
            Type::Primitive(name) => primitive(name)?.into(),
            Type::Named(name) if self.is(used, ClassKind::Handle) => format!("{name}Handle"),
            Type::Named(name) => self.class(used).with_context(|| format!("unknown type `{name}`"))?.name.clone(),
        })
    }

    /// The type in a member's signature, where a handle is bound to its world.
    pub fn bound(self, used: &Type, member: &Member) -> Result<String> {
        match used {
            Type::Named(name) if self.is(used, ClassKind::Handle) => Ok(name.clone()),
            _ if is_unsigned(used, member) => Ok(format!("U{}", self.plain(used)?)),
            _ => self.plain(used),
        }
    }
}

/// Whether a member keeps an integer unsigned. Draws do: `%` on a signed one would not give what other SDKs get.
pub fn is_unsigned(used: &Type, member: &Member) -> bool {
    matches!(used, Type::Primitive(name) if name == "u32" || name == "u64")
        && ["_u32", "_u64", "_below"].iter().any(|ending| member.name.ends_with(ending))
}

pub fn is_primitive(used: &Type, primitive: &str) -> bool {
    matches!(used, Type::Primitive(name) if name == primitive)
}

/// Whether a class's fields can be assigned. All others are immutable.
pub fn is_mutable(class: &Class) -> bool {
    class.kind == ClassKind::Struct && class.members.iter().any(|member| member.is_mutating)
}

fn primitive(name: &str) -> Result<&'static str> {
    Ok(match name {
        "u8" => "Byte",
        "u32" | "i32" => "Int",
        "u64" | "i64" => "Long",
        "f32" => "Float",
        "f64" => "Double",
        _ => bail!("unknown type `{name}`"),
    })
}
