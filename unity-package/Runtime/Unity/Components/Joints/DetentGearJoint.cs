using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Ties the turning of two bodies together. Hold each with a hinge, and put the anchors at their centres.
    /// </summary>
    [AddComponentMenu("Detent/Joints/Detent Gear Joint")]
    public sealed class DetentGearJoint : DetentJoint
    {
        [Tooltip("What this body turns about, in its frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        [Tooltip("What the connected body turns about, in its frame.")]
        public FixedVector3 connectedAxis = new(1, 0, 0);

        [Tooltip("This body turns this many times as far as the connected one.")]
        public FixedNumber ratio = -1;

        /// <summary>Starts with an anchor of its own at each end.</summary>
        public DetentGearJoint() => autoConfigureConnectedAnchor = false;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker)
        {
            (placement.Axis, placement.ConnectedAxis) = (axis.Value, connectedAxis.Value);
            return new JsonObject { { "type", "gear" }, { "ratio", ratio.Value } };
        }
    }
}
