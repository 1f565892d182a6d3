//! Moving a character at the game's call, and what that shares with the step.

use crate::control::character::public::CharacterMove;
use crate::control::character::{Flags, Outcome, Recoil, Scene, Tick, Turn};
use crate::dynamics::CharacterHandle;
use crate::error::{Result, check_vector};
use crate::limits::{MAX_CHARACTER_HITS, MAX_CHARACTER_MOVE, MAX_SPEED};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Pose, Vec3};
use crate::world::World;
use crate::world::state::State;

impl World {
    /// Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground
    /// unless `displacement` goes up. The bodies that it runs into are pushed in the next step.
    pub fn move_character(&mut self, character: CharacterHandle, displacement: Vec3) -> Result<CharacterMove> {
        let state = &mut self.state;
        let index = state.find_character(character)?;
        check_vector("displacement", displacement, MAX_CHARACTER_MOVE)?;
        state.notice_teleport(index);
        let blocks = Flags::HIT_WALL | Flags::HIT_CEILING;
        let before = state.character_motions[index];
        state.character_motions[index].flags.remove(blocks);
        let outcome = state.take_turn(index, |turn| turn.shift(Vec64::narrow(displacement)));
        let after = outcome.motion;
        if after.place != before.place {
            state.disturb_body(after.body);
        }
        state.keep_outcome(index, outcome);
        if after.place != before.place {
            state.relist_body(after.body);
        }
        state.character_motions[index].flags.insert(before.flags & blocks);
        Ok(CharacterMove {
            displacement: after.place - before.place,
            ground_state: after.ground_state(),
            hit_wall: after.is(Flags::HIT_WALL),
            hit_ceiling: after.is(Flags::HIT_CEILING),
        })
    }

    /// Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it is.
    pub fn set_character_pose(&mut self, character: CharacterHandle, pose: Pose) -> Result<()> {
        let index = self.state.find_character(character)?;
        self.set_pose(self.character_body(character)?, pose)?;
        self.state.notice_teleport(index);
        Ok(())
    }

    /// Sets a character's velocity in the world, in m/s. One that goes up takes it off the ground, as a spring would.
    pub fn set_character_velocity(&mut self, character: CharacterHandle, velocity: Vec3) -> Result<()> {
        let index = self.state.find_character(character)?;
        check_vector("velocity", velocity, MAX_SPEED)?;
        self.state.launch_character(index, velocity);
        Ok(())
    }
}

impl State {
    pub(super) fn launch_character(&mut self, index: usize, velocity: Vec3) {
        let motion = &mut self.character_motions[index];
        motion.velocity = Vec64::narrow(velocity) - motion.drift;
    }

    /// Finds the ground again if the game has put the character's body somewhere else.
    pub(super) fn notice_teleport(&mut self, index: usize) {
        let motion = &self.character_motions[index];
        if motion.place != self.motion_of(motion.body).center {
            self.find_footing(index);
        }
    }

    pub(super) fn find_footing(&mut self, index: usize) {
        self.character_motions[index].place = self.motion_of(self.character_motions[index].body).center;
        self.character_motions[index] = self.take_turn(index, |turn| turn.arrive()).motion;
    }

    pub(super) fn character_tick(&self) -> Tick {
        Tick { rate: Fix128::from(self.settings.tick_rate), gravity: self.settings.gravity }
    }

    pub(super) fn character_scene(&self) -> Scene<'_> {
        Scene {
            space: self.space(),
            characters: &self.characters,
            character_motions: &self.character_motions,
            tick: Fix64::ratio(1, self.settings.tick_rate.into()),
        }
    }

    pub(super) fn turn_of(&self, index: usize) -> Turn<'_> {
        Turn::new(self.character_scene(), self.character_tick(), self.character_motions[index])
    }

    pub(super) fn take_turn(&self, index: usize, act: impl FnOnce(&mut Turn)) -> Outcome {
        let mut turn = self.turn_of(index);
        act(&mut turn);
        turn.finish()
    }

    /// Puts a character's body where its turn ended. The caller must tell the tree of awake colliders.
    pub(super) fn keep_outcome(&mut self, index: usize, Outcome { motion, rotation, hits, recoil }: Outcome) {
        if let Some(Recoil { body, impulse, lever }) = recoil {
            // One that would take the body past a limit is refused, and leaves the blow to the solver.
            _ = self.strike(body, impulse, lever.cross(impulse));
        }
        self.character_motions[index] = motion;
        let body = &mut self.motions[self.bodies.derived(motion.body).motion as usize];
        (body.center, body.rotation) = (motion.place, rotation);
        for hit in hits {
            let kept = self.hits_of(motion.body);
            let is_known = self.character_hits[kept.clone()]
                .iter()
                .any(|known| known.collider == hit.collider && known.normal.dot(hit.normal) > Fix64::ratio(99, 100));
            if !is_known && kept.len() < MAX_CHARACTER_HITS as usize {
                self.character_hits.insert(kept.end, hit);
            }
        }
    }
}
