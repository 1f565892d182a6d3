using System;

namespace Detent.Tests
{
    internal static class AllocationTests
    {
        private const int BodyCount = 100;

        public static void TheCounterSeesAnAllocation() => Assert.True(BytesOf(() => GC.KeepAlive(new byte[1])) > 0);

        public static void SteppingAndReadingAllPosesAllocatesNothing()
        {
            using var world = new World();
            using Shape sphere = Shape.CreateSphere(Fix128.Half);
            Body[] bodies = ListTests.CreateRow(world, BodyCount);
            Array.ForEach(bodies, body => body.CreateCollider(sphere));
            var handles = new BodyHandle[BodyCount];
            var poses = new Pose[BodyCount];
            Assert.Equal(0, BytesOf(() =>
            {
                world.Step();
                world.GetBodyPoses(handles.AsSpan(0, world.GetBodies(handles)), poses);
            }));
            Assert.True(poses[BodyCount - 1] == bodies[BodyCount - 1].Pose && poses[0].Position.Y < 0);
            Assert.Equal(0, BytesOf(() => world.GetBodyPoses(bodies, poses)));
            Assert.Equal(0, BytesOf(() => poses[0] = bodies[0].Pose));
        }

        public static void DefinitionsMathsAndRollbackAllocateNothing()
        {
            using var world = new World();
            using Checkpoint checkpoint = world.CreateCheckpoint();
            Rng rng = Rng.FromSeed(1);
            Assert.Equal(0, BytesOf(() =>
            {
                world.SaveCheckpoint(checkpoint);
                Body body = world.CreateBody(new BodyDef { Position = rng.NextRotation() * Vec3.One / 3, Mass = 2 });
                body.ApplyImpulse(Vec3.Cross(body.GetDef().Position, Vec3.UnitY).Normalized());
                world.RestoreCheckpoint(checkpoint);
            }));
        }

        public static void ASessionsFrameWithTypedDataAllocatesNothing()
        {
            using Peer first = new(Peer.SettingsOf(0), 0, 1), second = new(Peer.SettingsOf(1), 0, 1);
            Array.ForEach(new[] { first, second }, peer => peer.Session.SetInputDelay(0));
            Peer.PlayCarryingPackets(first, second, 20);
            ulong Rollbacks() => first.Session.Statistics.Rollbacks + second.Session.Statistics.Rollbacks;
            ulong earlierRollbacks = Rollbacks();
            var poses = new DrawPose[2];
            Assert.Equal(0, BytesOf(() =>
            {
                Peer.PlayCarryingPackets(first, second, 1);
                first.Session.GetDrawPoses(first.World, poses);
            }));
            Assert.True(Rollbacks() > earlierRollbacks && poses[1].PositionX > 1000);
        }

        /// <summary>What a hundred frames allocate, after one that lets the runtime load and compile.</summary>
        internal static long BytesOf(Action frame)
        {
            frame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int index = 0; index < 100; index++)
            {
                frame();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
