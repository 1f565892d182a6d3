using System.IO;
using Detent.Unity;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Detent.Samples
{
    /// <summary>
    /// Makes the sample's scene and prefabs as one would by hand, so that they suit the project's render pipeline.
    /// </summary>
    public static class ArenaScene
    {
        [MenuItem("Tools/Detent/Samples/Arena")]
        public static void Create()
        {
            if (EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo())
            {
                string name = Path.GetFileName(AssetDatabase.GenerateUniqueAssetPath("Assets/Detent Arena"));
                CreateIn(AssetDatabase.GUIDToAssetPath(AssetDatabase.CreateFolder("Assets", name)));
            }
        }

        private static void CreateIn(string folder)
        {
            Scene scene = EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects);
            Camera.main.transform.SetPositionAndRotation(new Vector3(0, 18, -14), Quaternion.Euler(55, 0, 0));
            AddLevel();
            Arena arena = new GameObject("World").AddComponent<Arena>();
            arena.gameObject.AddComponent<ArenaScoreboard>();
            (arena.mode, arena.playerCount) = (DetentRunMode.SimulatedLink, ArenaState.MaxPlayers);
            arena.fighterPrefab = SavePrefab(MakeFighter(), folder);
            arena.ballPrefab = SavePrefab(MakeBall(), folder);
            arena.World.prefabs.AddRange(new[] { arena.fighterPrefab, arena.ballPrefab });
            // Saving bakes the level, and the prefabs that it lists.
            EditorSceneManager.SaveScene(scene, $"{folder}/Arena.unity");
        }

        private static void AddLevel()
        {
            AddBox("Floor", new Vector3(0, -0.5f, 0), new Vector3(22, 1, 22));
            foreach (float side in new[] { -1, 1 })
            {
                AddBox("Wall", new Vector3(10.5f * side, 1, 0), new Vector3(1, 2, 22));
                AddBox("Wall", new Vector3(0, 1, 10.5f * side), new Vector3(20, 2, 1));
                AddBox("Crate", new Vector3(side, 0.5f, 0), Vector3.one).AddComponent<DetentRigidbody>();
                AddBox("Crate", new Vector3(side, 1.5f, 0), Vector3.one).AddComponent<DetentRigidbody>();
            }
        }

        private static GameObject AddBox(string name, Vector3 position, Vector3 size)
        {
            GameObject box = Visible(name, PrimitiveType.Cube, size);
            box.transform.position = position;
            return box.AddComponent<DetentBoxCollider>().gameObject;
        }

        private static GameObject MakeFighter()
        {
            GameObject fighter = Visible("Fighter", PrimitiveType.Capsule, Vector3.one);
            fighter.AddComponent<DetentCharacterController>();
            return fighter.AddComponent<ArenaFighter>().gameObject;
        }

        private static GameObject MakeBall()
        {
            GameObject ball = Visible("Ball", PrimitiveType.Sphere, Vector3.one / 2);
            ball.AddComponent<DetentSphereCollider>();
            ball.AddComponent<DetentRigidbody>().continuousCollision = true;
            return ball;
        }

        /// <summary>One of Unity's primitives, without Unity's collider.</summary>
        private static GameObject Visible(string name, PrimitiveType type, Vector3 scale)
        {
            GameObject primitive = GameObject.CreatePrimitive(type);
            (primitive.name, primitive.transform.localScale) = (name, scale);
            Object.DestroyImmediate(primitive.GetComponent<UnityEngine.Collider>());
            return primitive;
        }

        private static DetentPrefab SavePrefab(GameObject root, string folder)
        {
            root.AddComponent<DetentPrefab>();
            GameObject asset = PrefabUtility.SaveAsPrefabAsset(root, $"{folder}/{root.name}.prefab");
            Object.DestroyImmediate(root);
            return asset.GetComponent<DetentPrefab>();
        }
    }
}
