//! Handing ticks to the game: new ones, rollbacks and the sync test, and checking the confirmed ones.

use super::desync::Desync;
use super::link::Kind;
use super::{Phase, Session};
use crate::effects::{Effect, Outlet};
use crate::error::Result;
use crate::smoothing::DrawPose;
use crate::tick::Tick;
use detent_core::{EventType, World};

impl Session {
    /// The next tick to simulate. Call it after each [`Self::update`] until it gives none, and step the world once for
    /// each. It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
    pub fn next_tick(&mut self, world: &mut World) -> Result<Option<&Tick>> {
        let is_sync_test_repeat = self.timeline.cursor <= self.timeline.confirmed;
        let has_stepped = self.timeline.resume(world)?;
        self.pacer.tick_rate = world.settings().tick_rate;
        self.smoother.after_step(world);
        self.effects.collect(world);
        self.roll_back_wrong_guesses(world);
        self.confirm_ticks();
        self.settle_effects();
        self.compare_checksums();
        if has_stepped && self.settings.sync_test > 0 && self.desync.is_none() {
            if is_sync_test_repeat { self.check_repeat(world) } else { self.start_repeats(world) }
        }
        self.forget_checked_ticks();
        let goal = self.goal();
        if self.timeline.cursor + 1 == goal {
            self.smoother.before_last_step(world);
        }
        Ok((self.timeline.cursor < goal).then(|| self.hand_out()))
    }

    /// The news of events since the last [`Self::update`], for sounds and scores. Read it once a frame, after
    /// [`Self::next_tick`] has given none.
    ///
    /// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
    /// confirmations are the same, and in the same order, on every peer.
    pub fn effects(&self) -> &[Effect] {
        self.effects.news()
    }

    /// Chooses which of the engine's events become effects. By default all do but [`EventType::ContactPersist`].
    pub fn set_effect_event_types(&mut self, event_types: &[EventType]) {
        self.effects.set_event_types(event_types);
    }

    /// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback
    /// changed spread over a few frames. Their order changes as they sleep and wake. Nothing of it reaches the world.
    pub fn draw_poses<'a>(&'a self, world: &'a World) -> impl Iterator<Item = DrawPose> {
        self.smoother.poses(world, self.tick_fraction())
    }

    /// How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
    pub fn tick_fraction(&self) -> f64 {
        if self.timeline.cursor == self.pacer.due { self.pacer.fraction() } else { 1.0 }
    }

    /// How far past the known inputs it may simulate.
    pub(super) fn prediction_window(&self) -> u64 {
        if matches!(self.phase, Phase::Playing) { self.settings.max_prediction.into() } else { 0 }
    }

    fn goal(&self) -> u64 {
        self.timeline.head.max(self.pacer.due.min(self.inputs.known() + self.prediction_window()))
    }

    fn hand_out(&mut self) -> &Tick {
        // A sync test repeats confirmed ticks, whose effects have been told.
        let (tick, confirmed) = (self.timeline.cursor, self.timeline.confirmed);
        let outlet = if tick < confirmed { Outlet::default() } else { self.effects.await_tick(tick) };
        self.timeline.hand_out(&self.inputs, outlet)
    }

    fn settle_effects(&mut self) {
        if self.timeline.cursor == self.timeline.head {
            self.effects.settle(self.timeline.confirmed);
            // No more inputs will come, so a tick that is a guess now stays one.
            if self.ending().is_some() {
                self.effects.cancel_all();
            }
        }
    }

    fn roll_back_wrong_guesses(&mut self, world: &mut World) {
        let Some(tick) = self.timeline.first_wrong_tick(&self.inputs) else { return };
        self.post.statistics.rollbacks += 1;
        self.post.statistics.repeated_ticks += self.timeline.cursor - tick;
        self.smoother.before_rollback(world);
        self.effects.rewind(tick);
        self.timeline.go_to(world, tick);
    }

    fn confirm_ticks(&mut self) {
        if self.has_begun {
            self.begin_recording();
        }
        while let Some((tick, checksum)) = self.timeline.confirm_next(&self.inputs) {
            self.record(&tick, checksum);
        }
    }

    fn compare_checksums(&mut self) {
        let mut first: Option<(u64, u32, u64, u64)> = None;
        for witness in self.links.values_mut().map(|link| &mut link.witness).chain(&mut self.parted_witnesses) {
            while let Some((tick, other)) = witness.take_next(self.timeline.confirmed) {
                if let Some(own) = self.timeline.checksum_at(tick).filter(|&own| own != other) {
                    first = first.into_iter().chain([(tick, witness.peer, own, other)]).min();
                }
            }
        }
        self.parted_witnesses.retain(|witness| !witness.is_spent());
        if let Some((tick, peer, checksum, other_checksum)) = first {
            self.report(Desync { tick, peer, checksum, other_checksum, state: None, repeated_state: None });
        }
    }

    /// Keeps the earliest desync with this peer's state, and puts that into the replay too.
    fn report(&mut self, desync: Desync) {
        if self.desync.as_ref().is_none_or(|known| desync.tick < known.tick) {
            let state = self.timeline.checkpoint(desync.tick).cloned();
            state.iter().for_each(|state| self.recording.add_snapshot(state));
            self.desync = Some(Desync { state, ..desync });
        }
    }

    fn start_repeats(&mut self, world: &mut World) {
        let tick = self.timeline.head.saturating_sub(self.settings.sync_test.into()).max(self.timeline.oldest_kept());
        self.timeline.go_to(world, tick);
    }

    /// After a difference the game goes on from its first simulation, and the test is over.
    fn check_repeat(&mut self, world: &mut World) {
        let (tick, other_checksum, peer) = (world.tick(), world.checksum(), self.settings.local_peer);
        if let Some(checksum) = self.timeline.checksum_at(tick).filter(|&first| first != other_checksum) {
            let repeated_state = Some(world.checkpoint());
            self.report(Desync { tick, peer, checksum, other_checksum, state: None, repeated_state });
            self.timeline.go_to(world, self.timeline.head);
        }
    }

    /// A confirmed state is kept until every peer has vouched for it, since it is the evidence if one does not.
    fn forget_checked_ticks(&mut self) {
        let unverified =
            self.links.values().filter(|link| link.kind != Kind::Follower).map(|link| link.witness.next_tick);
        let repeatable = self.timeline.confirmed.saturating_sub(self.settings.sync_test.into());
        self.timeline.forget_before(unverified.fold(repeatable, u64::min));
    }
}
