// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>
    /// Whether a player is in the match, as far as this peer knows now. Tick code must ask <c>Tick.IsPresent</c>.
    /// </summary>
    /// <remarks>A later library may add values.</remarks>
    public enum PlayerState : uint
    {
        /// <summary>They have not joined yet.</summary>
        Absent = 0,

        /// <summary>They are in the match.</summary>
        Playing = 1,

        /// <summary>They are in the match, but have been silent for <c>InterruptTimeout</c>.</summary>
        Interrupted = 2,

        /// <summary>They left, and may come back.</summary>
        Left = 3,

        /// <summary>They were silent for <c>DisconnectTimeout</c>, and may come back.</summary>
        TimedOut = 4,
    }
}
