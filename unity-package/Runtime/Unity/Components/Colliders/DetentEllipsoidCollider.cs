using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>The ellipsoid that fills a box.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Ellipsoid Collider")]
    public sealed class DetentEllipsoidCollider : DetentCollider
    {
        public FixedVector3 center;

        public FixedVector3 size = new(1, 1, 1);

        internal override PlacedShape DescribeShape(Frame frame) => Primitives.Ellipsoid(frame, center, size);

        private protected override void Fit(Vec3 middle, Vec3 extent) => (center, size) = (middle, extent);
    }
}
