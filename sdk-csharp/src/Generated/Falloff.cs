// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>
    /// The share of a force field's strength that is left at a distance <c>r</c>. None is left beyond its
    /// <c>Radius</c>.
    /// </summary>
    /// <remarks>A later library may add values.</remarks>
    public enum Falloff : uint
    {
        /// <summary>All of it.</summary>
        Constant = 0,

        /// <summary><c>1 - r / radius</c>.</summary>
        Linear = 1,

        /// <summary><c>(CoreRadius / r)^2</c>, and all of it within the core.</summary>
        InverseSquare = 2,
    }
}
