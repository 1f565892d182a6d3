//! Contact points between two shapes.
//!
//! Every algorithm works in the axes of the first shape, with the second shape's origin as its own. The second shape is
//! the simpler one, or the smaller of two alike, so the numbers stay small however large a plane or a level is.

mod box_box;
mod box_capsule;
mod box_triangle;
mod clip;
mod convex;
mod convex_triangle;
mod face_contact;
mod facet;
mod fan;
mod feature;
mod manifold;
mod mesh;
mod mesh_mesh;
mod mesh_overlap;
mod nearby;
mod patches;
mod plane;
mod reduce;
mod rocking;
mod round_triangle;
mod rounded;
mod seam;
mod segment;
mod torus;
mod triangle;

pub use manifold::{MAX_POINTS, Manifold};
pub use patches::{MAX_PATCHES, Patches};

use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::proximity::{Piece, Posed};
use crate::shape::{Capsule, Convex, Geometry, Topology};
use seam::Seams;

/// The cosine of 8°. Directions that agree this well are treated as a flat contact, which needs several points.
const ALIGNED: Fix64 = Fix64::ratio(99, 100);

/// Where the second shape is, in the frame of the first.
#[derive(Clone, Copy)]
pub struct RelativePose {
    pub position: Vec64,
    pub rotation: Quat64,
}

impl RelativePose {
    /// From a capsule's centre to the upper end of its segment.
    #[inline(always)]
    fn half_segment(&self, capsule: Capsule) -> Vec64 {
        self.rotation.to_matrix().column(1) * capsule.half_height
    }

    /// A piece of the first shape, around the second's origin.
    #[inline(always)]
    fn first<'a>(&self, piece: Piece<'a>) -> Posed<'a> {
        Posed { piece, position: -self.position, rotation: Quat64::IDENTITY.to_matrix() }
    }

    /// A piece of the second shape, around its own origin.
    #[inline(always)]
    fn second<'a>(&self, piece: Piece<'a>) -> Posed<'a> {
        Posed { piece, position: Vec64::ZERO, rotation: self.rotation.to_matrix() }
    }
}

/// The distances that count as small for a pair, in m.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// Points this close become contacts before they touch, so that the solver can stop them in time.
    pub margin: Fix64,
}

impl Tolerance {
    /// 2 cm, or less for a shape of this [thickness](Geometry::thickness).
    #[inline(always)]
    pub fn for_thickness(thickness: Fix64) -> Self {
        Self { margin: Fix64::ratio(4, 100).min(thickness) >> 1 }
    }

    /// Less for a small mesh. A mesh that is only thin keeps its margin, since it may be a whole level.
    #[inline(always)]
    fn for_mesh(self, mesh: &Topology) -> Self {
        Self { margin: self.margin.min(mesh.extents[mesh.extents.largest_axis()].max(mesh.thickness) >> 1) }
    }

    /// A difference that is not worth a change of feature.
    #[inline(always)]
    pub fn slop(self) -> Fix64 {
        Fix64(self.margin.0 >> 2)
    }

    /// How far outside a face a point may be without being clipped. It keeps flush edges from being cut at random.
    #[inline(always)]
    fn overhang(self) -> Fix64 {
        Fix64(self.margin.0 >> 7)
    }
}

/// A point on the second shape's surface.
#[derive(Clone, Copy)]
pub struct Point {
    /// From the second shape's origin.
    pub offset: Vec64,
    /// The gap along the normal; negative where the shapes overlap.
    pub separation: Fix64,
}

/// Whether the manifolds of a pair in order of rank cost more to find than to reuse.
///
/// Some are never reused, because their contact wanders as they turn. A stale one would keep them rocking.
#[inline(always)]
pub fn is_costly(first: &Geometry, second: &Geometry) -> bool {
    use Geometry::{Box, Mesh, Plane, Sphere, Torus};
    match (first, second) {
        (_, Sphere(_) | Geometry::Convex(Convex::Ellipsoid(_) | Convex::Frustum { .. })) => false,
        (Box(_) | Mesh(_) | Torus(_) | Geometry::Convex(Convex::Hull(_)), _) => true,
        (Plane(_), Geometry::Convex(Convex::Hull(_)) | Mesh(_)) => true,
        _ => false,
    }
}

/// Whether a shape may roll by any angle in a step and keep its contact.
#[inline(always)]
pub fn rolls(shape: &Geometry) -> bool {
    match shape {
        Geometry::Convex(convex) => !matches!(convex, Convex::Hull(_)),
        _ => matches!(shape, Geometry::Sphere(_) | Geometry::Capsule(_)),
    }
}

/// Finds where two shapes, in order of [rank](Geometry::rank), are within the margin of each other.
///
/// `travel` gives how far the second moves against the first in a tick, in the first's axes.
pub fn collide(
    [first, second]: [&Geometry; 2],
    pose: &RelativePose,
    travel: impl Fn() -> Vec64,
    tolerance: Tolerance,
    patches: &mut Patches,
) {
    use Geometry::{Box, Capsule, Mesh, Plane, Sphere, Torus};
    patches.reset(tolerance);
    let seams = Seams::new(&travel, tolerance);
    match (first, second) {
        (&Sphere(a), &Sphere(b)) => rounded::sphere_sphere(a, b, pose, patches),
        (&Capsule(a), &Sphere(b)) => rounded::capsule_sphere(a, b, pose, patches),
        (&Capsule(a), &Capsule(b)) => rounded::capsule_capsule(a, b, pose, patches),
        (&Box(a), &Sphere(b)) => rounded::box_sphere(a, b, pose, &seams, patches),
        (&Box(a), &Capsule(b)) => box_capsule::collide(a, b, pose, &seams, patches),
        (&Box(a), &Box(b)) => box_box::collide(a, b, pose, &seams, patches),
        (Geometry::Convex(a), _) => convex::collide(a, second, pose, &seams, patches),
        (&Torus(a), _) => torus::collide(a, second, pose, &seams, patches),
        (Mesh(a), _) => mesh::collide(a.topology(), [first, second], pose, seams, patches),
        (&Plane(normal), _) => plane::collide(normal, second, pose, patches),
        // These are out of order, so the broad phase never makes them.
        _ => {}
    }
    patches.finish();
    if [first, second].iter().any(|shape| matches!(shape, Geometry::Convex(Convex::Ellipsoid(_)))) {
        rocking::look_ahead([first, second], pose, &seams, patches);
    }
}
