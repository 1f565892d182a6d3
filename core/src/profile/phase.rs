//! The parts into which a profile divides a step.

/// A part of a step. Later versions may add more, and move work between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProfilePhase {
    /// Characters, vehicles and ragdolls, before and after the rest of the step.
    Controllers = 0,
    /// Placing each awake collider, and finding its box.
    Bounds = 1,
    /// Weighing the force fields on each body.
    Fields = 2,
    /// Taking in the game's edits, updating the trees, and finding new pairs.
    BroadPhase = 3,
    /// Finding the contacts of each pair.
    NarrowPhase = 4,
    /// Preparing bodies and joints, finding islands, and cutting them into jobs.
    SolverSetup = 5,
    /// Building the rows of contacts and joints, and solving every substep.
    Solver = 6,
    /// Moving the bodies, and keeping contacts and impulses for the next step.
    Integration = 7,
    /// Reporting contacts, and breaking joints.
    Events = 8,
    /// Sweeping fast bodies.
    Continuous = 9,
    /// Finding what is in each trigger.
    Triggers = 10,
    /// Waking islands, and putting them to sleep.
    Sleep = 11,
    /// Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
    /// out.
    Hooks = 12,
    /// Hashing the records that changed, so that checksums need not.
    Hashing = 13,
}

impl ProfilePhase {
    /// Every phase, roughly in the order in which a step takes them.
    pub const ALL: &[Self] = &[
        Self::Controllers,
        Self::Bounds,
        Self::Fields,
        Self::BroadPhase,
        Self::NarrowPhase,
        Self::SolverSetup,
        Self::Solver,
        Self::Integration,
        Self::Events,
        Self::Continuous,
        Self::Triggers,
        Self::Sleep,
        Self::Hooks,
        Self::Hashing,
    ];

    /// Its name in snake case, such as `broad_phase`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Controllers => "controllers",
            Self::Bounds => "bounds",
            Self::Fields => "fields",
            Self::BroadPhase => "broad_phase",
            Self::NarrowPhase => "narrow_phase",
            Self::SolverSetup => "solver_setup",
            Self::Solver => "solver",
            Self::Integration => "integration",
            Self::Events => "events",
            Self::Continuous => "continuous",
            Self::Triggers => "triggers",
            Self::Sleep => "sleep",
            Self::Hooks => "hooks",
            Self::Hashing => "hashing",
        }
    }
}
