//! The table through which the fuzzer calls each function of the C ABI.

use super::{File, Output, Source};
use crate::model::{Function, Type};
use anyhow::Result;
use minijinja::context;

pub const OUTPUT: Output = Output { name: "the fuzzer's calls", folders: &[], generate };

/// Text under any other name may be a path or an address.
const HARMLESS_TEXTS: [&str; 2] = ["name", "text"];

fn generate(source: Source) -> Result<Vec<File>> {
    let functions: Vec<_> = source.api.functions.iter().filter(|function| stays_in_memory(function)).collect();
    let context = context!(types => source.api.types, functions);
    Ok(vec![source.rust_file("fuzz/src/calls/functions.rs", "fuzz/functions.rs.jinja", context)?])
}

/// Whether no argument can make it touch a file or a socket.
fn stays_in_memory(function: &Function) -> bool {
    function.parameters.iter().all(|parameter| match &parameter.parameter_type {
        Type::Text => HARMLESS_TEXTS.contains(&parameter.name.as_str()),
        Type::Named(name) => name != "UdpTransport",
        _ => true,
    })
}
