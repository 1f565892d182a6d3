using System;
using Detent.StandIns;

namespace UnityEngine.SceneManagement
{
    public partial struct Scene
    {
        internal Scene(SceneData data) => Data = data;

        public string name => Data?.Name;

        public string path => Data?.Path;

        public bool isLoaded => Engine.Scenes.Contains(Data);

        internal SceneData Data { get; }

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.Data == rhs.Data;

        public static bool operator !=(Scene lhs, Scene rhs) => lhs.Data != rhs.Data;

        public bool IsValid() => Data is not null;

        public GameObject[] GetRootGameObjects() =>
            Data?.Roots.ToArray() ?? throw new ArgumentException("The scene is invalid.");

        public override bool Equals(object other) => other is Scene scene && this == scene;

        public override int GetHashCode() => Data?.GetHashCode() ?? 0;
    }

    public partial class SceneManager
    {
        public static int sceneCount => Engine.Scenes.Count;

        public static Scene GetSceneAt(int index) => new Scene(Engine.Scenes[index]);

        public static Scene CreateScene(string sceneName) => Engine.AddScene(sceneName);

        public static Scene GetActiveScene() => new Scene(Engine.ActiveScene);

        public static bool SetActiveScene(Scene scene)
        {
            Engine.ActiveScene = scene.Data;
            return true;
        }

        public static void MoveGameObjectToScene(GameObject go, Scene scene) =>
            (go.transform.parent is null ? go : throw new ArgumentException("Gameobject is not a root in a scene"))
                .MoveTo(scene.Data);
    }
}
