//! Makes the C header, with cbindgen.

use anyhow::{Result, anyhow};
use std::path::Path;

/// The header for the types and the shims as they are on disk.
pub fn generate(root: &Path) -> Result<String> {
    let config = cbindgen::Config::from_file(root.join("codegen/cbindgen.toml")).map_err(|error| anyhow!(error))?;
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("capi/src/lib.rs")).generate()?;
    let mut header = Vec::new();
    bindings.write(&mut header);
    Ok(String::from_utf8(header)?)
}
