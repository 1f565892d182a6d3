//! A convex shape on one triangle of a mesh. An edge or a corner pushes only where the mesh sticks out.

use super::convex::lowest;
use super::feature::{Feature, Features};
use super::seam::{Axis, Seams};
use super::triangle::Triangle;
use super::{ALIGNED, Patches};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Piece, Posed, Separation, Support, separation};

/// The sine of the angle by which the normal of a curved shape's separation may be off.
const NORMAL_ERROR: Fix64 = Fix64(1 << 24);

/// `dwarfs_mesh` tells whether the shape is larger than the whole mesh.
pub fn collide(
    triangle: &Triangle,
    (shape, dwarfs_mesh): (&Posed, bool),
    seams: &Seams,
    features: &mut Features,
    patches: &mut Patches,
) {
    let (margin, slop) = (patches.tolerance.margin, patches.tolerance.slop());
    let tip = shape.support(-triangle.normal) - triangle.normal * shape.radius();
    let face_gap = triangle.height_of(tip);
    if face_gap > margin {
        return;
    }
    let aim =
        |contact: Axis| triangle.aim(contact, seams.is_closing(contact), |direction| lowest(shape, direction), seams);
    let is_head_on = face_gap > -slop && (0..3).all(|edge| triangle.beyond(edge, tip) <= -slop);
    let is_flat = face_gap > -margin && !(0..3).any(|edge| triangle.is_convex(edge));
    let mut deepest = Fix64::MIN;
    if !is_head_on && !is_flat {
        let Some(found) = separation(&Piece::Triangle(triangle.corners), shape, margin) else { return };
        let cosine = found.normal.dot(triangle.normal);
        // A shape that is larger than the mesh is the floor, and pushes along its own faces.
        let mut is_spanned = || {
            features.second.set(shape, -found.normal);
            -features.second.normal.dot(found.normal) >= ALIGNED
                && triangle.corners.iter().all(|&corner| features.second.covers(corner, Fix64::ZERO))
        };
        let pushes = sticks_out(triangle, &found, patches.tolerance.overhang()) || dwarfs_mesh && is_spanned();
        if pushes && cosine > -ALIGNED {
            let Some(aim) = aim(Axis { normal: found.normal, gap: found.distance }) else { return };
            let set = |side: usize, feature: &mut Feature, direction: Vec64| match side {
                0 => feature.set_triangle(triangle, direction),
                _ => feature.set(shape, direction),
            };
            set(0, &mut features.first, found.normal);
            set(1, &mut features.second, -found.normal);
            return triangle.add_at_edge(aim, patches, |patches| features.add_manifold(&found, aim, set, patches));
        }
        if cosine < ALIGNED && found.distance > (face_gap + (slop >> 1)).max(-slop) {
            // The shape is beside the triangle, and a part of the mesh that is nearer takes over.
            return;
        }
        // A shape that hangs beside a ledge is far below the ledge's top, yet hardly overlaps it. That is no contact.
        deepest = Fix64(4 * found.distance.min(Fix64::ZERO).0) - margin - margin;
    }
    features.first.set_triangle(triangle, triangle.normal);
    features.second.set(shape, -triangle.normal);
    let contact = features.clip_to_face(0, patches.tolerance);
    if (deepest..=margin).contains(&contact.gap) && (is_head_on || aim(contact).is_some()) {
        patches.add(triangle.normal, features.points.iter().copied());
    }
}

/// Whether the mesh sticks out toward a shape, at the edge or the corner of the triangle that is nearest to it.
fn sticks_out(triangle: &Triangle, found: &Separation, overhang: Fix64) -> bool {
    let direction = found.normal;
    let top = triangle.top(direction);
    let is_level = |&edge: &usize| triangle.edge(edge).direction.dot(direction).abs() <= NORMAL_ERROR;
    let falls_away = |edge: usize| {
        let neighbour = triangle.mesh.neighbour(triangle.face, edge);
        triangle.is_convex(edge)
            && neighbour.is_none_or(|(face, edge)| direction.dot(face.outward(edge)) >= -NORMAL_ERROR)
    };
    let mut level_edges = [top, (top + 2) % 3].into_iter().filter(is_level);
    match (level_edges.next(), level_edges.next()) {
        (None, _) => triangle.mesh.vertex_sticks_out(triangle.face.corners[top], direction),
        (Some(edge), None) => falls_away(edge),
        (Some(_), Some(_)) => {
            (0..3).any(|edge| falls_away(edge) && triangle.beyond(edge, found.points[0]) >= -overhang)
        }
    }
}
