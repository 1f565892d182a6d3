using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Endless ground: all the space under its XZ plane. It must be static.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Plane Collider")]
    public sealed class DetentPlaneCollider : DetentCollider
    {
        public FixedVector3 center;

        internal override PlacedShape DescribeShape(Frame frame) => Primitives.Plane(frame, center);
    }
}
