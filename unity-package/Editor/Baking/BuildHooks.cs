using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Bakes what a build ships, and what play mode loads. A mesh or a material may have changed since it was saved.
    /// </summary>
    internal sealed class BuildHooks : IPreprocessBuildWithReport, IProcessSceneWithReport
    {
        public int callbackOrder => 0;

        // Assets cannot be saved once the build is under way. A prefab's failure counts only if a level lists it.
        public void OnPreprocessBuild(BuildReport report) =>
            PrefabImports.Bake(AssetDatabase.FindAssets("t:Prefab").Select(AssetDatabase.GUIDToAssetPath));

        public void OnProcessScene(Scene scene, BuildReport report)
        {
            if (EditorApplication.isPlaying && EditorHooks.IsStartingPlay)
            {
                return;
            }
            foreach (DetentWorld world in OpenScenes.Find<DetentWorld>(scene).ToList())
            {
                (ulong savedHash, bool isRunning) =
                    (world.LevelHash, EditorApplication.isPlaying && ((IBakeable)world).Stored.WasRead);
                if (!DetentBaking.Bake(world, savesAssets: false) && !EditorApplication.isPlaying)
                {
                    throw new BuildFailedException(
                        $"Detent cannot bake \"{world.name}\" in the scene \"{scene.name}\". The console says why.");
                }
                if (isRunning && world.LevelHash != savedHash)
                {
                    Debug.LogError(
                        $"\"{world.name}\" started from a stale bake. Open the scene \"{scene.name}\", and save it.",
                        world);
                }
            }
        }
    }
}
