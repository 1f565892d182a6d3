#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>One view for each spawned instance. Rollback, seeking and joining late need nothing more.</summary>
    internal sealed class ViewSet<TView>
    {
        private readonly SortedList<ulong, TView> _views = new SortedList<ulong, TView>();
        private readonly Func<ulong, TView> _make;
        private readonly Action<TView> _destroy;

        public ViewSet(Func<ulong, TView> make, Action<TView> destroy) => (_make, _destroy) = (make, destroy);

        /// <summary>In the order of their instances.</summary>
        public IList<TView> Views => _views.Values;

        public bool TryGet(ulong instance, out TView view) => _views.TryGetValue(instance, out view);

        public void MakeNew(Contents contents)
        {
            foreach (ulong instance in contents.Instances)
            {
                if (!_views.ContainsKey(instance))
                {
                    _views.Add(instance, _make(instance));
                }
            }
        }

        /// <summary>Destroys the views of instances that are gone, which with no contents is all of them.</summary>
        public void DestroyStale(Contents? contents)
        {
            for (int index = _views.Count - 1; index >= 0; index--)
            {
                if (contents?.HasInstance(_views.Keys[index]) != true)
                {
                    TView view = _views.Values[index];
                    _views.RemoveAt(index);
                    _destroy(view);
                }
            }
        }
    }
}
