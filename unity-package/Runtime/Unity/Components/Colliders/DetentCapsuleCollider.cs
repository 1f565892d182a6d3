using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A capsule, which may be tapered.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Capsule Collider")]
    public sealed class DetentCapsuleCollider : DetentCollider
    {
        public FixedVector3 center;

        public FixedNumber radius = 0.5m;

        [Tooltip("From end to end.")]
        public FixedNumber height = 1;

        [Tooltip("The axis that it lies along.")]
        public Axis direction = Axis.Y;

        [Tooltip("Whether its positive end has Top Radius.")]
        public bool tapered;

        public FixedNumber topRadius = 0.25m;

        internal override PlacedShape DescribeShape(Frame frame) =>
            Primitives.Capsule(frame, center, direction, height, radius, tapered ? topRadius : radius);

        private protected override void Fit(Vec3 middle, Vec3 extent) =>
            (center, radius, height) = (middle, Fix128.Max(extent.X, extent.Z) * Fix128.Half, extent.Y);
    }
}
