//! Each distinct shape of a run, described for the page.

use std::collections::HashMap;

use detent_core::math::{Fix128, Vec3};
use detent_core::{DebugDrawSettings, DebugDrawing, Shape};
use serde::Serialize;

use super::scale::round;

/// Of all outlines together, so that a large level does not fill the page with them.
const MAX_OUTLINE_LINES: u32 = 200_000;
/// An outline's corners are rounded to this many bits of the shape's reach.
const OUTLINE_BITS: i32 = 13;

/// What the page builds a solid from. Lengths are in m, in the shape's own frame.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Solid {
    Box {
        half_extents: [f32; 3],
    },
    Wedge {
        half_extents: [f32; 3],
    },
    Ellipsoid {
        half_extents: [f32; 3],
    },
    /// The radii of these two are those at -Y and at +Y.
    Capsule {
        half_height: f32,
        radii: [f32; 2],
    },
    Cylinder {
        half_height: f32,
        radii: [f32; 2],
    },
    Torus {
        major_radius: f32,
        minor_radius: f32,
    },
    Plane {
        normal: [f64; 3],
    },
    Mesh {
        vertices: Vec<[f32; 3]>,
        triangles: Vec<[u32; 3]>,
    },
    HeightField {
        columns: u32,
        spacing: [f32; 2],
        heights: Vec<f32>,
        holes: Vec<usize>,
    },
    /// A type that is newer than this list, which has only its outline.
    Unknown,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ShapeEntry {
    solid: Solid,
    /// The lowest and the highest corner. A plane has none.
    bounds: Option<[[f32; 3]; 2]>,
    /// The core's debug drawing: the start and the end of each line, each as a step from the corner before.
    outline: Vec<i32>,
    /// The unit of those steps, in m.
    outline_unit: f64,
}

#[derive(Default)]
pub struct Shapes {
    pub entries: Vec<ShapeEntry>,
    numbers: HashMap<String, usize>,
    outline_lines: u32,
    pub lacks_outlines: bool,
}

impl Shapes {
    /// Its place in the list, which it joins if it is new.
    pub fn number(&mut self, shape: &Shape) -> usize {
        let next = self.entries.len();
        let number = *self.numbers.entry(key(shape)).or_insert(next);
        if number == next {
            let bounds = shape.local_bounds().ok().map(|corners| corners.map(floats));
            let (outline, outline_unit) = bounds.map_or_else(Default::default, |bounds| self.outline(shape, bounds));
            self.entries.push(ShapeEntry { solid: solid(shape), bounds, outline, outline_unit });
        }
        number
    }

    /// How far a shape goes from its origin along any axis, in m.
    pub fn reach(&self, number: usize) -> f64 {
        self.entries[number].bounds.map_or(f64::INFINITY, reach)
    }

    fn outline(&mut self, shape: &Shape, bounds: [[f32; 3]; 2]) -> (Vec<i32>, f64) {
        let (mut settings, mut drawing) = (DebugDrawSettings::default(), DebugDrawing::default());
        settings.max_lines = MAX_OUTLINE_LINES - self.outline_lines;
        shape.debug_draw(&settings, &mut drawing).expect("a shape that has bounds is valid");
        if drawing.is_truncated {
            self.lacks_outlines = true;
            return Default::default();
        }
        self.outline_lines += drawing.lines.len() as u32;
        let bits = (OUTLINE_BITS - reach(bounds).log2().max(-20.0) as i32).max(0);
        let corners = drawing.lines.iter().flat_map(|line| [line.start, line.end]);
        let rounded = corners.map(|corner| corner.to_array().map(|value| round(value, bits as u32) as i32));
        let steps = rounded.scan([0; 3], |last, corner| {
            let step = [0, 1, 2].map(|axis| corner[axis] - last[axis]);
            *last = corner;
            Some(step)
        });
        (steps.flatten().collect(), 0.5_f64.powi(bits))
    }
}

fn reach(bounds: [[f32; 3]; 2]) -> f64 {
    bounds.as_flattened().iter().fold(0.0, |reach, value| value.abs().max(reach)).into()
}

fn key(shape: &Shape) -> String {
    match shape {
        Shape::Mesh(mesh) => format!("mesh {}", hex::encode(mesh.hash())),
        Shape::Hull(hull) => format!("hull {}", hex::encode(hull.hash())),
        Shape::HeightField(field) => format!("field {}", hex::encode(field.hash())),
        _ => format!("{shape:?}"),
    }
}

fn floats(vector: Vec3) -> [f32; 3] {
    vector.to_array().map(Fix128::to_f32)
}

fn solid(shape: &Shape) -> Solid {
    let capsule = |half: Fix128, radii: [Fix128; 2]| Solid::Capsule {
        half_height: half.to_f32(),
        radii: radii.map(Fix128::to_f32),
    };
    let cylinder = |half: Fix128, radii: [Fix128; 2]| Solid::Cylinder {
        half_height: half.to_f32(),
        radii: radii.map(Fix128::to_f32),
    };
    match *shape {
        Shape::Sphere { radius } => Solid::Ellipsoid { half_extents: [radius.to_f32(); 3] },
        Shape::Ellipsoid { radii } => Solid::Ellipsoid { half_extents: floats(radii) },
        Shape::Box { half_extents } => Solid::Box { half_extents: floats(half_extents) },
        Shape::Wedge { half_extents } => Solid::Wedge { half_extents: floats(half_extents) },
        Shape::Capsule { half_height, radius } => capsule(half_height, [radius; 2]),
        Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
            capsule(half_height, [bottom_radius, top_radius])
        }
        Shape::Cylinder { half_height, radius } => cylinder(half_height, [radius; 2]),
        Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
            cylinder(half_height, [bottom_radius, top_radius])
        }
        Shape::Cone { half_height, radius } => cylinder(half_height, [radius, Fix128::ZERO]),
        Shape::Torus { major_radius, minor_radius } => {
            Solid::Torus { major_radius: major_radius.to_f32(), minor_radius: minor_radius.to_f32() }
        }
        Shape::Plane { normal } => Solid::Plane { normal: normal.to_array().map(Fix128::to_f64) },
        Shape::Mesh(ref mesh) => {
            Solid::Mesh { vertices: mesh.vertices().map(floats).collect(), triangles: mesh.triangles().into() }
        }
        Shape::Hull(ref hull) => {
            Solid::Mesh { vertices: hull.vertices().map(floats).collect(), triangles: hull.triangles().into() }
        }
        Shape::HeightField(ref field) => Solid::HeightField {
            columns: field.columns(),
            spacing: field.spacing().map(Fix128::to_f32),
            heights: field.heights().map(Fix128::to_f32).collect(),
            holes: field.holes().iter().enumerate().filter(|&(_, &is_hole)| is_hole).map(|(cell, _)| cell).collect(),
        },
        _ => Solid::Unknown,
    }
}
