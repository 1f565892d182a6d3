using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// No two of the parts that it lists meet, whatever their layers and groups. It can be on any object of their level
    /// or prefab. In a tick, use <see cref="DetentPhysics.IgnoreCollision"/>.
    /// </summary>
    [AddComponentMenu("Detent/Detent Ignore Collision")]
    public sealed class DetentIgnoreCollision : DetentComponent
    {
        // A list for each kind, since an object dropped on a list of components would give only its first.
        [Tooltip("Rigidbodies and bones, with all their colliders. No two parts in these three lists meet.")]
        public List<DetentBody> bodies = new();

        [Tooltip("No two parts in these three lists meet.")]
        public List<DetentCharacterController> characters = new();

        [Tooltip("Single colliders, static ones too. No two parts in these three lists meet.")]
        public List<DetentCollider> colliders = new();

        internal override void Describe(Baker baker)
        {
            ulong[] ids = bodies.Concat<DetentComponent>(characters).Concat(colliders)
                .Where(part => part != null).Select(baker.IdOf).Distinct().OrderBy(id => id).ToArray();
            for (int index = 0; index < ids.Length; index++)
            {
                foreach (ulong other in ids.Skip(index + 1))
                {
                    baker.Scene.AddIgnoredPair(baker.OriginOf(this), ids[index], other);
                }
            }
        }
    }
}
