//! Gathers the triangles of a mesh as it is drawn: morphed, skinned, instanced and placed.

use detent_core::math::{Fix128, Quat, Vec3};

use super::accessors::{Accessors, LARGEST};
use super::affine::Affine;
use super::document::{Attributes, Document, Primitive};
use super::fault::{between, invalid};
use super::tree::{Tree, out_of_range};
use super::values::{Number, Whole};
use crate::error::{Result, SceneError};

const TRIANGLES: usize = 4;
const STRIP: usize = 5;
const FAN: usize = 6;
/// What a node within a geometry or a skin counts as against the file's limit, for the work and the memory that it takes.
const ELEMENTS_OF_A_NODE: usize = 16;
/// The largest weight of a morph target.
const MAX_WEIGHT: Fix128 = Fix128::from_int(1_000_000);

#[derive(Default)]
pub struct Soup {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// One mesh of a collider.
#[derive(Clone, Copy)]
pub struct Piece {
    pub mesh: usize,
    /// The node whose weights, skin or instances change it, if it has any.
    pub deformer: Option<usize>,
    /// From the mesh's coordinates to the collider's.
    pub transform: Affine,
}

pub struct Meshes<'a> {
    pub document: &'a Document<'a>,
    pub tree: &'a Tree<'a>,
    pub accessors: Accessors<'a>,
}

