//! Rays against convex shapes.
//!
//! Each quadric is solved from the ray's closest approach, where the textbook discriminant would cancel (Haines and
//! others, "Precision Improvements for Ray/Sphere Intersection", 2019).

use super::{Crossing, FAR, LocalRay, TOUCHING, quotient};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::math::{Fix128, Vec3};
use crate::shape::Capsule;

/// A plane with all of a convex shape behind it, seen from a point.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub normal: Vec64,
    /// How far in front of it the point is.
    pub height: Fix64,
}

/// Where a ray enters a ball, or the circle that it is projected on. The distance is negative if it starts inside.
#[inline]
fn enter_ball(ray: LocalRay, radius: Fix64) -> Option<(Fix64, Vec64)> {
    let closest = -ray.origin.dot(ray.direction);
    let beside = ray.at(closest);
    let half_chord_squared = radius.squared() - beside.length_squared();
    let half_chord = (half_chord_squared >= Product::ZERO).then(|| half_chord_squared.sqrt())?;
    (closest + half_chord > Fix64::ZERO).then(|| (closest - half_chord, beside - ray.direction * half_chord))
}

fn direction_of(vector: Vec64) -> Vec64 {
    vector.direction_and_length().map_or(Vec64::along(0, Fix64::ONE), |(direction, _)| direction)
}

#[inline]
pub(super) fn sphere(ray: LocalRay, radius: Fix64) -> Option<Crossing> {
    let (distance, point) = enter_ball(ray, radius)?;
    (!distance.is_negative()).then(|| Crossing::whole(distance, direction_of(point)))
}

pub(super) fn capsule(ray: LocalRay, Capsule { half_height, radius }: Capsule) -> Option<Crossing> {
    let mut height = ray.origin[1];
    if let Some((direction, speed)) = ray.direction.flattened().direction_and_length() {
        let (across, point) = enter_ball(LocalRay { origin: ray.origin.flattened(), direction }, radius)?;
        if !across.is_negative() {
            let distance = quotient(across, speed);
            height += ray.direction[1] * distance;
            if height.abs() <= half_height {
                return Some(Crossing::whole(distance, direction_of(point)));
            }
        }
    }
    // It is inside the endless cylinder at this height, so only the cap on that side can be in its way.
    let cap = Vec64::along(1, half_height.negated_if(height.is_negative()));
    (height.abs() > half_height).then(|| sphere(LocalRay { origin: ray.origin - cap, ..ray }, radius))?
}

#[inline]
pub(super) fn cuboid(ray: LocalRay, extents: Vec64) -> Option<Crossing> {
    let mut span = Span::WHOLE;
    let mut entered = None;
    for axis in 0..3 {
        let backwards = ray.direction[axis].is_negative();
        let (place, speed) = (ray.origin[axis].negated_if(backwards), ray.direction[axis].abs());
        if span.clip(-place - extents[axis], speed)? {
            entered = Some(Vec64::along(axis, Fix64::ONE.negated_if(!backwards)));
        }
        span.clip(place - extents[axis], -speed)?;
    }
    span.crossing(entered?)
}

/// `sides` are seen from the ray's origin.
pub(super) fn polytope(ray: LocalRay, sides: impl Iterator<Item = Side>) -> Option<Crossing> {
    let mut span = Span::WHOLE;
    let mut entered = None;
    for Side { normal, height } in sides {
        if span.clip(height, -normal.dot(ray.direction))? {
            entered = Some(normal);
        }
    }
    span.crossing(entered?)
}

/// The part of a ray that is behind some planes. Each end is a height over a speed, so comparing needs no division.
struct Span {
    entry: [Fix64; 2],
    exit: [Fix64; 2],
}

impl Span {
    const WHOLE: Self = Self { entry: [Fix64::ZERO, Fix64::ONE], exit: [FAR, Fix64::ONE] };

    #[inline(always)]
    fn is_in_order(first: [Fix64; 2], second: [Fix64; 2]) -> bool {
        first[0].times(second[1]) <= second[0].times(first[1])
    }

    /// Cuts off what is in front of a plane, and tells whether the ray now enters there. Nothing means a miss.
    #[inline(always)]
    fn clip(&mut self, height: Fix64, closing: Fix64) -> Option<bool> {
        if closing > Fix64::ZERO {
            let enters = Self::is_in_order(self.entry, [height, closing]);
            self.entry = if enters { [height, closing] } else { self.entry };
            return Some(enters);
        }
        if !Self::is_in_order(self.exit, [-height, -closing]) {
            self.exit = [-height, -closing];
        }
        (height <= Fix64::ZERO).then_some(false)
    }

