//! Adding, reading, changing and removing characters.

mod moving;
mod pushing;
mod step;
mod validate;

use super::World;
use super::state::State;
use crate::control::character::public::{CharacterDef, CharacterInput, CharacterState};
use crate::control::character::{Build, CharacterMotion, CharacterRecord, Flags};
use crate::dynamics::body::{BodyDef, BodyType};
use crate::dynamics::collider::ColliderDef;
use crate::dynamics::{BodyHandle, CharacterHandle, ColliderHandle};
use crate::error::{Error, Result, check_vector};
use crate::limits::MAX_SPEED;
use crate::math::{Pose, Vec3};
use crate::query::Hit;
use crate::shape::Shape;
use crate::support::NONE;
use core::ops::Range;

impl World {
    /// Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next
    /// step or move gets it out.
    pub fn create_character(&mut self, def: &CharacterDef) -> Result<CharacterHandle> {
        let build = Build::new(&CharacterRecord::new(NONE, NONE, def)?);
        if self.state.characters.is_full() || self.state.colliders.is_full() {
            return Err(Error::Full(if self.state.colliders.is_full() { "collider" } else { "character" }));
        }
        let (rotation, user_data) = (def.rotation, def.user_data);
        let body =
            self.create_body(&BodyDef { rotation, user_data, ..BodyDef::new(BodyType::Kinematic, def.position) })?;
        let capsule = ColliderDef::new(Shape::Sphere { radius: def.radius });
        let collider = self.create_collider(body, &fitted(capsule, def, &build, false))?;

        let state = &mut self.state;
        let (body, collider) = (state.find_body(body)?, state.find_collider(collider)?);
        let character = state.characters.insert(CharacterRecord::new(body, collider, def)?);
        *state.characters.derived_mut(character) = build;
        let index = state.character_motions.partition_point(|motion| motion.body < body);
        state.character_motions.insert(index, CharacterMotion::new(body, character));
        state.launch_character(index, def.velocity);
        state.find_footing(index);
        Ok(CharacterHandle(state.characters.handle(character)))
    }

    /// Removes a character with its body. Removing that body does the same.
    pub fn remove_character(&mut self, character: CharacterHandle) -> Result<()> {
        self.remove_body(self.character_body(character)?)
    }

    /// Whether a handle names a character of this world.
    pub fn contains_character(&self, character: CharacterHandle) -> bool {
        self.state.find_character(character).is_ok()
    }

    /// How many characters it has.
    pub fn character_count(&self) -> usize {
        self.state.characters.len() as usize
    }

    /// Every character, in an order that is the same on every peer.
    pub fn characters(&self) -> impl Iterator<Item = CharacterHandle> {
        self.state.characters.indices().map(|character| CharacterHandle(self.state.characters.handle(character)))
    }

    /// A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
    /// velocities and targets that are given to it are ignored.
    pub fn character_body(&self, character: CharacterHandle) -> Result<BodyHandle> {
        Ok(BodyHandle(self.state.bodies.handle(self.state.character_record(character)?.body)))
    }

    /// A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
    pub fn character_collider(&self, character: CharacterHandle) -> Result<ColliderHandle> {
        Ok(ColliderHandle(self.state.colliders.handle(self.state.character_record(character)?.collider)))
    }

    /// The character that a body belongs to, if it belongs to one.
    pub fn body_character(&self, body: BodyHandle) -> Result<Option<CharacterHandle>> {
        let state = &self.state;
        let index = state.character_of_body(state.find_body(body)?);
        Ok(index.map(|index| CharacterHandle(state.characters.handle(state.character_motions[index].character))))
    }

    /// All of a character as it is now. Change fields and pass it to [`Self::set_character_def`].
    pub fn character_def(&self, character: CharacterHandle) -> Result<CharacterDef> {
        Ok(self.state.character_def(self.state.find_character(character)?))
    }

    /// Changes anything about a character. Its feet stay where they are when its size changes.
    pub fn set_character_def(&mut self, character: CharacterHandle, def: &CharacterDef) -> Result<()> {
        let state = &mut self.state;
        let (index, old) = (state.find_character(character)?, *state.character_record(character)?);
        let (record, motion) = (CharacterRecord::new(old.body, old.collider, def)?, state.character_motions[index]);
        let is_launched = def.velocity != motion.world_velocity().widen();
        if record != old {
            *state.characters.record_mut(motion.character) = record;
            *state.characters.derived_mut(motion.character) = Build::new(&record);
        }
        if def.user_data != state.bodies.record(old.body).user_data {
            state.bodies.record_mut(old.body).user_data = def.user_data;
        }
        let build = state.characters.derived(motion.character);
        let capsule = fitted(state.colliders.def(old.collider), def, build, motion.is(Flags::CROUCHING));
        state.change_collider(old.collider, &capsule)?;
        if is_launched {
            state.launch_character(index, def.velocity);
        }
        self.set_character_pose(character, Pose::new(def.position, def.rotation))
    }

