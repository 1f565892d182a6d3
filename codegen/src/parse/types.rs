//! Reads the API's structs.

use super::scope::{PREFIX, Scope};
use super::syntax::{docs, has_repr, number, plain_name};
use crate::model::{Field, Growth, Type, TypeDefinition, TypeKind};
use anyhow::{Context, Result, bail, ensure};
use syn::ItemStruct;

/// The struct's model. There is none for the object behind a handle, which C never sees, nor for [`Type::Bool`].
pub fn parse(item: &ItemStruct, topic: &str, scope: &Scope) -> Result<Option<TypeDefinition>> {
    let rust_name = item.ident.to_string();
    if scope.is_resource(&rust_name) || rust_name == "DetentBool" {
        return Ok(None);
    }
    let Some(name) = rust_name.strip_prefix(PREFIX) else { bail!("its name must start with `{PREFIX}`") };
    let kind =
        if has_repr(&item.attrs, "transparent") { numbers(item, name, scope) } else { record(item, name, scope) }?;
    Ok(Some(TypeDefinition { name: name.into(), topic: topic.into(), docs: docs(&item.ident, &item.attrs)?, kind }))
}

fn numbers(item: &ItemStruct, name: &str, scope: &Scope) -> Result<TypeKind> {
    let inner = item.fields.iter().next().and_then(|field| plain_name(&field.ty));
    ensure!(inner.as_deref() == Some("u32"), "an enum or a set of flags must wrap a u32");
    let values = scope.constants(name);
    Ok(if scope.implements(name, "Flags") { TypeKind::Flags { values } } else { TypeKind::Enum { values } })
}

fn record(item: &ItemStruct, name: &str, scope: &Scope) -> Result<TypeKind> {
    ensure!(has_repr(&item.attrs, "C"), "it must be `repr(C)`");
    let fields = item.fields.iter().map(|item| field(item, scope)).collect::<Result<Vec<_>>>()?;
    if fields.len() == 1 && starts_with(&fields, "bits", "u64") {
        return Ok(if scope.is_resource_handle(name) { TypeKind::Resource } else { TypeKind::Handle });
    }
    let growth = scope.growth(&Type::Named(name.into()));
    ensure!(growth != Growth::Definition || starts_with(&fields, "size", "u32"), "it must start with `size: u32`");
    Ok(TypeKind::Struct { fields, growth, first_size: scope.first_size(name) })
}

fn starts_with(fields: &[Field], name: &str, primitive: &str) -> bool {
    let is_primitive = |field: &Field| field.length.is_none() && field.field_type == Type::Primitive(primitive.into());
    fields.first().is_some_and(|field| field.name == name && is_primitive(field))
}

fn field(item: &syn::Field, scope: &Scope) -> Result<Field> {
    let name = item.ident.as_ref().context("its fields must have names")?;
    let (element, length) = match &item.ty {
        syn::Type::Array(array) => (&*array.elem, Some(number(&array.len)?)),
        other => (other, None),
    };
    let field_type = scope.resolve(element).with_context(|| format!("in the field `{name}`"))?;
    ensure!(scope.growth(&field_type) == Growth::Fixed, "`{name}` can grow, which would move the fields after it");
    // C#'s fixed buffers hold nothing else.
    ensure!(length.is_none() || matches!(field_type, Type::Primitive(_)), "the array `{name}` must hold numbers");
    Ok(Field { name: name.to_string(), docs: docs(name, &item.attrs)?, field_type, length })
}
