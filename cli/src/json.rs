//! Values in the command's JSON.

use std::io::{self, Write};

use detent_core::math::{Fix128, Quat, Vec3};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::terminal::escape_commands;

pub fn write_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// Sixteen hex digits. Many readers of JSON would round a number that large.
pub fn hash(value: u64) -> String {
    format!("{value:016x}")
}

/// Each number as the shortest decimal that reads back to the same bits. A float would lose most of them.
pub struct Exact<Value = Fix128>(pub Value);

impl Serialize for Exact {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        verbatim(&self.0.to_string(), output)
    }
}

impl Serialize for Exact<Vec3> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        self.0.to_array().map(Exact).serialize(output)
    }
}

impl Serialize for Exact<Quat> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        self.0.to_array().map(Exact).serialize(output)
    }
}

/// Text from a file. JSON itself escapes only some of the characters that a terminal acts on.
pub struct Name<'a>(pub &'a str);

impl Serialize for Name<'_> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        let quoted = serde_json::to_string(self.0).map_err(Error::custom)?;
        verbatim(&escape_commands(&quoted, |character| format!("\\u{:04x}", u32::from(character))), output)
    }
}

/// Writes text that is JSON already.
pub fn verbatim<Output: Serializer>(json: &str, output: Output) -> Result<Output::Ok, Output::Error> {
    serde_json::from_str::<&RawValue>(json).map_err(Error::custom)?.serialize(output)
}
