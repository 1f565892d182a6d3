using System;
using System.Linq;
using System.Text;
using Detent.Baking;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Authoring
{
    /// <summary>Authors objects as a user would, and plays them.</summary>
    internal static class Make
    {
        /// <summary>A world in an editor whose scripts are loaded.</summary>
        public static DetentWorld Level(bool hasGravity = true)
        {
            EditorDriver.Start();
            DetentWorld world = New<DetentWorld>("World");
            world.gameObject.AddComponent<Script>();
            world.gravity = hasGravity ? world.gravity : default;
            return world;
        }

        public static T New<T>(string name, float x = 0, float y = 0, float z = 0, Component parent = null)
            where T : Component
        {
            var owner = new GameObject(name);
            owner.transform.SetParent(parent == null ? null : parent.transform, false);
            owner.transform.localPosition = new Vector3(x, y, z);
            return typeof(T) == typeof(Transform) ? owner.GetComponent<T>() : owner.AddComponent<T>();
        }

        /// <summary>A body of 1 kg with a collider of the default size, and no drag.</summary>
        public static DetentRigidbody Body<TCollider>(string name, float x = 0, float y = 0, float z = 0)
            where TCollider : DetentCollider
        {
            DetentRigidbody body = New<DetentRigidbody>(name, x, y, z);
            body.angularDrag = 0;
            body.Add<TCollider>();
            return body;
        }

        public static DetentRigidbody Box(string name = "Box", float x = 0, float y = 0, float z = 0) =>
            Body<DetentBoxCollider>(name, x, y, z);

        public static DetentRigidbody Ball(float x, float y, float z) => Body<DetentSphereCollider>("Ball", x, y, z);

        public static DetentPlaneCollider Ground() => New<DetentPlaneCollider>("Ground");

        public static T Add<T>(this Component beside, Action<T> set = null)
            where T : Component
        {
            T component = beside.gameObject.AddComponent<T>();
            set?.Invoke(component);
            return component;
        }

        /// <summary>A square of 10 m that faces up. Unity's front faces are clockwise, as seen from in front.</summary>
        public static Mesh Floor() => new()
        {
            vertices = new Vector3[] { new(-5, 0, -5), new(-5, 0, 5), new(5, 0, 5), new(5, 0, -5) },
            triangles = new[] { 0, 1, 2, 0, 2, 3 },
        };

        /// <summary>
        /// 32 cells of 1 m along X and of 2 m along Z, with heights from 0 to 16 m given by x and z in cells.
        /// </summary>
        public static TerrainData Terrain(Func<int, int, float> metres)
        {
            var data = new TerrainData { size = new Vector3(32, 16, 64) };
            var heights = new float[33, 33];
            for (int index = 0; index < heights.Length; index++)
            {
                heights[index / 33, index % 33] = metres(index % 33, index / 33) / 16;
            }
            data.SetHeights(0, 0, heights);
            return data;
        }

        /// <summary>A body of 1200 kg and 4.2 m on four wheels, as the vehicle's menu fits them.</summary>
        public static DetentVehicle Car(float x = 0, float z = 0)
        {
            DetentRigidbody body = Box("Car", x, 1, z);
            (body.mass, body.GetComponent<DetentBoxCollider>().size) = (1200, new FixedVector3(1.8m, 0.6m, 4.2m));
            DetentVehicle car = body.Add<DetentVehicle>();
            Assert.True(EditorDriver.Choose("CONTEXT/DetentVehicle/Fit A Car", car));
            return car;
        }

        /// <summary>
        /// A shoulder 2 m up, and an arm of two bones of 1 m along +X. Its clip turns the elbow by 40° a second about
        /// Y.
        /// </summary>
        public static DetentRagdoll Arm(float x = 0)
        {
            DetentRagdoll ragdoll = New<DetentRagdoll>("Actor", x);
            Component parent = New<Transform>("Rig", 0, 1, 0, ragdoll);
            foreach ((string name, float along,
                float up) in new[] { ("Shoulder", 0f, 1f), ("Upper", 1f, 0f), ("Lower", 1f, 0f) })
            {
                parent = New<DetentRagdollBone>(name, along, up, 0, parent);
                parent.Add<DetentCapsuleCollider>(
                    it => (it.direction, it.radius, it.center) = (Axis.X, 0.1m, new FixedVector3(0.5m, 0, 0)));
            }
            ragdoll.rootType = BodyType.Kinematic;
            ragdoll.Add<DetentRagdollClip>().clip = new AnimationClip
            {
                length = 1,
                Curves = (root, time) => root.Find("Rig").Find("Shoulder").Find("Upper").Find("Lower")
                    .localRotation = Quaternion.Euler(0, 40 * time, 0),
            };
            return ragdoll;
        }

        /// <summary>
        /// Enters play mode if need be, and runs at least this many ticks, of which the first calls the action.
        /// </summary>
        public static void Run(int ticks, Action once = null) => RunEach(ticks, () =>
        {
            once?.Invoke();
            once = null;
        });

        public static void RunEach(int ticks, Action each)
        {
            if (!Application.isPlaying)
            {
                Engine.EnterPlayMode();
            }
            Logs.CheckForErrors();
            Script script = Engine.AllObjects.SelectMany(it => it.GetComponents<Script>()).First();
            script.Action = each;
            ulong end = script.World.Simulation.Tick + (ulong)ticks;
            while (script.World.Simulation.Tick < end)
            {
                Assert.True(script.World.Runner.Failure == null, script.World.Runner.Failure?.ToString());
                Engine.Frame();
                Logs.CheckForErrors();
            }
            script.Action = null;
        }

        public static World Baked(this DetentWorld level)
        {
            level.Bake();
            using var file = new SceneFile(level.GetBakedScene());
            return file.CreateWorld();
        }

        public static string Text(this DetentWorld level) => Encoding.UTF8.GetString(level.GetBakedScene());

        public static Hit? Down(this World world, int x, int z) =>
            world.CastRay(Ray.FromDirection(new Vec3(x, 100, z), -Vec3.UnitY));

        public static void Near(float x, float y, float z, Vec3 actual, double tolerance = 0.01) =>
            Check.Near(new Vector3(x, y, z), actual.ToVector3(), tolerance);

        public static void Near(double expected, Fix128 actual, double tolerance = 0.01) =>
            Check.Near(expected, actual.ToDouble(), tolerance);

        private sealed class Script : DetentRunner
        {
            public Action Action { get; set; }

            protected override void Simulate(Running.GameTick tick) => Action?.Invoke();
        }
    }
}
