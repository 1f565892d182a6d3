//! Geometry that a snapshot may leave to its hash.

use super::*;
use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::{GeometryLibrary, Shape, World};

/// Names a set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentGeometryLibrary {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for GeometryLibrary {
    type Handle = DetentGeometryLibrary;
    const NAME: &'static str = "geometry library";
}

/// Creates an empty library.
pub fn geometry_library_create() -> GeometryLibrary {
    GeometryLibrary::default()
}

/// Creates a library of the geometry that the world's colliders use. It is shared, not copied.
pub fn world_create_geometry_library(world: &World) -> GeometryLibrary {
    world.geometry()
}

/// Destroys a library.
pub fn geometry_library_destroy(library: DetentGeometryLibrary) -> Result<()> {
    registry::remove::<GeometryLibrary>(library)
}

/// Whether the library exists: it was created, and has not been destroyed.
pub fn geometry_library_is_valid(library: DetentGeometryLibrary) -> bool {
    registry::contains::<GeometryLibrary>(library)
}

/// Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
pub fn geometry_library_insert(library: &mut GeometryLibrary, shape: &Shape) {
    library.insert(shape);
}

/// The hashes of all that a library holds, in order.
pub fn geometry_library_get_hashes(library: &GeometryLibrary) -> Vec<DetentSha256> {
    library.hashes().map(|bytes| DetentSha256 { bytes }).collect()
}
