using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Half a box: a ramp that rises towards +Z.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Wedge Collider")]
    public sealed class DetentWedgeCollider : DetentCollider
    {
        public FixedVector3 center;

        public FixedVector3 size = new(1, 1, 1);

        internal override PlacedShape DescribeShape(Frame frame) => Primitives.Wedge(frame, center, size);

        private protected override void Fit(Vec3 middle, Vec3 extent) => (center, size) = (middle, extent);
    }
}
