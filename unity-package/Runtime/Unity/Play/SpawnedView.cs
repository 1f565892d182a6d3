using System;
using Detent.Running;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.Unity
{
    /// <summary>A copy of a prefab, bound to one spawned instance.</summary>
    internal sealed class SpawnedView
    {
        private readonly DetentWorld _world;
        private readonly Prefab _prefab;
        private readonly Layout _layout;
        private readonly bool _doesRootMove;
        private bool _isPlaced;

        public SpawnedView(DetentWorld world, ulong instance, GameObject copy)
        {
            (_world, Instance, _prefab) = (world, instance, world.Level.GetPrefabOf(instance));
            _layout = world.Level.GetLayoutOf(_prefab);
            Root = copy.AddComponent<DetentView>();
            (Root.Instance, Root.World) = (instance, world);
            Components =
                new ComponentGroup(world, instance, copy.GetComponentsInChildren<DetentComponent>(true), _layout);
            _doesRootMove =
                Array.Exists(copy.GetComponents<DetentComponent>(), it => it.Moves && _layout.IsBody(it.Id));
        }

        public ulong Instance { get; }

        public DetentView Root { get; }

        public ComponentGroup Components { get; }

        /// <summary>
        /// A root without a moving body stays where it was spawned, which a rollback may have changed.
        /// </summary>
        public void Place(bool hasJumped)
        {
            if (Root != null && !_doesRootMove && (hasJumped || !_isPlaced))
            {
                Root.transform.SetPose(_layout.FindOrigin(_world.Simulation, _prefab, Instance));
                _isPlaced = true;
            }
            Components.Place(_world.Contents);
        }

        /// <summary>Leaves its inactive parent, which wakes its scripts.</summary>
        public void Enter() => Root.transform.SetParent(null, false);

        public void Destroy()
        {
            // Unity destroys it at the end of the frame. Until then its scripts must not run, since they would find no
            // body.
            if (Root != null)
            {
                Root.gameObject.SetActive(false);
                Object.Destroy(Root.gameObject);
            }
            Components.Unbind();
        }
    }
}
