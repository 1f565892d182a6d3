// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>A part of a step. Later versions may add more, and move work between them.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum ProfilePhase : uint
    {
        /// <summary>Characters, vehicles and ragdolls, before and after the rest of the step.</summary>
        Controllers = 0,

        /// <summary>Placing each awake collider, and finding its box.</summary>
        Bounds = 1,

        /// <summary>Weighing the force fields on each body.</summary>
        Fields = 2,

        /// <summary>Taking in the game's edits, updating the trees, and finding new pairs.</summary>
        BroadPhase = 3,

        /// <summary>Finding the contacts of each pair.</summary>
        NarrowPhase = 4,

        /// <summary>Preparing bodies and joints, finding islands, and cutting them into jobs.</summary>
        SolverSetup = 5,

        /// <summary>Building the rows of contacts and joints, and solving every substep.</summary>
        Solver = 6,

        /// <summary>Moving the bodies, and keeping contacts and impulses for the next step.</summary>
        Integration = 7,

        /// <summary>Reporting contacts, and breaking joints.</summary>
        Events = 8,

        /// <summary>Sweeping fast bodies.</summary>
        Continuous = 9,

        /// <summary>Finding what is in each trigger.</summary>
        Triggers = 10,

        /// <summary>Waking islands, and putting them to sleep.</summary>
        Sleep = 11,

        /// <summary>
        /// Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
        /// out.
        /// </summary>
        Hooks = 12,

        /// <summary>Hashing the records that changed, so that checksums need not.</summary>
        Hashing = 13,
    }
}
