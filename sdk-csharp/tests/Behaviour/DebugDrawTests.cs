using System;
using System.Linq;

namespace Detent.Tests
{
    internal static class DebugDrawTests
    {
        public static void ABoxHasTwelveEdges()
        {
            using Shape box = Shape.CreateBox(new Vec3(1, 2, 3));
            DebugLine[] lines = box.GetDebugLines();
            Assert.Sequence(new[] { 2.0, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6 }, lines.Select(Length).OrderBy(it => it));
            Assert.True(lines.All(line => line.Layer == DebugLayers.Shapes));
        }

        public static void ARestingBoxShowsItsCornersAndItsWeight()
        {
            using World world = WorldWithARestingBox(out Body box);
            var settings = new DebugDrawSettings
            {
                Layers = DebugLayers.ContactForces,
                ForceScale = Fix128.One,
                Body = box,
            };
            DebugLine shaft = world.GetDebugLines(settings)[0];
            Assert.True(Math.Abs(shaft.EndY - shaft.StartY - (2 * 9.81)) < 0.05, shaft.ToString());
            settings.Layers = DebugLayers.Contacts;
            Assert.Equal(4, world.GetDebugPoints(settings).Length);
            settings.Bounds = new Bounds { Min = new Vec3(0, -1, 0), Max = new Vec3(2, 1, 2) };
            Assert.Equal<BodyHandle>(box, world.GetDebugPoints(settings).Single().Body);
            settings.MarkerSize = Fix128.Zero;
            Assert.Contains("marker_size", Assert.Refused(Status.InvalidValue, () => world.GetDebugLines(settings)));
        }

        public static void DrawingIntoSpansAllocatesNothing()
        {
            using World world = WorldWithARestingBox(out _);
            var lines = new DebugLine[100];
            var points = new DebugPoint[10];
            (int Lines, int Points) counts = default;
            Assert.Equal(0, AllocationTests.BytesOf(() =>
                counts = (world.GetDebugLines(default, lines), world.GetDebugPoints(default, points))));
            Assert.Sequence(world.GetDebugLines(default), lines.Take(counts.Lines));
            Assert.Equal(4 + 1, counts.Points);
            Assert.Throws<BufferTooSmallException>(() => world.GetDebugLines(default, lines.AsSpan(0, 3)));
            Assert.Equal(3, world.GetDebugLines(new DebugDrawSettings { MaxLines = 3 }, lines.AsSpan(0, 3)));
        }

        public static void ARestingBoxCarriesItsWeightAndIsCountedAndTimed()
        {
            using World world = WorldWithARestingBox(out _);
            world.SetProfiling(true);
            world.StepMany(2);
            Assert.True(Math.Abs((double)world.GetBodyLoads().Single().Load - (2 * 9.81)) < 0.05);
            Assert.True(Math.Abs((double)world.Energy.Total - (2 * 9.81)) < 0.05);
            Assert.Equal((2UL, 4UL), (world.Profile.Steps, world.Counters.ContactPoints));
            Assert.True(world.MemoryUsage.Total > world.MemoryUsage.State);
            Assert.True(world.GetPhaseTimes().Any(time => Library.DescribeProfilePhase(time.Phase) == "solver"));
        }

        private static double Length(DebugLine line) =>
            Math.Abs(line.EndX - line.StartX) + Math.Abs(line.EndY - line.StartY) + Math.Abs(line.EndZ - line.StartZ);

        /// <summary>A cube of 2 m and 2 kg on a plane.</summary>
        private static World WorldWithARestingBox(out Body box)
        {
            var world = new World();
            using Shape plane = Shape.CreatePlane(Vec3.UnitY), cube = Shape.CreateBox(Vec3.One);
            world.CreateBody(new BodyDef { BodyType = BodyType.Static }).CreateCollider(plane);
            box = world.CreateBody(new BodyDef { Position = Vec3.UnitY, Mass = 2 });
            box.CreateCollider(cube);
            world.StepMany(20);
            return world;
        }
    }
}
