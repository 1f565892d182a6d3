//! The limits of shapes that are made of many numbers.

/// The most triangles in a mesh, and the most vertices.
pub const MAX_MESH_SIZE: u32 = 1 << 23;
