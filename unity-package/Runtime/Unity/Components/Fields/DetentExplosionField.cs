using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Throws bodies outwards in the first step in which it is on, and is then gone. Disable it to set it off later.
    /// </summary>
    [AddComponentMenu("Detent/Force Fields/Detent Explosion Field")]
    public sealed class DetentExplosionField : DetentRadialField
    {
        /// <summary>Sets it off in the next step.</summary>
        public void Explode() => isOn = true;

        private protected override JsonObject DescribeType(Frame frame) => DescribeRadial("explosion", frame);
    }
}
