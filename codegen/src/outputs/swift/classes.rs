//! A class, as the templates see it.

use super::methods::{Declaration, Method};
use super::names::{camel_case, identifier};
use super::types::{Form, SwiftType};
use crate::model::Constant;
use crate::sdk::{Class, ClassKind, LIBRARY, PublicField, Role, Sdk};
use anyhow::{Context, Result, ensure};
use serde::Serialize;

#[derive(Serialize)]
pub struct SwiftClass<'a> {
    name: &'a str,
    docs: &'a [String],
    kind: ClassKind,
    is_comparable: bool,
    values: Vec<SwiftValue<'a>>,
    fields: Vec<SwiftField<'a>>,
    /// The function that frees a resource, or gives a definition's defaults.
    special: Option<Special<'a>>,
    declarations: Vec<Declaration>,
}

#[derive(Serialize)]
struct Special<'a> {
    function: &'a str,
    docs: &'a [String],
}

#[derive(Serialize)]
struct SwiftValue<'a> {
    name: String,
    docs: &'a [String],
    value: u32,
}

#[derive(Serialize)]
struct SwiftField<'a> {
    name: String,
    /// Its name without backticks.
    label: String,
    docs: &'a [String],
    #[serde(rename = "type")]
    type_name: String,
    /// The field of C that says whether it is set, if it is optional.
    flag: Option<String>,
    length: Option<u32>,
    /// The expression that reads it from `raw`.
    read: String,
    /// The statement that puts `newValue` in `raw`.
    write: String,
}

impl<'a> SwiftClass<'a> {
    pub fn new(class: &'a Class, sdk: &'a Sdk, header: &str) -> Result<Self> {
        let special = class.members.iter().find(|member| matches!(member.role, Role::Destructor | Role::Default));
        let needs_special = matches!(class.kind, ClassKind::Resource | ClassKind::Definition);
        ensure!(special.is_some() == needs_special, "just resources have `destroy`, and just definitions `default`");
        let values = if class.name == LIBRARY { &sdk.constants } else { &class.values };
        Ok(Self {
            name: &class.name,
            docs: &class.docs,
            kind: class.kind,
            is_comparable: class.members.iter().any(|member| member.operator == Some("<=>")),
            values: values.iter().map(|value| SwiftValue::new(value, class)).collect(),
            fields: class.fields.iter().map(|field| SwiftField::new(field, sdk, header)).collect::<Result<_>>()?,
            special: special.map(|member| Special { function: &member.function, docs: &member.docs }),
            declarations: declarations(class, sdk)?,
        })
    }
}

impl<'a> SwiftValue<'a> {
    /// A constant yields its name to a property, which has the value of the library that is loaded.
    fn new(constant: &'a Constant, class: &Class) -> Self {
        let name = constant.name.to_lowercase();
        let is_taken = class.members.iter().any(|member| member.property.as_ref() == Some(&name));
        let name = if is_taken { format!("compiled_{name}") } else { name };
        Self { name: identifier(&name), docs: &constant.docs, value: constant.value }
    }
}

impl<'a> SwiftField<'a> {
    fn new(public: &'a PublicField, sdk: &Sdk, header: &str) -> Result<Self> {
        let field = &public.field;
        let swift = SwiftType::new(&field.field_type, sdk)?;
        ensure!(swift.form != Form::Resource, "the field `{}` cannot keep a resource alive", field.name);
        let raw = format!("self.raw.{}", name_in_header(&field.name, header));
        let (type_name, read, write) = match field.length {
            Some(_) => (
                format!("[{}]", swift.name),
                format!("Native.elements(of: {raw})"),
                format!("Native.store(newValue, in: &{raw})"),
            ),
            None => (swift.stored_name(), swift.to_swift(&raw), format!("{raw} = {}", swift.to_c("newValue"))),
        };
        Ok(Self {
            name: identifier(&field.name),
            label: camel_case(&field.name),
            docs: &field.docs,
            type_name: if public.is_optional { type_name + "?" } else { type_name },
            flag: public.is_optional.then(|| format!("self.raw.has_{}", field.name)),
            length: field.length,
            read,
            write,
        })
    }
}

/// cbindgen adds an underscore to a field whose name is a keyword of C or C++.
fn name_in_header(field: &str, header: &str) -> String {
    let is_renamed = [';', '['].iter().any(|end| header.contains(&format!(" {field}_{end}")));
    if is_renamed { format!("{field}_") } else { field.into() }
}

fn declarations(class: &Class, sdk: &Sdk) -> Result<Vec<Declaration>> {
    let (mut members, mut operators) = (Vec::new(), Vec::new());
    for member in &class.members {
        let both = Method::new(member, class, sdk).and_then(|method| Ok((method.declarations()?, method.operators()?)));
        let both = both.with_context(|| format!("in the function `{}`", member.function))?;
        members.extend(both.0);
        operators.extend(both.1);
    }
    members.extend(operators);
    Ok(members)
}
