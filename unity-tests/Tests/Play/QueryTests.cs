using System;
using System.Collections.Generic;
using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;

namespace Detent.Tests.Play
{
    /// <summary>
    /// Along +Z at a height of 5 m, there are a trigger at z = 3, a block on layer 8 at 6, and a body at 9.
    /// </summary>
    internal static class QueryTests
    {
        private const QueryTriggerInteraction Solids = QueryTriggerInteraction.Ignore;

        private static readonly Vec3 s_eye = new Vec3(0, 5, 0);
        private static readonly Vec3 s_ahead = Vec3.UnitZ * 7;

        public static void ARayHeedsDistanceLayersAndTriggers()
        {
            (_, DetentCollider trigger, DetentCollider block, DetentRigidbody body) = Corridor();
            Assert.True(DetentPhysics.Raycast(s_eye, s_ahead, out DetentRaycastHit hit) && hit.collider == trigger);
            Assert.True(
                DetentPhysics.Raycast(s_eye, s_ahead, out hit, queryTriggerInteraction: Solids)
                && hit.collider == block);
            Check.Near(5.5, (double)hit.distance, 1e-6);
            Check.Near(new Vector3(0, 5, 5.5f), hit.point.ToVector3(), 1e-5);
            Check.Near(Vector3.back, hit.normal.ToVector3(), 1e-5);
            Assert.True(hit.rigidbody is null && hit.transform == block.transform);
            Assert.True(
                DetentPhysics.Raycast(s_eye, s_ahead, out hit, 100, ~(1 << 8), Solids) && hit.rigidbody == body);
            Assert.True(!DetentPhysics.Raycast(s_eye, s_ahead, out hit, 2) && hit.collider is null);
            Assert.True(!DetentPhysics.Raycast(s_eye, Vec3.Zero) && !DetentPhysics.Raycast(s_eye, s_ahead, -1));
            Assert.True(DetentPhysics.Linecast(s_eye, s_eye + s_ahead, out hit, 1 << 8) && hit.collider == block);
            Assert.True(!DetentPhysics.Linecast(s_eye, s_eye, out _));
        }

        public static void IgnoreRaycastIsLeftOutByDefault()
        {
            var yard = new Yard();
            yard.Floor.gameObject.layer = 2;
            Yard.Play(yard);
            Assert.True(
                !DetentPhysics.Raycast(s_eye, -s_eye)
                && DetentPhysics.Raycast(s_eye, -s_eye, layerMask: DetentPhysics.AllLayers));
        }

        public static void ListsComeNearestFirstAndAreCutToFit()
        {
            Corridor();
            Assert.Sequence(new[] { 2.5, 5.5, 8.5 }, Distances(DetentPhysics.RaycastAll(s_eye, s_ahead)));
            Assert.Sequence(new[] { 2.0, 5, 8 }, Distances(DetentPhysics.SphereCastAll(s_eye, Fix128.Half, s_ahead)));
            Assert.Sequence(
                new[] { 1.5, 4.5 }, Distances(DetentPhysics.BoxCastAll(s_eye, Vec3.One, s_ahead, maxDistance: 6)));
            Assert.Sequence(
                new[] { 0.5, 3.5, 6.5 },
                Distances(DetentPhysics.CapsuleCastAll(s_eye, s_eye + Vec3.UnitZ, 1, s_ahead)));
            var two = new DetentRaycastHit[2];
            Assert.Equal(2, DetentPhysics.RaycastNonAlloc(s_eye, s_ahead, two));
            Assert.Sequence(new[] { 2.5, 5.5 }, Distances(two));
            Assert.Equal(2, DetentPhysics.SphereCastNonAlloc(s_eye, 1, s_ahead, two));
            Assert.Equal(1, DetentPhysics.BoxCastNonAlloc(s_eye, Vec3.One, s_ahead, two, layerMask: 1 << 8));
            Assert.Equal(0, DetentPhysics.CapsuleCastNonAlloc(s_eye, s_eye, 1, -s_ahead, two));
        }

