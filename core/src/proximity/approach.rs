//! When two convex shapes that move and turn first come within a distance, by conservative advancement (Mirtich, 1996).
//!
//! The gap along a normal that is fixed in either shape is a lower bound on the distance. Between two times it sags
//! below a straight line by no more than the other shape's points curve, so two samples of it show how far time can
//! safely go. That takes long steps even while a shape rolls.

use super::cross::unit;
use super::distance::Pair;
use super::frame::Extent;
use super::{Path, Separation, Support};
use crate::math::narrow::{Fix64, Product, Quat64, Vec64};

/// The steps allowed without a turn, and for each radian. When they run out, the time reached counts as a hit.
const ROUNDS: i64 = 64;
const ROUNDS_PER_RADIAN: i64 = 192;
const MAX_ROUNDS: i64 = 1 << 14;

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The time, from 0 to 1.
    pub fraction: Fix64,
    /// Where the shapes are then. Its distance is negative for an overlap at the start.
    pub separation: Separation,
}

/// A convex shape on a path.
struct Mover<'a> {
    shape: &'a dyn Support,
    path: &'a Path,
    axis: Vec64,
    angle: Fix64,
    /// A bound on how far its core is from the axis.
    swing: Fix64,
}

impl<'a> Mover<'a> {
    fn new(shape: &'a dyn Support, path: &'a Path) -> Self {
        let still = Self { shape, path, axis: Vec64::Y, angle: Fix64::ZERO, swing: Fix64::ZERO };
        let Some((axis, angle)) = path.turn.direction_and_length() else { return still };
        let reach = |direction: Vec64| (shape.support(direction) + path.offset).dot(direction);
        let [across, along] = path.rotation.inverse().rotate(axis).tangents().map(|side| reach(side).max(reach(-side)));
        match (across.squared() + along.squared()).sqrt() {
            Fix64::ZERO => still,
            swing => Self { shape, path, axis, angle, swing },
        }
    }

    fn turns(&self) -> bool {
        self.angle > Fix64::ZERO
    }

    /// The sine of the angle between its axis and a unit vector, rounded up.
    fn sine(&self, direction: Vec64) -> Fix64 {
        self.axis.cross(direction).length() + Fix64(4)
    }

    /// The square root of a bound on how fast any point of `other` accelerates along a normal that turns with this.
    fn curving(&self, other: &Self, normal: Vec64) -> Fix64 {
        let own = |sine: Fix64| other.angle * other.swing.times(sine.min(Fix64::ONE)).sqrt();
        if !self.turns() {
            return if other.turns() { own(other.sine(normal)) } else { Fix64::ZERO };
        }
        let (sine, apart, travel) =
            (self.sine(normal), other.path.pivot - self.path.pivot, other.path.travel - self.path.travel);
        let from_axis = |point: Vec64| self.axis.cross(point).length();
        let reach = Extent::of(other.shape).reach_from(-other.path.offset);
        let centrifugal = self.angle * sine.times(from_axis(apart).max(from_axis(apart + travel)) + reach).sqrt();
        let rate = self.angle * sine;
        let speed = from_axis(travel) + other.angle.times(other.swing).round_within(Fix64::from_int(1 << 29));
        let coriolis = (rate + rate).times(speed).sqrt();
        Vec64([centrifugal, coriolis, own(other.sine(normal) + rate)]).length()
    }

    /// The point of its core that is furthest along a direction at a time.
    fn support(&self, direction: Vec64, time: Fix64) -> Vec64 {
        let pose = self.path.at(time);
        pose.apply(self.shape.support(pose.rotation.inverse().rotate(direction)))
    }

    /// By how much rounding shakes its points, in m.
    fn jitter(&self) -> Fix64 {
        (self.swing >> 14) * ((self.angle + Fix64::ONE) >> 14) + (self.path.travel.taxicab_length() >> 30)
    }
}

