using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Pushes one way.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Directional Field")]
    public sealed class DetentDirectionalField : DetentForceField
    {
        [Tooltip("In m/s², or in N.")]
        public FixedVector3 force = new(0, 0, 10);

        [Tooltip("An acceleration moves all bodies alike, and a force moves light ones more.")]
        public FieldMode mode = FieldMode.Acceleration;

        private protected override JsonObject DescribeType(Frame frame) => new()
        {
            { "type", "directional" },
            { "vector", force.Value },
            { "mode", Words.Of(mode) },
        };
    }
}
