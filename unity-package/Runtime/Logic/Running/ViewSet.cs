#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>One view for each spawned instance. Rollback, seeking and joining late need nothing more.</summary>
    internal sealed class ViewSet<TView>
    {
        private readonly Dictionary<ulong, TView> _views = new Dictionary<ulong, TView>();
        private readonly List<ulong> _instances = new List<ulong>();
        private readonly Func<ulong, TView> _make;
        private readonly Action<TView> _destroy;

        public ViewSet(Func<ulong, TView> make, Action<TView> destroy) => (_make, _destroy) = (make, destroy);

        public int Count => _instances.Count;

        /// <summary>The oldest is first.</summary>
        public TView this[int index] => _views[_instances[index]];

        public bool TryGet(ulong instance, out TView view) => _views.TryGetValue(instance, out view);

        /// <summary>
        /// What the game has spawned from a prefab of its own, which the level does not list, gets no view.
        /// </summary>
        public void MakeNew(Contents contents, Level level)
        {
            foreach (ulong instance in contents.Instances)
            {
                if (!_views.ContainsKey(instance) && Keys.GetPrefabNumber(instance) < level.Prefabs.Count)
                {
                    _views.Add(instance, _make(instance));
                    _instances.Add(instance);
                }
            }
        }

        /// <summary>Destroys the views of instances that are gone, which with no contents is all of them.</summary>
        public void DestroyStale(Contents? contents)
        {
            for (int index = _instances.Count - 1; index >= 0; index--)
            {
                if (contents?.HasInstance(_instances[index]) != true)
                {
                    _views.Remove(_instances[index], out TView view);
                    _instances.RemoveAt(index);
                    _destroy(view);
                }
            }
        }
    }
}
