//! A shape as JSON, spelt as in a scene file.

use super::value::Value;
use crate::math::Vec3;
use crate::shape::Shape;
use alloc::{format, string::String};

pub fn shape_json(shape: &Shape) -> String {
    let upright = |half_height, radius| format!(r#""half_height":{half_height},"radius":{radius}"#);
    let tapered = |half_height, bottom, top| {
        format!(r#""half_height":{half_height},"bottom_radius":{bottom},"top_radius":{top}"#)
    };
    let vector = |field, vector: &Vec3| format!(r#""{field}":{}"#, vector.json());
    let named = |hash: [u8; 32]| format!(r#""hash":"{}""#, hex::encode(hash));
    let (kind, fields) = match shape {
        Shape::Sphere { radius } => ("sphere", format!(r#""radius":{radius}"#)),
        Shape::Capsule { half_height, radius } => ("capsule", upright(half_height, radius)),
        Shape::Box { half_extents } => ("box", vector("half_extents", half_extents)),
        Shape::Plane { normal } => ("plane", vector("normal", normal)),
        Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
            ("tapered_capsule", tapered(half_height, bottom_radius, top_radius))
        }
        Shape::Cylinder { half_height, radius } => ("cylinder", upright(half_height, radius)),
        Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
            ("tapered_cylinder", tapered(half_height, bottom_radius, top_radius))
        }
        Shape::Cone { half_height, radius } => ("cone", upright(half_height, radius)),
        Shape::Ellipsoid { radii } => ("ellipsoid", vector("radii", radii)),
        Shape::Wedge { half_extents } => ("wedge", vector("half_extents", half_extents)),
        Shape::Torus { major_radius, minor_radius } => {
            ("torus", format!(r#""major_radius":{major_radius},"minor_radius":{minor_radius}"#))
        }
        Shape::Mesh(mesh) => ("mesh", named(mesh.hash())),
        Shape::Hull(hull) => ("hull", named(hull.hash())),
        Shape::HeightField(field) => ("heightfield", named(field.hash())),
    };
    format!(r#"{{"type":"{kind}",{fields}}}"#)
}
