//! Makes each page of the manual a doc comment, so that a new page's samples are tested without being listed.

use std::path::Path;
use std::{env, fs};

/// Its samples are the pieces of one program, which `tests/pages.rs` compares with `examples/tutorial`.
const TUTORIAL: &str = "tutorial";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../docs");
    let mut modules = String::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../docs"))? {
        let path = entry?.path();
        let page = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".md"));
        if let Some(page) = page.filter(|&page| page != TUTORIAL) {
            modules += &format!("#[doc = include_str!({path:?})]\nmod {} {{}}\n", page.replace('-', "_"));
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("pages.rs"), modules)?)
}
