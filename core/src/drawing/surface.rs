//! The shapes that may be far larger than what is looked at: meshes, height fields and planes.

use super::{Canvas, Frame};
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::shape::{Face, Topology};
use crate::spatial::Bounds;
use alloc::vec::Vec;

/// The cells of a plane's grid on each side of its middle.
const CELLS: i64 = 10;

impl Canvas<'_> {
    /// Each edge once.
    pub(super) fn mesh(&mut self, mesh: &Topology, origin: Vec3, rotation: &Mat64) {
        match self.settings.bounds {
            None => self.faces(mesh, mesh.faces.iter(), origin, rotation),
            Some(corners) => {
                let mut found = Vec::new();
                mesh.tree.query(&local_bounds(corners, mesh.reach, origin, rotation), |face| found.push(face));
                // The tree's order is not the same in every build.
                found.sort_unstable();
                self.faces(mesh, found.into_iter().map(|face| &mesh.faces[face as usize]), origin, rotation);
            }
        }
    }

    fn faces<'a>(&mut self, mesh: &Topology, faces: impl Iterator<Item = &'a Face>, origin: Vec3, rotation: &Mat64) {
        let place = |corner: u32| origin + (rotation * mesh.vertices[corner as usize]).widen();
        for face in faces {
            if self.is_full() {
                return;
            }
            for edge in 0..3 {
                // A neighbour runs along the edge the other way.
                let (from, to) = (face.corners[edge], face.corners[(edge + 1) % 3]);
                if from < to || mesh.neighbour(face, edge).is_none() {
                    self.line(place(from), place(to));
                }
            }
        }
    }

    /// A grid across a frame's Y, and its normal. Cells are 1 m wide, or the power of two that covers the settings'
    /// box. Lines stay on multiples of that, so they do not swim as the box follows a camera.
    pub(super) fn plane(&mut self, frame: &Frame) {
        let [low, high] = self.settings.bounds.unwrap_or([frame.origin; 2]);
        let (middle, extents) = ((low + high) * Fix128::HALF - frame.origin, (high - low) * Fix128::HALF);
        let [x, normal, z] = frame.axes;
        let reach = x.abs().dot(extents).max(z.abs().dot(extents));
        let least = (reach / Fix128::from_int(CELLS - 1)).ceil().to_int().unsigned_abs();
        let spacing = Fix128::from_int(least.next_power_of_two() as i64);
        let snapped = |axis: Vec3| axis * ((axis.dot(middle) / spacing).round() * spacing);
        let center = frame.origin + snapped(x) + snapped(z);
        for (along, across) in [(x, z), (z, x)] {
            let half = along * (spacing * Fix128::from_int(CELLS));
            for cell in -CELLS..=CELLS {
                let middle = center + across * (spacing * Fix128::from_int(cell));
                self.line(middle - half, middle + half);
            }
        }
        self.direction(center, normal);
    }
}

/// Bounds in a mesh's frame that hold all of a box of the world that is within the mesh's reach.
fn local_bounds(corners: [Vec3; 2], reach: Fix64, origin: Vec3, rotation: &Mat64) -> Bounds {
    /// More than a rotation's rounding moves the furthest vertex, in m.
    const MARGIN: Fix64 = Fix64::ratio(1, 1_000);
    let [low, high] = corners.map(|corner| Vec64::narrow_within(corner - origin, reach + MARGIN));
    let [center, extents] = [high + low, high - low].map(|sum| sum.map(|component| component >> 1));
    let extents = rotation.abs().transpose_mul(extents).map(|extent| extent + MARGIN);
    Bounds::around_local(rotation.transpose_mul(center), extents)
}
