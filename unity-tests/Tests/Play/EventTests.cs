using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Running;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    internal static class EventTests
    {
        public static void BothSidesOfACollisionHearOfItOnceThoughTicksRepeat()
        {
            var yard = new Yard();
            DetentRigidbody ball = yard.Ball(2, 5.5f, 0);
            Listener falling =
                ball.gameObject.AddComponent<Listener>(), floor = yard.Floor.gameObject.AddComponent<Listener>();
            (yard.Runner.mode, yard.Floor.reportStay) = (DetentRunMode.SyncTest, true);
            Yard.Play(yard);
            falling.OnHit = hit =>
            {
                Check.Near(Vector3.up, hit.normal, 1e-3);
                Check.Near(new Vector3(2, 0, 0), hit.point, 0.2);
                Check.Near(Math.Sqrt(2 * 9.81 * 5), hit.closingSpeed, 0.3);
                Assert.True(hit.collider == yard.Floor && hit.rigidbody is null && hit.impulse.y > 0);
            };
            floor.OnHit = hit =>
                Assert.True(hit.normal.y < -0.99f && hit.rigidbody == ball && hit.gameObject == ball.gameObject);
            yard.Runner.Tick = tick => ball.AddForce(Vec3.UnitY * (tick.Number == 80 ? 5 : 0), ForceMode.Impulse);
            Engine.Frames(100);
            Assert.Equal(("hit part", "hit part"), (falling.Messages, floor.Messages));
            Check.Near(19, falling.Stays, 3);
        }

        public static void ATriggerTellsItselfTheColliderAndItsBody()
        {
            var yard = new Yard();
            DetentBoxCollider gate = yard.Block(0, 5, 0, isTrigger: true), part = yard.Block(0, 5, -3);
            DetentRigidbody body = yard.Add<DetentRigidbody>(new GameObject("Body"));
            (part.transform.parent, body.useGravity, body.initialVelocity) =
                (body.transform, false, new FixedVector3(0, 0, 4));
            Listener[] all =
                new Component[] { gate, part, body }.Select(it => it.gameObject.AddComponent<Listener>()).ToArray();
            Yard.Play(yard);
            Engine.Frames(90);
            Assert.Sequence(new (string, DetentComponent)[] { ("enter", part), ("exit", part) }, all[0].Heard);
            Assert.Sequence(new (string, DetentComponent)[] { ("enter", gate), ("exit", gate) }, all[1].Heard);
            Assert.Sequence(all[1].Heard, all[2].Heard);
            Check.Near(30, all[0].Stays, 2);
        }

        public static void AStaticTriggerHearsNothingOfTheFloor()
        {
            var yard = new Yard();
            DetentBoxCollider baked = yard.Block(0, 0, 0, isTrigger: true), later = yard.Block(3, 0, 0);
            Listener floor = yard.Floor.gameObject.AddComponent<Listener>();
            Listener gate = baked.gameObject.AddComponent<Listener>();
            Yard.Play(yard);
            yard.Runner.Tick = tick => later.isTrigger = true;
            Engine.Frames(5);
            Assert.Equal((true, "", ""), (later.isTrigger, floor.Messages, gate.Messages));
        }

        public static void TwoTriggersHearOfEachOtherOnce()
        {
            var yard = new Yard();
            Listener first = yard.Block(0, 5, 0, isTrigger: true).gameObject.AddComponent<Listener>();
            first.gameObject.AddComponent<DetentRigidbody>().isKinematic = true;
            Listener second = yard.Block(0, 5.5f, 0, isTrigger: true).gameObject.AddComponent<Listener>();
            Yard.Play(yard);
            Engine.Frames(5);
            Assert.Equal(("enter", "enter"), (first.Messages, second.Messages));
        }

        /// <summary>
        /// The other player's stick teleports a box in and out of a trigger, so most guesses about that are wrong.
        /// </summary>
        public static void EntersAndExitsTakeTurnsWhateverIsGuessed()
        {
            var yard = new Yard();
            Listener gate = yard.Block(0, 5, 0, isTrigger: true).gameObject.AddComponent<Listener>();
            DetentRigidbody box = yard.Box(9, 5, 0);
            (yard.Runner.mode, yard.Runner.playerCount, yard.Runner.latency) = (DetentRunMode.SimulatedLink, 2, 140);
            Yard.Play(yard);
            yard.Runner.Input = input => input.SetButton(0, yard.Tick % 29 < 11 && yard.Tick < 300);
            yard.Runner.Tick = tick =>
                (box.position, box.velocity) =
                    (new Vec3(tick.GetButton(1, 0) && tick.Number % 7 < 5 ? 0 : 9, 5, 0), Vec3.Zero);
            Engine.Frames(400);
            Assert.True(gate.Heard.Count > 20 && yard.Session.Statistics.Rollbacks > 10);
            Assert.Equal(string.Join(" ", Enumerable.Repeat("enter exit", gate.Heard.Count / 2)), gate.Messages);
        }

        public static void ABulletThatATickRemovesAtOnceIsStillHeard()
        {
            var yard = new Yard();
            Listener floor = yard.Floor.gameObject.AddComponent<Listener>();
            DetentPrefab ball = yard.Prefab(yard.Ball(0, 0, 0));
            Yard.Play(yard);
            string struckBy = null;
            floor.OnHit = hit => struckBy = hit.gameObject.name;
            yard.Runner.Tick = tick =>
            {
                _ = tick.Number == 0 ? tick.Spawn(ball, Yard.At(0, 2, 0), 0) : 0;
                foreach (TickEvent happened in tick.GetEvents())
                {
                    if (happened.Type == EventType.ContactBegin
                        && happened.Involves(yard.Floor.Key, out PartKeys other))
                    {
                        tick.Despawn(other.Instance);
                        tick.Emit(7, data: new byte[] { 42 });
                    }
                }
            };
            Engine.Frames(5, 0.21f);
            Assert.Equal(("Ball(Clone)", "hit part", 0), (struckBy, floor.Messages, yard.Views.Length));
            Assert.Sequence(
                new[] { (EffectStatus.Predicted, 7U, 42), (EffectStatus.Confirmed, 7U, 42) },
                yard.Runner.GameEffects.Select(it => (it.Status, it.GameEventType, (int)it.Data[0])));
        }

        public static void AJointTellsOfItsBreakInTheTickAndAfterIt()
        {
            var yard = new Yard();
            DetentFixedJoint joint = yard.Add<DetentFixedJoint>(yard.Box(0, 50, 0).gameObject);
            Listener box = joint.gameObject.AddComponent<Listener>();
            joint.breakForce = 5;
            Yard.Play(yard);
            var broken = new List<ulong>();
            yard.Runner.Tick = tick =>
                broken.AddRange(tick.GetEvents().ToArray().Select(it => it.Joint).Where(key => key != 0));
            Engine.Frames(20);
            Assert.Sequence(new (string, DetentComponent)[] { ("break", joint) }, box.Heard);
            Assert.Sequence(new[] { joint.Key }, broken);
        }
    }
}
