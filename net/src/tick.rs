//! What the game's tick code is given, by a session and by a replay alike.

use crate::effects::{GameEvent, Outlet};
use crate::error::{Error, Result, read_struct};
use crate::limits::MAX_PLAYERS;
use crate::standard_input::StandardInput;
use bytemuck::Pod;
use detent_core::{BodyHandle, World};

/// A tick to simulate: apply its inputs to the world, and step that once.
///
/// Only [`Self::number`] and the inputs may affect the world. The rest differs between peers.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tick {
    pub(crate) number: u64,
    pub(crate) is_repeat: bool,
    pub(crate) is_confirmed: bool,
    /// A bit for each player whose input is a guess.
    pub(crate) guessed: u8,
    /// A bit for each player who is in the game.
    present: u8,
    player_count: u32,
    /// An input for each player, with zeros for one who is absent.
    inputs: Vec<u8>,
    pub(crate) outlet: Outlet,
}

impl Clone for Tick {
    fn clone(&self) -> Self {
        Self { inputs: self.inputs.clone(), outlet: self.outlet.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.inputs.clone_from(&source.inputs);
        *self = Self { inputs: std::mem::take(&mut self.inputs), outlet: source.outlet.clone(), ..*source };
    }
}

impl Tick {
    /// Becomes a confirmed first simulation with these inputs, each of `input_size` bytes.
    pub(crate) fn fill<'a>(&mut self, number: u64, input_size: usize, inputs: impl Iterator<Item = Option<&'a [u8]>>) {
        self.inputs.clear();
        *self = Self { number, is_confirmed: true, inputs: std::mem::take(&mut self.inputs), ..Self::default() };
        for input in inputs {
            self.present |= u8::from(input.is_some()) << self.player_count;
            self.player_count += 1;
            self.inputs.extend_from_slice(input.unwrap_or_default());
            self.inputs.resize(self.player_count as usize * input_size, 0);
        }
    }

    /// The world's tick before the step.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether this tick has been simulated before, and is repeated after a rollback.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not
    /// simulated again, so watch [`Session::confirmed_tick`](crate::Session::confirmed_tick) for that.
    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// Whether a player's input, and whether the player is in the game at all, is a guess.
    pub fn is_guessed(&self, player: u32) -> bool {
        has_bit(self.guessed, player)
    }

    /// How many players the match has room for.
    pub fn player_count(&self) -> u32 {
        self.player_count
    }

    /// Whether a player is in the game at this tick, and so has an input.
    pub fn is_present(&self, player: u32) -> bool {
        has_bit(self.present, player)
    }

    /// A player's input, unless the player is not in the game at this tick.
    pub fn input(&self, player: u32) -> Option<&[u8]> {
        let size = self.inputs.len().checked_div(self.player_count as usize)?;
        self.is_present(player).then(|| &self.inputs[player as usize * size..][..size])
    }

    /// [`Self::input`] for each player in turn.
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = Option<&[u8]>> + Clone {
        (0..self.player_count).map(|player| self.input(player))
    }

    /// A player's input as a struct of its size.
    pub fn read_input<T: Pod>(&self, player: u32) -> Result<Option<T>> {
        self.input(player).map(|bytes| read_struct("input", bytes)).transpose()
    }

    /// A player's input, in a game that uses [`StandardInput`].
    pub fn standard_input(&self, player: u32) -> Result<Option<StandardInput>> {
        Ok(self.read_input(player)?.map(StandardInput::from_bytes))
    }

    /// Adds an event of the game's own to the [effects](crate::Session::effects), with at most
    /// [`MAX_EVENT_DATA_SIZE`](crate::limits::MAX_EVENT_DATA_SIZE) bytes of data. Call it in every simulation of the
    /// tick, repeats too, before the step or after it. It never reaches the world.
    ///
    /// Its type and its body tell it from other events after a rollback. A copy of the tick serves as well, until the
    /// next is asked for. After that, or on a tick that nothing handed out, the event is dropped.
    pub fn emit(&self, event_type: u32, body: Option<BodyHandle>, data: &[u8]) -> Result<()> {
        GameEvent::new(event_type, body, data).map(|event| self.outlet.send(event))
    }
}

fn has_bit(bits: u8, player: u32) -> bool {
    player < MAX_PLAYERS && bits >> player & 1 == 1
}

/// Refuses a world that the game did not step exactly once for each tick.
pub(crate) fn check_world_tick(world: &World, expected: u64) -> Result<()> {
    if world.tick() == expected {
        return Ok(());
    }
    Err(Error::WrongState(format!(
        "the world is at tick {}, but should be at {expected}: step it exactly once for each tick, and at no other \
         time. To load a save, start a new session",
        world.tick()
    )))
}
