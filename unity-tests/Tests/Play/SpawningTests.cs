using System;
using System.Collections.Generic;
using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    internal static class SpawningTests
    {
        public static void AViewComesAndGoesWithItsInstanceAndWakesInPlace()
        {
            var yard = new Yard();
            DetentRigidbody part = yard.Ball(0, 0, 0);
            part.gameObject.AddComponent<Listener>();
            DetentPrefab ball = yard.Prefab(part);
            Yard.Play(yard);
            ulong instance = 0, key = 0;
            yard.Runner.Tick = tick =>
            {
                if (tick.Number == 3)
                {
                    instance = tick.Spawn(ball, Yard.At(1, 8, 3), 0);
                    tick.FindBody(instance, part).ApplyImpulse(Vec3.UnitZ);
                    key = tick.GetKey(instance, part);
                }
                Assert.True(tick.Number != 40 || (tick.IsInstanceOf(key, ball) && tick.Despawn(key)));
            };
            Engine.Frames(33);
            DetentView view = yard.Views.Single();
            Assert.True(
                view == yard.World.FindView(key) && view.Instance == instance
                && view.GetComponent<Listener>().WokeWithKey == key);
            Check.Near(new Vector3(1, 8, 3), view.GetComponent<Listener>().WokeAt, 0.03);
            Check.Near(3.5, view.transform.position.z, 0.02);
            Engine.Frames(10);
            Assert.True(view == null && yard.World.Find(key) is null);
        }

        public static void APrefabWithoutAMovingRootStandsWhereItWasSpawned()
        {
            var yard = new Yard();
            Transform hut = new GameObject("Hut").transform, fan = new GameObject("Fan").transform;
            yard.Ball(0, 5, 0).transform.parent = hut;
            yard.Block(0, 0, 2).transform.parent = hut;
            yard.Add<DetentDirectionalField>(fan.gameObject).region = FieldRegion.Sphere;
            DetentPrefab[] prefabs = { yard.Prefab(hut), yard.Prefab(fan) };
            Yard.Play(yard);
            var pose = new Pose(new Vec3(10, 1, 0), Quat.FromAxisAngle(Vec3.UnitY, Fix128.Pi / 2));
            yard.Runner.Tick = tick =>
                Array.ForEach(tick.Number == 0 ? prefabs : Array.Empty<DetentPrefab>(), it => tick.Spawn(it, pose, 0));
            Engine.Frames(60);
            Assert.Equal(2, yard.Views.Length);
            foreach (DetentView view in yard.Views)
            {
                Check.Near(new Vector3(10, 1, 0), view.transform.position, 1e-4);
                Check.Near(Vector3.right, view.transform.forward, 1e-4);
            }
            Check.Near(new Vector3(12, 1, 0), yard.Views[0].transform.Find("Block").position, 1e-4);
            Assert.True(yard.Views[0].transform.Find("Ball").position.y < 2);
        }

        /// <summary>
        /// The other player holds a button and lets go. Until that is known, this peer guesses that they still hold it.
        /// </summary>
        public static void ARollbackTakesBackASpawnAndARemoval()
        {
            var yard = new Yard();
            DetentRigidbody box = yard.Box(0, 0.5f, 0);
            DetentPrefab ball = yard.Prefab(yard.Ball(0, 0, 0));
            (yard.Runner.mode, yard.Runner.playerCount, yard.Runner.latency) = (DetentRunMode.SimulatedLink, 2, 150);
            Yard.Play(yard);
            yard.Runner.Input = input => input.SetButton(0, !input.IsOnShownPeer && yard.Tick < 55);
            yard.Runner.Tick = tick =>
            {
                if (tick.Number == 60 && tick.GetButton(1, 0))
                {
                    tick.Spawn(ball, Yard.At(5, 1, 0), 1);
                    tick.World.FindBody(box.Key).Remove();
                }
            };
            Yard.Until(() => yard.Views.Length == 1);
            Assert.True(!box.Exists && !box.gameObject.activeSelf);
            Yard.Until(() => yard.Session.ConfirmedTick > 70);
            Assert.True(
                yard.Views.Length == 0 && box.Exists && box.gameObject.activeSelf && yard.Runner.Match.Desync == null);
            Check.Near(0.5, (double)box.position.Y, 0.01);
        }

        public static void AViewOutlivesTheRollbacksThatKeepItsInstance()
        {
            var yard = new Yard();
            DetentPrefab ball = yard.Prefab(yard.Ball(0, 0, 0));
            yard.Runner.mode = DetentRunMode.SyncTest;
            Yard.Play(yard);
            yard.Runner.Tick = tick => tick.Spawn(ball, Yard.At(2 * (int)tick.Number, 1, 0), 0);
            var seen = new HashSet<DetentView>();
            for (int frame = 0; frame < 20; frame++)
            {
                Engine.Frame();
                seen.UnionWith(yard.Views);
                yard.CheckViews();
            }
            Assert.Equal(20, seen.Count);
        }

        public static void WhatIsMadeThroughTheSdkHasNoViewButIsStillHit()
        {
            var yard = new Yard();
            Listener floor = yard.Floor.gameObject.AddComponent<Listener>();
            using var own = new Prefab(yard.Prefab(yard.Ball(0, 0, 0)).GetBakedScene(), 9);
            Yard.Play(yard);
            yard.Runner.Tick = tick => _ = tick.Number == 0 ? tick.World.Spawn(own, Yard.At(0, 1, 0), 0) : 0;
            floor.OnHit = hit => Assert.True(hit.gameObject is null && Keys.GetPrefabNumber(hit.keys.Body) == 9);
            Engine.Frames(30);
            Assert.Equal(("hit", 0), (floor.Messages, yard.Views.Length));
        }

        public static void WhatIsMadeThroughTheSdkIsAnInstanceOfNoListedPrefab()
        {
            var yard = new Yard();
            DetentPrefab ball = yard.Prefab(yard.Ball(0, 0, 0));
            using var own = new Prefab(ball.GetBakedScene(), 9);
            Yard.Play(yard);
            bool? isBall = null;
            yard.Runner.Tick = tick => isBall = tick.IsInstanceOf(tick.World.Spawn(own, Yard.At(0, 1, 0), 0), ball);
            Engine.Frame();
            Assert.True(isBall == false);
        }

        public static void TickCodeIsToldOfAnUnlistedPrefabAndKeptFromViews()
        {
            var yard = new Yard();
            DetentPrefab ball = yard.Prefab(yard.Ball(0, 0, 0)), unlisted = yard.Prefab(yard.Box(0, 0, 0));
            yard.World.prefabs.Remove(unlisted);
            Yard.Play(yard);
            yard.Runner.Tick = tick =>
            {
                Assert.Contains(
                    "'Box' is not among",
                    Assert.Throws<ArgumentException>(() => tick.Spawn(unlisted, Pose.Identity, 0)).Message);
                ulong instance = tick.Spawn(ball, Yard.At(0, 2, 0), 0);
                Assert.True(
                    DetentPhysics.Raycast(Vec3.UnitY * 5, -Vec3.UnitY, out DetentRaycastHit hit)
                    && hit.keys.Instance == instance);
                Assert.Contains("view", Assert.Throws<InvalidOperationException>(() => _ = hit.rigidbody).Message);
            };
            Engine.Frame();
            Assert.Equal(1, yard.Views.Length);
        }
    }
}
