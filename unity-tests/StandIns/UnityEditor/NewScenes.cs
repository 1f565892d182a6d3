using System.Linq;
using Detent.StandIns;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        public static string CreateFolder(string parentFolder, string newFolderName)
        {
            string path = $"{parentFolder}/{newFolderName}";
            Assets.Add(path, new Object());
            return path;
        }
    }
}

namespace UnityEditor.SceneManagement
{
    public enum NewSceneSetup
    {
        EmptyScene = 0,
        DefaultGameObjects = 1,
    }

    public sealed partial class EditorSceneManager
    {
        public static bool SaveCurrentModifiedScenesIfUserWantsTo() => true;

        public static Scene NewScene(NewSceneSetup setup)
        {
            Engine.Scenes.ToList().ForEach(Engine.Unload);
            RaiseClosed();
            SceneManager.SetActiveScene(Engine.AddScene(""));
            if (setup == NewSceneSetup.DefaultGameObjects)
            {
                new GameObject("Main Camera").AddComponent<Camera>();
            }
            return SceneManager.GetActiveScene();
        }
    }
}
