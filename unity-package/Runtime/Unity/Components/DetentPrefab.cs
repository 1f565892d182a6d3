using System.Collections.Generic;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// On a prefab's root, it lets tick code spawn the prefab. Add the prefab to the world's list too.
    /// </summary>
    [AddComponentMenu("Detent/Detent Prefab"), DisallowMultipleComponent]
    public sealed class DetentPrefab : MonoBehaviour, IBakeable
    {
        [SerializeField, HideInInspector] private StoredBake bake = new();

        StoredBake IBakeable.Stored => bake;

        /// <summary>The baked prefab, as a scene file. Its origin is the root's position and rotation.</summary>
        /// <exception cref="System.InvalidOperationException">It has not been baked, or the last bake
        /// failed.</exception>
        public byte[] GetBakedScene() => bake.Read(this);

        /// <inheritdoc cref="DetentWorld.Bake"/>
        public bool Bake() => bake.Update(this, () => new Baker(this, null, transform));

        IReadOnlyList<DetentComponent> IBakeable.Components() => GetComponentsInChildren<DetentComponent>(true);
    }
}
