using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A fluid, in which bodies float if they are lighter than what they displace.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Buoyancy Field")]
    public sealed class DetentBuoyancyField : DetentForceField
    {
        [Tooltip("The height of the surface along its own Y.")]
        public FixedNumber surfaceLevel;

        [Tooltip("In kg/m³. A 1 m cube of 1 kg hardly dips into water.")]
        public FixedNumber density = 1000;

        [Tooltip("On a body that is afloat.")]
        public FixedNumber linearDrag = 2;

        [Tooltip("On a body that is afloat.")]
        public FixedNumber angularDrag = 2;

        [Tooltip("Of the current, in m/s.")]
        public FixedVector3 flowVelocity;

        private protected override JsonObject DescribeType(Frame frame) => new()
        {
            { "type", "buoyancy" },
            { "surface_height", surfaceLevel.Value * frame.Scale.Y },
            { "density", density.Value },
            { "linear_drag", linearDrag.Value },
            { "angular_drag", angularDrag.Value },
            { "velocity", flowVelocity.Value },
        };
    }
}
