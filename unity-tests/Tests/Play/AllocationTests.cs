using System;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    internal static class AllocationTests
    {
        public static void FramesWithRollbacksMessagesQueriesAndDebugDrawingAllocateNothing()
        {
            var yard = new Yard();
            DetentRigidbody box = yard.Box(0, 0.5f, 0), part = yard.Ball(0, 0, 0);
            DetentCharacterController walker = yard.Add<DetentCharacterController>(new GameObject("Walker"));
            Counter counter = box.gameObject.AddComponent<Counter>();
            DetentPrefab ball = yard.Prefab(part);
            yard.Block(0, 0.5f, 0, isTrigger: true);
            yard.World.gameObject.AddComponent<DetentDebugDraw>();
            (yard.Runner.mode, yard.Runner.playerCount, walker.transform.position) =
                (DetentRunMode.SimulatedLink, 2, new Vector3(0, 1, -9));
            Yard.Play(yard);
            (DetentRaycastHit[] hits, DetentOverlap[] overlaps) = (new DetentRaycastHit[4], new DetentOverlap[4]);
            yard.Runner.Input = ScriptedRunner.Fidget();
            yard.Runner.Tick = tick =>
            {
                if (tick.Number == 0)
                {
                    tick.World.WriteGameData(tick.Spawn(ball, Yard.At(5, 1, 0), 0));
                }
                tick.FindBody(tick.World.ReadGameData<ulong>(), part).ApplyForce(Vec3.UnitX * tick.GetInput(1).MoveX);
                box.AddForce(Vec3.UnitY * (tick.GetButton(1, 0) ? 1 : 0), ForceMode.VelocityChange);
                walker.SetInput(Vec3.UnitX * tick.GetInput(0).MoveX);
                Assert.True(
                    tick.GetEvents().Length < 20 && DetentPhysics.OverlapSphereNonAlloc(Vec3.Zero, 2, overlaps) > 1);
                Assert.True(DetentPhysics.RaycastNonAlloc(Vec3.UnitY * 9, -Vec3.UnitY, hits) > 1);
                Assert.True(
                    DetentPhysics.SphereCast(Vec3.UnitY * 9, 1, -Vec3.UnitY, out DetentRaycastHit hit)
                    && hit.transform != null);
            };
            Engine.Frames(200);
            (int messages, ulong rollbacks, long bytes) =
                (counter.Count, yard.Session.Statistics.Rollbacks, GC.GetAllocatedBytesForCurrentThread());
            Engine.Frames(200);
            Assert.Equal(0, GC.GetAllocatedBytesForCurrentThread() - bytes);
            Assert.True(
                counter.Count > messages + 4 && yard.Session.Statistics.Rollbacks > rollbacks
                && yard.Views.Length == 1);
        }

        private sealed class Counter : MonoBehaviour
        {
            public int Count { get; private set; }

            private void OnDetentCollisionEnter(DetentCollision collision) => Count += collision.normal.y > 0 ? 1 : 0;
        }
    }
}
