using System;
using System.Collections.Generic;
using System.Linq;

namespace Detent.Tests
{
    internal static class CollisionTests
    {
        public static void ShapesAreBuiltFromSpans()
        {
            Vec3[] corners = { Vec3.Zero, new Vec3(0, 0, 3), new Vec3(2, 0, 0), new Vec3(0, 4, 0) };
            using Shape hull = Shape.CreateHull(corners.Concat(corners).ToArray());
            AssertNear(4, hull.Volume);
            Assert.Sequence(new uint[] { 3, 3, 3, 3 }, hull.GetFaceSizes());

            using var world = new World();
            Triangle[] triangles = { new Triangle(0, 1, 2) };
            using Shape mesh = Shape.CreateMeshWithMaterials(corners.AsSpan(0, 3), triangles, stackalloc uint[] { 7 });
            using Shape scaled = mesh.CreateScaled(new Vec3(-5, 1, 1));
            Collider collider = world.CreateBody(new BodyDef { BodyType = BodyType.Static }).CreateCollider(scaled);
            Assert.Equal(7U, world.CastRay(Down(-4, 1))?.Material);

            Fix128[] heights = { 1, 1, 1, 1, 1, 1 };
            byte[] holes = { 1, 0 };
            using Shape terrain = Shape.CreateHeightFieldWithCells(3, 2, heights, 2, 2, holes, default);
            collider.SetShape(terrain);
            Assert.Sequence(holes, terrain.GetHoles());
            Assert.Equal(null, world.CastRay(Down(-1)));
            AssertNear(9, world.CastRay(Down(1))?.Distance);
        }

        public static void ABallPassesATriggerLandsAndSleeps()
        {
            using var scene = new Scene();
            using Shape small = Shape.CreateSphere(Fix128.FromRatio(1, 10));
            var gate = new ColliderDef { Position = new Vec3(0, Fix128.FromRatio(5, 4), 0), Sensor = true };
            Collider trigger = scene.Ground.CreateCollider(small, gate);
            List<Event> events = scene.EventsOf(120);
            Assert.Sequence(
                new[] { EventType.TriggerEnter, EventType.TriggerExit, EventType.ContactBegin, EventType.Sleep },
                events.Select(happened => happened.EventType));
            Assert.Equal(trigger.Handle, events[0].ColliderA);
            AssertNear(Math.Sqrt(30), events[2].ClosingSpeed, 0.3);
            Assert.Equal(scene.Floor.Handle, scene.Ball.GetContacts().Single().ColliderB);
            AssertNear(20, scene.Ball.ContactForce.Y, 0.2);
            AssertNear(20, scene.Sphere.ReadContactSensor().Force.Y, 0.2);
            Assert.True(scene.Ball.IsSleeping);
            scene.Ball.Wake();
            Assert.Equal(EventType.Wake, scene.EventsOf(1).Single().EventType);
        }

        public static void AMaskOrAnIgnoredPairEndsAContact()
        {
            using Scene masked = new(), ignored = new();
            masked.World.StepMany(45);
            ignored.World.StepMany(45);
            masked.Floor.SetDef(new ColliderDef { Mask = 1 });
            ignored.Ball.SetIgnoring(ignored.Ground, true);
            Assert.True(ignored.Ground.IsIgnoring(ignored.Ball));
            Assert.Equal(EventType.ContactEnd, masked.EventsOf(1).Single().EventType);
            Assert.Equal(EventType.ContactEnd, ignored.EventsOf(1).Single().EventType);
        }

        public static void ASplitStepShowsAMaterialAndDropsAContact()
        {
            using var scene = new Scene();
            var ice = new Material { FrictionCombine = CombineRule.Min, Friction = Fix128.Half, StaticFriction = 1 };
            scene.World.SetMaterial(3, ice);
            Assert.Equal(ice, scene.World.GetMaterial(3));
            scene.World.StepMany(45);
            Assert.Equal(StepPhase.Contacts, scene.World.BeginStep().Phase);
            Span<StepContact> contacts = stackalloc StepContact[1];
            Assert.Equal(1, scene.World.GetStepContacts(contacts));
            AssertNear(0.5, contacts[0].Friction);
            contacts[0].Enabled = false;
            scene.World.SetStepContacts(contacts);
            scene.World.Step();
            AssertNear(-10.0 / 60, scene.Ball.Velocity.Y);
        }

        public static void AFieldActsOnItsBodiesAlone()
        {
            using var world = new World(new Settings { Gravity = Vec3.Zero });
            Body[] lifted = { world.CreateBody(new BodyDef { Mass = 1 }) };
            Body other = world.CreateBody(new BodyDef { Mass = 1 });
            Field field = world.CreateFieldForBodies(lifted, new FieldDef { Vector = new Vec3(0, 3, 0) });
            Assert.Sequence(lifted, field.GetBodies());
            world.StepMany(60);
            AssertNear(3, lifted[0].Velocity.Y);
            Assert.Equal(Vec3.Zero, other.Velocity);
        }

