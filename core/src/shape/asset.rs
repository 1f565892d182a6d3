//! Geometry that is shared, and named by its hash.

use super::{HeightField, Hull, Mesh, Shape};

/// What is hashed starts differently for each kind, so no two kinds share a name.
#[derive(Clone, Debug)]
pub enum Asset {
    Mesh(Mesh),
    Hull(Hull),
    HeightField(HeightField),
}

impl Asset {
    /// A shape's asset. One that is only a few numbers has none.
    pub fn of(shape: &Shape) -> Option<Self> {
        match shape {
            Shape::Mesh(mesh) => Some(Self::Mesh(mesh.clone())),
            Shape::Hull(hull) => Some(Self::Hull(hull.clone())),
            Shape::HeightField(field) => Some(Self::HeightField(field.clone())),
            _ => None,
        }
    }

    pub fn hash(&self) -> [u8; 32] {
        match self {
            Self::Mesh(mesh) => mesh.hash(),
            Self::Hull(hull) => hull.hash(),
            Self::HeightField(field) => field.hash(),
        }
    }

    pub fn into_shape(self) -> Shape {
        match self {
            Self::Mesh(mesh) => Shape::Mesh(mesh),
            Self::Hull(hull) => Shape::Hull(hull),
            Self::HeightField(field) => Shape::HeightField(field),
        }
    }
}
