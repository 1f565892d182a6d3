// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>How wheels find the ground.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum WheelCast : uint
    {
        /// <summary>
        /// A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once.
        /// </summary>
        Ray = 0,

        /// <summary>A ball of the wheel's radius, which rolls over gaps and kerbs.</summary>
        Sphere = 1,
    }
}
