//! How the game's events get from a tick, or from a copy of one, to the session or replay that handed it out.

use super::GameEvent;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
struct Contents {
    /// How often it has been emptied.
    round: u64,
    events: Vec<GameEvent>,
}

/// The events of the tick that is being simulated.
#[derive(Clone, Default)]
pub struct Outbox(Arc<Mutex<Contents>>);

impl Outbox {
    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A way in, until the next [`Self::empty`].
    pub fn outlet(&self) -> Outlet {
        Outlet(Some((self.clone(), self.lock().round)))
    }

    /// Takes the events out in their order, and cuts off every outlet.
    pub fn empty(&self, take: impl FnMut(GameEvent)) {
        let mut contents = self.lock();
        contents.round += 1;
        contents.events.drain(..).for_each(take);
    }
}

/// Where a tick's events go. The default drops them.
#[derive(Clone, Default)]
pub struct Outlet(Option<(Outbox, u64)>);

impl Outlet {
    pub fn send(&self, event: GameEvent) {
        let Some((outbox, round)) = &self.0 else { return };
        let mut contents = outbox.lock();
        if contents.round == *round {
            contents.events.push(event);
        }
    }
}

/// Ticks are equal wherever their events go.
impl PartialEq for Outlet {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Outlet {}

impl std::fmt::Debug for Outlet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("..")
    }
}
