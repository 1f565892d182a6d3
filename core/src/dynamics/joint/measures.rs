//! What can be measured between a joint's bodies, and how each measure changes as they move.

use super::stance::Stance;
use super::winding::Counting;
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::solver::{HUGE, JointRow, Law};

/// The longest moment arm along any axis, in m.
pub const LONGEST_ARM: Vec64 = Vec64([Fix64::from_int(100_000); 3]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Of the second anchor, along an axis of the first frame.
    Travel(usize),
    Distance,
    /// From -π to π.
    Twist,
    /// The twist, with its whole turns.
    Turns,
    /// The part about the first or the second axis after that of twist.
    Swing(usize),
    /// How far the swing is outside an ellipse with these half axes.
    Cone([Fix64; 2]),
    /// The length of a pulley's rope, over its ratio if that is more than 1.
    Ropes,
    /// How far a gear has slipped, over its ratio if that is more than 1.
    Gears,
    /// How far a rack has slipped.
    Teeth,
}

/// A measure's value, and how it grows with each body's velocity and spin.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub value: Fix64,
    directions: [Vec64; 2],
    moments: [Vec64; 2],
    /// Whether it has no directions, and opposite moments.
    is_turn: bool,
}

impl Reading {
    /// One that grows as the second body turns about an axis, and as the first turns against it.
    #[inline(always)]
    pub fn about(value: Fix64, axis: Vec64) -> Self {
        Self { value, directions: [Vec64::ZERO; 2], moments: [-axis, axis], is_turn: true }
    }

    /// One that grows as a point of the second body moves in a direction, and as one of the first moves against it.
    #[inline(always)]
    fn along(value: Fix64, direction: Vec64, levers: [Vec64; 2]) -> Self {
        let moments = [direction.cross(levers[0]).within(LONGEST_ARM), levers[1].cross(direction).within(LONGEST_ARM)];
        Self { value, directions: [-direction, direction], moments, is_turn: false }
    }

    /// The sum of two, each times a weight.
    fn blend(readings: [Self; 2], weights: [Fix64; 2]) -> Self {
        let mix = |part: &dyn Fn(&Self) -> Vec64| part(&readings[0]) * weights[0] + part(&readings[1]) * weights[1];
        Self {
            value: readings[0].value * weights[0] + readings[1].value * weights[1],
            directions: [0, 1].map(|side| mix(&|reading| reading.directions[side])),
            moments: [0, 1].map(|side| mix(&|reading| reading.moments[side]).within(LONGEST_ARM)),
            is_turn: false,
        }
    }
}

/// The shortest turn from the first frame's axis of twist to the second's.
struct Swing {
    angle: Fix64,
    sine: Fix64,
    cosine: Fix64,
    /// Its direction, along the first frame's two other axes.
    heading: [Fix64; 2],
}

/// A unit vector in a plane and the length that it had. That of zero is along the first axis.
#[inline(always)]
fn normalized(first: Fix64, second: Fix64) -> ([Fix64; 2], Fix64) {
    let found = Vec64([first, second, Fix64::ZERO]).direction_and_length();
    found.map_or(([Fix64::ONE, Fix64::ZERO], Fix64::ZERO), |(unit, length)| ([unit[0], unit[1]], length))
}

