using System;
using System.Globalization;
using System.IO;
using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using Detent.Unity.Editor;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.SceneManagement;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class AutomaticBakingTests
    {
        public static void SavingPlayingAndBuildingEachBakeWhatHasChanged()
        {
            DetentWorld level = Level();
            DetentRigidbody box = Box();
            Assert.Contains(
                "has not been baked", Assert.Throws<InvalidOperationException>(() => level.GetBakedScene()).Message);
            Action[] occasions =
            {
                () => EditorSceneManager.SaveScene(box.gameObject.scene, "Assets/A.unity"),
                EditorDriver.Build,
                () => Engine.EnterPlayMode(),
            };
            foreach (Action occasion in occasions)
            {
                ulong before = level.LevelHash;
                box.transform.position += Vector3.right * 0.1f;
                occasion();
                using var file = new SceneFile(level.GetBakedScene());
                Assert.True(level.LevelHash != before && level.LevelHash == file.Hash);
                Assert.Equal(file.Hash.ToString("x16", CultureInfo.InvariantCulture),
                    EditorDriver.Inspect(level)["Level Hash At Last Bake"]);
            }
        }

        public static void ABakeThatChangesNothingDirtiesNothing()
        {
            DetentWorld level = Level();
            level.prefabs.Add(
                IdTests.SavePrefab(Box().Add<DetentPrefab>(), "Assets/Box.prefab").GetComponent<DetentPrefab>());
            Box();
            EditorSceneManager.SaveScene(level.gameObject.scene, "Assets/A.unity");
            EditorDriver.Inspect(level, "Bake");
            Assert.Equal((0, 0), (EditorUtility.Edits.Count, EditorDriver.Imported.Count));
        }

        public static void ABadLevelStopsPlayAndBuildsAndPointsAtTheObject()
        {
            DetentWorld level = Level();
            DetentMeshCollider rock = New<DetentMeshCollider>("Rock");
            Engine.EnterPlayMode();
            Assert.True(!Application.isPlaying && Logs.Take("\"Rock\": it has no mesh").Context == rock);
            Assert.Throws<BuildFailedException>(EditorDriver.Build);
            Logs.Take("it has no mesh");
            Assert.Contains("it has no mesh", EditorDriver.Inspect(level)["Error"]);
        }

        public static void AnEmptyPlaceInThePrefabListStopsPlay()
        {
            Level().prefabs.Add(null);
            Engine.EnterPlayMode();
            Assert.True(!Application.isPlaying);
            Logs.Take("prefab 0");
        }

        public static void AChangedMaterialReachesAPrefabThatIsSpawnedInPlay()
        {
            DetentWorld level = Level();
            DetentPhysicsMaterial ice = ScriptableObject.CreateInstance<DetentPhysicsMaterial>();
            DetentRigidbody draft = New<DetentRigidbody>("Puck", 7, 8, 9);
            (draft.transform.rotation, draft.transform.localScale, draft.useGravity) =
                (Quaternion.Euler(0, 90, 0), Vector3.one * 2, false);
            New<DetentBoxCollider>("Top", 0, 0, 1, draft).sharedMaterial = ice;
            DetentPrefab puck = IdTests.SavePrefab(draft.Add<DetentPrefab>(), "Assets/Puck.prefab")
                .GetComponent<DetentPrefab>();
            level.prefabs.Add(puck);
            ice.dynamicFriction = 0.03m;
            Run(2, () => level.Runner.CurrentTick.Spawn(0, new Pose(Vec3.UnitY), 0));
            Assert.Sequence(new[] { "Assets/Puck.prefab" }, EditorDriver.Imported);
            Hit top = level.Simulation.Down(0, 2).Value;
            Near(0, 2, 2, top.Point);
            Assert.Equal(Fix128.Parse("0.03"), new Collider(level.Simulation, top.Collider).GetDef().Friction);
        }

        public static void ASpawnedPrefabBringsItsVehicleRagdollAndJointToTheWorld()
        {
            DetentWorld level = Level();
            Ground();
            DetentPrefab draft = New<DetentPrefab>("Kit");
            DetentRagdoll arm = Arm(10);
            (arm.blend, arm.GetComponent<DetentRagdollClip>().playAutomatically) = (1, true);
            foreach (Component part in new Component[] { Car(), arm, Box("Sign", -10, 5).Add<DetentFixedJoint>() })
            {
                part.transform.SetParent(draft.transform);
            }
            level.prefabs.Add(IdTests.SavePrefab(draft, "Assets/Kit.prefab").GetComponent<DetentPrefab>());
            var pose = new Pose(Vec3.UnitX * 50, Quat.FromAxisAngle(Vec3.UnitY, Fix128.HalfPi));
            Run(120, () => level.Runner.CurrentTick.Spawn(0, pose, 0));
            DetentView view = level.FindView(level.Simulation.GetInstances().Single());
            Check.Near(new Vector3(50, 5, 10), view.GetComponentInChildren<DetentJoint>().transform.position, 0.01);
            Transform lower = view.GetComponentsInChildren<DetentRagdollBone>()[2].transform;
            Check.Near(new Vector3(50, 2, -12), lower.position, 0.01);
            Check.Near(130, lower.rotation.eulerAngles.y, 1);
            DetentWheelCollider wheel = view.GetComponentInChildren<DetentVehicle>().axles[0].leftWheel;
            Assert.True(wheel.isGrounded && wheel.transform.position is { x: > 50, z: > 0 });
            Near(wheel.transform.position.y, wheel.radius, 0.005);
        }

        public static void ASceneThatIsLoadedInPlayIsBakedOrElseSaidToBeStale()
        {
            DetentWorld level = Level();
            DetentRigidbody box = Box();
            Run(0);
            box.transform.position = Vector3.up;
            EditorDriver.ProcessScene(level.gameObject.scene);
            Logs.Take("started from a stale bake");
            Assert.Contains("\"position\": [0, 1, 0]", level.Text());
        }

        public static void ExportWritesTheLevelAndItsPrefabs()
        {
            DetentWorld level = Level();
            level.prefabs.AddRange(
                new[] { "A", "B" }.Select(name => IdTests.SavePrefab(
                    Box(name).Add<DetentPrefab>(), $"Assets/{name}.prefab").GetComponent<DetentPrefab>()));
            string folder = Application.persistentDataPath;
            EditorUtility.PickedPath = Path.Combine(folder, "Arena.json");
            EditorDriver.Inspect(level, "Export Scene File...");
            EditorDriver.Idle();
            Assert.Sequence(level.GetBakedScene(), File.ReadAllBytes(EditorUtility.PickedPath));
            Assert.Sequence(
                level.prefabs[1].GetBakedScene(), File.ReadAllBytes(Path.Combine(folder, "Arena.prefab1.json")));
            level.prefabs.RemoveAt(0);
            Assert.True(DetentBaking.Export(level, EditorUtility.PickedPath));
            New<DetentMeshCollider>("Rock");
            Assert.True(!DetentBaking.Export(level, Path.Combine(folder, "Bad.json")));
            Logs.Take("it has no mesh");
            Assert.Sequence(new[] { "Arena.json", "Arena.prefab0.json" }, Directory.GetFiles(folder)
                .Select(Path.GetFileName).OrderBy(name => name, StringComparer.Ordinal));
        }
    }
}
