using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    internal static class ComponentIds
    {
        /// <summary>
        /// Gives an id to each component of a level or a prefab that has none of its own, and returns those.
        /// </summary>
        /// <param name="components">In the hierarchy's order.</param>
        /// <param name="ownedBy">The id that a component was last seen to own, or 0.</param>
        public static List<DetentComponent> Assign(
            IReadOnlyList<DetentComponent> components, Func<DetentComponent, ulong> ownedBy)
        {
            ulong[] ids = IdAllocator.Allocate(
                components.Select(it => (it.Id, ownedBy(it))).ToArray(), index => PlaceOf(components[index]));
            var changed = new List<DetentComponent>();
            for (int index = 0; index < ids.Length; index++)
            {
                if (components[index].Id != ids[index])
                {
                    components[index].Id = ids[index];
                    changed.Add(components[index]);
                }
            }
            return changed;
        }

        private static string PlaceOf(Component component) =>
            FormattableString.Invariant($"{Baker.Blame(component).Label} {component.transform.GetSiblingIndex()}");
    }
}
