// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>
    /// How a contact gets one value from two materials. If their rules differ, the later of this list is used.
    /// </summary>
    /// <remarks>A later library may add values.</remarks>
    public enum CombineRule : uint
    {
        /// <summary>
        /// The average for friction, and the larger for restitution. A collider without a material has this rule.
        /// </summary>
        Default = 0,

        /// <summary>The mean of the two.</summary>
        Average = 1,

        /// <summary>The smaller.</summary>
        Min = 2,

        /// <summary>Their product.</summary>
        Multiply = 3,

        /// <summary>The larger.</summary>
        Max = 4,
    }
}
