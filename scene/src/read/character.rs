//! A character, its input, and the entries that act on one.

use detent_core::limits::MAX_CHARACTER_MOVE;
use detent_core::{CharacterControl, CharacterDef, CharacterInput};

use super::entry::allow;
use super::{filter, index};
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::{CharacterAction, Operation};
use crate::parts::reserve;
use crate::stage::Stage;

/// Those that an entry can change.
const SETTINGS: &[&str] = &[
    "position",
    "rotation",
    "velocity",
    "radius",
    "height",
    "crouch_height",
    "step_height",
    "snap_distance",
    "max_slope",
    "mass",
    "max_push_force",
    "control",
    "speed",
    "crouch_speed",
    "acceleration",
    "air_acceleration",
    "jump_speed",
    "gravity",
    "max_fall_speed",
    "coyote_time",
    "jump_buffer_time",
    "layers",
    "mask",
    "group",
    "user_data",
];
const INPUTS: &[&str] = &["movement", "jump", "crouch"];
const CONTROLS: &[(&str, CharacterControl)] =
    &[("input", CharacterControl::Input), ("manual", CharacterControl::Manual)];

/// Gives its body the next index. Also gives the operation that creates the same character again.
pub fn create(node: Node, stage: &mut Stage) -> Result<Operation> {
    let object = node.object(&[&["name", "input", "extras"], SETTINGS].concat())?;
    let def = Box::new(change(&object)?.applied_to(CharacterDef::default()));
    let (character, body) = (reserve(&mut stage.parts.characters), reserve(&mut stage.parts.bodies));
    stage.parts.bodies[body].name = object.optional("name", Node::string)?.map(String::from);
    let mut steps = vec![Operation::Character(character, CharacterAction::Add { body, def }).tried(&object, stage)?];
    if let Some(input) = object.optional("input", |input| input.object(INPUTS))? {
        steps.push(Operation::Character(character, input_action(&input)?).tried(&input, stage)?);
    }
    Ok(Operation::All(steps))
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["character"])?;
    create(entry.required("character")?, stage)
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Character(subject(entry, SETTINGS, stage)?, CharacterAction::Set(change(entry)?)))
}

pub fn set_input(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Character(subject(entry, INPUTS, stage)?, input_action(entry)?))
}

pub fn shift(entry: &Object, stage: &Stage) -> Result<Operation> {
    let character = subject(entry, &["displacement"], stage)?;
    let displacement = entry.required("displacement")?.vector_within(MAX_CHARACTER_MOVE)?;
    Ok(Operation::Character(character, CharacterAction::Move(displacement)))
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Character(subject(entry, &[], stage)?, CharacterAction::Remove))
}

/// The character that an entry with these further fields acts on.
fn subject(entry: &Object, fields: &[&str], stage: &Stage) -> Result<usize> {
    allow(entry, &[&["character"], fields].concat())?;
    let exists = |&character: &_| stage.world.contains_character(character);
    index::existing(entry.required("character")?, "character", &stage.parts.characters, exists, stage)
}

fn change(object: &Object) -> Result<Change<CharacterDef>> {
    Ok(read_change!(object => CharacterDef {
        position: Node::vector,
        rotation: Node::rotation,
        velocity: Node::vector,
        radius: Node::number,
        height: Node::number,
        crouch_height: Node::number,
        step_height: Node::number,
        snap_distance: Node::number,
        max_slope: Node::number,
        mass: Node::number,
        max_push_force: Node::number,
        control: |word| word.choice("control", CONTROLS),
        speed: Node::number,
        crouch_speed: Node::number,
        acceleration: Node::number,
        air_acceleration: Node::number,
        jump_speed: Node::number,
        gravity: |node| node.or_null(Node::number),
        max_fall_speed: Node::number,
        coyote_time: Node::number,
        jump_buffer_time: Node::number,
        layers: filter::layers,
        mask: filter::layers,
        group: Node::integer,
        user_data: Node::whole::<u64>,
    }))
}

fn input_action(object: &Object) -> Result<CharacterAction> {
    Ok(CharacterAction::SetInput(read_change!(object => CharacterInput {
        movement: Node::vector,
        jump: Node::boolean,
        crouch: Node::boolean,
    })))
}