    #[inline(always)]
    fn crossing(&self, normal: Vec64) -> Option<Crossing> {
        Self::is_in_order(self.entry, self.exit)
            .then(|| Crossing::whole(quotient(self.entry[0], self.entry[1]), normal))
    }
}

/// A point in the space where an ellipsoid is the unit ball. It is wide, since one axis may be 1e7 times another.
pub(super) fn squeezed(point: Vec3, radii: Vec64) -> Vec3 {
    let radii = radii.widen();
    Vec3::new(point.x / radii.x, point.y / radii.y, point.z / radii.z)
}

pub(super) fn ellipsoid(ray: LocalRay, radii: Vec64) -> Option<Crossing> {
    let (origin, velocity) = (squeezed(ray.origin.widen(), radii), squeezed(ray.direction.widen(), radii));
    let direction = velocity.normalize();
    let closest = -origin.dot(direction);
    let beside = origin + direction * closest;
    let half_chord = (Fix128::ONE - beside.length_squared()).checked_sqrt()?;
    let distance = Some(closest - half_chord).filter(|distance| !distance.is_negative())? / velocity.dot(direction);
    let normal = squeezed(beside - direction * half_chord, radii).normalize();
    Some(Crossing::whole(Fix64::narrow(distance), Vec64::narrow(normal)))
}

/// A shape around the Y axis whose radius changes evenly, with flat or round ends.
pub(super) struct Taper {
    half_height: Fix64,
    /// At the bottom and at the top.
    radii: [Fix64; 2],
    is_round: bool,
    /// The parts of the flank's normal that point away from the axis, and up it.
    flank: [Fix64; 2],
}

impl Taper {
    pub(super) fn new(half_height: Fix64, radii: [Fix64; 2], is_round: bool) -> Self {
        let (height, narrowing) = (half_height + half_height, radii[0] - radii[1]);
        let rise = if is_round { (height.squared() - narrowing.squared()).sqrt() } else { height };
        let flank = direction_of(Vec64([rise, narrowing, Fix64::ZERO]));
        Self { half_height, radii, is_round, flank: [flank[0], flank[1]] }
    }

    /// A plane that touches the shape. The point is in front of it exactly if it is outside the shape.
    pub(super) fn side(&self, point: Vec64) -> Side {
        let [outward, upward] = self.flank;
        let (radial, radius) =
            point.flattened().direction_and_length().unwrap_or((Vec64::along(0, Fix64::ONE), Fix64::ZERO));
        let normal = radial * outward + Vec64::along(1, upward);
        let above = [point[1] + self.half_height, point[1] - self.half_height];
        if !self.is_round {
            let end = usize::from(point[1] > Fix64::ZERO);
            let flank = (outward.times(radius - self.radii[end]) + upward.times(above[end])).round();
            let cap = point[1].abs() - self.half_height;
            let cap_normal = Vec64::Y.negated_if(end == 0);
            return if cap >= flank {
                Side { normal: cap_normal, height: cap }
            } else {
                Side { normal, height: flank }
            };
        }
        let is_past = |end: usize| outward.times(above[end]) > upward.times(radius);
        let ball = |end: usize| {
            let offset = Vec64([point[0], above[end], point[2]]);
            Side { normal: direction_of(offset), height: offset.length() - self.radii[end] }
        };
        match (is_past(0), is_past(1)) {
            // One ball holds the other.
            _ if outward == Fix64::ZERO => ball(usize::from(upward.is_negative())),
            (false, _) => ball(0),
            (_, true) => ball(1),
            _ => Side { normal, height: (outward.times(radius) + upward.times(above[0])).round() - self.radii[0] },
        }
    }

    /// Newton's method: the ray advances to one touching plane after another, so it never passes the surface. A cone's
    /// quadratic would lose its precision near the tip and along the flank.
    pub(super) fn cross(&self, ray: LocalRay) -> Option<Crossing> {
        /// A graze needs most, since each round only halves what is left of the way.
        const MAX_ROUNDS: u32 = 64;
        let (mut distance, mut facing) = (Fix64::ZERO, None);
        for _ in 0..MAX_ROUNDS {
            let Side { normal, height } = self.side(ray.at(distance));
            if facing.is_none() && height.is_negative() {
                return None;
            }
            let closing = -normal.dot(ray.direction);
            facing = if closing > Fix64::ZERO { Some(normal) } else { facing };
            if height <= TOUCHING {
                break;
            }
            distance += (closing > Fix64::ZERO).then(|| quotient(height, closing))?;
            if distance >= FAR {
                return None;
            }
        }
        Some(Crossing::whole(distance, facing?))
    }
}
