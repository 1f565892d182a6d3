//! The API's types as `UENUM`s and `USTRUCT`s.

use super::names::{self, SPELLING};
use super::pins::Pin;
use crate::model::{Constant, Field, Type};
use crate::sdk::{Class, ClassKind, Role, Sdk};
use anyhow::{Result, ensure};
use serde::Serialize;

/// The largest `uint8` is left for values that a later library adds beyond it.
const LARGEST_VALUE: u32 = 254;

/// An enum or a struct.
#[derive(Serialize)]
pub struct Reflected<'a> {
    name: &'a str,
    docs: &'a [String],
    kind: ClassKind,
    is_maths: bool,
    is_comparable: bool,
    has_ranges: bool,
    /// The function that gives a definition's defaults.
    defaults: Option<&'a str>,
    values: Vec<Constant>,
    properties: Vec<Property>,
}

#[derive(Serialize)]
struct Property {
    docs: Vec<String>,
    name: String,
    type_name: String,
    initial: String,
    bitmask: Option<String>,
    /// Its value, from a C struct called `Native`.
    read: String,
    /// The statement that writes it to that struct.
    write: String,
    /// The statement that refuses it if C cannot hold it.
    check: Option<String>,
}

/// Whether the class has nodes for `==` and `!=`.
pub fn is_comparable(class: &Class) -> bool {
    class.is_maths || matches!(class.kind, ClassKind::Handle | ClassKind::Resource)
}

impl<'a> Reflected<'a> {
    pub fn new(class: &'a Class, sdk: &Sdk) -> Result<Self> {
        let (values, properties) = (values(class)?, properties(class, sdk)?);
        names::check(values.iter().map(|value| value.name.as_str()))?;
        names::check(properties.iter().map(|property| property.name.as_str()))?;
        let defaults = class.members.iter().find(|member| member.role == Role::Default);
        Ok(Self {
            name: &class.name,
            docs: &class.docs,
            kind: class.kind,
            is_maths: class.is_maths,
            is_comparable: is_comparable(class),
            has_ranges: Pin::Struct(class).has_ranges(sdk),
            defaults: defaults.map(|member| member.function.as_str()),
            values,
            properties,
        })
    }
}

/// An enum of flags numbers their bits, which is how the editor reads one, and fits any 32 of them in a `uint8`.
fn values(class: &Class) -> Result<Vec<Constant>> {
    let is_flags = class.kind == ClassKind::Flags;
    let convert = |constant: &Constant| Constant {
        name: (SPELLING.value)(&constant.name),
        docs: constant.docs.clone(),
        value: if is_flags { constant.value.trailing_zeros() } else { constant.value },
    };
    let values: Vec<_> =
        class.values.iter().filter(|it| !is_flags || it.value.is_power_of_two()).map(convert).collect();
    ensure!(values.is_empty() || values.iter().any(|it| it.value == 0), "Unreal needs an enum to have a zero");
    ensure!(values.iter().all(|it| it.value <= LARGEST_VALUE), "a Blueprint's enum holds at most {LARGEST_VALUE}");
    Ok(values)
}

fn properties(class: &Class, sdk: &Sdk) -> Result<Vec<Property>> {
    let mut properties = Vec::new();
    if matches!(class.kind, ClassKind::Handle | ClassKind::Resource) {
        let (docs, field_type) = (vec!["Zero names nothing.".into()], Type::Primitive("u64".into()));
        properties.push(single(&Field { name: "bits".into(), docs, field_type, length: None }, sdk)?);
    }
    let fields = || class.fields.iter().map(|public| &public.field);
    let length_of =
        |array: &Field| fields().find(|it| array.length.is_some() && it.name == format!("{}_size", array.name));
    for public in &class.fields {
        let mut field = public.field.clone();
        if fields().filter_map(length_of).any(|length| length.name == field.name) {
            continue;
        }
        if public.is_optional {
            let (name, own) = (format!("has_{}", field.name), (SPELLING.field)(&field.name));
            field.docs[0] = field.docs[0].replace("If it is set:", &format!("With Has{own}:"));
            let docs = vec![format!("Whether {own} counts.")];
            properties.push(single(&Field { name, docs, field_type: Type::Bool, length: None }, sdk)?);
        }
        properties.push(match field.length {
            Some(_) => bytes(&field, length_of(&field))?,
            None => single(&field, sdk)?,
        });
    }
    if class.name == "Quat" {
        // A pin that is left unwired is then no rotation, as Unreal's own is.
        properties.iter_mut().filter(|it| it.name == "W").for_each(|it| it.initial = "FDetentFix128(1, 0)".into());
    }
    Ok(properties)
}

fn single(field: &Field, sdk: &Sdk) -> Result<Property> {
    let pin = Pin::new(&field.field_type, &field.name, sdk)?;
    let (name, place) = (names::variable(&field.name, &field.field_type), format!("Native.{}", field.name));
    Ok(Property {
        docs: field.docs.clone(),
        type_name: pin.unreal(),
        initial: pin.zero(),
        bitmask: pin.bitmask(),
        read: pin.read(&place),
        write: format!("{place} = {};", pin.write(&name)),
        check: pin.has_ranges(sdk).then(|| match pin {
            Pin::Struct(_) => format!("{name}.CheckRanges(Call, Pin);"),
            _ => format!("Call.CheckCount({name}, Pin, TEXT(\"{name}\"));"),
        }),
        name,
    })
}

/// Blueprints have no arrays of a fixed length. If another field says how much of it is used, the array is that long.
fn bytes(field: &Field, length: Option<&Field>) -> Result<Property> {
    ensure!(field.field_type == Type::Primitive("u8".into()), "Blueprints have no type for the array `{}`", field.name);
    let (name, place) = ((SPELLING.field)(&field.name), format!("Native.{}", field.name));
    let (capacity, copy) =
        (field.length.unwrap_or_default(), format!("DetentTypes::CopyBytes({name}, {place}, sizeof {place});"));
    let (docs, count, write, least) = match length {
        Some(Field { name: length, .. }) => (
            vec![format!("The bytes that came with it, at most {capacity}.")],
            format!("static_cast<int32>(Native.{length})"),
            format!("Native.{length} = {copy}"),
            0,
        ),
        None => (field.docs.clone(), capacity.to_string(), copy, capacity),
    };
    Ok(Property {
        docs,
        type_name: "TArray<uint8>".into(),
        initial: "TArray<uint8>()".into(),
        bitmask: None,
        read: format!("TArray<uint8>({place}, {count})"),
        write,
        check: Some(format!("Call.CheckLength({name}.Num(), {least}, {capacity}, Pin, TEXT(\"{name}\"));")),
        name,
    })
}
