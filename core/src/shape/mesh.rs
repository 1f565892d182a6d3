//! The triangle mesh as users see it: immutable, shared, and named by its contents.

use super::height_field::Grid;
use super::points::{check_one_each, narrow_points, scale_points};
use super::{Asset, HeightField, Solid, Topology};
use crate::error::{Result, check_count, invalid};
use crate::limits::MAX_MESH_SIZE;
use crate::math::Vec3;
use crate::support::{HeapSize, heap_size};
use alloc::{boxed::Box, format, sync::Arc, vec::Vec};
use bytemuck::cast_slice;
use core::fmt;
use once_cell::race::OnceBox;
use sha2::{Digest, Sha256};

/// An immutable triangle mesh. Cloning it is cheap, and any number of colliders and worlds can share it.
#[derive(Clone)]
pub struct Mesh(Arc<Contents>);

struct Contents {
    hash: [u8; 32],
    triangles: Vec<[u32; 3]>,
    /// For each triangle, or each cell of a grid. It is empty if all are 0.
    materials: Vec<u32>,
    topology: Topology,
    /// What a height field has in place of `triangles`.
    grid: Option<Grid>,
    /// Most meshes never move, so this waits until it is asked for.
    solid: OnceBox<Solid>,
}

heap_size!(Contents { buffers: [triangles, materials], parts: [topology, grid, solid] });

pub(super) fn unless_all_zero(materials: &[u32]) -> Vec<u32> {
    if materials.iter().all(|&material| material == 0) { Vec::new() } else { materials.to_vec() }
}

impl Mesh {
    /// Builds a mesh whose triangles are counter-clockwise when seen from outside.
    ///
    /// Vertices are rounded to 2^-32 m. Equal vertices are joined, so bodies slide across seams, and triangles without
    /// area and repeats of a triangle are ignored.
    pub fn new(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Result<Self> {
        Self::with_materials(vertices, triangles, &[])
    }

    /// As [`Self::new`], with each triangle's material: 0 for the collider's own. An empty list means all 0.
    pub fn with_materials(vertices: &[Vec3], triangles: &[[u32; 3]], materials: &[u32]) -> Result<Self> {
        check_count("vertices", vertices.len(), MAX_MESH_SIZE)?;
        check_count("triangles", triangles.len(), MAX_MESH_SIZE)?;
        if !materials.is_empty() {
            check_one_each("materials", materials.len(), triangles.len(), "triangle")?;
        }
        let vertices = narrow_points("vertices", vertices)?;
        for (index, triangle) in triangles.iter().enumerate() {
            if let Some(corner) = triangle.iter().find(|&&corner| corner as usize >= vertices.len()) {
                let reason = format!("names vertex {corner}, but there are only {}", vertices.len());
                return Err(invalid(format!("triangles[{index}]"), reason));
            }
        }
        let materials = unless_all_zero(materials);
        // The count marks where materials start, which could otherwise pass for triangles.
        let hash = Sha256::new()
            .chain_update(cast_slice(&[vertices.len() as u32, materials.len() as u32]))
            .chain_update(cast_slice(&vertices))
            .chain_update(cast_slice(triangles))
            .chain_update(cast_slice(&materials));
        let topology = Topology::new(vertices, (0..).zip(triangles.iter().copied()));
        if topology.faces.is_empty() {
            return Err(invalid("triangles", "must hold at least one triangle with an area"));
        }
        let (hash, triangles) = (hash.finalize().into(), triangles.to_vec());
        Ok(Self(Arc::new(Contents { hash, triangles, materials, topology, grid: None, solid: OnceBox::new() })))
    }

    pub(super) fn of_grid(hash: [u8; 32], topology: Topology, materials: Vec<u32>, grid: Grid) -> Self {
        let (triangles, grid) = (Vec::new(), Some(grid));
        Self(Arc::new(Contents { hash, triangles, materials, topology, grid, solid: OnceBox::new() }))
    }

    /// A copy that is stretched along each axis. A negative factor mirrors it, with its outside still outside, and zero
    /// is refused. Triangles keep their numbers and materials.
    pub fn scaled(&self, scale: Vec3) -> Result<Self> {
        let is_mirrored = scale.x.is_negative() ^ scale.y.is_negative() ^ scale.z.is_negative();
        let wind = |&[a, b, c]: &[u32; 3]| if is_mirrored { [a, c, b] } else { [a, b, c] };
        let triangles: Vec<[u32; 3]> = self.triangles().iter().map(wind).collect();
        // The rest was checked when this mesh was built.
        Self::with_materials(&scale_points(self.vertices(), scale)?, &triangles, self.materials())
            .map_err(|_| invalid("scale", "leaves no triangle with an area"))
    }

    /// The SHA-256 of its vertices, triangles and materials, which names it in checksums and snapshots.
    pub fn hash(&self) -> [u8; 32] {
        self.0.hash
    }

    /// Its vertices, as rounded.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.0.topology.vertices.iter().map(|vertex| vertex.widen())
    }

    /// Its triangles, as given.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.0.triangles
    }

    /// Each triangle's material. It is empty if all are 0.
    pub fn materials(&self) -> &[u32] {
        &self.0.materials
    }

    /// Whether it is the watertight surface of a solid, and faces out.
    pub fn is_closed(&self) -> bool {
        self.0.topology.is_closed
    }

    #[inline]
    pub(crate) fn topology(&self) -> &Topology {
        &self.0.topology
    }

    #[inline]
    pub(super) fn material_at(&self, part: u32) -> u32 {
        let index = if self.0.grid.is_some() { part / 2 } else { part };
        self.0.materials.get(index as usize).copied().unwrap_or(0)
    }

    pub(super) fn grid(&self) -> Option<&Grid> {
        self.0.grid.as_ref()
    }

    pub(super) fn asset(&self) -> Asset {
        if self.0.grid.is_some() { Asset::HeightField(HeightField(self.clone())) } else { Asset::Mesh(self.clone()) }
    }

    pub(super) fn solid(&self) -> Solid {
        *self.0.solid.get_or_init(|| Box::new(self.0.topology.solid()))
    }

    /// What its clones share, with an address that tells it from others.
    pub(super) fn shared_block(&self) -> (usize, &dyn HeapSize) {
        (Arc::as_ptr(&self.0).addr(), &self.0)
    }
}

impl PartialEq for Mesh {
    fn eq(&self, other: &Self) -> bool {
        self.0.hash == other.0.hash
    }
}

impl Eq for Mesh {}

impl fmt::Debug for Mesh {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Mesh({} vertices, {} triangles)", self.vertices().len(), self.triangles().len())
    }
}
