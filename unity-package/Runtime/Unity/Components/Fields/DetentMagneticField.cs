using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A magnetic dipole.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Magnetic Field")]
    public sealed class DetentMagneticField : DetentForceField
    {
        [Tooltip("Its own, in A·m².")]
        public FixedVector3 moment = new(0, 1000, 0);

        [Tooltip("The force fades within this distance, in m.")]
        public FixedNumber coreRadius = 0.1m;

        [Tooltip("Of each body as a permanent magnet, in A·m² along the body's axes.")]
        public FixedVector3 bodyMoment;

        [Tooltip("How strongly bodies are magnetised, in m³/kg. Iron has about 0.0004.")]
        public FixedNumber susceptibility = 0.0004m;

        private protected override JsonObject DescribeType(Frame frame) => new()
        {
            { "type", "magnetic_dipole" },
            { "moment", moment.Value },
            { "core_radius", coreRadius.Value * frame.LargestScale },
            { "body_moment", bodyMoment.Value },
            { "susceptibility", susceptibility.Value },
        };
    }
}
