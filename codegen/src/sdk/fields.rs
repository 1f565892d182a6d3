//! A struct's fields: those that users see, and where all of them lie.

use crate::model::{Api, Field, Growth, Type, TypeDefinition, TypeKind};
use serde::Serialize;

/// A field that users see: not `padding`, a definition's `size`, or the flag of an optional field.
#[derive(Debug, Serialize)]
pub struct PublicField {
    /// Its name, docs, type and length.
    #[serde(flatten)]
    pub field: Field,
    /// Whether it counts only when the field `has_{name}` is true. Only definitions have such fields.
    pub is_optional: bool,
}

/// A struct in memory, the same on every target.
#[derive(Debug, Serialize)]
pub struct Layout {
    /// In bytes.
    pub size: u32,
    /// All of its fields in C.
    pub fields: Vec<FieldLayout>,
}

/// A field in memory.
#[derive(Debug, Serialize)]
pub struct FieldLayout {
    /// Its name, docs, type and length.
    #[serde(flatten)]
    pub field: Field,
    /// In bytes.
    pub offset: u32,
    /// In bytes.
    pub size: u32,
}

pub(super) fn public(definition: &TypeDefinition) -> Vec<PublicField> {
    let TypeKind::Struct { fields, growth, .. } = &definition.kind else { return Vec::new() };
    let is_definition = *growth == Growth::Definition;
    let is_flag_of = |flag: &Field, field: &Field| {
        is_definition && flag.field_type == Type::Bool && flag.name.strip_prefix("has_") == Some(&field.name)
    };
    let is_hidden = |field: &Field| {
        field.name.starts_with("padding")
            || is_definition && field.name == "size"
            || fields.iter().any(|other| is_flag_of(field, other))
    };
    let publish = |field: &Field| PublicField {
        field: field.clone(),
        is_optional: fields.iter().any(|flag| is_flag_of(flag, field)),
    };
    fields.iter().filter(|field| !is_hidden(field)).map(publish).collect()
}

pub(super) fn layout(definition: &TypeDefinition, api: &Api) -> Option<Layout> {
    let bits =
        [Field { name: "bits".into(), docs: Vec::new(), field_type: Type::Primitive("u64".into()), length: None }];
    let fields = match &definition.kind {
        TypeKind::Enum { .. } | TypeKind::Flags { .. } => return None,
        TypeKind::Resource | TypeKind::Handle => bits.as_slice(),
        TypeKind::Struct { fields, .. } => fields,
    };
    let mut layout = Layout { size: 0, fields: Vec::new() };
    for field in fields {
        let size = size_of(&field.field_type, api) * field.length.unwrap_or(1);
        layout.fields.push(FieldLayout { field: field.clone(), offset: layout.size, size });
        layout.size += size;
    }
    Some(layout)
}

fn size_of(field_type: &Type, api: &Api) -> u32 {
    match field_type {
        Type::Bool | Type::Text => 1,
        Type::Primitive(name) => name[1..].parse::<u32>().expect("a primitive's name ends with its bits") / 8,
        Type::Named(_) => api.definition_of(field_type).and_then(|inner| layout(inner, api)).map_or(4, |it| it.size),
    }
}

/// The API's types, each after those of its fields.
pub(super) fn in_order_of_use(api: &Api) -> Vec<&TypeDefinition> {
    let mut order = Vec::new();
    api.types.iter().for_each(|definition| add_after_its_fields(definition, api, &mut order));
    order
}

fn add_after_its_fields<'a>(definition: &'a TypeDefinition, api: &'a Api, order: &mut Vec<&'a TypeDefinition>) {
    if order.iter().any(|added| added.name == definition.name) {
        return;
    }
    for inner in definition.fields().iter().filter_map(|field| api.definition_of(&field.field_type)) {
        add_after_its_fields(inner, api, order);
    }
    order.push(definition);
}