        public static void ACastStopsAtItsSurfaceAndDoesNotSeeWhatItStartsIn()
        {
            (_, _, _, DetentRigidbody body) = Corridor();
            Quat turned = Quat.FromAxisAngle(Vec3.UnitY, Fix128.Pi / 4);
            Assert.True(DetentPhysics.BoxCast(s_eye, Vec3.One, s_ahead, out DetentRaycastHit hit, turned));
            Check.Near(2.5 - Math.Sqrt(2), (double)hit.distance, 1e-3);
            Assert.True(DetentPhysics.CapsuleCast(s_eye, s_eye - (Vec3.UnitY * 2), 1, -Vec3.UnitY, out hit));
            Check.Near(2, (double)hit.distance, 1e-3);
            Assert.True(
                DetentPhysics.SphereCast(new Vec3(0, 5, 6), Fix128.Half, s_ahead, out hit) && hit.rigidbody == body);
            Check.Near(2, (double)hit.distance, 1e-3);
        }

        public static void OverlapsFindWhatIsInAShape()
        {
            (_, DetentCollider trigger, DetentCollider block, DetentRigidbody body) = Corridor();
            Vec3 middle = new Vec3(0, 5, 6), rod = new Vec3(3, 1, 1);
            Assert.Equal(3, DetentPhysics.OverlapSphere(middle, 3).Length);
            Assert.True(DetentPhysics.OverlapBox(middle, rod).Single().collider == block);
            Assert.Equal(
                3, DetentPhysics.OverlapBox(middle, rod, Quat.FromAxisAngle(Vec3.UnitY, Fix128.Pi / 2)).Length);
            Assert.True(DetentPhysics.OverlapCapsule(s_eye, middle, 1, 1).Single().collider == trigger);
            var one = new DetentOverlap[1];
            Assert.True(
                DetentPhysics.OverlapSphereNonAlloc(middle, 3, one, 1, Solids) == 1 && one[0].rigidbody == body);
            Assert.Equal(1, DetentPhysics.OverlapBoxNonAlloc(middle, rod * 9, one));
            Assert.Equal(1, DetentPhysics.OverlapCapsuleNonAlloc(s_eye, middle, 1, one));
            Assert.True(
                !DetentPhysics.CheckSphere(s_eye, 2) && DetentPhysics.CheckBox(s_eye, Vec3.One * 3)
                && DetentPhysics.CheckCapsule(s_eye, middle, 1));
        }

        public static void ManySizesOfShapeStayRight()
        {
            Corridor();
            for (int step = 0; step < 200; step++)
            {
                Fix128 radius = Fix128.FromRatio(1 + (step % 50), 50);
                Assert.True(DetentPhysics.SphereCast(s_eye, radius, s_ahead, out DetentRaycastHit hit));
                Check.Near(2.5, (double)(hit.distance + radius), 1e-3);
            }
        }

        public static void ARayOfFloatsIsForViewsOnly()
        {
            (Yard yard, DetentCollider trigger, _, _) = Corridor();
            var ray = new UnityEngine.Ray(Vector3.up * 5, Vector3.forward);
            Assert.True(
                DetentPhysics.Raycast(ray, out DetentRaycastHit hit) && hit.collider == trigger
                && !DetentPhysics.Raycast(ray, out _, 2));
            yard.Runner.Tick = tick => DetentPhysics.Raycast(ray, out _);
            Engine.Frame();
            Logs.Take("a ray of floats");
        }

        public static void ATickAsksItsOwnPeersWorld()
        {
            var yard = new Yard();
            DetentRigidbody box = yard.Box(0, 50, 0);
            (yard.Runner.mode, yard.Runner.playerCount) = (DetentRunMode.SimulatedLink, 3);
            Yard.Play(yard);
            var worlds = new HashSet<World>();
            yard.Runner.Tick = tick =>
            {
                Assert.True(
                    DetentPhysics.Raycast(Vec3.UnitY, Vec3.UnitY, out DetentRaycastHit hit)
                    && hit.body.World == tick.World);
                Check.Near((double)box.position.Y - 1.5, (double)hit.distance, 1e-6);
                worlds.Add(tick.World);
            };
            Engine.Frames(60);
            Assert.Equal(3, worlds.Count);
        }

        private static IEnumerable<double> Distances(DetentRaycastHit[] hits) =>
            hits.Select(it => Math.Round((double)it.distance, 3));

        private static (Yard, DetentCollider Trigger, DetentCollider Block, DetentRigidbody Body) Corridor()
        {
            var yard = new Yard();
            (DetentRigidbody body, DetentCollider block, DetentCollider trigger) =
                (yard.Box(0, 5, 9), yard.Block(0, 5, 6), yard.Block(0, 5, 3, true));
            block.gameObject.layer = 8;
            Yard.Play(yard);
            return (yard, trigger, block, body);
        }
    }
}
