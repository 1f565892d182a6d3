// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>Whether a force field moves light and heavy bodies alike.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum FieldMode : uint
    {
        /// <summary>It does, as gravity does: a strength is in m/s^2, and an impulse in m/s.</summary>
        Acceleration = 0,

        /// <summary>It moves heavy ones less: a strength is in N, and an impulse in N s.</summary>
        Force = 1,
    }
}
