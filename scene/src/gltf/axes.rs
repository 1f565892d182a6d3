//! The change from a file's axes to the world's.

use detent_core::math::{Mat3, Vec3};

use crate::options::GltfAxes;

#[derive(Clone, Copy)]
pub struct Axes {
    pub matrix: Mat3,
    pub mirrors: bool,
}

impl Axes {
    pub fn new(axes: GltfAxes) -> Self {
        let matrix = match axes {
            GltfAxes::Gltf => Mat3::IDENTITY,
            GltfAxes::Unity => Mat3::from_rows(-Vec3::X, Vec3::Y, Vec3::Z),
            GltfAxes::Unreal => Mat3::from_rows(Vec3::X, Vec3::Z, Vec3::Y),
        };
        Self { matrix, mirrors: axes != GltfAxes::Gltf }
    }

    pub fn vector(self, vector: Vec3) -> Vec3 {
        self.matrix * vector
    }

    /// The axis of a turn, which a mirror reverses.
    pub fn spin(self, axis: Vec3) -> Vec3 {
        self.vector(if self.mirrors { -axis } else { axis })
    }

    /// A rotation, or an inertia.
    pub fn tensor(self, tensor: Mat3) -> Mat3 {
        self.matrix * tensor * self.matrix.transpose()
    }
}
