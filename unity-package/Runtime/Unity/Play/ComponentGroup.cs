using System.Collections.Generic;
using System.Linq;
using Detent.Running;

namespace Detent.Unity
{
    /// <summary>The components of a level, or of one spawned view, while they are bound to a world.</summary>
    internal sealed class ComponentGroup
    {
        private readonly List<DetentComponent> _all;
        private readonly Dictionary<ulong, DetentComponent> _byKey = new Dictionary<ulong, DetentComponent>();
        private readonly List<(DetentComponent Component, ulong Key)> _bodies = new List<(DetentComponent, ulong)>();
        private readonly List<(DetentComponent Component, ulong Key, bool IsBody)> _movers;

        /// <summary>The components come parents first. Those that were not baked stay unbound.</summary>
        public ComponentGroup(DetentWorld world, ulong instance, IEnumerable<DetentComponent> components, Layout layout)
        {
            _all = components.Where(it => layout.HasId(it.Id)).ToList();
            foreach (DetentComponent component in _all)
            {
                component.Bind(world, instance);
                _byKey[component.Key] = component;
                if (layout.IsBody(component.Id))
                {
                    _bodies.Add((component, component.Key));
                }
            }
            _movers = _all.Where(it => it.Moves)
                .Select(it => (it, it.Key, IsBody: layout.IsBody(it.Id)))
                .OrderBy(it => !it.IsBody)
                .ToList();
        }

        public DetentComponent Find(ulong key) =>
            _byKey.TryGetValue(key, out DetentComponent found) && found != null ? found : null;

        /// <summary>
        /// Shows the objects whose bodies are in the world, or else hides those whose bodies are not.
        /// </summary>
        public void Show(Contents contents, bool isInWorld)
        {
            foreach ((DetentComponent component, ulong key) in _bodies)
            {
                if (contents.HasBody(key) == isInWorld && component != null)
                {
                    component.Show(isInWorld);
                }
            }
        }

        public void Place(Contents contents)
        {
            foreach ((DetentComponent mover, ulong key, bool isBody) in _movers)
            {
                if (mover != null && (isBody ? contents.HasBody(key) : mover.Exists))
                {
                    mover.PlaceTransforms();
                }
            }
        }

        public void Unbind() => _all.ForEach(static component => component.Unbind());
    }
}
