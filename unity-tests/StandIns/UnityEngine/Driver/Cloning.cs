using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.StandIns
{
    internal static class Cloning
    {
        /// <summary>The copy's scripts wake before this returns, unless it is inactive or its parent is.</summary>
        public static Object Instantiate(Object original, Transform parent)
        {
            if (original == null)
            {
                throw new ArgumentException("The Object you want to instantiate is null.");
            }
            GameObject root = original as GameObject ?? (original as Component)?.gameObject;
            Dictionary<Object, Object> copies = root is null ? CopyAsset(original) : Copy(root, parent);
            copies[root ?? original].name += "(Clone)";
            if (root is not null)
            {
                Validate(copies.Values);
                LifeCycle.Refresh((GameObject)copies[root]);
            }
            return copies[original];
        }

        /// <summary>Copies a hierarchy, and sends no message. Gives the copy of each object and component.</summary>
        public static Dictionary<Object, Object> Copy(GameObject root, Transform parent)
        {
            var copies = new Dictionary<Object, Object>();
            foreach (GameObject source in root.Family().ToList())
            {
                var copy = new GameObject();
                copy.MoveTo(null);
                copies[source] = copy;
                source.Components.ForEach(
                    it => copies[it] = it is Transform ? copy.transform : copy.Attach(it.GetType()));
            }
            foreach ((Object source, Object copy) in copies)
            {
                Serialization.Load(
                    copy, Serialization.Save(source, it => copies.TryGetValue(it, out Object own) ? own : it));
            }
            ((GameObject)copies[root]).transform.Link(parent, Engine.ActiveScene);
            return copies;
        }

        /// <summary>The editor validates every script that it loads.</summary>
        public static void Validate(IEnumerable<Object> loaded) =>
            loaded.OfType<MonoBehaviour>().ToList().ForEach(script => LifeCycle.Call(script, "OnValidate"));

        private static Dictionary<Object, Object> CopyAsset(Object original)
        {
            var copy = (Object)Activator.CreateInstance(original.GetType(), nonPublic: true);
            Serialization.Load(copy, Serialization.Save(original));
            return new Dictionary<Object, Object> { [original] = copy };
        }
    }
}
