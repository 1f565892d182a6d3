//! The world's recent past: which ticks were guessed, which are confirmed, and the checkpoints to go back to.

use super::inputs::{HISTORY, Inputs};
use crate::effects::Outlet;
use crate::error::Result;
use crate::limits::MAX_WINDOW;
use crate::tick::{Tick, check_world_tick};
use detent_core::{Checkpoint, CheckpointRing, World};
use std::collections::VecDeque;

/// Room for the longest prediction, and for twice as many confirmed ticks that await the other peers' checksums.
/// The ring takes memory only for what is in use.
const RING_CAPACITY: u32 = 3 * MAX_WINDOW + 2;

pub struct Timeline {
    ring: CheckpointRing,
    /// The latest state that no guess went into.
    pub confirmed: u64,
    /// The tick that the world has, once it has made the step that it was last given.
    pub cursor: u64,
    /// The furthest that the cursor has been.
    pub head: u64,
    /// The ticks from the confirmed one to the cursor, as they were simulated.
    simulated: VecDeque<Tick>,
    /// The latest that was handed out.
    current: Tick,
    owed: Owed,
    /// Those of the latest confirmed ticks.
    checksums: VecDeque<u64>,
}

/// What must happen before the next tick.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owed {
    Nothing,
    /// The game steps the world.
    Step,
    /// The world takes on the confirmed state, which came from another peer.
    Restore,
}

impl Timeline {
    pub fn new(world: &World) -> Self {
        let (mut ring, tick) = (CheckpointRing::new(RING_CAPACITY).expect("it is within the limit"), world.tick());
        ring.save(world);
        let (simulated, current, checksums) = (VecDeque::new(), Tick::default(), [world.checksum()].into());
        Self { ring, confirmed: tick, cursor: tick, head: tick, simulated, current, owed: Owed::Nothing, checksums }
    }

    /// A timeline from a state that the game's world does not have yet.
    pub fn downloaded(state: &World) -> Self {
        Self { owed: Owed::Restore, ..Self::new(state) }
    }

    pub fn checkpoint(&self, tick: u64) -> Option<&Checkpoint> {
        self.ring.get(tick)
    }

    pub fn confirmed_checkpoint(&self) -> &Checkpoint {
        self.ring.get(self.confirmed).expect("the confirmed tick is always kept")
    }

    pub fn first_checksum_tick(&self) -> u64 {
        self.confirmed + 1 - self.checksums.len() as u64
    }

    pub fn checksum_at(&self, tick: u64) -> Option<u64> {
        self.checksums.get(usize::try_from(tick.checked_sub(self.first_checksum_tick())?).ok()?).copied()
    }

    /// Takes the world back from the game, and returns whether that has stepped it.
    pub fn resume(&mut self, world: &mut World) -> Result<bool> {
        if self.owed == Owed::Restore {
            self.go_to(world, self.confirmed);
        }
        check_world_tick(world, self.cursor)?;
        let has_stepped = std::mem::replace(&mut self.owed, Owed::Nothing) == Owed::Step;
        // A sync test repeats confirmed ticks, whose checkpoints stay as they are.
        if has_stepped && self.cursor > self.confirmed {
            self.ring.save(world);
            self.simulated.push_back(self.current.clone());
        }
        Ok(has_stepped)
    }

    /// The first tick that was simulated with other inputs than are now known or guessed.
    pub fn first_wrong_tick(&self, inputs: &Inputs) -> Option<u64> {
        self.simulated.iter().find(|tick| !tick.inputs().eq(inputs.at(tick.number))).map(Tick::number)
    }

    /// Puts the world at a kept tick. What was guessed after that is dropped.
    pub fn go_to(&mut self, world: &mut World, tick: u64) {
        self.ring.restore(world, tick).expect("a session goes back only as far as it keeps");
        self.simulated.retain(|simulated| simulated.number < tick);
        self.cursor = tick;
    }

    /// Confirms the oldest simulated tick if all its inputs are known, and gives it with the checksum after it. No
    /// tick may be wrong.
    pub fn confirm_next(&mut self, inputs: &Inputs) -> Option<(Tick, u64)> {
        let tick = self.simulated.pop_front_if(|tick| tick.number < inputs.known())?;
        self.confirmed += 1;
        let checksum = self.confirmed_checkpoint().checksum();
        if self.checksums.len() as u64 == HISTORY {
            self.checksums.pop_front();
        }
        self.checksums.push_back(checksum);
        Some((tick, checksum))
    }

    pub fn forget_before(&mut self, tick: u64) {
        self.ring.forget_before(tick.min(self.confirmed));
    }

    pub fn oldest_kept(&self) -> u64 {
        self.ring.ticks().next().unwrap_or(self.confirmed)
    }

    /// The tick at the cursor, for the game to simulate.
    pub fn hand_out(&mut self, inputs: &Inputs, outlet: Outlet) -> &Tick {
        inputs.fill(self.cursor, &mut self.current);
        (self.current.is_repeat, self.current.outlet) = (self.cursor < self.head, outlet);
        self.cursor += 1;
        (self.head, self.owed) = (self.head.max(self.cursor), Owed::Step);
        &self.current
    }
}
