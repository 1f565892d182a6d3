using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A cone.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Cone Collider")]
    public sealed class DetentConeCollider : DetentCollider
    {
        [Tooltip("At half its height.")]
        public FixedVector3 center;

        public FixedNumber radius = 0.5m;

        public FixedNumber height = 1;

        [Tooltip("The axis that its tip points along.")]
        public Axis direction = Axis.Y;

        internal override PlacedShape DescribeShape(Frame frame) =>
            Primitives.Cone(frame, center, direction, height, radius);

        private protected override void Fit(Vec3 middle, Vec3 extent) =>
            (center, radius, height) = (middle, Fix128.Max(extent.X, extent.Z) * Fix128.Half, extent.Y);
    }
}
