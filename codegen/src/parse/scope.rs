//! What the whole API says about each type's name. It is gathered first, so that a file can use any other's types.

use super::syntax::{constant, is_public, number, plain_name};
use crate::model::{Constant, Growth, Type};
use anyhow::{Context, Result, bail};
use heck::ToSnakeCase;
use std::collections::{BTreeMap, BTreeSet};
use syn::{ImplItem, Item, ItemImpl};

/// No `usize`, whose width differs between targets.
const PRIMITIVES: [&str; 7] = ["u8", "u32", "u64", "i32", "i64", "f32", "f64"];
pub const PREFIX: &str = "Detent";

/// The API's types are keyed by their names without the prefix.
#[derive(Default)]
pub struct Scope {
    names: BTreeSet<String>,
    /// Pairs of a type and a trait that it implements.
    traits: BTreeSet<(String, String)>,
    constants: BTreeMap<String, Vec<Constant>>,
    first_sizes: BTreeMap<String, u32>,
    /// The handle of each resource, by the name of the resource's Rust type.
    handles: BTreeMap<String, String>,
}

impl Scope {
    pub fn new<'a>(items: impl Iterator<Item = &'a Item>) -> Result<Self> {
        let mut scope = Self::default();
        for item in items {
            match item {
                Item::Struct(item) if is_public(&item.vis) => scope.names.extend(unprefixed(&item.ident.to_string())),
                Item::Impl(item) => scope.add_impl(item)?,
                _ => {}
            }
        }
        Ok(scope)
    }

    fn add_impl(&mut self, block: &ItemImpl) -> Result<()> {
        let Some(rust_name) = plain_name(&block.self_ty) else { return Ok(()) };
        let name = unprefixed(&rust_name).unwrap_or(rust_name);
        let trait_name = block.trait_.as_ref().and_then(|(_, path, _)| path.get_ident()).map(ToString::to_string);
        for item in &block.items {
            match item {
                ImplItem::Const(item) if is_public(&item.vis) => {
                    let value = constant(&item.ident, &item.attrs, &item.expr)?;
                    self.constants.entry(name.clone()).or_default().push(value);
                }
                ImplItem::Const(item) if trait_name.as_deref() == Some("Growable") => {
                    self.first_sizes.insert(name.clone(), number(&item.expr)?);
                }
                ImplItem::Type(item) if trait_name.as_deref() == Some("Resource") => {
                    let handle = plain_name(&item.ty).and_then(|handle| unprefixed(&handle));
                    self.handles.insert(name.clone(), handle.with_context(|| format!("`{name}` needs a handle"))?);
                }
                _ => {}
            }
        }
        self.traits.extend(trait_name.map(|trait_name| (name, trait_name)));
        Ok(())
    }

    /// The model's type for plain data.
    pub fn resolve(&self, rust_type: &syn::Type) -> Result<Type> {
        let Some(name) = plain_name(rust_type) else { bail!("unknown type: only a plain name can stand here") };
        match unprefixed(&name) {
            _ if name == "bool" || name == "DetentBool" => Ok(Type::Bool),
            _ if PRIMITIVES.contains(&name.as_str()) => Ok(Type::Primitive(name)),
            Some(name) if self.names.contains(&name) => Ok(Type::Named(name)),
            _ => bail!("unknown type `{name}`"),
        }
    }

    /// The handle that stands for a Rust type, if that is a resource.
    pub fn handle_of(&self, rust_type: &syn::Type) -> Option<Type> {
        self.handles.get(&plain_name(rust_type)?).cloned().map(Type::Named)
    }

    pub fn is_resource(&self, rust_name: &str) -> bool {
        self.handles.contains_key(rust_name)
    }

    pub fn is_resource_handle(&self, name: &str) -> bool {
        self.handles.values().any(|handle| handle == name)
    }

    pub fn implements(&self, name: &str, trait_name: &str) -> bool {
        self.traits.contains(&(name.into(), trait_name.into()))
    }

    pub fn constants(&self, name: &str) -> Vec<Constant> {
        self.constants.get(name).cloned().unwrap_or_default()
    }

    pub fn first_size(&self, name: &str) -> Option<u32> {
        self.first_sizes.get(name).copied()
    }

    pub fn growth(&self, model_type: &Type) -> Growth {
        match model_type {
            Type::Named(name) if self.implements(name, "Definition") => Growth::Definition,
            Type::Named(name) if self.implements(name, "Growable") => Growth::Growable,
            _ => Growth::Fixed,
        }
    }

    /// The longest type name that a function's name starts with, and the rest of that name.
    pub fn split_owner<'a>(&self, function: &'a str) -> Option<(String, &'a str)> {
        let method = |name: &String| function.strip_prefix(&name.to_snake_case())?.strip_prefix('_');
        self.names.iter().filter_map(|name| Some((name.clone(), method(name)?))).max_by_key(|(name, _)| name.len())
    }
}

fn unprefixed(rust_name: &str) -> Option<String> {
    rust_name.strip_prefix(PREFIX).map(Into::into)
}
