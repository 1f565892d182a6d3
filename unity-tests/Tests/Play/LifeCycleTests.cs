using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Running;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.Tests.Play
{
    internal static class LifeCycleTests
    {
        public static void AWorldAloneJustPlays()
        {
            var yard = new Yard(hasRunner: false);
            DetentRigidbody box = yard.Box(0, 10, 0);
            Listener script = box.gameObject.AddComponent<Listener>();
            Yard.Play(yard);
            Assert.Equal(box.Id, script.WokeWithKey);
            Assert.Equal(yard.World.LevelHash, yard.World.Simulation.Checksum);
            Yard.Until(() => yard.Tick == 60);
            Check.Near(10 - (9.81 / 2), (double)box.position.Y, 0.03);
            Engine.Frames(180);
            Check.Near(new Vector3(0, 0.5f, 0), box.transform.position, 0.01);
        }

        public static void UnevenFramesGiveTheSameTicks()
        {
            var random = new System.Random(1);
            (ulong, ulong) ChecksumAndTicks(Func<float> frameTime)
            {
                Engine.Reset();
                var yard = new Yard();
                DetentRigidbody box = yard.Box(0, 2, 0);
                yard.Ball(0.2f, 4, 0.1f);
                Yard.Play(yard);
                yard.Runner.Tick = _ => box.AddTorque(Vec3.UnitY * 4);
                for (double left = 2.51; left > 0; left -= Time.deltaTime)
                {
                    Engine.Frame((float)Math.Min(frameTime(), left + 1e-6));
                }
                return (yard.World.Simulation.Checksum, yard.Tick);
            }
            (ulong checksum, ulong ticks) = ChecksumAndTicks(() => 1f / 60);
            Assert.Equal(150UL, ticks);
            Assert.Equal((checksum, ticks), ChecksumAndTicks(() => 1f / 144));
            Assert.Equal((checksum, ticks), ChecksumAndTicks(() => (float)Math.Pow(random.NextDouble(), 3) / 5));
        }

        public static void WhatIsDrawnMovesInEveryFrameBetweenSlowTicks()
        {
            var yard = new Yard(hasRunner: false);
            DetentRigidbody ball = yard.Ball(0, 5, 0);
            (ball.useGravity, ball.initialVelocity, yard.World.tickRate) = (false, new FixedVector3(0, 0, 2), 10);
            Yard.Play(yard);
            Engine.Frames(25, 0.01f);
            for (int frame = 0; frame < 30; frame++)
            {
                float before = ball.transform.position.z;
                Engine.Frame(0.01f);
                Check.Near(0.02, ball.transform.position.z - before, 1e-4);
            }
            Assert.Equal(5UL, yard.Tick);
        }

        public static void PausingStopsTimeAndTheTimeScaleSlowsIt()
        {
            var yard = new Yard(hasRunner: false);
            DetentRigidbody box = yard.Box(0, 50, 0);
            Yard.Play(yard);
            Engine.Frames(30);
            (ulong, float) before = (yard.Tick, box.transform.position.y);
            yard.World.IsPaused = true;
            Engine.Frames(30);
            (yard.World.IsPaused, Time.timeScale) = (false, 0);
            Engine.Frames(30);
            Assert.Equal(before, (yard.Tick, box.transform.position.y));
            Time.timeScale = 0.5f;
            Engine.Frames(31);
            Assert.Equal(45UL, yard.Tick);
        }

        public static void AChildIsPlacedAfterItsParent()
        {
            var yard = new Yard(hasRunner: false);
            DetentRigidbody child = yard.Ball(3, 0.5f, 0), parent = yard.Box(0, 20, 0);
            child.transform.parent = parent.transform;
            Yard.Play(yard);
            Engine.Frames(60);
            Assert.True(parent.transform.position.y < 16);
            Check.Near(new Vector3(3, 0.5f, 0), child.transform.position, 0.01);
        }

        public static void LeavingPlayFreesEverythingWithOrWithoutAReload()
        {
            var yard = new Yard();
            Action<GameTick> game = yard.AddPushingGame(2);
            yard.Runner.mode = DetentRunMode.SimulatedLink;
            yard.World.Bake();
            var checksums = new HashSet<ulong>();
            foreach (bool reloadDomain in new[] { true, false, false, true })
            {
                var worlds = new HashSet<World>();
                Engine.EnterPlayMode(reloadDomain);
                (yard.Runner.Input, yard.Runner.Tick) =
                    (ScriptedRunner.Fidget(), game + (tick => worlds.Add(tick.World)));
                Engine.Frames(90);
                (Session session, Prefab prefab) = (yard.Session, yard.World.Level.Prefabs[0]);
                checksums.Add(session.GetChecksumAt(50));
                Assert.True(worlds.Count == 2 && yard.Views.Length > 0);
                Engine.ExitPlayMode();
                Assert.True(
                    !worlds.Any(it => it.IsValid) && !session.IsValid && !prefab.IsValid
                    && DetentWorld.Foremost is null);
            }
            Assert.Equal(1, checksums.Count);
        }

        public static void RecompilingInPlayFreesTheWorldAndStartsAgain()
        {
            var yard = new Yard();
            DetentRigidbody box = yard.Box(0, 9, 0), doomed = yard.Box(5, 9, 0);
            DetentPrefab ball = yard.Prefab(yard.Ball(0, 0, 0));
            Yard.Play(yard);
            yard.Runner.Tick = tick =>
            {
                tick.Spawn(ball, Yard.At(2 * (int)tick.Number, 1, 9), 0);
                if (doomed.Exists)
                {
                    tick.World.FindBody(doomed.Key).Remove();
                }
            };
            Engine.Frames(30);
            World old = yard.World.Simulation;
            Assert.True(yard.Views.Length == 30 && !doomed.gameObject.activeSelf);
            Engine.ReloadDomain();
            Engine.Frame();
            Assert.True(!old.IsValid && yard.Tick == 1 && yard.Views.Length == 0 && doomed.gameObject.activeSelf);
            Check.Near(new Vector3(0, 9, 0), box.transform.position, 0.01);
        }

        public static void TwoWorldsPlayAtOnceAndApart()
        {
            var earth = new Yard();
            DetentRigidbody heavy = earth.Box(0, 20, 0);
            var moon = new Yard(hasRunner: false);
            DetentRigidbody light = moon.Box(0, 20, 0);
            moon.World.gravity = new FixedVector3(0, -2, 0);
            Yard.Play(earth, moon);
            earth.Runner.Tick = _ => Assert.Throws<InvalidOperationException>(() => light.AddForce(Vec3.UnitX));
            Engine.Frames(60);
            Assert.Equal(heavy.Key, light.Key);
            Check.Near(15.1, (double)heavy.position.Y, 0.03);
            Check.Near(19, (double)light.position.Y, 0.03);
            DetentPhysics.World = moon.World;
            Assert.True(
                DetentPhysics.Raycast(Vec3.UnitY * 30, -Vec3.UnitY, out DetentRaycastHit hit)
                && hit.rigidbody == light);
            Object.Destroy(earth.World.gameObject);
            Engine.Frames(60);
            Assert.True(!heavy.IsRunning && moon.Tick == 120);
        }

        public static void AWorldWithinASceneOwnsWhatIsUnderIt()
        {
            var yard = new Yard(hasRunner: false);
            DetentWorld inner = new GameObject("Inner").AddComponent<DetentWorld>();
            DetentRigidbody outside = yard.Box(0, 1, 0), inside = yard.Box(0, 1, 0);
            inside.transform.parent = inner.transform;
            inner.Bake();
            Yard.Play(yard);
            Engine.Frames(60);
            Assert.True(outside.World == yard.World && inside.World == inner);
            Assert.True(outside.transform.position.y > 0.4f && inside.transform.position.y < -3);
        }

        public static void ChangingTheWorldOutsideATickIsRefused()
        {
            var yard = new Yard();
            DetentRigidbody box = yard.Box(0, 1, 0);
            Yard.Play(yard);
            ulong checksum = yard.World.Simulation.Checksum;
            string message = Assert.Throws<InvalidOperationException>(() => box.velocity = Vec3.UnitX).Message;
            Assert.Contains("'Box' cannot be changed outside a tick", message);
            Assert.Equal(checksum, yard.World.Simulation.Checksum);
            DetentRigidbody copy = Object.Instantiate(box);
            Assert.Contains(
                "spawn a DetentPrefab", Assert.Throws<InvalidOperationException>(() => _ = copy.position).Message);
        }

        public static void DestroyingAnObjectLeavesTheSimulationAlone()
        {
            var yard = new Yard(hasRunner: false);
            DetentRigidbody lower = yard.Box(0, 0.5f, 0), upper = yard.Box(0, 3, 0);
            Yard.Play(yard);
            Object.Destroy(lower.gameObject);
            Engine.Frames(120);
            Check.Near(1.5, upper.transform.position.y, 0.01);
        }

        /// <summary>Each shares its key with a static body, which stays.</summary>
        public static void ARemovedJointToTheWorldOrStaticColliderNoLongerExists()
        {
            var yard = new Yard();
            DetentHingeJoint hinge = yard.Add<DetentHingeJoint>(yard.Box(0, 5, 0).gameObject);
            DetentBoxCollider block = yard.Block(5, 1, 0);
            Yard.Play(yard);
            Assert.True(hinge.Exists);
            yard.Runner.Tick = tick =>
            {
                tick.World.FindJoint(hinge.Key).Remove();
                tick.World.FindCollider(block.Key).Remove();
            };
            Engine.Frame();
            Assert.Equal((false, false, true), (hinge.Exists, block.Exists, yard.Floor.Exists));
        }

        public static void ATickThatThrowsStopsTheMatchOnce()
        {
            var yard = new Yard();
            yard.Box(0, 9, 0);
            Yard.Play(yard);
            yard.Runner.Tick = tick => Assert.True(tick.Number != 5, "no fives");
            Engine.Frames(30);
            Assert.Contains("Tick 5 threw", Logs.Take("no fives").Text);
            Assert.True(yard.Tick == 5 && !yard.World.IsInTick && yard.Runner.Endings.Count == 1);
            yard.Runner.Tick = null;
            yard.Runner.StartMatch();
            Engine.Frames(30);
            Assert.Equal(30UL, yard.Tick);
        }

        public static void ATickMayStepByItselfButOnlyOnce()
        {
            var yard = new Yard();
            Yard.Play(yard);
            yard.Runner.Tick = tick => tick.Step();
            Engine.Frames(10);
            Assert.Equal(10UL, yard.Tick);
            yard.Runner.Tick += tick => tick.World.Step();
            Engine.Frames(10);
            Logs.Take("has been stepped already");
        }

        public static void AMessageMayRestartOrDisableTheWorld()
        {
            var yard = new Yard();
            Listener box = yard.Box(0, 1, 0).gameObject.AddComponent<Listener>();
            Yard.Play(yard);
            box.OnHit = _ => yard.Runner.StartMatch();
            Yard.Until(() => box.Heard.Count == 1);
            Assert.Equal(0UL, yard.Tick);
            box.OnHit = _ => yard.World.enabled = false;
            Yard.Until(() => !yard.World.IsRunning);
            Assert.Equal("hit part hit", box.Messages);
        }

        public static void AMessageMayDisableTheWorldAndThenStopItsMatch()
        {
            var yard = new Yard();
            Listener box = yard.Box(0, 1, 0).gameObject.AddComponent<Listener>();
            Yard.Play(yard);
            box.OnHit = _ =>
            {
                yard.World.enabled = false;
                yard.Runner.StopMatch();
            };
            Yard.Until(() => box.Heard.Count == 1);
            Assert.True(!yard.World.IsRunning);
        }

        public static void AWorldThatAMessageDisablesIsFreedEvenIfARestartFailsFirst()
        {
            var yard = new Yard();
            Listener box = yard.Box(0, 1, 0).gameObject.AddComponent<Listener>();
            Yard.Play(yard);
            box.OnHit = _ =>
            {
                (yard.Runner.mode, yard.Runner.replayFile) = (DetentRunMode.Replay, "absent.replay");
                yard.Runner.StartMatch();
                yard.World.enabled = false;
            };
            Yard.Until(() => box.Heard.Count == 1);
            Logs.Take("absent.replay");
            Assert.True(!yard.World.IsRunning && DetentWorld.Foremost is null);
        }

        public static void ALobbyStartsAndStopsTheMatch()
        {
            var yard = new Yard();
            yard.Runner.startOnPlay = false;
            Yard.Play(yard);
            Engine.Frames(10);
            Assert.True(yard.Tick == 0 && yard.Runner.Match == null && DetentPhysics.Raycast(Vec3.UnitY, -Vec3.UnitY));
            yard.Runner.playerCount = 9;
            Assert.Contains(
                "playerCount must be from 1 to 8, but is 9",
                Assert.Throws<InvalidOperationException>(yard.Runner.StartMatch).Message);
            yard.Runner.playerCount = 2;
            yard.Runner.StartMatch();
            Engine.Frames(10);
            Assert.Equal((10UL, 2U), (yard.Tick, yard.Session.PlayerCount));
            yard.Runner.StopMatch();
            Engine.Frames(10);
            Assert.Equal(0UL, yard.Tick);
        }
    }
}
