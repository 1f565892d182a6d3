//! A wheel where it meets the ground: its rows, and what it remembers for the next tick.
//!
//! The step adds forces that the vehicle does not know, such as the wind's, so a tyre that only cancelled its speed would
//! creep. One that is all but still therefore holds on to a point of the ground, its anchor. Likewise a damper would work
//! against a speed that never comes, and the vehicle would sag too far under cargo. So each strut learns those forces from
//! how far its forecasts miss.

use super::bounded::Bounded;
use super::ground::Footing;
use super::hub::Hub;
use super::motion::WheelMotion;
use super::rows::{Movers, Row, Units};
use super::setup::{Axes, Setup};
use super::suspension::Strut;
use super::tyre::Tyre;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};

/// A wheel whose rim is slower than this keeps its anchor, in m/s.
const STILL: Bounded = Bounded::ratio(1, 20);
/// The share of the way back to its anchor that a tyre is pulled in a tick.
const PULL: Bounded = Bounded::ratio(1, 4);
/// The speed at which a tyre takes an edge for half as steep as it is, in radii a second.
const SWALLOWING_SPEED: Fix128 = Fix128::from_int(6);

/// The share of a strut's miss that it learns in a second, and the most in a tick.
const LEARNING_RATE: Bounded = Bounded::ratio(6, 1);
const MOST_LEARNT: Bounded = Bounded::ratio(1, 5);

/// What all the wheels of a vehicle share.
#[derive(Clone, Copy)]
pub struct Stance<'a> {
    pub setup: &'a Setup,
    pub units: &'a Units,
    /// In the world.
    pub axes: Axes,
}

pub struct Contact<'a> {
    pub footing: &'a Footing,
    /// The index of its ground among the movers.
    pub ground: usize,
    pub strut: Strut,
    pub tyre: Tyre,
    /// How far the tyre is ahead of its anchor, and to the right of it, in m.
    stretch: [Bounded; 2],
    surprise: Bounded,
}

/// Ahead and to the right of a steered wheel, along the ground.
fn headings(axes: &Axes, steer_angle: Bounded, normal: Vec64) -> [Vec64; 2] {
    let axle = if steer_angle == Bounded::ZERO {
        axes.right
    } else {
        let (sine, cosine) = steer_angle.widen().sin_cos();
        axes.right * cosine - axes.forward * sine
    };
    let ahead = normal.cross(Vec64::narrow(axle)).direction_and_length().map_or(normal.tangents()[0], |(unit, _)| unit);
    [ahead, ahead.cross(normal)]
}

/// A slow wheel is held by a kerb's edge. A fast one is over it long before the tick ends, and would be thrown if it took
/// the edge for a ramp. So the faster it goes, the more it is pushed as the face behind the edge would push it.
fn pushing_normal(footing: &Footing, velocity: Vec3, radius: Fix128) -> Vec3 {
    let (edge, face) = (footing.hit.normal, footing.face_normal);
    if edge == face {
        return edge;
    }
    (edge * (radius * SWALLOWING_SPEED) + face * velocity.length()).checked_normalize().unwrap_or(face)
}

impl<'a> Contact<'a> {
    /// It starts from the impulses of the last tick.
    pub fn new(
        Stance { setup, units, axes }: Stance,
        (index, motion, hub): (usize, &WheelMotion, &Hub),
        (footing, ground): (&'a Footing, usize),
        movers: &mut Movers,
    ) -> Self {
        let (def, hit, belt) = (&setup.def.wheels[index], &footing.hit, footing.material.surface_velocity);
        let approach = movers.velocity(ground, hit.point, Vec3::ZERO);
        let normal = Vec64::narrow(pushing_normal(footing, approach, def.radius));
        let [load, ahead, aside] = motion.push.map(|push| push * units.tick);
        let mut row = movers.row(ground, hit.point, normal, approach);
        // A miss counts for no more than the strut's own push, so that a blow or a kerb teaches it next to nothing.
        let miss = (row.first_speed - motion.expected_speed).within(load * row.response);
        let surprise = motion.surprise + miss * (LEARNING_RATE * units.tick).min(MOST_LEARNT);
        row.first_speed += surprise;
        let mut strut = Strut::new(def, row, footing.length, normal.widen().dot(axes.up).into(), units);

        let height = (movers.chassis.center - footing.tread).dot(axes.up);
        let point = footing.tread + axes.up * (height * (Fix128::ONE - setup.def.weight_transfer));
        let velocity = movers.velocity(ground, point, belt);
        let rows =
            headings(&axes, motion.steer_angle, normal).map(|heading| movers.row(ground, point, heading, velocity));
        let stretch = stretch(motion, footing, &rows, movers, ground);
        // Further than that, it has been put somewhere else.
        let stretch =
            if stretch[0].hypot(stretch[1]) * Bounded::TWO < def.radius.into() { stretch } else { [Bounded::ZERO; 2] };
        let mut tyre = Tyre::new(def, footing, rows, stretch.map(|stretch| stretch * PULL * units.rate), hub, load);

        movers.set_impulse(&mut strut.row, load);
        tyre.rows.iter_mut().zip([ahead, aside]).for_each(|(row, impulse)| movers.set_impulse(row, impulse));
        Self { footing, ground, strut, tyre, stretch, surprise }
    }

    pub fn rows(&self) -> [&Row; 3] {
        [&self.strut.row, &self.tyre.rows[0], &self.tyre.rows[1]]
    }

    pub fn remember(&self, motion: &mut WheelMotion, hub: &Hub, movers: &Movers, units: &Units) {
        motion.note_footing(self.footing);
        motion.push = self.rows().map(|row| row.impulse * units.rate);
        if self.strut.row.impulse == Bounded::ZERO {
            return;
        }
        (motion.expected_speed, motion.surprise) = (movers.speed(&self.strut.row), self.surprise);
        motion.slip = self.tyre.slip(hub, movers);
        if !self.tyre.is_sliding && hub.speed.abs() < STILL {
            let ([ahead, aside], ground) = (&self.tyre.rows, &movers.grounds[self.ground]);
            let rolled = ahead.direction.widen() * (hub.speed * units.tick - self.stretch[0]).widen();
            let carried = self.footing.material.surface_velocity / units.tick_rate.into();
            let anchor = ahead.point + rolled + carried - aside.direction.widen() * self.stretch[1].widen();
            (motion.is_anchored, motion.anchor) = (1, ground.rotation.widen().inverse_rotate(anchor - ground.center));
        }
    }
}

/// Both points are compared in the ground's frame, where the rounding of its rotation cancels however far its centre is.
fn stretch(motion: &WheelMotion, footing: &Footing, rows: &[Row; 2], movers: &Movers, ground: usize) -> [Bounded; 2] {
    if motion.is_anchored == 0 || motion.ground != footing.hit.collider {
        return [Bounded::ZERO; 2];
    }
    let (center, rotation) = (movers.grounds[ground].center, movers.grounds[ground].rotation.widen());
    let stretch = rotation.rotate(rotation.inverse_rotate(rows[0].point - center) - motion.anchor);
    rows.each_ref().map(|row| stretch.dot(row.direction.widen()).into())
}
