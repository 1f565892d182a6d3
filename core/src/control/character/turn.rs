//! One character's turn to move: it reads the world, and answers with the character's new records.

use super::controller::Tick;
use super::ground::Ground;
use super::motion::{CharacterMotion, Flags, HitRecord, within_top_speed};
use super::mover::Mover;
use super::obstacle::{Kind, Touch};
use super::planes::{Plane, across, nearest_allowed};
use super::record::CharacterRecord;
use super::shove::Recoil;
use super::surroundings::{Scene, Surroundings};
use crate::dynamics::motion::{Motion, is_within};
use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::limits::{MAX_LEVER, MAX_POSITION, MAX_SPEED};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;

/// How fast a point moves if it is fixed to a body. A point that is out of any body's reach does not.
pub fn velocity_of_point(motion: &Motion, point: Vec3) -> Vec64 {
    let lever = Some(point - motion.center).filter(|&lever| is_within(lever, MAX_LEVER));
    let velocity = lever.map_or(Vec3::ZERO, |lever| motion.velocity + motion.spin.cross(lever));
    Vec64::narrow_within(velocity, Fix64::narrow(MAX_SPEED))
}

pub struct Outcome {
    /// Its `place` is the new position.
    pub motion: CharacterMotion,
    pub rotation: Quat64,
    pub hits: Vec<HitRecord>,
    pub recoil: Option<Recoil>,
}

pub struct Turn<'a> {
    pub(super) mover: Mover<'a>,
    pub(super) record: &'a CharacterRecord,
    pub(super) motion: CharacterMotion,
    pub(super) tick: Tick,
    pub(super) recoil: Option<Recoil>,
    hits: Vec<HitRecord>,
}

impl<'a> Turn<'a> {
    /// It starts from the motion's `place`.
    pub fn new(scene: Scene<'a>, tick: Tick, motion: CharacterMotion) -> Self {
        let (record, build) = scene.characters.get(motion.character);
        let surroundings = Surroundings::new(scene, motion.place, record.collider, *build);
        let mover =
            Mover::new(surroundings, *build, motion.is(Flags::CROUCHING), scene.motion_of(motion.body).rotation);
        Self { mover, record, motion, tick, recoil: None, hits: Vec::new() }
    }

    pub fn finish(mut self) -> Outcome {
        self.motion.place = self.in_world(self.mover.position).within(MAX_POSITION);
        if self.mover.surroundings.is_crowded {
            self.motion.flags.insert(Flags::CROWDED);
        }
        Outcome { motion: self.motion, rotation: self.mover.rotation, hits: self.hits, recoil: self.recoil }
    }

    pub fn has_room_to_stand(&mut self) -> bool {
        let growth = self.mover.build.height(false) - self.mover.height;
        self.mover.look_ahead(self.mover.up * growth, |_| true).is_none()
    }

    /// Finds the ground of a character that was put here, and leaves its velocity in the world as it is.
    pub fn arrive(&mut self) {
        let velocity = self.motion.world_velocity();
        let ground = self.mover.ground().filter(|it| !self.is_leaving(it, velocity, self.velocity_at(&it.touch)));
        self.stand_on(ground);
        self.motion.velocity = if ground.is_some() { velocity - self.motion.drift } else { velocity };
        self.motion.drift = if ground.is_some() { self.motion.drift } else { Vec64::ZERO };
    }

    /// Takes it as far as its ground went in this step. Whatever else has moved may be travelling with it, so only
    /// what is still can be in the way.
    pub fn ride(&mut self) {
        let travel =
            if self.motion.is(Flags::GROUNDED) { self.follow_ground() } else { self.tick.travel(self.motion.drift) };
        let planes = self.mover.slide_among(travel, |obstacle| obstacle.is_still);
        if !self.motion.is(Flags::GROUNDED) {
            self.motion.drift =
                within_top_speed(self.mover.level(nearest_allowed(self.motion.drift, &planes).unwrap_or_default()));
        }
    }

    /// Turns it with its ground, and returns how far that carries it.
    fn follow_ground(&mut self) -> Vec64 {
        let (scene, up, ground) = (self.mover.surroundings.scene, self.mover.up, self.motion.ground);
        let Some(collider) = scene.space.catalog.colliders.find(ground.collider.0) else { return Vec64::ZERO };
        let now = scene.motion_of(scene.body_of(collider));
        let mut travel = now.center - self.motion.ground_center;
        // The centre of its round foot keeps its distance from a platform that tilts.
        let lever = self.in_world(up * self.mover.build.radius) - self.motion.ground_center;
        if now.rotation != self.motion.ground_rotation && is_within(lever, MAX_LEVER) {
            let turn = (now.rotation * self.motion.ground_rotation.inverse()).renormalized();
            travel += turn.rotate(Vec64::narrow(lever)).widen() - lever;
            let [sine, cosine] = [turn.vector.dot(up), turn.scalar].map(|it| it.negated_if(turn.scalar.is_negative()));
            self.motion.turn = Fix64::narrow(sine.widen().atan2(cosine.widen()) * Fix128::TWO);
            self.mover.rotation =
                (self.mover.rotation * Quat64::from_rotation_vector(Vec64::Y * self.motion.turn)).renormalized();
        }
        let belt = self.tick.travel(self.belt_velocity(collider, ground.part, ground.normal));
        Vec64::narrow_within(travel, self.tick.share(MAX_SPEED)) + belt
    }