impl Meshes<'_> {
    /// A node's own mesh.
    pub fn piece(&self, index: usize, transform: Affine) -> Option<Piece> {
        let node = &self.document.nodes[index];
        let is_deformed = node.weights.is_some() || node.skin.is_some() || node.extensions.instancing.is_some();
        Some(Piece { mesh: *node.mesh?, deformer: is_deformed.then_some(index), transform })
    }

    /// The meshes of a node and its descendants, but for those that move on their own.
    pub fn pieces_below(&self, root: usize, transform: Affine) -> Result<Vec<Piece>> {
        let (mut pieces, mut waiting) = (Vec::new(), vec![(root, transform)]);
        while let Some((node, transform)) = waiting.pop() {
            let children = &self.document.nodes[node].children;
            self.accessors.spend(children.len().saturating_mul(ELEMENTS_OF_A_NODE))?;
            pieces.extend(self.piece(node, transform));
            for &Whole(child) in
                children.iter().filter(|child| self.document.nodes[***child].physics().motion.is_none())
            {
                waiting.push((child, transform.after(self.tree.local(child)?).ok_or_else(|| out_of_range(child))?));
            }
        }
        Ok(pieces)
    }

    pub fn soup(&self, pieces: &[Piece]) -> Result<Soup> {
        let mut soup = Soup::default();
        for piece in pieces {
            let (shape, placements) = (self.deformed(piece)?, self.placements(piece)?);
            let size = shape.vertices.len() + 3 * shape.triangles.len();
            self.accessors.spend(size.saturating_mul(placements.len().saturating_sub(1)))?;
            placements.into_iter().try_for_each(|it| soup.add(&shape, it).ok_or_else(|| too_large(piece.mesh)))?;
        }
        Ok(soup)
    }

    /// In the coordinates of the piece's node.
    fn deformed(&self, piece: &Piece) -> Result<Soup> {
        let (mesh, node) = (&self.document.meshes[piece.mesh], piece.deformer.map(|it| &self.document.nodes[it]));
        let weights = node.and_then(|node| node.weights.as_ref()).unwrap_or(&mesh.weights);
        let bones =
            piece.deformer.zip(node.and_then(|it| it.skin)).map(|(node, skin)| self.bones(node, skin)).transpose()?;
        let mut soup = Soup::default();
        self.accessors.spend(mesh.primitives.len())?;
        for (index, primitive) in mesh.primitives.iter().enumerate() {
            let place = format!("meshes[{}].primitives[{index}]", piece.mesh);
            let Some(&positions) = primitive.attributes.get("POSITION") else { continue };
            let mut vertices = self.accessors.vectors(positions)?;
            self.morph(&place, primitive, weights, &mut vertices)?;
            bones.iter().try_for_each(|bones| self.skin(&place, &primitive.attributes, bones, &mut vertices))?;
            let triangles = self.triangles(&place, primitive, vertices.len())?;
            soup.add(&Soup { vertices, triangles }, Affine::IDENTITY).ok_or_else(|| too_large(piece.mesh))?;
        }
        Ok(soup)
    }

    fn morph(&self, place: &str, primitive: &Primitive, weights: &[Number], vertices: &mut [Vec3]) -> Result<()> {
        self.accessors.spend(primitive.targets.len())?;
        for (target, weight) in primitive.targets.iter().zip(weights).filter(|(_, weight)| weight.0 != Fix128::ZERO) {
            let Some(&shifts) = target.get("POSITION") else { continue };
            let weight = between(format_args!("{place}: a weight"), weight.0, -MAX_WEIGHT, MAX_WEIGHT)?;
            let shifts = as_many(place, self.accessors.vectors(shifts)?, vertices.len())?;
            for (vertex, shift) in vertices.iter_mut().zip(shifts) {
                *vertex =
                    vertex.checked_add(shift * weight).ok_or_else(|| invalid(place, "is morphed out of range"))?;
            }
        }
        Ok(())
    }

    /// What each joint of a skin does to a vertex, in the coordinates of the skinned node.
    fn bones(&self, node: usize, Whole(index): Whole) -> Result<Vec<Affine>> {
        let skin = &self.document.skins[index];
        self.accessors.spend(skin.joints.len().saturating_mul(ELEMENTS_OF_A_NODE))?;
        let unsound = || invalid(format_args!("skins[{index}]"), "needs a bind matrix in range for each joint");
        let binds = skin.inverse_bind_matrices.map(|it| self.accessors.numbers(it, "MAT4")).transpose()?;
        let back = self.tree.world(node)?.inverse().ok_or_else(|| out_of_range(node))?;
        let bone = |(number, joint): (usize, &Whole)| {
            let bind = binds.as_ref().map_or(Some(Affine::IDENTITY), |it| Affine::of_columns(*it.get(number)?));
            back.after(self.tree.world(**joint)?).and_then(|it| it.after(bind?)).ok_or_else(unsound)
        };
        skin.joints.iter().enumerate().map(bone).collect()
    }

    fn skin(&self, place: &str, attributes: &Attributes, bones: &[Affine], vertices: &mut [Vec3]) -> Result<()> {
        let set =
            |number| attributes.get(&format!("JOINTS_{number}")).zip(attributes.get(&format!("WEIGHTS_{number}")));
        let mut sums = vec![(Vec3::ZERO, Fix128::ZERO); vertices.len()];
        for (&joints, &weights) in (0..).map_while(set) {
            let joints = as_many(place, self.accessors.indices::<4>(joints, "VEC4")?, vertices.len())?;
            let weights = as_many(place, self.accessors.numbers::<4>(weights, "VEC4")?, vertices.len())?;
            for (index, (sum, total)) in sums.iter_mut().enumerate() {
                for (joint, weight) in joints[index].into_iter().zip(weights[index]).filter(|it| it.1 > Fix128::ZERO) {
                    let moved =
                        bones.get(joint as usize).and_then(|bone| bone.point(vertices[index])?.checked_mul(weight));
                    let unsound =
                        || invalid(place, format!("gives vertex {index} a joint or a weight that is out of range"));
                    (*sum, *total) = (moved.and_then(|it| it.checked_add(*sum)).ok_or_else(unsound)?, *total + weight);
                }
            }
        }
        vertices
            .iter_mut()
            .zip(sums)
            .for_each(|(vertex, (sum, total))| *vertex = sum.checked_div(total).unwrap_or(*vertex));
        Ok(())
    }

    /// Points and lines have none.
    fn triangles(&self, place: &str, primitive: &Primitive, vertex_count: usize) -> Result<Vec<[u32; 3]>> {
        let corners = match primitive.indices {
            Some(indices) => self.accessors.indices::<1>(indices, "SCALAR")?.into_flattened(),
            None => (0..vertex_count as u32).collect(),
        };
        if let Some(index) = corners.iter().find(|&&index| index as usize >= vertex_count) {
            let cause = format!("index {index} is out of range: the primitive has {vertex_count} vertices");
            return Err(invalid(format_args!("{place}.indices"), cause));
        }
        let runs = corners.windows(3);
        Ok(match primitive.mode.map_or(TRIANGLES, |mode| *mode) {
            TRIANGLES => corners.as_chunks().0.to_vec(),
            STRIP => runs.zip(0..).map(|(run, index)| [run[0], run[1 + index % 2], run[2 - index % 2]]).collect(),
            FAN => runs.map(|run| [run[1], run[2], corners[0]]).collect(),
            _ => Vec::new(),
        })
    }

    /// The transform of each instance.
    fn placements(&self, piece: &Piece) -> Result<Vec<Affine>> {
        let instancing =
            piece.deformer.and_then(|node| Some((node, self.document.nodes[node].extensions.instancing.as_ref()?)));
        let Some((node, instancing)) = instancing else { return Ok(vec![piece.transform]) };
        let vectors = |name| instancing.attributes.get(name).map_or(Ok(Vec::new()), |&it| self.accessors.vectors(it));
        let (translations, scales) = (vectors("TRANSLATION")?, vectors("SCALE")?);
        let rotations =
            instancing.attributes.get("ROTATION").map_or(Ok(Vec::new()), |&it| self.accessors.numbers(it, "VEC4"))?;
        let place = |index: usize| {
            let rotation = rotations.get(index).copied().map_or(Quat::IDENTITY, Quat::from_array);
            let scale = scales.get(index).copied().unwrap_or(Vec3::splat(Fix128::ONE));
            let own = Affine::of_parts(translations.get(index).copied().unwrap_or_default(), rotation, scale);
            own.and_then(|own| piece.transform.after(own)).ok_or_else(|| out_of_range(node))
        };
        (0..translations.len().max(rotations.len()).max(scales.len())).map(place).collect()
    }
}

impl Soup {
    /// None if a vertex ends out of range.
    pub fn add(&mut self, other: &Self, transform: Affine) -> Option<()> {
        let (first, mirrors) = (self.vertices.len() as u32, transform.mirrors());
        let is_in_range = |point: &Vec3| point.to_array().iter().all(|it| (-LARGEST..=LARGEST).contains(it));
        for &vertex in &other.vertices {
            self.vertices.push(transform.point(vertex).filter(is_in_range)?);
        }
        let wound = other.triangles.iter().map(|&[a, b, c]| if mirrors { [a, c, b] } else { [a, b, c] });
        self.triangles.extend(wound.map(|corners| corners.map(|corner| first + corner)));
        Some(())
    }
}

fn as_many<T>(place: &str, list: Vec<T>, vertex_count: usize) -> Result<Vec<T>> {
    let cause = || format!("has {vertex_count} vertices, but an attribute for {}", list.len());
    if list.len() == vertex_count { Ok(list) } else { Err(invalid(place, cause())) }
}

fn too_large(mesh: usize) -> SceneError {
    invalid(format_args!("meshes[{mesh}]"), format!("has a vertex more than {LARGEST} m from its node"))
}
