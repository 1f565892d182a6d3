using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// A collider that a query found. In a tick, use its keys or its body: asking for the component of something
    /// spawned is an error there, since that is a view.
    /// </summary>
    public readonly struct DetentOverlap
    {
        private readonly DetentWorld _world;

        internal DetentOverlap(DetentWorld world, ColliderHandle collider, BodyHandle body) =>
            (_world, keys, this.body) =
                (world, PartKeys.Of(world.Simulation, collider, body), new Body(world.Simulation, body));

        /// <summary>The keys of the collider and of its body.</summary>
        public PartKeys keys { get; }

        /// <summary>The SDK's body. Change it only in the tick that made the query.</summary>
        public Body body { get; }

        /// <summary>The collider's component, or null if it has none, as a character's capsule does not.</summary>
        public DetentCollider collider => Find(keys.Collider) as DetentCollider;

        /// <summary>Its rigid body, or null.</summary>
        public DetentRigidbody rigidbody => Find(keys.Body) as DetentRigidbody;

        /// <summary>The transform of its body's component, or null.</summary>
        public Transform transform => Find(keys.Body) is DetentComponent component ? component.transform : null;

        private DetentComponent Find(ulong key) => _world is null ? null : _world.Find(key);
    }
}
