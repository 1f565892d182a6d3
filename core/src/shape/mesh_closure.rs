//! Whether a mesh encloses a solid, and how thick it is.

use super::Face;
use super::measures::area_vector;
use crate::limits::MIN_SIZE;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::support::find_root;
use alloc::{collections::BTreeMap, vec::Vec};

pub struct Enclosure {
    pub has_volume: bool,
    pub is_closed: bool,
    pub thickness: Fix64,
}

/// `loose_edges` are those with a face on one side only.
pub fn enclosure(
    vertices: &[Vec64],
    faces: &[Face],
    loose_edges: &[[u32; 2]],
    [center, extents]: [Vec64; 2],
) -> Enclosure {
    let thinnest = extents[0].min(extents[1]).min(extents[2]);
    let least = Fix64::narrow(MIN_SIZE);
    let open = Enclosure { has_volume: false, is_closed: false, thickness: thinnest.max(least) };
    // Well above the rounding of 32-bit floats.
    let crack = ((center.abs() + extents).taxicab_length() >> 20).widen();
    if !are_cracks(vertices, loose_edges, crack) {
        return open;
    }
    let (mut volume, mut area) = (Fix128::ZERO, Fix128::ZERO);
    for face in faces {
        let corners = face.corners.map(|corner| vertices[corner as usize] - center);
        let twice = area_vector(corners);
        volume += twice.dot(corners[0].widen()) * Fix128::from_ratio(1, 6);
        area += twice.dot(face.normal().widen()) * Fix128::HALF;
    }
    // A sheet with two sides is watertight too, but holds nothing.
    match volume.abs().checked_div(area).filter(|&depth| depth > Fix128::from_ratio(1, 100_000)) {
        Some(depth) => {
            let thickness = Fix64::narrow(depth * Fix128::from_int(3)).min(thinnest).max(least);
            Enclosure { has_volume: true, is_closed: !volume.is_negative(), thickness }
        }
        None => open,
    }
}

/// Whether each set of loose edges that touch is a slit no wider than `width`, as at a T-junction, and not a hole.
fn are_cracks(vertices: &[Vec64], loose_edges: &[[u32; 2]], width: Fix128) -> bool {
    let mut parents: Vec<u32> = (0..vertices.len() as u32).collect();
    for &[from, to] in loose_edges {
        let [from, to] = [from, to].map(|end| find_root(&mut parents, end));
        parents[from.max(to) as usize] = from.min(to);
    }
    let mut rims: BTreeMap<u32, (Vec3, Fix128)> = BTreeMap::new();
    for &[from, to] in loose_edges {
        let rim = find_root(&mut parents, from);
        let corners = [rim, from, to].map(|corner| vertices[corner as usize]);
        let (twice_area, length) = rims.entry(rim).or_default();
        *twice_area += area_vector(corners);
        *length += (corners[2] - corners[1]).length().widen();
    }
    rims.into_values().all(|(twice_area, length)| twice_area.length() <= length * width)
}
