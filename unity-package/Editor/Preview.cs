using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity.Editor
{
    internal static class Preview
    {
        /// <summary>
        /// A scratch world of a few components, whose ids may be missing or repeated. The first has the id 1.
        /// </summary>
        /// <param name="parts">What to bake.</param>
        /// <param name="root">The world's origin, or null for the level's.</param>
        /// <exception cref="BakeException">A component is at fault.</exception>
        public static World Build(IEnumerable<DetentComponent> parts, Transform root)
        {
            List<DetentComponent> list = parts.Distinct().ToList();
            using BakedScene scene = Baker.Blaming(
                list[0], () => new Baker(list[0], null, root, part => (ulong)list.IndexOf(part) + 1).Bake(list));
            return scene.File.CreateWorld();
        }
    }
}
