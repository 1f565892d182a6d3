using System;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityEditor.SceneManagement
{
    public sealed partial class EditorSceneManager
    {
        public delegate void SceneSavingCallback(Scene scene, string path);

        public delegate void SceneClosedCallback(Scene scene);

        public static event SceneSavingCallback sceneSaving;

        public static event SceneClosedCallback sceneClosed;

        public static bool SaveScene(Scene scene, string dstScenePath)
        {
            sceneSaving?.Invoke(scene, dstScenePath);
            scene.Data.Path = dstScenePath;
            EditorUtility.Edits.Clear();
            return true;
        }

        internal static void RaiseClosed() => sceneClosed?.Invoke(default);
    }

    public sealed class PrefabStage
    {
        internal PrefabStage(GameObject root) => prefabContentsRoot = root;

        public static event Action<GameObject> prefabSaving;

        public GameObject prefabContentsRoot { get; }

        internal static PrefabStage Current { get; set; }

        internal void Save() => prefabSaving?.Invoke(prefabContentsRoot);
    }

    public static class PrefabStageUtility
    {
        public static PrefabStage GetCurrentPrefabStage() => PrefabStage.Current;
    }
}
