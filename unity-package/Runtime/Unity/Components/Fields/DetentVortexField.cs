using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Swirls about its Y axis. A positive strength is clockwise from above.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Vortex Field")]
    public sealed class DetentVortexField : DetentRadialField
    {
        [Tooltip("Towards the axis, in the strength's unit.")]
        public FixedNumber pull;

        [Tooltip("Along the axis, in the strength's unit.")]
        public FixedNumber lift;

        private protected override JsonObject DescribeType(Frame frame) => new()
        {
            DescribeRadial("vortex", frame),
            { "pull", pull.Value },
            { "lift", lift.Value },
        };
    }
}
