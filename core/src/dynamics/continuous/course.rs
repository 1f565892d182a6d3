//! How a body gets from where a tick found it to where the tick leaves it.

use crate::dynamics::motion::is_within;
use crate::dynamics::space::Located;
use crate::limits::MAX_SPEED;
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Product, Quat64, Vec64};
use crate::proximity::Path;
use crate::shape::Geometry;
use crate::spatial::Bounds;
use arrayvec::ArrayVec;

/// The start, the end, a stop at the level, and a turn and a stop for each round of hits between moving bodies.
const MAX_KNOTS: usize = 3 + 2 * super::ROUNDS as usize;
/// Further than any shape reaches in a tick, in m.
pub const FAR: Fix64 = Fix64::from_int(1 << 18);

/// How far a body has moved and turned about its centre of mass since the tick began.
#[derive(Clone, Copy, Default)]
pub struct Shift {
    pub travel: Vec64,
    pub rotation: Quat64,
}

impl Shift {
    /// A kinematic body that jumps further than any speed allows has no way there.
    #[inline]
    pub fn between(before: &Located, after: &Located) -> Option<Self> {
        let travel = center(after) - center(before);
        is_within(travel, MAX_SPEED + MAX_SPEED)
            .then(|| Self { travel: Vec64::narrow(travel), rotation: after.rotation * before.rotation.inverse() })
    }

    /// What it adds to an earlier shift.
    pub fn since(&self, earlier: &Self) -> Self {
        Self { travel: self.travel - earlier.travel, rotation: self.rotation * earlier.rotation.inverse() }
    }

    /// The axis of the shortest turn, times the angle.
    pub fn turn(&self) -> Vec64 {
        let Quat64 { mut vector, mut scalar } = self.rotation.shorter();
        let mut factor = Fix64::from_int(2);
        // The angle is halved until the series of the arc sine is right to 1e-9.
        while vector.taxicab_length() > Fix64::ratio(1, 8) {
            scalar = Product::from((Fix64::ONE + scalar) >> 1).sqrt();
            (vector, factor) = (vector * (scalar + scalar).reciprocal(), factor + factor);
        }
        let square = vector.length_squared().round();
        let tail = Fix64::ratio(1, 6) + square * (Fix64::ratio(3, 40) + square * Fix64::ratio(5, 112));
        vector * (factor + factor * square * tail)
    }

    /// A bound on how far its turn alone takes any point of a collider.
    #[inline]
    pub fn swing(&self, collider: &Located) -> Fix64 {
        let half_chord = self.rotation.vector.length();
        (half_chord + half_chord) * arm(collider)
    }
}

/// Where a collider's body has its centre of mass.
#[inline(always)]
pub fn center(collider: &Located) -> Vec3 {
    collider.origin - collider.lever.widen()
}

/// How far from its body's centre of mass a turn can move a collider's surface. A ball's own turn moves nothing.
#[inline(always)]
pub fn arm(collider: &Located) -> Fix64 {
    let own = if let Geometry::Sphere(_) | Geometry::Plane(_) = collider.geometry {
        Fix64::ZERO
    } else {
        collider.geometry.reach()
    };
    own + collider.lever.taxicab_length()
}

/// A collider's path between two shifts of its body, seen from `origin`, which its bounds come near.
pub fn path(collider: &Located, [from, to]: [&Shift; 2], origin: Vec3) -> Path {
    if let Geometry::Plane(normal) = *collider.geometry {
        // A plane's origin may be anywhere, so it is taken to be right under the other shape.
        let normal = collider.rotation.rotate(normal);
        let pivot = normal * Product(normal.widen().dot(collider.origin - origin).to_bits()).round_within(FAR);
        return Path { pivot, rotation: collider.rotation, ..Path::default() };
    }
    let start = Vec64::narrow_within(center(collider) - origin, FAR);
    let (pivot, travel) = (start + from.travel, to.travel - from.travel);
    if arm(collider) == Fix64::ZERO || [from, to].iter().all(|shift| shift.rotation.vector == Vec64::ZERO) {
        return Path { pivot: pivot + collider.lever, travel, rotation: collider.rotation, ..Path::default() };
    }
    Path {
        pivot,
        travel,
        rotation: from.rotation * collider.rotation,
        turn: to.since(from).turn(),
        offset: collider.rotation.inverse().rotate(collider.lever),
    }
}

/// A body's shift at each time from 0 to 1. Between knots it moves in a straight line and turns by the shortest arc.
#[derive(Clone)]
pub struct Course {
    knots: ArrayVec<(Fix64, Shift), MAX_KNOTS>,
    /// When it first left the way that the step gave it.
    bent: Option<Fix64>,
}

impl Course {
    pub fn straight(end: Shift) -> Self {
        Self { knots: [(Fix64::ZERO, Shift::default()), (Fix64::ONE, end)].into_iter().collect(), bent: None }
    }

    pub fn end(&self) -> Shift {
        self.knots[self.knots.len() - 1].1
    }

    /// The time of the first knot after this one, or the end.
    pub fn knot_after(&self, time: Fix64) -> Fix64 {
        self.knots.iter().map(|knot| knot.0).find(|&knot| knot > time).unwrap_or(Fix64::ONE)
    }

    pub fn has_bent_by(&self, time: Fix64) -> bool {
        self.bent.is_some_and(|bent| bent <= time)
    }

    pub fn at(&self, time: Fix64) -> Shift {
        let Some(next) = self.knots.iter().position(|knot| knot.0 > time) else { return self.end() };
        let ((start, from), (end, to)) = (self.knots[next - 1], self.knots[next]);
        if time == start {
            return from;
        }
        let (leg, part) = (to.since(&from), (time - start).fraction_of(end - start));
        let rotation = (Quat64::from_rotation_vector(leg.turn() * part) * from.rotation).renormalized();
        Shift { travel: from.travel + leg.travel * part, rotation }
    }

    /// From a time on, it heads for another end.
    pub fn bend(&mut self, time: Fix64, end: Shift) {
        let corner = self.at(time);
        self.bent = Some(self.bent.map_or(time, |bent| bent.min(time)));
        self.knots.retain(|knot| knot.0 < time);
        self.knots.push((time, corner));
        if time < Fix64::ONE {
            self.knots.push((Fix64::ONE, end));
        }
    }

    pub fn halt(&mut self, time: Fix64) {
        self.bend(time, self.at(time));
    }

    /// Holds a collider all the way. `start` holds it at first.
    pub fn bounds(&self, collider: &Located, start: &Bounds) -> Bounds {
        let swing = self.knots.windows(2).fold(Fix64::ZERO, |sum, leg| sum + leg[1].1.since(&leg[0].1).swing(collider));
        self.knots[1..].iter().fold(*start, |bounds, (_, shift)| bounds.union(&start.fattened(swing, shift.travel)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Fix128, Quat, Rng};

    #[test]
    fn a_turn_is_recovered_from_its_rotation() {
        let mut rng = Rng::new(1);
        for _ in 0..1_000 {
            let turn = rng.unit_vector() * rng.next_fix() * Fix128::from_ratio(314, 100);
            let rotation = Quat64::from_any(Quat::from_rotation_vector(turn)).unwrap();
            for rotation in [rotation, Quat64 { vector: -rotation.vector, scalar: -rotation.scalar }] {
                let error = Shift { rotation, ..Shift::default() }.turn() - Vec64::narrow(turn);
                assert!(error.taxicab_length() < Fix64::ratio(1, 10_000_000), "{error:?}");
            }
        }
    }
}
