using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A box.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Box Collider")]
    public sealed class DetentBoxCollider : DetentCollider
    {
        public FixedVector3 center;

        public FixedVector3 size = new(1, 1, 1);

        internal override PlacedShape DescribeShape(Frame frame) => Primitives.Box(frame, center, size);

        private protected override void Fit(Vec3 middle, Vec3 extent) => (center, size) = (middle, extent);
    }
}
