// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What a motor aims at.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum MotorMode : uint
    {
        /// <summary>Nothing.</summary>
        Off = 0,

        /// <summary>It gives a steady force or torque.</summary>
        Force = 1,

        /// <summary>It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction.</summary>
        Velocity = 2,

        /// <summary>It pulls toward a position or rotation with its spring, which damps toward its velocity.</summary>
        Position = 3,
    }
}
