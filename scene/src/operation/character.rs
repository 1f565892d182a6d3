//! What can be done to a character.

use detent_core::math::Vec3;
use detent_core::{CharacterDef, CharacterInput, Result};

use crate::change::Change;
use crate::stage::Stage;

#[derive(Debug)]
pub enum CharacterAction {
    Add { body: usize, def: Box<CharacterDef> },
    Set(Change<CharacterDef>),
    SetInput(Change<CharacterInput>),
    Move(Vec3),
    Remove,
}

impl CharacterAction {
    pub fn apply(&self, index: usize, Stage { world, parts, .. }: &mut Stage) -> Result<()> {
        let character = parts.characters[index];
        match self {
            Self::Add { body, def } => {
                parts.characters[index] = world.create_character(def)?;
                world.character_body(parts.characters[index]).map(|handle| parts.bodies[*body].bind(world, handle))
            }
            Self::Set(change) => {
                let def = change.applied_to(world.character_def(character)?);
                world.set_character_def(character, &def)
            }
            Self::SetInput(change) => {
                let input = change.applied_to(world.character_input(character)?);
                world.set_character_input(character, &input)
            }
            Self::Move(displacement) => world.move_character(character, *displacement).map(drop),
            Self::Remove => world.remove_character(character),
        }
    }
}
