//! Writes the JSON of a scene file.

use std::fmt::{self, Display};

use detent_core::math::{Fix128, Mat3, Quat, Vec3};

/// An object on one line.
#[derive(Clone, Default)]
pub struct Fields(String);

impl Fields {
    pub fn of_type(name: &str) -> Self {
        Self::default().with("type", quoted(name))
    }

    /// `value` displays as JSON.
    pub fn with(self, name: &str, value: impl Display) -> Self {
        self.and(&Self(format!("\"{name}\": {value}")))
    }

    pub fn with_some(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |fields, value| fields.with(name, value))
    }

    /// It leaves out what is the default.
    pub fn with_vector(self, name: &str, value: Vec3) -> Self {
        self.with_some(name, Some(vector(value)).filter(|text| *text != vector(Vec3::ZERO)))
    }

    /// It leaves out what is the default.
    pub fn with_pose(self, position: Vec3, turn: Mat3) -> Self {
        let turn = Some(rotation(turn)).filter(|text| *text != rotation(Mat3::IDENTITY));
        self.with_vector("position", position).with_some("rotation", turn)
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn and(mut self, more: &Self) -> Self {
        if !self.0.is_empty() && !more.0.is_empty() {
            self.0.push_str(", ");
        }
        self.0.push_str(&more.0);
        self
    }
}

impl Display for Fields {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{{{}}}", self.0)
    }
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// To ten decimals, which is finer than the engine keeps geometry.
pub fn short(number: Fix128) -> String {
    let text = format!("{number:.10}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        trimmed => trimmed.into(),
    }
}

pub fn vector(vector: Vec3) -> String {
    list(vector.to_array().map(short))
}

pub fn rotation(matrix: Mat3) -> String {
    list(Quat::from_mat3(matrix).to_array().map(short))
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined("[", items, ", ", "]")
}

/// A list at the top of a scene, with a line for each item.
pub fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    joined("[\n    ", items, ",\n    ", "\n  ]")
}

fn joined(start: &str, items: impl IntoIterator<Item = impl Display>, between: &str, end: &str) -> String {
    let mut text = start.to_owned();
    for (index, item) in items.into_iter().enumerate() {
        text.extend([if index == 0 { "" } else { between }, &item.to_string()]);
    }
    text + end
}
