// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>How a bone turns against its parent.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum BoneJointType : uint
    {
        /// <summary>
        /// Its axis stays within <c>SwingY</c> and <c>SwingZ</c>, and it twists about that from <c>MinAngle</c> to
        /// <c>MaxAngle</c>.
        /// </summary>
        ConeTwist = 0,

        /// <summary>It turns about its axis, from <c>MinAngle</c> to <c>MaxAngle</c>.</summary>
        Hinge = 1,

        /// <summary>It turns freely.</summary>
        Ball = 2,

        /// <summary>It does not turn.</summary>
        Fixed = 3,
    }
}
