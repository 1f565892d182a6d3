using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Detent.Baking;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Baking and export, for editor and build scripts. Unlike <see cref="DetentWorld.Bake"/>, it has Unity save the
    /// result.
    /// </summary>
    public static class DetentBaking
    {
        /// <summary>
        /// Bakes a level and the prefabs that it lists. It logs what is wrong, and says whether all went well.
        /// </summary>
        public static bool Bake(DetentWorld world) => Bake(world, savesAssets: true);

        /// <summary>
        /// Bakes a prefab, and saves it if it is an asset. It logs what is wrong, and says whether all went well.
        /// </summary>
        public static bool Bake(DetentPrefab prefab) => Bake(prefab, savesAssets: true);

        /// <summary>
        /// Bakes a level and writes it as a scene file, such as Arena.json. Prefab 0 goes to Arena.prefab0.json, and so
        /// on.
        /// </summary>
        /// <remarks>
        /// If a bake fails, it logs why, writes nothing, and returns false. In play mode it writes the bake that is
        /// playing.
        /// </remarks>
        public static bool Export(DetentWorld world, string path)
        {
            if (!EditorApplication.isPlaying && !Bake(world))
            {
                return false;
            }
            List<byte[]> prefabs = world.Prefabs.Select(prefab => prefab.GetBakedScene()).ToList();
            Library.SaveFile(path, world.GetBakedScene());
            // A server counts the prefabs by their files, so those of an earlier and longer list must go.
            for (int number = 0; number < prefabs.Count || File.Exists(PrefabPath(path, number)); number++)
            {
                if (number < prefabs.Count)
                {
                    Library.SaveFile(PrefabPath(path, number), prefabs[number]);
                }
                else
                {
                    File.Delete(PrefabPath(path, number));
                }
            }
            return true;
        }

        internal static bool Bake(DetentWorld world, bool savesAssets)
        {
            int failures = world.Prefabs.Where(prefab => prefab != null).Distinct()
                .Count(prefab => !Bake(prefab, savesAssets));
            return TryBake(world, out _) && failures == 0;
        }

        /// <summary>Bakes without saving.</summary>
        internal static bool TryBake<T>(T owner, out bool isChanged)
            where T : Component, IBakeable
        {
            string earlierProblem = owner.Stored.Problem;
            isChanged = StableIds.Refresh(owner.Components());
            try
            {
                isChanged |= owner.Bake();
            }
            catch (BakeException error)
            {
                isChanged |= error.Message != earlierProblem;
                Debug.LogError(
                    $"Detent cannot bake \"{owner.name}\". {error.Message}", error.Origin.Context as Component);
            }
            if (isChanged)
            {
                Changes.Keep(owner);
            }
            return owner.Stored.HasScene;
        }

        private static bool Bake(DetentPrefab prefab, bool savesAssets)
        {
            bool isBaked = TryBake(prefab, out bool isChanged);
            if (isChanged && savesAssets)
            {
                Changes.SaveIfAsset(prefab);
            }
            return isBaked;
        }

        private static string PrefabPath(string path, int number) =>
            Path.ChangeExtension(path, FormattableString.Invariant($"prefab{number}.json"));
    }
}
