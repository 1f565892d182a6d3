//! The fields of structs, and the properties of definitions.

use super::names;
use super::types::Kind;
use crate::model;
use crate::sdk::{Class, ClassKind, FieldLayout, Sdk};
use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use std::collections::BTreeSet;

/// A field of a struct in C.
#[derive(Serialize)]
pub struct Field {
    /// As users see it.
    name: String,
    /// As a constructor's parameter.
    parameter: String,
    /// That parameter with its type.
    declaration: String,
    /// In csbindgen's struct.
    native_name: String,
    docs: Vec<String>,
    is_public: bool,
    /// The native field that says whether it is set, if it is optional.
    flag: Option<String>,
    /// Its public type.
    #[serde(rename = "type")]
    type_name: String,
    is_number: bool,
    is_array: bool,
    /// The expression that reads it from a definition's local `native`.
    read: String,
    /// The statement that writes the property's `value` to a definition's `Native`.
    write: String,
    /// The expression that compares it with that of `other`.
    equals: String,
    /// Its name and value, for `Text.Describe`.
    described: String,
    offset: u32,
    size: u32,
}

/// A struct that stands for an array field, so that users need no unsafe code.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct InlineArray {
    pub name: String,
    element: &'static str,
    length: u32,
}

/// All of a class's fields in C, in order.
pub fn of(class: &Class, sdk: &Sdk) -> Result<Vec<Field>> {
    let fields = class.layout.iter().flat_map(|layout| &layout.fields);
    fields.map(|it| Field::new(it, class, sdk).with_context(|| format!("in the field `{}`", it.field.name))).collect()
}

pub fn inline_arrays(sdk: &Sdk) -> Result<BTreeSet<InlineArray>> {
    let fields = sdk.classes.iter().flat_map(|class| &class.fields);
    fields.filter_map(|public| InlineArray::of(&public.field, sdk).transpose()).collect()
}

impl Field {
    fn new(FieldLayout { field, offset, size }: &FieldLayout, class: &Class, sdk: &Sdk) -> Result<Self> {
        let kind = Kind::in_memory(&field.field_type, sdk)?;
        let array = InlineArray::of(field, sdk)?;
        let public = class.fields.iter().find(|public| public.field.name == field.name);
        let is_optional = public.is_some_and(|public| public.is_optional);
        let (name, native_name) = (names::public(&field.name), names::native(&field.name));
        ensure!(name != class.name, "C# lets no field have the name of its struct");
        let value = if is_optional { "value.GetValueOrDefault()" } else { "value" };
        let (read, write) = match &array {
            Some(InlineArray { name, .. }) => {
                (format!("*({name}*)native.{native_name}"), format!("{value}.CopyTo(ref Native.{native_name}[0]);"))
            }
            None => (
                kind.to_stored(&format!("native.{native_name}")),
                format!("Native.{native_name} = {};", kind.to_native(value)),
            ),
        };
        // A property may share its name with its own type, but a nullable one then hides that type.
        let read = if is_optional && name == kind.stored() { format!("Detent.{read}") } else { read };
        let type_name = array.map_or_else(|| kind.stored(), |array| array.name);
        let parameter = names::variable(&field.name);
        // NaN is not `==` to itself, but a value must equal its copy.
        let is_float = matches!(kind, Kind::Number("float" | "double", _));
        Ok(Self {
            equals: if is_float { format!("{name}.Equals(other.{name})") } else { format!("{name} == other.{name}") },
            described: format!("(nameof({name}), {name})"),
            declaration: format!("{type_name} {parameter}"),
            name,
            parameter,
            native_name,
            docs: public.map(|public| public.field.docs.clone()).unwrap_or_default(),
            is_public: public.is_some() || class.kind == ClassKind::Handle,
            flag: is_optional.then(|| format!("has_{}", field.name)),
            is_number: matches!(kind, Kind::Number(..)),
            is_array: field.length.is_some(),
            type_name,
            read,
            write,
            offset: *offset,
            size: *size,
        })
    }
}

impl InlineArray {
    fn of(field: &model::Field, sdk: &Sdk) -> Result<Option<Self>> {
        let Some(length) = field.length else { return Ok(None) };
        let Kind::Number(element, system_name) = Kind::of(&field.field_type, sdk)? else {
            bail!("a fixed buffer holds only numbers");
        };
        Ok(Some(Self { name: format!("{system_name}Array{length}"), element, length }))
    }
}
