//! The triangle mesh as users see it: immutable, shared, and named by its contents.

use super::Topology;
use crate::error::{Result, check_vector, invalid};
use crate::limits::{MAX_MESH_SIZE, MAX_SIZE};
use crate::math::Vec3;
use crate::math::narrow::Vec64;
use alloc::{format, sync::Arc, vec::Vec};
use bytemuck::cast_slice;
use core::fmt;
use sha2::{Digest, Sha256};

/// An immutable triangle mesh. Cloning it is cheap, and any number of colliders and worlds can share it.
#[derive(Clone)]
pub struct Mesh(Arc<Contents>);

struct Contents {
    hash: [u8; 32],
    triangles: Vec<[u32; 3]>,
    topology: Topology,
}

impl Mesh {
    /// Builds a mesh whose triangles are counter-clockwise when seen from outside.
    ///
    /// Vertices are rounded to 2^-32 m. Equal vertices are joined, so bodies slide across seams, and triangles without
    /// area are ignored.
    pub fn new(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Result<Self> {
        check_count("vertices", vertices.len())?;
        check_count("triangles", triangles.len())?;
        for (index, &vertex) in vertices.iter().enumerate() {
            check_vector("", vertex, MAX_SIZE)
                .or_else(|_| check_vector(&format!("vertices[{index}]"), vertex, MAX_SIZE))?;
        }
        for (index, triangle) in triangles.iter().enumerate() {
            if let Some(corner) = triangle.iter().find(|&&corner| corner as usize >= vertices.len()) {
                let reason = format!("names vertex {corner}, but there are only {}", vertices.len());
                return Err(invalid(format!("triangles[{index}]"), reason));
            }
        }
        let vertices: Vec<Vec64> = vertices.iter().map(|&vertex| Vec64::narrow(vertex)).collect();
        let hash = Sha256::new()
            .chain_update((vertices.len() as u64).to_le_bytes())
            .chain_update(cast_slice(&vertices))
            .chain_update(cast_slice(triangles))
            .finalize();
        let topology = Topology::new(vertices, triangles);
        if topology.faces.is_empty() {
            return Err(invalid("triangles", "must hold at least one triangle with an area"));
        }
        Ok(Self(Arc::new(Contents { hash: hash.into(), triangles: triangles.to_vec(), topology })))
    }

    /// The SHA-256 of its vertices and triangles, which names it in checksums and snapshots.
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

    #[inline]
    pub(crate) fn topology(&self) -> &Topology {
        &self.0.topology
    }
}

fn check_count(field: &str, count: usize) -> Result<()> {
    match count <= MAX_MESH_SIZE as usize {
        true => Ok(()),
        false => Err(invalid(field, format!("must hold at most {MAX_MESH_SIZE}, but holds {count}"))),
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
