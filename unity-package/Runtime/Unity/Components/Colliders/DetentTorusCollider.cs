using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A ring.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Torus Collider")]
    public sealed class DetentTorusCollider : DetentCollider
    {
        public FixedVector3 center;

        [Tooltip("From its centre to the middle of its tube.")]
        public FixedNumber majorRadius = 0.5m;

        [Tooltip("Of its tube.")]
        public FixedNumber minorRadius = 0.1m;

        [Tooltip("The axis that goes through its hole.")]
        public Axis direction = Axis.Y;

        internal override PlacedShape DescribeShape(Frame frame) =>
            Primitives.Torus(frame, center, direction, majorRadius, minorRadius);
    }
}