/// Two convex shapes on their paths.
pub struct Approach<'a> {
    movers: [Mover<'a>; 2],
    /// A gap of no more than this is closed, in m.
    pub touching: Fix64,
}

impl<'a> Approach<'a> {
    pub fn new(shapes: [&'a dyn Support; 2], paths: [&'a Path; 2]) -> Self {
        let movers = [Mover::new(shapes[0], paths[0]), Mover::new(shapes[1], paths[1])];
        let [first, second] =
            shapes.map(|shape| (shape.support(Vec64::Y) - shape.center()).taxicab_length() + shape.radius());
        let rounding = Fix64(64) + (first.max(second) >> 29) + movers[0].jitter() + movers[1].jitter();
        Self { movers, touching: (first.min(second) >> 18) + rounding }
    }

    pub fn separation_at(&self, time: Fix64) -> Separation {
        let [first, second] = self.movers.each_ref().map(|mover| mover.path.at(time).place(mover.shape));
        let (pair, mut simplex) = Pair::new(&first, &second);
        pair.measure(&mut simplex)
    }

    /// The gap along a unit direction from the first shape to the second.
    pub fn gap_along(&self, normal: Vec64, time: Fix64) -> Fix64 {
        let [first, second] = &self.movers;
        let between_cores = (second.support(-normal, time) - first.support(normal, time)).dot(normal);
        between_cores - first.shape.radius() - second.shape.radius()
    }

    /// The first time at which the signed distance is no more than `target`. `hint` is a likely normal.
    pub fn first_within(&self, target: Fix64, hint: Option<Vec64>) -> Option<Impact> {
        let mut time = Fix64::ZERO;
        if let Some(normal) = hint {
            let gap = self.gap_along(normal, time) - target;
            if gap > self.touching {
                time = self.advance(time, normal, gap, target)?;
            }
        }
        let angles = self.movers[0].angle + self.movers[1].angle;
        let mut rounds = (ROUNDS + ROUNDS_PER_RADIAN * ((angles.0 >> 32) + 1)).min(MAX_ROUNDS);
        loop {
            let separation = self.separation_at(time);
            let gap = separation.distance - target;
            rounds -= 1;
            if gap <= self.touching || rounds == 0 {
                return Some(Impact { fraction: time, separation });
            }
            time = self.advance(time, separation.normal, gap, target)?;
        }
    }

    /// A later time until which a gap along a normal surely stays open, or nothing if it does so to the end.
    ///
    /// A wide face that tilts against the normal closes the gap at its rim, however far that is from the other shape.
    /// So the normal is tried as a part of each shape.
    fn advance(&self, time: Fix64, normal: Vec64, gap: Fix64, target: Fix64) -> Option<Fix64> {
        let steadier = usize::from(self.movers[0].turns());
        let reached = self.advance_with(steadier, time, normal, gap, target)?;
        match self.movers[1 - steadier].turns() {
            true => Some(reached.max(self.advance_with(1 - steadier, time, normal, gap, target)?)),
            false => Some(reached),
        }
    }

    fn advance_with(&self, side: usize, time: Fix64, normal: Vec64, gap: Fix64, target: Fix64) -> Option<Fix64> {
        let (left, holder) = (Fix64::ONE - time, &self.movers[side]);
        let curving = holder.curving(&self.movers[1 - side], normal);
        // Over this span, curving alone could use up the gap.
        let span = Product::from(gap + gap).sqrt().fraction_of(curving).max(Fix64(1)).min(left);
        let sag = (curving * span).squared().round() >> 1;
        let normal = match holder.turns() {
            true => unit(Quat64::from_rotation_vector(holder.path.turn * span).rotate(normal)),
            false => normal,
        };
        let loss = gap - (self.gap_along(normal, time + span) - target) + sag;
        let spare = gap - (self.touching >> 1) - (gap >> 28);
        if loss <= spare {
            return (span < left).then_some(time + span);
        }
        (left > Fix64::ZERO).then(|| time + (span * spare.fraction_of(loss)).max(Fix64(1)))
    }
}
