//! Reads the API's Rust into the model. Whatever the model cannot express is an error, so nothing is silently dropped.

mod functions;
mod scope;
mod syntax;
mod types;

use crate::model::Api;
use anyhow::{Context, Result, bail};
use scope::Scope;
use std::fs;
use std::path::Path;
use syn::Item;
use syntax::is_public;

/// One file of the API.
pub struct Topic {
    name: String,
    items: Vec<Item>,
}

impl Topic {
    /// Parses the text of the file `{name}.rs`.
    pub fn new(name: &str, source: &str) -> Result<Self> {
        let file = syn::parse_file(source).with_context(|| format!("cannot parse {name}.rs"))?;
        Ok(Self { name: name.into(), items: file.items })
    }

    fn read(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(name).with_extension("rs");
        Self::new(name, &fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?)
    }
}

/// The API in the modules that a folder's `mod.rs` declares.
pub fn folder(folder: &Path) -> Result<Api> {
    let read = |item: &Item| match item {
        Item::Mod(module) => Some(Topic::read(folder, &module.ident.to_string())),
        _ => None,
    };
    topics(&Topic::read(folder, "mod")?.items.iter().filter_map(read).collect::<Result<Vec<_>>>()?)
}

/// The API in these files.
pub fn topics(topics: &[Topic]) -> Result<Api> {
    let scope = Scope::new(topics.iter().flat_map(|topic| &topic.items))?;
    let mut api = Api::default();
    for Topic { name, items } in topics {
        for item in items {
            add_item(&mut api, item, name, &scope).with_context(|| format!("in {name}.rs"))?;
        }
    }
    Ok(api)
}

fn add_item(api: &mut Api, item: &Item, topic: &str, scope: &Scope) -> Result<()> {
    match item {
        Item::Fn(item) if is_public(&item.vis) => {
            let function = functions::parse(item, topic, scope);
            api.functions.push(function.with_context(|| format!("in the function `{}`", item.sig.ident))?);
        }
        Item::Struct(item) if is_public(&item.vis) => {
            let definition = types::parse(item, topic, scope);
            api.types.extend(definition.with_context(|| format!("in the struct `{}`", item.ident))?);
        }
        Item::Const(item) if is_public(&item.vis) => {
            api.constants.push(syntax::constant(&item.ident, &item.attrs, &item.expr)?);
        }
        Item::Enum(item) if is_public(&item.vis) => {
            bail!("C may pass any number, so make the enum `{}` a struct of one u32 with constants", item.ident)
        }
        _ => {}
    }
    Ok(())
}
