//! The chassis and the bodies under it, and the directions in which wheels push between them.
//!
//! Impulses are divided by the chassis's mass, so they are speeds. Spins are whitened, as in the step's own solver.

use super::bounded::Bounded;
use crate::dynamics::motion::without;
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;

/// More than any wheel is from the centre of a body that can move, in m.
const LONGEST_LEVER: Fix64 = Fix64::from_int(1 << 17);

/// A velocity and a whitened spin, or what an impulse does to them.
pub type Twist = [Bounded; 6];

fn dot(first: &Twist, second: &Twist) -> Bounded {
    first.iter().zip(second).map(|(&first, &second)| first * second).sum()
}

/// A body as the next step will find it.
#[derive(Clone, Copy)]
pub struct Mover {
    pub body: u32,
    pub center: Vec3,
    pub rotation: Quat64,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// The chassis's mass over its own. Nothing, if it does not give way.
    pub lightness: Option<Bounded>,
    pub whitening: Mat64,
    pub locked: [bool; 3],
    /// What it gains in this tick.
    pub change: Twist,
}

impl Mover {
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        if self.spin == Vec3::ZERO { self.velocity } else { self.velocity + self.spin.cross(point - self.center) }
    }

    fn twist(&self, point: Vec3, direction: Vec64) -> Twist {
        let turn = &self.whitening * Vec64::narrow_within(point - self.center, LONGEST_LEVER).cross(direction);
        let free = |axis: usize| if self.locked[axis] { Fix64::ZERO } else { direction[axis] };
        [free(0), free(1), free(2), turn[0], turn[1], turn[2]].map(Bounded::from)
    }

    /// Adds to its velocity, and adds an angular impulse over its mass.
    pub fn gain(&mut self, velocity: Vec3, moment: Vec3) {
        let (velocity, moment) = (without(velocity, self.locked).to_array(), moment.to_array().map(Bounded::from));
        for (axis, speed) in velocity.into_iter().enumerate() {
            self.change[axis] += speed.into();
            self.change[3 + axis] += (0..3).map(|column| moment[column] * self.whitening.0[axis][column].into()).sum();
        }
    }

    /// What its velocity has gained so far along a unit vector.
    pub fn gain_along(&self, direction: Vec3) -> Bounded {
        self.change.iter().zip(direction.to_array()).map(|(&change, part)| change * part.into()).sum()
    }

    fn push(&mut self, twist: &Twist, amount: Bounded) {
        self.change.iter_mut().zip(twist).for_each(|(change, &twist)| *change += twist * amount);
    }
}

/// One direction in which a wheel pushes the chassis, and the ground the other way.
#[derive(Clone, Copy)]
pub struct Row {
    pub point: Vec3,
    pub direction: Vec64,
    chassis: Twist,
    /// The index of a ground that gives way, with its twist and its lightness.
    ground: Option<(usize, Twist, Bounded)>,
    /// Of the chassis against the ground, before the tick.
    pub first_speed: Bounded,
    /// What an impulse of 1 adds to that speed.
    pub response: Bounded,
    /// The ground's part of that.
    pub ground_response: Bounded,
    pub impulse: Bounded,
}

pub struct Movers {
    pub chassis: Mover,
    pub grounds: Vec<Mover>,
}

impl Movers {
    /// The chassis's velocity at a point, against a ground whose surface moves over it.
    pub fn velocity(&self, ground: usize, point: Vec3, surface_velocity: Vec3) -> Vec3 {
        self.chassis.velocity_at(point) - self.grounds[ground].velocity_at(point) - surface_velocity
    }

    pub fn row(&self, index: usize, point: Vec3, direction: Vec64, velocity: Vec3) -> Row {
        let (chassis, ground) = (self.chassis.twist(point, direction), &self.grounds[index]);
        let ground = ground.lightness.map(|lightness| (index, ground.twist(point, direction), lightness));
        let ground_response = ground.map_or(Bounded::ZERO, |(_, twist, lightness)| dot(&twist, &twist) * lightness);
        let (first_speed, response) =
            (velocity.dot(direction.widen()).into(), dot(&chassis, &chassis) + ground_response);
        Row { point, direction, chassis, ground, first_speed, response, ground_response, impulse: Bounded::ZERO }
    }

    /// A row's speed after the tick, with the impulses so far.
    pub fn speed(&self, row: &Row) -> Bounded {
        let ground = row.ground.as_ref().map(|(index, twist, _)| dot(twist, &self.grounds[*index].change));
        row.first_speed + dot(&row.chassis, &self.chassis.change) - ground.unwrap_or_default()
    }

    /// The same, without the row's own impulse.
    pub fn free_speed(&self, row: &Row) -> Bounded {
        self.speed(row) - row.response * row.impulse
    }

    pub fn set_impulse(&mut self, row: &mut Row, impulse: Bounded) {
        let change = impulse - core::mem::replace(&mut row.impulse, impulse);
        self.chassis.push(&row.chassis, change);
        self.prop_ground(row, -change);
    }

    /// Pushes only the ground, along a row.
    pub fn prop_ground(&mut self, row: &Row, impulse: Bounded) {
        if let Some((index, twist, lightness)) = &row.ground {
            self.grounds[*index].push(twist, impulse * *lightness);
        }
    }
}

/// Turns forces into impulses over the chassis's mass.
#[derive(Clone, Copy)]
pub struct Units {
    pub mass: Fix128,
    pub tick_rate: u32,
    pub rate: Bounded,
    /// In s.
    pub tick: Bounded,
    tick_over_mass: Fix128,
}

impl Units {
    pub fn new(mass: Fix128, tick_rate: u32) -> Self {
        let (rate, tick) = (Fix128::from(tick_rate), Fix128::from_ratio(1, tick_rate.into()));
        Self { mass, tick_rate, rate: rate.into(), tick: tick.into(), tick_over_mass: tick / mass }
    }

    /// It stops at a million, which is as good as rigid and leaves room for products.
    pub fn impulse(&self, force: Fix128) -> Bounded {
        Bounded::from(force.saturating_mul(self.tick_over_mass)).within(Bounded::ratio(1_000_000, 1))
    }
}
