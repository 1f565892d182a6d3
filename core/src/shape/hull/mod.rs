//! The convex hull as users see it: immutable, shared, and named by its contents.

mod cloud;
mod merge;
mod plane;
mod polytope;
mod quickhull;

pub use polytope::Polytope;

use super::Solid;
use super::measures::center_and_extents;
use super::points::{narrow_points, scale_points};
use super::polyhedron::enclosed;
use crate::error::{Error, Result, check_count, invalid};
use crate::limits::MAX_HULL_POINTS;
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Vec64};
use crate::support::{HeapSize, heap_size};
use alloc::{format, sync::Arc, vec::Vec};
use cloud::Surface;
use core::fmt;
use sha2::{Digest, Sha256};

/// An immutable convex hull. Cloning it is cheap, and any number of colliders and worlds can share it.
#[derive(Clone)]
pub struct Hull(Arc<Contents>);

struct Contents {
    /// A wedge has none, since its collider's record describes it.
    hash: Option<[u8; 32]>,
    polytope: Polytope,
    triangles: Vec<[u32; 3]>,
    solid: Solid,
    /// The centre of mass, and its distance from the nearest face.
    inner_ball: (Vec64, Fix64),
    reach: Fix64,
}

heap_size!(Contents { buffers: [triangles], parts: [polytope] });

impl Hull {
    /// Builds the hull of a cloud of points, in any order and with any repeats.
    ///
    /// It keeps at most [`MAX_HULL_VERTICES`](crate::limits::MAX_HULL_VERTICES), those that stick out furthest first.
    /// Faces that are flat but for the rounding of floats are merged. A cloud under 0.5 mm thick becomes a plate of
    /// 2 mm, and one within 1 mm of a line is refused. A hull's own vertices give that hull again.
    pub fn new(points: &[Vec3]) -> Result<Self> {
        check_count("points", points.len(), MAX_HULL_POINTS)?;
        if points.len() < 3 {
            return Err(invalid("points", format!("must hold at least 3, but holds {}", points.len())));
        }
        let surface = Surface::around(narrow_points("points", points)?)?;
        let loops = merge::merge_faces(&surface);
        let Surface { vertices, triangles, .. } = surface;
        let corners = triangles.iter().map(|triangle| triangle.map(|corner| vertices[corner as usize]));
        let solid = enclosed(corners, center_and_extents(vertices.iter().copied()))
            .ok_or_else(|| invalid("points", "must enclose a volume"))?;
        let hash = Sha256::new().chain_update(b"hull\xff\xff\xff\xff").chain_update(bytemuck::cast_slice(&vertices));
        Ok(Self::assemble(Some(hash.finalize().into()), Polytope::new(vertices, loops, &triangles), triangles, solid))
    }

    pub(super) fn unnamed(polytope: Polytope, triangles: Vec<[u32; 3]>, solid: Solid) -> Self {
        Self::assemble(None, polytope, triangles, solid)
    }

    fn assemble(hash: Option<[u8; 32]>, polytope: Polytope, triangles: Vec<[u32; 3]>, solid: Solid) -> Self {
        let center = Vec64::narrow(solid.center);
        let depth = polytope.faces.iter().map(|face| face.offset - face.normal.dot(center)).min().unwrap_or_default();
        let reach = polytope.vertices.iter().map(|vertex| vertex.length()).max().unwrap_or_default();
        let inner_ball = (center, depth.max(Fix64::ratio(1, 100_000)));
        Self(Arc::new(Contents { hash, polytope, triangles, solid, inner_ball, reach }))
    }

    /// A copy that is stretched along each axis. A negative factor mirrors it, and zero is refused.
    pub fn scaled(&self, scale: Vec3) -> Result<Self> {
        Self::new(&scale_points(self.vertices(), scale)?).map_err(|error| match error {
            Error::InvalidValue { reason, .. } => invalid("scale", format!("leaves points that {reason}")),
            other => other,
        })
    }

    /// The SHA-256 of its vertices, which names it in checksums and snapshots.
    pub fn hash(&self) -> [u8; 32] {
        self.0.hash.unwrap_or_default()
    }

    /// The points that it kept, rounded to 2^-32 m.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.0.polytope.vertices.iter().map(|vertex| vertex.widen())
    }

    /// Its surface for drawing, counter-clockwise when seen from outside.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.0.triangles
    }

    /// The vertices of each flat face, counter-clockwise when seen from outside.
    pub fn faces(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.0.polytope.faces.iter().map(|face| &face.corners[..])
    }

    #[inline]
    pub(crate) fn polytope(&self) -> &Polytope {
        &self.0.polytope
    }

    pub(super) fn is_named(&self) -> bool {
        self.0.hash.is_some()
    }

    pub(super) fn solid(&self) -> Solid {
        self.0.solid
    }

    #[inline]
    pub(super) fn inner_ball(&self) -> (Vec64, Fix64) {
        self.0.inner_ball
    }

    #[inline]
    pub(super) fn reach(&self) -> Fix64 {
        self.0.reach
    }

    /// What its clones share, with an address that tells it from others.
    pub(super) fn shared_block(&self) -> (usize, &dyn HeapSize) {
        (Arc::as_ptr(&self.0).addr(), &self.0)
    }
}

impl PartialEq for Hull {
    fn eq(&self, other: &Self) -> bool {
        self.0.hash == other.0.hash
    }
}

impl Eq for Hull {}

impl fmt::Debug for Hull {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Hull({} vertices, {} faces)", self.vertices().len(), self.faces().len())
    }
}
