//! What collision needs to know of a mesh: its faces, their neighbours, and a tree over them.
//!
//! An edge or a vertex may only push in a direction in which it sticks out of the surface around it. Otherwise a body
//! would catch on the seams between triangles.

use super::Solid;
use super::measures::{center_and_extents, direction_of};
use super::mesh_closure::{Enclosure, enclosure};
use super::mesh_junctions::cut_at_junctions;
use super::mesh_links::{drop_repeats, join_equal_vertices, link_neighbours};
use super::polyhedron::{enclosed, shell};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::spatial::{Bounds, Tree};
use crate::support::{Buckets, NONE, heap_size};
use alloc::vec::Vec;
use core::array::from_fn;

/// The sine of the angle by which a direction may miss and still stick out, to allow for rounding.
const ANGLE_TOLERANCE: Fix64 = Fix64(1 << 16);

/// A triangle with an area. Edge `i` runs from corner `i` to the next.
pub struct Face {
    pub corners: [u32; 3],
    /// The triangle's index as the user numbered it: its *part*. The pieces of one that was cut at a T-junction share it.
    pub source: u32,
    normal: [i32; 3],
    /// For each edge, the unit vector in the face's plane that points out of the face.
    outward: [[i32; 3]; 3],
    /// For each edge, three times the neighbouring face plus its edge; or [`NONE`] at a rim.
    pub(super) neighbours: [u32; 3],
    /// Whether each edge is a ridge or a rim.
    pub convex: [bool; 3],
}

impl Face {
    fn new(source: u32, corners: [u32; 3], vertices: &[Vec64]) -> Option<Self> {
        let edges: [Vec64; 3] = from_fn(|i| vertices[corners[(i + 1) % 3] as usize] - vertices[corners[i] as usize]);
        let normal = cross_direction(edges[0], edges[1])?;
        let mut outward = [[0; 3]; 3];
        for (outward, edge) in outward.iter_mut().zip(edges) {
            *outward = cross_direction(edge, normal)?.pack_direction();
        }
        Some(Self {
            corners,
            source,
            normal: normal.pack_direction(),
            outward,
            neighbours: [NONE; 3],
            convex: [true; 3],
        })
    }

    /// The part of it between other corners, with its normal and no links; unless that would face another way.
    pub(super) fn piece(&self, corners: [u32; 3], vertices: &[Vec64]) -> Option<Self> {
        let piece = Self::new(self.source, corners, vertices)?;
        (piece.normal().dot(self.normal()) > Fix64::ratio(9_999, 10_000))
            .then_some(Self { normal: self.normal, ..piece })
    }

