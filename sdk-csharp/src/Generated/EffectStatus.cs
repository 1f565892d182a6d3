// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What is known of an effect.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum EffectStatus : uint
    {
        /// <summary>It has been simulated for the first time, perhaps on a guess.</summary>
        Predicted = 0,

        /// <summary>It happened, on every peer.</summary>
        Confirmed = 1,

        /// <summary>It came of a wrong guess, and never happened.</summary>
        Cancelled = 2,
    }
}
