//! A box on one triangle of a mesh, by those separating axes along which the mesh sticks out.

use super::box_box::add_face_of_second;
use super::clip::{CAPACITY, Polygon, clip_polygon, clip_polygon_to_face};
use super::seam::{Axis, STEEP, Seams};
use super::segment::{Segment, incident_face};
use super::triangle::Triangle;
use super::{ALIGNED, Patches, Point};
use crate::math::narrow::{Fix64, Mat64, Vec64};
use arrayvec::ArrayVec;

/// A box at the origin.
pub struct OrientedBox {
    pub extents: Vec64,
    /// Turns the box's frame into the mesh's axes.
    pub rotation: Mat64,
    /// The inverse of `rotation`: its rows are the box's axes.
    pub axes: Mat64,
    /// Whether it is larger than the whole mesh. It is then the floor, and pushes along its own faces.
    pub dwarfs_mesh: bool,
}

/// The axis across an edge of the triangle and an edge of the box.
struct EdgeAxis {
    separation: Fix64,
    /// From the triangle to the box, in the box's frame.
    normal: Vec64,
    triangle_edge: usize,
    box_edge: usize,
}

impl OrientedBox {
    pub fn collide(&self, triangle: &Triangle, seams: &Seams, patches: &mut Patches) {
        let (margin, slop) = (patches.tolerance.margin, patches.tolerance.slop());
        let normal = &self.axes * triangle.normal;
        let face_gap = triangle.height - normal.abs().dot(self.extents);
        if face_gap > margin {
            return;
        }
        let corners = [0, 1, 2].map(|corner| &self.axes * triangle.corners[corner]);
        let (gaps, axis, negative) = self.best_face(&corners);
        let box_gap = gaps[axis];
        if box_gap > margin {
            return;
        }
        let to_beat = face_gap + (slop >> 1);
        let box_face_wins = box_gap > to_beat
            && (self.dwarfs_mesh && self.spans(&corners, axis)
                || self.corner_sticks_out(triangle, &corners, axis, negative));
        let edge = self.best_edge_axis(
            triangle,
            normal,
            &corners,
            if box_face_wins { box_gap + (slop >> 2) } else { to_beat },
        );
        let contact = match &edge {
            Some(edge) if edge.separation > margin => return,
            Some(edge) => (edge.normal, edge.separation),
            None if box_face_wins => (Vec64::along(axis, Fix64::ONE.negated_if(!negative)), box_gap),
            // The triangle is above a face that is wider than it, and a part of the mesh that is nearer takes over.
            None if box_gap > to_beat.max(-slop) && normal[axis].abs() < ALIGNED && self.spans(&corners, axis) => {
                return;
            }
            None => (normal, face_gap),
        };
        let only_grazes = |contact| self.only_grazes(triangle, contact, (normal, face_gap), gaps, seams);
        if edge.is_some() || box_face_wins {
            let add = |patches: &mut Patches| match edge {
                Some(edge) => self.add_edge(triangle, &corners, &edge, patches),
                None => self.add_box_face(&corners, axis, negative, patches),
            };
            if only_grazes(contact) || triangle.add_at_edge(&self.rotation * contact.0, patches, add) {
                return;
            }
        }
        if !only_grazes((normal, face_gap)) {
            self.add_triangle_face(triangle, normal, &corners, face_gap.max(box_gap), patches);
        }
    }

    /// The gaps along the box's axes, then the face that is furthest from the triangle: its axis, and whether it looks
    /// backward.
    #[inline(always)]
    fn best_face(&self, corners: &[Vec64; 3]) -> (Vec64, usize, bool) {
        let ahead = Vec64::from_fn(|axis| corners[0][axis].min(corners[1][axis]).min(corners[2][axis]));
        let behind = Vec64::from_fn(|axis| -corners[0][axis].max(corners[1][axis]).max(corners[2][axis]));
        let gaps = Vec64::from_fn(|axis| ahead[axis].max(behind[axis])) - self.extents;
        let axis = gaps.largest_axis();
        (gaps, axis, behind[axis] > ahead[axis])
    }

    /// Whether the whole triangle lies over the box's faces across an axis.
    #[inline(always)]
    fn spans(&self, corners: &[Vec64; 3], axis: usize) -> bool {
        let sides = [(axis + 1) % 3, (axis + 2) % 3];
        corners.iter().all(|corner| sides.iter().all(|&side| corner[side].abs() <= self.extents[side]))
    }

    /// Whether a contact is a seam. It and the triangle's `face` are each a normal in the box's frame, and a gap.
    #[inline(always)]
    fn only_grazes(
        &self,
        triangle: &Triangle,
        (normal, gap): (Vec64, Fix64),
        face: (Vec64, Fix64),
        gaps: Vec64,
        seams: &Seams,
    ) -> bool {
        let is_suspect = (0..3).any(|axis| seams.is_near(gaps[axis]) && normal[axis].abs() < STEEP)
            || (normal != face.0 && seams.is_near(face.1) && normal.dot(face.0) < STEEP);
        let lowest = |direction: Vec64| -(&self.axes * direction).abs().dot(self.extents);
        let is_beaten = || gap.is_negative() && gaps[gaps.largest_axis()] > gap + (seams.slop() >> 2);
        (is_suspect || is_beaten())
            && triangle.aim(Axis { normal: &self.rotation * normal, gap }, is_suspect, lowest, seams).is_none()
    }

    /// Whether the mesh sticks out toward a face of the box, at the triangle's corner that is nearest to it.
    fn corner_sticks_out(&self, triangle: &Triangle, corners: &[Vec64; 3], axis: usize, negative: bool) -> bool {
        let nearest = Vec64::from_fn(|corner| corners[corner][axis].negated_if(!negative)).largest_axis();
        triangle.mesh.vertex_sticks_out(triangle.face.corners[nearest], self.axes.0[axis].negated_if(!negative))
    }

