//! The type that a Blueprint has for each of the API's, and the conversions between the two.

use crate::model::Type;
use crate::sdk::{Class, ClassKind, Sdk};
use anyhow::{Context, Result, bail};

/// The `u64`s that count, and so cannot be negative. Any other is a key, a hash, a seed or a mask, and keeps its bits.
const COUNTS: [&str; 3] = ["tick", "number", "bound"];

/// A type, as a pin or a property holds it.
#[derive(Clone, Copy)]
pub enum Pin<'a> {
    Bool,
    Text,
    Number { unreal: &'static str, native: &'static str, is_count: bool },
    Enum(&'a Class),
    Flags(&'a Class),
    Struct(&'a Class),
}

impl<'a> Pin<'a> {
    /// The pin for a parameter, a field or a function with this name.
    pub fn new(used: &Type, name: &str, sdk: &'a Sdk) -> Result<Self> {
        match used {
            Type::Bool => Ok(Self::Bool),
            Type::Text => Ok(Self::Text),
            Type::Primitive(primitive) => Self::number(primitive, name),
            Type::Named(named) => {
                let class = sdk.class_of(used).with_context(|| format!("Blueprints have no type for `{named}`"))?;
                Ok(match class.kind {
                    ClassKind::Enum => Self::Enum(class),
                    ClassKind::Flags => Self::Flags(class),
                    _ => Self::Struct(class),
                })
            }
        }
    }

    fn number(primitive: &str, name: &str) -> Result<Self> {
        let (unreal, native, is_count) = match primitive {
            "u8" => ("uint8", "uint8_t", false),
            // Random bits use the whole range.
            "u32" if name.ends_with("_u32") => ("int64", "uint32_t", true),
            "u32" => ("int32", "uint32_t", true),
            "u64" => ("int64", "uint64_t", COUNTS.contains(&name)),
            "i32" => ("int32", "int32_t", false),
            "i64" => ("int64", "int64_t", false),
            "f32" => ("float", "float", false),
            "f64" => ("double", "double", false),
            _ => bail!("Blueprints have no type for `{primitive}`"),
        };
        Ok(Self::Number { unreal, native, is_count })
    }

    pub fn unreal(self) -> String {
        match self {
            Self::Bool => "bool".into(),
            Self::Text => "FString".into(),
            Self::Number { unreal, .. } => unreal.into(),
            Self::Enum(class) => format!("EDetent{}", class.name),
            Self::Flags(_) => "int32".into(),
            Self::Struct(class) => format!("FDetent{}", class.name),
        }
    }

    pub fn native(self) -> String {
        match self {
            Self::Bool => "DetentBool".into(),
            Self::Text => "char".into(),
            Self::Number { native, .. } => native.into(),
            Self::Enum(class) | Self::Flags(class) | Self::Struct(class) => format!("Detent{}", class.name),
        }
    }

    /// Whether C++ converts it in both directions without a cast or a loss.
    pub fn is_same_in_c(self) -> bool {
        matches!(self, Self::Number { unreal, native, .. } if native.trim_end_matches("_t") == unreal)
    }

    /// What an output is after an error, and a property at first.
    pub fn zero(self) -> String {
        match self {
            Self::Bool => "false".into(),
            Self::Number { .. } | Self::Flags(_) => "0".into(),
            Self::Enum(class) => {
                let zero = class.values.iter().find(|value| value.value == 0);
                format!(
                    "{}::{}",
                    self.unreal(),
                    zero.map_or(String::new(), |it| (super::names::SPELLING.value)(&it.name))
                )
            }
            Self::Text | Self::Struct(_) => format!("{}()", self.unreal()),
        }
    }

    /// The metadata that makes the editor show flags as tick boxes.
    pub fn bitmask(self) -> Option<String> {
        let Self::Flags(class) = self else { return None };
        Some(format!("meta = (Bitmask, BitmaskEnum = \"/Script/Detent.EDetent{}\")", class.name))
    }

    /// A Blueprint's value as C's.
    pub fn write(self, value: &str) -> String {
        match self {
            Self::Text => format!("TCHAR_TO_UTF8(*{value})"),
            Self::Struct(_) => format!("{value}.ToNative()"),
            _ if self.is_same_in_c() => value.into(),
            _ => format!("static_cast<{}>({value})", self.native()),
        }
    }

    /// C's value as a Blueprint's.
    pub fn read(self, value: &str) -> String {
        match self {
            Self::Bool => format!("{value} != 0"),
            Self::Enum(_) => format!("DetentEnumFromNative<{}>({value})", self.unreal()),
            Self::Text | Self::Struct(_) => format!("{}({value})", self.unreal()),
            _ if self.is_same_in_c() => value.into(),
            _ => format!("static_cast<{}>({value})", self.unreal()),
        }
    }

    /// Whether a Blueprint can hold a value of it that C cannot.
    pub fn has_ranges(self, sdk: &Sdk) -> bool {
        match self {
            Self::Number { is_count, .. } => is_count,
            Self::Struct(class) => class.fields.iter().map(|public| &public.field).any(|field| {
                let pin = Pin::new(&field.field_type, &field.name, sdk);
                field.length.is_some() || pin.is_ok_and(|pin| pin.has_ranges(sdk))
            }),
            _ => false,
        }
    }
}
