//! Giving way to a dynamic body that is about to run into a character.
//!
//! To the solver a character's collider is immovable, and would stop a lorry dead. So the character takes its share of
//! the blow beforehand, and its collider retreats at the speed that the two will then have in common.

use super::motion::{Flags, within_top_speed};
use super::obstacle::{Kind, Touch};
use super::turn::Turn;
use crate::dynamics::motion::is_within;
use crate::limits::{MAX_IMPULSE, MAX_LEVER};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;

/// Bodies are seen coming at up to this speed, in m/s.
const FASTEST: Fix64 = Fix64::from_int(60);
/// What comes more slowly is simply held up, in m/s.
const SLOWEST: Fix64 = Fix64::ratio(1, 10);

/// What a body loses to the character that it hits, in N·s, at a lever from its centre of mass.
#[derive(Clone, Copy)]
pub struct Recoil {
    pub body: u32,
    pub impulse: Vec3,
    pub lever: Vec3,
}

/// Where a character and a body push each other. Its side touches along a line, and a push that is level with the
/// body's centre of mass tips nothing over. All points are measured from its feet.
pub fn point_of_push(point: Vec3, normal: Vec64, center: Vec3, up: Vec64, height: Fix64) -> Vec3 {
    if normal.dot(up).abs() >= Fix64::ratio(1, 10) {
        return point;
    }
    let up = up.widen();
    point + up * (center.dot(up).clamp(Fix128::ZERO, height.widen()) - point.dot(up))
}

struct Blow {
    /// It is level.
    direction: Vec64,
    /// The speed that the character gains, in m/s.
    gain: Fix64,
    recoil: Option<Recoil>,
}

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
        let Some(Blow { direction, gain, recoil }) = blows.max_by_key(|blow| blow.gain) else { return };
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
            self.recoil = recoil;
        }
    }

    /// The blow of a body that will hit it within a tick.
    ///
    /// The solver stops a light body, so that it bounces, and the character takes that blow only once the two touch.
    /// A heavy one would hardly gain on the retreating collider, so it recoils here and now.
    fn blow(&self, touch: &Touch) -> Option<Blow> {
        let (scene, mover) = (&self.mover.surroundings.scene, &self.mover);
        let (body, is_beside) = (scene.body_of(touch.collider), touch.normal.dot(mover.up).abs() < Fix64::ratio(7, 10));
        let is_ground = scene.space.catalog.bodies.find(self.motion.ground.body.0) == Some(body);
        let direction = mover.outward(touch.normal).filter(|_| is_beside && !is_ground)?;
        let speed = (self.velocity_at(touch) - self.motion.drift).dot(direction);
        let center = scene.motion_of(body).center - self.in_world(mover.position);
        let point = (touch.point - mover.position).widen();
        let lever = point_of_push(point, touch.normal, center, mover.up, mover.height) - center;
        if speed <= SLOWEST || self.tick.share(speed.widen()) <= touch.distance || !is_within(lever, MAX_LEVER) {
            return None;
        }
        let (mass, own) = (scene.mass_felt(body, direction.widen(), lever), self.record.mass);
        let closing = (speed - self.motion.velocity.dot(direction)).max(Fix64::ZERO);
        let gain = closing * Fix64::narrow(mass / (mass + own));
        if mass < own {
            return (touch.distance <= mover.build.slop()).then_some(Blow { direction, gain, recoil: None });
        }
        let impulse = -direction.widen() * (own * gain.widen()).min(MAX_IMPULSE);
        Some(Blow { direction, gain, recoil: Some(Recoil { body, impulse, lever }) })
    }
}
