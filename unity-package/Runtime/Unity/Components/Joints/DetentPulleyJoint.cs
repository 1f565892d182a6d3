using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>One rope from the anchor over two fixed points to the connected anchor.</summary>
    [AddComponentMenu("Detent/Joints/Detent Pulley Joint")]
    public sealed class DetentPulleyJoint : DetentJoint
    {
        [Tooltip("Where this body's end of the rope hangs from, in the level or the prefab.")]
        public FixedVector3 groundAnchor;

        [Tooltip("Where the connected body's end hangs from.")]
        public FixedVector3 connectedGroundAnchor;

        [Tooltip("The connected body's end rises by this many metres for each that this one sinks.")]
        public FixedNumber ratio = 1;

        /// <summary>Starts with an anchor of its own at each end, and bodies that collide.</summary>
        public DetentPulleyJoint() => (autoConfigureConnectedAnchor, enableCollision) = (false, true);

        private protected override JsonObject DescribeType(JointPlacement placement, Baker baker) => new()
        {
            { "type", "pulley" },
            { "ground_anchors", new[] { connectedGroundAnchor.Value, groundAnchor.Value } },
            { "ratio", ratio.Value },
        };
    }
}
