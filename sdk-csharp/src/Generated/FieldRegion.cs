// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>Where a force field acts, around the origin of its own frame.</summary>
    /// <remarks>
    /// <para>
    /// What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
    /// collider's submerged part.
    /// </para>
    /// <para>A later library may add values.</para>
    /// </remarks>
    public enum FieldRegion : uint
    {
        /// <summary>The whole world.</summary>
        Everywhere = 0,

        /// <summary>A ball of <c>RegionRadius</c>.</summary>
        Sphere = 1,

        /// <summary>A box of <c>RegionHalfExtents</c>.</summary>
        Box = 2,

        /// <summary>A cylinder along Y, of <c>RegionHalfHeight</c> and <c>RegionRadius</c>.</summary>
        Cylinder = 3,
    }
}
