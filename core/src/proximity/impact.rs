//! When two whole shapes that both move and turn first touch.

use super::approach::{Approach, Impact};
use super::frame::Extent;
use super::parts::{Best, Core, Part, Region, Whole, each_pair};
use super::ring::refine;
use super::{Path, closest};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::Geometry;

/// When two shapes on paths in one frame first touch, and in which parts. If they touch at the start, that is the time.
///
/// A triangle stops only what comes from its front, but an overlap at the start counts from either side.
pub fn time_of_impact(shapes: [&Geometry; 2], paths: [&Path; 2]) -> Option<(Impact, [u32; 2])> {
    if let [Geometry::Plane(_), Geometry::Plane(_)] = shapes {
        return planes_at_start(shapes, paths);
    }
    let encounter = Encounter::new(shapes, paths);
    let mut best = Best::new();
    encounter.each_pair(Fix64::ONE, |parts| {
        let found = refine(parts.map(|part| &part.core), Fix64(1 << 10), |[first, second]| {
            let impact = Approach::new([first, second], paths).first_within(Fix64::ZERO, encounter.hint(parts))?;
            Some((cost(&impact), impact))
        });
        if let Some(impact) =
            found.filter(|impact| impact.fraction == Fix64::ZERO || encounter.is_frontal(parts, impact))
        {
            best.offer(cost(&impact), parts, impact);
        }
        best.bound().map_or(Fix64::ONE, |time| time.max(Fix64::ZERO).min(Fix64::ONE))
    });
    best.finish()
}

/// The earliest comes first, and of those at the start the deepest.
fn cost(impact: &Impact) -> Fix64 {
    if impact.fraction > Fix64::ZERO { impact.fraction } else { impact.separation.distance.min(Fix64::ZERO) }
}

fn planes_at_start([first, second]: [&Geometry; 2], paths: [&Path; 2]) -> Option<(Impact, [u32; 2])> {
    let [frame, other] = paths.map(|path| path.at(Fix64::ZERO));
    let (mut separation, parts) = closest(first, second, &other.seen_from(&frame), Fix64::ZERO)?;
    separation.normal = frame.rotation.rotate(separation.normal);
    separation.points = separation.points.map(|point| frame.apply(point));
    Some((Impact { fraction: Fix64::ZERO, separation }, parts))
}

/// Two shapes on their paths.
pub struct Encounter<'a> {
    pub shapes: [Whole<'a>; 2],
    pub paths: [&'a Path; 2],
    /// The normal of each shape that is a plane.
    planes: [Option<Vec64>; 2],
    /// Which shape is the smaller.
    smaller: usize,
}

impl<'a> Encounter<'a> {
    /// At most one shape is a plane.
    pub fn new(geometries: [&'a Geometry; 2], paths: [&'a Path; 2]) -> Self {
        let planes =
            geometries.map(|geometry| if let Geometry::Plane(normal) = *geometry { Some(normal) } else { None });
        let smaller = usize::from(geometries[1].reach() <= geometries[0].reach());
        let mut encounter = Self { shapes: geometries.map(Whole::of), paths, planes, smaller };
        for (side, normal) in planes.into_iter().enumerate() {
            if let Some(normal) = normal {
                let (extent, travel) = encounter.swept(side, &encounter.shapes[1 - side].hull);
                let reach = extent.reach_from(extent.low) + travel.length();
                encounter.shapes[side] = Whole::convex(Core::behind_plane(normal, extent.low, reach));
            }
        }
        encounter
    }

    /// Calls `visit` with at least all pairs of parts that touch by a time, which it may bring forward as it goes.
    pub fn each_pair(&self, time: Fix64, visit: impl FnMut([&Part<'a>; 2]) -> Fix64) {
        let region = |side: usize, other: &Core| {
            let (extent, travel) = self.swept(side, other);
            Region::Along(extent, travel)
        };
        each_pair(self.shapes.each_ref(), region, time, visit);
    }

    /// A box and its travel, in the frame of the shape on a side, that hold a piece of the other wherever they touch.
    fn swept(&self, side: usize, piece: &Core) -> (Extent, Vec64) {
        let (own, other) = (self.paths[side], self.paths[1 - side]);
        let frame = own.at(Fix64::ZERO);
        let pose = other.at(Fix64::ZERO).seen_from(&frame);
        let travel = frame.rotation.inverse().rotate(other.travel - own.travel);
        // No turn takes a point further than twice its distance from the pivot.
        let chord = |path: &Path| path.turn.length().min(Fix64::from_int(2));
        let mut extent = Extent::of(&pose.place(piece));
        if other.turn != Vec64::ZERO {
            let pivot = pose.apply(-other.offset);
            let reach = extent.reach_from(pivot);
            let Extent { low, high } = extent.grown(reach * chord(other));
            let limit = |corner: Vec64| pivot + (corner - pivot).within(Vec64([reach; 3]));
            extent = Extent { low: limit(low), high: limit(high) };
        }
        if own.turn != Vec64::ZERO {
            let mut reach = extent.reach_from(-own.offset).max(extent.reach_from(-own.offset - travel));
            if self.planes[side].is_none() {
                reach = reach.min(Extent::of(&self.shapes[side].hull).reach_from(-own.offset));
            }
            extent = extent.grown(reach * chord(own));
        }
        (extent, travel)
    }

    /// The normal at the start of a part that is flat, from the first shape to the second.
    pub fn hint(&self, parts: [&Part; 2]) -> Option<Vec64> {
        [1 - self.smaller, self.smaller].into_iter().find_map(|side| {
            let normal = self.planes[side].or(parts[side].face.map(|face| face.normal()))?;
            Some(self.paths[side].rotation.rotate(normal).negated_if(side == 1))
        })
    }

    /// Whether each part that is a triangle is met from its front.
    pub fn is_frontal(&self, parts: [&Part; 2], impact: &Impact) -> bool {
        let (time, point) = (impact.fraction, impact.separation.points[self.smaller]);
        let velocity = |side: usize| self.paths[side].velocity_at(point, time);
        (0..2).filter(|&side| parts[side].face.is_some()).all(|side| {
            let back = self.paths[side].at(time).rotation.inverse();
            parts[side].stops(back.rotate(velocity(1 - side) - velocity(side)))
        })
    }
}
