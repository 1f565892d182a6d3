using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    internal static class Changes
    {
        /// <summary>
        /// Has Unity save what a script did to an object. On a prefab's instance it would otherwise be lost.
        /// </summary>
        /// <remarks>It makes no step of undo: ids and bakes follow from the user's steps.</remarks>
        public static void Keep(Object changed)
        {
            EditorUtility.SetDirty(changed);
            if (PrefabUtility.IsPartOfPrefabInstance(changed))
            {
                PrefabUtility.RecordPrefabInstancePropertyModifications(changed);
            }
        }

        /// <summary>
        /// Saves the prefab that a component is part of, unless that is a model or in a read-only package.
        /// </summary>
        public static void SaveIfAsset(Component part)
        {
            if (PrefabUtility.IsPartOfPrefabAsset(part) && !PrefabUtility.IsPartOfImmutablePrefab(part))
            {
                PrefabUtility.SavePrefabAsset(part.transform.root.gameObject);
            }
        }
    }
}