    pub(super) fn unlinked(&self) -> Self {
        Self { neighbours: [NONE; 3], convex: [true; 3], ..*self }
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec64 {
        Vec64::unpack_direction(self.normal)
    }

    #[inline(always)]
    pub fn outward(&self, edge: usize) -> Vec64 {
        Vec64::unpack_direction(self.outward[edge])
    }
}

/// The direction of a cross product, at full precision for triangles of any size.
fn cross_direction(a: Vec64, b: Vec64) -> Option<Vec64> {
    direction_of(a.cross_exact(b))
}

pub struct Topology {
    pub vertices: Vec<Vec64>,
    pub faces: Vec<Face>,
    pub tree: Tree,
    /// The middle of its bounds.
    pub center: Vec64,
    /// Half the size of its bounds.
    pub extents: Vec64,
    /// How far its faces get from the origin.
    pub reach: Fix64,
    /// Whether it is the watertight surface of a solid, and faces out.
    pub is_closed: bool,
    /// A guess at the radius of a ball that fits inside, of at least 1 mm.
    pub thickness: Fix64,
    /// Whether it is watertight around a volume, facing either way.
    has_volume: bool,
    /// For each vertex, the corners at it, as three times the face plus the corner.
    fans: Buckets,
}

heap_size!(Topology { buffers: [vertices, faces], parts: [tree, fans] });

impl Topology {
    /// From triangles with their parts, in the order of those.
    pub fn new(vertices: Vec<Vec64>, triangles: impl Iterator<Item = (u32, [u32; 3])>) -> Self {
        let joined = join_equal_vertices(&vertices);
        let to_face = |(source, triangle): (u32, [u32; 3])| {
            Face::new(source, triangle.map(|corner| joined[corner as usize]), &vertices)
        };
        let mut faces: Vec<Face> = triangles.filter_map(to_face).collect();
        drop_repeats(&mut faces, vertices.len());
        let mut loose_edges = link_neighbours(&mut faces, vertices.len());
        if let Some(pieces) = cut_at_junctions(&vertices, &faces) {
            faces = pieces;
            loose_edges = link_neighbours(&mut faces, vertices.len());
        }
        faces.shrink_to_fit();
        let mut fans = Buckets::default();
        fans.sort(&mut faces.iter().flat_map(|face| face.corners).collect::<Vec<_>>(), vertices.len());
        let tree = Tree::new(faces.len(), |face| {
            let [a, b, c] =
                faces[face].corners.map(|corner| Bounds::around_local(vertices[corner as usize], Vec64::ZERO));
            a.union(&b).union(&c)
        });
        let used = || (0..vertices.len()).filter(|&at| !fans.span(at..at + 1).is_empty()).map(|at| vertices[at]);
        let [center, extents] = center_and_extents(used());
        let reach = used().map(Vec64::length_squared).max().unwrap_or_default().sqrt();
        let Enclosure { has_volume, is_closed, thickness } =
            enclosure(&vertices, &faces, &loose_edges, [center, extents]);
        Self { vertices, faces, tree, center, extents, reach, is_closed, thickness, has_volume, fans }
    }

    /// The solid that it encloses, or else itself as a thin sheet. Parts that are wound opposite ways subtract,
    /// which is right for a cavity, and may leave nonsense otherwise.
    pub fn solid(&self) -> Solid {
        let triangles = || self.faces.iter().map(|face| self.corners(face));
        let bounds = [self.center, self.extents];
        let inside = self.has_volume.then(|| enclosed(triangles(), bounds)).flatten().filter(Solid::is_possible);
        inside.or_else(|| shell(triangles(), bounds)).unwrap_or(Solid::centered(Fix128::ZERO, Vec3::ZERO))
    }

    /// Where a face's corners are.
    #[inline(always)]
    pub fn corners(&self, face: &Face) -> [Vec64; 3] {
        face.corners.map(|corner| self.vertices[corner as usize])
    }

    /// The face across an edge, and that edge's number in it.
    #[inline(always)]
    pub fn neighbour(&self, face: &Face, edge: usize) -> Option<(&Face, usize)> {
        let link = face.neighbours[edge];
        (link != NONE).then(|| (&self.faces[link as usize / 3], link as usize % 3))
    }

    /// Whether no face at an edge reaches further along `direction` than the edge does.
    pub fn edge_sticks_out(&self, face: &Face, edge: usize, direction: Vec64) -> bool {
        let falls_away = |(face, edge): (&Face, usize)| direction.dot(face.outward(edge)) >= -ANGLE_TOLERANCE;
        falls_away((face, edge)) && self.neighbour(face, edge).is_none_or(falls_away)
    }

    /// Whether no face at a vertex reaches further along `direction` than the vertex does.
    pub fn vertex_sticks_out(&self, vertex: u32, direction: Vec64) -> bool {
        let vertex = vertex as usize;
        self.fans.order[self.fans.span(vertex..vertex + 1)].iter().all(|&corner| {
            self.faces[corner as usize / 3].corners.iter().all(|&other| {
                let spoke = self.vertices[other as usize] - self.vertices[vertex];
                direction.dot_exact(spoke) <= ANGLE_TOLERANCE.times(spoke.taxicab_length())
            })
        })
    }
}
