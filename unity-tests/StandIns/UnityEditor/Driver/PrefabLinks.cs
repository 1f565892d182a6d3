using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace Detent.StandIns
{
    /// <summary>
    /// Ties instances to their prefabs. Of their scripts' fields, only numbers are inherited and overridden here.
    /// </summary>
    internal static class PrefabLinks
    {
        private static readonly Dictionary<Object, (Object Source, Dictionary<FieldInfo, object> Overrides)> s_links =
            new();

        public static Object SourceOf(Object instance) => s_links.GetValueOrDefault(instance).Source;

        public static void Clear() => s_links.Clear();

        /// <summary>Copies a hierarchy into the active scene. Instances within it stay instances.</summary>
        public static Dictionary<Object, Object> Copy(GameObject root)
        {
            Dictionary<Object, Object> copies = Cloning.Copy(root, null);
            foreach (Object original in copies.Keys.Where(s_links.ContainsKey))
            {
                s_links[copies[original]] =
                    (SourceOf(original), new Dictionary<FieldInfo, object>(s_links[original].Overrides));
            }
            return copies;
        }

        public static Object Instantiate(Object asset)
        {
            Dictionary<Object, Object> copies =
                Cloning.Copy(asset as GameObject ?? ((Component)asset).gameObject, null);
            foreach ((Object source, Object copy) in copies)
            {
                s_links[copy] = (source, new Dictionary<FieldInfo, object>());
            }
            return copies[asset];
        }

        public static void Record(Object instance) => s_links[instance] = (SourceOf(instance), Numbers(instance)
            .Where(field => !Equals(field.GetValue(instance), field.GetValue(SourceOf(instance))))
            .ToDictionary(field => field, field => field.GetValue(instance)));

        /// <summary>What loading does: an instance is its prefab, with the overrides that were recorded.</summary>
        public static void Merge()
        {
            foreach ((Object instance, (Object source, Dictionary<FieldInfo, object> overrides)) in s_links)
            {
                Numbers(instance).ForEach(
                    field => field.SetValue(instance, overrides.GetValueOrDefault(field, field.GetValue(source))));
            }
        }

        public static void Revert(Component instance)
        {
            s_links[instance].Overrides.Clear();
            Merge();
        }

        public static void Apply(Component instance)
        {
            Serialization.Load(SourceOf(instance), s_links[instance].Overrides);
            Revert(instance);
            PrefabUtility.SavePrefabAsset(((Component)SourceOf(instance)).transform.root.gameObject);
        }

        private static List<FieldInfo> Numbers(Object instance) =>
            Serialization.SavedFields(instance.GetType()).Where(field => instance is MonoBehaviour
                && field.FieldType.IsPrimitive && field.DeclaringType != typeof(Behaviour)).ToList();
    }
}
