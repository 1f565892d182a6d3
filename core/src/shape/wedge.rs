//! The wedge: half a box.

use super::hull::Polytope;
use super::{Hull, Solid};
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Mat3, Vec3};
use alloc::vec::Vec;

/// For each corner, whether it is on the negative side of each axis.
const CORNERS: [[bool; 3]; 6] = [
    [true, true, true],
    [true, true, false],
    [true, false, true],
    [false, true, true],
    [false, true, false],
    [false, false, true],
];
/// The two sides, then the base, the back and the slope.
const FACES: [&[u32]; 5] = [&[0, 1, 2], &[3, 5, 4], &[0, 3, 4, 1], &[0, 2, 5, 3], &[1, 4, 5, 2]];

pub fn solid(half_extents: Vec3) -> Solid {
    let (Vec3 { x, y, z }, ratio, zero) = (half_extents, Fix128::from_ratio, Fix128::ZERO);
    let mixed = y * z * ratio(-1, 9);
    let covariance = Mat3::from_rows(
        Vec3::new(x * x * ratio(1, 3), zero, zero),
        Vec3::new(zero, y * y * ratio(2, 9), mixed),
        Vec3::new(zero, mixed, z * z * ratio(2, 9)),
    );
    Solid::from_covariance(Fix128::from_int(4) * x * y * z, Vec3::new(zero, y, z) * ratio(-1, 3), covariance)
}

pub fn hull(half_extents: Vec3) -> Hull {
    let extents = Vec64::narrow(half_extents);
    let vertices = CORNERS.map(|signs| Vec64::from_fn(|axis| extents[axis].negated_if(signs[axis])));
    let fan = |face: &'static [u32]| face[1..].windows(2).map(|pair| [face[0], pair[0], pair[1]]);
    let triangles: Vec<[u32; 3]> = FACES.into_iter().flat_map(fan).collect();
    let polytope = Polytope::new(vertices.into(), FACES.map(<[u32]>::to_vec).into(), &triangles);
    Hull::unnamed(polytope, triangles, solid(half_extents))
}
