// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What the poses of a list of bones count from.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum PoseSpace : uint
    {
        /// <summary>Each is in its parent's frame, and the root's in the ragdoll's.</summary>
        Local = 0,

        /// <summary>Each is in the world.</summary>
        World = 1,
    }
}
