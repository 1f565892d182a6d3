//! The volume and the centroid of the part of a shape that is below a plane.

use super::arithmetic::{area, signed_fraction};
use super::facets::each_facet;
use super::slices::Slices;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::shape::{Capsule, Convex, Geometry};

/// A point of the shape's frame is under it if `normal · point < level`.
#[derive(Clone, Copy)]
pub struct Surface {
    pub normal: Vec64,
    pub level: Fix64,
}

pub struct Part {
    /// In m³.
    pub volume: Fix128,
    /// In the shape's frame.
    pub centroid: Vec64,
}

impl Part {
    /// The part with this first moment, if it has a volume. Rounding could put the centroid of a sliver anywhere, so
    /// it is held within `reach`.
    pub fn new(volume: Fix128, moment: Vec3, reach: Fix64) -> Option<Self> {
        let centroid = || Vec64::narrow_within(moment.checked_div(volume).unwrap_or_default(), reach);
        (volume > Fix128::ZERO).then(|| Self { volume, centroid: centroid() })
    }
}

/// Nothing if the shape is dry, or has no inside.
pub fn submerged(geometry: &Geometry, Surface { normal, level }: Surface) -> Option<Part> {
    let reach = geometry.reach();
    if level <= -reach {
        return None;
    }
    let surface = Surface { normal, level: level.min(reach) };
    match *geometry {
        Geometry::Sphere(radius) => ellipsoid(Vec64([radius; 3]), surface),
        Geometry::Convex(Convex::Ellipsoid(radii)) => ellipsoid(radii, surface),
        Geometry::Capsule(Capsule { half_height, radius }) => {
            Slices::new(surface).round_cone(half_height, [radius; 2]).part(reach)
        }
        Geometry::Convex(Convex::RoundCone { half_height, radii }) => {
            Slices::new(surface).round_cone(half_height, radii).part(reach)
        }
        Geometry::Convex(Convex::Frustum { half_height, radii }) => {
            Slices::new(surface).frustum([-half_height, half_height], radii).part(reach)
        }
        Geometry::Torus(torus) => Slices::new(surface).torus(torus.major, torus.minor).part(reach),
        Geometry::Box(extents) if level.abs() >= normal.abs().dot(extents) => {
            let volume = area(extents[0], extents[1]) * extents[2].widen() * Fix128::from_int(8);
            (level > Fix64::ZERO).then_some(Part { volume, centroid: Vec64::ZERO })
        }
        Geometry::Mesh(ref mesh) if !mesh.topology().is_closed => None,
        Geometry::Box(_) | Geometry::Convex(Convex::Hull(_)) | Geometry::Mesh(_) => polyhedron(geometry, surface),
        Geometry::Plane(_) => None,
    }
}

/// It is a stretched unit ball, of which a plane cuts off a cap.
fn ellipsoid(radii: Vec64, surface: Surface) -> Option<Part> {
    let (normal, height) = Vec64::from_fn(|axis| radii[axis] * surface.normal[axis]).direction_and_length()?;
    let cut = signed_fraction(surface.level, height);
    let (wet, dry, rest) = (Fix64::ONE + cut, Fix64::ONE - cut, Fix64::from_int(2) - cut);
    let cap = area(wet, wet) * rest.widen() * (Fix128::PI * Fix128::from_ratio(1, 3));
    let drop = dry * dry * Fix64::ratio(3, 4) * rest.reciprocal();
    let volume = area(radii[0], radii[1]) * radii[2].widen() * cap;
    let centroid = Vec64::from_fn(|axis| -(normal[axis] * drop * radii[axis]));
    (volume > Fix128::ZERO).then_some(Part { volume, centroid })
}

/// Sums the tetrahedra from the wet part of each triangle to a point of the surface, so the cut face adds nothing.
fn polyhedron(geometry: &Geometry, Surface { normal, level }: Surface) -> Option<Part> {
    let (apex, reach) = (normal * level, geometry.reach());
    // Moments are summed in a unit of about the shape's size, in which they fit.
    let unit = Fix128::from_int(reach.widen().to_int() + 1);
    let (per_unit, mut volume, mut moment) = (Fix128::ONE / unit, Fix128::ZERO, Vec3::ZERO);
    let mut add = |a: Vec64, b: Vec64, c: Vec64| {
        let six_volumes = a.cross_wide(b).dot(c.widen());
        let four_moments = (a + b + c).widen() * (six_volumes * per_unit);
        // Only a mesh that winds around itself thousands of times saturates.
        volume = volume.saturating_add(six_volumes);
        moment = moment.saturating_add(four_moments);
    };
    each_facet(geometry, |corners| {
        let corners = corners.map(|corner| corner - apex);
        let heights = corners.map(|corner| normal.dot(corner));
        let is_wet = heights.map(Fix64::is_negative);
        // The corner that is alone on its side comes first.
        let Some(lone) = (0..3).find(|&i| is_wet[i] != is_wet[(i + 1) % 3] && is_wet[i] != is_wet[(i + 2) % 3]) else {
            return if is_wet[0] {
                add(corners[0], corners[1], corners[2])
            };
        };
        let [next, last] = [(lone + 1) % 3, (lone + 2) % 3];
        let cut = |to: usize| corners[lone].lerp(corners[to], heights[lone].fraction_of(heights[lone] - heights[to]));
        let (first_cut, last_cut) = (cut(next), cut(last));
        if is_wet[lone] {
            add(corners[lone], first_cut, last_cut);
        } else {
            add(first_cut, corners[next], corners[last]);
            add(first_cut, corners[last], last_cut);
        }
    });
    let moment = (moment * Fix128::from_ratio(1, 24)).saturating_mul(unit);
    let part = Part::new(volume * Fix128::from_ratio(1, 6), moment, reach + reach)?;
    Some(Part { centroid: (part.centroid + apex).within(Vec64([reach; 3])), ..part })
}
