using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>Keeps ids and bakes current as the user edits, saves and plays.</summary>
    [InitializeOnLoad]
    internal static class EditorHooks
    {
        // It must outlast the reload of the scripts that comes with play.
        private const string StartingKey = "Detent.IsStartingPlay";

        static EditorHooks()
        {
            Baker.ReadMesh = MeshReader.Read;
            EditorApplication.delayCall += StableIds.RefreshOpen;
            EditorApplication.hierarchyChanged += StableIds.RefreshOpen;
            EditorApplication.playModeStateChanged += OnPlayModeChanged;
            EditorSceneManager.sceneClosed += _ => StableIds.ForgetDestroyed();
            EditorSceneManager.sceneSaving += (scene, _) =>
                OpenScenes.Find<DetentWorld>(scene).ToList().ForEach(world => DetentBaking.Bake(world));
            PrefabStage.prefabSaving += OnPrefabSaving;
        }

        /// <summary>Whether the scenes that are loading are those that were just baked for play.</summary>
        public static bool IsStartingPlay => UnityEditor.SessionState.GetBool(StartingKey, false);

        private static void OnPlayModeChanged(PlayModeStateChange change)
        {
            bool isStarting = change == PlayModeStateChange.ExitingEditMode;
            if (isStarting && OpenScenes.Worlds.ToList().ConvertAll(DetentBaking.Bake).Contains(false))
            {
                EditorApplication.isPlaying = isStarting = false;
            }
            UnityEditor.SessionState.SetBool(StartingKey, isStarting);
        }

        private static void OnPrefabSaving(GameObject root)
        {
            StableIds.Refresh(root.GetComponentsInChildren<DetentComponent>(true));
            if (root.TryGetComponent(out DetentPrefab prefab))
            {
                DetentBaking.TryBake(prefab, out _);
            }
        }
    }
}
