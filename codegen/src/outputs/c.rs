//! The C ABI: the shims, the header, their tests and their baseline.

use super::{File, Output, Source};
use crate::sdk::{Sdk, Spelling};
use crate::{baseline, render};
use anyhow::{Result, anyhow};
use minijinja::context;

pub const SHIMS: Output = Output { name: "the C shims", folders: &[], generate: shims };
pub const HEADER: Output = Output { name: "the C header", folders: &[], generate: header };

fn shims(source: Source) -> Result<Vec<File>> {
    let context = context!(api => source.api, sdk => Sdk::new(source.api, &Spelling::PLAIN)?);
    let c_layouts = render::text(&render::templates(source.root), "c/layouts.c.jinja", context.clone())?;
    Ok(vec![
        source.rust_file("capi/src/ffi.rs", "c/shims.rs.jinja", context.clone())?,
        source.rust_file("capi/tests/abi/every_argument.rs", "c/every_argument.rs.jinja", context.clone())?,
        source.rust_file("capi/tests/abi/layouts.rs", "c/layouts.rs.jinja", context)?,
        File { path: "capi/tests/layouts.c".into(), text: c_layouts },
    ])
}

fn header(Source { api, root }: Source) -> Result<Vec<File>> {
    let mut config = cbindgen::Config::from_file(root.join("codegen/cbindgen.toml")).map_err(|error| anyhow!(error))?;
    // cbindgen leaves out a type that no function mentions, such as an enum that only names indices.
    config.export.include = api.types.iter().map(|definition| format!("Detent{}", definition.name)).collect();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("capi/src/lib.rs")).generate()?;
    let mut header = Vec::new();
    bindings.write(&mut header);
    let header = String::from_utf8(header)?;
    let promised = baseline::extend(&std::fs::read_to_string(root.join(baseline::PATH))?, api, &header)?;
    Ok(vec![
        File { path: "include/detent.h".into(), text: header },
        File { path: baseline::PATH.into(), text: promised },
    ])
}
