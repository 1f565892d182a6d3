//! A capsule among its surroundings: sweeping it, and getting it out of overlaps.

use super::obstacle::{Figure, Kind, Obstacle, Touch};
use super::planes::{Plane, across, nearest_allowed};
use super::record::Build;
use super::surroundings::{Surroundings, is_same_surface};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use alloc::vec::Vec;

/// How many surfaces one slide may meet. What is left of it is dropped.
pub const MAX_SLIDES: usize = 8;

/// Where a sweep ended early.
pub struct Stop {
    pub touch: Touch,
    /// The share of the travel that is left.
    pub left: Fix64,
}

pub struct Mover<'a> {
    pub surroundings: Surroundings<'a>,
    pub build: Build,
    pub height: Fix64,
    pub rotation: Quat64,
    pub up: Vec64,
    /// Of its feet.
    pub position: Vec64,
    /// What has stopped it, in order.
    pub hits: Vec<Touch>,
    touches: Vec<Touch>,
    /// Where `touches` were found.
    touched_at: Option<Vec64>,
}

impl<'a> Mover<'a> {
    pub fn new(surroundings: Surroundings<'a>, build: Build, crouches: bool, rotation: Quat64) -> Self {
        let (height, up, position) = (build.height(crouches), rotation.rotate(Vec64::Y), Vec64::ZERO);
        Self {
            surroundings,
            build,
            height,
            rotation,
            up,
            position,
            hits: Vec::new(),
            touches: Vec::new(),
            touched_at: None,
        }
    }

    pub fn figure(&self) -> Figure {
        let (middle, radius) = (self.height >> 1, self.build.radius);
        let center = self.position + self.up * middle;
        Figure { center, rotation: self.rotation, up: self.up, half_height: middle - radius, radius }
    }

    /// A vector without its part along the way up.
    pub fn level(&self, vector: Vec64) -> Vec64 {
        across(vector, self.up)
    }

    /// The level direction in which a normal leans, unless it points straight up or down.
    pub fn outward(&self, normal: Vec64) -> Option<Vec64> {
        let lean = self.level(normal).direction_and_length();
        lean.filter(|&(_, sine)| sine > Fix64(1 << 16)).map(|(direction, _)| direction)
    }

    pub fn is_walkable(&self, normal: Vec64) -> bool {
        normal.dot(self.up) >= self.build.cosine
    }

    /// The surfaces that it touches or overlaps, the deepest first.
    pub fn touches(&mut self) -> &[Touch] {
        if self.touched_at.replace(self.position) != Some(self.position) {
            let (figure, slop) = (self.figure(), self.build.slop());
            self.surroundings.touches(&figure, slop + slop, &mut self.touches);
        }
        &self.touches
    }

    /// What would stop it, and after what distance. A sweep is made with a capsule that is thinner by the slop.
    pub fn look_ahead(&mut self, travel: Vec64, counts: impl Fn(&Obstacle) -> bool) -> Option<Touch> {
        let thin = Figure { radius: self.build.radius - self.build.slop(), ..self.figure() };
        self.surroundings.cast(&thin, travel, counts)
    }

    /// Moves it in a straight line, until it touches something that it would go into.
    pub fn advance(&mut self, travel: Vec64) -> Option<Stop> {
        self.advance_among(travel, |_| true)
    }

    fn advance_among(&mut self, travel: Vec64, counts: impl Fn(&Obstacle) -> bool) -> Option<Stop> {
        let (direction, length) = travel.direction_and_length()?;
        let Some(mut touch) = self.look_ahead(travel, counts) else {
            self.position += travel;
            return None;
        };
        // It goes back to where the whole capsule touches; but after a graze, only as far as it stays in touch.
        let closing = (-touch.normal.dot(direction)).max(Fix64::ratio(1, 64));
        let distance = (touch.distance - self.build.slop() * closing.reciprocal()).max(Fix64::ZERO);
        self.position += direction * distance;
        // A graze may be noticed only at the edge of the next triangle, whose normal is not the surface's.
        let is_truer = |near: &&Touch| is_same_surface(near, &touch) && near.normal.dot(direction) < -Fix64(1 << 16);
        if let Some(near) = self.touches().iter().find(is_truer) {
            touch = *near;
        }
        Some(Stop { touch, left: Fix64::ONE - distance.fraction_of(length) })
    }

    /// Moves it along whatever is in its way, and returns the planes of that.
    pub fn slide_among(&mut self, travel: Vec64, counts: impl Fn(&Obstacle) -> bool) -> Vec<Plane> {
        let (mut planes, mut left) = (Vec::new(), Fix64::ONE);
        while planes.len() < MAX_SLIDES {
            let allowed = nearest_allowed(travel, &planes).unwrap_or_default();
            let Some(stop) = self.advance_among(allowed * left, &counts) else { break };
            planes.push(Plane::touching(stop.touch.normal));
            left = left * stop.left;
        }
        planes
    }

    /// Moves it out of what it overlaps, and tells whether there was room. If there is none, it stays out of the level
    /// and lets the moving body through.
    ///
    /// Dynamic bodies are left to the solver, apart from those under its feet.
    pub fn recover(&mut self) -> bool {
        let (start, up, cosine) = (self.position, self.up, self.build.cosine);
        let is_firm = |touch: &Touch| touch.kind != Kind::Dynamic || touch.normal.dot(up) >= cosine;
        let is_static = |touch: &Touch| touch.kind == Kind::Static;
        let deep = -(self.build.radius >> 3);
        let is_pushed_far = self.touches().iter().any(|touch| !is_static(touch) && touch.distance < deep);
        let starts_buried = self.touches().iter().any(|touch| is_static(touch) && touch.distance < deep);
        if self.escape(is_firm) {
            let push = self.position - start;
            if starts_buried || !is_pushed_far && push.taxicab_length() < -deep {
                return true;
            }
            // A long push must not take it through a wall.
            let (end, half) = (self.position, Fix64(self.build.radius.0 / 2));
            let core = Figure { center: self.figure().center - push, radius: half, ..self.figure() };
            if self.surroundings.cast(&core, end - start, |obstacle| obstacle.kind == Kind::Static).is_none() {
                return true;
            }
        }
        self.position = start;
        if !self.escape(is_static) {
            self.position = start;
        }
        let skin = self.build.skin();
        !self.touches().iter().any(|touch| touch.kind != Kind::Dynamic && touch.distance < -skin)
    }

    /// Takes the shortest way out. Only the deepest touch is sure to have the normal of its surface, so each round
    /// adds one plane and measures again.
    fn escape(&mut self, counts: impl Fn(&Touch) -> bool) -> bool {
        let (start, tolerance, mut planes) = (self.position, self.build.slop() >> 3, Vec::new());
        // Two walls that close at a fine angle would otherwise shoot it out.
        let mut furthest = self.build.radius;
        loop {
            let deepest = self.touches().iter().find(|touch| counts(touch) && touch.distance < -tolerance);
            let Some(&Touch { normal, distance, .. }) = deepest else { return true };
            furthest = furthest.max(-distance * Fix64::from_int(4));
            planes.push(Plane { normal, least: normal.dot(self.position - start) - distance });
            let way = nearest_allowed(Vec64::ZERO, &planes).filter(|way| way.length() <= furthest);
            let Some(way) = way.filter(|_| planes.len() <= MAX_SLIDES) else { return false };
            self.position = start + way;
        }
    }
}
