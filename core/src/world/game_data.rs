//! The game's own bytes, on the world and on each body. They are part of the state, so they rewind and are checksummed.

use super::World;
use crate::dynamics::BodyHandle;
use crate::error::{Result, invalid};
use crate::limits::{MAX_BODY_DATA_BYTES, MAX_WORLD_DATA_BYTES};
use alloc::format;
use bytemuck::{Pod, bytes_of, try_pod_read_unaligned};

impl World {
    /// The game's own bytes, such as scores. A new world has none.
    pub fn game_data(&self) -> &[u8] {
        &self.state.game_data
    }

    /// Replaces the game's own bytes. They must hold no pointer, and nothing that differs between peers.
    pub fn set_game_data(&mut self, bytes: &[u8]) -> Result<()> {
        check_length(bytes, MAX_WORLD_DATA_BYTES)?;
        self.state.game_data.clear();
        self.state.game_data.extend_from_slice(bytes);
        Ok(())
    }

    /// The game's own bytes as a struct of their size, or all zeros if there are none.
    pub fn read_game_data<T: Pod>(&self) -> Result<T> {
        typed(self.game_data())
    }

    /// Replaces the game's own bytes with a struct's.
    pub fn write_game_data<T: Pod>(&mut self, value: &T) -> Result<()> {
        self.set_game_data(bytes_of(value))
    }

    /// The game's own bytes on a body, such as its health. A new body has none.
    pub fn body_game_data(&self, body: BodyHandle) -> Result<&[u8]> {
        Ok(self.state.body_game_data.get(self.state.find_body(body)?))
    }

    /// Replaces the game's own bytes on a body. They go when the body does.
    pub fn set_body_game_data(&mut self, body: BodyHandle, bytes: &[u8]) -> Result<()> {
        let body = self.state.find_body(body)?;
        check_length(bytes, MAX_BODY_DATA_BYTES)?;
        self.state.body_game_data.set(body, bytes);
        Ok(())
    }

    /// A body's bytes as a struct of their size, or all zeros if it has none.
    pub fn read_body_game_data<T: Pod>(&self, body: BodyHandle) -> Result<T> {
        typed(self.body_game_data(body)?)
    }

    /// Replaces a body's bytes with a struct's.
    pub fn write_body_game_data<T: Pod>(&mut self, body: BodyHandle, value: &T) -> Result<()> {
        self.set_body_game_data(body, bytes_of(value))
    }
}

fn check_length(bytes: &[u8], limit: u32) -> Result<()> {
    match bytes.len() <= limit as usize {
        true => Ok(()),
        false => Err(invalid("game_data", format!("must hold at most {limit} bytes, but holds {}", bytes.len()))),
    }
}

pub(super) fn typed<T: Pod>(bytes: &[u8]) -> Result<T> {
    if bytes.is_empty() {
        return Ok(T::zeroed());
    }
    let mismatch = |_| format!("holds {} bytes, but the struct has {}", bytes.len(), size_of::<T>());
    try_pod_read_unaligned(bytes).map_err(|error| invalid("game_data", mismatch(error)))
}
