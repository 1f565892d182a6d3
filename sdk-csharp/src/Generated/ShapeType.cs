// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What kind of shape it is.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum ShapeType : uint
    {
        /// <summary>A ball.</summary>
        Sphere = 0,

        /// <summary>All points within a radius of a segment.</summary>
        Capsule = 1,

        /// <summary>A box.</summary>
        Box = 2,

        /// <summary>All the space behind a plane.</summary>
        Plane = 3,

        /// <summary>Triangles.</summary>
        Mesh = 4,

        /// <summary>The hull of two balls.</summary>
        TaperedCapsule = 5,

        /// <summary>A cylinder.</summary>
        Cylinder = 6,

        /// <summary>A cylinder whose ends differ.</summary>
        TaperedCylinder = 7,

        /// <summary>A cone.</summary>
        Cone = 8,

        /// <summary>A stretched ball.</summary>
        Ellipsoid = 9,

        /// <summary>A ramp.</summary>
        Wedge = 10,

        /// <summary>A ring with a hole.</summary>
        Torus = 11,

        /// <summary>The convex hull of some points.</summary>
        Hull = 12,

        /// <summary>A grid of heights.</summary>
        HeightField = 13,
    }
}
