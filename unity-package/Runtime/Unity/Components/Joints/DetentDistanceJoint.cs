using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A rod between the anchors. With limits it is a rope, and with a motor a winch.</summary>
    [AddComponentMenu("Detent/Joints/Detent Distance Joint")]
    public sealed class DetentDistanceJoint : DetentDrivenJoint
    {
        [Tooltip("Takes the rod's length from where the anchors stand.")]
        public bool autoConfigureDistance = true;

        [Tooltip("Unless that is automatic: the rod's length, in m.")]
        public FixedNumber distance = 1;

        /// <summary>Starts with an anchor of its own at each end.</summary>
        public DetentDistanceJoint() => autoConfigureConnectedAnchor = false;

        /// <summary>How far apart the anchors are, in m.</summary>
        public Fix128 currentDistance => ReadJoint().State.Position;

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker) =>
            new() { DescribeDriven("distance"), { "length", autoConfigureDistance ? null : distance.Value } };
    }
}
