//! Moving on the ground: along slopes and walls, up steps, and down again.

use super::ground::Ground;
use super::mover::{MAX_SLIDES, Mover};
use super::obstacle::{Kind, Touch};
use super::planes::{Plane, nearest_allowed};
use crate::math::narrow::{Fix64, Vec64};
use alloc::vec::Vec;

/// A walk is cut into strides of half a radius, so that each meets one step. A longer walk has longer strides.
const MAX_STRIDES: i64 = 16;

/// Tells whether a character may climb onto a dynamic body, by the collider that it met.
pub type Climbs<'a> = &'a dyn Fn(u32) -> bool;

impl Mover<'_> {
    /// Walks by a level `travel`, from `ground` if it has any. Once it has none, the rest goes straight on.
    pub fn walk(&mut self, travel: Vec64, mut ground: Option<Ground>, climbs: Climbs) -> Option<Ground> {
        let length = travel.length();
        if length == Fix64::ZERO {
            return self.snap(self.build.skin());
        }
        let count = (2 * length.0 / self.build.radius.0 + 1).min(MAX_STRIDES);
        let stride = travel.map(|component| Fix64(component.0 / count));
        for done in 1..=count {
            ground = self.stride(stride, ground, climbs);
            if ground.is_none() {
                self.fly(stride * Fix64::from_int(count - done));
                break;
            }
        }
        ground
    }

    fn stride(&mut self, stride: Vec64, ground: Option<Ground>, climbs: Climbs) -> Option<Ground> {
        let start = self.position;
        let walls = self.glide(stride, self.floor(ground.as_ref()));
        if walls.iter().any(|wall| wall.kind != Kind::Dynamic || climbs(wall.collider)) {
            let blocked = self.position;
            if let Some(landing) = self.climb(start, stride, ground.as_ref(), climbs) {
                return Some(landing);
            }
            self.position = blocked;
        }
        self.hits.extend(walls);
        // Over a crest, it must first come down by as much as it went up.
        self.snap(self.build.snap_distance + (self.position - start).dot(self.up).max(Fix64::ZERO))
    }

    /// The normal of the plane in which it sets off. The edge of a step is too steep for that.
    pub fn floor(&self, ground: Option<&Ground>) -> Vec64 {
        match ground {
            Some(ground) if ground.point == ground.touch.point => ground.normal,
            _ => self.up,
        }
    }

    /// How far a floor rises along a level vector.
    pub fn rise(&self, level: Vec64, floor: Vec64) -> Fix64 {
        -level.dot(floor) * floor.dot(self.up).reciprocal()
    }

    /// The level normal of the line along which a wall meets a floor.
    pub fn skirting(&self, wall: Vec64, floor: Vec64) -> Option<Vec64> {
        self.outward(wall - floor * (wall.dot(self.up) * floor.dot(self.up).reciprocal()))
    }

    /// Follows floors up and down, and walls sideways. It returns the walls.
    fn glide(&mut self, stride: Vec64, mut floor: Vec64) -> Vec<Touch> {
        let (mut walls, mut left) = (Vec::<Touch>::new(), Fix64::ONE);
        for _ in 0..MAX_SLIDES {
            let skirtings = walls.iter().filter_map(|wall| self.skirting(wall.normal, floor));
            let planes: Vec<Plane> = skirtings.map(Plane::touching).collect();
            let level = nearest_allowed(stride, &planes).unwrap_or_default() * left;
            let Some(stop) = self.advance(level + self.up * self.rise(level, floor)) else { break };
            left = left * stop.left;
            if self.is_walkable(stop.touch.normal) {
                floor = stop.touch.normal;
            } else {
                walls.push(stop.touch);
            }
        }
        walls
    }

    /// Tries a stride that was blocked again: up, on and down. If that reaches a second step, it tries a shorter one.
    fn climb(&mut self, start: Vec64, stride: Vec64, ground: Option<&Ground>, climbs: Climbs) -> Option<Ground> {
        let (blocked, slop) = (self.position, self.build.slop());
        let (direction, length) = stride.direction_and_length().filter(|_| self.build.step_height > slop)?;
        self.position = start;
        self.advance(self.up * (self.build.step_height + slop));
        let lifted = self.position;
        for length in [length, length >> 1, length >> 3] {
            self.position = lifted;
            // However slowly it walks, it must get further onto the step than the slop.
            let walls = self.glide(direction * length.max(slop * Fix64::from_int(4)), self.up);
            let gain = self.level(self.position - blocked);
            if gain.length() <= slop + slop || gain.dot(direction).is_negative() {
                return None;
            }
            let drop = (self.position - start).dot(self.up).max(Fix64::ZERO) + self.build.snap_distance + slop + slop;
            let landing = self.advance(-self.up * drop).and_then(|stop| self.footing(stop.touch));
            let suits = |landing: &Ground| {
                self.height_of(landing, start, ground) <= self.build.step_height + slop + slop
                    && (landing.touch.kind != Kind::Dynamic || climbs(landing.touch.collider))
            };
            if landing.as_ref().is_some_and(suits) {
                self.hits.extend(walls);
                return landing;
            }
        }
        None
    }

    /// How high a landing is above the ground that it came from, or above the slope of that, if that is less.
    fn height_of(&self, landing: &Ground, feet: Vec64, ground: Option<&Ground>) -> Fix64 {
        let offset = landing.point - ground.map_or(feet, |ground| ground.point);
        offset.dot(self.up) - self.rise(self.level(offset), self.floor(ground)).max(Fix64::ZERO)
    }

    /// Puts it down on the ground, if there is any within `depth`.
    fn snap(&mut self, depth: Fix64) -> Option<Ground> {
        let (start, slop) = (self.position, self.build.slop());
        let touched = self.ground();
        if touched.is_some_and(|ground| ground.touch.distance <= slop >> 3) {
            return touched;
        }
        let ground = self.advance(-self.up * (depth + slop * Fix64::from_int(4))).and_then(|_| self.ground());
        if ground.is_none() {
            self.position = start;
        }
        ground.or(touched)
    }
}
