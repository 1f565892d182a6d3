//! An effect's life: simulated, predicted, perhaps undone and found again, and at last confirmed or cancelled.

use super::effect::{Effect, EffectEvent, EffectStatus, Occurrence};
use super::matching::find_repeats;
use super::outbox::{Outbox, Outlet};
use detent_core::{EventType, World};
use std::collections::VecDeque;

/// An effect that has been predicted, and is not yet confirmed or cancelled.
struct Prediction {
    id: u64,
    /// As it was last simulated.
    latest: Occurrence,
    /// As the game was told, if it has changed since.
    told: Option<Box<Occurrence>>,
}

impl Prediction {
    fn revise(&mut self, latest: Occurrence) -> Self {
        let told = self.told.take().or_else(|| (latest != self.latest).then(|| Box::new(self.latest)));
        Self { id: self.id, latest, told }
    }

    fn cancellation(&self) -> Effect {
        self.told.as_deref().unwrap_or(&self.latest).effect(self.id, EffectStatus::Cancelled)
    }
}

/// It holds only the ticks that a rollback can reach and one frame's news, whether or not the game reads that.
pub struct EffectStream {
    /// A bit for each type of the engine's events that it takes.
    event_types: u64,
    max_shift: u64,
    outbox: Outbox,
    /// The tick that the game is simulating, if its events are wanted.
    awaited: Option<u64>,
    /// What has been simulated since the last settling, in order.
    fresh: Vec<Occurrence>,
    /// What stands in the ticks before those, in order.
    standing: VecDeque<Prediction>,
    /// What a rollback took away, and a tick may yet bring back.
    undone: Vec<Prediction>,
    last_id: u64,
    news: Vec<Effect>,
}

impl Default for EffectStream {
    fn default() -> Self {
        Self::new(0)
    }
}

fn bit(event_type: EventType) -> u64 {
    1 << event_type as u32
}

impl EffectStream {
    pub fn new(max_shift: u32) -> Self {
        Self {
            event_types: !bit(EventType::ContactPersist),
            max_shift: max_shift.into(),
            outbox: Outbox::default(),
            awaited: None,
            fresh: Vec::new(),
            standing: VecDeque::new(),
            undone: Vec::new(),
            last_id: 0,
            news: Vec::new(),
        }
    }

    pub fn set_event_types(&mut self, event_types: &[EventType]) {
        self.event_types = event_types.iter().fold(0, |bits, &event_type| bits | bit(event_type));
    }

    pub fn news(&self) -> &[Effect] {
        &self.news
    }

    pub fn forget_news(&mut self) {
        self.news.clear();
    }

    /// Wants the events of the tick that is about to be handed out, and gives the way in for the game's own.
    pub fn await_tick(&mut self, tick: u64) -> Outlet {
        self.awaited = Some(tick);
        self.outbox.outlet()
    }

    /// Drops the awaited tick's events.
    pub fn abandon_tick(&mut self) {
        self.awaited = None;
        self.outbox.empty(drop);
    }

    /// Takes the awaited tick's events, if there is one. The world has made its step.
    pub fn collect(&mut self, world: &World) {
        let Some(tick) = self.awaited.take() else { return };
        self.outbox.empty(|event| self.fresh.push(Occurrence { tick, event: EffectEvent::Game(event) }));
        if self.event_types != 0 {
            let wanted = world.events().filter(|event| self.event_types & bit(event.event_type) != 0);
            self.fresh.extend(wanted.map(|event| Occurrence { tick, event: EffectEvent::Engine(event) }));
        }
    }

    /// Undoes this tick and all later ones.
    pub fn rewind(&mut self, tick: u64) {
        self.fresh.truncate(self.fresh.partition_point(|occurrence| occurrence.tick < tick));
        let kept = self.standing.partition_point(|prediction| prediction.latest.tick < tick);
        self.undone.extend(self.standing.drain(kept..));
    }

    /// Makes news of what has been simulated, given that the ticks before `confirmed` are final. A rollback must have
    /// caught up, since only all of its ticks together show which event is which.
    pub fn settle(&mut self, confirmed: u64) {
        self.predict();
        while let Some(prediction) = self.standing.pop_front_if(|prediction| prediction.latest.tick < confirmed) {
            self.news.push(prediction.latest.effect(prediction.id, EffectStatus::Confirmed));
        }
        // Were it cancelled sooner, the next rollback could bring it back, and its sound would play twice.
        let is_past_hope = |it: &mut Prediction| it.latest.tick + it.latest.reach(self.max_shift) < confirmed;
        self.news.extend(self.undone.extract_if(.., is_past_hope).map(|prediction| prediction.cancellation()));
    }

    /// Cancels all that is open, once no more of it can be confirmed.
    pub fn cancel_all(&mut self) {
        let open = self.undone.drain(..).chain(self.standing.drain(..));
        self.news.extend(open.map(|prediction| prediction.cancellation()));
    }

    /// Gives each fresh event the id of the undone one that it repeats, or else predicts it.
    fn predict(&mut self) {
        let mut repeats = Vec::new();
        if !self.fresh.is_empty() && !self.undone.is_empty() {
            repeats = find_repeats(&self.fresh, self.undone.iter().map(|it| &it.latest), self.max_shift);
        }
        for (index, latest) in self.fresh.drain(..).enumerate() {
            self.standing.push_back(match repeats.get(index) {
                Some(&Some(undone)) => self.undone[undone].revise(latest),
                _ => {
                    self.last_id += 1;
                    self.news.push(latest.effect(self.last_id, EffectStatus::Predicted));
                    Prediction { id: self.last_id, latest, told: None }
                }
            });
        }
        let mut revived: Vec<usize> = repeats.into_iter().flatten().collect();
        revived.sort_unstable();
        for index in revived.into_iter().rev() {
            self.undone.swap_remove(index);
        }
    }
}
