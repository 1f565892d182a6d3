//! The distance between two whole shapes of any kind, in the frame of the first.
//!
//! A mesh is a surface, so what lies wholly inside one does not overlap it. The depth of an overlap with a mesh or a
//! torus is that of its deepest triangle or slice.

use super::frame::Extent;
use super::parts::{Best, Core, Part, Region, Whole, each_pair};
use super::ring::refine;
use super::{Piece, Pose64, Separation, Support, intersects, separation};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::Geometry;

/// The sine of the angle within which two planes are parallel.
const PARALLEL: Fix64 = Fix64(1 << 4);

/// The lowest parts in which two shapes overlap or touch, if they do.
pub fn overlaps(first: &Geometry, second: &Geometry, pose: &Pose64) -> Option<[u32; 2]> {
    if [first, second].iter().any(|shape| matches!(shape, Geometry::Plane(_))) {
        return closest(first, second, pose, Fix64::ZERO).map(|(_, parts)| parts);
    }
    let mut lowest = None;
    each_pair([&Whole::of(first), &Whole::of(second)], region(pose), Fix64::ZERO, |parts| {
        let indices = parts.map(Part::index);
        let overlap = || match parts.map(|part| &part.core) {
            cores @ ([Core::Arc(_), _] | [_, Core::Arc(_)]) => between(cores, pose, Fix64::ZERO).is_some(),
            [first, second] => intersects(first, &pose.place(second)),
        };
        if lowest.is_none_or(|lowest| indices < lowest) && overlap() {
            lowest = Some(indices);
        }
        Fix64::ZERO
    });
    lowest
}

/// How far apart two shapes are and in which parts, unless that is more than `within`.
pub fn closest(first: &Geometry, second: &Geometry, pose: &Pose64, within: Fix64) -> Option<(Separation, [u32; 2])> {
    let found = match (first, second) {
        (&Geometry::Plane(normal), _) => Some(from_plane(normal, second, pose)),
        (_, &Geometry::Plane(normal)) => {
            let (found, [_, part]) = from_plane(normal, first, &pose.inverse());
            let points = [pose.apply(found.points[1]), pose.apply(found.points[0])];
            Some((Separation { normal: -pose.rotation.rotate(found.normal), points, ..found }, [part, 0]))
        }
        _ => {
            let mut best = Best::new();
            each_pair([&Whole::of(first), &Whole::of(second)], region(pose), within, |parts| {
                if let Some(found) = between(parts.map(|part| &part.core), pose, within) {
                    best.offer(found.distance, parts, found);
                }
                best.bound().unwrap_or(within)
            });
            best.finish()
        }
    };
    found.filter(|(found, _)| found.distance <= within)
}

fn region(pose: &Pose64) -> impl Fn(usize, &Core) -> Region {
    |side, other| Region::Around(extent_in(side, other, pose))
}

/// The box around a piece of one shape, in the frame of the shape on the other `side`.
pub(super) fn extent_in(side: usize, piece: &Core, pose: &Pose64) -> Extent {
    Extent::of(&if side == 0 { *pose } else { pose.inverse() }.place(piece))
}

fn between(cores: [&Core; 2], pose: &Pose64, within: Fix64) -> Option<Separation> {
    let measure = |[first, second]: [&Core; 2]| separation(first, &pose.place(second), within);
    // A ball is nearest to the slice of a torus that is in line with it.
    let slice =
        |torus: &Core, center| Core::Piece(Piece::Segment { ends: [torus.support(center); 2], radius: torus.radius() });
    match cores {
        [torus @ Core::Arc(_), ball @ Core::Piece(Piece::Ball(_))] => measure([&slice(torus, pose.position), ball]),
        [ball @ Core::Piece(Piece::Ball(_)), torus @ Core::Arc(_)] => {
            measure([ball, &slice(torus, pose.inverse().position)])
        }
        _ => refine(cores, cores[0].tolerance() + cores[1].tolerance(), |cores| {
            measure(cores).map(|found| (found.distance, found))
        }),
    }
}

/// The separation of a shape from a plane through the origin.
pub(super) fn from_plane(normal: Vec64, shape: &Geometry, pose: &Pose64) -> (Separation, [u32; 2]) {
    let down = -pose.rotation.inverse().rotate(normal);
    let (point, part) = match shape {
        &Geometry::Plane(other) => (pose.apply(point_of_plane(other, down, pose.position.dot(normal))), 0),
        Geometry::Mesh(mesh) => {
            let mesh = mesh.topology();
            let lowest = mesh.faces.iter().map(|face| (Part::triangle(mesh, face).core.support(down), face.source));
            let (point, part) = lowest.min_by_key(|&(point, part)| (-point.dot(down), part)).unwrap_or_default();
            (pose.apply(point), part)
        }
        _ => {
            let core = Core::around(shape);
            (pose.apply(core.support(down)) - normal * core.radius(), 0)
        }
    };
    let distance = point.dot(normal);
    (Separation { distance, normal, points: [point - normal * distance, point] }, [0, part])
}

/// Two half spaces overlap without end unless they face each other, so any point that they share will do: this one is
/// a metre or more inside the first. It is in the frame of the second, whose origin is `height` above the first.
fn point_of_plane(normal: Vec64, down: Vec64, height: Fix64) -> Vec64 {
    let depth = (height + Fix64::ONE).max(Fix64::ZERO);
    let cosine = down.dot(normal);
    match (down - normal * cosine).direction_and_length() {
        Some((slope, sine)) if sine > PARALLEL => {
            slope * depth.times(sine.reciprocal()).round_within(Fix64::from_int(1 << 28))
        }
        _ if cosine.is_negative() => down * depth,
        _ => Vec64::ZERO,
    }
}
