using System.Collections.Generic;
using Detent.Running;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Detent.Unity
{
    /// <summary>
    /// Makes the scene show the world: it places objects, hides what has left, and makes and destroys views.
    /// </summary>
    internal sealed class Stage
    {
        private readonly DetentWorld _world;
        private readonly ComponentGroup _level;
        private readonly ViewSet<SpawnedView> _spawned;
        private readonly Messenger _messenger;
        private readonly List<DetentPrefab> _prefabs;
        private readonly List<SpawnedView> _newViews = new List<SpawnedView>();
        private Transform _wings;
        private Runner _drawn;
        private int _seekCount;

        public Stage(DetentWorld world)
        {
            var components = new List<DetentComponent>();
            world.CollectComponents(components);
            (_world, _prefabs) = (world, new List<DetentPrefab>(world.Prefabs));
            _level = new ComponentGroup(world, 0, components, world.Level.Layout);
            _spawned = new ViewSet<SpawnedView>(MakeView, static view => view.Destroy());
            _messenger = new Messenger(world);
        }

        public Contents Contents { get; } = new Contents();

        public DetentComponent Find(ulong key)
        {
            ulong instance = Keys.GetInstance(key);
            return instance == 0
                ? _level.Find(key)
                : _spawned.TryGet(instance, out SpawnedView view) ? view.Components.Find(key) : null;
        }

        public DetentView FindView(ulong key) =>
            _spawned.TryGet(Keys.GetInstance(key), out SpawnedView view) ? view.Root : null;

        /// <summary>What arrives is there before the messages, and what leaves is still there for them.</summary>
        public void Draw(Runner runner)
        {
            ForgetThePastAfterACut(runner);
            Contents.Refresh(runner);
            _spawned.MakeNew(Contents, runner.Level);
            Place(runner.HasJumped);
            _newViews.ForEach(static view => view.Enter());
            _newViews.Clear();
            Show(isInWorld: true);
            _messenger.Send(runner);
            _spawned.DestroyStale(Contents);
            Show(isInWorld: false);
        }

        public void Clear()
        {
            _spawned.DestroyStale(null);
            _level.Unbind();
            if (_wings != null)
            {
                Object.Destroy(_wings.gameObject);
            }
        }

        private void ForgetThePastAfterACut(Runner runner)
        {
            int seekCount = (runner as ReplayRunner)?.SeekCount ?? 0;
            if (runner != _drawn || seekCount != _seekCount)
            {
                _messenger.EndAll();
            }
            if (runner != _drawn)
            {
                _spawned.DestroyStale(null);
            }
            (_drawn, _seekCount) = (runner, seekCount);
        }

        private SpawnedView MakeView(ulong instance)
        {
            // A view is made under an inactive parent, so that its scripts wake only once it is bound and placed.
            if (_wings == null)
            {
                _wings = new GameObject("Detent views being made") { hideFlags = HideFlags.HideInHierarchy }.transform;
                _wings.gameObject.SetActive(false);
            }
            SceneManager.MoveGameObjectToScene(_wings.gameObject, _world.gameObject.scene);
            var view = new SpawnedView(
                _world, instance, Object.Instantiate(_prefabs[(int)Keys.GetPrefabNumber(instance)].gameObject, _wings));
            _newViews.Add(view);
            return view;
        }

        private void Place(bool hasJumped)
        {
            _level.Place(Contents);
            for (int index = 0; index < _spawned.Count; index++)
            {
                SpawnedView view = _spawned[index];
                if (Contents.HasInstance(view.Instance))
                {
                    view.Place(hasJumped);
                }
            }
        }

        private void Show(bool isInWorld)
        {
            if (!Contents.HaveBodiesChanged)
            {
                return;
            }
            _level.Show(Contents, isInWorld);
            for (int index = 0; index < _spawned.Count; index++)
            {
                _spawned[index].Components.Show(Contents, isInWorld);
            }
        }
    }
}
