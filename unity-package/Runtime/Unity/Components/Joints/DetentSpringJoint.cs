using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A spring between the anchors, which is slack from the least distance to the greatest.</summary>
    [AddComponentMenu("Detent/Joints/Detent Spring Joint")]
    public sealed class DetentSpringJoint : DetentJoint
    {
        [Tooltip("In N/m.")]
        public FixedNumber spring = 10;

        [Tooltip("In N·s/m.")]
        public FixedNumber damper = 0.2m;

        [Tooltip("It pushes when the anchors are closer, in m.")]
        public FixedNumber minDistance;

        [Tooltip("It pulls when the anchors are further apart, in m.")]
        public FixedNumber maxDistance;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker) =>
            minDistance.Value >= maxDistance.Value || spring.Value == 0
            ? new JsonObject { { "type", "spring" }, { "length", minDistance.Value }, Drives.Spring(spring, damper) }
            : new JsonObject
            {
                { "type", "distance" },
                { "limits", Drives.Limits(minDistance, maxDistance, spring, damper) },
            };
    }
}
