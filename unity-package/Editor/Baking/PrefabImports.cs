using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Bakes a prefab when Unity imports it, which it also does when its base or a nested prefab changes.
    /// </summary>
    internal sealed class PrefabImports : AssetPostprocessor
    {
        public static void Bake(IEnumerable<string> paths)
        {
            IEnumerable<GameObject> roots = paths.Select(AssetDatabase.LoadAssetAtPath<GameObject>);
            foreach (GameObject root in roots.Where(root => root != null))
            {
                if (root.TryGetComponent(out DetentPrefab prefab))
                {
                    DetentBaking.Bake(prefab);
                }
                else if (StableIds.Refresh(root.GetComponentsInChildren<DetentComponent>(true)))
                {
                    Changes.SaveIfAsset(root.transform);
                }
            }
        }

        private static void OnPostprocessAllAssets(
            string[] importedAssets, string[] deletedAssets, string[] movedAssets, string[] movedFromAssetPaths)
        {
            string[] prefabs =
                Array.FindAll(importedAssets, path => path.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase));
            if (prefabs.Length > 0)
            {
                // Saving imports again, which must not happen within an import. The second bake changes nothing, and
                // ends it.
                EditorApplication.delayCall += () => Bake(prefabs);
            }
        }
    }
}
