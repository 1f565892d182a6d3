//! What a character stands on.

use super::mover::Mover;
use super::obstacle::{Figure, Touch};
use super::planes::{Plane, across, nearest_allowed};
use crate::math::narrow::{Fix64, Vec64};
use alloc::vec::Vec;

/// The sine of the angle by which a wall must lean back to be a slope.
pub const LEAST_LEAN: Fix64 = Fix64::ratio(1, 100);

/// Something that holds a character up.
#[derive(Clone, Copy)]
pub struct Ground {
    pub touch: Touch,
    /// The normal and a point of the surface. They are the touch's, unless that is on the edge of a step.
    pub normal: Vec64,
    pub point: Vec64,
}

impl Mover<'_> {
    /// The flattest surface under it; or else the highest edge of a step; or else a wedge of steep slopes.
    pub fn ground(&mut self) -> Option<Ground> {
        let up = self.up;
        let flattest = self.touches().iter().rev().max_by_key(|touch| touch.normal.dot(up)).copied()?;
        if self.is_walkable(flattest.normal) {
            return self.footing(flattest);
        }
        let touches = self.touches().to_vec();
        let edges = touches.iter().filter_map(|&touch| self.footing(touch));
        edges.max_by_key(|ground| ground.point.dot(up)).or_else(|| self.wedge(flattest, &touches))
    }

    /// The flattest slope under it.
    pub fn slope(&mut self) -> Option<Touch> {
        let up = self.up;
        let slopes = self.touches().iter().rev().filter(|touch| touch.normal.dot(up) > LEAST_LEAN);
        slopes.max_by_key(|touch| touch.normal.dot(up)).copied()
    }

    /// The ground at a touch, if it can stand there.
    pub fn footing(&mut self, touch: Touch) -> Option<Ground> {
        if self.is_walkable(touch.normal) {
            return Some(Ground { touch, normal: touch.normal, point: touch.point });
        }
        let outward = self.outward(touch.normal).filter(|_| touch.normal.dot(self.up) > Fix64(1 << 16))?;
        let tread = self.tread_behind(&touch, outward)?;
        self.has_floor_before(&touch, outward).then_some(Ground { touch, normal: tread.normal, point: tread.point })
    }

    /// A round foot meets the edge of a step with a steep normal. What tells that from a steep slope is the tread
    /// behind the edge. The further probes get past a nose that is bevelled or round.
    fn tread_behind(&mut self, touch: &Touch, outward: Vec64) -> Option<Touch> {
        let (radius, edge) = (self.build.radius, (touch.point - self.position).dot(self.up));
        let room = Some(self.build.step_height + (radius >> 7) - edge).filter(|room| !room.is_negative())?;
        let above = touch.point + self.up * room;
        [6, 2, 1].into_iter().find_map(|bits| self.probe(above - outward * (radius >> bits), room + (radius >> 5)))
    }

    /// Whether an edge is that of a step or of a narrow gap. From that of a cliff it slides off.
    fn has_floor_before(&mut self, touch: &Touch, outward: Vec64) -> bool {
        let (radius, lift) = (self.build.radius, self.build.radius >> 4);
        let (above, depth) = (touch.point + self.up * lift, self.build.step_height.max(self.build.snap_distance));
        let distances = [radius >> 1, radius, radius + radius];
        distances.into_iter().any(|distance| self.probe(above + outward * distance, depth + lift + lift).is_some())
    }

    /// The surface that a speck meets as it falls, if that is walkable.
    fn probe(&mut self, from: Vec64, depth: Fix64) -> Option<Touch> {
        let speck = Figure { center: from, half_height: Fix64::ZERO, radius: self.build.slop(), ..self.figure() };
        let touch = self.surroundings.cast(&speck, -self.up * depth, |_| true)?;
        (touch.distance > Fix64::ZERO && self.is_walkable(touch.normal)).then_some(touch)
    }

    /// Steep surfaces hold it if the crease between them is not steep. It could otherwise never jump out.
    fn wedge(&self, flattest: Touch, touches: &[Touch]) -> Option<Ground> {
        let planes: Vec<Plane> = touches.iter().map(|touch| Plane::touching(touch.normal)).collect();
        let normal = match nearest_allowed(-self.up, &planes)?.direction_and_length() {
            Some((_, sine)) if sine > self.build.sine => return None,
            Some((downhill, sine)) if sine > Fix64(1 << 16) => across(self.up, downhill).direction_and_length()?.0,
            _ => self.up,
        };
        self.is_walkable(normal).then_some(Ground { touch: flattest, normal, point: flattest.point })
    }
}