        public static void QueriesFindTheBallAndTheFloor()
        {
            using var scene = new Scene();
            World world = scene.World;
            Ray[] rays = { Ray.Between(new Vec3(0, 10, 0), new Vec3(0, 3, 0)), Down(0) };
            Assert.Equal(null, world.CastRay(rays[0]));
            Assert.Equal(scene.Ball.Handle, world.CastRay(rays[1])?.Body);
            AssertNear(10, world.CastRay(rays[1], new QueryFilter { Mask = 1 })?.Distance);
            AssertNear(10, world.CastRay(rays[1], ignoredBodies: stackalloc BodyHandle[] { scene.Ball })?.Distance);
            var hits = new Hit[2];
            Assert.Equal(2, world.CastRays(rays, hits));
            Assert.Equal((false, true), (hits[0].IsHit, hits[1].IsHit));
            AssertNear(7.5, hits[1].Distance);

            using Shape probe = Shape.CreateSphere(1);
            var low = new Pose(new Vec3(0, Fix128.FromRatio(3, 4), 0));
            AssertNear(6.5, world.CastShape(probe, Quat.Identity, Down(0))?.Distance);
            Assert.Equal(2, world.OverlapShape(probe, low).Length);
            Body[] ignored = { scene.Ball };
            Assert.Equal(scene.Ground.Handle, world.OverlapShape(probe, low, new QueryFilter(), ignored).Single().Body);
            AssertNear(2.5, world.GetClosestPoint(new Vec3(0, 5, 0), 3)?.Distance);
            AssertNear(1.5, scene.Sphere.GetClosestPoints(scene.Floor).Distance);

            // Its rows look 30 degrees down, and level.
            Hit[] scan = scene.Ball.ScanLidar(new Lidar { Rows = 2, MinElevation = -Fix128.Pi / 6 });
            Assert.Equal((2, true, false), (scan.Length, scan[0].IsHit, scan[1].IsHit));
            AssertNear(4, scan[0].Distance);
        }

        public static void AnEffectIsPredictedAndThenConfirmed()
        {
            using var scene = new Scene();
            using var session = new Session(scene.World, stackalloc uint[] { 0 });
            using var tick = new Tick();
            byte[] data = { 4, 2 };
            var effects = new List<Effect>();
            session.SetEffectEventTypes(default);
            for (int frame = 0; frame < 60; frame++)
            {
                session.Update(1.0 / 60);
                while (session.NextTick(scene.World, tick))
                {
                    if (tick.Number == 5)
                    {
                        tick.Emit(new GameEvent { EventType = 7, Body = scene.Ball }, data);
                    }
                    scene.World.Step();
                }
                effects.AddRange(session.GetEffects());
            }
            Assert.Equal(2, effects.Count);
            Effect effect = effects[1];
            Assert.Equal((EffectStatus.Predicted, EffectStatus.Confirmed), (effects[0].Status, effect.Status));
            Assert.Equal((1UL, 5UL, 7U), (effect.Id, effect.Tick, effect.GameEventType));
            Assert.Equal(scene.Ball.Handle, effect.BodyA);
            Assert.Sequence(data, effect.Data.ToArray().Take((int)effect.DataSize));
        }

        private static Ray Down(int x, int z = 0) => Ray.FromDirection(new Vec3(x, 10, z), -Vec3.UnitY);

        private static void AssertNear(double expected, Fix128? actual, double tolerance = 0.01) => Assert.True(
            actual is Fix128 number && Math.Abs((double)number - expected) <= tolerance,
            $"expected {expected}, but got {actual}");

        /// <summary>A ball of 2 kg and radius 0.5, whose centre is 2 m above a floor.</summary>
        private sealed class Scene : IDisposable
        {
            public Scene()
            {
                using Shape plane = Shape.CreatePlane(Vec3.UnitY), sphere = Shape.CreateSphere(Fix128.Half);
                Ground = World.CreateBody(new BodyDef { BodyType = BodyType.Static });
                Ball = World.CreateBody(new BodyDef { Position = new Vec3(0, 2, 0), Mass = 2 });
                Floor = Ground.CreateCollider(plane);
                Sphere = Ball.CreateCollider(sphere, new ColliderDef { Layers = 2, Material = 3 });
            }

            public World World { get; } = new(new Settings { Gravity = new Vec3(0, -10, 0) });
            public Body Ground { get; }
            public Body Ball { get; }
            public Collider Floor { get; }
            public Collider Sphere { get; }

            public List<Event> EventsOf(int ticks)
            {
                var events = new List<Event>();
                for (int tick = 0; tick < ticks; tick++)
                {
                    World.Step();
                    events.AddRange(World.GetEvents());
                }
                return events;
            }

            public void Dispose() => World.Dispose();
        }
    }
}
