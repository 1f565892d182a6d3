using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Pushes each collider by the area that it shows to the wind.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Wind Field")]
    public sealed class DetentWindField : DetentForceField
    {
        [Tooltip("In m/s.")]
        public FixedVector3 velocity = new(0, 0, 10);

        [Tooltip("Of the air, in kg/m³.")]
        public FixedNumber density = 1.225m;

        [Tooltip("About 1 for a box, and 0.5 for a ball.")]
        public FixedNumber dragCoefficient = 1;

        [Tooltip("Gusts change the wind by up to this share.")]
        public FixedNumber gust;

        [Tooltip("New gusts a second.")]
        public FixedNumber gustFrequency = 1;

        private protected override JsonObject DescribeType(Frame frame) => new()
        {
            { "type", "wind" },
            { "velocity", velocity.Value },
            { "density", density.Value },
            { "drag_coefficient", dragCoefficient.Value },
            { "gust", gust.Value },
            { "gust_frequency", gustFrequency.Value },
        };
    }
}
