//! Giving way to a dynamic body that is about to run into a character.
//!
//! To the solver a character's collider is immovable, and would stop a lorry dead. So the character takes its share of
//! the blow beforehand, and its collider retreats at the speed that the two will then have in common.

use super::motion::{Flags, within_top_speed};
use super::obstacle::{Kind, Touch};
use super::turn::Turn;
use crate::math::narrow::{Fix64, Vec64};
use alloc::vec::Vec;

/// Bodies are seen coming at up to this speed, in m/s.
const FASTEST: Fix64 = Fix64::from_int(60);
/// What comes more slowly is simply held up, in m/s.
const SLOWEST: Fix64 = Fix64::ratio(1, 10);

impl Turn<'_> {
    pub(super) fn brace(&mut self) {
        let (figure, range) = (self.mover.figure(), self.tick.share(FASTEST.widen()));
        let mut near = Vec::new();
        for obstacle in self.mover.surroundings.around(&figure, range, Vec64::ZERO) {
            if obstacle.kind == Kind::Dynamic && !obstacle.is_still {
                let first = near.len();
                obstacle.each_touch(&figure, range, |touch| near.push(touch));
                near[first..].sort_by_key(|touch| touch.distance);
                near.truncate(first + 1);
            }
        }
        let blows = near.iter().filter_map(|touch| self.blow(touch));
        let Some((direction, gain)) = blows.max_by_key(|&(_, gain)| gain) else { return };
        let braking =
            if self.motion.is(Flags::GROUNDED) { self.record.acceleration } else { self.record.air_acceleration };
        let retreat = (self.motion.velocity.dot(direction) + gain - self.tick.share(braking)).max(Fix64::ZERO);
        let behind = self.mover.look_ahead(self.tick.travel(direction * retreat), |it| it.kind != Kind::Dynamic);
        // With its back to a wall it cannot give way.
        if behind.is_none_or(|touch| {
            self.mover.is_walkable(touch.normal) || touch.normal.dot(direction) > -Fix64::ratio(1, 2)
        }) {
            self.motion.velocity = within_top_speed(self.motion.velocity + direction * gain);
            self.motion.shove = within_top_speed(direction * retreat);
        }
    }

    /// The level direction in which a body will hit it within a tick, and the speed that it gains by that.
    fn blow(&self, touch: &Touch) -> Option<(Vec64, Fix64)> {
        let (scene, mover) = (&self.mover.surroundings.scene, &self.mover);
        let is_beside = touch.normal.dot(mover.up).abs() < Fix64::ratio(7, 10);
        let body = scene.space.catalog.bodies.derived(scene.body_of(touch.collider));
        let is_ground =
            scene.space.catalog.bodies.find(self.motion.ground.body.0) == Some(scene.body_of(touch.collider));
        let direction = mover.outward(touch.normal).filter(|_| is_beside && !is_ground)?;
        let speed = (self.velocity_at(touch) - self.motion.drift).dot(direction);
        let arrives = speed > SLOWEST && self.tick.share(speed.widen()) > touch.distance;
        let share = Fix64::narrow(body.inertia.mass / (body.inertia.mass + self.record.mass));
        arrives.then(|| (direction, ((speed - self.motion.velocity.dot(direction)) * share).max(Fix64::ZERO)))
    }
}
