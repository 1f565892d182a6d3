//! Two boxes, by separating axes.

use super::clip::{Polygon, clip_polygon_to_face};
use super::seam::{Axis, Seams};
use super::segment::{Segment, incident_face};
use super::{ALIGNED, Patches, Point, RelativePose};
use crate::math::narrow::{Fix64, InverseRoot, Mat64, Product, Vec64};

/// The square of the sine below which two edges are parallel. Face axes then separate whatever their axis would.
const PARALLEL: Product = Product(1 << 50);

/// One box, and the other as seen from it.
struct View {
    extents: Vec64,
    other_extents: Vec64,
    other_center: Vec64,
    /// Its rows are the other box's axes.
    other_axes: Mat64,
}

/// The axis across one edge of each box.
struct EdgeAxis {
    separation: Fix64,
    /// From the first box to the second.
    normal: Vec64,
    edges: [usize; 2],
}

pub fn collide(first: Vec64, second: Vec64, pose: &RelativePose, seams: &Seams, patches: &mut Patches) {
    let (margin, slop) = (patches.tolerance.margin, patches.tolerance.slop());
    let rotation = pose.rotation.to_matrix();
    let view =
        View { extents: first, other_extents: second, other_center: pose.position, other_axes: rotation.transpose() };
    let first_gaps = view.face_gaps();
    let first_face = first_gaps.largest_axis();
    let first_gap = first_gaps[first_face];
    if first_gap > margin {
        return;
    }
    let other_center = -rotation.transpose_mul(pose.position);
    let reverse = View { extents: second, other_extents: first, other_center, other_axes: rotation };
    let second_gaps = reverse.face_gaps();
    let second_face = second_gaps.largest_axis();
    let second_gap = second_gaps[second_face];
    if second_gap > margin {
        return;
    }
    // Each kind of axis must win by a little, so that a resting pair keeps its choice.
    let mut face = if second_gap > first_gap + (slop >> 3) { (true, second_face) } else { (false, first_face) };
    let edge = view.best_edge_axis(first_gap.max(second_gap) + (slop >> 2));
    if edge.as_ref().is_some_and(|edge| edge.separation > margin) {
        return;
    }
    // Boxes that lie face to face come near along one axis of each, and no other.
    let near = |gaps: Vec64| gaps.0.iter().filter(|&&gap| gap > -slop).count();
    let is_plain =
        || near(first_gaps) == 1 && near(second_gaps) == 1 && rotation.0[first_face][second_face].abs() >= ALIGNED;
    if !is_plain() && view.only_grazes([first_gaps, second_gaps], face, edge.as_ref(), seams) {
        return;
    }
    if let Some(edge) = &edge {
        let cosines = [edge.normal.abs(), (&view.other_axes * edge.normal).abs()];
        let [on_first, on_second] = cosines.map(Vec64::largest_axis);
        face = if cosines[1][on_second] > cosines[0][on_first] { (true, on_second) } else { (false, on_first) };
        if cosines[usize::from(face.0)][face.1] < ALIGNED {
            return view.add_edge_point(edge, patches);
        }
    }
    let touched = match face {
        (false, axis) => view.add_own_face(axis, patches),
        (true, axis) => reverse.add_face_as_second(axis, patches),
    };
    if let (false, Some(edge)) = (touched, &edge) {
        view.add_edge_point(edge, patches);
    }
}

impl View {
    /// The gap along each axis of this box.
    #[inline(always)]
    fn face_gaps(&self) -> Vec64 {
        self.other_center.abs() - self.extents - self.other_axes.abs().transpose_mul(self.other_extents)
    }

    /// Whether the contact along an edge axis, or else a face's, is a seam. `gaps` are those of each box's faces.
    #[inline(never)]
    fn only_grazes(&self, gaps: [Vec64; 2], face: (bool, usize), edge: Option<&EdgeAxis>, seams: &Seams) -> bool {
        let face_axis = |(is_other, axis): (bool, usize)| {
            let normal = if is_other { self.other_axes.0[axis] } else { Vec64::along(axis, Fix64::ONE) };
            let normal = normal.negated_if(normal.dot(self.other_center).is_negative());
            Axis { normal, gap: gaps[usize::from(is_other)][axis] }
        };
        let contact = edge.map_or_else(|| face_axis(face), |edge| Axis { normal: edge.normal, gap: edge.separation });
        let faces = (0..6).map(|index| (index >= 3, index % 3));
        faces
            .filter(|&(is_other, axis)| seams.is_near(gaps[usize::from(is_other)][axis]))
            .any(|face| seams.grazes(contact, face_axis(face)))
    }

