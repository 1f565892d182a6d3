//! Keeps each character with its kinematic body and its collider, in play and in snapshots.

use crate::control::character::{Build, CharacterRecord};
use crate::dynamics::body::BodyType;
use crate::error::{Error, Result, invalid};
use crate::limits::MAX_CHARACTER_HITS;
use crate::world::state::State;
use crate::world::validate::{require, same_record};
use alloc::vec::Vec;

impl State {
    /// Refuses another type for the body of a character.
    pub(in crate::world) fn check_type_suits_character(&self, body: u32, body_type: BodyType) -> Result<()> {
        if body_type != BodyType::Kinematic && self.character_of_body(body).is_some() {
            return Err(Error::WrongBodyType("the body of a character must stay kinematic"));
        }
        Ok(())
    }

    /// Refuses to part a character from its collider.
    pub(in crate::world) fn check_no_character_needs(&self, collider: u32) -> Result<()> {
        let index = self.character_of_body(self.colliders.record(collider).body);
        if index
            .is_some_and(|index| self.characters.record(self.character_motions[index].character).collider == collider)
        {
            return Err(invalid("collider", "is the capsule of a character: remove the character instead"));
        }
        Ok(())
    }

    /// Checks what a snapshot held.
    pub(in crate::world) fn adopt_characters(&mut self) -> Result<()> {
        for character in self.characters.indices().collect::<Vec<_>>() {
            let record = *self.characters.record(character);
            let made = CharacterRecord::new(record.body, record.collider, &record.def());
            same_record("the characters", character, &record, made)?;
            let has_capsule =
                self.colliders.is_live(record.collider) && self.colliders.record(record.collider).body == record.body;
            require(has_capsule && self.bodies.record(record.body).body_type() == BodyType::Kinematic, "characters")?;
            *self.characters.derived_mut(character) = Build::new(&record);
        }
        let motions = &self.character_motions;
        let is_each_once =
            motions.len() == self.characters.len() as usize && motions.is_sorted_by(|a, b| a.body < b.body);
        let are_sound = motions.iter().all(|motion| {
            motion.is_sound()
                && self.characters.is_live(motion.character)
                && self.characters.record(motion.character).body == motion.body
        });
        require(is_each_once && are_sound, "character motions")?;
        let are_sound = self.character_hits.is_sorted_by_key(|hit| hit.owner)
            && self.character_hits.iter().all(|hit| {
                hit.is_sound()
                    && self.character_of_body(hit.owner).is_some()
                    && self.hits_of(hit.owner).len() <= MAX_CHARACTER_HITS as usize
            });
        require(are_sound, "character hits")
    }
}
