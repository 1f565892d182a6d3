//! The API's types in C++, and their conversions from and to C's.

use crate::model::{self, Type};
use crate::sdk::{Class, ClassKind, Sdk};
use heck::ToUpperCamelCase;
use serde::Serialize;

/// Names types as they are seen from within a class.
#[derive(Clone, Copy)]
pub struct Types<'a> {
    pub sdk: &'a Sdk,
    pub class: &'a Class,
}

/// A data member.
#[derive(Serialize)]
pub struct Field {
    docs: Vec<String>,
    name: String,
    native_name: String,
    type_name: String,
    is_optional: bool,
    /// Its value, read from a C struct called `native`.
    read: String,
    /// The statement that writes it to that struct.
    write: String,
}

impl Types<'_> {
    pub fn kind(self, used: &Type) -> Option<ClassKind> {
        self.sdk.class_of(used).map(|class| class.kind)
    }

    pub fn is_handle(self, used: &Type) -> bool {
        self.kind(used) == Some(ClassKind::Handle)
    }

    /// The type of an argument or a result. A handle is bound to its world.
    pub fn name(self, used: &Type) -> String {
        match used {
            Type::Primitive(_) => native(used),
            Type::Bool => "bool".into(),
            Type::Text => "std::string".into(),
            Type::Named(name) if self.is_hidden(name) => format!("detent::{name}"),
            Type::Named(name) => name.clone(),
        }
    }

    /// The type of a field or an element, which has the bytes of C's.
    pub fn stored(self, used: &Type) -> String {
        self.name(used) + if self.is_handle(used) { "Handle" } else { "" }
    }

    /// Whether a member of the class has a type's name.
    fn is_hidden(self, name: &str) -> bool {
        let fields = self.class.fields.iter().map(|public| &public.field.name);
        let mut members = fields.chain(self.class.members.iter().map(|member| &member.name));
        members.any(|member| member.to_upper_camel_case() == name)
    }

    /// The class's data members. A struct has its padding too, so that its layout is C's.
    pub fn fields(self) -> Vec<Field> {
        let all = self.class.layout.iter().flat_map(|layout| &layout.fields).map(|laid_out| &laid_out.field);
        let convert = |field: &model::Field| match self.class.fields.iter().find(|it| it.field.name == field.name) {
            Some(public) => Some(self.field(&public.field, public.is_optional)),
            None => (self.class.kind == ClassKind::Struct).then(|| self.field(field, false)),
        };
        all.filter_map(convert).collect()
    }

    fn field(self, field: &model::Field, is_optional: bool) -> Field {
        let name = field.name.to_upper_camel_case();
        let element = self.stored(&field.field_type);
        let type_name = field.length.map_or(element.clone(), |length| format!("std::array<{element}, {length}>"));
        let place = format!("native.{}", field.name);
        let value = if is_optional { format!("*{name}") } else { name.clone() };
        let is_same = matches!(field.field_type, Type::Primitive(_)) && field.length.is_none();
        Field {
            docs: field.docs.clone(),
            read: if is_same { place.clone() } else { format!("detail::BitCast<{type_name}>({place})") },
            write: match field.length {
                Some(_) => format!("std::memcpy({place}, std::data({value}), sizeof {place});"),
                None => format!("{place} = {};", to_native(&field.field_type, &value)),
            },
            name,
            native_name: field.name.clone(),
            type_name: if is_optional { format!("std::optional<{type_name}>") } else { type_name },
            is_optional,
        }
    }
}

/// The type in C.
pub fn native(used: &Type) -> String {
    match used {
        Type::Primitive(name) => match name.split_at(1) {
            ("f", "32") => "float".into(),
            ("f", _) => "double".into(),
            ("u", bits) => format!("std::uint{bits}_t"),
            (_, bits) => format!("std::int{bits}_t"),
        },
        Type::Bool => "DetentBool".into(),
        Type::Text => "char".into(),
        Type::Named(name) => format!("Detent{name}"),
    }
}

/// A stored value as C's type.
pub fn to_native(used: &Type, value: &str) -> String {
    match used {
        Type::Primitive(_) => value.into(),
        _ => format!("detail::BitCast<{}>({value})", native(used)),
    }
}

/// A pointer to stored values as a pointer to C's type.
pub fn native_pointer(used: &Type, pointer: &str) -> String {
    match used {
        Type::Primitive(_) | Type::Text => pointer.into(),
        _ => format!("detail::As<{}>({pointer})", native(used)),
    }
}
