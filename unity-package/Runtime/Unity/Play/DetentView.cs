using System;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Marks the copy of a prefab that shows a spawned instance. The world adds it, and makes and destroys the copy as
    /// the instance comes and goes, which a rollback may make it do several times.
    /// </summary>
    [AddComponentMenu("")]
    [DisallowMultipleComponent]
    public sealed class DetentView : MonoBehaviour
    {
        /// <summary>The instance's key, which <c>Spawn</c> gave. It is set before the copy's scripts wake.</summary>
        [field: NonSerialized]
        public ulong Instance { get; internal set; }

        /// <summary>The world that spawned it.</summary>
        [field: NonSerialized]
        public DetentWorld World { get; internal set; }
    }
}
