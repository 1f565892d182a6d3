//! A shape as JSON, spelt as in a scene file.

use super::value::Value;
use crate::shape::Shape;
use alloc::{format, string::String};

pub fn shape_json(shape: &Shape) -> String {
    match shape {
        Shape::Sphere { radius } => format!(r#"{{"type":"sphere","radius":{radius}}}"#),
        Shape::Capsule { half_height, radius } => {
            format!(r#"{{"type":"capsule","half_height":{half_height},"radius":{radius}}}"#)
        }
        Shape::Box { half_extents } => format!(r#"{{"type":"box","half_extents":{}}}"#, half_extents.json()),
        Shape::Plane { normal } => format!(r#"{{"type":"plane","normal":{}}}"#, normal.json()),
        Shape::Mesh(mesh) => format!(r#"{{"type":"mesh","hash":"{}"}}"#, hex::encode(mesh.hash())),
    }
}
