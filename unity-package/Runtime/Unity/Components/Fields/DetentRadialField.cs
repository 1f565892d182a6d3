using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A field whose strength depends on the distance from its centre or its axis.</summary>
    public abstract class DetentRadialField : DetentForceField
    {
        [Tooltip("In m/s², or in N; for an explosion in m/s, or in N·s.")]
        public FixedNumber strength = 10;

        [Tooltip("An acceleration moves all bodies alike, and a force moves light ones more.")]
        public FieldMode mode = FieldMode.Acceleration;

        [Tooltip("Linear needs a radius, and inverse square a core radius.")]
        public Falloff falloff = Falloff.Linear;

        [Tooltip("It reaches no further, in m. It may be Infinity.")]
        public FixedNumber radius = 5;

        [Tooltip("In m. An inverse square has its full strength here.")]
        public FixedNumber coreRadius;

        private protected JsonObject DescribeRadial(string type, Frame frame) => new()
        {
            { "type", type },
            { "strength", strength.Value },
            { "mode", Words.Of(mode) },
            { "falloff", Words.Of(falloff) },
            { "radius", radius.Finite * frame.LargestScale },
            { "core_radius", coreRadius.Value * frame.LargestScale },
        };
    }
}
