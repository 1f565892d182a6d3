//! The area that a shape shows along a direction.

use super::arithmetic::{RIGHT_ANGLE, arcsine, area, polar, root};
use super::facets::each_facet;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::shape::{Capsule, Convex, Geometry, Torus};

/// The middle of a shape's bounds in its own frame, where wind pushes it.
pub fn middle(geometry: &Geometry) -> Vec64 {
    match geometry {
        Geometry::Convex(convex) => convex.center_and_extents(&Quat64::IDENTITY.to_matrix())[0],
        _ => geometry.inner_center(),
    }
}

/// In m², along a unit vector of the shape's frame. Parts of a mesh that hide behind others count too.
pub fn silhouette(geometry: &Geometry, direction: Vec64) -> Fix128 {
    let (cosine, sine) = (direction[1].abs(), (direction[0].squared() + direction[2].squared()).sqrt());
    let shown = |[x, y, z]: [Fix64; 3]| {
        let [along_x, along_y, along_z] = direction.abs().widen().to_array();
        Vec3::new(area(y, z) * along_x, area(z, x) * along_y, area(x, y) * along_z)
    };
    let round_cone = |half_height: Fix64, radii| two_discs((half_height + half_height) * sine, Fix64::ONE, radii);
    match *geometry {
        Geometry::Sphere(radius) => Fix128::PI * area(radius, radius),
        Geometry::Box(extents) => shown(extents.0).dot(Vec3::splat(Fix128::from_int(4))),
        Geometry::Convex(Convex::Ellipsoid(radii)) => Fix128::PI * polar(shown(radii.0)).1,
        Geometry::Capsule(Capsule { half_height, radius }) => round_cone(half_height, [radius; 2]),
        Geometry::Convex(Convex::RoundCone { half_height, radii }) => round_cone(half_height, radii),
        Geometry::Convex(Convex::Frustum { half_height, radii }) => {
            two_discs((half_height + half_height) * sine, cosine, radii)
        }
        Geometry::Torus(torus) => ring(torus, cosine),
        Geometry::Convex(Convex::Hull(_)) | Geometry::Mesh(_) | Geometry::Plane(_) => {
            let (direction, mut twice) = (direction.widen(), Fix128::ZERO);
            each_facet(geometry, |[a, b, c]| twice += (b - a).cross_wide(c - a).dot(direction).abs());
            // A closed surface covers its silhouette twice.
            let is_sheet = matches!(geometry, Geometry::Mesh(mesh) if !mesh.topology().is_closed);
            twice * if is_sheet { Fix128::HALF } else { Fix128::from_ratio(1, 4) }
        }
    }
}

/// The hull of two discs that are squashed by a factor along the line between their centres.
fn two_discs(distance: Fix64, squash: Fix64, [first, second]: [Fix64; 2]) -> Fix128 {
    let (large, small) = (first.max(second), first.min(second));
    let taper = (large - small) * squash;
    let angle = arcsine(taper.fraction_of(distance));
    let sector = |radius: Fix64, angle: Fix64| area(radius, radius) * area(RIGHT_ANGLE + angle, squash);
    area(large + small, (distance.squared() - taper.squared()).sqrt()) + sector(large, angle) + sector(small, -angle)
}

/// The band around an ellipse. It is exact from the front, and within a few percent from elsewhere.
fn ring(Torus { major, minor }: Torus, cosine: Fix64) -> Fix128 {
    let (long, short, minor) = (major.widen(), area(major, cosine), minor.widen());
    let three = Fix128::from_int(3);
    // Ramanujan's perimeter, over π.
    let perimeter = three * (long + short) - root((three * long + short) * (long + three * short));
    let outline = long * short + (perimeter + minor) * minor;
    let hole = match short > minor {
        true => (long - minor) * (short - minor) - (perimeter - long - short) * minor * (short - minor) / short,
        false => Fix128::ZERO,
    };
    Fix128::PI * (outline - hole.max(Fix128::ZERO))
}
