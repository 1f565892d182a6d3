using Detent.Unity;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Detent.Samples
{
    /// <summary>
    /// Makes the sample's scene as one would by hand, so that it suits the project's render pipeline.
    /// </summary>
    public static class CratesScene
    {
        private const int Rows = 6;

        [MenuItem("Tools/Detent/Samples/Crates")]
        public static void Create()
        {
            if (!EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo())
            {
                return;
            }
            Scene scene = EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects);
            Camera.main.transform.SetPositionAndRotation(new Vector3(9, 5, -9), Quaternion.Euler(15, -45, 0));
            DetentWorld world = new GameObject("World").AddComponent<DetentWorld>();
            world.gameObject.AddComponent<DetentDebugDraw>().enabled = false;
            Add<DetentPlaneCollider>("Floor", PrimitiveType.Plane, Vector3.zero).transform.localScale = Vector3.one * 5;
            for (int row = 0; row < Rows; row++)
            {
                for (int column = 0; column < Rows - row; column++)
                {
                    var position = new Vector3(1.125f * (column - ((Rows - row - 1) / 2f)), row + 0.5f, 0);
                    GameObject crate = Add<DetentBoxCollider>("Crate", PrimitiveType.Cube, position);
                    crate.AddComponent<DetentRigidbody>().mass = 10;
                    crate.AddComponent<Crate>();
                }
            }
            GameObject sphere = Add<DetentSphereCollider>("Ball", PrimitiveType.Sphere, new Vector3(0, 1, -24));
            DetentRigidbody ball = sphere.AddComponent<DetentRigidbody>();
            ball.transform.localScale = Vector3.one * 2;
            ball.mass = 300;
            ball.initialVelocity = new FixedVector3(0, 8, 16);
            // Saving bakes the level.
            EditorSceneManager.SaveScene(scene, AssetDatabase.GenerateUniqueAssetPath("Assets/Detent Crates.unity"));
        }

        private static GameObject Add<TCollider>(string name, PrimitiveType type, Vector3 position)
            where TCollider : DetentCollider
        {
            GameObject added = GameObject.CreatePrimitive(type);
            Object.DestroyImmediate(added.GetComponent<UnityEngine.Collider>());
            (added.name, added.transform.position) = (name, position);
            return added.AddComponent<TCollider>().gameObject;
        }
    }
}
