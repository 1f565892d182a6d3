//! The triangles of the shapes that have flat faces.

use crate::math::narrow::Vec64;
use crate::shape::{Convex, Geometry};

/// Each corner has a bit for each axis along which it is positive.
const BOX_FACES: [[usize; 4]; 6] = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

/// Visits those of a box, a hull or a mesh, counter-clockwise from outside and in a fixed order.
pub fn each_facet(geometry: &Geometry, mut visit: impl FnMut([Vec64; 3])) {
    match geometry {
        Geometry::Box(extents) => {
            let corner = |corner: usize| Vec64::from_fn(|axis| extents[axis].negated_if(corner >> axis & 1 == 0));
            for [a, b, c, d] in BOX_FACES.map(|face| face.map(corner)) {
                visit([a, b, c]);
                visit([a, c, d]);
            }
        }
        Geometry::Convex(Convex::Hull(hull)) => {
            let vertices = &hull.polytope().vertices;
            hull.triangles().iter().for_each(|corners| visit(corners.map(|corner| vertices[corner as usize])));
        }
        Geometry::Mesh(mesh) => {
            let mesh = mesh.topology();
            mesh.faces.iter().for_each(|face| visit(mesh.corners(face)));
        }
        _ => {}
    }
}
