//! Finds the faces of a mesh that are near a region which bounds fit badly, such as a floor that the mesh is tilted on.

use crate::math::narrow::{Fix64, Vec64};
use crate::shape::Topology;
use crate::spatial::Bounds;
use alloc::vec::Vec;

/// It is cheaper to try this many faces than to halve their box.
pub const FEW_FACES: usize = 32;
const MAX_HALVINGS: u32 = 15;

/// Tells whether a box in the mesh's frame, given by its centre and its half extents, may touch the region.
pub type IsNear<'a> = &'a dyn Fn(Vec64, Vec64) -> bool;

/// Lists, in index order, at least all the faces that touch a region.
///
/// It halves the mesh's bounds again and again, and follows the halves that are near and hold any faces.
pub fn faces_near(mesh: &Topology, is_near: IsNear, faces: &mut Vec<u32>) {
    faces.clear();
    let halvings = (mesh.faces.len() / FEW_FACES).checked_ilog2().map_or(0, |bits| bits + 1).min(MAX_HALVINGS);
    gather(mesh, is_near, [mesh.center, mesh.extents], halvings, faces);
    faces.sort_unstable();
    faces.dedup();
}

fn gather(mesh: &Topology, is_near: IsNear, [center, extents]: [Vec64; 2], halvings: u32, faces: &mut Vec<u32>) {
    // Each halving may round off the last bit.
    let padded = extents.map(|extent| extent + Fix64(2 * i64::from(MAX_HALVINGS)));
    let bounds = Bounds::around_local(center, padded);
    if !is_near(center, padded) {
        return;
    }
    if halvings == 0 {
        return mesh.tree.query(&bounds, |face| faces.push(face));
    }
    if mesh.tree.has_any_in(&bounds) {
        let axis = extents.largest_axis();
        let step = Vec64::along(axis, extents[axis] >> 1);
        for center in [center - step, center + step] {
            gather(mesh, is_near, [center, extents - step], halvings - 1, faces);
        }
    }
}