impl Stance<'_> {
    pub fn read(&self, measure: Measure) -> Reading {
        match measure {
            Measure::Travel(axis) => self.travel(0, self.axes[0][axis], self.recipe.rest_travel[axis]),
            Measure::Distance => {
                let (direction, length) = self.separation.direction_and_length().unwrap_or((Vec64::Y, Fix64::ZERO));
                Reading::along(length, direction, self.levers)
            }
            Measure::Twist => Reading::about(self.twist_angle(), self.twist_gradient()),
            Measure::Turns => Reading::about(self.frame.winding.wound + self.advances()[0], self.twist_gradient()),
            Measure::Swing(axis) => self.swing_about(axis),
            Measure::Cone(angles) => self.cone(angles),
            Measure::Ropes => Reading::blend([self.rope_length(0), self.rope_length(1)], self.weights()),
            Measure::Gears => self.gears(),
            Measure::Teeth => self.teeth(),
        }
    }

    /// How fast a reading grows, at the velocities that the step started with.
    #[inline(always)]
    pub fn speed_of(&self, reading: &Reading) -> Fix64 {
        if reading.is_turn {
            return reading.moments[1].dot(self.paces[1].spin - self.paces[0].spin);
        }
        let side = |side: usize| -> Product {
            reading.directions[side].dot_exact(self.paces[side].velocity)
                + reading.moments[side].dot_exact(self.paces[side].spin)
        };
        (side(0) + side(1)).round_within(HUGE)
    }

    #[inline(always)]
    pub fn row(&self, reading: &Reading, law: Law) -> JointRow {
        JointRow { directions: reading.directions, moments: reading.moments, speed: self.speed_of(reading), law }
    }

    /// The separation along one of the world's axes.
    #[inline(always)]
    pub fn gap(&self, axis: usize) -> Reading {
        Reading::along(self.separation[axis], Vec64::along(axis, Fix64::ONE), self.levers)
    }

    /// The separation along a direction that turns with one body, less that at rest.
    #[inline]
    fn travel(&self, carrier: usize, direction: Vec64, rest: Fix64) -> Reading {
        let mut levers = self.levers;
        levers[carrier] += self.separation.negated_if(carrier == 1);
        Reading::along(direction.dot(self.separation) - rest, direction, levers)
    }

    /// A frame's axis of twist, or the first or second after it.
    #[inline(always)]
    fn axis(&self, side: usize, after: usize) -> Vec64 {
        self.axes[side][(self.recipe.twist_axis + after) % 3]
    }

    pub fn twist_angle(&self) -> Fix64 {
        let turn = self.relative.shorter();
        let half = turn.vector[self.recipe.twist_axis].atan2(turn.scalar);
        half + half
    }

    /// It grows without bound as the swing nears π, where twist has no meaning, so it is capped.
    fn twist_gradient(&self) -> Vec64 {
        let (first, second) = (self.axis(0, 0), self.axis(1, 0));
        (first + second) * (Fix64::ONE + first.dot(second)).max(Fix64::ONE >> 5).reciprocal()
    }

    /// How far the axes of twist are out of line, about the two other axes of the steadier body. Those of a wheel would
    /// turn too fast for its last impulses to be of use.
    #[inline]
    pub fn tilts(&self) -> [Reading; 2] {
        let (first, second, side) = (self.axis(0, 0), self.axis(1, 0), usize::from(!self.frame.is_first_steadier));
        let (sine, across) = (first.cross(second), [self.axis(side, 1), self.axis(side, 2)]);
        let mut tilts = [sine.dot(across[0]), sine.dot(across[1])];
        if first.dot(second).is_negative() {
            tilts = normalized(tilts[0], tilts[1]).0;
        }
        [Reading::about(tilts[0], across[0]), Reading::about(tilts[1], across[1])]
    }

    fn swing(&self) -> Swing {
        let swung = self.axis(1, 0);
        let (heading, sine) = normalized(-swung.dot(self.axis(0, 2)), swung.dot(self.axis(0, 1)));
        let cosine = swung.dot(self.axis(0, 0));
        Swing { angle: sine.atan2(cosine), sine, cosine, heading }
    }

    /// The gradient of the swing's rotation vector, along a direction that is given as its heading is.
    fn swing_gradient(&self, swing: &Swing, [first, second]: [Fix64; 2]) -> Vec64 {
        let &Swing { angle, sine, cosine, heading } = swing;
        let (outward, sideways) = (first * heading[0] + second * heading[1], first * heading[1] - second * heading[0]);
        // The angle over its sine, which is capped as it nears π.
        let stretch = if angle < Fix64::ONE >> 10 {
            Fix64::ONE
        } else {
            sine.fraction_of(angle).max(Fix64::ONE >> 3).reciprocal()
        };
        let around = sideways * stretch * cosine;
        self.axis(0, 1) * (outward * heading[0] + around * heading[1])
            + self.axis(0, 2) * (outward * heading[1] - around * heading[0])
            - self.axis(0, 0) * (sideways * angle)
    }

    fn swing_about(&self, axis: usize) -> Reading {
        let swing = self.swing();
        let direction = if axis == 1 { [Fix64::ONE, Fix64::ZERO] } else { [Fix64::ZERO, Fix64::ONE] };
        Reading::about(swing.angle * swing.heading[axis - 1], self.swing_gradient(&swing, direction))
    }

    /// It is measured along the ellipse's normal where the swing's heading meets it, so that a limb slides along the rim.
    fn cone(&self, [about_first, about_second]: [Fix64; 2]) -> Reading {
        let swing = self.swing();
        let scaled = [swing.heading[0] * about_second, swing.heading[1] * about_first];
        let rim = about_first * about_second * normalized(scaled[0], scaled[1]).1.reciprocal();
        let normal = normalized(scaled[0] * about_second, scaled[1] * about_first).0;
        let slant = normal[0] * swing.heading[0] + normal[1] * swing.heading[1];
        Reading::about((swing.angle - rim) * slant, self.swing_gradient(&swing, normal))
    }

    /// 1 and the ratio, scaled so that neither is over 1.
    fn weights(&self) -> [Fix64; 2] {
        let ratio = Fix64::narrow(self.recipe.ratio);
        if ratio.abs() <= Fix64::ONE {
            [Fix64::ONE, ratio]
        } else {
            [ratio.abs().reciprocal(), Fix64::ONE.negated_if(ratio.is_negative())]
        }
    }

    pub fn rope_length(&self, side: usize) -> Reading {
        let (direction, length) = self.rope(side).direction_and_length().unwrap_or((-Vec64::Y, Fix64::ZERO));
        let mut reading = Reading { value: length, ..Reading::default() };
        (reading.directions[side], reading.moments[side]) = (direction, self.levers[side].cross(direction));
        reading
    }

    /// How a wheel turns against the line of centres, with a value of zero. A force at the teeth follows from it.
    pub fn wheel(&self, side: usize) -> Reading {
        let (axis, line) = (self.axes[side][0], self.separation.within(LONGEST_ARM));
        let mut reading = Reading::default();
        match axis.cross(line).direction_and_length().filter(|_| matches!(self.recipe.counting, Counting::Wheels(_))) {
            Some((tangent, distance)) => {
                let gradient = tangent * distance.max(Fix64::ONE >> 10).reciprocal();
                reading = Reading::along(Fix64::ZERO, -gradient, self.levers);
                reading.moments[side] += line.cross(gradient);
            }
            None => reading.moments[side] = axis,
        }
        reading
    }

    fn gears(&self) -> Reading {
        let ([own, driving], advances) = (self.weights(), self.advances());
        let value = (self.frame.winding.wound + advances[1]) * own - advances[0] * driving;
        Reading { value, ..Reading::blend([self.wheel(0), self.wheel(1)], [-driving, own]) }
    }

    /// How far a rack has moved along its own axis.
    pub fn rack_travel(&self) -> Reading {
        let recipe = self.recipe;
        let direction = self.in_world(1, recipe.rack_axis);
        self.travel(1, direction, recipe.rack_axis.dot(recipe.rest_travel))
    }

    /// The pinion's turn against the rack is minus the twist.
    fn teeth(&self) -> Reading {
        let twist = Reading::about(self.advances()[0], self.twist_gradient());
        let slip = Reading::blend([self.rack_travel(), twist], [Fix64::ONE, Fix64::narrow(self.recipe.ratio)]);
        Reading { value: slip.value + self.frame.winding.wound, ..slip }
    }
}