    /// What a step does once the character has been carried.
    pub fn run(&mut self) {
        self.forget_old_moves();
        self.motion.flags.remove(Flags::MOVED);
        let ground = self.settle();
        if self.record.is_manual() {
            return self.go(Vec64::ZERO, ground);
        }
        let velocity = self.obey_input(self.mover.floor(ground.as_ref()));
        let travel = self.tick.travel(velocity);
        self.go(if ground.is_some() { travel } else { self.rest_of(travel) }, ground);
        self.brace();
    }

    /// Bodies move first, so one that follows a character in flight, such as the lift that it has jumped from, may
    /// have pushed it part of the way that it was going anyway.
    fn rest_of(&self, travel: Vec64) -> Vec64 {
        let Some((direction, pushed)) = self.mover.position.direction_and_length() else { return travel };
        travel - direction * travel.dot(direction).max(Fix64::ZERO).min(pushed)
    }

    /// Under manual control, its velocity is that of the moves between two steps.
    fn forget_old_moves(&mut self) {
        if self.record.is_manual() && !self.motion.is(Flags::MOVED) {
            self.motion.velocity = Vec64::ZERO;
        }
    }

    /// Moves it at the game's call.
    pub fn shift(&mut self, travel: Vec64) {
        let ground = self.settle();
        self.forget_old_moves();
        let velocity = Vec64::narrow_within(travel.widen() * self.tick.rate, Fix64::narrow(MAX_SPEED));
        if self.record.is_manual() {
            self.motion.velocity = within_top_speed(self.motion.velocity + velocity);
            self.motion.flags.insert(Flags::MOVED);
        }
        self.go(travel, ground);
        let velocity = within_top_speed(velocity + self.motion.drift);
        self.hits.iter_mut().for_each(|hit| hit.velocity = velocity);
    }

    /// Gets it out of what has moved into it, and finds its ground. That may be a platform that has caught it up.
    fn settle(&mut self) -> Option<Ground> {
        self.mover.recover();
        let (ground, is_grounded) = (self.mover.ground(), self.motion.is(Flags::GROUNDED));
        let catches =
            |ground: &Ground| !self.is_leaving(ground, self.motion.world_velocity(), self.velocity_at(&ground.touch));
        let ground = ground.filter(|ground| is_grounded || catches(ground));
        if !is_grounded && ground.is_some() {
            self.stand_on(ground);
        }
        ground
    }

    /// Whether a motion goes up, and away from the ground, against that ground's own.
    fn is_leaving(&self, ground: &Ground, motion: Vec64, of_ground: Vec64) -> bool {
        let (motion, noise) = (motion - of_ground, Fix64(64) + (motion.taxicab_length() >> 20));
        motion.dot(self.mover.up) > noise && motion.dot(ground.normal) > noise
    }

    fn go(&mut self, travel: Vec64, ground: Option<Ground>) {
        let velocity = self.motion.world_velocity();
        let stands = self.travel(travel, ground);
        let has_room = self.mover.recover();
        let heading = if travel == Vec64::ZERO { self.motion.velocity } else { travel };
        let ground = self.mover.ground().filter(|ground| stands || !self.is_leaving(ground, heading, Vec64::ZERO));
        let hits = core::mem::take(&mut self.mover.hits);
        self.lose_speed(&hits, ground.as_ref());
        self.stand_on(ground);
        self.motion.flags.set(Flags::CRUSHED, !has_room);
        for hit in &hits {
            let lean = hit.normal.dot(self.mover.up);
            if lean < -self.mover.build.cosine.min(Fix64::ratio(7, 10)) {
                self.motion.flags.insert(Flags::HIT_CEILING);
            } else if !self.mover.is_walkable(hit.normal) {
                self.motion.flags.insert(Flags::HIT_WALL);
            }
            self.hits.push(HitRecord { velocity, ..self.hit_record(hit) });
        }
    }

    /// Walks or flies, and tells whether that ended on the ground.
    fn travel(&mut self, mut travel: Vec64, ground: Option<Ground>) -> bool {
        let (scene, motion, mass) = (self.mover.surroundings.scene, self.motion, self.record.mass);
        // It pushes what is light, and climbs onto that only when it will not budge.
        let climbs = |collider: u32| {
            let (bodies, body) = (scene.space.catalog.bodies, scene.body_of(collider));
            let is_stuck = body == motion.pushed
                && is_within(scene.motion_of(body).velocity - motion.drift.widen(), Fix128::from_ratio(1, 20));
            bodies.derived(body).inertia.mass >= mass || bodies.handle(body) == motion.ground.body.0 || is_stuck
        };
        let (mover, noise) = (&mut self.mover, Fix64(64) + (travel.taxicab_length() >> 20));
        if motion.is(Flags::GROUNDED) && travel.dot(mover.up) <= noise {
            let level = Some(mover.level(travel)).filter(|level| level.taxicab_length() > noise).unwrap_or_default();
            if mover.walk(level, ground, &climbs).is_some() {
                return true;
            }
            travel -= level;
        }
        let landing = mover.fly(travel);
        landing.is_some_and(|it| mover.walk(mover.level(travel) * it.left, Some(it.ground), &climbs).is_some())
    }

