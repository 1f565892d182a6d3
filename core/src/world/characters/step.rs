//! What a step does to characters.
//!
//! They move after the bodies, so they see exactly where each platform went. While the solver runs, a character's body
//! only keeps pace with its ground.

use crate::control::character::{CharacterMotion, Flags, STRAY, Turn};
use crate::dynamics::contact::Pair;
use crate::dynamics::motion::is_within;
use crate::dynamics::space::Class;
use crate::limits::{MAX_POSITION, MAX_SPEED};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::spatial::Bounds;
use crate::support::NONE;
use crate::warnings::Warnings;
use crate::world::state::State;
use alloc::vec::Vec;

impl State {
    /// Before a step, when the state is as it is between steps.
    pub(in crate::world) fn steer_characters(&mut self) -> Warnings {
        let mut warnings = Warnings::empty();
        for index in 0..self.character_motions.len() {
            self.notice_teleport(index);
            self.crouch_or_stand(index);
            self.push_bodies(index);
            self.weigh_on_ground(index);
            warnings |= self.limits_reached(index);
        }
        self.character_hits.clear();
        (0..self.character_motions.len()).for_each(|index| self.set_off(index));
        warnings
    }

    /// Once the bodies have moved, and before triggers and sleep. All are carried before any walks, so that those on
    /// one platform never seem to overlap.
    pub(in crate::world) fn follow_characters(&mut self) {
        if self.character_motions.is_empty() {
            return;
        }
        self.indexes.rosters[Class::Awake as usize].forget();
        let mut listed: Vec<Vec3> = self.character_motions.iter().map(|it| self.motion_of(it.body).center).collect();
        for (index, listed) in listed.iter_mut().enumerate() {
            self.play_turn(index, listed, |turn| turn.ride());
        }
        for (index, listed) in listed.iter_mut().enumerate() {
            self.play_turn(index, listed, |turn| turn.run());
            self.set_pace(index, self.character_motions[index].world_velocity(), true);
        }
        self.indexes.rosters[Class::Awake as usize].forget();
    }

    /// `listed` is where the tree of awake colliders has the character. It is told only of what its searches could miss:
    /// a long move, or a further collider that may have swung round.
    fn play_turn(&mut self, index: usize, listed: &mut Vec3, act: impl FnOnce(&mut Turn)) {
        self.keep_outcome(index, self.take_turn(index, act));
        let CharacterMotion { body, place, turn, .. } = self.character_motions[index];
        let has_swung = turn != Fix64::ZERO && self.bodies.derived(body).colliders.len() > 1;
        if has_swung || !is_within(place - *listed, STRAY.widen()) {
            self.relist_body(body);
            *listed = place;
        }
    }

    /// Wakes what slept against a character that has moved. No island can wake while a step's arrays are in use, so
    /// this comes last.
    pub(in crate::world) fn wake_around_characters(&mut self) {
        let first_event = self.coming_events.len();
        for index in 0..if self.sleepers.is_empty() { 0 } else { self.character_motions.len() } {
            let motion = self.character_motions[index];
            let travel = motion.place - motion.departure;
            if travel == Vec3::ZERO && motion.turn == Fix64::ZERO {
                continue;
            }
            // Ground that is falling asleep still carries it a little.
            let has_moved = !is_within(travel, self.characters.derived(motion.character).slop().widen());
            for &collider in self.bodies.derived(motion.body).colliders.clone().iter() {
                let now = self.space().locate(collider);
                let reach = Vec64([now.geometry.reach() + now.lever.length() + Fix64::ONE; 3]);
                self.rouse_within(&Bounds::around(motion.departure, reach), |state, sleeper| {
                    let pair = [collider, sleeper];
                    Pair::find(&state.sleepers.get(state.island_of(sleeper)).pairs, pair).is_some()
                        && (has_moved || !state.bounds_overlap(pair))
                });
            }
        }
        // They woke in this step, so its events must say so.
        self.events.extend(self.coming_events.drain(first_event..));
    }

    fn crouch_or_stand(&mut self, index: usize) {
        let motion = self.character_motions[index];
        let crouches = motion.is(Flags::WANTS_CROUCH);
        if crouches == motion.is(Flags::CROUCHING) || !crouches && !self.turn_of(index).has_room_to_stand() {
            return;
        }
        let (record, build) = self.characters.get(motion.character);
        let (collider, mut capsule) = (record.collider, self.colliders.def(record.collider));
        build.fit(&mut capsule, crouches);
        self.change_collider(collider, &capsule).expect("a character's sizes are within those of a collider");
        self.character_motions[index].flags.set(Flags::CROUCHING, crouches);
    }

    fn limits_reached(&self, index: usize) -> Warnings {
        let (motion, mut warnings) = (&self.character_motions[index], Warnings::empty());
        warnings.set(Warnings::POSITION, !is_within(motion.place, MAX_POSITION - Fix128::EPSILON));
        warnings.set(Warnings::SPEED, !is_within(motion.world_velocity().widen(), MAX_SPEED - Fix128::EPSILON));
        warnings.set(Warnings::CROWD, motion.is(Flags::CROWDED));
        warnings
    }

    /// Notes where it and its ground start from, and clears what told of the last step.
    fn set_off(&mut self, index: usize) {
        let ground = self.bodies.find(self.character_motions[index].ground.body.0).map(|body| self.motion_of(body));
        let motion = &mut self.character_motions[index];
        if let Some(ground) = ground {
            (motion.ground_center, motion.ground_rotation) = (ground.center, ground.rotation);
        }
        motion.flags.remove(Flags::JUMPED | Flags::HIT_WALL | Flags::HIT_CEILING | Flags::CROWDED);
        (motion.departure, motion.turn) = (motion.place, Fix64::ZERO);
        let pace = motion.drift + core::mem::take(&mut motion.shove);
        self.set_pace(index, pace, false);
    }

    /// Gives a character's body a velocity. A crawl counts as none, or nothing that it touches could fall asleep.
    fn set_pace(&mut self, index: usize, velocity: Vec64, is_over: bool) {
        const CRAWL: Fix128 = Fix128::from_ratio(1, 20);
        let velocity = velocity.within(Vec64([Fix64::narrow(MAX_SPEED); 3])).widen();
        let body = &mut self.motions[self.bodies.derived(self.character_motions[index].body).motion as usize];
        body.velocity = if is_within(velocity, CRAWL) { Vec3::ZERO } else { velocity };
        (body.spin, body.input, body.arrived) = (Vec3::ZERO, NONE, is_over.into());
    }
}
