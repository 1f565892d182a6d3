using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using Detent.Unity.Editor;
using UnityEngine;
using static Detent.Tests.Authoring.Make;

namespace Detent.Tests.Authoring
{
    internal static class LevelTests
    {
        private static readonly Type[] Kinds = typeof(DetentComponent).Assembly.GetTypes()
            .Where(type => typeof(DetentComponent).IsAssignableFrom(type) && !type.IsAbstract)
            .OrderBy(type => type.Name, StringComparer.Ordinal).ToArray();

        public static void EveryComponentInShuffledOrderPlaysAsItsExportUnderDetentRun()
        {
            var checksums = new HashSet<string>();
            for (int seed = 1; seed <= 3; seed++)
            {
                Engine.Reset();
                DetentWorld level = EverythingInOrder(seed);
                Assert.Sequence(Kinds, Kinds.Intersect(((IBakeable)level).Components().Select(it => it.GetType())));
                string path = Path.Combine(Application.persistentDataPath, "Level.json");
                Assert.True(DetentBaking.Export(level, path));
                Run(0);
                ulong start = level.Simulation.Checksum;
                Run(90);
                string checksum = level.Simulation.Checksum.ToString("x16", CultureInfo.InvariantCulture);
                Assert.True(level.Simulation.Checksum != start);
                Assert.Contains($"\"checksum\":\"{checksum}\"", Report(path, level.Simulation.Tick)
                    .Replace(" ", "", StringComparison.Ordinal));
                checksums.Add($"{level.LevelHash} {checksum}");
            }
            Assert.Equal(1, checksums.Count);
        }

        public static void TheBakeIsTheSameInAnyCulture()
        {
            DetentWorld level = EverythingInOrder(1);
            level.Bake();
            CultureInfo before = CultureInfo.CurrentCulture;
            var odd = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            (odd.NumberFormat.NumberDecimalSeparator, odd.NumberFormat.NumberGroupSeparator,
                odd.NumberFormat.NegativeSign) = (",", ".", "\u2212");
            string english = level.Text();
            try
            {
                CultureInfo.CurrentCulture = odd;
                Assert.Equal("\u22121,5", (-1.5).ToString(CultureInfo.CurrentCulture));
                Engine.Reset();
                level = EverythingInOrder(1);
                level.Bake();
                Assert.Equal("-9.81", EditorDriver.Inspect(level)["Gravity/Y"]);
            }
            finally
            {
                CultureInfo.CurrentCulture = before;
            }
            Assert.Equal(english, level.Text());
        }

        public static void EveryComponentHasAnInspectorAndThoseWithAShapeHaveAGizmo()
        {
            DetentWorld level = EverythingInOrder(1);
            foreach (DetentComponent component in ((IBakeable)level).Components())
            {
                Assert.Equal($"{component.Id}", EditorDriver.Inspect(component)["Id"]);
                if (component is not (DetentRigidbody or DetentTerrainCollider or DetentRagdollClip
                    or DetentIgnoreCollision))
                {
                    // Its neighbours' gizmos must not stand in for it.
                    List<DetentCollider> others = component.GetComponentsInChildren<DetentCollider>()
                        .Where(it => it != component && component is DetentJoint or DetentVehicle).ToList();
                    others.ForEach(it => it.enabled = false);
                    Assert.True(EditorDriver.DrawGizmos(component.gameObject).Count > 0, $"{component} draws nothing");
                    others.ForEach(it => it.enabled = true);
                }
            }
        }

        public static void AwkwardNamesStayText()
        {
            DetentWorld level = Level();
            string[] names = { "say \"hi\"\\", "\"}], \"x\": [{", "tab\tline\n\u0001", "箱 📦 ı", "" };
            DetentRigidbody[] bodies = names.Select(name => Box(name)).ToArray();
            Box("half a pair \ud83d");
            using World world = level.Baked();
            using var file = new SceneFile(level.GetBakedScene());
            Assert.Sequence(bodies.Select(body => body.Id), names.Select(name => file.FindBody(world, name).UserData));
            Assert.Equal(6u, world.BodyCount);
        }

        public static void WhatIsInactiveDisabledOrEditorOnlyIsLeftOut()
        {
            DetentWorld level = Level();
            New<DetentBoxCollider>("Child", parent: New<Transform>("Inactive"))
                .transform.parent.gameObject.SetActive(false);
            Box("Guide").gameObject.tag = "EditorOnly";
            DetentRigidbody bare = Box("Bare");
            bare.GetComponent<DetentCollider>().enabled = false;
            DetentFixedJoint weld = bare.Add<DetentFixedJoint>(it => it.enabled = false);
            DetentRigidbody fixture = Box("Fixture");
            fixture.enabled = false;
            using World world = level.Baked();
            Assert.Equal(1u, world.ColliderCount);
            Assert.Equal(
                BodyType.Static, world.FindCollider(fixture.GetComponent<DetentCollider>().Id).Body.GetDef().BodyType);
            Assert.True(fixture.GetComponent<DetentCollider>().attachedRigidbody == null);
            Assert.Equal(0, world.FindBody(bare.Id).GetColliders().Length);
            Assert.True(!world.FindJoint(weld.Id).GetDef().Enabled);
        }