    /// The axis across two edges with the widest gap, if that is wider than `to_beat`.
    #[inline(always)]
    fn best_edge_axis(&self, mut to_beat: Fix64) -> Option<EdgeAxis> {
        let (center, axes, sizes) = (self.other_center, &self.other_axes.0, self.other_axes.abs().0);
        let mut best = None;
        for own in 0..3 {
            let (next, last) = ((own + 1) % 3, (own + 2) % 3);
            for other in 0..3 {
                let (other_next, other_last) = ((other + 1) % 3, (other + 2) % 3);
                let distance = center[last].times(axes[other][next]) - center[next].times(axes[other][last]);
                let reach = self.extents[next].times(sizes[other][last])
                    + self.extents[last].times(sizes[other][next])
                    + self.other_extents[other_next].times(sizes[other_last][own])
                    + self.other_extents[other_last].times(sizes[other_next][own]);
                // This is the gap times the axis's length, which is at most 1.
                let scaled_gap = (Product(distance.0.abs()) - reach).round();
                if scaled_gap <= to_beat.min(Fix64::ZERO) {
                    continue;
                }
                let length_squared = axes[other][next].squared() + axes[other][last].squared();
                if length_squared < PARALLEL {
                    continue;
                }
                let root = InverseRoot::of(length_squared);
                if scaled_gap > to_beat * root.root() {
                    to_beat = scaled_gap * root.root().reciprocal();
                    let mut normal = Vec64::ZERO;
                    (normal[next], normal[last]) = (-root.scale(axes[other][last]), root.scale(axes[other][next]));
                    let normal = normal.negated_if(distance < Product::ZERO);
                    best = Some(EdgeAxis { separation: to_beat, normal, edges: [own, other] });
                }
            }
        }
        best
    }

    /// The part of the other box's nearest face that lies over this box's face, and whether that face looks backward.
    #[inline(always)]
    fn overlap(&self, axis: usize, overhang: Fix64) -> (Polygon, bool) {
        let negative = self.other_center[axis].is_negative();
        let cosines = self.other_axes.column(axis).negated_if(negative);
        let mut polygon = incident_face(self.other_center, &self.other_axes, self.other_extents, cosines);
        clip_polygon_to_face(&mut polygon, self.extents, axis, overhang);
        (polygon, negative)
    }

    fn add_own_face(&self, axis: usize, patches: &mut Patches) -> bool {
        let (polygon, negative) = self.overlap(axis, patches.tolerance.overhang());
        let point = |&corner: &Vec64| Point {
            offset: corner - self.other_center,
            separation: corner[axis].negated_if(negative) - self.extents[axis],
        };
        patches.add(Vec64::along(axis, Fix64::ONE.negated_if(negative)), polygon.iter().map(point))
    }

    /// For the view from the second box.
    fn add_face_as_second(&self, axis: usize, patches: &mut Patches) -> bool {
        let (polygon, negative) = self.overlap(axis, patches.tolerance.overhang());
        add_face_of_second(&polygon, self.extents, (axis, negative), &self.other_axes, patches)
    }

    fn add_edge_point(&self, axis: &EdgeAxis, patches: &mut Patches) {
        let own = Segment::box_edge(self.extents, axis.edges[0], axis.normal);
        let other = Segment::box_edge(self.other_extents, axis.edges[1], -(&self.other_axes * axis.normal));
        let other = Segment {
            center: self.other_center + self.other_axes.transpose_mul(other.center),
            direction: self.other_axes.0[axis.edges[1]],
            half_length: other.half_length,
        };
        let [on_own, on_other] = own.nearest_pair(&other);
        let nearest = other.at(on_other);
        // Where the edges pass beside each other, the axis understates the gap.
        let separation =
            if axis.separation.is_negative() { axis.separation } else { (nearest - own.at(on_own)).length() };
        patches.add(axis.normal, [Point { offset: nearest - self.other_center, separation }]);
    }
}

/// Adds a polygon of the first shape that lies over a face of the second, a box. The polygon is in the box's frame, and
/// `rotation` turns that into the first shape's axes.
#[inline(always)]
pub fn add_face_of_second(
    polygon: &Polygon,
    extents: Vec64,
    (axis, negative): (usize, bool),
    rotation: &Mat64,
    patches: &mut Patches,
) -> bool {
    let point = |&corner: &Vec64| {
        let mut on_face = corner;
        on_face[axis] = extents[axis].negated_if(negative);
        Point { offset: rotation * on_face, separation: corner[axis].negated_if(negative) - extents[axis] }
    };
    patches.add(rotation.column(axis).negated_if(!negative), polygon.iter().map(point))
}
