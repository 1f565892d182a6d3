using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Detent.Unity.Editor
{
    internal static class OpenScenes
    {
        public static IEnumerable<Scene> All =>
            Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt).Where(scene => scene.isLoaded);

        public static IEnumerable<DetentWorld> Worlds => All.SelectMany(Find<DetentWorld>);

        /// <summary>Inactive ones too.</summary>
        public static IEnumerable<T> Find<T>(Scene scene)
            where T : Component => scene.GetRootGameObjects().SelectMany(root => root.GetComponentsInChildren<T>(true));
    }
}
