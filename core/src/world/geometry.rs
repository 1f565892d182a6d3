//! Geometry in a snapshot: embedded, or left to its hash.

use super::World;
use super::snapshot::{refusal, too_large};
use crate::error::{Error, Result};
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Mesh, Shape};
use alloc::{collections::BTreeMap, format, vec::Vec};

/// A mesh's vertices in Q32.32, and its triangles.
type StoredMesh = (Vec<[i64; 3]>, Vec<[u32; 3]>);

/// Meshes by their hash: those that a snapshot need not embed, because its reader has them.
#[derive(Clone, Debug, Default)]
pub struct GeometryLibrary {
    pub(super) meshes: BTreeMap<[u8; 32], Mesh>,
}

impl GeometryLibrary {
    /// Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
    pub fn insert(&mut self, shape: &Shape) {
        if let Shape::Mesh(mesh) = shape {
            self.meshes.insert(mesh.hash(), mesh.clone());
        }
    }

    /// The hashes of all that it holds, in order.
    pub fn hashes(&self) -> impl ExactSizeIterator<Item = [u8; 32]> {
        self.meshes.keys().copied()
    }
}

impl World {
    /// The geometry that its colliders use. It is shared, not copied.
    pub fn geometry(&self) -> GeometryLibrary {
        let colliders = &self.state.colliders;
        let used = colliders.indices().filter_map(|collider| colliders.derived(collider).geometry.asset());
        GeometryLibrary { meshes: used.map(|mesh| (mesh.hash(), mesh)).collect() }
    }
}

pub(super) fn write_meshes(meshes: &[Mesh]) -> Result<Vec<u8>> {
    let store = |mesh: &Mesh| (bytemuck::cast_slice(&mesh.topology().vertices).to_vec(), mesh.triangles().to_vec());
    borsh::to_vec(&meshes.iter().map(store).collect::<Vec<StoredMesh>>()).map_err(|_| too_large())
}

pub(super) fn read_meshes(bytes: &[u8]) -> Result<BTreeMap<[u8; 32], Mesh>> {
    let stored: Vec<StoredMesh> =
        borsh::from_slice(bytes).map_err(|error| refusal(format!("its meshes are malformed: {error}")))?;
    let build = |(vertices, triangles): StoredMesh| {
        let vertices: Vec<Vec3> = vertices.into_iter().map(|vertex| Vec64(vertex.map(Fix64)).widen()).collect();
        let mesh = Mesh::new(&vertices, &triangles).map_err(|error| refusal(format!("a mesh is unsound: {error}")))?;
        Ok((mesh.hash(), mesh))
    };
    stored.into_iter().map(build).collect()
}

pub(super) fn read_hashes(bytes: &[u8]) -> Result<Vec<[u8; 32]>> {
    let hashes = bytemuck::try_cast_slice(bytes).map_err(|_| refusal("its list of omitted geometry is malformed"))?;
    Ok(hashes.to_vec())
}

pub(super) fn find_meshes(hashes: &[[u8; 32]], libraries: [&GeometryLibrary; 2]) -> Result<BTreeMap<[u8; 32], Mesh>> {
    let find = |hash: &[u8; 32]| Some((*hash, libraries.iter().find_map(|library| library.meshes.get(hash))?.clone()));
    let missing = || Error::MissingGeometry(hashes.iter().filter(|hash| find(hash).is_none()).copied().collect());
    hashes.iter().map(find).collect::<Option<_>>().ok_or_else(missing)
}
