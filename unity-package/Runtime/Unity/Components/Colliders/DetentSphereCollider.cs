using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A sphere.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Sphere Collider")]
    public sealed class DetentSphereCollider : DetentCollider
    {
        public FixedVector3 center;

        public FixedNumber radius = 0.5m;

        internal override PlacedShape DescribeShape(Frame frame) => Primitives.Sphere(frame, center, radius);

        private protected override void Fit(Vec3 middle, Vec3 extent) =>
            (center, radius) = (middle, Fix128.Max(extent.Y, Fix128.Max(extent.X, extent.Z)) * Fix128.Half);
    }
}