    /// Where a character is, how it moves and what it stands on.
    pub fn character_state(&self, character: CharacterHandle) -> Result<CharacterState> {
        Ok(self.state.character_state(self.state.find_character(character)?))
    }

    /// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that it
    /// landed on. Their `distance` and `depth` are 0.
    pub fn character_hits(&self, character: CharacterHandle) -> Result<impl ExactSizeIterator<Item = Hit>> {
        let hits = self.state.hits_of(self.state.character_record(character)?.body);
        Ok(self.state.character_hits[hits].iter().map(|record| record.hit()))
    }

    /// The input that a character was last given.
    pub fn character_input(&self, character: CharacterHandle) -> Result<CharacterInput> {
        Ok(self.state.character_motions[self.state.find_character(character)?].input())
    }

    /// Sets what a character's player holds down, for the next step and all after it. A character under
    /// [manual control](crate::CharacterControl::Manual) heeds only `crouch`.
    pub fn set_character_input(&mut self, character: CharacterHandle, input: &CharacterInput) -> Result<()> {
        let index = self.state.find_character(character)?;
        check_vector("movement", input.movement, MAX_SPEED)?;
        let motion = &mut self.state.character_motions[index];
        motion.movement = input.movement;
        motion.flags.set(Flags::WANTS_JUMP, input.jump);
        motion.flags.set(Flags::WANTS_CROUCH, input.crouch);
        Ok(())
    }
}

/// A character's collider, with the fields that the character decides.
fn fitted(collider: ColliderDef, def: &CharacterDef, build: &Build, crouches: bool) -> ColliderDef {
    let mut collider = ColliderDef { layers: def.layers, mask: def.mask, group: def.group, ..collider };
    build.fit(&mut collider, crouches);
    collider
}

impl State {
    /// The index of a character's motion.
    pub(super) fn find_character(&self, character: CharacterHandle) -> Result<usize> {
        self.character_of_body(self.character_record(character)?.body).ok_or(Error::StaleHandle("character"))
    }

    fn character_record(&self, character: CharacterHandle) -> Result<&CharacterRecord> {
        Ok(self.characters.record(self.characters.find(character.0).ok_or(Error::StaleHandle("character"))?))
    }

    /// The index of the motion of a body's character.
    pub(super) fn character_of_body(&self, body: u32) -> Option<usize> {
        self.character_motions.binary_search_by_key(&body, |motion| motion.body).ok()
    }

    /// Where the hits of a body's character are.
    pub(super) fn hits_of(&self, body: u32) -> Range<usize> {
        let before = |body: u32| self.character_hits.partition_point(|hit| hit.owner < body);
        before(body)..before(body + 1)
    }

    pub(super) fn character_def(&self, index: usize) -> CharacterDef {
        let CharacterState { position, rotation, velocity, .. } = self.character_state(index);
        let record = self.characters.record(self.character_motions[index].character);
        let (collider, user_data) = (self.colliders.record(record.collider), self.bodies.record(record.body).user_data);
        let (layers, mask, group) = (collider.layers, collider.mask, collider.group);
        CharacterDef { position, rotation, velocity, layers, mask, group, user_data, ..record.def() }
    }

    pub(super) fn character_state(&self, index: usize) -> CharacterState {
        let motion = &self.character_motions[index];
        let (body, ground) = (self.body_state(motion.body), motion.ground.hit());
        CharacterState {
            position: body.position,
            rotation: body.rotation,
            velocity: motion.world_velocity().widen(),
            ground_state: motion.ground_state(),
            ground_body: ground.body,
            ground_collider: ground.collider,
            ground_part: ground.part,
            ground_material: ground.material,
            ground_point: ground.point,
            ground_normal: ground.normal,
            ground_velocity: if motion.is(Flags::GROUNDED) { motion.drift.widen() } else { Vec3::ZERO },
            ground_turn: motion.turn.widen(),
            crouching: motion.is(Flags::CROUCHING),
            jumped: motion.is(Flags::JUMPED),
            hit_wall: motion.is(Flags::HIT_WALL),
            hit_ceiling: motion.is(Flags::HIT_CEILING),
            crushed: motion.is(Flags::CRUSHED),
        }
    }

    /// Before a body is removed.
    pub(super) fn drop_characters_of(&mut self, body: u32) {
        if let Some(index) = self.character_of_body(body) {
            self.character_hits.drain(self.hits_of(body));
            self.characters.remove(self.character_motions.remove(index).character);
        }
    }
}
