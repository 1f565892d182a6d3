//! Where the time of a step goes.

use super::convert::Enum;
use crate::error::Result;
use crate::layout::{Found, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::World;

/// A part of a step. Later versions may add more, and move work between them.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentProfilePhase(pub u32);

impl DetentProfilePhase {
    /// Characters, vehicles and ragdolls, before and after the rest of the step.
    pub const CONTROLLERS: Self = Self(0);
    /// Placing each awake collider, and finding its box.
    pub const BOUNDS: Self = Self(1);
    /// Weighing the force fields on each body.
    pub const FIELDS: Self = Self(2);
    /// Taking in the game's edits, updating the trees, and finding new pairs.
    pub const BROAD_PHASE: Self = Self(3);
    /// Finding the contacts of each pair.
    pub const NARROW_PHASE: Self = Self(4);
    /// Preparing bodies and joints, finding islands, and cutting them into jobs.
    pub const SOLVER_SETUP: Self = Self(5);
    /// Building the rows of contacts and joints, and solving every substep.
    pub const SOLVER: Self = Self(6);
    /// Moving the bodies, and keeping contacts and impulses for the next step.
    pub const INTEGRATION: Self = Self(7);
    /// Reporting contacts, and breaking joints.
    pub const EVENTS: Self = Self(8);
    /// Sweeping fast bodies.
    pub const CONTINUOUS: Self = Self(9);
    /// Finding what is in each trigger.
    pub const TRIGGERS: Self = Self(10);
    /// Waking islands, and putting them to sleep.
    pub const SLEEP: Self = Self(11);
    /// Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
    /// out.
    pub const HOOKS: Self = Self(12);
    /// Hashing the records that changed, so that checksums need not.
    pub const HASHING: Self = Self(13);
}

/// The wall time of some steps.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct DetentProfile {
    /// How many steps were finished.
    pub steps: u64,
    /// The time of all the steps, which is the sum over the phases, in s.
    pub total_seconds: f64,
    /// The time of the step that took longest, in s.
    pub slowest_step_seconds: f64,
}

impl Growable for DetentProfile {
    const FIRST_SIZE: usize = 24;
}

/// The wall time of one phase in some steps.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct DetentPhaseTime {
    /// The phase.
    pub phase: DetentProfilePhase,
    /// Unused.
    pub padding: [u8; 4],
    /// Its time in all the steps, in s.
    pub seconds: f64,
}

impl Growable for DetentPhaseTime {
    const FIRST_SIZE: usize = 16;
}

/// Whether the world's steps are being timed.
pub fn world_is_profiling(world: &World) -> bool {
    world.is_profiling()
}

/// Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping keeps
/// the profile.
pub fn world_set_profiling(world: &mut World, enabled: bool) -> Result<()> {
    Ok(world.set_profiling(enabled)?)
}

/// The time of all the steps that were timed since the last `detent_world_reset_profile`, repeats after a restore too.
pub fn world_get_profile(world: &World) -> DetentProfile {
    let profile = world.profile();
    DetentProfile {
        steps: profile.steps(),
        total_seconds: profile.total().as_secs_f64(),
        slowest_step_seconds: profile.slowest_step().as_secs_f64(),
    }
}

/// The time of each phase in those steps, roughly in the order in which a step takes them.
pub fn world_get_phase_times(world: &World) -> Result<Found<DetentPhaseTime>> {
    let profile = world.profile();
    profile
        .phases()
        .map(|(phase, time)| {
            Ok(DetentPhaseTime { phase: phase.try_into()?, padding: [0; 4], seconds: time.as_secs_f64() })
        })
        .collect()
}

/// Sets the profile back to zero.
pub fn world_reset_profile(world: &mut World) {
    world.reset_profile();
}

/// A phase's name in snake case, such as "broad_phase". It names the phases of later versions too.
pub fn describe_profile_phase(phase: DetentProfilePhase) -> Result<String> {
    Ok(phase.to_core("phase")?.name().into())
}
