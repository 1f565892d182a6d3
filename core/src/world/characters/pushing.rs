//! The forces of characters on dynamic bodies. They are forces and not impulses, so that friction can hold a heavy
//! body still.

use crate::control::character::{Flags, HitRecord, point_of_push, velocity_of_point};
use crate::dynamics::motion::is_within;
use crate::limits::{MAX_FORCE, MAX_LEVER, MAX_TORQUE};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::spatial::Bounds;
use crate::support::NONE;
use crate::world::state::State;
use alloc::vec::Vec;

/// A character weighs on a body with at most this many times the body's own mass. Contacts would give way under more.
const HEAVIEST_RIDER: Fix128 = Fix128::from_int(10);

struct Push {
    body: u32,
    direction: Vec3,
    point: Vec3,
    /// In N.
    force: Fix128,
}

impl State {
    /// Pushes what a character has run into, with as much of its strength as brings that up to its own speed.
    pub(super) fn push_bodies(&mut self, index: usize) {
        let motion = self.character_motions[index];
        let hits = &self.character_hits[self.hits_of(motion.body)];
        let mut pushes: Vec<Push> = hits.iter().filter_map(|hit| self.push_for(index, hit)).collect();
        pushes.sort_by_key(|push| (push.body, -push.force));
        pushes.dedup_by_key(|push| push.body);
        let strength = self.characters.record(motion.character).max_push_force;
        let total = pushes.iter().fold(Fix128::ZERO, |total, push| total + push.force);
        let share = if total > strength { strength / total } else { Fix128::ONE };
        self.character_motions[index].pushed = pushes.first().map_or(NONE, |push| push.body);
        for push in pushes.into_iter().filter(|push| push.force > Fix128::ZERO) {
            self.rouse(push.body);
            self.press(push.body, push.direction * (push.force * share), push.point);
        }
    }

    fn push_for(&self, index: usize, hit: &HitRecord) -> Option<Push> {
        let motion = &self.character_motions[index];
        let body = self.dynamic_body_at(hit).filter(|_| hit.body != motion.ground.body)?;
        let (record, build) = self.characters.get(motion.character);
        let (up, pushed) = (self.motion_of(motion.body).rotation.rotate(Vec64::Y), self.motion_of(body));
        // It never presses a body into the floor.
        let (direction, _) = (up * hit.normal.dot(up).max(Fix64::ZERO) - hit.normal).direction_and_length()?;
        let height = build.height(motion.is(Flags::CROUCHING));
        let point = point_of_push(hit.point - motion.place, hit.normal, pushed.center - motion.place, up, height)
            + motion.place;
        let lever = Some(point - pushed.center).filter(|&lever| is_within(lever, MAX_LEVER))?;
        // Only what the body does along the normal opens the gap: the top of a ball that rolls is faster than the ball.
        let slant = (-hit.normal.dot(direction)).max(Fix64::ratio(1, 4));
        let retreat = -velocity_of_point(&pushed, point).dot(hit.normal) * slant.reciprocal();
        let shortfall = (hit.velocity.dot(direction) - retreat).max(Fix64::ZERO).widen();
        let mass = self.character_scene().mass_felt(body, hit.normal.widen(), lever);
        let force = (mass * shortfall * self.character_tick().rate).min(record.max_push_force);
        Some(Push { body, direction: direction.widen(), point, force })
    }

    /// A character that stands still does not keep its ground awake.
    pub(super) fn weigh_on_ground(&mut self, index: usize) {
        let motion = self.character_motions[index];
        let Some(body) = self.dynamic_body_at(&motion.ground).filter(|_| motion.is(Flags::GROUNDED)) else { return };
        if motion.velocity != Vec64::ZERO || !self.hits_of(motion.body).is_empty() {
            self.rouse(body);
        }
        if !self.is_sleeping(body) {
            let record = self.characters.record(motion.character);
            let mass = record.mass.min(self.bodies.derived(body).inertia.mass * HEAVIEST_RIDER);
            let weight = (mass * record.gravity(self.settings.gravity)).min(MAX_FORCE);
            self.press(
                body,
                self.motion_of(motion.body).rotation.rotate(-Vec64::Y).widen() * weight,
                motion.ground.point,
            );
        }
    }

    /// The body of a hit, if it is dynamic and has not been taken away since.
    fn dynamic_body_at(&self, hit: &HitRecord) -> Option<u32> {
        let body = self.bodies.find(hit.body.0).filter(|&body| self.bodies.record(body).is_dynamic())?;
        let is_there = |collider: u32| {
            self.space().locate(collider).bounds().overlaps(&Bounds::around(hit.point, Vec64([Fix64::ONE; 3])))
        };
        let is_near = is_within(hit.point - self.motion_of(body).center, MAX_LEVER);
        self.colliders.find(hit.collider.0).is_some_and(|collider| is_near && is_there(collider)).then_some(body)
    }

    /// Adds a force to a body that is awake, as far as the limits allow.
    fn press(&mut self, body: u32, force: Vec3, point: Vec3) {
        let torque = (point - self.motion_of(body).center).cross(force);
        let input = self.input_mut(self.bodies.derived(body).motion as usize);
        input.force = (input.force + force).within(MAX_FORCE);
        input.torque = (input.torque + torque).within(MAX_TORQUE);
    }
}
