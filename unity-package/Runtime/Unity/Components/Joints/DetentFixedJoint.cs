using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A weld.</summary>
    [AddComponentMenu("Detent/Joints/Detent Fixed Joint")]
    public sealed class DetentFixedJoint : DetentJoint
    {
        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker) =>
            new() { { "type", "fixed" } };
    }
}
