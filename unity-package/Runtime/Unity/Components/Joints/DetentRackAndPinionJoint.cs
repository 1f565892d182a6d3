using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Moves this body, the rack, as the connected one turns. Hold the rack with a slider, and the pinion with a hinge.
    /// </summary>
    [AddComponentMenu("Detent/Joints/Detent Rack And Pinion Joint")]
    public sealed class DetentRackAndPinionJoint : DetentJoint
    {
        [Tooltip("What the rack moves along, in its frame.")]
        public FixedVector3 axis = new(1, 0, 0);

        [Tooltip("What the pinion turns about, in its frame.")]
        public FixedVector3 pinionAxis = new(0, 0, 1);

        [Tooltip("The rack moves this many metres for each radian of the pinion. Negative reverses it.")]
        public FixedNumber pinionRadius = 0.5m;

        /// <summary>Starts with an anchor of its own at each end.</summary>
        public DetentRackAndPinionJoint() => autoConfigureConnectedAnchor = false;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker)
        {
            (placement.Axis, placement.ConnectedAxis) = (axis.Value, pinionAxis.Value);
            return new JsonObject { { "type", "rack_and_pinion" }, { "ratio", pinionRadius.Value } };
        }
    }
}
