//! Geometry in a snapshot: embedded, or left to its hash.

use super::World;
use super::snapshot::{refusal, too_large};
use crate::error::{Error, Result};
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Asset, HeightField, Hull, Mesh, Shape};
use alloc::{collections::BTreeMap, format, vec::Vec};
use borsh::{BorshDeserialize, BorshSerialize};

/// What an asset is built from again. Lengths are in Q32.32.
#[derive(BorshSerialize, BorshDeserialize)]
enum StoredAsset {
    Mesh { vertices: Vec<[i64; 3]>, triangles: Vec<[u32; 3]>, materials: Vec<u32> },
    Hull { vertices: Vec<[i64; 3]> },
    HeightField { columns: u32, rows: u32, spacing: [i64; 2], heights: Vec<i64>, holes: Vec<bool>, materials: Vec<u32> },
}

impl StoredAsset {
    fn new(asset: &Asset) -> Self {
        let points = |points: &[Vec64]| bytemuck::cast_slice(points).to_vec();
        let length = |length| Fix64::narrow(length).0;
        match asset {
            Asset::Mesh(mesh) => Self::Mesh {
                vertices: points(&mesh.topology().vertices),
                triangles: mesh.triangles().to_vec(),
                materials: mesh.materials().to_vec(),
            },
            Asset::Hull(hull) => Self::Hull { vertices: points(&hull.polytope().vertices) },
            Asset::HeightField(field) => Self::HeightField {
                columns: field.columns(),
                rows: field.rows(),
                spacing: field.spacing().map(length),
                heights: field.heights().map(length).collect(),
                holes: field.holes().to_vec(),
                materials: field.materials().to_vec(),
            },
        }
    }

    /// Builds it through the API, which checks it as it would a user's.
    fn build(self) -> Result<Asset> {
        let points = |points: Vec<[i64; 3]>| -> Vec<Vec3> {
            points.into_iter().map(|point| Vec64(point.map(Fix64)).widen()).collect()
        };
        let length = |length| Fix64(length).widen();
        let (kind, built) = match self {
            Self::Mesh { vertices, triangles, materials } => {
                ("mesh", Mesh::with_materials(&points(vertices), &triangles, &materials).map(Asset::Mesh))
            }
            Self::Hull { vertices } => ("hull", Hull::new(&points(vertices)).map(Asset::Hull)),
            Self::HeightField { columns, rows, spacing, heights, holes, materials } => {
                let heights: Vec<_> = heights.into_iter().map(length).collect();
                let field = HeightField::with_cells(columns, rows, &heights, spacing.map(length), &holes, &materials);
                ("height field", field.map(Asset::HeightField))
            }
        };
        built.map_err(|error| refusal(format!("a {kind} is unsound: {error}")))
    }
}

/// Meshes, hulls and height fields by their hash: those that a snapshot need not embed, because its reader has them.
#[derive(Clone, Debug, Default)]
pub struct GeometryLibrary {
    pub(super) assets: BTreeMap<[u8; 32], Asset>,
}

impl GeometryLibrary {
    /// Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
    pub fn insert(&mut self, shape: &Shape) {
        self.assets.extend(Asset::of(shape).map(|asset| (asset.hash(), asset)));
    }

    /// The hashes of all that it holds, in order.
    pub fn hashes(&self) -> impl ExactSizeIterator<Item = [u8; 32]> {
        self.assets.keys().copied()
    }
}

impl World {
    /// The geometry that its colliders use. It is shared, not copied.
    pub fn geometry(&self) -> GeometryLibrary {
        let colliders = &self.state.colliders;
        let used = colliders.indices().filter_map(|collider| colliders.derived(collider).geometry.asset());
        GeometryLibrary { assets: used.map(|asset| (asset.hash(), asset)).collect() }
    }
}

pub(super) fn write_assets(assets: &[Asset]) -> Result<Vec<u8>> {
    borsh::to_vec(&assets.iter().map(StoredAsset::new).collect::<Vec<_>>()).map_err(|_| too_large())
}

pub(super) fn read_assets(bytes: &[u8]) -> Result<BTreeMap<[u8; 32], Asset>> {
    let stored: Vec<StoredAsset> =
        borsh::from_slice(bytes).map_err(|error| refusal(format!("its geometry is malformed: {error}")))?;
    stored.into_iter().map(|stored| stored.build().map(|asset| (asset.hash(), asset))).collect()
}

pub(super) fn read_hashes(bytes: &[u8]) -> Result<Vec<[u8; 32]>> {
    let hashes = bytemuck::try_cast_slice(bytes).map_err(|_| refusal("its list of omitted geometry is malformed"))?;
    Ok(hashes.to_vec())
}

pub(super) fn find_assets(hashes: &[[u8; 32]], libraries: [&GeometryLibrary; 2]) -> Result<BTreeMap<[u8; 32], Asset>> {
    let find = |hash: &[u8; 32]| Some((*hash, libraries.iter().find_map(|library| library.assets.get(hash))?.clone()));
    let missing = || Error::MissingGeometry(hashes.iter().filter(|hash| find(hash).is_none()).copied().collect());
    hashes.iter().map(find).collect::<Option<_>>().ok_or_else(missing)
}
