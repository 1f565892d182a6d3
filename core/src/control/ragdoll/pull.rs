//! Carries the bones of an anchored ragdoll toward their places in the world.

use crate::math::{Fix128, Vec3};

/// At a blend of a half, the spring's angular frequency, in rad/s.
const HALFWAY_RATE: Fix128 = Fix128::from_int(10);

/// A critically damped spring, stepped by backward Euler. Its frequency grows as `blend / (1 - blend)`, so it does
/// nothing at 0, and at 1 it arrives in a single tick.
#[derive(Clone, Copy)]
pub struct Pull {
    /// What counts of the body's own velocity, the target's, and the one that would arrive in a tick. They sum to 1.
    shares: [Fix128; 3],
    tick_rate: Fix128,
}

impl Pull {
    pub fn new(blend: Fix128, tick_rate: u32) -> Self {
        let (tick_rate, rate) = (Fix128::from(tick_rate), HALFWAY_RATE * blend);
        let taken = rate / (rate + (Fix128::ONE - blend) * tick_rate);
        let kept = Fix128::ONE - taken;
        Self { shares: [kept * kept, Fix128::TWO * kept * taken, taken * taken], tick_rate }
    }

    /// A body's new velocity, or angular velocity. Its target travels by `stride` in this tick, and then is `gap` away.
    pub fn velocity(&self, own: Vec3, stride: Vec3, gap: Vec3) -> Vec3 {
        own * self.shares[0] + (stride * self.shares[1] + gap * self.shares[2]) * self.tick_rate
    }
}
