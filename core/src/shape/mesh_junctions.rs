//! Cuts a face where another's vertex lies on its edge. At such a T-junction both sides would otherwise be rims, on
//! which a sliding body catches.

use super::Face;
use crate::limits::MAX_MESH_SIZE;
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Vec64};
use crate::spatial::{Bounds, Tree, Vicinity};
use crate::support::NONE;
use alloc::{vec, vec::Vec};
use core::array::from_fn;

/// An edge is left whole if its bounds hold more vertices than this that are not on it. With the next limit, that keeps
/// the search linear for any heap of triangles.
const MAX_BYSTANDERS: usize = 48;
/// An edge is left whole if more vertices than this are on it.
const MAX_CUTS: usize = 1_024;

/// The vertices at rims.
struct Rims<'a> {
    vertices: &'a [Vec64],
    members: Vec<u32>,
    tree: Tree,
}

/// The faces without their links, and cut; or nothing if there is no junction.
pub fn cut_at_junctions(vertices: &[Vec64], faces: &[Face]) -> Option<Vec<Face>> {
    // A sheet with two sides is linked to its own back at a rim.
    let is_rim = |face: &Face, edge: usize| match face.neighbours[edge] {
        NONE => true,
        link => face.convex[edge] && face.normal().dot(faces[link as usize / 3].normal()) < -Fix64::ratio(999, 1_000),
    };
    let edges = || faces.iter().flat_map(|face| (0..3).map(move |edge| (face, edge)));
    let rims = Rims::new(vertices, edges().filter(|&(face, edge)| is_rim(face, edge)));
    // Real junctions add about one face for each vertex, or two in a sheet with two sides.
    let mut budget = (4 * rims.members.len()).min(MAX_MESH_SIZE as usize);
    let mut cut = Vec::new();
    for (index, face) in faces.iter().enumerate() {
        let cuts: [Vec<u32>; 3] =
            from_fn(|edge| if is_rim(face, edge) { rims.on_edge(face, edge) } else { Vec::new() });
        let count = cuts.iter().map(Vec::len).sum();
        if (1..=budget).contains(&count) {
            budget -= count;
            cut.extend(pieces(face, &cuts, vertices).map(|pieces| (index, pieces)));
        }
    }
    let mut cut = cut.into_iter().peekable();
    cut.peek()?;
    let mut all = Vec::with_capacity(faces.len());
    for (index, face) in faces.iter().enumerate() {
        match cut.next_if(|&(cut, _)| cut == index) {
            Some((_, pieces)) => all.extend(pieces),
            None => all.push(face.unlinked()),
        }
    }
    Some(all)
}

impl<'a> Rims<'a> {
    fn new(vertices: &'a [Vec64], edges: impl Iterator<Item = (&'a Face, usize)>) -> Self {
        let mut members: Vec<u32> =
            edges.flat_map(|(face, edge)| [face.corners[edge], face.corners[(edge + 1) % 3]]).collect();
        members.sort_unstable();
        members.dedup();
        let tree = Tree::new(members.len(), |item| Bounds::around_local(vertices[members[item] as usize], Vec64::ZERO));
        Self { vertices, members, tree }
    }

    /// Those that lie on an edge between its ends, to within the rounding of 32-bit floats, in order along it.
    fn on_edge(&self, face: &Face, edge: usize) -> Vec<u32> {
        let [from, to] = [edge, (edge + 1) % 3].map(|corner| self.vertices[face.corners[corner] as usize]);
        let Some((direction, length)) = (to - from).direction_and_length() else { return Vec::new() };
        let rounding = from.taxicab_length().max(to.taxicab_length()) >> 22;
        let tolerance = rounding.clamp(Fix64::ratio(1, 1_000_000), Fix64::ratio(1, 1_000));
        let [start, end] = [from, to].map(|point| Bounds::around_local(point, Vec64([tolerance; 3])));
        let (mut found, mut bystanders) = (Vec::new(), 0);
        let is_crowded = |found: usize, bystanders: usize| found > MAX_CUTS || bystanders > MAX_BYSTANDERS;
        self.tree.nearest(&mut Vicinity::new(start.union(&end), Fix128::ZERO), |item, vicinity| {
            let vertex = self.members[item as usize];
            let offset = self.vertices[vertex as usize] - from;
            let along = offset.dot(direction);
            let is_on_edge = tolerance < along
                && along < length - tolerance
                && (offset - direction * along).length_squared() <= tolerance.squared();
            if is_on_edge && !face.corners.contains(&vertex) {
                found.push((along, vertex));
            } else {
                bystanders += 1;
            }
            if is_crowded(found.len(), bystanders) {
                // No vertex is out there, so the search ends.
                *vicinity = Vicinity::new(Bounds::around_local(Vec64([Fix64::MAX; 3]), Vec64::ZERO), Fix128::ZERO);
            }
        });
        if is_crowded(found.len(), bystanders) {
            return Vec::new();
        }
        found.sort_unstable();
        found.dedup_by(|later, earlier| later.0 - earlier.0 <= tolerance);
        found.into_iter().map(|(_, vertex)| vertex).collect()
    }
}

/// A face cut from each vertex on its edges to the corner opposite, unless it is too thin for that.
fn pieces(face: &Face, cuts: &[Vec<u32>; 3], vertices: &[Vec64]) -> Option<Vec<Face>> {
    let (mut waiting, mut pieces) = (vec![(face.corners, cuts.each_ref().map(Vec::as_slice))], Vec::new());
    while let Some((corners, cuts)) = waiting.pop() {
        let Some(edge) = cuts.iter().position(|cuts| !cuts.is_empty()) else {
            pieces.push(face.piece(corners, vertices)?);
            continue;
        };
        let [(from, own), (to, next), (opposite, last)] =
            from_fn(|step| (corners[(edge + step) % 3], cuts[(edge + step) % 3]));
        let (before, rest) = own.split_at(own.len() / 2);
        waiting.push(([from, rest[0], opposite], [before, &[], last]));
        waiting.push(([rest[0], to, opposite], [&rest[1..], next, &[]]));
    }
    Some(pieces)
}
