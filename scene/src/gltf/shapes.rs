//! The shapes of colliders. Hulls and meshes go into the scene's `shapes`, once for each scale that they have.

use std::collections::BTreeMap;

use detent_core::Hull;
use detent_core::math::{Fix128, Mat3, Vec3};

use super::affine::Affine;
use super::fault::invalid;
use super::implicit::{Form, Implicit};
use super::text::{Fields, list, vector};
use super::triangles::{Meshes, Piece, Soup};
use crate::error::Result;
use crate::palette::Palette;
use crate::{json, read};

/// Transforms that agree in this many leading bits share a shape. A file's own numbers have 24.
const SHARED_BITS: u32 = 22;

#[derive(Clone)]
pub enum Shape {
    Own(Fields),
    Listed(usize),
}

pub struct Shapes<'a> {
    meshes: &'a Meshes<'a>,
    pub items: Vec<Fields>,
    /// The place in the file that first asked for each item.
    pub places: Vec<String>,
    /// None for one without any triangle.
    known: BTreeMap<Key, Option<Shape>>,
    volumes: BTreeMap<usize, Fix128>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Implicit { index: usize, is_static: bool, stretch: [i128; 9] },
    Meshes { is_hull: bool, pieces: Vec<PieceKey> },
}

/// A [`Piece`], with its transform rounded.
type PieceKey = (usize, Option<usize>, [i128; 9], [i128; 3]);

impl<'a> Shapes<'a> {
    pub fn new(meshes: &'a Meshes<'a>) -> Self {
        Self { meshes, items: Vec::new(), places: Vec::new(), known: BTreeMap::new(), volumes: BTreeMap::new() }
    }

    /// `index` is that of `implicit` in the file.
    pub fn implicit(
        &mut self,
        place: &str,
        (index, implicit): (usize, Implicit),
        stretch: Mat3,
        is_static: bool,
    ) -> Result<Option<Shape>> {
        let key = Key::Implicit { index, is_static, stretch: rounded_matrix(stretch) };
        self.shared(place, key, || Ok(implicit.stretched(stretch, is_static)))
    }

    pub fn of_meshes(&mut self, place: &str, pieces: &[Piece], is_hull: bool) -> Result<Option<Shape>> {
        let describe = |&Piece { mesh, deformer, transform: Affine { linear, translation } }: &Piece| {
            (mesh, deformer, rounded_matrix(linear), rounded(translation.to_array()))
        };
        let (meshes, key) = (self.meshes, Key::Meshes { is_hull, pieces: pieces.iter().map(describe).collect() });
        let form = |soup: Soup| if is_hull { Form::Hull(soup.vertices) } else { Form::Mesh(soup) };
        self.shared(place, key, || meshes.soup(pieces).map(form))
    }

    /// In m³; 0 for a shape that the engine will refuse.
    pub fn volume(&mut self, shape: &Shape) -> Fix128 {
        match shape {
            Shape::Own(fields) => volume(fields),
            Shape::Listed(index) => *self.volumes.entry(*index).or_insert_with(|| volume(&self.items[*index])),
        }
    }

    fn shared(&mut self, place: &str, key: Key, make: impl FnOnce() -> Result<Form>) -> Result<Option<Shape>> {
        if let Some(shape) = self.known.get(&key) {
            return Ok(shape.clone());
        }
        let shape = match make()? {
            Form::Exact(fields) => Some(Shape::Own(fields)),
            Form::Hull(points) => {
                self.meshes.accessors.spend(if matches!(key, Key::Implicit { .. }) { points.len() } else { 0 })?;
                hull(place, points)?.map(|fields| self.list(place, fields))
            }
            Form::Mesh(soup) => mesh(&soup).map(|fields| self.list(place, fields)),
        };
        self.known.insert(key, shape.clone());
        Ok(shape)
    }

    fn list(&mut self, place: &str, fields: Fields) -> Shape {
        self.items.push(fields);
        self.places.push(place.into());
        Shape::Listed(self.items.len() - 1)
    }
}

/// Only its corners are written.
fn hull(place: &str, mut points: Vec<Vec3>) -> Result<Option<Fields>> {
    if points.is_empty() {
        return Ok(None);
    }
    points.sort_unstable_by_key(|point| point.to_array());
    points.dedup();
    let hull = Hull::new(&points).map_err(|error| invalid(place, format!("makes no hull: {error}")))?;
    Ok(Some(Fields::of_type("hull").with("points", list(hull.vertices().map(vector)))))
}

/// A file repeats a vertex for each of its normals, and it is written once. Every triangle keeps its index.
fn mesh(soup: &Soup) -> Option<Fields> {
    let (mut numbers, mut vertices) = (BTreeMap::new(), Vec::new());
    let mut renumbered: Vec<Option<usize>> = vec![None; soup.vertices.len()];
    let mut number = |corner: u32| {
        *renumbered[corner as usize].get_or_insert_with(|| {
            let vertex = soup.vertices[corner as usize];
            *numbers.entry(vertex.to_array()).or_insert_with(|| {
                vertices.push(vertex);
                vertices.len() - 1
            })
        })
    };
    let has_area = |corners: &[u32; 3]| {
        let [first, second, third] = corners.map(|corner| soup.vertices[corner as usize]);
        (second - first).checked_cross(third - first) != Some(Vec3::ZERO)
    };
    soup.triangles.iter().any(has_area).then_some(())?;
    let triangles = list(soup.triangles.iter().map(|corners| list(corners.map(&mut number))));
    Some(Fields::of_type("mesh").with("vertices", list(vertices.into_iter().map(vector))).with("triangles", triangles))
}

fn volume(fields: &Fields) -> Fix128 {
    let text = fields.to_string();
    let shape = json::parse(text.as_bytes()).and_then(|node| read::shape(node, &Palette::default()));
    shape.ok().and_then(|shape| shape.volume().ok()).unwrap_or_default()
}

fn rounded_matrix(matrix: Mat3) -> [i128; 9] {
    rounded(std::array::from_fn(|index| matrix.rows[index / 3].to_array()[index % 3]))
}

/// The bits of some numbers, rounded to [`SHARED_BITS`] of the largest.
fn rounded<const N: usize>(numbers: [Fix128; N]) -> [i128; N] {
    let largest = numbers.iter().map(|number| number.to_bits().unsigned_abs()).max().unwrap_or_default();
    let dropped = largest.checked_ilog2().unwrap_or_default().saturating_sub(SHARED_BITS);
    numbers.map(|number| (number.to_bits() + (1 << dropped >> 1)) >> dropped << dropped)
}
