//! The limits of shapes that are made of many numbers.

use crate::math::Fix128;

/// The most triangles in a mesh, and the most vertices.
pub const MAX_MESH_SIZE: u32 = 1 << 23;
/// The most points from which a hull is built.
pub const MAX_HULL_POINTS: u32 = 1 << 20;
/// The most of those points that a hull keeps.
pub const MAX_HULL_VERTICES: u32 = 256;
/// The most cells in a height field, such as the 2,048 by 2,048 between 2,049 by 2,049 heights.
pub const MAX_HEIGHT_FIELD_CELLS: u32 = MAX_MESH_SIZE / 2;
/// How thick a mesh that encloses nothing is taken to be for its mass, in m.
pub const MESH_SHELL_THICKNESS: Fix128 = Fix128::from_ratio(1, 100);
