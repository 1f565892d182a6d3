//! Moving through a replay.

use super::Replay;
use super::format::refusal;
use crate::effects::{Effect, EffectStream};
use crate::error::{Error, Result, check_range, invalid};
use crate::limits::MAX_REPLAY_EFFECT_TICKS;
use crate::smoothing::{DrawPose, Smoother};
use crate::tick::{Tick, check_world_tick};
use detent_core::{Attachments, EventType, World};
use std::time::Duration;

#[derive(Default)]
pub struct Playhead {
    /// Nothing until a snapshot has been loaded, and after a desync.
    position: Option<Position>,
    /// The latest that was handed out.
    tick: Tick,
    smoother: Smoother,
    effects: EffectStream,
}

impl Playhead {
    /// Drops the effects of the place that it leaves.
    fn jump(&mut self) {
        self.effects.abandon_tick();
        self.effects.forget_news();
    }
}

struct Position {
    /// The tick that the world should have.
    tick: u64,
    goal: u64,
    /// The ticks before this one only lead up to a seek's goal.
    first_shown: u64,
    /// How far the clock is past the goal, in ticks, while a clock drives it.
    fraction: Option<f64>,
    tick_rate: u32,
}

impl Replay {
    /// Replaces a world's state with the snapshot of one of the [`Self::snapshot_ticks`], and gives its attachments.
    /// Playback goes on from there.
    pub fn load_snapshot(&mut self, world: &mut World, tick: u64) -> Result<Attachments> {
        let snapshot =
            self.contents.snapshot(tick).ok_or_else(|| invalid("tick", format!("{tick} has no snapshot")))?;
        let mut loaded = World::default();
        let attachments = loaded.load_snapshot_with_geometry(snapshot, &self.geometry)?;
        let has_other_checksum = self.check_playable().is_ok() && Some(loaded.checksum()) != self.checksum_at(tick);
        if loaded.tick() != tick || has_other_checksum {
            return Err(refusal(format!("its snapshot of tick {tick} is not the state that it recorded")));
        }
        world.restore_checkpoint(&loaded.checkpoint());
        let tick_rate = world.settings().tick_rate;
        self.playhead.position = Some(Position { tick, goal: tick, first_shown: tick, fraction: None, tick_rate });
        self.playhead.smoother.reset();
        self.playhead.jump();
        Ok(attachments)
    }

    /// Goes to any tick. It loads the nearest snapshot before that, unless the world is nearer already, and
    /// [`Self::next_tick`] then hands out the ticks between as repeats.
    pub fn seek(&mut self, world: &mut World, tick: u64) -> Result<()> {
        check_range("tick", tick, self.first_tick(), self.last_tick())?;
        let nearest = self.contents.snapshots.range(..=tick).next_back().map_or(tick, |(&nearest, _)| nearest);
        if nearest != tick {
            self.check_playable()?;
        }
        let is_on_the_way = (nearest..=tick).contains(&world.tick())
            && self.playhead.position.as_ref().is_some_and(|position| position.tick == world.tick())
            && self.checksum_at(world.tick()) == Some(world.checksum());
        if !is_on_the_way {
            self.load_snapshot(world, nearest)?;
        }
        let position = self.position()?;
        (position.goal, position.first_shown, position.fraction) = (tick, tick, None);
        self.playhead.jump();
        Ok(())
    }

    /// Has [`Self::next_tick`] hand out every tick up to this one. From the first to the last, that verifies it.
    pub fn play_to(&mut self, tick: u64) -> Result<()> {
        self.check_playable()?;
        let last_tick = self.last_tick();
        let position = self.position()?;
        check_range("tick", tick, position.tick, last_tick)?;
        (position.goal, position.fraction) = (tick, None);
        self.playhead.effects.forget_news();
        Ok(())
    }

    /// Plays on by some time. Scale the time for slow or fast motion.
    pub fn update(&mut self, elapsed: Duration) -> Result<()> {
        self.check_playable()?;
        let last_tick = self.last_tick();
        let position = self.position()?;
        // Without a clock the world was drawn at its goal, which is the end of the step before.
        let ticks = position.fraction.unwrap_or(1.0) + elapsed.as_secs_f64() * f64::from(position.tick_rate);
        let goal = position.goal.saturating_add(ticks as u64);
        (position.goal, position.fraction) = (goal.min(last_tick), (goal <= last_tick).then(|| ticks.fract()));
        self.playhead.effects.forget_news();
        Ok(())
    }

    /// The next tick to simulate, until the goal is reached. It first checks the world against the recording: after
    /// an [`Error::Desync`], seek to go on.
    pub fn next_tick(&mut self, world: &World) -> Result<Option<&Tick>> {
        let Position { tick: number, goal, first_shown, .. } = *self.position()?;
        check_world_tick(world, number)?;
        let recorded = self.checksum_at(number).filter(|_| self.check_playable().is_ok());
        if let Some((recorded, played)) = recorded.map(|it| (it, world.checksum())).filter(|(a, b)| a != b) {
            self.playhead.position = None;
            return Err(Error::Desync { tick: number, recorded, played });
        }
        self.playhead.effects.collect(world);
        self.playhead.effects.settle(number);
        if number == goal {
            return Ok(None);
        }
        let position = self.position()?;
        (position.tick, position.tick_rate) = (number + 1, world.settings().tick_rate);
        if number + 1 == goal {
            self.playhead.smoother.before_last_step(world);
        }
        self.contents.read_tick(number, &mut self.playhead.tick).expect("the goal is within the replay");
        self.playhead.tick.is_repeat = number < first_shown;
        // The limit keeps a verification from piling up the effects of a whole match.
        if number >= first_shown && goal - number <= MAX_REPLAY_EFFECT_TICKS.into() {
            self.playhead.tick.outlet = self.playhead.effects.await_tick(number);
        }
        Ok(Some(&self.playhead.tick))
    }

    /// The [effects](crate::Session::effects) of the ticks played since the last [`Self::update`] or [`Self::play_to`],
    /// each predicted and confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than
    /// [`MAX_REPLAY_EFFECT_TICKS`] before any other goal.
    pub fn effects(&self) -> &[Effect] {
        self.playhead.effects.news()
    }

    /// Chooses which of the engine's events become effects. By default all do but [`EventType::ContactPersist`].
    pub fn set_effect_event_types(&mut self, event_types: &[EventType]) {
        self.playhead.effects.set_event_types(event_types);
    }

    /// Where to draw every dynamic and kinematic body at the time that [`Self::update`] has reached.
    pub fn draw_poses<'a>(&'a self, world: &'a World) -> impl Iterator<Item = DrawPose> {
        let position = self.playhead.position.as_ref().filter(|position| position.goal == world.tick());
        self.playhead.smoother.poses(world, position.and_then(|position| position.fraction).unwrap_or(1.0))
    }

    fn position(&mut self) -> Result<&mut Position> {
        let unplaced = || Error::WrongState("the replay is at no tick: seek first, and again after a desync".into());
        self.playhead.position.as_mut().ok_or_else(unplaced)
    }
}