    /// Takes from its velocity what goes into the things that it hit. One that recedes leaves it its own speed.
    fn lose_speed(&mut self, hits: &[Touch], ground: Option<&Ground>) {
        let (mover, mut velocity, mut planes) = (&self.mover, self.motion.velocity, Vec::new());
        for hit in hits {
            let normal = match ground {
                Some(_) if mover.is_walkable(hit.normal) => None,
                Some(_) => mover.skirting(hit.normal, mover.floor(ground)),
                None => Some(hit.normal),
            };
            let Some(normal) = normal else { continue };
            let receding =
                if hit.kind == Kind::Static { Vec64::ZERO } else { self.velocity_at(hit) - self.motion.drift };
            planes.push(Plane { normal, least: receding.dot(normal).min(Fix64::ZERO) - self.yielding(hit) });
            velocity = if ground.is_some() { velocity } else { mover.without_climbing(velocity, hit.normal) };
        }
        velocity = if ground.is_some() { mover.level(velocity) } else { velocity };
        self.motion.velocity = within_top_speed(nearest_allowed(velocity, &planes).unwrap_or_default());
    }

    /// The speed that a tick's push gives to a body that is lighter than the character. It keeps that much of its own,
    /// so that a ball at its feet does not bring it to a halt.
    fn yielding(&self, hit: &Touch) -> Fix64 {
        let scene = &self.mover.surroundings.scene;
        let mass = scene.space.catalog.bodies.derived(scene.body_of(hit.collider)).inertia.mass;
        if hit.kind != Kind::Dynamic || mass >= self.record.mass || self.mover.is_walkable(hit.normal) {
            return Fix64::ZERO;
        }
        Fix64::narrow((self.record.max_push_force / self.tick.rate / mass).min(MAX_SPEED))
    }

    /// Notes what is under it. As it lands or takes off, its velocity in the world stays the same.
    fn stand_on(&mut self, ground: Option<Ground>) {
        let slope = if ground.is_some() { None } else { self.mover.slope() };
        let (was_grounded, up) = (self.motion.is(Flags::GROUNDED), self.mover.up);
        let drift = match ground {
            Some(ground) => self.ground_velocity(&ground),
            None if self.record.is_manual() => Vec64::ZERO,
            None if was_grounded => within_top_speed(across(self.motion.drift, up)),
            None => self.motion.drift,
        };
        self.motion.ground = match (ground, slope) {
            (Some(ground), _) => HitRecord { normal: ground.normal, ..self.hit_record(&ground.touch) },
            (None, slope) => slope.map(|slope| self.hit_record(&slope)).unwrap_or_default(),
        };
        let motion = &mut self.motion;
        if was_grounded != ground.is_some() {
            let velocity = motion.velocity + motion.drift - drift;
            motion.velocity = within_top_speed(if was_grounded { velocity } else { across(velocity, up) });
        }
        motion.drift = drift;
        motion.flags.set(Flags::GROUNDED, ground.is_some());
        motion.flags.set(Flags::SLIDING, slope.is_some());
    }

    fn ground_velocity(&self, Ground { touch, normal, .. }: &Ground) -> Vec64 {
        let foot = Touch { point: self.mover.position + self.mover.up * self.mover.build.radius, ..*touch };
        within_top_speed(self.velocity_at(&foot) + self.belt_velocity(touch.collider, touch.part, *normal))
    }

    /// That of a conveyor's surface.
    fn belt_velocity(&self, collider: u32, part: u32, normal: Vec64) -> Vec64 {
        let space = self.mover.surroundings.scene.space;
        space.catalog.material(space.catalog.material_number(collider, part)).map_or(Vec64::ZERO, |material| {
            across(space.locate(collider).rotation.rotate(Vec64::narrow(material.surface_velocity)), normal)
        })
    }

    pub(super) fn velocity_at(&self, touch: &Touch) -> Vec64 {
        let scene = &self.mover.surroundings.scene;
        if touch.kind == Kind::Static {
            return Vec64::ZERO;
        }
        velocity_of_point(&scene.motion_of(scene.body_of(touch.collider)), self.in_world(touch.point))
    }

    pub(super) fn in_world(&self, point: Vec64) -> Vec3 {
        self.mover.surroundings.origin + point.widen()
    }

    fn hit_record(&self, touch: &Touch) -> HitRecord {
        let catalog = self.mover.surroundings.scene.space.catalog;
        HitRecord {
            owner: self.motion.body,
            part: touch.part,
            material: catalog.material_number(touch.collider, touch.part),
            collider: ColliderHandle(catalog.colliders.handle(touch.collider)),
            body: BodyHandle(catalog.bodies.handle(catalog.colliders.record(touch.collider).body)),
            point: self.in_world(touch.point),
            normal: touch.normal,
            ..HitRecord::default()
        }
    }
}
