//! Turns a player's input into a velocity.

use super::motion::{Flags, within_top_speed};
use super::turn::Turn;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};

/// The constants of a tick.
#[derive(Clone, Copy)]
pub struct Tick {
    pub rate: Fix128,
    pub gravity: Vec3,
}

impl Tick {
    /// What a rate of change adds in a tick.
    pub fn share(&self, rate_of_change: Fix128) -> Fix64 {
        Fix64::narrow(rate_of_change / self.rate)
    }

    /// How far a velocity goes in a tick.
    pub fn travel(&self, velocity: Vec64) -> Vec64 {
        velocity.map(|speed| self.share(speed.widen()))
    }

    fn count(&self, seconds: Fix128) -> u32 {
        (seconds * self.rate).round().to_int() as u32
    }
}

fn no_longer_than(vector: Vec64, longest: Fix64) -> Vec64 {
    let too_long = vector.direction_and_length().filter(|&(_, length)| length > longest);
    too_long.map_or(vector, |(direction, _)| direction * longest)
}

impl Turn<'_> {
    /// Sets the velocity for the end of this tick, and returns the mean velocity over it. `floor` is the normal of
    /// the ground.
    pub(super) fn obey_input(&mut self, floor: Vec64) -> Vec64 {
        let up = self.mover.up;
        let mut rise = self.motion.velocity.dot(up);
        let level = self.steer(self.stays_down(rise));
        if self.takes_jump() {
            // It must outrun a slope that it is running up.
            let speed = Fix64::narrow(self.record.jump_speed);
            rise = rise.max(speed).max(self.mover.rise(level, floor) + (speed >> 1));
        }
        if self.stays_down(rise) {
            self.motion.velocity = within_top_speed(level);
            return self.motion.velocity;
        }
        let lowest = rise.min(-Fix64::narrow(self.record.max_fall_speed));
        let next = (rise - self.tick.share(self.record.gravity(self.tick.gravity))).max(lowest);
        self.motion.velocity = within_top_speed(level + up * next);
        // The mean of the two makes a jump an exact parabola.
        within_top_speed(level + up * ((rise + next) >> 1))
    }

    /// Whether it is on the ground, and a speed upwards is too small to take it off.
    fn stays_down(&self, rise: Fix64) -> bool {
        self.motion.is(Flags::GROUNDED) && rise < Fix64(1 << 16)
    }

    /// The level velocity after a tick of input.
    fn steer(&self, has_grip: bool) -> Vec64 {
        let (record, motion) = (self.record, &self.motion);
        let movement = no_longer_than(self.mover.level(Vec64::narrow(motion.movement)), Fix64::ONE);
        let speed = if motion.is(Flags::CROUCHING) { record.crouch_speed } else { record.speed };
        let (wish, level) = (movement * Fix64::narrow(speed), self.mover.level(motion.velocity));
        if has_grip {
            return level + no_longer_than(wish - level, self.tick.share(record.acceleration));
        }
        // In the air nothing brakes it, and steering adds no speed beyond its own.
        let push = self.mover.without_climbing(movement, motion.ground.normal);
        no_longer_than(level + push * self.tick.share(record.air_acceleration), level.length().max(wish.length()))
    }

    /// Counts down the coyote time and the jump buffer, and tells whether they meet in this tick.
    fn takes_jump(&mut self) -> bool {
        let motion = &mut self.motion;
        if motion.is(Flags::WANTS_JUMP) && !motion.is(Flags::HELD_JUMP) {
            motion.jump_ticks = self.tick.count(self.record.jump_buffer_time) + 1;
        }
        if motion.is(Flags::GROUNDED) {
            motion.coyote_ticks = self.tick.count(self.record.coyote_time) + 1;
        }
        let jumps = motion.jump_ticks > 0 && motion.coyote_ticks > 0;
        let count_down = |ticks: u32| if jumps { 0 } else { ticks.saturating_sub(1) };
        (motion.jump_ticks, motion.coyote_ticks) = (count_down(motion.jump_ticks), count_down(motion.coyote_ticks));
        motion.flags.set(Flags::HELD_JUMP, motion.is(Flags::WANTS_JUMP));
        motion.flags.set(Flags::JUMPED, jumps);
        jumps
    }
}