        public static void AWorldThatStartsInactiveHasItsChildren()
        {
            DetentWorld level = Level();
            New<DetentBoxCollider>("Child", parent: level);
            level.gameObject.SetActive(false);
            using World world = level.Baked();
            Assert.Equal(1u, world.ColliderCount);
        }

        public static void TheWorldsSettingsAreBaked()
        {
            DetentWorld level = Level();
            (level.tickRate, level.substeps, level.solver, level.gravity) =
                (30, 7, SolverType.Xpbd, new FixedVector3(1, -2.5m, 0));
            using World world = level.Baked();
            Settings settings = world.GetSettings();
            Assert.Equal((30u, 7u, SolverType.Xpbd), (settings.TickRate, settings.Substeps, settings.Solver));
            Assert.Equal(new Vec3(1, Fix128.Parse("-2.5"), 0), settings.Gravity);
        }

        /// <summary>
        /// A level with every component. The seed shuffles the order of creation, and ids follow from names.
        /// </summary>
        private static DetentWorld EverythingInOrder(int seed)
        {
            DetentWorld level = Level();
            var makers = new List<Action>
            {
                () => Ground(),
                () => Car(-10),
                () => Arm(-20)
                    .Add<DetentRagdollClip>(
                        it => (it.clip, it.playAutomatically) = (it.GetComponent<DetentRagdollClip>().clip, true))
                            .GetComponent<DetentRagdoll>().blend = 1,
                () => New<DetentCharacterController>("Walker", -30, 2),
                () => New<DetentIgnoreCollision>("Ghosts").bodies
                    .AddRange(new[] { Box("Lower Ghost", -40, 1), Box("Upper Ghost", -40, 2) }),
                () => New<DetentMeshCollider>("Floor", 0, 0.25f, 20).sharedMesh = Floor(),
                () => New<DetentTerrainCollider>("Hills", 0, 0, 30).terrainData =
                    Terrain((x, z) => ((x * 7) + (z * 3)) % 5 * 0.1f),
            };
            makers.AddRange(Kinds.Select((kind, index) => (Action)(() => MakeKind(kind, 4 * index))));
            var random = new System.Random(seed);
            makers.OrderBy(_ => random.Next()).ToList().ForEach(make => make());
            ulong id = 0;
            foreach (DetentComponent component in ((IBakeable)level).Components()
                .OrderBy(it => $"{it.GetType().Name} {it.name}", StringComparer.Ordinal))
            {
                component.Id = ++id * 7919 % 1009;
            }
            return level;
        }

        private static void MakeKind(Type kind, float x)
        {
            if (typeof(DetentJoint).IsAssignableFrom(kind))
            {
                var joint = (DetentJoint)Box(kind.Name, x, 3).gameObject.AddComponent(kind);
                joint.anchor = new FixedVector3(0, 0.5m, 0.25m);
                joint.connectedBody = joint.autoConfigureConnectedAnchor ? null : Box($"{kind.Name}'s other", x, 5, 2);
            }
            else if (typeof(DetentForceField).IsAssignableFrom(kind))
            {
                var field = (DetentForceField)New<Transform>(kind.Name, x, 2).gameObject.AddComponent(kind);
                (field.region, field.regionSize) = (FieldRegion.Box, new FixedVector3(3, 6, 3));
                field.affectedBodies.Add(Body<DetentSphereCollider>($"{kind.Name}'s ball", x + 0.5f, 1));
                field.affectedBodies[0].GetComponent<DetentRigidbody>().mass = 300;
            }
            else if (typeof(DetentCollider).IsAssignableFrom(kind) && kind != typeof(DetentPlaneCollider)
                && kind != typeof(DetentTerrainCollider))
            {
                Transform part =
                    New<Transform>(kind.Name, 0.1f, 0.2f, 0.3f, New<DetentRigidbody>($"{kind.Name}'s body", x, 3, 19));
                (part.parent.localRotation, part.localScale) =
                    (Quaternion.Euler(10, 20, 30), new Vector3(1.1f, -0.9f, 1));
                if (part.gameObject.AddComponent(kind) is DetentMeshCollider hull)
                {
                    (hull.sharedMesh, hull.convex) =
                        (new Mesh { vertices = new[] { Vector3.zero, Vector3.right, Vector3.up, Vector3.forward } },
                            true);
                }
            }
        }

        private static string Report(string path, ulong steps)
        {
            string command = Environment.GetEnvironmentVariable("DETENT_COMMAND");
            var start = new ProcessStartInfo(command, $"run \"{path}\" --json --threads 1 --steps {steps}")
            {
                RedirectStandardOutput = true,
                UseShellExecute = false,
            };
            using Process process = Process.Start(start);
            string report = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            Assert.Equal(0, process.ExitCode);
            return report;
        }
    }
}
