using System;
using System.Collections.Generic;
using System.IO;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.Unity.Editor.Tests
{
    /// <summary>
    /// Checks baking against what Unity itself says of transforms, meshes, terrains, clips and prefabs.
    /// </summary>
    public sealed class AuthoringTests
    {
        private const string PrefabPath = "Assets/DetentAuthoringTests.prefab";

        private DetentWorld level;

        [SetUp]
        public void CreateLevel() => level = new GameObject("Level").AddComponent<DetentWorld>();

        [TearDown]
        public void DestroyLevel()
        {
            Object.DestroyImmediate(level.gameObject);
            AssetDatabase.DeleteAsset(PrefabPath);
        }

        [Test]
        public void ABodyUnderAMirroredParentIsWhereItsTransformIs()
        {
            Transform parent = Add<DetentBoxCollider>("Parent", level).transform;
            (parent.localRotation, parent.localScale) = (Quaternion.Euler(20, 30, 40), new Vector3(2, -1, 3));
            DetentRigidbody body = Add<DetentRigidbody>("Body", parent);
            (body.transform.localPosition, body.transform.localRotation) =
                (new Vector3(1, 2, 3), Quaternion.Euler(-50, 10, 70));
            using World world = Bake();
            Pose pose = world.FindBody(body.Id).Pose;
            Assert.AreEqual(0, Vector3.Distance(body.transform.position, pose.Position.ToVector3()), 1e-4);
            Assert.AreEqual(0, Quaternion.Angle(body.transform.rotation, pose.Rotation.ToQuaternion()), 0.1);
        }

        [Test]
        public void AMeshCollidesOnTheSideThatUnityDraws()
        {
            var mesh = new Mesh
            {
                vertices = new Vector3[] { new(-5, 0, -5), new(0, 0, 5), new(5, 0, -5) },
                triangles = new[] { 0, 1, 2 },
            };
            mesh.RecalculateNormals();
            Assert.AreEqual(1, mesh.normals[0].y, 1e-5);
            mesh.UploadMeshData(markNoLongerReadable: true);
            Add<DetentMeshCollider>("Floor", level).sharedMesh = mesh;
            DetentRigidbody ball = Add<DetentRigidbody>("Ball", level);
            Add<DetentSphereCollider>("Shape", ball);
            ball.transform.position = Vector3.up;
            using World world = Bake();
            world.StepMany(120);
            Assert.AreEqual(0.5, world.FindBody(ball.Id).Pose.Position.Y.ToDouble(), 0.01);
            Object.DestroyImmediate(mesh);
        }

        [Test]
        public void ATerrainHasUnitysHeightsWithinItsCells()
        {
            var data = new TerrainData { heightmapResolution = 33, size = new Vector3(128, 10, 256) };
            data.SetHeights(1, 2, new[,] { { 1f, 0.25f }, { 0, 0.75f } });
            Add<DetentTerrainCollider>("Hill", level).terrainData = data;
            using World world = Bake();
            foreach ((int x, int z) in new[] { (5, 21), (7, 18), (3, 13), (6, 12), (9, 26) })
            {
                Hit? hit = world.CastRay(Ray.FromDirection(new Vec3(x, 20, z), -Vec3.UnitY));
                Assert.AreEqual(data.GetInterpolatedHeight(x / 128f, z / 256f), hit.Value.Point.Y.ToDouble(), 0.002);
            }
            Object.DestroyImmediate(data);
        }

        [Test]
        public void AClipIsSampledWithoutMovingTheScene()
        {
            DetentRagdoll ragdoll = Add<DetentRagdoll>("Actor", level);
            DetentRagdollBone hips = Add<DetentRagdollBone>("Hips", ragdoll);
            Add<DetentSphereCollider>("Shape", hips);
            DetentRagdollClip rise = ragdoll.gameObject.AddComponent<DetentRagdollClip>();
            (rise.clip, rise.playAutomatically, ragdoll.blend) = (new AnimationClip(), true, 1);
            rise.clip.SetCurve("Hips", typeof(Transform), "localPosition.y", AnimationCurve.Linear(0, 0, 2, 4));
            using World world = Bake();
            world.StepMany(60);
            Assert.AreEqual(2, world.FindBody(hips.Id).Pose.Position.Y.ToDouble(), 0.05);
            Assert.AreEqual(Vector3.zero, hips.transform.position);
            Object.DestroyImmediate(rise.clip);
        }

        [Test]
        public void ACopyAndEachInstanceOfAPrefabGetTheirOwnIds()
        {
            DetentRigidbody original = Add<DetentRigidbody>("Crate", level);
            Bake().Dispose();
            ulong id = original.Id;
            GameObject asset = PrefabUtility.SaveAsPrefabAsset(original.gameObject, PrefabPath);
            Object.Instantiate(original, level.transform);
            ((GameObject)PrefabUtility.InstantiatePrefab(asset)).transform.SetParent(level.transform);
            ((GameObject)PrefabUtility.InstantiatePrefab(asset)).transform.SetParent(level.transform);
            using World world = Bake();
            Assert.AreEqual(id, original.Id);
            Assert.AreEqual(4, new HashSet<ulong>(world.GetBodyUserData(world.GetBodies())).Count);
        }

        [Test]
        public void ANumberIsSavedAsItsBits()
        {
            DetentSphereCollider ball = Add<DetentSphereCollider>("Ball", level);
            ball.radius = 0.1m;
            SerializedProperty saved = new SerializedObject(ball).FindProperty(nameof(ball.radius))
                .FindPropertyRelative(FixedNumber.RawField);
            Assert.AreEqual("0000000000000000.199999999999999a", saved.stringValue);
        }

        [Test]
        public void AConvertedHingeTurnsForwardToTheRight()
        {
            HingeJoint hinge = Add<HingeJoint>("Door", level);
            (hinge.axis, hinge.useMotor, hinge.motor) =
                (Vector3.up, true, new JointMotor { targetVelocity = 90, force = 1000 });
            GameObject door = hinge.gameObject;
            Assert.AreEqual(2, DetentConversion.Convert(new[] { door }));
            Assert.IsFalse(door.TryGetComponent(out Rigidbody _));
            using World world = Bake();
            world.StepMany(60);
            Assert.AreEqual(
                1, (world.FindBody(door.GetComponent<DetentBody>().Id).Pose.Rotation * Vec3.UnitZ).X.ToDouble(), 0.01);
        }

        [Test]
        public void TheExportedFileHasTheLevelsHash()
        {
            Add<DetentBoxCollider>("A \"quoted\" box", level);
            string path = Path.Combine(Path.GetTempPath(), $"detent-{Guid.NewGuid()}.json");
            Assert.IsTrue(DetentBaking.Export(level, path));
            using SceneFile file = SceneFile.Open(path);
            File.Delete(path);
            Assert.AreEqual(level.LevelHash, file.Hash);
        }

        private static T Add<T>(string name, Component parent)
            where T : Component
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent.transform, false);
            return child.AddComponent<T>();
        }

        private World Bake()
        {
            Assert.IsTrue(DetentBaking.Bake(level));
            using var file = new SceneFile(level.GetBakedScene());
            return file.CreateWorld();
        }
    }
}