    /// The axis across two edges with the widest gap, if that is wider than `to_beat`.
    ///
    /// A ridge pushes along the arc between its two faces' normals. An edge of the box can meet it only where that arc
    /// is at a right angle to the edge.
    #[inline(always)]
    fn best_edge_axis(
        &self,
        triangle: &Triangle,
        normal: Vec64,
        corners: &[Vec64; 3],
        mut to_beat: Fix64,
    ) -> Option<EdgeAxis> {
        let mut best = None;
        for triangle_edge in (0..3).filter(|&edge| triangle.is_convex(edge)) {
            let far = &self.axes * far_normal(triangle, triangle_edge);
            for box_edge in (0..3).filter(|&axis| normal[axis].is_negative() != far[axis].is_negative()) {
                let crossing = normal.lerp(far, normal[box_edge].fraction_of(normal[box_edge] - far[box_edge]));
                let Some((normal, _)) = crossing.direction_and_length() else { continue };
                let separation = self.gap_along(normal, corners[triangle_edge]);
                if separation > to_beat {
                    to_beat = separation;
                    best = Some(EdgeAxis { separation, normal, triangle_edge, box_edge });
                }
            }
        }
        best
    }

    /// The gap from a point to the box, along a unit vector that points to the box.
    #[inline(always)]
    fn gap_along(&self, direction: Vec64, point: Vec64) -> Fix64 {
        -(direction.dot_exact(point) + direction.abs().dot_exact(self.extents)).round()
    }

    fn add_box_face(&self, corners: &[Vec64; 3], axis: usize, negative: bool, patches: &mut Patches) -> bool {
        let mut polygon: Polygon = corners.iter().copied().collect();
        clip_polygon_to_face(&mut polygon, self.extents, axis, patches.tolerance.overhang());
        add_face_of_second(&polygon, self.extents, (axis, negative), &self.rotation, patches)
    }

    fn add_edge(&self, triangle: &Triangle, corners: &[Vec64; 3], axis: &EdgeAxis, patches: &mut Patches) -> bool {
        let face = axis.normal.abs().largest_axis();
        if axis.normal[face].abs() >= ALIGNED {
            return self.add_box_face(corners, face, !axis.normal[face].is_negative(), patches);
        }
        let ridge = triangle.edge(axis.triangle_edge);
        let ridge = Segment { center: &self.axes * ridge.center, direction: &self.axes * ridge.direction, ..ridge };
        let own = Segment::box_edge(self.extents, axis.box_edge, -axis.normal);
        let [on_own, on_ridge] = own.nearest_pair(&ridge);
        let nearest = own.at(on_own);
        let edges_cross = (nearest - ridge.at(on_ridge)).length() <= axis.separation.abs() + patches.tolerance.slop();
        let point = Point { offset: &self.rotation * nearest, separation: axis.separation };
        edges_cross && patches.add(&self.rotation * axis.normal, [point])
    }

    /// Adds the part of the box's nearest face that lies over the triangle. `gap` is the widest found so far.
    fn add_triangle_face(
        &self,
        triangle: &Triangle,
        normal: Vec64,
        corners: &[Vec64; 3],
        gap: Fix64,
        patches: &mut Patches,
    ) {
        let (margin, overhang) = (patches.tolerance.margin, patches.tolerance.overhang());
        let mut polygon = incident_face(Vec64::ZERO, &self.axes, self.extents, normal);
        for edge in 0..3 {
            let outward = triangle.face.outward(edge);
            let limit = outward.dot(triangle.corners[edge]) + overhang;
            clip_polygon(&mut polygon, |corner| outward.dot(corner) - limit);
        }
        let point = |&offset: &Vec64| Point { offset, separation: triangle.height + triangle.normal.dot(offset) };
        let points: ArrayVec<Point, CAPACITY> = polygon.iter().map(point).collect();
        let deepest = points.iter().map(|point| point.separation).min().unwrap_or_default();
        // A box that hangs beside a ledge is far below the ledge's top, yet hardly overlaps it. That is no contact.
        let allowance = deepest + margin + margin;
        if allowance.is_negative() && allowance >> 2 < gap.max(self.widest_edge_gap(corners)) {
            return;
        }
        patches.add(triangle.normal, points);
    }

    /// The widest gap along all nine axes across two edges, whether the mesh sticks out along them or not.
    fn widest_edge_gap(&self, corners: &[Vec64; 3]) -> Fix64 {
        let gap = |edge: usize, axis: usize| {
            let across = (corners[(edge + 1) % 3] - corners[edge]).cross(Vec64::along(axis, Fix64::ONE));
            let (direction, _) = across.direction_and_length()?;
            let inward = direction.dot(corners[(edge + 2) % 3] - corners[edge]) > Fix64::ZERO;
            Some(self.gap_along(direction.negated_if(inward), corners[edge]))
        };
        (0..9).filter_map(|index| gap(index / 3, index % 3)).max().unwrap_or(Fix64::MIN)
    }
}

/// Where the arc of normals at a convex edge ends: at the neighbour's normal, but after 120° at most.
#[inline(always)]
fn far_normal(triangle: &Triangle, edge: usize) -> Vec64 {
    const COSINE: Fix64 = Fix64::ratio(-1, 2);
    /// √3 / 2.
    const SINE: Fix64 = Fix64(3_719_550_787);
    match triangle.neighbour_normal(edge) {
        Some(normal) if normal.dot(triangle.normal) >= COSINE => normal,
        _ => triangle.normal * COSINE + triangle.face.outward(edge) * SINE,
    }
}
