using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>What a ray or a cast hit. Its numbers are fixed point, so tick code can use them.</summary>
    public readonly struct DetentRaycastHit
    {
        private readonly DetentOverlap _target;
        private readonly Hit _hit;

        internal DetentRaycastHit(DetentWorld world, in Hit hit) =>
            (_target, _hit) = (new DetentOverlap(world, hit.Collider, hit.Body), hit);

        /// <summary>The point on the surface.</summary>
        public Vec3 point => _hit.Point;

        /// <summary>Points out of the surface.</summary>
        public Vec3 normal => _hit.Normal;

        /// <summary>How far the ray or the shape went, in m.</summary>
        public Fix128 distance => _hit.Distance;

        /// <summary>The triangle, in a mesh or a terrain.</summary>
        public int triangleIndex => (int)_hit.Part;

        /// <inheritdoc cref="DetentOverlap.keys"/>
        public PartKeys keys => _target.keys;

        /// <inheritdoc cref="DetentOverlap.body"/>
        public Body body => _target.body;

        /// <inheritdoc cref="DetentOverlap.collider"/>
        public DetentCollider collider => _target.collider;

        /// <inheritdoc cref="DetentOverlap.rigidbody"/>
        public DetentRigidbody rigidbody => _target.rigidbody;

        /// <inheritdoc cref="DetentOverlap.transform"/>
        public Transform transform => _target.transform;
    }
}
