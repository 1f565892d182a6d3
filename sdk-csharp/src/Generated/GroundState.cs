// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What is under a character.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum GroundState : uint
    {
        /// <summary>Nothing.</summary>
        Airborne = 0,

        /// <summary>Ground that it can stand on.</summary>
        Grounded = 1,

        /// <summary>A slope that is too steep to stand on.</summary>
        Sliding = 2,
    }
}
