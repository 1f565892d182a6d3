// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>Where a split step has paused.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum StepPhase : uint
    {
        /// <summary>The contacts have been found, and nothing has been solved.</summary>
        Contacts = 0,
    }
}
