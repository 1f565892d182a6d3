using System;
using System.Runtime.InteropServices;

// The fields are here for their layout, and the library fills them.
#pragma warning disable CS0649

namespace Detent.Tests
{
    internal static class GameDataTests
    {
        public static void GameDataRewindsThroughARing()
        {
            using var world = new World();
            using var ring = new CheckpointRing(3);
            Body body = world.CreateBody();
            Assert.True(world.ReadGameData<Pair<Pose, BodyHandle>>().Left == default && body.ReadGameData<int>() == 0);
            for (int points = 0; points < 5; points++)
            {
                var goal = new Pose(Vec3.UnitX * points, Quat.Identity);
                world.WriteGameData(new Pair<Pose, BodyHandle> { Left = goal, Right = body });
                body.WriteGameData(points);
                ring.Save(world);
                world.Step();
            }
            Assert.Sequence(new ulong[] { 2, 3, 4 }, ring.GetTicks());
            Assert.Refused(Status.NotFound, () => ring.Restore(world, 1));
            ring.Restore(world, 2);
            var score = world.ReadGameData<Pair<Pose, BodyHandle>>();
            Assert.True(score.Left.Position.X == 2 && new Body(world, score.Right).ReadGameData<int>() == 2);
        }

        public static void AStructOfAnotherSizeIsRefused()
        {
            using var peer = new Peer(Peer.SettingsOf(0), 0);
            peer.PlayFrame();
            peer.World.WriteGameData(Fix128.One);
            AssertInvalid("2, but has 4 bytes", () => peer.Session.WriteInput(0, 1));
            AssertInvalid("input: holds 2 bytes, but the struct has 4", () => peer.Tick.ReadInput<int>(0));
            AssertInvalid("game_data: holds 16 bytes, but the struct has 4", () => peer.World.ReadGameData<int>());
            Assert.Refused(Status.NotFound, () => peer.Tick.ReadInput<short>(1));
            peer.Balls[0].Remove();
            Assert.Refused(Status.StaleHandle, () => peer.Balls[0].ReadGameData<int>());
        }

        public static void PlainStructsKeepTheirSize()
        {
            Assert.Equal(4, StoredSize<Pair<Pair<bool, byte>, char>>());
            Assert.Equal(8, StoredSize<Pair<BodyType, float>>());
            Assert.Equal(48, StoredSize<Pair<Sha256, Rng>>());
            Assert.Equal(6, StoredSize<Letters>());
#if NET8_0_OR_GREATER
            Assert.Equal(24, StoredSize<ThreeHandles>());
#endif
        }

        public static void StructsThatDifferBetweenPeersAreRefused()
        {
            AssertUnfit<Pair<byte, int>>("has padding: it takes 8 bytes, and its fields fill 5");
            AssertUnfit<Pair<Pair<int, short>, int>>("it takes 12 bytes, and its fields fill 10");
            AssertUnfit<Pair<long, IntPtr>>(".Right is a pointer");
            AssertUnfit<Pair<Link, long>>(".Left.Next is a pointer");
            AssertUnfit<Overlap>("Overlap must have a sequential layout");
        }

        public static void ASnapshotWithoutGeometryNeedsALibrary()
        {
            Vec3[] vertices = { default, Vec3.UnitZ, Vec3.UnitX };
            using Shape mesh = Shape.CreateMesh(vertices, new[] { new Triangle(0, 1, 2) });
            using var world = new World();
            world.CreateBody(new BodyDef { BodyType = BodyType.Static }).CreateCollider(mesh);
            byte[] snapshot = world.SaveSnapshotWithoutGeometry();
            Assert.Sequence(new[] { mesh.MeshHash }, Snapshot.GetOmittedGeometry(snapshot));

            using var copy = new World();
            using var library = new GeometryLibrary();
            string message = Assert.Refused(Status.MissingGeometry, () => copy.LoadSnapshot(snapshot));
            Assert.Contains(mesh.MeshHash.ToString(), message);
            library.Insert(mesh);
            copy.LoadSnapshotWithGeometry(snapshot, library);
            Assert.Equal(world.Checksum, copy.Checksum);
        }

        private static void AssertInvalid(string cause, Action action) =>
            Assert.Contains(cause, Assert.Refused(Status.InvalidValue, action));

        private static int StoredSize<T>()
            where T : unmanaged
        {
            using var world = new World();
            world.WriteGameData(default(T));
            return world.GetGameData().Length;
        }

        private static void AssertUnfit<T>(string cause)
            where T : unmanaged
        {
            using var peer = new Peer(Peer.SettingsOf(0), 0);
            Action[] uses =
            {
                () => peer.World.WriteGameData(default(T)), () => peer.World.ReadGameData<T>(),
                () => peer.Balls[0].WriteGameData(default(T)), () => peer.Balls[0].ReadGameData<T>(),
                () => peer.Session.WriteInput(0, default(T)), () => peer.Tick.ReadInput<T>(0),
            };
            Array.ForEach(uses, use => Assert.Contains(cause, Assert.Throws<ArgumentException>(use).Message));
            Assert.Equal(0, peer.World.GetGameData().Length);
        }

        private struct Pair<TLeft, TRight>
        {
            public TLeft Left;
            public TRight Right;
        }

        private unsafe struct Letters
        {
            public fixed char Text[3];
        }

        private unsafe struct Link
        {
            public Link* Next;
        }

        [StructLayout(LayoutKind.Explicit, Size = 8)]
        private struct Overlap
        {
            [FieldOffset(0)]
            public int First;
            [FieldOffset(0)]
            public int Second;
        }

#if NET8_0_OR_GREATER
        [System.Runtime.CompilerServices.InlineArray(3)]
        private struct ThreeHandles
        {
            public BodyHandle Element;
        }
#endif
    }
}
